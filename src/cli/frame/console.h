/* All that the commands print. Whatever is formatted here is made printable, line ends included. */
#ifndef BINDER_CLI_FRAME_CONSOLE_H
#define BINDER_CLI_FRAME_CONSOLE_H

#include "base/io/file.h"
#include "base/io/guard.h"
#include "base/io/json.h"
#include "cli/frame/command.h"

#include <stdio.h>

typedef enum Style {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_FATAL,
    STYLE_NOTE,
    STYLE_SEEDED,
} Style;

typedef enum ColorChoice { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;

void console_choose_color(ColorChoice choice);
bool console_has_color(FILE *stream);

/* Whether the locale can show more than ASCII. */
bool console_has_unicode(void);

/* The terminal's columns; 100 if standard output is no terminal. */
int32_t console_width(void);

void say_text(FILE *stream, Style style, const char *text);

/* Part of a line, and the same with the line's end. */
void say(FILE *stream, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void say_line(FILE *stream, Style style, const char *format, ...) PRINTF_LIKE(3, 4);

/* The text, then spaces up to `width` cells. */
void say_padded(FILE *stream, Style style, int32_t width, const char *text);

/* Sentences from column `indent`, where the cursor stands, wrapped at words; then a line end. */
void say_wrapped(FILE *stream, Style style, int32_t indent, const char *text);

/* Prints the JSON to standard output and deletes it. */
void say_json(cJSON *json, bool indented);

/* "binder: ..." on standard error. */
void report(const char *format, ...) PRINTF_LIKE(1, 2);
void report_each(const StringList *lines);

/* Reports the error and returns STATUS_TROUBLE. */
Status report_error(const Error *error);

/* Writes a finished output to the --output file, through the guard, or else to standard output. */
Status deliver(const Invocation *call, FileKind kind, const void *data, size_t size);
Status deliver_text(const Invocation *call, FileKind kind, const char *text);
Status deliver_book(const Invocation *call, const Book *book);

/* The same for an output that is made as it is written. `fill` gives up after Ctrl-C. */
Status deliver_stream(const Invocation *call, FileKind kind, FileFiller fill, void *context);

/* Whether the guard will let it through: to be asked before long work. Reports a refusal. */
bool can_deliver(const Invocation *call, FileKind kind);

#endif
