/* Finds the names among a sentence's words: as few as cover them, and the longest first. */
#include "import/text/lexer.h"

#include "base/text/span.h"
#include "base/text/text.h"
#include "catalog/lookup.h"

#include <stdlib.h>
#include <string.h>

/* What each word or name adds to the cost of a reading. One slip is likelier than two odd names. */
enum { COST_FILLER = 1, COST_NAME = 10, COST_LOOSE_NAME = 13, COST_EDIT = 8, COST_STRAY = 40 };

enum {
    MOST_NAME_WORDS = 8,
    MOST_MISSPELLED_WORDS = 4,
    MOST_TYPO_SEARCHES = 1500, /* in one text: each compares with the whole vocabulary */
    SHORTEST_TYPO = 4,
    SHORTEST_DOUBLE_TYPO = 7,
    LONGEST_TYPO = 48,
};

/* The cheapest reading of the sentence from one token on. */
typedef struct Cover {
    const Term *term; /* or NULL, if no name starts here */
    int32_t words, cost;
    bool misspelled;
    bool weak; /* the reading without typos made little of this word */
} Cover;

Role token_role(const Catalog *catalog, const Token *token)
{
    const Term *term = token->term;
    return !term || term->vague ? ROLE_UNKNOWN : catalog_page_role(catalog, term->meaning.page);
}

/* A word with a namespace, which names a page exactly or not at all. */
static const Term *find_id(Lexer *lexer, const Token *word)
{
    Legacy *legacy = lexer->vocabulary->legacy;
    char *id = text_slice(NULL, word->start, (size_t)(word->end - word->start));
    const PageIndex page = lookup_page(legacy->catalog, id);
    const LegacySymbol *symbol = page == NONE ? legacy_find_id(legacy, id) : NULL;
    const Term *term = NULL;
    if (page == NONE && !symbol &&
        (text_starts_with(id, "minecraft:") || text_starts_with(id, "rivencraft:")))
        term = vocabulary_find(lexer->vocabulary, vocabulary_fold(strchr(id, ':') + 1));
    else if (page == NONE && !symbol)
        symbol = legacy_guess_id(legacy, id);
    free(id);
    if (page == NONE && !symbol)
        return term;
    Term *made = ARENA_NEW(&lexer->arena, Term, 1);
    *made = symbol ? (Term){.meaning = {symbol->page, symbol}, .fit = FIT_LEGACY_ID, .is_id = true}
                   : (Term){.meaning = {page, NULL}, .fit = FIT_NAME, .plain = true};
    return made;
}

/* Whether no word beside it could be part of the same name or remark. */
static bool stands_alone(const Lexer *lexer, const Token *word, int32_t words)
{
    return (word == lexer->tokens || word[-1].kind != TOKEN_WORD) && word[words].kind != TOKEN_WORD;
}

/* Under "Weather:", "Normal" is Normal Weather and "none" is No Weather. */
static const Term *find_labelled(Lexer *lexer, const Token *word)
{
    char key[2 * LONGEST_TYPO];
    const int length = word[1].key - word->key;
    snprintf(key, sizeof key, "%.*s%s", word->word == WORD_NEGATION ? (int)strlen("no") : length,
             lexer->keys.text + word->key, lexer->label);
    return vocabulary_find(lexer->vocabulary, key);
}

