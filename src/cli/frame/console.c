#include "cli/frame/console.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "base/text/wrap.h"
#include "book/book_text.h"

#include <errno.h>
#include <langinfo.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { WIDTH_WITHOUT_TERMINAL = 100, WIDEST_PROSE = 100, NARROWEST_PROSE = 24 };

static const char *const STYLE_CODES[] = {
    [STYLE_STRONG] = "\033[1m",     [STYLE_FAINT] = "\033[2m",    [STYLE_GOOD] = "\033[1;32m",
    [STYLE_WARNING] = "\033[1;33m", [STYLE_FATAL] = "\033[1;31m", [STYLE_NOTE] = "\033[1;36m",
    [STYLE_SEEDED] = "\033[35m",
};

static bool stdout_has_color;
static bool stderr_has_color;

void console_choose_color(ColorChoice choice)
{
    const char *no_color = getenv("NO_COLOR");
    const bool welcome =
        choice == COLOR_AUTO && !(no_color && *no_color) && !text_equal(getenv("TERM"), "dumb");
    stdout_has_color = choice == COLOR_ALWAYS || (welcome && isatty(STDOUT_FILENO));
    stderr_has_color = choice == COLOR_ALWAYS || (welcome && isatty(STDERR_FILENO));
}

bool console_has_color(FILE *stream)
{
    return stream == stderr ? stderr_has_color : stream == stdout && stdout_has_color;
}

bool console_has_unicode(void)
{
    return text_equal(nl_langinfo(CODESET), "UTF-8");
}

int32_t console_width(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                           : WIDTH_WITHOUT_TERMINAL;
}

void say_text(FILE *stream, Style style, const char *text)
{
    const bool styled = style != STYLE_PLAIN && *text && console_has_color(stream);
    if (styled)
        fputs(STYLE_CODES[style], stream);
    if (unicode_is_plain(text)) {
        fputs(text, stream);
    } else {
        char *safe = unicode_printable(NULL, text);
        fputs(safe, stream);
        free(safe);
    }
    if (styled)
        fputs("\033[0m", stream);
}

static void say_values(FILE *stream, Style style, const char *format, va_list values)
    PRINTF_LIKE(3, 0);
static void say_values(FILE *stream, Style style, const char *format, va_list values)
{
    char *text = text_vformat(NULL, format, values);
    say_text(stream, style, text);
    free(text);
}

void say(FILE *stream, Style style, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say_values(stream, style, format, values);
    va_end(values);
}

void say_line(FILE *stream, Style style, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say_values(stream, style, format, values);
    va_end(values);
    fputc('\n', stream);
}

void say_padded(FILE *stream, Style style, int32_t width, const char *text)
{
    say_text(stream, style, text);
    fprintf(stream, "%*s", MAXIMUM(0, width - unicode_width(text)), "");
}

void say_wrapped(FILE *stream, Style style, int32_t indent, const char *text)
{
    const int32_t room =
        MAXIMUM(MINIMUM(console_width() - 1, WIDEST_PROSE) - indent, NARROWEST_PROSE);
    char *words = unicode_printable(NULL, text);
    for (const char *rest = words; rest;) {
        const char *row = rest;
        say_line(stream, style, "%.*s", (int)wrap_next_row(&rest, room), row);
        fprintf(stream, "%*s", rest ? indent : 0, "");
    }
    free(words);
}

void say_json(cJSON *json, bool indented)
{
    char *text = json_print(json, indented);
    fputs(text, stdout);
    free(text);
    cJSON_Delete(json);
}

void report(const char *format, ...)
{
    /* So that the two streams stay in order when they go to the same place. */
    fflush(stdout);
    fputs("binder: ", stderr);
    va_list values;
    va_start(values, format);
    say_values(stderr, STYLE_PLAIN, format, values);
    va_end(values);
    fputc('\n', stderr);
}

void report_each(const StringList *lines)
{
    for (int32_t i = 0; i < lines->count; i++)
        report("%s", lines->items[i]);
}

Status report_error(const Error *error)
{
    report("%s", error->message);
    return STATUS_TROUBLE;
}

/* Its path is NULL for standard output, whose file is not replaced: more may be written there. */
static Output output_of(const Invocation *call, FileKind kind, const void *data, size_t size)
{
    const char *path = option_value(call, "output");
    const bool is_file = path && !text_equal(path, "-") && !file_is_same(path, "/dev/stdout");
    return (Output){is_file ? path : NULL, kind, data, size, .force = option_flag(call, "force")};
}

bool can_deliver(const Invocation *call, FileKind kind)
{
    const Output output = output_of(call, kind, NULL, 0);
    Error error;
    return !output.path || guard_check(&output, &error) || report_error(&error) == STATUS_DONE;
}

Status deliver(const Invocation *call, FileKind kind, const void *data, size_t size)
{
    const Output output = output_of(call, kind, data, size);
    Error error;
    if (output.path)
        return guard_write(&output, &error) ? STATUS_DONE : report_error(&error);
    /* A failure shows when main closes the stream. */
    fwrite(data, 1, size, stdout);
    return STATUS_DONE;
}

Status deliver_stream(const Invocation *call, FileKind kind, FileFiller fill, void *context)
{
    const Output output = output_of(call, kind, NULL, 0);
    Error error;
    if (!output.path)
        return fill(stdout, context) || ferror(stdout) ? STATUS_DONE : STATUS_INTERRUPTED;
    if (!guard_check(&output, &error))
        return report_error(&error);
    if (file_fill(output.path, fill, context, &error))
        return STATUS_DONE;
    return errno == ECANCELED ? STATUS_INTERRUPTED : report_error(&error);
}

Status deliver_text(const Invocation *call, FileKind kind, const char *text)
{
    return deliver(call, kind, text, strlen(text));
}

Status deliver_book(const Invocation *call, const Book *book)
{
    char *text = book_format(call->catalog, book);
    const Status status = deliver_text(call, FILE_BOOK, text);
    free(text);
    return status;
}
