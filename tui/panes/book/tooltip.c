/* What there is to say about one page: each diagnostic's code, cost, cause and remedy. */
#include "tui/panes/views.h"

#include "age/rewrite/remedy.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "grammar/wording.h"
#include "tui/document/edits.h"

enum {
    PADDING = 4 /* of the border and a space, on both sides together */
};

static void add_diagnostic(App *app, Tooltip *tooltip, const Diagnostic *diagnostic)
{
    Arena *arena = &app->scratch;
    const Finding finding = word_diagnostic(app->document.binding->reading, diagnostic, arena);
    const char *heading =
        TEXT_JOIN(arena, severity_sign(finding.severity), " ", finding.code,
                  finding.cost ? text_format(arena, " · +%d", finding.cost) : NULL);
    if (tooltip->title) {
        prose_add(&tooltip->prose, severity_look(finding.severity), heading);
    } else {
        tooltip->title = heading;
        tooltip->look = severity_look(finding.severity);
    }
    prose_add(&tooltip->prose, LOOK_PLAIN, finding.message);
    prose_add(&tooltip->prose, LOOK_FAINT, finding.help);
}

/* The gravest first. With NONE, they are those of the empty place of a missing Link Panel. */
static void add_diagnostics(App *app, Tooltip *tooltip, Slot slot)
{
    const Reading *reading = app->document.binding->reading;
    for (Severity severity = SEVERITY_FATAL; severity > SEVERITY_NONE; severity--)
        for (const Diagnostic *one = reading->diagnostics;
             one < reading->diagnostics + reading->diagnostic_count; one++)
            if (one->slot == slot && one->severity == severity &&
                (slot != NONE || one->code == CODE_MISSING_LINK_PANEL))
                add_diagnostic(app, tooltip, one);
}

static const char *word_remedy(App *app, Slot slot)
{
    const Diagnostic *diagnostic = edit_diagnostic_to_fix(&app->document, slot);
    if (!diagnostic || diagnostic->slot != slot)
        return NULL;
    const char *action = remedy_for(app->document.binding, diagnostic, &app->scratch).action;
    return action ? TEXT_JOIN(&app->scratch, app_key(app, ACTION_FIX), " ", action, ".") : NULL;
}

static const char *word_override(App *app, const Entry *entry)
{
    const Reading *reading = app->document.binding->reading;
    const Slot winner = reading->last[entry->role == ROLE_BIOME ? ROLE_CONTROLLER : entry->role];
    return text_format(&app->scratch, "It has no effect: %s (slot %d) overrides it.",
                       book_page_name(app->catalog, reading->book, winner), winner);
}

Tooltip tooltip_for(App *app, Slot slot, bool hovered)
{
    const Document *document = &app->document;
    Tooltip tooltip = {.look = LOOK_STRONG};
    add_diagnostics(app, &tooltip, slot);
    if (tooltip.title && slot == document->cursor)
        tooltip.remedy = word_remedy(app, slot);
    if (slot == NONE)
        return tooltip;
    const Entry *entry = &document->binding->reading->entries[slot];
    const PageIndex page = document->book.leaves[slot].page;
    if (entry->usable && !entry->active) {
        prose_add(&tooltip.prose, LOOK_PLAIN, word_override(app, entry));
        tooltip.title = tooltip.title ? tooltip.title : "overridden";
    }
    if (hovered && !tooltip.title && page != NONE) {
        tooltip.title = app->catalog->pages[page].name;
        prose_add(&tooltip.prose, LOOK_PLAIN, app->catalog->pages[page].description);
        prose_add(&tooltip.prose, LOOK_FAINT, app->catalog->pages[page].id);
    }
    tooltip.place = text_format(&app->scratch, "slot %d", slot);
    return tooltip;
}

/* A remedy stands in the lower edge if it fits there. */
static bool edge_holds_remedy(const Tooltip *tooltip, int32_t width)
{
    return tooltip->remedy && unicode_width(tooltip->remedy) + PADDING <= width;
}

static Prose body_of(const Tooltip *tooltip, int32_t width)
{
    Prose prose = tooltip->prose;
    if (!edge_holds_remedy(tooltip, width))
        prose_add(&prose, LOOK_KEY, tooltip->remedy);
    return prose;
}

int32_t tooltip_height(const Tooltip *tooltip, int32_t width)
{
    const Prose prose = body_of(tooltip, width);
    return prose_height(&prose, width - PADDING) + 2;
}

void draw_tooltip(App *app, const Tooltip *tooltip, Rect area)
{
    canvas_fill(&app->canvas, area, ' ', INKS[LOOK_PLAIN]);
    PaneFrame box = draw_box(app, area, LOOK_FAINT, tooltip->look);
    draw_edge_label(app, &box.top, box.title, tooltip->title);
    draw_edge_note(app, &box.top, tooltip->place ? tooltip->place : "");
    const Prose prose = body_of(tooltip, area.width);
    prose_draw(&prose, &app->canvas, rect_inset(box.inside, 1, 0));
    if (edge_holds_remedy(tooltip, area.width))
        mouse_mark(app, draw_edge_label(app, &box.bottom, LOOK_KEY, tooltip->remedy), SPOT_ACTION,
                   ACTION_FIX);
}
