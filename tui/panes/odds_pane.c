/* What the book becomes over many seeds. The last count stays until the next is finished. */
#include "age/odds/tally.h"
#include "base/text/text.h"
#include "tui/document/snapshot.h"
#include "tui/panes/goals/goal_edits.h"
#include "tui/state/panes.h"

#include <math.h>
#include <stdlib.h>

enum {
    SPOT_SHARE = 1,
    SAMPLES = 100000,    /* the same seeds as `binder odds` counts */
    SLICE_WORK = 200000, /* seeds times pages: about a millisecond */
    EMPTY_BOOK_WORK = 20,
    MOST_SHARES = 8, /* of one chart, unless the pane has the full screen */
    PERCENT_WIDTH = 7,
    WIDEST_LABEL = 22,
    TOPIC_WIDTH = 13,
    LEAST_COLUMN_WIDTH = 30,
    COLUMN_GAP = 3,
};

/* A title, a share of a chart, or a remark. */
typedef struct OddsLine {
    const char *text;
    Look look;
    const Share *share; /* or NULL */
    const char *topic;  /* of a share that never varied, and has no bar; or NULL */
} OddsLine;

typedef LIST_OF(OddsLine) OddsLines;

typedef struct OddsCount {
    BookSnapshot snapshot;
    Tally *tally;
    Chart charts[CHART_COUNT];
} OddsCount;

typedef struct OddsPane {
    OddsCount *count;  /* NULL until the first is finished */
    uint64_t revision; /* of the last one that was asked for */
    Scroller rows;
} OddsPane;

extern const Pane ODDS_PANE;

static OddsPane *self(const App *app)
{
    return pane_state(app, &ODDS_PANE);
}

static bool count_slice(void *job)
{
    OddsCount *count = job;
    Binding *binding = snapshot_binding(&count->snapshot);
    if (!count->tally)
        count->tally = tally_new(binding->recipe, NULL);
    const int64_t done = tally_samples(count->tally);
    const int64_t slice = SLICE_WORK / (EMPTY_BOOK_WORK + binding->reading->count);
    tally_seeds(count->tally, done, MINIMUM(slice, SAMPLES - done));
    if (done + slice < SAMPLES)
        return true;
    for (int32_t kind = 0; kind < CHART_COUNT; kind++)
        count->charts[kind] = tally_chart(count->tally, (ChartKind)kind, &binding->arena);
    return false;
}

static void free_count(void *job)
{
    OddsCount *count = job;
    if (count) {
        tally_free(count->tally);
        snapshot_free(&count->snapshot);
    }
    free(count);
}

static const JobKind COUNTING = {count_slice, free_count};

static void release(App *app)
{
    free_count(self(app)->count);
}

static int64_t work(App *app)
{
    OddsPane *pane = self(app);
    if (pane->revision != app->document.revision && pane_is_shown(app, &ODDS_PANE) &&
        pane_is_live(app, &ODDS_PANE)) {
        OddsCount *count = NEW(OddsCount, 1);
        count->snapshot = snapshot_of(&app->document);
        pane->revision = app->document.revision;
        worker_submit(app->worker, &COUNTING, count);
    }
    OddsCount *finished = worker_take(app->worker, &COUNTING);
    if (finished) {
        free_count(pane->count);
        pane->count = finished;
        app->stale = true;
    }
    return NONE;
}

static void add_chart(App *app, OddsLines *lines, const Chart *chart)
{
    const bool all = app_shows_one_pane(app) || chart->count <= MOST_SHARES + 1;
    const int32_t shown = all ? chart->count : MOST_SHARES;
    ARENA_APPEND(&app->scratch, lines, (OddsLine){.text = chart->title, .look = LOOK_STRONG});
    for (int32_t i = 0; i < shown; i++)
        ARENA_APPEND(&app->scratch, lines,
                     (OddsLine){chart->shares[i].label, LOOK_SEEDED, &chart->shares[i], NULL});
    if (shown < chart->count)
        ARENA_APPEND(
            &app->scratch, lines,
            (OddsLine){.text = text_format(&app->scratch, " %d more: %s shows all",
                                           chart->count - shown, app_key(app, "full-screen")),
                       .look = LOOK_FAINT});
}

static void add_certainties(App *app, OddsLines *lines, const Chart *charts)
{
    ARENA_APPEND(&app->scratch, lines, (OddsLine){.text = "In 100% of seeds", .look = LOOK_STRONG});
    const int32_t titled = lines->count;
    for (int32_t kind = 0; kind < CHART_COUNT; kind++) {
        const Chart *chart = &charts[kind];
        for (int32_t i = 0; i < chart->count && chart->certain && kind != CHART_BIOME_COUNT; i++)
            ARENA_APPEND(&app->scratch, lines,
                         (OddsLine){chart->shares[i].label, LOOK_PLAIN, &chart->shares[i],
                                    i == 0 ? chart->title : ""});
    }
    lines->count -= lines->count == titled;
}

/* What varies comes before what every seed gave. */
static OddsLines list_charts(App *app)
{
    const Chart *charts = self(app)->count->charts;
    OddsLines lines = {0};
    for (int32_t kind = 0; kind < CHART_COUNT; kind++)
        if (charts[kind].count > 0 && !charts[kind].certain)
            add_chart(app, &lines, &charts[kind]);
    add_certainties(app, &lines, charts);
    return lines;
}

