/* Tables in a ticket, with commas, semicolons, tabs or bars, read by their headers. */
#ifndef BINDER_IMPORT_TEXT_TABLES_H
#define BINDER_IMPORT_TEXT_TABLES_H

#include "base/text/string_list.h"
#include "import/text/lexer.h"

/*
 * Rewrites each table, line for line, as a list that is numbered by its slots: "3. Villages x2".
 * Of the lexer it uses only the words. Cuts `text` up. The caller frees the result.
 */
char *tables_to_lists(const Lexer *lexer, char *text, StringList *notes) NEVER_NULL;

#endif
