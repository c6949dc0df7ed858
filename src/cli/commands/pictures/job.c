#include "cli/frame/command.h"

extern const Command VIEW_COMMAND, MAP_COMMAND;

const Job PICTURES_JOB = {"Look at an Age", {&VIEW_COMMAND, &MAP_COMMAND}};
