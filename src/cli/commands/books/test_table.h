/* The results of `test`, and their three forms. A row owes nothing to its book. */
#ifndef BINDER_CLI_COMMANDS_BOOKS_TEST_TABLE_H
#define BINDER_CLI_COMMANDS_BOOKS_TEST_TABLE_H

#include "age/goals/expectations.h"
#include "base/io/json.h"

/* What one --column says of one book. */
typedef struct TestCell {
    const char *trait;   /* of the book's own Age; NULL in a condition's column */
    bool seeded;         /* other seeds give another */
    Judgement judgement; /* of that condition */
} TestCell;

typedef struct TestLine {
    const char *text;
    int32_t line;
    const char *fault; /* why it cannot be read, and so has no judgement; or NULL */
    Judgement judgement;
    bool passed;
    bool changed; /* by --against */
} TestLine;

typedef struct TestRow {
    const char *file, *name;
    const char *fatal; /* the first code that rejects the book, or NULL */
    int32_t instability, pages;
    bool passed;
    bool unreadable; /* one of its lines is; it has then not passed */
    TestCell *cells; /* one for each column */
    TestLine *lines;
    int32_t line_count;
} TestRow;

typedef struct TestTable {
    const StringList *columns;
    bool paired; /* each book has two rows: before and after --against */
    TestRow *rows;
    int32_t count, capacity;
} TestTable;

void test_table_say(const TestTable *table);
void test_table_say_csv(const TestTable *table);

/* A line for each book. */
void test_table_say_json(const TestTable *table);

#endif
