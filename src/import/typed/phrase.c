#include "import/typed/phrase.h"

#include "base/text/text.h"
#include "catalog/lookup.h"
#include "import/pages/imported_pages.h"

#include <stdlib.h>
#include <string.h>

/* What each phrase adds to the cost of a reading. One slip is likelier than two odd names. */
enum {
    COST_FILLER = 1,
    COST_NAME = 10,
    COST_LOOSE_NAME = 13,
    COST_EDIT = 8,
    COST_STRAY = 40,
};

enum {
    MOST_MISSPELLED_WORDS = 4,
    MOST_TYPO_SEARCHES = 5000, /* each compares with the whole vocabulary */
    SHORTEST_TYPO = 4,
    SHORTEST_DOUBLE_TYPO = 7,
    TYPO_BYTES = 48,
};

/* The cheapest reading of the tokens from one of them on. */
typedef struct Step {
    Phrase phrase;
    int32_t cost;
    bool weak; /* the reading without typos made little of this token */
} Step;

/* A word with a namespace, which names a page exactly or not at all. */
static bool find_id(ListReader *reader, const Token *word, Term *term)
{
    Legacy *legacy = reader->vocabulary.legacy;
    const char *id = run_text(&reader->arena, (Run){word, word + 1}, LONGEST_LEAF_TEXT);
    const PageIndex page = lookup_page(reader->catalog, id);
    const LegacySymbol *symbol = page == NONE ? legacy_find_id(legacy, id) : NULL;
    const bool own =
        text_starts_with(word->key, "minecraft:") || text_starts_with(word->key, "rivencraft:");
    const Term *named =
        own ? vocabulary_find(&reader->vocabulary, text_after_namespace(word->key)) : NULL;
    if (page == NONE && !symbol && !named)
        symbol = legacy_guess_id(legacy, id);
    if (page != NONE)
        *term = (Term){.meaning = {page, NULL}, .fit = FIT_NAME, .plain = true};
    else if (symbol)
        *term = (Term){.meaning = {symbol->page, symbol}, .fit = FIT_LEGACY_ID, .is_id = true};
    else if (named)
        *term = *named;
    return page != NONE || symbol || named;
}

/* "Day", "Lakes" and "Sky" were Legacy pages, but among other words they are just words. */
static bool needs_own_item(const Term *term, Run run)
{
    const bool retired = term->is_id && term->meaning.legacy && term->meaning.legacy->expands_to[0];
    return run.end - run.first == 1 &&
           (retired || (run.first->word != WORD_OTHER && term->fit != FIT_NAME));
}

static bool is_word_beside(const Token *token, const Token *name)
{
    return token->kind == TOKEN_WORD && (token->word != WORD_FILLER || token->group == name->group);
}

/* Whether no word beside the run could be part of its name. "Page (Day)" has none. */
static bool stands_alone(Run run, Run item)
{
    return (run.first == item.first || !is_word_beside(run.first - 1, run.first)) &&
           (run.end == item.end || !is_word_beside(run.end, run.first));
}

static bool find_name(ListReader *reader, Run run, Run item, Term *term)
{
    const bool one = run.end - run.first == 1;
    if (one && memchr(run.first->start, ':', (size_t)(run.first->end - run.first->start)))
        return run.first->kind == TOKEN_WORD && find_id(reader, run.first, term);
    const Term *found = run_term(&reader->vocabulary, run);
    if (!found || (needs_own_item(found, run) && !stands_alone(run, item)) ||
        (one && run.first->word == WORD_NEGATION))
        return false;
    *term = *found;
    /* As one word, "NativeBiomeController" is the ID of Large, and not the name of Native. */
    if (one && found->fit == FIT_LEGACY && found->has_rival && found->rival.legacy)
        find_id(reader, run.first, term);
    return true;
}

/* The edits that may be put right in these words: none where they are meant as they stand. */
static int32_t tolerance(const ListReader *reader, Run run, const char *key)
{
    const Spelling typed = spelling_of(key);
    if (typed.length < SHORTEST_TYPO || strpbrk(key, ":0123456789") ||
        vocabulary_find(&reader->vocabulary, key))
        return 0;
    bool all_real = true;
    for (const Token *token = run.first; token < run.end; token++)
        all_real = all_real && (token->word != WORD_OTHER ||
                                vocabulary_has_word(&reader->vocabulary, token->key));
    if (all_real && run.end - run.first == 1)
        return 0;
    const int32_t most =
        all_real || typed.length < SHORTEST_DOUBLE_TYPO ? 1 : spelling_tolerance(&typed);
    /* A correction must not swallow a short word whole. */
    const size_t edge = MINIMUM(strlen(run.first->key), strlen(run.end[-1].key));
    return MINIMUM(most, (int32_t)edge - 1);
}

