/* The options that `map` and `view` share. A reader leaves its value alone if the option is absent.
 */
#ifndef BINDER_CLI_COMMANDS_PICTURES_PICTURE_OPTIONS_H
#define BINDER_CLI_COMMANDS_PICTURES_PICTURE_OPTIONS_H

#include "cli/frame/command.h"
#include "tui/terminal/graphics.h"

#define THREADS_OPTION                                                                             \
    {                                                                                              \
        "threads", 0, "T", "use at most so many threads (one for each core)"                       \
    }

#define GRAPHICS_OPTION                                                                            \
    {                                                                                              \
        "graphics", 0, "WHAT", "in a terminal: auto, kitty, iterm, sixel or blocks"                \
    }

bool read_graphics(const Invocation *call, Graphics *graphics, Error *error);

/* From 1 to a limit, which the message gives in `what`, such as "frames". */
bool read_count(const Invocation *call, const char *name, int32_t limit, const char *what,
                int32_t *number, Error *error);

/* This one always sets its value. */
bool read_threads(const Invocation *call, int32_t *threads, Error *error);

/* Exactly `count` decimal numbers, parted by any one of the separators. */
bool parse_numbers(const char *text, const char *separators, int32_t count, double *numbers);

/* Fails, quoting the option, if its place is past the world's edge. */
bool check_in_world(const Invocation *call, const char *name, double x, double z, Error *error);

/* Fails if --json and the picture would both go to standard output. */
bool check_outputs(const Invocation *call, Error *error);

#endif
