/* The folders of cli/commands, in the order of the help. */
#include "cli/frame/command.h"

extern const Job BOOKS_JOB, DESIGN_JOB, PICTURES_JOB, BLUEPRINTS_JOB, SUPPORT_JOB, MODPACKS_JOB,
    PLAYTESTS_JOB;

const Job *const JOBS[] = {&BOOKS_JOB,   &DESIGN_JOB,   &PICTURES_JOB,  &BLUEPRINTS_JOB,
                           &SUPPORT_JOB, &MODPACKS_JOB, &PLAYTESTS_JOB, NULL};
