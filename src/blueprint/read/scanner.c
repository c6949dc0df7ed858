#include "blueprint/read/scanner.h"

#include "base/text/unicode.h"

#include <ctype.h>

enum { FIRST_CURLY_QUOTE = 0x2018, LAST_CURLY_QUOTE = 0x201F };

/* The letters that may follow a backslash, and what each stands for. */
static const char ESCAPES[] = "\"\\nt";
static const char ESCAPED[] = "\"\\\n\t";

static bool separates(int32_t character)
{
    return character == ',' || unicode_is_space(character);
}

static LexemeKind kind_starting_with(int32_t character)
{
    switch (character) {
    case '\0':
        return LEXEME_END;
    case '(':
        return LEXEME_OPEN;
    case ')':
        return LEXEME_CLOSE;
    case '[':
        return LEXEME_OPEN_SET;
    case ']':
        return LEXEME_CLOSE_SET;
    case '"':
        return LEXEME_TEXT;
    default:
        return LEXEME_WORD;
    }
}

static const char *skip_gap(const char *text, bool *new_line)
{
    for (;;) {
        const char *rest = text;
        const int32_t character = unicode_next(&rest);
        if (character != '#' && !separates(character))
            return text;
        *new_line = *new_line || character == '\n' || character == '\r';
        text = character == '#' ? rest + strcspn(rest, "\r\n") : rest;
    }
}

static bool scan_text(Scanner *scanner, Lexeme *token)
{
    const char *end = token->at + 1;
    for (; *(end += strcspn(end, "\"\\\r\n")) == '\\'; end += 2)
        if (!end[1] || !strchr(ESCAPES, end[1]))
            return BLAME(scanner, end, "a backslash in text must start \\\", \\\\, \\n or \\t");
    if (*end != '"')
        return BLAME(scanner, token->at, "this text has no closing quote on its line");
    token->length = (int32_t)(end + 1 - token->at);
    return true;
}

static bool is_wrong_quote(int32_t character)
{
    return character == '\'' || (character >= FIRST_CURLY_QUOTE && character <= LAST_CURLY_QUOTE);
}

static bool scan_word(Scanner *scanner, Lexeme *token)
{
    const char *end = token->at;
    for (const char *rest = end;; end = rest) {
        const int32_t character = unicode_next(&rest);
        if (character == '#' || separates(character) ||
            kind_starting_with(character) != LEXEME_WORD)
            break;
        if (unicode_is_control(character))
            return BLAME(scanner, end, "the control character U+%04X cannot stand here",
                         (unsigned)character);
        if (end == token->at && is_wrong_quote(character))
            return BLAME(scanner, end, "text goes between straight double quotes, \"like this\"");
    }
    token->kind = *token->at == '@' ? LEXEME_COMMAND : LEXEME_WORD;
    token->length = (int32_t)(end - token->at);
    return true;
}

bool scanner_advance(Scanner *scanner)
{
    Lexeme *token = &scanner->token;
    scanner->previous_end = token->at + token->length;
    token->starts_line = token->length == 0;
    token->at = skip_gap(scanner->previous_end, &token->starts_line);
    token->kind = kind_starting_with(*token->at);
    token->length = token->kind != LEXEME_END;
    if (token->kind == LEXEME_TEXT)
        return scan_text(scanner, token);
    return token->kind != LEXEME_WORD || scan_word(scanner, token);
}

/* Where the text stops being UTF-8: at a NUL, or at a byte that stands for no character. */
static const char *end_of_valid(const char *text)
{
    for (const char *rest = text;; text = rest) {
        const int32_t character = unicode_next(&rest);
        if (character == 0 || (character == UNICODE_REPLACEMENT && rest == text + 1))
            return text;
    }
}

bool scanner_start(Scanner *scanner, Library *library, const SourceText *source, Fault *fault)
{
    *scanner = (Scanner){.library = library, .fault = fault, .token.at = source->text};
    const char *end = end_of_valid(source->text);
    if (end < source->text + source->size)
        return BLAME(scanner, end, "this is not UTF-8 text: save the file as UTF-8");
    return scanner_advance(scanner);
}

bool scanner_sees(const Scanner *scanner, const char *spelling)
{
    const size_t length = (size_t)scanner->token.length;
    return strlen(spelling) == length && memcmp(scanner->token.at, spelling, length) == 0;
}

void scanner_blame(const Scanner *scanner, const char *wanted)
{
    const Lexeme *token = &scanner->token;
    if (token->kind == LEXEME_END || (token->kind == LEXEME_COMMAND && token->starts_line))
        runtime_blame(scanner->library, scanner->fault, scanner->previous_end, "expected %s",
                      wanted);
    else
        runtime_blame(scanner->library, scanner->fault, token->at, "expected %s, not %.*s", wanted,
                      MINIMUM(token->length, LONGEST_SHOWN), token->at);
}

static const char *skip_sign(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

static const char *skip_digits(const char *text)
{
    while (isdigit((uint8_t)*text))
        text++;
    return text;
}

bool token_is_number(const Lexeme *token)
{
    const char *start = skip_sign(token->at);
    if (!isdigit((uint8_t)start[*start == '.']))
        return false;
    const char *end = skip_digits(start);
    if (*end == '.')
        end = skip_digits(end + 1);
    if ((*end == 'e' || *end == 'E') && isdigit((uint8_t)*skip_sign(end + 1)))
        end = skip_digits(skip_sign(end + 1));
    return end == token->at + token->length;
}

const char *token_unquote(const Lexeme *token, Arena *arena)
{
    char *text = ARENA_NEW(arena, char, token->length - 1);
    char *end = text;
    for (const char *rest = token->at + 1; *rest != '"'; rest++) {
        if (*rest == '\\')
            *end++ = ESCAPED[strchr(ESCAPES, *++rest) - ESCAPES];
        else
            *end++ = *rest;
    }
    return text;
}
