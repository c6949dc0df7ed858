#include "import/text/lexer.h"

#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_TOKENS = 20 * LIMIT_BOOK_PAGES, /* in a sentence */
    LONGEST_WORD = 200,
    CUT_WORDS = 3,     /* of a name, on either side of a line end */
    WRAPPED_LINE = 58, /* bytes: a mail program may have broken a line that is longer */
};

static const char DIGITS[] = "0123456789";

/* Of any script, or a digit. A replaced byte was most likely one. */
static bool is_letter(const char *text)
{
    if ((uint8_t)*text < 0x80)
        return g_ascii_isalnum(*text);
    const gunichar character = g_utf8_get_char(text);
    return g_unichar_isalnum(character) || g_unichar_ismark(character) ||
           character == UNICODE_REPLACEMENT;
}

static const char *skip_letters(const char *text)
{
    while (is_letter(text))
        text = g_utf8_next_char(text);
    return text;
}

static int32_t number_at(const char *digits)
{
    const unsigned long number = strtoul(digits, NULL, 10);
    return (int32_t)MINIMUM(number, LIMIT_BOOK_PAGES + 1);
}

/* Makes a token of the text up to `end`. */
static Token *emit(Lexer *lexer, TokenKind kind, const char *end)
{
    RESERVE(lexer->tokens, lexer->capacity, lexer->count + 2);
    Token *token = &lexer->tokens[lexer->count++];
    *token =
        (Token){lexer->next, end, .kind = kind, .key = lexer->keys.length, .line = lexer->line};
    lexer->next = end;
    return token;
}

int32_t lexer_look_up(Lexer *lexer, const Table *table, const Token *first, const Token *end)
{
    char *keys = lexer->keys.text;
    const char kept = keys[end->key];
    keys[end->key] = '\0';
    const int32_t value = table_get(table, keys + first->key);
    keys[end->key] = kept;
    return value;
}

/* Gives the last token its key and its class. */
static void classify(Lexer *lexer, Token *word)
{
    const int32_t length = (int32_t)MINIMUM(word->end - word->start, LONGEST_WORD);
    char typed[LONGEST_WORD + 1];
    memcpy(typed, word->start, (size_t)length);
    typed[length] = '\0';
    lexer->keys.length = word->key;
    buffer_add_text(&lexer->keys, vocabulary_fold(typed));
    const Table *classes = &lexer->lexicon->classes;
    const bool paired = lexer->count > 1 && word[-1].word != WORD_STRANGE;
    int32_t found = paired ? table_get(classes, lexer->keys.text + word[-1].key) : NONE;
    if (found == NONE)
        found = table_get(classes, lexer->keys.text + word->key);
    word->word = found == NONE ? WORD_STRANGE : (WordClass)found;
}

/* Where a word ends that may go on as an ID, such as "mystcraft:ModMat_tile.stone". */
static const char *word_end(const Token *word, const char *key)
{
    const char *end = word->end;
    const bool heads =
        word->word == WORD_PAGE || word->word == WORD_LABEL || word->word >= WORD_WROTE;
    for (bool is_id = text_starts_with(key, "mod") && text_ends_with(key, "tile");
         *end && is_letter(end + 1); end = skip_letters(end + 1)) {
        if (!strchr(is_id   ? "'_:./-"
                    : heads ? "'_"
                            : "'_:",
                    *end) &&
            !(*end == '.' && g_ascii_isdigit(end[1])))
            break;
        is_id = is_id || *end == '_' || *end == ':';
    }
    return end;
}

static void find_count(Lexer *lexer, Token *word)
{
    const char *key = lexer->keys.text + word->key;
    const char *digits = key + (*key == 'x');
    const char *rest = digits + strspn(digits, DIGITS);
    const bool whole = word->end - word->start == (ptrdiff_t)strlen(key);
    if (rest > digits && whole && (!*rest || (digits == key && text_equal(rest, "x")))) {
        word->kind = *key == 'x' || *rest ? TOKEN_TIMES : TOKEN_NUMBER;
        word->number = number_at(digits);
    } else if ((word->number = table_get(&lexer->lexicon->numbers, key)) != NONE) {
        word->kind = TOKEN_NUMBER;
    }
}

static void lex_word(Lexer *lexer)
{
    Token *word = emit(lexer, TOKEN_WORD, skip_letters(lexer->next));
    classify(lexer, word);
    const char *end = word_end(word, lexer->keys.text + word->key);
    /* Legacy has "Extreme Hills+". */
    end += *end == '+' && !is_letter(end + 1) &&
           vocabulary_has_word(lexer->vocabulary,
                               TEXT_JOIN(&lexer->arena, lexer->keys.text + word->key, "+"));
    if (end > word->end) {
        lexer->next = word->end = end;
        classify(lexer, word);
    }
    if (word->word == WORD_JOINER)
        word->kind = TOKEN_SEPARATOR;
    else if (word->word == WORD_STRANGE)
        find_count(lexer, word);
    /* A hyphen in a name is as good as a space. */
    if (*end == '-' && word->kind == TOKEN_WORD && is_letter(end + 1))
        lexer->next++;
}

