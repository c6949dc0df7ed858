#include "tui/panes/book/tooltip.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/document/edits.h"
#include "tui/panes/book/book_pane.h"

enum {
    PADDING = 4 /* of the border and a space, on both sides together */
};

Finding word_for_ui(App *app, const Diagnostic *diagnostic, Arena *arena)
{
    Finding finding = word_diagnostic(app->document.binding->reading, diagnostic, arena);
    if (diagnostic->code == CODE_MISSING_MOD)
        finding.help = app_has_key(app, "mods")
                           ? TEXT_JOIN(arena, "If the server has it, press ", app_key(app, "mods"),
                                       " and switch it on. Otherwise remove the page.")
                           : "Remove the page.";
    return finding;
}

/* The first heading is the title. */
static void add_part(Tooltip *tooltip, Look look, const char *heading, const char *text)
{
    if (tooltip->title) {
        prose_add(&tooltip->prose, look, heading);
    } else {
        tooltip->title = heading;
        tooltip->look = look;
    }
    prose_add(&tooltip->prose, LOOK_PLAIN, text);
}

static void add_diagnostic(App *app, Tooltip *tooltip, const Diagnostic *diagnostic, Arena *arena)
{
    const Finding finding = word_for_ui(app, diagnostic, arena);
    const char *heading =
        TEXT_JOIN(arena, severity_sign(finding.severity), " ", finding.code,
                  finding.cost ? text_format(arena, " · +%d", finding.cost) : NULL);
    add_part(tooltip, severity_look(finding.severity), heading, finding.message);
    if (app_permits(app, PERMIT_HELP))
        prose_add(&tooltip->prose, LOOK_FAINT, finding.help);
}

/* The gravest first. With NONE, they are those of the empty place of a missing Link Panel. */
static void add_diagnostics(App *app, Tooltip *tooltip, Slot slot, Arena *arena)
{
    const Reading *reading = app->document.binding->reading;
    for (Severity severity = SEVERITY_FATAL; severity > SEVERITY_NONE; severity--)
        for (const Diagnostic *one = reading->diagnostics;
             one < reading->diagnostics + reading->diagnostic_count; one++)
            if (one->slot == slot && one->severity == severity &&
                (slot != NONE || one->code == CODE_MISSING_LINK_PANEL))
                add_diagnostic(app, tooltip, one, arena);
}

static const char *word_remedy(App *app, Slot slot, Arena *arena)
{
    const char *action = edit_remedy_at(&app->document, slot, arena).action;
    return action ? TEXT_JOIN(arena, app_key(app, "fix"), " ", action, ".") : NULL;
}

static const char *word_culprit(const Reading *reading, Arena *arena)
{
    return text_format(
        arena, "%d later pages pay for it. One move mends them all: %s to after slot %d.",
        reading->one_move.mends, word_one_move(reading, arena), reading->one_move.after);
}

static const char *word_override(App *app, const Entry *entry, Arena *arena)
{
    const Reading *reading = app->document.binding->reading;
    const Slot winner = reading->last[entry->role == ROLE_BIOME ? ROLE_CONTROLLER : entry->role];
    return text_format(arena, "It has no effect: %s (slot %d) overrides it.",
                       book_page_name(app->catalog, reading->book, winner), winner);
}

Tooltip tooltip_for(App *app, Slot slot, bool hovered, Arena *arena)
{
    const Document *document = &app->document;
    Tooltip tooltip = {.look = LOOK_STRONG};
    add_diagnostics(app, &tooltip, slot, arena);
    if (edit_is_culprit(document, slot) && app_permits(app, PERMIT_HELP))
        add_part(&tooltip, LOOK_NOTE, "too early", word_culprit(document->binding->reading, arena));
    if (tooltip.title && slot == document->cursor && app_has_key(app, "fix"))
        tooltip.remedy = word_remedy(app, slot, arena);
    if (slot == NONE)
        return tooltip;
    const Hints hints = book_hints(app);
    for (int32_t i = 0; i < hints.count; i++)
        if (hints.items[i].slot == slot)
            add_part(&tooltip, LOOK_NOTE, TEXT_JOIN(arena, "hint: ", hints.items[i].code),
                     text_copy(arena, hints.items[i].message));
    const Entry *entry = &document->binding->reading->entries[slot];
    const PageIndex page = document->book.leaves[slot].page;
    if (entry->usable && !entry->active) {
        prose_add(&tooltip.prose, LOOK_PLAIN, word_override(app, entry, arena));
        tooltip.title = tooltip.title ? tooltip.title : "overridden";
    }
    if (hovered && !tooltip.title && page != NONE) {
        tooltip.title = app->catalog->pages[page].name;
        prose_add(&tooltip.prose, LOOK_PLAIN, app->catalog->pages[page].description);
        if (app_permits(app, PERMIT_HOST))
            prose_add(&tooltip.prose, LOOK_FAINT, app->catalog->pages[page].id);
    }
    tooltip.place = text_format(arena, "slot %d", slot);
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
    PaneFrame box = draw_box(&app->canvas, area, LOOK_FAINT, tooltip->look);
    draw_edge_label(&box.top, box.title, tooltip->title);
    draw_edge_note(&box.top, tooltip->place ? tooltip->place : "");
    const Prose prose = body_of(tooltip, area.width);
    prose_draw(&prose, &app->canvas, rect_inset(box.inside, 1, 0));
    if (edge_holds_remedy(tooltip, area.width))
        mark_action(app, draw_edge_label(&box.bottom, LOOK_KEY, tooltip->remedy), "fix");
}