static const Term *find_name(Lexer *lexer, const Token *first, int32_t words)
{
    const int32_t index = lexer_look_up(lexer, &lexer->vocabulary->by_key, first, first + words);
    const Term *term = index == NONE ? NULL : &lexer->vocabulary->terms[index];
    if (words > 1 || (term && term->fit == FIT_NAME && first->word != WORD_LABEL))
        return term;
    if (memchr(first->start, ':', (size_t)(first->end - first->start)))
        return find_id(lexer, first);
    const bool alone = stands_alone(lexer, first, 1);
    if (first->word == WORD_LABEL && first[1].kind == TOKEN_COLON)
        return NULL;
    const Term *labelled = lexer->label && alone ? find_labelled(lexer, first) : NULL;
    if (labelled || !term)
        return labelled;
    /* "Day", "Lakes" and "Sky" were Legacy pages, but among other words they are just words. */
    const bool retired = term->is_id && term->meaning.legacy->expands_to[0];
    const bool common = first->word != WORD_STRANGE && term->fit != FIT_NAME;
    if (first->word >= WORD_LEAD || ((retired || common) && !alone))
        return NULL;
    /* As one word, "NativeBiomeController" is the ID of Large, and not the name of Native. */
    const Term *id = term->fit == FIT_LEGACY && term->rival.legacy ? find_id(lexer, first) : NULL;
    return id ? id : term;
}

static bool is_name_word(Lexer *lexer, const Token *word)
{
    return word->word == WORD_LABEL || word->word == WORD_BINDER ||
           lexer_look_up(lexer, &lexer->vocabulary->words, word, word + 1) != NONE;
}

/* The nearest name, unless the words are meant as they stand. */
static const Term *find_misspelled(Lexer *lexer, const Token *first, int32_t words, int32_t *edits)
{
    char key[LONGEST_TYPO + 1] = "";
    const int32_t length = first[words].key - first->key;
    if (length < SHORTEST_TYPO || length > LONGEST_TYPO ||
        lexer->typo_searches > MOST_TYPO_SEARCHES)
        return NULL;
    const Spelling typed = spelling_of(memcpy(key, lexer->keys.text + first->key, (size_t)length));
    /* "miss my pages are" */
    if (length < SHORTEST_DOUBLE_TYPO && first[words].word >= WORD_LEAD)
        return NULL;
    bool all_real = true;
    for (const Token *word = first; word < first + words; word++) {
        const bool real = is_name_word(lexer, word);
        if (!real && word->word != WORD_STRANGE && words > 1)
            return NULL;
        all_real = all_real && (real || word->word != WORD_STRANGE);
    }
    if (strpbrk(key, ":0123456789") || vocabulary_find(lexer->vocabulary, key) ||
        (all_real && (words == 1 || !stands_alone(lexer, first, words))))
        return NULL;
    /* A correction must not swallow a short word whole. */
    const int32_t edge =
        MINIMUM(first[1].key - first->key, first[words].key - first[words - 1].key);
    *edits = MINIMUM(all_real || length < SHORTEST_DOUBLE_TYPO ? 1 : spelling_tolerance(&typed),
                     edge / 2);
    lexer->typo_searches++;
    return *edits > 0 ? vocabulary_nearest(lexer->vocabulary, key, edits) : NULL;
}

/* Chooses what starts at `first`. The covers after it are already chosen. */
static void choose(Lexer *lexer, Cover *cover, const Token *first)
{
    const bool stray =
        first->kind == TOKEN_WORD && (first->word == WORD_STRANGE || first->word > WORD_PAGE);
    Cover best = {.words = 1, .cost = cover[1].cost + (stray ? COST_STRAY : COST_FILLER)};
    bool weak = false;
    for (int32_t words = 1; words <= MOST_NAME_WORDS && first[words - 1].kind == TOKEN_WORD &&
                            first[words].key > first[words - 1].key;
         words++) {
        weak = weak || cover[words - 1].weak;
        if (words > 2 && !weak && !is_name_word(lexer, &first[words - 3]))
            break;
        int32_t edits = 0;
        const Term *term = find_name(lexer, first, words);
        const bool misspelled = !term && weak && words <= MOST_MISSPELLED_WORDS;
        if (misspelled)
            term = find_misspelled(lexer, first, words, &edits);
        const int32_t cost = cover[words].cost + edits * COST_EDIT +
                             (term && term->fit == FIT_ENDING ? COST_LOOSE_NAME : COST_NAME);
        if (term && cost <= best.cost)
            best = (Cover){term, words, cost, misspelled, false};
    }
    best.weak = cover->weak;
    *cover = best;
}

