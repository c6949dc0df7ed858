#include "tui/panes/goals/goals_pane.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/panes/goals/goal_edits.h"
#include "tui/panes/goals/goal_shares.h"
#include "tui/panes/goals/goal_solver.h"
#include "tui/state/panes.h"

#include <ctype.h>
#include <math.h>

enum {
    SPOT_GOAL = 1,
    SIGN_WIDTH = 2,
    SHARE_WIDTH = 5,
    MOST_WRAPPED_ROWS = 10,
    LEAST_DETAIL_ROWS = 4, /* with the line under it */
    MOST_EFFECTS = 4,      /* in the picker */
};

typedef struct PageTrial {
    uint64_t revision;
    PageIndex page;
    Slot slot;
} PageTrial;

typedef struct GoalsPane {
    ExpectationMemory memory;
    GoalShares *shares;       /* the last that were finished, or NULL */
    uint64_t revision;        /* of the last that were asked for */
    GoalShares *trial_shares; /* NULL until those of this trial are finished: */
    PageTrial trial;
    Scroller rows;
} GoalsPane;

static GoalsPane *self(const App *app)
{
    return pane_state(app, &GOALS_PANE);
}

static void init(App *app)
{
    self(app)->memory.catalog = app->catalog;
}

static void release(App *app)
{
    goal_shares_free(self(app)->shares);
    goal_shares_free(self(app)->trial_shares);
    expectation_memory_free(&self(app)->memory);
}

void goals_try_page(App *app, PageIndex page, Slot slot)
{
    GoalsPane *pane = self(app);
    const PageTrial trial = {app->document.revision, page, slot};
    if (trial.revision == pane->trial.revision && page == pane->trial.page &&
        slot == pane->trial.slot)
        return;
    pane->trial = trial;
    goal_shares_free(pane->trial_shares);
    pane->trial_shares = NULL;
    GoalShares *job = NULL;
    if (page != NONE && goal_count(&app->document.book) > 0 && !document_is_task(&app->document)) {
        job = goal_shares_new(snapshot_of(&app->document), &pane->memory);
        job->is_trial = true;
        book_insert(&job->snapshot.book, slot, page);
    }
    worker_submit(app->worker, &JUDGING_TRIAL, job);
}

static void collect(App *app, const JobKind *kind, GoalShares **place)
{
    GoalShares *finished = worker_take(app->worker, kind);
    if (finished) {
        goal_shares_free(*place);
        *place = finished;
        app->stale = true;
    }
}

static int64_t work(App *app)
{
    GoalsPane *pane = self(app);
    solver_collect(app);
    const int32_t count = goal_count(&app->document.book);
    if (pane->revision != app->document.revision && count > 0)
        worker_submit(app->worker, &JUDGING_BOOK,
                      goal_shares_new(snapshot_of(&app->document), &pane->memory));
    pane->revision = app->document.revision;
    collect(app, &JUDGING_BOOK, &pane->shares);
    collect(app, &JUDGING_TRIAL, &pane->trial_shares);
    if (count == 0 && app->focus == &GOALS_PANE)
        pane_focus(app, pane_at(app, PLACE_PICKER));
    return NONE;
}

static bool is_current(const App *app, const GoalShares *shares)
{
    return shares && shares->snapshot.revision == app->document.revision;
}

/* The goal as last judged, perhaps for the book before an edit; NULL if it has not been yet. */
static const Expectation *judged(const App *app, int32_t goal)
{
    const GoalShares *shares = self(app)->shares;
    const bool known =
        shares && goal < shares->goals.count &&
        text_equal(shares->goals.items[goal].text, goal_text(&app->document.book, goal));
    return known ? &shares->goals.items[goal] : NULL;
}

static bool is_met(const App *app, int32_t goal)
{
    const Expectation *expectation = judged(app, goal);
    return expectation && expectation->condition &&
           expectation_met(expectation, &self(app)->shares->judgements[goal]);
}

/* In whole percentage points. Less than that is within the sampling error. */
static int32_t effect_on(const App *app, int32_t goal)
{
    const GoalsPane *pane = self(app);
    if (!is_current(app, pane->shares) || !is_current(app, pane->trial_shares))
        return 0;
    const double points =
        100 * (pane->trial_shares->judgements[goal].share - pane->shares->judgements[goal].share);
    return fabs(points) < 1 ? 0 : (int32_t)lround(points);
}

