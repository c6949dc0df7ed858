/* Conditions on the command line, and the options that `odds` and `find` share. */
#ifndef BINDER_CLI_SHARED_SURVEY_H
#define BINDER_CLI_SHARED_SURVEY_H

#include "age/conditions/condition.h"
#include "age/odds/seed_scan.h"
#include "cli/shared/subject.h"

/* The fields of an Option. */
#define WHERE_OPTION                                                                               \
    "where", 0, "COND", "a condition on the Age; may be repeated, and all must hold"
#define FROM_OPTION "from", 0, "SEED", "the first seed (0)"
#define THREADS_OPTION "threads", 0, "T", "use at most T threads; the result is the same for any T"

#define CONDITIONS_HELP                                                                            \
    "A COND is KEY=VALUE or KEY!=VALUE over terrain, controller, biome, weather, season, "         \
    "lighting, sky, sun, time, feature, structure, material, verdict or diagnostic, or compares "  \
    "instability, pages, biomes, day or phase with a number. Join them with and, or, not and "     \
    "brackets. A VALUE may also be rain|storm, [climate:snowy], none, villages x3 or obelisks of " \
    "obsidian."

/* Prints a fault with its caret, after the `place` that it comes from; returns STATUS_TROUBLE. */
Status report_condition_fault(const char *place, const ConditionFault *fault);

/* All of --where, or NULL if there is none. False once a fault has been reported. */
bool read_where(const Invocation *call, const Condition **condition);

typedef Status (*SurveyWork)(const Invocation *call, const Subject *subject, const Survey *survey);

/* Reads the options and the book, refuses a rejected one, and does the work. */
Status with_survey(const Invocation *call, SurveyWork work);

bool survey_is_impossible(const Survey *survey);

/* Why no seed of `count` met the conditions: "impossible" only where the rules exclude them. */
const char *survey_explain_none(const Survey *survey, int64_t count, Arena *arena);

#endif
