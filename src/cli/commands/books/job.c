#include "cli/frame/command.h"

extern const Command EDIT_COMMAND, CHECK_COMMAND, COMPILE_COMMAND, FIX_COMMAND;

const Job BOOKS_JOB = {"Write a book",
                       {&EDIT_COMMAND, &CHECK_COMMAND, &COMPILE_COMMAND, &FIX_COMMAND}};
