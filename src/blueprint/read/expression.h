/* Turns tokens into the nodes of one expression. */
#ifndef BINDER_BLUEPRINT_READ_EXPRESSION_H
#define BINDER_BLUEPRINT_READ_EXPRESSION_H

#include "blueprint/read/scanner.h"

typedef struct ExpressionParser {
    Scanner scanner;
    Arena *arena;     /* for the nodes */
    bool sealed;      /* calls keep the functions that their names mean now */
    Table parameters; /* of the function that is being read: positions by symbol text */
} ExpressionParser;

/* Reads the expression that starts at the scanner's token, and moves past it. */
bool expression_parse(ExpressionParser *parser, Node *node);

/* Reads a source that must be one expression and no more. */
bool expression_parse_alone(Library *library, const SourceText *source, Arena *arena, Node *node,
                            Fault *fault);

/* What a word would be in an expression. A parameter counts as a global. */
NodeKind expression_word_kind(const Scanner *scanner);

#endif