static const Term *find_misspelled(ListReader *reader, Run run, int32_t *edits)
{
    char key[TYPO_BYTES];
    *edits = run_key(run, key, sizeof key) ? tolerance(reader, run, key) : 0;
    if (*edits > 0 && reader->typo_searches++ == MOST_TYPO_SEARCHES && reader->mend)
        list_note(reader, run, "too many unknown words: from about here on, no typo was corrected");
    return *edits > 0 && reader->typo_searches <= MOST_TYPO_SEARCHES
               ? vocabulary_nearest(&reader->vocabulary, key, edits)
               : NULL;
}

static Step single_step(const Token *token)
{
    Step step = {.phrase = {.kind = PHRASE_STRAY, .run = {token, token + 1}}, .cost = COST_FILLER};
    if (token->kind == TOKEN_PLACEHOLDER || (token->kind == TOKEN_WORD && legacy_is_id(token->key)))
        step.phrase.kind = PHRASE_DOUBT;
    else if (token->kind == TOKEN_NUMBER && token->key[0] > '9' && token[1].kind != TOKEN_WORD)
        step.phrase.kind = PHRASE_STRAY; /* "this one" */
    else if (token->kind > TOKEN_WORD && token->kind < TOKEN_SEPARATOR)
        step.phrase.kind = PHRASE_COUNT;
    else if (token->kind != TOKEN_WORD || token->word == WORD_FILLER)
        step.phrase.kind = PHRASE_FILLER;
    if (step.phrase.kind == PHRASE_STRAY || step.phrase.kind == PHRASE_DOUBT)
        step.cost = COST_STRAY;
    return step;
}

/* Chooses the phrase that starts at `first`. The steps after `step` are already chosen. */
static void choose(ListReader *reader, Step *step, const Token *first, Run item)
{
    Step best = single_step(first);
    best.cost += step[1].cost;
    bool weak = false;
    for (int32_t words = 1; words <= MINIMUM(item.end - first, MOST_NAME_WORDS); words++) {
        Phrase phrase = {.kind = PHRASE_NAME, .run = {first, first + words}};
        const Term *near = NULL;
        int32_t edits = 0;
        int32_t cost = step[words].cost;
        weak = weak || step[words - 1].weak;
        if (find_name(reader, phrase.run, item, &phrase.term)) {
            cost += phrase.term.fit == FIT_ENDING ? COST_LOOSE_NAME : COST_NAME;
        } else if (weak && words <= MOST_MISSPELLED_WORDS &&
                   (near = find_misspelled(reader, phrase.run, &edits))) {
            phrase.term = *near;
            phrase.misspelled = true;
            cost += COST_NAME + edits * COST_EDIT;
        } else {
            continue;
        }
        if (cost <= best.cost)
            best = (Step){.phrase = phrase, .cost = cost};
    }
    step->phrase = best.phrase;
    step->cost = best.cost;
}

static void choose_all(ListReader *reader, Step *steps, Run run)
{
    for (const Token *token = run.end; token-- > run.first;)
        choose(reader, &steps[token - run.first], token, run);
}

static bool mark_weak(Step *steps, Run run)
{
    bool any = false;
    for (const Token *token = run.first; token < run.end;
         token = steps[token - run.first].phrase.run.end) {
        Step *step = &steps[token - run.first];
        const Phrase *phrase = &step->phrase;
        step->weak = phrase->kind == PHRASE_STRAY ||
                     (phrase->kind == PHRASE_NAME && !phrase->term.plain &&
                      phrase->run.end == token + 1 && run.end - run.first > 1);
        any = any || step->weak;
    }
    return any;
}

Phrases phrases_split(ListReader *reader, Run run, bool with_typos)
{
    Step *steps = NEW(Step, run.end - run.first + 1);
    choose_all(reader, steps, run);
    if (with_typos && mark_weak(steps, run))
        choose_all(reader, steps, run);
    Phrases phrases = {NEW(Phrase, run.end - run.first), 0};
    for (const Token *token = run.first; token < run.end; phrases.count++) {
        Phrase *phrase = &phrases.items[phrases.count];
        *phrase = steps[token - run.first].phrase;
        phrase->repeats = NONE;
        token = phrase->run.end;
    }
    free(steps);
    return phrases;
}

bool phrase_is_firm(const Catalog *catalog, const Phrase *phrase)
{
    const Term *term = &phrase->term;
    if (phrase->kind != PHRASE_NAME || term->vague)
        return false;
    const PageIndex page = term->meaning.page;
    return term->fit == FIT_NAME || phrase->run.end - phrase->run.first > 1 ||
           (page != NONE && term->is_id) ||
           (term->plain && ROLES[catalog->pages[page].role].stage == STAGE_FEATURE);
}
