#include "spellings/vocabulary.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ENDINGS = 8, SHORT_WORD = 5 };

/* The words that players add to the names of a role, or leave off: as keys, the longest first. */
typedef struct Endings {
    bool optional; /* the name means the same without any */
    const char *keys[MOST_ENDINGS];
} Endings;

static const Endings ENDINGS[ROLE_COUNT] = {
    [ROLE_TERRAIN] = {true, {"world", "terrain"}},
    [ROLE_BIOME] = {true, {"biome"}},
    [ROLE_CONTROLLER] = {true,
                         {"biomedistribution", "biomesdistribution", "biomecontroller", "biomedist",
                          "distribution", "controller", "biome", "dist"}},
    [ROLE_WEATHER] = {false, {"weather"}},
    [ROLE_SEASON] = {false, {"season"}},
    [ROLE_LIGHTING] = {false, {"lighting", "light"}},
    [ROLE_PERIOD] = {true, {"length", "period"}},
    [ROLE_PHASE] = {true, {"phase"}},
    [ROLE_ANGLE] = {true, {"direction"}},
    [ROLE_FEATURE] = {true, {"feature"}},
    [ROLE_STRUCTURE] = {true, {"structure"}},
    [ROLE_MATERIAL] = {true, {"block"}},
};

char *vocabulary_fold(char *text)
{
    char *folded = text[unicode_plain_length(text)] ? unicode_fold(NULL, text) : NULL;
    const char *limit = text + strlen(text);
    char *end = text;
    for (const char *rest = folded ? folded : text; *rest && end < limit; rest++) {
        if (folded && (text_starts_with(rest, "\u2019") || text_starts_with(rest, "\uFFFD")))
            rest += strlen("\u2019") - 1;
        else if (g_ascii_isalnum(*rest) || !strchr(" _-./'()", *rest))
            *end++ = (char)(g_ascii_isupper(*rest) ? *rest - 'A' + 'a' : *rest);
    }
    *end = '\0';
    free(folded);
    return text;
}

char *vocabulary_key(Arena *arena, const char *text)
{
    return vocabulary_fold(text_copy(arena, text));
}

static bool same_meaning(Referent a, Referent b)
{
    return a.page == b.page && (a.page != NONE || a.legacy == b.legacy);
}

/* Terms must be added in the order of their fits. Returns the term if it is new, else NULL. */
static Term *add_term(Vocabulary *vocabulary, const char *key, Referent meaning, Fit fit)
{
    const bool plain = !meaning.legacy && fit != FIT_ENDING;
    int32_t *index = table_slot(&vocabulary->by_key, key);
    if (*index == NONE) {
        *index = vocabulary->count++;
        RESERVE(vocabulary->terms, vocabulary->capacity, vocabulary->count);
        vocabulary->terms[*index] =
            (Term){.key = spelling_of(key), .meaning = meaning, .fit = fit, .plain = plain};
        return &vocabulary->terms[*index];
    }
    Term *term = &vocabulary->terms[*index];
    if (same_meaning(term->meaning, meaning)) {
        term->plain = term->plain || plain;
        term->is_id = term->is_id && !plain;
    } else if (!term->has_rival && *index >= vocabulary->settled) {
        term->has_rival = true;
        term->rival = meaning;
        term->vague = fit == term->fit;
    }
    return NULL;
}

static void add_name(Vocabulary *vocabulary, const char *name, Referent meaning, Fit fit)
{
    add_term(vocabulary, vocabulary_key(&vocabulary->arena, name), meaning, fit);
    char *rest = NULL;
    for (char *word = strtok_r(text_copy(&vocabulary->arena, name), " -", &rest); word;
         word = strtok_r(NULL, " -", &rest))
        *table_slot(&vocabulary->words, vocabulary_fold(word)) = 0;
}

static char *without_ending(Arena *arena, const char *key, const char *ending)
{
    const bool has = text_ends_with(key, ending) && strlen(key) > strlen(ending);
    return has ? text_slice(arena, key, strlen(key) - strlen(ending)) : NULL;
}

