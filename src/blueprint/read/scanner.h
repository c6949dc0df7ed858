/* Cuts a source into tokens. Comments, commas and white space only separate them. */
#ifndef BINDER_BLUEPRINT_READ_SCANNER_H
#define BINDER_BLUEPRINT_READ_SCANNER_H

#include "blueprint/runtime/runtime.h"

enum {
    LONGEST_SHOWN = 60 /* bytes of a token in a message */
};

typedef enum LexemeKind {
    LEXEME_END,
    LEXEME_COMMAND, /* a word that starts with @ */
    LEXEME_WORD,
    LEXEME_TEXT, /* with its quotes; its escapes are valid */
    LEXEME_OPEN,
    LEXEME_CLOSE,
    LEXEME_OPEN_SET,
    LEXEME_CLOSE_SET,
} LexemeKind;

typedef struct Lexeme {
    LexemeKind kind;
    const char *at;
    int32_t length;
    bool starts_line;
} Lexeme;

typedef struct Scanner {
    Library *library;
    Fault *fault;
    Lexeme token;
    const char *previous_end; /* of the token before */
} Scanner;

/* Finds the first token of a source that the library knows. Fails on text that is not UTF-8. */
bool scanner_start(Scanner *scanner, Library *library, const SourceText *source, Fault *fault);
bool scanner_advance(Scanner *scanner);

/* Whether the token is spelled exactly so. */
bool scanner_sees(const Scanner *scanner, const char *spelling);

/* Blames the token, or the end of the line if that came too soon, for not being `wanted`. */
void scanner_blame(const Scanner *scanner, const char *wanted);
#define EXPECTED(scanner, wanted) (scanner_blame((scanner), (wanted)), false)

static inline Span token_span(const Lexeme *token)
{
    return (Span){token->at, (size_t)token->length};
}

/* Whether the whole word is a decimal number, such as 7, -0.5 or 1e6. */
bool token_is_number(const Lexeme *token);

/* What a text token stands for, in the arena. */
const char *token_unquote(const Lexeme *token, Arena *arena);

#endif
