#include "playtest/report/report.h"

#include <math.h>

static const char *const KEYS[TOPIC_COUNT] = {"diagnostics", "tasks", "failed_searches", "remarks",
                                              "pages"};

static void add_median(cJSON *json, double seconds)
{
    if (seconds < 0)
        json_add_string(json, "median_seconds", NULL);
    else
        json_add_number(json, "median_seconds", round(seconds * 100) / 100);
}

static void add_diagnostic(cJSON *json, const SummaryRow *row)
{
    json_add_number(json, "met", row->count);
    for (int32_t fate = 0; fate < VISIT_FATE_COUNT; fate++)
        json_add_number(json, FATE_NAMES[fate], row->fates[fate]);
    add_median(json, row->median);
    json_add_string(json, "example", row->example);
}

static void add_task(cJSON *json, const SummaryRow *row)
{
    json_add_number(json, "tried", row->count);
    json_add_number(json, "solved", row->fates[FATE_BY_HAND]);
    add_median(json, row->median);
    json_add_number(json, "hints", row->hints);
}

static void add_summary(cJSON *json, const VisitPile *pile, int32_t mode)
{
    Arena arena = {0};
    const Summary summary = summarize(pile, mode, &arena);
    json_add_number(json, "visits", summary.visits);
    json_add_number(json, "cut_off", summary.cut_off);
    json_add_number(json, "finished_ages", summary.finished_ages);
    add_median(json, summary.median);
    for (int32_t topic = 0; topic < TOPIC_COUNT; topic++) {
        const SummaryTable *table = &summary.tables[topic];
        cJSON *rows = json_add_object(json, KEYS[topic]);
        for (const SummaryRow *row = table->rows; row < table->rows + table->count; row++) {
            if (topic == TOPIC_DIAGNOSTIC)
                add_diagnostic(json_add_object(rows, row->name), row);
            else if (topic == TOPIC_TASK)
                add_task(json_add_object(rows, row->name), row);
            else
                json_add_number(rows, row->name, row->count);
        }
    }
    arena_free(&arena);
}

cJSON *report_json(const VisitPile *pile)
{
    cJSON *json = json_new_object();
    add_summary(json, pile, NONE);
    cJSON *modes = json_add_object(json, "modes");
    for (int32_t mode = 0; mode < VISIT_MODE_COUNT; mode++)
        add_summary(json_add_object(modes, VISIT_MODE_NAMES[mode]), pile, mode);
    return json;
}
