#include "cli/frame/command.h"

extern const Command ODDS_COMMAND, FIND_COMMAND, PIN_COMMAND, WHY_COMMAND, SOLVE_COMMAND;

const Job DESIGN_JOB = {"Design an Age",
                        {&SOLVE_COMMAND, &WHY_COMMAND, &ODDS_COMMAND, &FIND_COMMAND, &PIN_COMMAND}};
