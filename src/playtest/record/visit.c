#include "playtest/record/visit.h"

#include "base/io/json.h"
#include "base/table.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>

enum { LONGEST_VISIT = 366 * 24 * 60 * 60 /* seconds */ };

typedef struct Replay {
    Visit *visit;
    Arena *arena;
    LIST_OF(VisitMention) mentions; /* while one is FATE_LEFT, its seconds are when it began */
    Table known[TOPIC_COUNT];       /* those that are mentioned once */
    int32_t task;                   /* the mention of the one in hand, or NONE */
    Table given;                    /* the pages that the last book began with */
    cJSON *last_book;               /* the latest line with pages */
} Replay;

static int32_t add_mention(Replay *replay, VisitTopic topic, const char *name)
{
    const char *copy = text_copy(replay->arena, name);
    return ARENA_APPEND(replay->arena, &replay->mentions,
                        (VisitMention){topic, copy, .key = copy, .fate = FATE_LEFT});
}

static int32_t mention_once(Replay *replay, VisitTopic topic, const char *name)
{
    int32_t index = table_get(&replay->known[topic], name);
    if (index == NONE) {
        index = add_mention(replay, topic, name);
        *table_slot(&replay->known[topic], replay->mentions.items[index].name) = index;
    }
    return index;
}

static void mention_typed(Replay *replay, VisitTopic topic, const char *text)
{
    const char *key = unicode_fold(replay->arena, text);
    if (!*key)
        return;
    const int32_t index = add_mention(replay, topic, unicode_trim(text_copy(replay->arena, text)));
    replay->mentions.items[index].key = key;
}

static void settle(Replay *replay, int32_t index, VisitFate fate)
{
    VisitMention *mention = index == NONE ? NULL : &replay->mentions.items[index];
    if (!mention || mention->fate != FATE_LEFT || fate == FATE_LEFT)
        return;
    mention->fate = fate;
    mention->seconds = MAXIMUM(replay->visit->seconds - mention->seconds, 0);
}

static void begin_book(Replay *replay, const cJSON *line, const char *task)
{
    table_free(&replay->given);
    const cJSON *page = NULL;
    cJSON_ArrayForEach (page, json_field(line, "pages"))
        if (cJSON_IsString(page))
            *table_slot(&replay->given, text_copy(replay->arena, page->valuestring)) = 0;
    replay->task = task ? mention_once(replay, TOPIC_TASK, task) : NONE;
    if (task && replay->mentions.items[replay->task].fate == FATE_LEFT)
        replay->mentions.items[replay->task].seconds = replay->visit->seconds;
}

static void mention_last_pages(Replay *replay)
{
    const cJSON *page = NULL;
    cJSON_ArrayForEach (page, json_field(replay->last_book, "pages")) {
        if (!cJSON_IsString(page))
            continue;
        const int32_t index = mention_once(replay, TOPIC_PAGE, page->valuestring);
        if (table_get(&replay->given, page->valuestring) == NONE)
            replay->mentions.items[index].fate = FATE_BY_HAND;
    }
}

static void meet(Replay *replay, const char *code, const char *message)
{
    const int32_t index = mention_once(replay, TOPIC_DIAGNOSTIC, code);
    VisitMention *mention = &replay->mentions.items[index];
    mention->fate = FATE_LEFT;
    mention->seconds = replay->visit->seconds;
    if (!mention->example)
        mention->example = text_copy(replay->arena, message);
}

