/* Tells the list from the headings and the message around it. */
#include "import/typed/list_reader.h"

#include "base/text/text.h"
#include "import/pages/imported_pages.h"
#include "import/typed/phrase.h"

#include <stdlib.h>
#include <string.h>

/* What a run of words is made of. */
typedef struct Makeup {
    int32_t words;
    int32_t named;  /* words in names that are firm */
    int32_t others; /* in other names */
    int32_t talk, trouble, labels;
    int32_t stamps; /* times and links */
    int32_t doubts; /* unknown pages, and words such as "page" and "forgot" */
} Makeup;

/* Sentences after a page that are no list. They are pages after all if the list goes on. */
typedef struct Asides {
    Run *items;
    int32_t count, capacity;
    bool signed_off;
} Asides;

static void weigh_word(Makeup *makeup, const Token *token)
{
    const char *colon = memchr(token->start, ':', (size_t)(token->end - token->start));
    makeup->talk += token->word >= WORD_TALK || token->word == WORD_NEGATION;
    makeup->trouble += token->word == WORD_TROUBLE;
    makeup->labels +=
        token->word == WORD_LABEL || token->word == WORD_FILLER || text_equal(token->key, "my");
    makeup->stamps += colon && (colon[1] == '/' || (*token->start >= '0' && *token->start <= '9'));
}

static Makeup makeup_of(ListReader *reader, Run run)
{
    Makeup makeup = {0};
    Phrases phrases = phrases_split(reader, run, false);
    for (const Phrase *phrase = phrases.items; phrase < phrases.items + phrases.count; phrase++) {
        const Token *token = phrase->run.first;
        const int32_t length = (int32_t)(phrase->run.end - token);
        if (token->kind != TOKEN_WORD && token->kind != TOKEN_PLACEHOLDER)
            continue;
        makeup.words += length;
        makeup.doubts += phrase->kind == PHRASE_DOUBT || token->word == WORD_LAPSE ||
                         text_equal(token->key, "page");
        if (phrase->kind != PHRASE_NAME ||
            (length == 1 && token->word == WORD_LABEL && phrase->term.fit != FIT_NAME))
            weigh_word(&makeup, token);
        else if (phrase_is_firm(reader->catalog, phrase))
            makeup.named += length;
        else
            makeup.others += length;
    }
    free(phrases.items);
    return makeup;
}

static bool is_names(ListReader *reader, Run run)
{
    const Makeup makeup = makeup_of(reader, run);
    const int32_t named = makeup.named + makeup.others;
    return named > 0 && named + makeup.labels == makeup.words;
}

/* The first item from `first` on; empty if none is left. */
static Run next_item(const Token *first, const Token *end)
{
    while (first < end && first->kind >= TOKEN_SEPARATOR)
        first++;
    const Token *last = first;
    while (last < end && last->kind < TOKEN_SEPARATOR)
        last++;
    return (Run){first, last};
}

static bool has_named_item(ListReader *reader, Run run)
{
    for (Run item = next_item(run.first, run.end); item.first < item.end;
         item = next_item(item.end, run.end))
        if (is_names(reader, item))
            return true;
    return false;
}

static bool follows_blank_line(const ListReader *reader, const Token *token)
{
    return token - reader->tokens.items >= 2 && token[-2].line < token->line - 1;
}

/* Whether it is a greeting, or a sentence about the book. In doubt it is an unknown page. */
static bool is_aside(ListReader *reader, Run sentence, Makeup makeup, const Asides *asides)
{
    const Token *first = next_item(sentence.first, sentence.end).first;
    const bool bulleted = sentence.first->kind == TOKEN_BULLET;
    const bool greets = first->word == WORD_GREETING && first[1].word != WORD_LABEL;
    if (makeup.named + makeup.others + makeup.doubts == 0 && !bulleted &&
        (asides->signed_off || makeup.stamps > 0 || greets))
        return true;
    const bool apart = sentence.end->kind == TOKEN_STOP || follows_blank_line(reader, first);
    const bool talk =
        makeup.talk >= 2 || makeup.talk == makeup.words || (makeup.talk == 1 && makeup.words > 3);
    if (bulleted || !talk || 2 * (makeup.named + makeup.others) >= makeup.words ||
        has_named_item(reader, sentence))
        return false;
    if (makeup.doubts > 0)
        return makeup.trouble > 0 && *sentence.end->start == '?';
    const bool introduces =
        reader->list->book.count == 0 && makeup.talk + makeup.labels >= makeup.words;
    return makeup.trouble > 0 || introduces || (apart && makeup.named == 0);
}

/* Whether it is a word such as "Biomes", set off as a heading in some way other than a colon. */
static bool is_bare_heading(const ListReader *reader, Run sentence, Makeup makeup)
{
    const Token *first = next_item(sentence.first, sentence.end).first;
    const Tokens *tokens = &reader->tokens;
    if (makeup.words == 0 || makeup.labels < makeup.words ||
        sentence.end + 1 == tokens->items + tokens->count || text_equal(first->key, "some") ||
        run_term(&reader->vocabulary, (Run){first, sentence.end}))
        return false;
    if (sentence.first->kind == TOKEN_BULLET)
        return *sentence.first->start == '|';
    return reader->list->book.count == 0 || follows_blank_line(reader, first) ||
           (*sentence.end[-1].end && strchr("*_[<", *sentence.end[-1].end));
}

static void leave_out(ListReader *reader, Run run)
{
    run.first = next_item(run.first, run.end).first;
    list_note(reader, run, "left out \"%s\" as not part of the list", list_quote(reader, run));
}

