#include "playtest/record/recorder.h"

#include "base/io/file.h"
#include "base/io/json.h"
#include "base/text/text.h"
#include "grammar/wording.h"
#include "playtest/record/journal.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <unistd.h>

/* The milliseconds after which a query is no mere step towards another. */
enum { QUERY_STANDS = 1500 };

struct Recorder {
    Journal journal;
    char *stem; /* of the paths of its files */
    const int64_t *clock;
    int64_t began;
    bool present[CODE_COUNT]; /* in the book */
    int32_t postcards;

    char *query; /* as last typed, without what was erased since; or NULL */
    int32_t matches;
    int64_t typed_at; /* NONE once it is written */
};

bool recorder_prepare(const char *folder, Error *error)
{
    return file_make_folder(folder, error) &&
           (access(folder, W_OK | X_OK) == 0 ||
            FAIL(error, "%s: cannot write: %s", folder, strerror(errno)));
}

static cJSON *new_line_at(const Recorder *recorder, Happening what, int64_t time)
{
    const int64_t tenths = (time - recorder->began) / 100;
    cJSON *line = json_new_object();
    json_add_number(line, "t", (double)tenths / 10);
    json_add_string(line, "event", HAPPENING_NAMES[what]);
    return line;
}

static void write_line(Recorder *recorder, cJSON *line)
{
    char *text = json_print(line, false);
    journal_add(&recorder->journal, text);
    free(text);
    cJSON_Delete(line);
}

static void write_query(Recorder *recorder)
{
    if (recorder->typed_at == NONE)
        return;
    cJSON *line = new_line_at(recorder, HAPPENING_SEARCH, recorder->typed_at);
    json_add_string(line, "text", recorder->query);
    json_add_number(line, "found", recorder->matches);
    write_line(recorder, line);
    recorder->typed_at = NONE;
}

/* A query that is still open came first. */
static cJSON *new_line(Recorder *recorder, Happening what)
{
    write_query(recorder);
    return new_line_at(recorder, what, *recorder->clock);
}

Recorder *recorder_open(const char *folder, VisitMode mode, const int64_t *clock)
{
    if (!folder)
        return NULL;
    char *id = g_uuid_string_random();
    char *stem = TEXT_JOIN(NULL, folder, "/" VISIT_PREFIX, id);
    char *path = TEXT_JOIN(NULL, stem, VISIT_SUFFIX);
    Recorder *recorder = NEW(Recorder, 1);
    *recorder = (Recorder){journal_at(path), stem, clock, .began = *clock, .typed_at = NONE};
    cJSON *line = json_new_object();
    json_add_string(line, "format", VISIT_FORMAT);
    json_add_number(line, "version", VISIT_VERSION);
    json_add_string(line, "id", id);
    json_add_string(line, "mode", VISIT_MODE_NAMES[mode]);
    write_line(recorder, line);
    free(path);
    g_free(id);
    return recorder;
}

/* Each such line has the whole book, so that a record may end anywhere. */
static void write_with_book(Recorder *recorder, cJSON *line, const Binding *binding)
{
    const Reading *reading = binding->reading;
    json_add_string(line, "name", book_title(reading->book));
    json_add_seed(line, "seed", binding->seed);
    cJSON *pages = json_add_array(line, "pages");
    for (Slot slot = 0; slot < reading->count; slot++)
        json_add_string(pages, NULL, book_page_id(reading->catalog, reading->book, slot));
    write_line(recorder, line);
}

/* `still` says which codes the book has now. */
static void note_departures(Recorder *recorder, const bool still[CODE_COUNT], VisitFate fate)
{
    for (int32_t code = 0; code < CODE_COUNT; code++) {
        if (!recorder->present[code] || still[code])
            continue;
        recorder->present[code] = false;
        cJSON *line = new_line(recorder, HAPPENING_GONE);
        json_add_string(line, "code", CODES[code].name);
        json_add_string(line, "how", FATE_NAMES[fate]);
        write_line(recorder, line);
    }
}

static void follow_diagnostics(Recorder *recorder, const Reading *reading, VisitFate fate)
{
    Arena arena = {0};
    bool still[CODE_COUNT] = {0};
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Diagnostic *diagnostic = &reading->diagnostics[i];
        still[diagnostic->code] = true;
        if (recorder->present[diagnostic->code])
            continue;
        recorder->present[diagnostic->code] = true;
        cJSON *line = new_line(recorder, HAPPENING_MET);
        json_add_string(line, "code", CODES[diagnostic->code].name);
        json_add_string(line, "text", word_diagnostic(reading, diagnostic, &arena).message);
        write_line(recorder, line);
    }
    /* Only a book that binds has an Age to look into: a fatal page hides that one, and mends none.
     */
    still[CODE_BIOME_OVERRIDE] |= reading->rejected;
    note_departures(recorder, still, fate);
    arena_free(&arena);
}

void record_book(Recorder *recorder, const Binding *binding, const char *kind, const char *name)
{
    if (!recorder)
        return;
    note_departures(recorder, (const bool[CODE_COUNT]){0}, FATE_LEFT);
    cJSON *line = new_line(recorder, HAPPENING_BOOK);
    if (kind)
        json_add_string(line, kind, name);
    write_with_book(recorder, line, binding);
    follow_diagnostics(recorder, binding->reading, FATE_LEFT);
}

void record_change(Recorder *recorder, const Binding *binding, Happening how, const char *action)
{
    if (!recorder)
        return;
    cJSON *line = new_line(recorder, how);
    json_add_string(line, "action", action);
    write_with_book(recorder, line, binding);
    follow_diagnostics(recorder, binding->reading,
                       how == HAPPENING_FIX ? FATE_BY_KEY : FATE_BY_HAND);
}

void record_query(Recorder *recorder, const char *query, int32_t matches)
{
    if (!recorder)
        return;
    const bool empty = !query[strspn(query, " ")];
    if (empty)
        write_query(recorder);
    else if (recorder->query && text_starts_with(recorder->query, query))
        return;
    text_set(&recorder->query, empty ? NULL : query);
    recorder->matches = matches;
    recorder->typed_at = empty ? NONE : *recorder->clock;
}

int64_t recorder_tick(Recorder *recorder)
{
    if (!recorder || recorder->typed_at == NONE)
        return NONE;
    const int64_t left = recorder->typed_at + QUERY_STANDS - *recorder->clock;
    if (left > 0)
        return left;
    write_query(recorder);
    return NONE;
}

void record_note(Recorder *recorder, Happening what, const char *text)
{
    if (!recorder)
        return;
    cJSON *line = new_line(recorder, what);
    if (text)
        json_add_string(line, "text", text);
    write_line(recorder, line);
}

char *record_finished(Recorder *recorder, const Binding *binding)
{
    if (!recorder)
        return NULL;
    char *path = text_format(NULL, "%s-%d" POSTCARD_SUFFIX, recorder->stem, ++recorder->postcards);
    cJSON *line = new_line(recorder, HAPPENING_FINISHED);
    json_add_string(line, "postcard", text_last_part(path));
    write_with_book(recorder, line, binding);
    return path;
}

const char *recorder_trouble(const Recorder *recorder)
{
    return recorder && recorder->journal.trouble ? strerror(recorder->journal.trouble) : NULL;
}

void recorder_close(Recorder *recorder, const char *reason)
{
    if (!recorder)
        return;
    record_note(recorder, HAPPENING_END, reason);
    journal_close(&recorder->journal);
    free(recorder->stem);
    free(recorder->query);
    free(recorder);
}