/* False for a damaged line, which changes nothing. Events that it does not know are passed over. */
static bool replay_line(Replay *replay, const cJSON *line)
{
    Error error;
    JsonReader reader = {&error, true};
    const double time = json_number(&reader, line, "t", 0, LONGEST_VISIT);
    const int32_t what =
        text_index(json_string(&reader, line, "event"), HAPPENING_NAMES, HAPPENING_COUNT);
    const char *text = json_string_or(&reader, line, "text", NULL);
    const char *task = json_string_or(&reader, line, "task", NULL);
    const char *code =
        what == HAPPENING_MET || what == HAPPENING_GONE ? json_string(&reader, line, "code") : "";
    const int32_t fate = what == HAPPENING_GONE
                             ? json_choice(&reader, line, "how", FATE_NAMES, VISIT_FATE_COUNT)
                             : 0;
    const int32_t found = json_integer_or(&reader, line, "found", 0, INT32_MAX, NONE);
    if (!reader.ok)
        return false;
    Visit *visit = replay->visit;
    visit->seconds = MAXIMUM(visit->seconds, time);
    visit->finished_ages += what == HAPPENING_FINISHED;
    visit->ended |= what == HAPPENING_END;
    if (what == HAPPENING_BOOK)
        begin_book(replay, line, task);
    else if (what == HAPPENING_MET)
        meet(replay, code, text);
    else if (what == HAPPENING_GONE)
        settle(replay, table_get(&replay->known[TOPIC_DIAGNOSTIC], code), (VisitFate)fate);
    else if (what == HAPPENING_SOLVED)
        settle(replay, replay->task, FATE_BY_HAND);
    else if (what == HAPPENING_HINT && replay->task != NONE)
        replay->mentions.items[replay->task].hints++;
    else if (what == HAPPENING_SEARCH && text && found == 0)
        mention_typed(replay, TOPIC_FAILED_SEARCH, text);
    else if (what == HAPPENING_REMARK && text)
        mention_typed(replay, TOPIC_REMARK, text);
    return true;
}

/* Parses the line at `*at` and moves on. NULL for one that is no JSON. */
static cJSON *take_line(char **at, const char *end)
{
    char *line = *at;
    const char *stop = memchr(line, '\n', (size_t)(end - line));
    const size_t length = (size_t)((stop ? stop : end) - line);
    line[length] = '\0';
    *at += length + (stop != NULL);
    Error error;
    return json_parse(line, length, &error);
}

static bool read_header(const cJSON *header, Arena *arena, Visit *visit, Error *error)
{
    JsonReader reader = {error, true};
    if (!text_equal(json_string(&reader, header, "format"), VISIT_FORMAT))
        return FAIL(error, "not the record of a visit");
    const int32_t version = json_integer(&reader, header, "version", 1, INT32_MAX);
    if (version > VISIT_VERSION)
        return FAIL(error, "a record of version %d, which needs a newer Binder", version);
    visit->id = text_copy(arena, json_string_or(&reader, header, "id", NULL));
    if (json_field(header, "mode"))
        visit->mode =
            (VisitMode)json_choice(&reader, header, "mode", VISIT_MODE_NAMES, VISIT_MODE_COUNT);
    return reader.ok;
}

static void replay_lines(Replay *replay, char *at, const char *end)
{
    while ((at += strspn(at, " \t\r\n")) < end) {
        cJSON *line = take_line(&at, end);
        const bool sound = line && replay_line(replay, line);
        replay->visit->lines += sound;
        replay->visit->damaged_lines += !sound;
        const bool has_book = sound && cJSON_IsArray(json_field(line, "pages"));
        cJSON_Delete(has_book ? replay->last_book : line);
        replay->last_book = has_book ? line : replay->last_book;
    }
}

bool visit_read(char *text, size_t size, Arena *arena, Visit *visit, Error *error)
{
    *visit = (Visit){0};
    char *at = text;
    cJSON *header = take_line(&at, text + size);
    const bool known =
        size > 0 ? read_header(header, arena, visit, error) : FAIL(error, "the file is empty");
    cJSON_Delete(header);
    if (!known)
        return false;

    Replay replay = {.visit = visit, .arena = arena, .task = NONE};
    ARENA_RESERVE(arena, replay.mentions.items, replay.mentions.capacity, 1);
    replay_lines(&replay, at, text + size);
    mention_last_pages(&replay);
    table_free(&replay.given);
    cJSON_Delete(replay.last_book);
    for (int32_t topic = 0; topic < TOPIC_COUNT; topic++)
        table_free(&replay.known[topic]);
    visit->mentions = replay.mentions.items;
    visit->mention_count = replay.mentions.count;
    return true;
}
