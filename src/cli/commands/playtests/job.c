#include "cli/frame/command.h"

extern const Command DEMO_COMMAND, REPORT_COMMAND;

const Job PLAYTESTS_JOB = {"Host a playtest", {&DEMO_COMMAND, &REPORT_COMMAND}};
