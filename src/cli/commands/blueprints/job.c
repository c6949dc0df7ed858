#include "cli/frame/command.h"

extern const Command MASTER_COMMAND, EVAL_COMMAND;

const Job BLUEPRINTS_JOB = {"Make families of books", {&MASTER_COMMAND, &EVAL_COMMAND}};
