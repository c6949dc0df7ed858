#include "cli/frame/command.h"

extern const Command PAGES_COMMAND, PACK_COMMAND;

const Job MODPACKS_JOB = {"Use a modpack", {&PAGES_COMMAND, &PACK_COMMAND}};
