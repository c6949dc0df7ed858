#include "import/typed/token.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "import/pages/imported_pages.h"
#include "import/typed/glyph.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TOKENS = 20 * LIMIT_BOOK_PAGES, LONGEST_WORD = 200 };

static const char DIGITS[] = "0123456789";
static const char SPACES[] = " \t";

/* One line on its way into tokens. */
typedef struct Lexer {
    Tokens *tokens;
    const char *start, *next;
    int32_t line, group;
    bool begun;   /* it has had more than bullets and numbering */
    bool slashed; /* it has so many slashes that they separate pages, and not alternatives */
} Lexer;

static Token *last_token(const Lexer *lexer)
{
    static Token nothing = {.key = "", .kind = TOKEN_LINE_END};
    return lexer->tokens->count > 0 ? &lexer->tokens->items[lexer->tokens->count - 1] : &nothing;
}

/* Makes a token of the text up to `end`. Repeated punctuation makes one. */
static Token *emit(Lexer *lexer, TokenKind kind, const char *end)
{
    Tokens *tokens = lexer->tokens;
    const Token token = {lexer->next, end, "", kind, WORD_OTHER, 0, lexer->line, lexer->group};
    lexer->next = end;
    lexer->begun = lexer->begun || kind < TOKEN_SEPARATOR;
    if (kind >= TOKEN_SEPARATOR && tokens->count > 0 && last_token(lexer)->kind == kind)
        return last_token(lexer);
    RESERVE(tokens->items, tokens->capacity, tokens->count + 1);
    tokens->items[tokens->count++] = token;
    return last_token(lexer);
}

static void emit_separator(Lexer *lexer, const char *end)
{
    /* A quoted line of an e-mail goes on from the one above. */
    if (!lexer->begun && *lexer->next == '>')
        lexer->next = end;
    else
        emit(lexer, lexer->begun ? TOKEN_SEPARATOR : TOKEN_BULLET, end);
}