/* The plural of a singular, and the singular of a plural. */
static const char *other_number(Arena *arena, const char *key)
{
    static const char *const FORMS[][2] = {{"sses", "ss"}, {"ities", "ity"}, {"ss", "sses"},
                                           {"ch", "ches"}, {"s", ""},        {"", "s"}};
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++) {
        const char *stem = without_ending(arena, key, FORMS[i][0]);
        if (stem)
            return TEXT_JOIN(arena, stem, FORMS[i][1]);
    }
    return key;
}

static const char *stem_of(Arena *arena, const char *key, const Endings *endings)
{
    const char *stem = NULL;
    for (int32_t i = 0; i < MOST_ENDINGS && endings->keys[i] && !stem; i++)
        stem = without_ending(arena, key, endings->keys[i]);
    return stem ? stem : key;
}

static void add_forms(Vocabulary *vocabulary, const char *stem, const Endings *endings,
                      Referent meaning, Fit fit)
{
    Arena *arena = &vocabulary->arena;
    if (fit == FIT_NUMBER)
        stem = other_number(arena, stem);
    if (endings->optional)
        add_term(vocabulary, stem, meaning, fit);
    for (int32_t i = 0; i < MOST_ENDINGS && endings->keys[i]; i++) {
        add_term(vocabulary, TEXT_JOIN(arena, stem, endings->keys[i]), meaning, fit);
        if (fit != FIT_NUMBER)
            add_term(vocabulary, TEXT_JOIN(arena, stem, endings->keys[i], "s"), meaning, fit);
    }
}

static void add_page_forms(Vocabulary *vocabulary, const Page *page, Referent meaning, Fit fit)
{
    Arena *arena = &vocabulary->arena;
    const Endings *endings = &ENDINGS[page->role];
    const char *key = vocabulary_key(arena, page->name);
    const char *stem = stem_of(arena, key, endings);
    const char *last = stem_of(arena, vocabulary_key(arena, text_last_part(page->id)), endings);
    add_forms(vocabulary, stem, endings, meaning, fit);
    if (fit == FIT_NUMBER)
        add_term(vocabulary, other_number(arena, key), meaning, fit);
    if (!text_equal(last, stem))
        add_forms(vocabulary, last, endings, meaning, fit);
    if (fit == FIT_SHORT && page->role == ROLE_MATERIAL)
        add_term(vocabulary, TEXT_JOIN(arena, "blockof", stem), meaning, fit);
    if (fit == FIT_SHORT && text_starts_with(page->folded_name, "the "))
        add_forms(vocabulary, stem + strlen("the"), endings, meaning, fit);
}

static void add_page(Vocabulary *vocabulary, PageIndex index, Fit fit)
{
    const Page *page = &vocabulary->catalog->pages[index];
    const Referent meaning = {index, NULL};
    if (fit == FIT_NAME) {
        add_name(vocabulary, page->name, meaning, fit);
        if (!text_equal(page->local_name, page->name))
            add_name(vocabulary, page->local_name, meaning, fit);
        for (const char *const *alias = page->aliases; *alias; alias++)
            add_name(vocabulary, *alias, meaning, fit);
        add_term(vocabulary, vocabulary_key(&vocabulary->arena, text_after_namespace(page->id)),
                 meaning, fit);
    } else if (fit == FIT_ENDING) {
        add_term(vocabulary, vocabulary_key(&vocabulary->arena, text_last_part(page->id)), meaning,
                 fit);
    } else {
        add_page_forms(vocabulary, page, meaning, fit);
    }
}

static void add_symbol_forms(Vocabulary *vocabulary, const LegacySymbol *symbol)
{
    Arena *arena = &vocabulary->arena;
    const Referent meaning = {symbol->page, symbol};
    const Role role =
        symbol->page == NONE ? ROLE_BIOME : vocabulary->catalog->pages[symbol->page].role;
    const Endings *endings = &ENDINGS[role];
    for (const char *const *name = symbol->names; *name; name++) {
        const char *key = vocabulary_key(arena, *name);
        add_forms(vocabulary, stem_of(arena, key, endings), endings, meaning, FIT_LEGACY_SHORT);
        add_term(vocabulary, other_number(arena, key), meaning, FIT_LEGACY_SHORT);
        const char *hue = without_ending(arena, key, "color");
        if (hue)
            add_term(vocabulary, TEXT_JOIN(arena, hue, "colour"), meaning, FIT_LEGACY_SHORT);
    }
}

