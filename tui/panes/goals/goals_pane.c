#include "tui/panes/goals/goals_pane.h"

#include "age/odds/tally.h"
#include "base/text/text.h"
#include "tui/panes/goals/goal_edits.h"
#include "tui/panes/goals/goal_shares.h"
#include "tui/panes/goals/goal_solver.h"
#include "tui/state/panes.h"

#include <math.h>

enum {
    SPOT_GOAL = 1,
    DETAIL_ROWS = 4,
    MOST_EFFECTS = 4, /* in the picker */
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
    return app_state(app, &GOALS_PANE);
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

void goals_add_effects(App *app, Prose *prose)
{
    const Book *book = &app->document.book;
    const int32_t count = goal_count(book);
    for (int32_t goal = 0, shown = 0; goal < count && shown < MOST_EFFECTS; goal++) {
        const int32_t effect = effect_on(app, goal);
        shown += effect != 0;
        if (effect != 0)
            prose_add(prose, effect > 0 ? LOOK_GOOD : LOOK_WARNING,
                      text_format(&app->scratch, "%+d%% %s", effect, goal_text(book, goal)));
    }
}

static const char *word_share(App *app, int32_t goal)
{
    const Expectation *expectation = judged(app, goal);
    if (!expectation || !expectation->condition)
        return expectation ? "unreadable" : "…";
    const Judgement *judgement = &self(app)->shares->judgements[goal];
    return tally_percent(judgement->matching, judgement->samples, &app->scratch);
}

static void draw_goal(App *app, const PaneFrame *frame, Rect row, int32_t goal)
{
    const bool met = is_met(app, goal);
    const int32_t effect = effect_on(app, goal);
    Pen pen = pen_on_row(&app->canvas, row, 0);
    pen_write(&pen, met ? LOOK_GOOD : LOOK_WARNING, met ? "✔ " : "□ ");
    pen_write_right(&pen, met ? LOOK_GOOD : LOOK_WARNING,
                    TEXT_JOIN(&app->scratch, " ", word_share(app, goal)));
    if (effect != 0 && app->focus->place == PLACE_PICKER)
        pen_write_right(&pen, LOOK_ACCENT, text_format(&app->scratch, " %+d%%", effect));
    pen_write(&pen, LOOK_PLAIN, goal_text(&app->document.book, goal));
    if (frame->focused && goal == self(app)->rows.cursor)
        canvas_tint(&app->canvas, row, LOOK_CURSOR);
    mark_in_pane(app, row, &GOALS_PANE, SPOT_GOAL, goal);
}

static void draw_detail(App *app, Rect area, int32_t goal)
{
    const GoalShares *shares = self(app)->shares;
    const Expectation *expectation = judged(app, goal);
    if (!expectation)
        return;
    const char *answer = expectation->condition
                             ? judgement_text(&shares->judgements[goal], &app->scratch)
                             : expectation->fault->error.message;
    const Prose prose = prose_of(LOOK_PLAIN, TEXT_JOIN(&app->scratch, expectation->text, ": ",
                                                       answer, ". ", shares->causes[goal]));
    prose_draw(&prose, &app->canvas, area);
}

/* The detail stands above the rows, so that they keep their place when it appears. */
static void draw(App *app, PaneFrame *frame)
{
    Scroller *rows = &self(app)->rows;
    const int32_t count = goal_count(&app->document.book);
    Rect detail = rect_inset(frame->inside, frame->inside.width > THREE_PANE_WIDTH / 2 ? 1 : 0, 0);
    const bool detailed = app->focus == &GOALS_PANE && detail.height > DETAIL_ROWS;
    const Rect list =
        rect_cut_bottom(&detail, detailed ? MINIMUM(count, detail.height - DETAIL_ROWS) : count);
    const int32_t shown = scroller_fit(rows, count, list.height);
    for (int32_t i = 0; i < shown; i++)
        draw_goal(app, frame, rect_row(list, i), rows->top + i);
    draw_scrollbar(frame, rows, list.y);
    if (detailed && count > 0) {
        draw_divider(frame, rect_cut_bottom(&detail, 1).y);
        draw_detail(app, detail, rows->cursor);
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
    const Book *book = &app->document.book;
    if (app->focus == &GOALS_PANE)
        return goal_count(book) + 1 + DETAIL_ROWS * (width < THREE_PANE_WIDTH / 2 ? 3 : 2) / 2;
    return document_is_task(&app->document) ? 0 : goal_count(book);
}

/* The goal under the cursor, or NONE. */
static int32_t picked_goal(const App *app)
{
    return MINIMUM(self(app)->rows.cursor, goal_count(&app->document.book) - 1);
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
    if (gesture->mouse.kind == MOUSE_PRESS && gesture->spot.kind == SPOT_GOAL)
        self(app)->rows.cursor = gesture->spot.number;
    if (gesture->again && gesture->spot.kind == SPOT_GOAL)
        act(app, INTENT_CHOOSE);
    scroller_wheel(&self(app)->rows, gesture->mouse);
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
