#include "cli/frame/command.h"

extern const Command MAP_COMMAND;

const Job PICTURES_JOB = {"Look at an Age", {&MAP_COMMAND}};