static void add_symbol(Vocabulary *vocabulary, const LegacySymbol *symbol, Fit fit)
{
    const Referent meaning = {symbol->page, symbol};
    for (const char *const *name = symbol->names; fit == FIT_LEGACY && *name; name++)
        add_name(vocabulary, *name, meaning, fit);
    for (const char *const *id = symbol->ids; fit == FIT_LEGACY_ID && *id; id++) {
        Term *term = add_term(vocabulary, vocabulary_key(&vocabulary->arena, *id), meaning, fit);
        if (term)
            term->is_id = !strchr(*id, ' ');
    }
    if (fit == FIT_LEGACY_SHORT)
        add_symbol_forms(vocabulary, symbol);
}

void vocabulary_build(Vocabulary *vocabulary, Legacy *legacy)
{
    const Catalog *catalog = legacy->catalog;
    *vocabulary = (Vocabulary){.catalog = catalog, .legacy = legacy};
    legacy_load(legacy);
    /* What is built in comes first, so that no pack changes what a name meant without it. */
    for (int32_t packs = 0; packs <= 1; packs++, vocabulary->settled = vocabulary->count) {
        for (Fit fit = FIT_NAME; fit <= FIT_LEGACY_SHORT; fit++) {
            const bool of_legacy =
                fit == FIT_LEGACY || fit == FIT_LEGACY_ID || fit == FIT_LEGACY_SHORT;
            for (int32_t i = 0; of_legacy && !packs && i < legacy->count; i++)
                add_symbol(vocabulary, &legacy->symbols[i], fit);
            for (PageIndex page = 0; !of_legacy && page < catalog->page_count; page++)
                if ((catalog->pages[page].built_in == NULL) == packs)
                    add_page(vocabulary, page, fit);
        }
    }
}

void vocabulary_free(Vocabulary *vocabulary)
{
    free(vocabulary->terms);
    table_free(&vocabulary->by_key);
    table_free(&vocabulary->words);
    arena_free(&vocabulary->arena);
}

const Term *vocabulary_find(const Vocabulary *vocabulary, const char *key)
{
    const int32_t index = table_get(&vocabulary->by_key, key);
    return index == NONE ? NULL : &vocabulary->terms[index];
}

bool vocabulary_has_word(const Vocabulary *vocabulary, const char *key)
{
    return table_get(&vocabulary->words, key) != NONE;
}

/* "Savannah" is one letter from "Savanna M" too, but nobody slips into Legacy's mutations. */
static bool is_mutation(const Term *term)
{
    return term->meaning.legacy && strstr(legacy_name(term->meaning.legacy), " M ");
}

const Term *vocabulary_nearest(const Vocabulary *vocabulary, const char *key, int32_t *distance)
{
    const Spelling typed = spelling_of(key);
    const Term *nearest = NULL;
    bool tied = false;
    for (const Term *term = vocabulary->terms; term < vocabulary->terms + vocabulary->count;
         term++) {
        if (term->is_id || abs(term->key.length - typed.length) > *distance)
            continue;
        const int32_t edits = spelling_distance(&typed, &term->key, *distance);
        if (edits > *distance)
            continue;
        if (nearest && edits == *distance) {
            tied = tied || (!same_meaning(nearest->meaning, term->meaning) &&
                            (is_mutation(nearest) || !is_mutation(term)));
        } else {
            nearest = term;
            tied = term->vague;
            *distance = edits;
        }
    }
    /* Another first letter mostly makes another word: Towers, Flowers. */
    const bool other_word =
        nearest && nearest->key.text[0] != key[0] && (*distance > 1 || typed.length <= SHORT_WORD);
    return tied || other_word ? NULL : nearest;
}

const char *meaning_name(const Catalog *catalog, Referent meaning)
{
    return meaning.page == NONE ? legacy_name(meaning.legacy) : catalog->pages[meaning.page].name;
}
