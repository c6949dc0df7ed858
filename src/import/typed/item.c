/* Turns the phrases of one item into pages. */
#include "import/typed/list_reader.h"

#include "base/text/text.h"
#include "import/pages/imported_pages.h"
#include "import/typed/phrase.h"

#include <stdlib.h>
#include <string.h>

static ptrdiff_t length_of(Run run)
{
    return run.end - run.first;
}

static bool is_word(const Phrase *phrase, WordClass word)
{
    return phrase->kind == PHRASE_STRAY && length_of(phrase->run) == 1 &&
           phrase->run.first->word == word;
}

static void absorb(Phrase *phrase, const Phrase *later, PhraseKind kind)
{
    phrase->run.end = later->run.end;
    phrase->kind = kind;
}

static bool is_talk(const Phrase *phrase)
{
    return is_word(phrase, WORD_TALK) || is_word(phrase, WORD_GREETING) ||
           is_word(phrase, WORD_LABEL);
}

/* The phrases from one edge that are only talk, if a name follows them: "I think I used". */
static int32_t talk_length(const Phrases *phrases, int32_t edge, int32_t step)
{
    bool talk = false;
    for (int32_t at = edge; at >= 0 && at < phrases->count; at += step) {
        const Phrase *phrase = &phrases->items[at];
        if (!is_talk(phrase) && phrase->kind != PHRASE_FILLER)
            return talk && phrase->kind != PHRASE_STRAY ? abs(at - edge) : 0;
        talk = talk || (is_talk(phrase) && !is_word(phrase, WORD_LABEL));
    }
    return 0;
}

static void drop_talk(ListReader *reader, Phrases *phrases, int32_t first, int32_t count)
{
    if (count == 0)
        return;
    const Run run = {phrases->items[first].run.first, phrases->items[first + count - 1].run.end};
    list_note(reader, run, "left out the words \"%s\"", list_quote(reader, run));
    for (int32_t i = first; i < first + count; i++)
        phrases->items[i].kind = PHRASE_FILLER;
}

/* Drops fillers, joins neighbouring strays, and makes one doubt of "A or B" and of "no A". */
static void merge(Phrases *phrases)
{
    int32_t kept = 0;
    bool open = false;
    for (const Phrase *phrase = phrases->items; phrase < phrases->items + phrases->count;
         phrase++) {
        Phrase *last = kept > 0 ? &phrases->items[kept - 1] : NULL;
        const bool binds = is_word(phrase, WORD_OR) || is_word(phrase, WORD_NEGATION);
        if (phrase->kind == PHRASE_FILLER)
            continue;
        if (last && (open || is_word(phrase, WORD_OR)))
            absorb(last, phrase, PHRASE_DOUBT);
        else if (last && last->kind != PHRASE_NAME && last->kind != PHRASE_COUNT &&
                 phrase->kind == PHRASE_STRAY && last->run.end[-1].kind == TOKEN_WORD &&
                 !legacy_is_id(last->run.end[-1].key))
            absorb(last, phrase, last->kind);
        else
            phrases->items[kept++] = *phrase;
        open = binds || (open && phrase->kind == PHRASE_COUNT);
    }
    phrases->count = kept;
}

/* Whether strays among names are pages of their own, and not part of one like "Lush Desert". */
static bool is_series(const Catalog *catalog, const Phrases *phrases)
{
    ptrdiff_t strays = 0;
    ptrdiff_t named = 0;
    int32_t names = 0;
    int32_t firm = 0;
    for (const Phrase *phrase = phrases->items; phrase < phrases->items + phrases->count;
         phrase++) {
        strays += phrase->kind == PHRASE_STRAY ? length_of(phrase->run) : 0;
        named += phrase->kind == PHRASE_NAME ? length_of(phrase->run) : 0;
        names += phrase->kind == PHRASE_NAME;
        firm += phrase_is_firm(catalog, phrase);
    }
    return strays == 0 || (named > strays && (firm >= 2 || names >= 3 || named > 2 * strays + 1));
}

/* Of fillers alone, "a page" stands for one, and "first" does not. */
static bool speaks_of_page(Run item)
{
    while (item.first < item.end && !text_starts_with(item.first->key, "page") &&
           !text_starts_with(item.first->key, "symbol") && !text_equal(item.first->key, "another"))
        item.first++;
    return item.first < item.end;
}

/* Makes one unknown page of all but a count at either end. "Age 5" has none. */
static void collapse(Phrases *phrases, Run item)
{
    Phrase *items = phrases->items;
    const Phrase *last = &items[phrases->count - 1];
    const bool counted_after = last->kind == PHRASE_COUNT &&
                               (last->run.first->kind != TOKEN_NUMBER || last->run.first->group);
    const int32_t first = items[0].kind == PHRASE_COUNT;
    absorb(&items[first], counted_after ? last - 1 : last, PHRASE_STRAY);
    if (first == 0 && !speaks_of_page((Run){item.first, items[0].run.first}))
        items[0].run.first = item.first;
    if (counted_after)
        items[first + 1] = *last;
    else if (!items[first].run.end[-1].group)
        items[first].run.end = item.end;
    phrases->count = first + 1 + counted_after;
}

