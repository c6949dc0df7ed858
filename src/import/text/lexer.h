/* What is left of a ticket after its patterns, a sentence at a time, as names and other words. */
#ifndef BINDER_IMPORT_TEXT_LEXER_H
#define BINDER_IMPORT_TEXT_LEXER_H

#include "base/text/buffer.h"
#include "import/text/lexicon.h"
#include "spellings/vocabulary.h"

typedef enum TokenKind {
    TOKEN_WORD,
    TOKEN_NAME,        /* all the words of one page's name */
    TOKEN_PLACEHOLDER, /* "{some biome}", "???" */
    TOKEN_NUMBER,      /* "3", "three" */
    TOKEN_TIMES,       /* "3x", which looks ahead, or "x3", which looks back */
    TOKEN_OPEN,        /* a bracket after a name, with `number` tokens up to and with its end */
    /* The rest end an item. */
    TOKEN_SEPARATOR,
    TOKEN_COLON,
    TOKEN_STOP, /* ends each sentence */
} TokenKind;

typedef struct Token {
    const char *start, *end; /* as typed */
    const Term *term;        /* of a name */
    TokenKind kind;
    WordClass word;
    int32_t key;    /* where its key starts in the lexer's; the next token's follows it */
    int32_t number; /* past the page limit it only says so */
    int32_t line;
    bool misspelled;
    bool firm; /* a name that would hardly be there by chance, as "Dark" or "Large" might */
} Token;

/* How a sentence stands on the page. */
typedef struct Posture {
    bool starts_line, after_gap, bulleted;
    bool heading;     /* its line starts with # */
    bool starts_book; /* it follows "Book 2" or the like */
    int32_t ordinal;  /* its number in a numbered list, or NONE */
} Posture;

/* Ready once the first three are set and `line` is 1. Tokens borrow from the text. */
typedef struct Lexer {
    const Lexicon *lexicon;
    const Vocabulary *vocabulary;
    const char *next;
    int32_t line;

    Token *tokens; /* of the sentence, up to the next call */
    int32_t count, capacity;
    Posture posture;
    Buffer keys;

    const char *line_start;
    int32_t last_ordinal;
    const char *label; /* the key of the heading in force, such as "weather"; or NULL */
    int32_t typo_searches;
    Arena arena;
} Lexer;

/* Reads the next sentence that has words. False at the end of the text. */
bool lexer_next(Lexer *lexer);

/* The second half of that: makes one token of each name, and pairs the brackets. */
void lexer_find_names(Lexer *lexer);

/* The value of the tokens' joined keys in a table, or NONE. `end` is in the sentence. */
int32_t lexer_look_up(Lexer *lexer, const Table *table, const Token *first, const Token *end);

/* ROLE_UNKNOWN for what is no name, or none of one page. */
Role token_role(const Catalog *catalog, const Token *token);

void lexer_free(Lexer *lexer);

#endif