static bool is_letter(const char *text)
{
    return glyph_at(text, NULL) == GLYPH_LETTER;
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static const char *skip_letters(const char *text)
{
    for (const char *after = NULL; glyph_at(text, &after) == GLYPH_LETTER;)
        text = after;
    return text;
}

static const char *skip_spaces(const char *text)
{
    for (const char *after = text; unicode_is_space(unicode_next(&after));)
        text = after;
    return text;
}

static char *key_of(Lexer *lexer, const char *end)
{
    char word[LONGEST_WORD + 1] = "";
    memcpy(word, lexer->next, MINIMUM((size_t)(end - lexer->next), LONGEST_WORD));
    return vocabulary_key(&lexer->tokens->arena, word);
}

static int32_t number_at(const char *digits)
{
    const unsigned long number = strtoul(digits, NULL, 10);
    return (int32_t)MINIMUM(number, LIMIT_BOOK_PAGES + 1);
}

/* "x3", "x 3", "*3" or the same with a multiplication sign. */
static bool lex_times_after(Lexer *lexer)
{
    const char *after = NULL;
    const bool sign =
        glyph_at(lexer->next, &after) == GLYPH_TIMES || *lexer->next == 'x' || *lexer->next == 'X';
    const bool star = *lexer->next == '*' && lexer->begun && lexer->next[-1] != '*';
    const char *digits = sign || star ? skip_spaces(after) : "";
    const char *end = digits + strspn(digits, DIGITS);
    if (end == digits || is_letter(end))
        return false;
    emit(lexer, TOKEN_TIMES_AFTER, end)->number = number_at(digits);
    return true;
}

/* The end of "3.", "3)", "3:" or "3 -" where that numbers an item, or NULL. */
static const char *numbering_end(const Lexer *lexer, const char *end)
{
    const Token *last = last_token(lexer);
    const char *mark = skip_spaces(end);
    const bool closed = *end && strchr(".)]", *end) && !is_digit(end[1]);
    if (lexer->begun) {
        const bool in_step = number_at(lexer->next) == lexer->tokens->last_ordinal + 1;
        const bool goes_on =
            closed && *skip_spaces(end + 1) &&
            (lexer->group == 0 || lexer->tokens->last_ordinal > 0 || last->kind >= TOKEN_SEPARATOR);
        return in_step && goes_on ? end + 1 : NULL;
    }
    if (closed)
        return end + 1;
    const bool marked = *mark == '-' || *mark == ':' || glyph_at(mark, NULL) == GLYPH_SEPARATOR;
    return (marked && !is_digit(mark[1])) || (lexer->next > lexer->start && lexer->next[-1] == '#')
               ? end
               : NULL;
}

static bool lex_number(Lexer *lexer)
{
    const char *end = lexer->next + strspn(lexer->next, DIGITS);
    const int32_t number = end > lexer->next ? number_at(lexer->next) : NONE;
    if (number == NONE)
        return false;
    const char *numbering = numbering_end(lexer, end);
    const char *after = NULL;
    const char *sign = skip_spaces(end);
    const bool times = glyph_at(sign, &after) == GLYPH_TIMES ||
                       ((*sign == 'x' || *sign == 'X') && (sign == end || !is_letter(after)));
    if (numbering) {
        lexer->tokens->last_ordinal = number;
        lexer->group = 0;
        emit_separator(lexer, numbering);
    } else if (times && !is_digit(*after)) {
        emit(lexer, TOKEN_TIMES_BEFORE, after)->number = number;
    } else if (is_letter(end) || (*end && strchr(".:", *end) && is_digit(end[1]))) {
        return false;
    } else {
        const char *key = key_of(lexer, end);
        Token *token = emit(lexer, TOKEN_NUMBER, end);
        token->number = number;
        token->key = key;
    }
    return true;
}

/* "Page 3", "Slot 3" or "b)" at the start of a line. */
static bool lex_worded_numbering(Lexer *lexer, const char *key, const char *end)
{
    const char *digits = skip_spaces(end);
    digits += *digits == '#';
    if (lexer->begun)
        return false;
    if ((text_equal(key, "page") || text_equal(key, "slot")) && is_digit(*digits))
        emit_separator(lexer, digits + strspn(digits, DIGITS));
    else if (end == lexer->next + 1 && (*end == ')' || (*end == '.' && end[1] == ' ')))
        emit_separator(lexer, end + 1);
    else
        return false;
    return true;
}

/* Whether the slash after a first word belongs to a page's path: "biome/desert". */
static bool begins_path(Lexer *lexer, const char *key, const char *slash)
{
    if (role_named(key) == ROLE_UNKNOWN && !text_equal(key, "block") && !text_equal(key, "fluid"))
        return false;
    const char *end = slash + 1 + strspn(slash + 1, "abcdefghijklmnopqrstuvwxyz_");
    return last_token(lexer)->kind != TOKEN_WORD ||
           vocabulary_find(lexer->tokens->vocabulary, key_of(lexer, end));
}

/* Where a word ends that may be an ID, such as "mystcraft-sc:ModMat_tile.stone", or a time. */
static const char *word_end(Lexer *lexer, const char *key, const char *end)
{
    if (text_starts_with(end, "://"))
        return end + strcspn(end, SPACES);
    for (bool is_id = text_starts_with(key, "modmat") || text_starts_with(key, "modfluid");
         end - lexer->next < LONGEST_WORD;) {
        const size_t joint = text_starts_with(end, "\u2019") ? strlen("\u2019") : 1;
        if (!*end || !is_letter(end + joint))
            break;
        const char *further = skip_letters(end + joint);
        const bool joins =
            joint > 1 || *end == '\'' || *end == '_' ||
            (*end == '.' && (is_id || is_digit(end[1]))) ||
            (*end == '-' && (is_id || (*further == ':' && is_letter(further + 1)))) ||
            (*end == ':' && (is_id || words_class(&lexer->tokens->words, key) == WORD_OTHER)) ||
            (*end == '/' && (is_id || begins_path(lexer, key, end)));
        if (!joins)
            break;
        is_id = is_id || strchr("_:/", *end);
        end = further;
    }
    return end;
}

/* Of "Villagesx3", only "Villages". */
static const char *before_glued_count(Lexer *lexer, const char *end)
{
    const char *digits = end;
    while (digits > lexer->next && is_digit(digits[-1]))
        digits--;
    const bool glued = digits < end && digits - 1 > lexer->next && digits[-1] == 'x' &&
                       vocabulary_find(lexer->tokens->vocabulary, key_of(lexer, digits - 1));
    return glued ? digits - 1 : end;
}

static void emit_word(Lexer *lexer, const char *key, const char *end)
{
    const WordClass word = words_class(&lexer->tokens->words, key);
    const int32_t number = words_number(key);
    const bool twice = text_equal(key, "twice");
    const TokenKind kind = word == WORD_JOINER ? TOKEN_SEPARATOR
                           : twice             ? TOKEN_TIMES_AFTER
                           : number != NONE    ? TOKEN_NUMBER
                                               : TOKEN_WORD;
    Token *token = emit(lexer, kind, end);
    token->key = key;
    token->word = word;
    token->number = twice ? 2 : number;
}

static void lex_word(Lexer *lexer)
{
    const char *letters_end = skip_letters(lexer->next);
    const char *key = key_of(lexer, letters_end);
    if (lex_worded_numbering(lexer, key, letters_end))
        return;
    const char *end = before_glued_count(lexer, word_end(lexer, key, letters_end));
    /* Legacy has "Extreme Hills+". */
    if (*end == '+' && !is_letter(end + 1) &&
        vocabulary_has_word(lexer->tokens->vocabulary, key_of(lexer, end + 1)))
        end++;
    emit_word(lexer, end == letters_end ? key : key_of(lexer, end), end);
    /* A hyphen within a name is as good as a space. */
    if (*end == '-' && is_letter(end + 1))
        lexer->next++;
    else if (*end == '/' && is_letter(end + 1) && !lexer->slashed)
        emit(lexer, TOKEN_WORD, end + 1)->word = WORD_OR;
}

static void lex_mark(Lexer *lexer)
{
    const char *here = lexer->next;
    const char *after = NULL;
    const Glyph glyph = glyph_at(here, &after);
    const bool alone = !lexer->begun || last_token(lexer)->kind == TOKEN_SEPARATOR;
    if (*here == '(' || *here == ')')
        lexer->group = *here == '(' ? ++lexer->tokens->groups : 0;
    if (*here == '?' && alone)
        emit(lexer, TOKEN_PLACEHOLDER, here + strspn(here, "?"));
    else if (glyph == GLYPH_SEPARATOR || *here == '-' ||
             (*here == '*' && *after == ' ' && !lexer->begun))
        emit_separator(lexer, after);
    else if (glyph == GLYPH_COLON && lexer->begun)
        emit(lexer, TOKEN_COLON, after);
    else if (glyph == GLYPH_STOP)
        emit(lexer, TOKEN_STOP, after);
    else
        lexer->next = after;
}

static void lex_next(Lexer *lexer)
{
    bool separates = false;
    const size_t markup = glyph_markup_length(lexer->next, &separates);
    const size_t placeholder = markup ? 0 : glyph_placeholder_length(lexer->next);
    if (separates)
        emit_separator(lexer, lexer->next + markup);
    else if (markup)
        lexer->next += markup;
    else if (placeholder)
        emit(lexer, TOKEN_PLACEHOLDER, lexer->next + placeholder);
    else if (!lex_times_after(lexer) && !lex_number(lexer))
        (is_letter(lexer->next) ? lex_word : lex_mark)(lexer);
}

bool tokens_add_line(Tokens *tokens, const char *line, int32_t number, Error *error)
{
    Lexer lexer = {tokens, line, line, number, .slashed = strchr(line, '/') != strrchr(line, '/')};
    while (*lexer.next && (*lexer.next != '#' || is_digit(lexer.next[1])) &&
           tokens->count <= MOST_TOKENS)
        lex_next(&lexer);
    emit(&lexer, TOKEN_LINE_END, lexer.next);
    if (tokens->count <= MOST_TOKENS)
        return true;
    leaves_fit(tokens->count, error);
    return FAIL_AT(error, "too long for a list of pages");
}

void tokens_free(Tokens *tokens)
{
    free(tokens->items);
    words_free(&tokens->words);
    arena_free(&tokens->arena);
}
