/* The Age in words: each trait, with the slot that wrote it or the mark of the seed. */
#include "age/plan/describe.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/panes/book/book_pane.h"
#include "tui/state/panes.h"

#include <string.h>

enum {
    ROOMY = 44,  /* the width that has margins, long origins and details */
    TIGHT = 36,  /* below it origins are signs */
    WIDEST = 56, /* beyond it the eye loses the way from a trait to its origin */
    NARROW_LABEL = 11,
    ROOMY_LABEL = 13,
    TWO_COLUMNS = 78, /* the width that has room for them */
    COLUMN_GAP = 4,
};

/* A trait takes several where its words need them. */
typedef struct TraitLine {
    const Trait *trait;
    const char *label, *text, *origin;
    bool is_detail;
} TraitLine;

typedef LIST_OF(TraitLine) TraitLines;

typedef struct AgePane {
    Traits traits; /* in the arena of the binding of: */
    uint64_t revision;
    Scroller rows;
} AgePane;

extern const Pane AGE_PANE;

static AgePane *self(const App *app)
{
    return pane_state(app, &AGE_PANE);
}

static void init(App *app)
{
    self(app)->rows.viewer = true;
}

static int64_t work(App *app)
{
    Binding *binding = app->document.binding;
    if (binding->plan && self(app)->revision != app->document.revision)
        self(app)->traits = describe_plan(app->catalog, binding->plan, &binding->arena);
    self(app)->revision = app->document.revision;
    return NONE;
}

/* A label that is too long for its column pushes its first row aside. */
static int32_t label_width(const char *label, int32_t width)
{
    return MAXIMUM(width >= ROOMY ? ROOMY_LABEL : NARROW_LABEL, unicode_width(label) + 1);
}

static void add_rows(App *app, TraitLines *lines, TraitLine line, int32_t width)
{
    const char *indent = "";
    for (const char *rest = line.text; rest; indent = " ") {
        const int32_t room = width - label_width(line.label, width) - unicode_width(indent);
        const int32_t origin = *line.origin ? unicode_width(line.origin) + 1 : 0;
        /* Rather than break a word, the origin waits for the next row. */
        const bool crowded = (int32_t)strcspn(rest, " ") > room - origin;
        TraitLine row = line;
        row.text = TEXT_JOIN(&app->scratch, indent,
                             prose_take_row(&rest, crowded ? room : room - origin, &app->scratch));
        row.origin = crowded ? "" : line.origin;
        ARENA_APPEND(&app->scratch, lines, row);
        line.label = "";
        line.origin = crowded ? line.origin : "";
    }
    if (*line.origin)
        ARENA_APPEND(&app->scratch, lines, (TraitLine){line.trait, "", "", line.origin, false});
}

static const char *sign_of_origin(App *app, const Trait *trait)
{
    if (trait->origin == ORIGIN_WRITTEN)
        return text_format(&app->scratch, "#%d", trait->slot);
    return trait->origin == ORIGIN_SEEDED ? "~" : "";
}

static void add_trait(App *app, TraitLines *lines, const Trait *trait, bool labelled, int32_t width)
{
    Trait brief = *trait;
    brief.seeded = NULL;
    const char *origin =
        width < TIGHT ? sign_of_origin(app, trait) : describe_origin(&brief, &app->scratch);
    add_rows(app, lines,
             (TraitLine){trait, labelled ? trait->label : "", trait->value, origin, false}, width);
    if (trait->seeded)
        ARENA_APPEND(
            &app->scratch, lines,
            (TraitLine){trait, "", "", TEXT_JOIN(&app->scratch, trait->seeded, " seeded"), true});
    if (trait->detail && width >= ROOMY)
        add_rows(app, lines, (TraitLine){trait, "", trait->detail, "", true}, width);
}

static void draw_line(App *app, const TraitLine *line, Rect row)
{
    const Trait *trait = line->trait;
    const bool seeded = trait->origin == ORIGIN_SEEDED || line->is_detail;
    const bool current = trait->origin == ORIGIN_WRITTEN && trait->slot == app->document.cursor;
    Pen pen = pen_on_row(&app->canvas, row, 0);
    pen_write_right(&pen, seeded ? LOOK_SEEDED : current ? LOOK_KEY : LOOK_FAINT, line->origin);
    pen_write_column(&pen, LOOK_FAINT, line->label, label_width(line->label, row.width));
    pen_write(&pen,
              line->is_detail                   ? LOOK_FAINT
              : trait->origin == ORIGIN_WRITTEN ? LOOK_STRONG
                                                : LOOK_PLAIN,
              line->text);
    if (trait->origin == ORIGIN_WRITTEN)
        mark_button(app, row, go_to_slot, trait->slot);
}

static TraitLines list_traits(App *app, int32_t width)
{
    const Traits *traits = &self(app)->traits;
    TraitLines lines = {0};
    for (int32_t i = 0; i < traits->count; i++)
        add_trait(app, &lines, &traits->items[i],
                  i == 0 || !text_equal(traits->items[i].label, traits->items[i - 1].label), width);
    return lines;
}

static void draw(App *app, PaneFrame *frame)
{
    Scroller *rows = &self(app)->rows;
    Rect area = rect_inset(frame->inside, frame->inside.width > ROOMY - ROOMY_LABEL ? 1 : 0, 0);
    int32_t width = MINIMUM(area.width, WIDEST);
    TraitLines lines = list_traits(app, width);
    const int32_t columns = lines.count > area.height && area.width >= TWO_COLUMNS ? 2 : 1;
    if (columns > 1) {
        width = MINIMUM((area.width - COLUMN_GAP) / 2, WIDEST);
        lines = list_traits(app, width);
    }
    const int32_t shown = scroller_fit(rows, lines.count, columns * area.height);
    for (int32_t i = 0; i < shown && lines.items; i++)
        draw_line(app, &lines.items[rows->top + i], rect_column_row(area, width, COLUMN_GAP, i));
    draw_scrollbar(frame, rows, area.y);
    if (app->document.binding->plan->seeded)
        draw_edge_note(&frame->bottom, area.width >= ROOMY
                                           ? "seeded: the mod's odds, but not its draws"
                                           : (width < TIGHT ? "~ seeded; the game differs"
                                                            : "not the game's own draws"));
}

static bool act(App *app, Intent intent)
{
    return scroller_act(&self(app)->rows, intent);
}

static void mouse(App *app, const Gesture *gesture)
{
    scroller_wheel(&self(app)->rows, gesture->mouse);
}

static void hints(App *app, KeyHints *hints)
{
    (void)app;
    HINT(hints, "pin", "full-screen", "cancel");
}

/* The Age is for watching while one writes, so it takes the focus only if it must. */
static void show(App *app)
{
    app->view = &AGE_PANE;
    app->grid = false;
    if (app_shows_one_pane(app))
        pane_focus(app, &AGE_PANE);
    else if (pane_is_tab(app, app->focus))
        pane_focus(app, pane_at(app, PLACE_PICKER));
}

static const Action ROWS[] = {
    {"show-age", "1", "age", "Show the Age", .run = show},
    {0},
};

const Pane AGE_PANE = {
    .title = "Age",
    .place = PLACE_VIEW,
    .needs_age = true,
    .keys = {"Views", ROWS},
    .state_size = sizeof(AgePane),
    .init = init,
    .work = work,
    .draw = draw,
    .act = act,
    .mouse = mouse,
    .hints = hints,
};