/* "3." or "3-5." at the start of a line, or the next number of such a list within one. */
static bool lex_numbering(Lexer *lexer)
{
    const char *end = lexer->next + strspn(lexer->next, DIGITS);
    const bool first = lexer->count == 0 && lexer->posture.starts_line;
    const int32_t number = number_at(lexer->next);
    int32_t last = number;
    if (first && *end == '-' && g_ascii_isdigit(end[1])) {
        last = number_at(++end);
        end += strspn(end, DIGITS);
    }
    if ((*end != '.' && *end != ')') || g_ascii_isdigit(end[1]) || last < number ||
        (!first && (number != lexer->last_ordinal + 1 || end[1] != ' ' || lexer->next[-1] == '(')))
        return false;
    lexer->last_ordinal = last;
    if (first) {
        lexer->posture.bulleted = true;
        lexer->posture.ordinal = number;
    }
    if (last > number)
        emit(lexer, TOKEN_TIMES, end + 1)->number = last - number + 1;
    else if (first)
        lexer->next = end + 1;
    else
        emit(lexer, TOKEN_SEPARATOR, end + 1);
    return true;
}

static const Term *find_typed(const Lexer *lexer, const char *start, const char *end)
{
    char words[LONGEST_WORD + 1] = "";
    memcpy(words, start, (size_t)MINIMUM(end - start, LONGEST_WORD));
    return vocabulary_find(lexer->vocabulary, vocabulary_fold(g_strdelimit(words, "\n", ' ')));
}

/* Whether the sentence goes on after this line end, as in a mail that was wrapped. */
static bool is_wrapped(const Lexer *lexer)
{
    const char *below = lexer->next + 1;
    const size_t rest = strcspn(below, ".\n\v");
    if (lexer->next - lexer->line_start > WRAPPED_LINE && g_ascii_isupper(*lexer->tokens->start) &&
        g_ascii_islower(*below) && (below[rest] == '.' || rest > WRAPPED_LINE))
        return true;
    /* In running text, a name may be cut in two; but two names stay two. */
    const Token *after = lexer->tokens + lexer->count;
    for (const Token *first = after - 1;
         first > lexer->tokens && first->kind == TOKEN_WORD && after - first <= CUT_WORDS &&
         vocabulary_has_word(lexer->vocabulary, lexer->keys.text + after[-1].key);
         first--) {
        const char *end = below - 1;
        for (int32_t words = 0;
             words < CUT_WORDS && *end && strchr(" \n", *end) && is_letter(end + 1); words++) {
            end = skip_letters(end + 1);
            const Term *left = find_typed(lexer, first->start, below);
            const Term *right = find_typed(lexer, below, end);
            if (*end != ':' && find_typed(lexer, first->start, end) &&
                !(left && left->plain && right && right->plain))
                return after - lexer->tokens > CUT_WORDS || first[-1].kind != TOKEN_WORD;
        }
    }
    return false;
}

static void lex_line_end(Lexer *lexer)
{
    if (lexer->count > 0 && !is_wrapped(lexer)) {
        emit(lexer, TOKEN_STOP, lexer->next);
        return;
    }
    if (lexer->count == 0)
        lexer->posture =
            (Posture){.starts_line = true,
                      .after_gap = lexer->posture.after_gap || lexer->next == lexer->line_start,
                      .starts_book = lexer->posture.starts_book,
                      .ordinal = NONE};
    lexer->line += *lexer->next == '\n';
    lexer->line_start = ++lexer->next;
}

static void lex_mark(Lexer *lexer, bool *bracketed)
{
    const char mark = *lexer->next;
    const char *after = g_utf8_next_char(lexer->next);
    const char *close = mark == '{' || mark == '<' ? after + strcspn(after, "{}<>\n") : "";
    if (mark == '(' || mark == ')')
        *bracketed = mark == '(';
    if (*close == (mark == '{' ? '}' : '>')) {
        emit(lexer, TOKEN_PLACEHOLDER, close + 1);
    } else if (lexer->count == 0 && mark != '(') {
        Posture *posture = &lexer->posture;
        posture->starts_book |= mark == '\f';
        posture->heading |= mark == '#';
        posture->bulleted |= strchr("-+,|", mark) || (mark == '*' && *after == ' ');
        lexer->next = after;
    } else if (mark == '\f' || (strchr(".!?", mark) && !*bracketed)) {
        emit(lexer, TOKEN_STOP, lexer->next + strspn(lexer->next, ".!?"));
    } else if (strchr(",;+>|&=/\\-()[]\t:", mark)) {
        emit(lexer, mark == ':' ? TOKEN_COLON : TOKEN_SEPARATOR, after);
    } else {
        lexer->next = after;
    }
}

bool lexer_next(Lexer *lexer)
{
    lexer->posture = (Posture){.starts_line = !lexer->line_start, .ordinal = NONE};
    lexer->line_start = lexer->line_start ? lexer->line_start : lexer->next;
    lexer->count = lexer->keys.length = 0;
    buffer_add_text(&lexer->keys, "");
    bool bracketed = false;
    while (lexer->count == 0 || lexer->tokens[lexer->count - 1].kind != TOKEN_STOP) {
        if (!*lexer->next && lexer->count == 0)
            return false;
        if (!*lexer->next || lexer->count >= MOST_TOKENS)
            emit(lexer, TOKEN_STOP, lexer->next);
        else if (*lexer->next == ' ')
            lexer->next++;
        else if (*lexer->next == '\n' || *lexer->next == '\v')
            lex_line_end(lexer);
        else if (!is_letter(lexer->next))
            lex_mark(lexer, &bracketed);
        else if (!g_ascii_isdigit(*lexer->next) || !lex_numbering(lexer))
            lex_word(lexer);
    }
    lexer_find_names(lexer);
    return true;
}

void lexer_free(Lexer *lexer)
{
    free(lexer->tokens);
    free(lexer->keys.text);
    arena_free(&lexer->arena);
}