static bool takes_count(const Phrases *phrases, int32_t index)
{
    return index >= 0 && index < phrases->count && phrases->items[index].kind != PHRASE_COUNT &&
           phrases->items[index].repeats == NONE;
}

/* Whether the page has others in its parentheses, which a count outside them may be for too. */
static bool is_one_of_group(const ListReader *reader, Run page, const Token *count)
{
    const int32_t group = page.first->group;
    return group && count->group != group &&
           (page.end->group == group ||
            (page.first > reader->tokens.items && page.first[-1].group == group));
}

/* "x3" is for the page before it, "3x" and "3" for the one after; failing that, for the other. */
static void give_count(ListReader *reader, Phrases *phrases, int32_t index)
{
    Phrase *count = &phrases->items[index];
    const Token *token = count->run.first;
    const bool looks_back = token->kind == TOKEN_TIMES_AFTER ||
                            (token->group && token[1].group != token->group) ||
                            text_equal(token[1].key, "times");
    const int32_t side = looks_back ? -1 : 1;
    const int32_t target = takes_count(phrases, index + side) ? index + side : index - side;
    if (!takes_count(phrases, target)) {
        count->kind = PHRASE_STRAY;
        count->repeats = 1;
        return;
    }
    Phrase *page = &phrases->items[target];
    page->repeats = token->number;
    const bool in_name =
        token->kind == TOKEN_NUMBER && page->kind != PHRASE_NAME && token->number > 9;
    if (token->number == 0 || in_name) {
        page->run =
            target < index ? (Run){page->run.first, count->run.end} : (Run){token, page->run.end};
        page->kind = PHRASE_DOUBT;
        page->repeats = 1;
    } else if (phrases->count == 3 || (token->kind == TOKEN_NUMBER && target < index) ||
               is_one_of_group(reader, page->run, token)) {
        list_note(reader, count->run, "took \"%s\" as the count of \"%s\"",
                  list_quote(reader, count->run), list_quote(reader, page->run));
    }
}

/* Notes the first other place at which these words divide into two pages. */
static void note_division(ListReader *reader, Run run, const Token *chosen)
{
    const Catalog *catalog = reader->catalog;
    for (const Token *middle = run.first + 1; middle < run.end; middle++) {
        const Term *left = run_term(&reader->vocabulary, (Run){run.first, middle});
        const Term *right = left ? run_term(&reader->vocabulary, (Run){middle, run.end}) : NULL;
        if (middle == chosen || !right || !left->plain || !right->plain ||
            (left->fit == FIT_NUMBER) ||
            !phrase_is_firm(catalog, &(Phrase){.run = {run.first, middle}, .term = *left}))
            continue;
        list_note(reader, run, "\"%s\" was read as %s, but could also be %s before %s",
                  list_quote(reader, run), chosen ? "the longest name first" : "one page",
                  meaning_name(catalog, left->meaning), meaning_name(catalog, right->meaning));
        return;
    }
}

/* Says what reading the name assumed. Its pages are those from `first` on. */
static void note_reading(ListReader *reader, const Phrase *phrase, Slot first)
{
    const Term *term = &phrase->term;
    const bool contested = term->has_rival && term->fit != FIT_NAME;
    if (term->plain && !contested && !phrase->misspelled)
        return;
    const char *typed = list_quote(reader, phrase->run);
    char *names = leaves_names(reader->catalog, &reader->list->book, first);
    if (phrase->misspelled)
        list_note(reader, phrase->run, "corrected \"%s\" to %s", typed, names);
    else if (contested)
        list_note(reader, phrase->run, "read \"%s\" as %s, but it could also be %s", typed, names,
                  meaning_name(reader->catalog, term->rival));
    else
        list_note(reader, phrase->run, "read %s\"%s\" as %s",
                  term->meaning.legacy ? "Legacy's " : "", typed, names);
    free(names);
}

static void append_name(ListReader *reader, const Phrase *phrase, const char *text)
{
    TypedList *list = reader->list;
    const Term *term = &phrase->term;
    const LegacySymbol *symbol = term->plain ? NULL : term->meaning.legacy;
    const Slot first = list->book.count;
    list->recognised = true;
    if (term->vague) {
        book_append_unknown(&list->book, text);
    } else if (phrase->misspelled && !reader->mend) {
        book_append_unknown(&list->book, text);
        list->mendable = list->mendable || term->meaning.page != NONE;
    } else {
        /* Under its own name, the page is known for Legacy's again when the book is read back. */
        if (symbol)
            legacy_append(reader->vocabulary.legacy, symbol,
                          legacy_find(reader->vocabulary.legacy, text) ? text : legacy_name(symbol),
                          &list->book);
        else
            book_append(&list->book, term->meaning.page);
        if (!symbol || symbol->page != NONE || symbol->expands_to[0] || phrase->misspelled)
            note_reading(reader, phrase, first);
        note_division(reader, phrase->run, NULL);
        list->from_legacy = list->from_legacy || (symbol && term->is_id);
    }
}