static bool has_uncommon_word(Run run)
{
    while (run.first < run.end && (run.first->kind != TOKEN_WORD || run.first->word != WORD_OTHER))
        run.first++;
    return run.first < run.end;
}

/* Only words such as "My pages" go without a note: any other might have been a page. */
static void take_heading(ListReader *reader, Run heading)
{
    reader->label = heading.end[-1].key;
    if (has_uncommon_word(heading) || makeup_of(reader, heading).named > 0)
        list_note(reader, heading, "left out \"%s\" as a heading", list_quote(reader, heading));
}

static bool keep_asides(ListReader *reader, Asides *asides, Error *error)
{
    Book *book = &reader->list->book;
    for (int32_t i = 0; i < asides->count; i++) {
        const Run *aside = &asides->items[i];
        const Run run = {next_item(aside->first, aside->end).first, aside->end};
        book_append_unknown(book, run_text(&reader->arena, run, LONGEST_LEAF_TEXT))->line =
            run.first->line;
    }
    asides->count = 0;
    asides->signed_off = false;
    return leaves_fit(book->count, error);
}

/* Whether what stands before a colon is a page all the same: "Villages: 3", "Desert: Single". */
static bool is_page_before_colon(ListReader *reader, Run item)
{
    const Token *after = item.end + 1;
    if (after->kind == TOKEN_LINE_END || text_equal(item.first->key, "seasons"))
        return false;
    const Makeup makeup = makeup_of(reader, item);
    const bool counted = after->kind > TOKEN_WORD && after->kind < TOKEN_PLACEHOLDER &&
                         after[1].kind >= TOKEN_SEPARATOR;
    const Term *term = run_term(&reader->vocabulary, item);
    const bool named = term && term->plain && item.first->word != WORD_LABEL;
    return counted || named || (makeup.named > 0 && makeup.named == makeup.words);
}

static bool read_items(ListReader *reader, Run run, Error *error)
{
    for (Run item = next_item(run.first, run.end); item.first < item.end;
         item = next_item(item.end, run.end)) {
        if (item.end->kind == TOKEN_COLON && !is_page_before_colon(reader, item)) {
            take_heading(reader, item);
            continue;
        }
        if (item.end->kind == TOKEN_COLON && item.end[1].kind == TOKEN_WORD)
            list_note(reader, item, "\"%s\" was read as a page, but could also be a heading",
                      list_quote(reader, item));
        if (!list_read_item(reader, item, error))
            return false;
    }
    return true;
}

/* Takes off all up to the first colon, unless that is a list already. */
static Run behead(ListReader *reader, Run sentence)
{
    const Token *colon = sentence.first;
    while (colon < sentence.end && (colon->kind != TOKEN_COLON || colon->group))
        colon++;
    const Run first = next_item(sentence.first, colon);
    if (colon == sentence.end || first.first == first.end || first.end == colon)
        return sentence;
    const Token *last = colon;
    while (last > first.end && last[-1].kind < TOKEN_SEPARATOR)
        last--;
    if (has_named_item(reader,
                       (Run){first.first, colon[1].kind == TOKEN_LINE_END ? first.end : last}))
        return sentence;
    take_heading(reader, (Run){first.first, colon});
    return (Run){colon + 1, sentence.end};
}

static bool has_colon(Run run)
{
    while (run.first < run.end && run.first->kind != TOKEN_COLON)
        run.first++;
    return run.first < run.end;
}

static bool read_sentence(ListReader *reader, Run sentence, Asides *asides, Error *error)
{
    sentence = behead(reader, sentence);
    const Run first = next_item(sentence.first, sentence.end);
    if (first.first == first.end)
        return true;
    if (first.end->kind == TOKEN_COLON && !is_page_before_colon(reader, first)) {
        take_heading(reader, first);
        sentence.first = first.end + 1;
    }
    const Run item = next_item(sentence.first, sentence.end);
    if (item.first == item.end)
        return true;
    const Makeup makeup = makeup_of(reader, sentence);
    const bool labelled = sentence.first > first.first;
    if (!labelled && is_bare_heading(reader, sentence, makeup)) {
        reader->label = item.end[-1].key;
        leave_out(reader, sentence);
    } else if (has_colon(sentence) || (labelled && makeup.words == 1) ||
               !is_aside(reader, sentence, makeup, asides)) {
        return keep_asides(reader, asides, error) && read_items(reader, sentence, error);
    } else if (reader->list->book.count == 0) {
        leave_out(reader, sentence);
    } else {
        RESERVE(asides->items, asides->capacity, asides->count + 1);
        asides->items[asides->count++] = sentence;
        asides->signed_off = asides->signed_off || item.first->word == WORD_GREETING;
    }
    return true;
}

bool list_read_sentences(ListReader *reader, Error *error)
{
    Asides asides = {0};
    bool done = true;
    const Token *first = reader->tokens.items;
    const char *label_above = NULL;
    for (const Token *token = first; done && token < reader->tokens.items + reader->tokens.count;
         token++) {
        if (token->kind < TOKEN_STOP)
            continue;
        const int32_t before = reader->list->book.count;
        done = read_sentence(reader, (Run){first, token}, &asides, error);
        first = token + 1;
        /* A heading on a line of its own holds for those below, one before pages only for them. */
        if (reader->label != label_above && reader->list->book.count > before)
            reader->label = NULL;
        label_above = reader->label;
    }
    for (int32_t i = 0; i < asides.count; i++)
        leave_out(reader, asides.items[i]);
    free(asides.items);
    return done;
}
