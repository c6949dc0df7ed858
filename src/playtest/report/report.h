/* What the visits of a playtest tell the designers. */
#ifndef BINDER_PLAYTEST_REPORT_REPORT_H
#define BINDER_PLAYTEST_REPORT_REPORT_H

#include "base/io/json.h"
#include "playtest/report/summary.h"

/* A part for each mode that has visits. The catalog names the pages. The caller frees the text. */
char *report_markdown(const VisitPile *pile, const Catalog *catalog) NEVER_NULL;

/* Both modes added up, and under "modes" each by itself. */
cJSON *report_json(const VisitPile *pile) NEVER_NULL;

#endif
