#include "cli/frame/command.h"

extern const Command IMPORT_COMMAND, SHOW_COMMAND, EXPLAIN_COMMAND, DIFF_COMMAND;

const Job SUPPORT_JOB = {"Answer a ticket",
                         {&IMPORT_COMMAND, &SHOW_COMMAND, &EXPLAIN_COMMAND, &DIFF_COMMAND}};
