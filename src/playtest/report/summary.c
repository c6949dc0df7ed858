#include "playtest/report/summary.h"

#include "base/text/text.h"

#include <string.h>

static int compare_seconds(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median_of(double *seconds, int32_t count)
{
    SORT(seconds, count, compare_seconds);
    return count > 0 ? (seconds[(count - 1) / 2] + seconds[count / 2]) / 2 : -1;
}

/* The names and examples only settle ties, so that the order of the files changes nothing. */
static int compare_mentions(const void *a, const void *b)
{
    const VisitMention *first = a;
    const VisitMention *second = b;
    int order = (int)first->topic - (int)second->topic;
    order = order ? order : strcmp(first->key, second->key);
    order = order ? order : strcmp(first->name, second->name);
    return order ? order
                 : strcmp(first->example ? first->example : "",
                          second->example ? second->example : "");
}

/* What visitors added themselves comes before what a theme or a task supplied. */
static int compare_by_count(const void *a, const void *b)
{
    const SummaryRow *first = a;
    const SummaryRow *second = b;
    int order = second->fates[FATE_BY_HAND] - first->fates[FATE_BY_HAND];
    order = order ? order : second->count - first->count;
    return order ? order : strcmp(first->name, second->name);
}

/* Nearly every visitor leaves a book incomplete, and is none the worse for it. */
static bool is_harmless(const SummaryRow *row)
{
    return row->code == &CODES[CODE_INCOMPLETE] ||
           (row->code && row->code->severity < SEVERITY_WARNING);
}

static int compare_by_trouble(const void *a, const void *b)
{
    const SummaryRow *first = a;
    const SummaryRow *second = b;
    int order = is_harmless(first) - is_harmless(second);
    order = order ? order : second->fates[FATE_LEFT] - first->fates[FATE_LEFT];
    order = order ? order : second->count - first->count;
    order = order ? order : compare_seconds(&second->median, &first->median);
    return order ? order : strcmp(first->name, second->name);
}

/* Adds up the run of mentions that starts at `first`. `seconds` has room for all of them. */
static SummaryRow row_from(const VisitMention *first, const VisitMention *end, double *seconds)
{
    SummaryRow row = {.name = first->name};
    int32_t timed = 0;
    for (const VisitMention *one = first;
         one < end && one->topic == first->topic && text_equal(one->key, first->key); one++) {
        row.count++;
        row.fates[one->fate]++;
        row.hints += one->hints;
        row.example = row.example ? row.example : one->example;
        if (one->fate != FATE_LEFT)
            seconds[timed++] = one->seconds;
    }
    row.median = median_of(seconds, timed);
    for (int32_t code = 0; first->topic == TOPIC_DIAGNOSTIC && code < CODE_COUNT; code++)
        if (text_equal(CODES[code].name, row.name))
            row.code = &CODES[code];
    return row;
}

static void fill_tables(Summary *summary, VisitMention *mentions, int32_t count, Arena *arena)
{
    SORT(mentions, count, compare_mentions);
    double *seconds = ARENA_NEW(arena, double, count);
    SummaryRow *rows = ARENA_NEW(arena, SummaryRow, count);
    const VisitMention *next = mentions;
    for (VisitTopic topic = 0; topic < (VisitTopic)TOPIC_COUNT; topic++) {
        int32_t used = 0;
        for (; next < mentions + count && next->topic == topic; next += rows[used++].count)
            rows[used] = row_from(next, mentions + count, seconds);
        if (topic != TOPIC_TASK)
            SORT(rows, used, topic == TOPIC_DIAGNOSTIC ? compare_by_trouble : compare_by_count);
        summary->tables[topic] = (SummaryTable){rows, used};
        rows += used;
    }
}

Summary summarize(const VisitPile *pile, int32_t mode, Arena *arena)
{
    int32_t most = 0;
    for (int32_t i = 0; i < pile->count; i++)
        most += pile->visits[i].mention_count;
    VisitMention *mentions = ARENA_NEW(arena, VisitMention, most);
    double *lengths = ARENA_NEW(arena, double, pile->count);
    Summary summary = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < pile->count; i++) {
        const Visit *visit = &pile->visits[i];
        if (mode != NONE && (int32_t)visit->mode != mode)
            continue;
        lengths[summary.visits++] = visit->seconds;
        summary.cut_off += !visit->ended;
        summary.finished_ages += visit->finished_ages;
        for (int32_t j = 0; j < visit->mention_count; j++)
            mentions[count++] = visit->mentions[j];
    }
    summary.median = median_of(lengths, summary.visits);
    fill_tables(&summary, mentions, count, arena);
    return summary;
}
