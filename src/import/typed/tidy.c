/* What can be told about tokens only from their neighbours. */
#include "import/typed/list_reader.h"

#include "base/text/text.h"

#include <string.h>

enum {
    LONG_LINE_WORDS = 5, /* more than a name mostly has: such a line may have been wrapped */
    CLEAR_SEQUENCE = 3
};

static bool starts_line(const Tokens *tokens, const Token *token)
{
    return token == tokens->items || token[-1].kind == TOKEN_LINE_END ||
           token[-1].kind == TOKEN_BULLET;
}

static bool is_leading_number(const Tokens *tokens, const Token *token)
{
    return token->kind == TOKEN_NUMBER && starts_line(tokens, token);
}

/* "1 Flat", "2 Desert", "3 Caves" are numbered, though each line alone would be counted. */
static void find_bare_numbering(ListReader *reader)
{
    Tokens *tokens = &reader->tokens;
    const Token *first = NULL;
    int32_t count = 0;
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        if (!is_leading_number(tokens, token))
            continue;
        first = first ? first : token;
        if (token->number != first->number + count++)
            return;
    }
    if (!first || first->number > 1)
        return;
    if (first->number == 1 && count < CLEAR_SEQUENCE) {
        if (count > 1)
            list_note(reader, (Run){first, first + 1},
                      "took the numbers before the pages as counts, but they could be numbering");
        return;
    }
    list_note(reader, (Run){first, first + 1},
              "took the numbers before the pages as numbering, not as counts");
    for (Token *token = tokens->items + tokens->count; token-- > tokens->items;)
        if (is_leading_number(tokens, token))
            *token = (Token){token->start, token->end, "", TOKEN_BULLET, .line = token->line};
}

/* "Terrain - Flat" and "pages = ..." have a heading too. */
static void find_dashed_labels(Tokens *tokens)
{
    for (Token *word = tokens->items; word + 1 < tokens->items + tokens->count; word++) {
        const bool label = word->word == WORD_LABEL || text_equal(word->key, "pages");
        const bool dash = strchr("-=", *word[1].start) ||
                          text_starts_with(word[1].start, "\u2013") ||
                          text_starts_with(word[1].start, "\u2014");
        if (label && dash && word[1].kind == TOKEN_SEPARATOR && starts_line(tokens, word) &&
            !text_equal(word->key, "sky"))
            word[1].kind = TOKEN_COLON;
    }
}

/* An ellipsis that stands as an item of its own, with more of the list after it. */
static void note_omissions(ListReader *reader)
{
    const Tokens *tokens = &reader->tokens;
    const Token *omission = NULL;
    for (const Token *token = tokens->items + 1; token < tokens->items + tokens->count; token++) {
        if (token->kind == TOKEN_STOP && token[-1].kind >= TOKEN_SEPARATOR &&
            (text_starts_with(token->start, "..") || text_starts_with(token->start, "\u2026")))
            omission = token;
        if (omission && token->kind == TOKEN_WORD) {
            list_note(reader, (Run){omission, omission + 1}, "pages may be missing at the dots");
            omission = NULL;
        }
    }
}

/* The end of a remark in parentheses that starts here, after a page: "(I think)". Else NULL. */
static const Token *remark_end(const Token *before, const Token *first)
{
    if (!first->group || before->group == first->group || before->kind >= TOKEN_SEPARATOR ||
        before->word == WORD_FILLER)
        return NULL;
    bool talk = false;
    bool labels = true;
    const Token *end = first;
    for (; end->group == first->group && end->kind != TOKEN_LINE_END; end++) {
        if (end->word == WORD_OR || end->kind == TOKEN_TIMES_AFTER ||
            end->kind == TOKEN_TIMES_BEFORE || end->kind == TOKEN_NUMBER)
            return NULL;
        talk = talk || end->word >= WORD_TALK;
        labels = labels && end->word == WORD_LABEL && !text_equal(end->key, "biome") &&
                 !text_equal(end->key, "block");
    }
    return end > first && (talk || labels) ? end : NULL;
}

