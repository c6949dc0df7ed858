/* The one way in for a book, whatever form it has. Content decides, not the extension. */
#ifndef BINDER_IMPORT_INPUT_H
#define BINDER_IMPORT_INPUT_H

#include "age/plan_file.h"

typedef enum InputKind {
    INPUT_BOOK_FILE,
    INPUT_PLAN,
    INPUT_TYPED_LIST,
    INPUT_GAME_DATA
} InputKind;

typedef struct Input {
    InputKind kind;
    Book book;          /* as written: no Link Panel is added and no typo corrected */
    FrozenPlan *frozen; /* for INPUT_PLAN, intact or not; otherwise NULL */
    StringList notes;   /* a line for each assumption made in reading it */
} Input;

/* Reads a file, a folder or, for "-", standard input. The message starts with input_name. */
bool input_load(const Catalog *catalog, const char *path, Input *input, Error *error);

/* What to call the path in messages. */
const char *input_name(const char *path);

void input_free(Input *input);

#endif
