/* The Age in words: each trait, with the slot that wrote it or the mark of the seed. */
#include "tui/panes/views.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>

enum {
    ROOMY = 44,  /* the width that has margins, long origins and details */
    WIDEST = 56, /* beyond it the eye loses the way from a trait to its origin */
    NARROW_LABEL = 9,
    ROOMY_LABEL = 12,
};

/* A trait takes several where its words need them. */
typedef struct Line {
    const Trait *trait;
    const char *label, *text, *origin;
    bool is_detail;
} Line;

typedef struct Lines {
    Line *items;
    int32_t count, capacity;
} Lines;

static void add_line(Lines *lines, Line line)
{
    RESERVE(lines->items, lines->capacity, lines->count + 1);
    lines->items[lines->count++] = line;
}

static int32_t label_width(int32_t width)
{
    return width >= ROOMY ? ROOMY_LABEL : NARROW_LABEL;
}

static void add_rows(App *app, Lines *lines, Line line, int32_t width)
{
    /* A label that is too long for its column gets a row of its own. */
    if (unicode_width(line.label) >= label_width(width)) {
        add_line(lines, (Line){line.trait, line.label, "", "", false});
        line.label = "";
    }
    const char *indent = "";
    for (const char *rest = line.text; rest; indent = " ") {
        const int32_t taken =
            label_width(width) + (*line.origin ? unicode_width(line.origin) + 1 : 0);
        const char *row =
            prose_take_row(&rest, width - taken - unicode_width(indent), &app->scratch);
        line.text = *indent ? TEXT_JOIN(&app->scratch, indent, row) : row;
        add_line(lines, line);
        line.label = line.origin = "";
    }
}

static void add_trait(App *app, Lines *lines, const Trait *trait, bool labelled, int32_t width)
{
    Trait brief = *trait;
    brief.seeded = NULL;
    add_rows(app, lines,
             (Line){trait, labelled ? trait->label : "", trait->value,
                    describe_origin(&brief, &app->scratch), false},
             width);
    if (trait->seeded)
        add_line(lines,
                 (Line){trait, "", "", TEXT_JOIN(&app->scratch, trait->seeded, " seeded"), true});
    if (trait->detail && width >= ROOMY)
        add_rows(app, lines, (Line){trait, "", trait->detail, "", true}, width);
}

static void draw_line(App *app, const Line *line, Rect row)
{
    const Trait *trait = line->trait;
    const bool seeded = trait->origin == ORIGIN_SEEDED || line->is_detail;
    const bool current = trait->origin == ORIGIN_WRITTEN && trait->slot == app->document.cursor;
    Pen pen = pen_on_row(&app->canvas, row, 0);
    pen_write_right(&pen, seeded ? LOOK_SEEDED : current ? LOOK_KEY : LOOK_FAINT, line->origin);
    pen_write_column(&pen, LOOK_FAINT, line->label,
                     *line->text ? label_width(row.width) : row.width);
    pen_write(&pen,
              line->is_detail                   ? LOOK_FAINT
              : trait->origin == ORIGIN_WRITTEN ? LOOK_STRONG
                                                : LOOK_PLAIN,
              line->text);
    if (trait->origin == ORIGIN_WRITTEN)
        mouse_mark(app, row, SPOT_TRAIT, trait->slot);
}

void draw_age(App *app, PaneFrame *frame)
{
    Binding *binding = app->document.binding;
    if (!app->traits.items)
        app->traits = describe_plan(app->catalog, binding->plan, &binding->arena);
    Rect area = rect_inset(frame->inside, frame->inside.width > ROOMY - ROOMY_LABEL ? 1 : 0, 0);
    area.width = MINIMUM(area.width, WIDEST);
    const Trait *traits = app->traits.items;
    Lines lines = {0};
    /* While nobody scrolls, what is out of view need not be wrapped: a row each is a fair guess. */
    const int32_t wanted = frame->focused || app->age_rows.top > 0 ? INT32_MAX : area.height;
    int32_t done = 0;
    for (; done < app->traits.count && lines.count < wanted; done++)
        add_trait(app, &lines, &traits[done],
                  done == 0 || !text_equal(traits[done].label, traits[done - 1].label), area.width);
    const int32_t rows =
        scroller_fit(&app->age_rows, lines.count + app->traits.count - done, area.height);
    for (int32_t i = 0; i < rows && lines.items; i++)
        draw_line(app, &lines.items[app->age_rows.top + i], rect_row(area, i));
    free(lines.items);
    draw_pane_scrollbar(app, frame, &app->age_rows, area.y);
    if (binding->plan->seeded)
        draw_edge_note(app, &frame->bottom,
                       area.width >= ROOMY ? "seeded: the mod's odds, but not its draws"
                                           : "not the game's own draws");
}
