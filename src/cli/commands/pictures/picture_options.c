#include "cli/commands/pictures/picture_options.h"

#include "base/text/text.h"
#include "preview/area.h"
#include "preview/threads.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_THREADS = 1024 };

bool read_count(const Invocation *call, const char *name, int32_t limit, const char *what,
                int32_t *number, Error *error)
{
    int64_t value = *number;
    if (!option_integer(call, name, 1, limit, &value, error))
        return FAIL(error, "--%s takes a whole number from 1 to the limit of %s %s, not \"%s\"",
                    name, text_thousands(call->arena, (uint64_t)limit), what,
                    option_value(call, name));
    *number = (int32_t)value;
    return true;
}

bool read_threads(const Invocation *call, int32_t *threads, Error *error)
{
    *threads = MOST_THREADS;
    const bool ok = read_count(call, "threads", MOST_THREADS, "threads", threads, error);
    *threads = MINIMUM(*threads, threads_available());
    return ok;
}

bool read_graphics(const Invocation *call, Graphics *graphics, Error *error)
{
    const char *text = option_value(call, "graphics");
    const int32_t index = text ? text_index(text, GRAPHICS_NAMES, GRAPHICS_COUNT) : GRAPHICS_AUTO;
    *graphics = (Graphics)MAXIMUM(index, 0);
    return index != NONE ||
           FAIL(error, "--graphics takes auto, kitty, iterm, sixel or blocks, not \"%s\"", text);
}

bool parse_numbers(const char *text, const char *separators, int32_t count, double *numbers)
{
    for (int32_t i = 0; i < count; i++) {
        char *digits = text_slice(NULL, text, strspn(text, " \t+-.0123456789"));
        char *end = NULL;
        numbers[i] = strtod(digits, &end);
        const ptrdiff_t length = end - digits;
        free(digits);
        text += length;
        text += strspn(text, " \t");
        if (length == 0 || (i + 1 < count && (!*text || !strchr(separators, *text++))))
            return false;
    }
    return !*text;
}

bool check_in_world(const Invocation *call, const char *name, double x, double z, Error *error)
{
    return fmax(fabs(x), fabs(z)) <= WORLD_EDGE ||
           FAIL(error,
                "--%s %s is past the world's edge: the limit is 30,000,000 blocks from the origin",
                name, option_value(call, name));
}

bool check_outputs(const Invocation *call, Error *error)
{
    return !option_flag(call, "json") || !text_equal(option_value(call, "output"), "-") ||
           FAIL(error, "--json and the picture cannot share standard output");
}
