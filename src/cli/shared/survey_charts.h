/* A tally as bar charts and as JSON, for `odds` and for the summary of a family of books. */
#ifndef BINDER_CLI_SHARED_SURVEY_CHARTS_H
#define BINDER_CLI_SHARED_SURVEY_CHARTS_H

#include "age/odds/tally.h"
#include "base/io/json.h"

/* Of the first `count` kinds: what all the Ages share, then a chart each, `whole` or cut short. */
void say_tally(const Tally *tally, int32_t count, bool whole);

/* Adds a field of counts for each chart. */
void add_charts_to_json(cJSON *object, const Tally *tally);

#endif
