/* A tally as bar charts and as JSON, for `odds` and for the summary of a family of books. */
#ifndef BINDER_CLI_SHARED_SURVEY_CHARTS_H
#define BINDER_CLI_SHARED_SURVEY_CHARTS_H

#include "age/odds/tally.h"
#include "base/io/json.h"

/* What all the Ages share, and then a chart for each other branch; long ones `whole` or cut. */
void say_charts(const Tally *tally, bool whole);

/* Adds a field of counts for each chart. */
void add_charts_to_json(cJSON *object, const Tally *tally);

#endif