void goals_add_effects(App *app, Prose *prose, int32_t width)
{
    const Book *book = &app->document.book;
    const int32_t count = goal_count(book);
    for (int32_t goal = 0, shown = 0; goal < count && shown < MOST_EFFECTS; goal++) {
        const int32_t effect = effect_on(app, goal);
        shown += effect != 0;
        if (effect != 0)
            prose_add(
                prose, effect > 0 ? LOOK_GOOD : LOOK_WARNING,
                text_format(&app->scratch, "%+d%% %s", effect,
                            text_abridge(&app->scratch, goal_text(book, goal),
                                         (size_t)MAXIMUM(width - (int32_t)sizeof "+100% ...", 1))));
    }
}

/* In whole percents, which is all that so few seeds can tell; but never rounded to none or all. */
static const char *word_percent(double share, Arena *arena)
{
    const long percent = lround(100 * share);
    if (percent == 0 || percent == 100)
        return percent == 0 ? (share > 0 ? "<1%" : "0%") : (share < 1 ? ">99%" : "100%");
    return text_format(arena, "%ld%%", percent);
}

static const char *word_share(App *app, int32_t goal)
{
    const Expectation *expectation = judged(app, goal);
    if (!expectation || !expectation->condition)
        return expectation ? "?" : "…";
    return word_percent(self(app)->shares->judgements[goal].share, &app->scratch);
}

/* One beside its share, or else those that its text takes with the share at its end. */
static int32_t rows_of(App *app, int32_t goal, int32_t width)
{
    const char *text = goal_text(&app->document.book, goal);
    if (SIGN_WIDTH + unicode_width(text) + SHARE_WIDTH <= width)
        return 1;
    return paragraph_height(TEXT_JOIN(&app->scratch, text, " _100%_→_100%"), width - SIGN_WIDTH);
}

/* With their texts wrapped, unless they are so many that each must keep to one row. */
static int32_t rows_of_all(App *app, int32_t width)
{
    const int32_t count = goal_count(&app->document.book);
    int32_t rows = 0;
    for (int32_t goal = 0; goal < count && rows <= MOST_WRAPPED_ROWS; goal++)
        rows += rows_of(app, goal, width);
    return rows <= MOST_WRAPPED_ROWS ? rows : count;
}

static void draw_goal(App *app, const PaneFrame *frame, Rect area, int32_t goal)
{
    const Look look = is_met(app, goal) ? LOOK_GOOD : LOOK_WARNING;
    const int32_t effect = app->focus->place == PLACE_PICKER ? effect_on(app, goal) : 0;
    const char *text = goal_text(&app->document.book, goal);
    Pen pen = pen_on_row(&app->canvas, area, 0);
    pen_write(&pen, look, look == LOOK_GOOD ? "✔ " : "□ ");
    if (area.height > 1)
        pen = pen_on_row(&app->canvas, area, area.height - 1);
    if (effect != 0)
        pen_write_right(&pen, LOOK_ACCENT,
                        TEXT_JOIN(&app->scratch, " → ",
                                  word_percent(self(app)->trial_shares->judgements[goal].share,
                                               &app->scratch)));
    pen_write_right(&pen, look, TEXT_JOIN(&app->scratch, " ", word_share(app, goal)));
    if (area.height > 1)
        draw_paragraph(&app->canvas,
                       (Rect){area.x + SIGN_WIDTH, area.y, area.width - SIGN_WIDTH, area.height},
                       LOOK_PLAIN, text);
    else
        pen_write(&pen, LOOK_PLAIN, text);
    if (frame->focused && goal == self(app)->rows.cursor)
        canvas_tint(&app->canvas, area, LOOK_CURSOR);
    mark_in_pane(app, area, &GOALS_PANE, SPOT_GOAL, goal);
}

/* The goal under the cursor, or NONE. */
static int32_t picked_goal(const App *app)
{
    return MINIMUM(self(app)->rows.cursor, goal_count(&app->document.book) - 1);
}

/* The answer for the goal under the cursor, and its cause. */
static Prose detail_of(App *app)
{
    const GoalShares *shares = self(app)->shares;
    const int32_t goal = picked_goal(app);
    const Expectation *expectation = goal == NONE ? NULL : judged(app, goal);
    if (!expectation || !expectation->condition)
        return prose_of(LOOK_WARNING, expectation ? expectation->fault->error.message : NULL);
    const Judgement *judgement = &shares->judgements[goal];
    char *text = TEXT_JOIN(&app->scratch,
                           judgement->answer == ANSWER_CHANCE
                               ? TEXT_JOIN(&app->scratch, word_share(app, goal), " of seeds")
                               : judgement_text(judgement, &app->scratch),
                           ". ", shares->causes[goal]);
    text[0] = (char)toupper(text[0]);
    return prose_of(LOOK_PLAIN, text);
}