/* Moves it on to the nearest share in that direction, or failing that in the other. */
static void settle_cursor(Scroller *rows, const OddsLines *lines, int32_t direction)
{
    for (int32_t turn = 0; turn < 2; turn++, direction = -direction)
        for (int32_t i = MINIMUM(rows->cursor, lines->count - 1); i >= 0 && i < lines->count;
             i += direction)
            if (lines->items[i].share) {
                rows->cursor = i;
                return;
            }
}

static void draw_bar(Canvas *canvas, Rect area, double share, Look look)
{
    const int32_t halves = MAXIMUM((int32_t)lround(share * area.width * 2), 1);
    canvas_fill(canvas, rect_cut_left(&area, halves / 2), U'━', INKS[look]);
    canvas_fill(canvas, rect_cut_left(&area, halves % 2), U'╸', INKS[look]);
}

static void draw_line(App *app, const OddsLine *line, Rect row)
{
    Pen pen = pen_on_row(&app->canvas, row, 0);
    if (!line->share) {
        pen_write(&pen, line->look, line->text);
        return;
    }
    pen_skip(&pen, 1);
    if (line->topic) {
        pen_write_column(&pen, LOOK_FAINT, line->topic, TOPIC_WIDTH);
        pen_write(&pen, line->look, line->text);
        return;
    }
    pen_write_column(&pen, LOOK_PLAIN, line->text, MINIMUM(row.width / 2, WIDEST_LABEL));
    Pen number = {&app->canvas, rect_cut_left(&pen.room, PERCENT_WIDTH)};
    pen_write_right(&number, LOOK_PLAIN, tally_percent(line->share->count, SAMPLES, &app->scratch));
    pen_skip(&pen, 1);

    draw_bar(&app->canvas, pen.room, (double)line->share->count / SAMPLES, line->look);
}

static void draw(App *app, PaneFrame *frame)
{
    OddsPane *odds = self(app);
    const bool current = odds->count && odds->count->snapshot.revision == app->document.revision;
    draw_edge_note(&frame->bottom, current ? text_format(&app->scratch, "%s seeds · ±%.1f%%",
                                                         text_thousands(&app->scratch, SAMPLES),
                                                         tally_margin(0.5, SAMPLES))
                                           : "counting…");
    if (!odds->count)
        return;
    const OddsLines lines = list_charts(app);
    Rect area =
        rect_inset(frame->inside, frame->inside.width > WIDEST_LABEL + TOPIC_WIDTH ? 1 : 0, 0);
    const int32_t needed = (lines.count + area.height - 1) / MAXIMUM(area.height, 1);
    const int32_t possible = (area.width + COLUMN_GAP) / (LEAST_COLUMN_WIDTH + COLUMN_GAP);
    const int32_t columns = CLAMPED(needed, 1, possible);
    const int32_t width = (area.width - (columns - 1) * COLUMN_GAP) / columns;
    settle_cursor(&odds->rows, &lines, 1);
    const int32_t shown = scroller_fit(&odds->rows, lines.count, columns * area.height);
    for (int32_t i = 0; i < shown; i++) {
        const int32_t index = odds->rows.top + i;
        const Rect row = rect_column_row(area, width, COLUMN_GAP, i);
        draw_line(app, &lines.items[index], row);
        if (frame->focused && index == odds->rows.cursor)
            canvas_tint(&app->canvas, row, LOOK_CURSOR);
        if (lines.items[index].share)
            mark_in_pane(app, row, &ODDS_PANE, SPOT_SHARE, index);
    }
    draw_scrollbar(frame, &odds->rows, area.y);
}

static bool act(App *app, Intent intent)
{
    Scroller *rows = &self(app)->rows;
    if (!self(app)->count)
        return intent == INTENT_CHOOSE;
    const OddsLines lines = list_charts(app);
    const int32_t before = rows->cursor;
    rows->count = lines.count;
    const bool moved = scroller_act(rows, intent);
    settle_cursor(rows, &lines, rows->cursor < before ? -1 : 1);
    if (intent == INTENT_CHOOSE && app_has_key(app, "add-goal") && rows->cursor < lines.count)
        goal_add(app, lines.items[rows->cursor].share->condition);
    return moved || intent == INTENT_CHOOSE;
}

static void mouse(App *app, const Gesture *gesture)
{
    if (gesture_takes_row(gesture, SPOT_SHARE, &self(app)->rows))
        act(app, INTENT_CHOOSE);
}

static void hints(App *app, KeyHints *hints)
{
    if (app_has_key(app, "add-goal"))
        hint_as(hints, "add", "make it a goal");
    HINT(hints, "solve", "pin", "full-screen", "cancel");
}

static const Action ROWS[] = {
    {"show-odds", "2", "odds", "Show the Odds over many seeds", .intent = INTENT_SHOW},
    {0},
};

const Pane ODDS_PANE = {
    .title = "Odds",
    .place = PLACE_VIEW,
    .needs_age = true,
    .keys = {"Views", ROWS},
    .state_size = sizeof(OddsPane),
    .release = release,
    .work = work,
    .draw = draw,
    .act = act,
    .mouse = mouse,
    .hints = hints,
};
