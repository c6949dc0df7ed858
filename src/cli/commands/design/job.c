#include "cli/frame/command.h"

extern const Command ODDS_COMMAND, FIND_COMMAND, PIN_COMMAND;

const Job DESIGN_JOB = {"Design an Age", {&ODDS_COMMAND, &FIND_COMMAND, &PIN_COMMAND}};