/* The detail stands above the rows, so that they keep their place when it appears. */
static void draw(App *app, PaneFrame *frame)
{
    Scroller *rows = &self(app)->rows;
    const int32_t count = goal_count(&app->document.book);
    Rect detail = frame->inside;
    const bool detailed = app->focus == &GOALS_PANE && detail.height > LEAST_DETAIL_ROWS;
    const int32_t wanted = rows_of_all(app, detail.width);
    Rect list = rect_cut_bottom(
        &detail, MINIMUM(wanted, detail.height - (detailed ? LEAST_DETAIL_ROWS : 0)));
    const bool wrapped = wanted > count && wanted == list.height;
    const int32_t shown = scroller_fit(rows, count, list.height);
    draw_scrollbar(frame, rows, list.y);
    for (int32_t goal = rows->top; goal < rows->top + shown; goal++)
        draw_goal(app, frame, rect_cut_top(&list, wrapped ? rows_of(app, goal, list.width) : 1),
                  goal);
    if (detailed && count > 0) {
        draw_divider(frame, rect_cut_bottom(&detail, 1).y);
        const Prose prose = detail_of(app);
        prose_draw(&prose, &app->canvas, detail);
    }
    int32_t met = 0;
    for (int32_t goal = 0; goal < count; goal++)
        met += is_met(app, goal);
    draw_edge_note(&frame->top, text_format(&app->scratch, "%d of %d", met, count));
    if (solver_is_running(app))
        draw_edge_label(&frame->bottom, LOOK_NOTE, "solving…");
    else if (met < count && app_has_key(app, "solve"))
        mark_action(app,
                    draw_edge_label(&frame->bottom, LOOK_KEY,
                                    TEXT_JOIN(&app->scratch, app_key(app, "solve"), " solves")),
                    "solve");
}

static int32_t height(App *app, int32_t width)
{
    if (app->focus != &GOALS_PANE)
        return document_is_task(&app->document) ? 0 : rows_of_all(app, width);
    const Prose detail = detail_of(app);
    return rows_of_all(app, width) + MAXIMUM(prose_height(&detail, width) + 1, LEAST_DETAIL_ROWS);
}

static bool act(App *app, Intent intent)
{
    Scroller *rows = &self(app)->rows;
    rows->count = goal_count(&app->document.book);
    if (intent == INTENT_CHOOSE)
        goal_prompt(app, picked_goal(app));
    return intent == INTENT_CHOOSE || scroller_act(rows, intent);
}

static void mouse(App *app, const Gesture *gesture)
{
    if (gesture_takes_row(gesture, SPOT_GOAL, &self(app)->rows))
        act(app, INTENT_CHOOSE);
}

static void hints(App *app, KeyHints *hints)
{
    (void)app;
    hint_as(hints, "add", "change");
    HINT(hints, "add-goal", "remove-goal", "solve", "cancel");
}

static void add_goal(App *app)
{
    goal_prompt(app, NONE);
}

static void show_goals(App *app)
{
    if (goal_count(&app->document.book) > 0)
        pane_focus(app, &GOALS_PANE);
    else
        add_goal(app);
}

static void remove_goal(App *app)
{
    if (picked_goal(app) != NONE)
        goal_remove(app, picked_goal(app));
}

static void solve_goals(App *app)
{
    if (goal_count(&app->document.book) == 0) {
        app_say(app, LOOK_NOTE, "The book has no goals yet: %s adds one.",
                app_key(app, "add-goal"));
        return;
    }
    app_say(app, LOOK_NOTE, "Solving…");
    solver_start(app);
}

static const Action ROWS[] = {
    {"show-goals", "6", "goals", "Go to the Goals, and see why each holds or not",
     .run = show_goals, .needs = PERMIT_HELP},
    {"add-goal", "W", "add goal", "Add a goal: say what you want the Age to be", .run = add_goal,
     .needs = PERMIT_HELP},
    {"remove-goal", "x Delete", "remove", "Remove the goal", .run = remove_goal,
     .context = CONTEXT_OWN},
    {"solve", "A", "solve", "Change the book to meet all its goals", .run = solve_goals,
     .needs = PERMIT_HELP},
    {0},
};

const Pane GOALS_PANE = {
    .title = "Goals",
    .place = PLACE_UNDER_BOOK,
    .keys = {"Goals", ROWS},
    .state_size = sizeof(GoalsPane),
    .init = init,
    .release = release,
    .work = work,
    .draw = draw,
    .height = height,
    .act = act,
    .mouse = mouse,
    .hints = hints,
};
