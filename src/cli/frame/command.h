/*
 * A command is a constant entry. The parser of the command line, --help, the man page and the
 * shell completions are all made from these.
 */
#ifndef BINDER_CLI_FRAME_COMMAND_H
#define BINDER_CLI_FRAME_COMMAND_H

#include "book/overrides.h"
#include "catalog/load/project_file.h"

typedef enum Status {
    STATUS_DONE = 0,
    STATUS_NO = 1,      /* a negative answer */
    STATUS_TROUBLE = 2, /* bad usage, unreadable input or a failed write */
    STATUS_INTERRUPTED = 130,
} Status;

/* A list of options ends with a zeroed one. */
typedef struct Option {
    const char *name;     /* without the dashes */
    char letter;          /* or 0 */
    const char *argument; /* NULL for a flag */
    const char *help;
} Option;

/* Whether its argument is a FILE, PATH, BOOK, PLAN or FOLDER. */
bool option_takes_path(const Option *option);

typedef struct Invocation Invocation;

enum { ANY_NUMBER = INT32_MAX };

typedef struct Command {
    const char *name;
    const char *operands; /* as in the usage line: "BOOK..." */
    int32_t least_operands, most_operands;
    const char *summary;     /* one line, in lower case, without a final stop */
    const char *description; /* sentences; a line end starts a new paragraph */
    const char *example;     /* one command line */
    const Option *options;   /* besides the shared ones; may be NULL */
    bool loads_own_catalog;  /* so that the call has neither a project nor a catalog */
    Status (*run)(const Invocation *call);
} Command;

enum { MOST_JOB_COMMANDS = 8 };

/* The commands of one folder of cli/commands, which the help shows together. */
typedef struct Job {
    const char *title;
    const Command *commands[MOST_JOB_COMMANDS + 1]; /* up to a NULL */
} Job;

/* Every job, up to a NULL. The first command of the first runs when none is named. */
extern const Job *const JOBS[];

/* The commands of all jobs in turn; NULL past the last. */
const Command *command_at(int32_t index);
int32_t command_count(void);

/* What every command takes. */
extern const Option SHARED_OPTIONS[];

/* One parsed command line, with the catalog that its packs make. */
struct Invocation {
    const Command *command;
    const char *const *operands;
    int32_t operand_count;
    const Catalog *catalog;
    Project project;     /* zeroed if none applies */
    Overrides overrides; /* already known to be valid */
    Arena *arena;        /* for all that may last until the command ends */
    struct GivenOption *given;
};

/* Options go by their long names. */
bool option_flag(const Invocation *call, const char *name);

/* The last value given, or NULL. */
const char *option_value(const Invocation *call, const char *name);

/* Every value given, in order. */
const StringList *option_values(const Invocation *call, const char *name) NEVER_NULL;

/* Leaves `*number` alone if the option is absent. Fails, naming the range, on any other value. */
bool option_integer(const Invocation *call, const char *name, int64_t low, int64_t high,
                    int64_t *number, Error *error);

#endif