/* Whether the words on both sides of a gap make a name, and are not two names as they stand. */
static bool spans_gap(const ListReader *reader, Run before, const Token *after)
{
    Token words[2 * MOST_NAME_WORDS];
    const ptrdiff_t left = before.end - before.first;
    memcpy(words, before.first, (size_t)left * sizeof *words);
    for (int32_t right = 1; right < MOST_NAME_WORDS && after[right - 1].kind == TOKEN_WORD;
         right++) {
        words[left + right - 1] = after[right - 1];
        if (after[right].kind == TOKEN_COLON ||
            !run_term(&reader->vocabulary, (Run){words, words + left + right}))
            continue;
        const Term *a = run_term(&reader->vocabulary, before);
        const Term *b = run_term(&reader->vocabulary, (Run){after, after + right});
        if (!a || !b || !a->plain || !b->plain)
            return true;
    }
    return false;
}

/* Whether the tokens end with a line of running text, and not with one page on a line. */
static bool may_be_wrapped(Run before)
{
    const Token *token = before.end;
    while (token > before.first && token[-1].kind < TOKEN_SEPARATOR &&
           before.end - token < LONG_LINE_WORDS)
        token--;
    return before.end - token == LONG_LINE_WORDS ||
           (token > before.first &&
            (token[-1].kind == TOKEN_SEPARATOR || token[-1].kind == TOKEN_COLON));
}

/* Whether a name that begins before a line end goes on after it. */
static bool is_wrapped_name(const ListReader *reader, Run before, const Token *after)
{
    if (!may_be_wrapped(before))
        return false;
    for (const Token *first = before.end; first > before.first && first[-1].kind == TOKEN_WORD &&
                                          before.end - first < MOST_NAME_WORDS - 1;)
        if (spans_gap(reader, (Run){--first, before.end}, after))
            return true;
    return false;
}

/* Whether the item after a word is one name and nothing else. */
static bool precedes_name(const ListReader *reader, const Token *word)
{
    const Token *last = reader->tokens.items + reader->tokens.count - 1;
    Run name = {word + 1, word + 1};
    if (name.first < last && name.first->kind == TOKEN_LINE_END)
        name.end = ++name.first;
    while (name.end->kind == TOKEN_WORD && name.end - name.first < MOST_NAME_WORDS)
        name.end++;
    return run_term(&reader->vocabulary, name) != NULL;
}

/* Whether a comma or line end only cuts "A or B" in two. `before` is the token kept last. */
static bool splits_alternatives(const ListReader *reader, const Token *before, const Token *gap)
{
    if (before->kind != TOKEN_WORD || (gap->kind != TOKEN_SEPARATOR && gap->kind != TOKEN_LINE_END))
        return false;
    if (before->word == WORD_OR)
        return gap->kind == TOKEN_LINE_END && gap[1].kind == TOKEN_WORD;
    return text_equal(gap[1].key, "or") && precedes_name(reader, gap + 1);
}

/* Whether the token is a separator or line end in the middle of an item. */
static bool is_false_gap(const ListReader *reader, Run before, const Token *token)
{
    if (before.first == before.end || token + 1 == reader->tokens.items + reader->tokens.count)
        return false;
    return splits_alternatives(reader, before.end - 1, token) ||
           (token->kind == TOKEN_LINE_END && is_wrapped_name(reader, before, token + 1));
}

void list_tidy(ListReader *reader)
{
    Tokens *tokens = &reader->tokens;
    find_bare_numbering(reader);
    find_dashed_labels(tokens);
    note_omissions(reader);
    Token *kept = tokens->items;
    const Token *end = tokens->items + tokens->count;
    for (const Token *token = tokens->items; token < end; token++) {
        const Token *remark = kept > tokens->items ? remark_end(kept - 1, token) : NULL;
        if (remark) {
            list_note(reader, (Run){token, remark}, "left out the remark \"%s\"",
                      list_quote(reader, (Run){token, remark}));
            token = remark - 1;
        } else if (!is_false_gap(reader, (Run){tokens->items, kept}, token)) {
            *kept++ = *token;
        }
    }
    tokens->count = (int32_t)(kept - tokens->items);
}