/* Marks the words that may be typos. There are none to look for in talk that names nothing. */
static bool mark_weak(Lexer *lexer, Cover *covers)
{
    bool weak = false;
    bool named = false;
    bool talk = false;
    for (int32_t at = 0; at < lexer->count; at += covers[at].words) {
        const Token *word = &lexer->tokens[at];
        const Term *term = covers[at].term;
        covers[at].weak = word->kind == TOKEN_WORD && word->word == WORD_STRANGE &&
                          covers[at].words == 1 &&
                          (!term || (!term->plain && !stands_alone(lexer, word, 1)));
        weak = weak || covers[at].weak;
        named = named || term;
        talk = talk || (!term && word->word >= WORD_TALK && !is_name_word(lexer, word));
    }
    return weak && (named || !talk) && lexer->typo_searches <= MOST_TYPO_SEARCHES;
}

static bool is_firm(const Catalog *catalog, const Cover *cover)
{
    const Term *term = cover->term;
    const PageIndex page = term->meaning.page;
    return !term->vague &&
           (term->fit == FIT_NAME || cover->words > 1 || (page != NONE && term->is_id) ||
            (term->plain && ROLES[catalog->pages[page].role].stage == STAGE_FEATURE));
}

/* "Ice Biome" is not Ice, and "Jungle World" is not Jungle. */
static bool is_wrong_label(const Catalog *catalog, const Token *word)
{
    const RoleInfo *role = &ROLES[token_role(catalog, word - 1)];
    return word->word == WORD_LABEL && word[-1].kind == TOKEN_NAME &&
           role->stage != STAGE_MODIFIER &&
           !span_starts_with((Span){word->start, (size_t)(word->end - word->start)}, role->name);
}

void lexer_find_names(Lexer *lexer)
{
    const Catalog *catalog = lexer->vocabulary->catalog;
    Token *tokens = lexer->tokens;
    Cover *covers = NEW(Cover, lexer->count + 1);
    /* A heading such as "Weather:" holds up to the next; with pages after it, only for those. */
    for (const Token *word = tokens; word->kind != TOKEN_STOP; word++)
        if (word[1].kind == TOKEN_COLON)
            lexer->label = word->word == WORD_LABEL
                               ? vocabulary_fold(text_slice(&lexer->arena, word->start,
                                                            (size_t)(word->end - word->start)))
                               : NULL;
    for (int32_t pass = 0; pass == 0 || (pass == 1 && mark_weak(lexer, covers)); pass++)
        for (int32_t at = lexer->count; at-- > 0;)
            choose(lexer, &covers[at], &tokens[at]);
    Token *kept = tokens;
    Token *open = NULL;
    for (int32_t at = 0; at < lexer->count; at += covers[at].words, kept++) {
        const Cover *cover = &covers[at];
        const Token *word = &tokens[at];
        *kept = !cover->term ? *word
                             : (Token){word->start,
                                       word[cover->words - 1].end,
                                       cover->term,
                                       TOKEN_NAME,
                                       .line = word->line,
                                       .misspelled = cover->misspelled,
                                       .firm = is_firm(catalog, cover)};
        if (kept > tokens && word[1].kind != TOKEN_COLON && is_wrong_label(catalog, kept))
            kept->word = WORD_STRANGE;
        if (kept->kind == TOKEN_COLON && word[1].kind != TOKEN_STOP)
            lexer->label = NULL;
        if (*kept->start == '(' && !open && kept > tokens &&
            (kept[-1].kind == TOKEN_NAME || kept[-1].kind == TOKEN_TIMES)) {
            open = kept;
        } else if (*kept->start == ')' && open) {
            open->kind = TOKEN_OPEN;
            open->number = (int32_t)(kept - open) + 1;
            open = NULL;
        }
    }
    lexer->count = (int32_t)(kept - tokens);
    free(covers);
}