/* Repeats the pages from `first` on until they are there `times` times. */
static bool repeat(Book *book, Slot first, int32_t times, Error *error)
{
    const int32_t count = book->count - first;
    if (!leaves_fit(first + (int64_t)count * times, error))
        return false;
    for (int32_t i = 1; i < times; i++)
        book_insert_leaves(book, book->count, &book->leaves[first], count);
    return true;
}

static bool append_phrase(ListReader *reader, const Phrase *phrase, Error *error)
{
    Book *book = &reader->list->book;
    const Slot first = book->count;
    const char *text = run_text(&reader->arena, phrase->run, LONGEST_LEAF_TEXT);
    if (phrase->kind == PHRASE_NAME)
        append_name(reader, phrase, text);
    else
        book_append_unknown(book, text);
    reader->list->recognised = reader->list->recognised || phrase->kind == PHRASE_DOUBT;
    for (Slot slot = first; slot < book->count; slot++)
        book->leaves[slot].line = phrase->run.first->line;
    return repeat(book, first, MAXIMUM(phrase->repeats, 1), error);
}

static void note_neighbours(ListReader *reader, const Phrases *phrases)
{
    for (const Phrase *a = phrases->items, *b = a + 1; b < phrases->items + phrases->count;
         a++, b++) {
        const Run both = {a->run.first, b->run.end};
        if (a->kind != PHRASE_NAME || b->kind != PHRASE_NAME)
            continue;
        if (phrases->count == 2 && length_of(both) == 2)
            list_note(reader, both, "read \"%s\" as two pages", list_quote(reader, both));
        else
            note_division(reader, both, b->run.first);
    }
}

/* Under "Weather:", "Normal" is Normal Weather and "none" is No Weather. */
static void apply_label(ListReader *reader, Phrases *phrases)
{
    Phrase *only = &phrases->items[0];
    const char *key = only->run.first->key;
    if (!reader->label || phrases->count != 1 || length_of(only->run) != 1 || !*key ||
        (only->kind == PHRASE_NAME && only->term.fit == FIT_NAME))
        return;
    const Term *term = vocabulary_find(
        &reader->vocabulary,
        TEXT_JOIN(&reader->arena, text_equal(key, "none") ? "no" : key, reader->label));
    if (term)
        *only = (Phrase){.kind = PHRASE_NAME, .run = only->run, .term = *term, .repeats = NONE};
}

/* A count that a separator cuts off from its page: "Villages - x3", "Villages: 3". */
static bool repeat_last(ListReader *reader, Run count, Error *error)
{
    Book *book = &reader->list->book;
    list_note(reader, count, "took \"%s\" as the count of %s", list_quote(reader, count),
              book_page_name(reader->catalog, book, book->count - 1));
    return repeat(book, book->count - 1, count.first->number, error);
}

static bool is_stranded_count(const Book *book, const Phrases *phrases)
{
    const Token *token = phrases->items[0].run.first;
    return phrases->count == 1 && phrases->items[0].kind == PHRASE_COUNT && token->number > 0 &&
           book->count > 0 && book->leaves[book->count - 1].line == token->line &&
           (token->kind != TOKEN_NUMBER || strchr(":-=|", *token[-1].start));
}

static bool append_phrases(ListReader *reader, Phrases *phrases, Run item, Error *error)
{
    if (is_stranded_count(&reader->list->book, phrases))
        return repeat_last(reader, phrases->items[0].run, error);
    if (!is_series(reader->catalog, phrases))
        collapse(phrases, item);
    for (int32_t i = 0; i < phrases->count; i++)
        if (phrases->items[i].kind == PHRASE_COUNT)
            give_count(reader, phrases, i);
    note_neighbours(reader, phrases);
    for (const Phrase *phrase = phrases->items; phrase < phrases->items + phrases->count; phrase++)
        if (phrase->kind != PHRASE_COUNT && !append_phrase(reader, phrase, error))
            return false;
    return true;
}

bool list_read_item(ListReader *reader, Run item, Error *error)
{
    Phrases phrases = phrases_split(reader, item, true);
    apply_label(reader, &phrases);
    const int32_t trailing = talk_length(&phrases, phrases.count - 1, -1);
    drop_talk(reader, &phrases, 0, talk_length(&phrases, 0, 1));
    drop_talk(reader, &phrases, phrases.count - trailing, trailing);
    merge(&phrases);
    if (phrases.count == 0 && speaks_of_page(item))
        phrases.items[phrases.count++] =
            (Phrase){.kind = PHRASE_STRAY, .run = item, .repeats = NONE};
    const bool done = phrases.count == 0 || append_phrases(reader, &phrases, item, error) ||
                      FAIL_AT(error, "line %d", item.first->line);
    free(phrases.items);
    return done;
}
