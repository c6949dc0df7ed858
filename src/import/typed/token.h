/* A typed list as words and punctuation, without its decoration. */
#ifndef BINDER_IMPORT_TYPED_TOKEN_H
#define BINDER_IMPORT_TYPED_TOKEN_H

#include "import/pages/vocabulary.h"
#include "import/typed/words.h"

typedef enum TokenKind {
    TOKEN_WORD,
    TOKEN_NUMBER,       /* "3" */
    TOKEN_TIMES_BEFORE, /* "3x" */
    TOKEN_TIMES_AFTER,  /* "x3" */
    TOKEN_PLACEHOLDER,  /* "{some biome}", "???" */
    /* The rest end an item. */
    TOKEN_SEPARATOR,
    TOKEN_BULLET,
    TOKEN_COLON,
    /* The rest end a sentence too. */
    TOKEN_STOP,
    TOKEN_LINE_END,
} TokenKind;

typedef struct Token {
    const char *start, *end; /* as typed */
    const char *key;         /* of a word or number; otherwise "" */
    TokenKind kind;
    WordClass word;
    int32_t number; /* past the page limit it only says so */
    int32_t line;
    int32_t group; /* the parentheses that it stands in, counted from 1; or 0 */
} Token;

/* Tokens from `first` up to but not including `end`. */
typedef struct Run {
    const Token *first, *end;
} Run;

/* Ready once `vocabulary` is set. Tokens borrow from their lines. */
typedef struct Tokens {
    const Vocabulary *vocabulary;
    Token *items;
    int32_t count, capacity;
    int32_t groups;
    int32_t last_ordinal;
    Words words;
    Arena arena;
} Tokens;

/* Adds a line's tokens, up to any comment, and a TOKEN_LINE_END. Fails on far too many. */
bool tokens_add_line(Tokens *tokens, const char *line, int32_t number, Error *error);

void tokens_free(Tokens *tokens);

/* The term that these words spell together, or NULL. */
const Term *run_term(const Vocabulary *vocabulary, Run run);

/* Writes their joined key. False if one is no word or number, or there is no room. */
bool run_key(Run run, char *key, size_t room);

/* As typed, on one line and cut to about `most` bytes. */
char *run_text(Arena *arena, Run run, size_t most) NEVER_NULL;

#endif
