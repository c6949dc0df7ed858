/* The actions that visit, list and fix diagnostics. */
#include "age/rewrite/fix.h"
#include "age/rewrite/remedy.h"
#include "base/text/text.h"
#include "grammar/wording.h"
#include "tui/document/edits.h"
#include "tui/panes/book/book_pane.h"

/* A missing Link Panel's diagnostic has no slot, but its empty place stands for it. */
static bool has_diagnostic(const App *app, Slot slot)
{
    const Document *document = &app->document;
    if (slot == NONE)
        return document->book.count > 0 && !document_has_panel(document);
    return document->binding->reading->entries[slot].diagnostic_count > 0 ||
           book_has_hint(app, slot) ||
           (app_permits(app, PERMIT_HELP) && edit_is_culprit(document, slot));
}

static void go_to_diagnostic(App *app, int32_t direction)
{
    const int32_t places = app->document.book.count + 1;
    for (int32_t distance = 1; distance <= places; distance++) {
        const Slot slot = (app->document.cursor + 1 + direction * distance + places) % places - 1;
        if (has_diagnostic(app, slot)) {
            app->document.anchor = NONE;
            go_to_slot(app, slot);
            return;
        }
    }
    app_say(app, LOOK_NOTE, "No page has a diagnostic.");
}

static void fix_diagnostic(App *app)
{
    Error error;
    app_check(app, edit_fix(&app->document, &error), &error);
}

static void adopt_fixed(App *app, Book fixed, const char *changes)
{
    const Reading before = *app->document.binding->reading;
    const bool same = book_equal(&fixed, &app->document.book);
    document_change(&app->document, fixed, same ? app->document.cursor : fixed.count - 1);
    const int32_t score = app->document.binding->reading->instability;
    if (same)
        app_say(app, LOOK_NOTE, "There is nothing that a new order would fix.");
    else if (before.rejected) /* its score left out what only a finished Age can show */
        app_say(app, LOOK_PLAIN, "Fixed: the book now binds, with a score of %d. %s", score,
                changes);
    else
        app_say(app, LOOK_PLAIN, "Fixed: the score went from %d to %d. %s", before.instability,
                score, changes);
}

static bool try_fix(App *app, FixMode mode, Error *error)
{
    Book fixed = {0};
    StringList changes = {.arena = &app->scratch};
    const bool done = fix_book(app->catalog, &app->document.book, mode, &fixed, &changes, error);
    if (done)
        adopt_fixed(app, fixed, strings_join(&app->scratch, &changes, " "));
    return done;
}

static void fix_without_fatal_pages(App *app, const char *unused)
{
    (void)unused;
    Error error;
    app_check(app, try_fix(app, FIX_DROP_REJECTED, &error), &error);
}

static void fix_by_other_terrain(App *app, const char *unused)
{
    (void)unused;
    Error error;
    app_check(app, try_fix(app, FIX_KEEP_FEATURES, &error), &error);
}

static void correct_spelling(App *app, const char *unused)
{
    (void)unused;
    Book book = book_copy(&app->document.book);
    remedy_spelling(app->document.binding, &book);
    document_change(&app->document, book, app->document.cursor);
    app_say(app, LOOK_PLAIN, "Corrected the spelling, and moved no page.");
}

static void fix_whole_book(App *app)
{
    Error error;
    if (try_fix(app, FIX_ORDER, &error))
        return;
    Dialog *dialog = dialog_question(
        app, "Fix the book",
        "No order of the pages cures the fatal ones. Turn those into comments, and fix the rest?",
        NULL);
    if (remedy_has_misspelling(app->document.binding))
        dialog_add_answer(dialog, 'c', "correct misspelt names first", correct_spelling);
    dialog_add_answer(dialog, 'y', "yes", fix_without_fatal_pages);
    if (fix_has_clash(app->document.binding->reading))
        dialog_add_answer(dialog, 't', "change the terrain", fix_by_other_terrain);
    dialog_add_answer(dialog, 'n', "no", NULL);
}

static bool go_to_item(App *app, Dialog *dialog)
{
    const MenuItem *item = dialog_item(dialog);
    if (item && (item->number != NONE || !document_has_panel(&app->document)))
        go_to_slot(app, item->number);
    return true;
}

static const char *word_place(Slot slot, Arena *arena)
{
    return slot == NONE ? "book" : text_format(arena, "slot %d", slot);
}

static void add_finding(Dialog *dialog, Finding finding, const char *sign, const char *rule)
{
    Arena *arena = &dialog->arena;
    dialog_add_item(dialog,
                    (MenuItem){
                        .lead = TEXT_JOIN(arena, sign, " ", word_place(finding.slot, arena)),
                        .lead_look = severity_look(finding.severity),
                        .label = TEXT_JOIN(arena, finding.code, ": ", finding.message),
                        .note = finding.cost ? text_format(arena, "+%d", finding.cost) : NULL,
                        .detail = TEXT_JOIN(arena, finding.message, " ", finding.help,
                                            rule ? "\nThe rule: " : NULL, rule),
                        .id = finding.code,
                        .number = finding.slot,
                    });
}

static void add_diagnostics(Dialog *dialog, const Reading *reading)
{
    bool has_incomplete = false;
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Diagnostic *diagnostic = &reading->diagnostics[i];
        const bool incomplete = diagnostic->code == CODE_INCOMPLETE;
        if (!incomplete || !has_incomplete)
            add_finding(dialog,
                        incomplete ? word_incomplete(reading, &dialog->arena)
                                   : word_for_ui(dialog->app, diagnostic, &dialog->arena),
                        severity_sign(diagnostic->severity), CODES[diagnostic->code].rule);
        has_incomplete |= incomplete;
    }
}

static void list_diagnostics(App *app)
{
    const Reading *reading = app->document.binding->reading;
    const Hints hints = book_hints(app);
    if (reading->diagnostic_count + hints.count + app->notes.count == 0) {
        app_say(app, LOOK_NOTE, "The book has no diagnostics.");
        return;
    }
    Dialog *dialog = dialog_menu(app, "Diagnostics", "go there", go_to_item);
    add_diagnostics(dialog, reading);
    for (int32_t i = 0; i < hints.count; i++)
        add_finding(dialog,
                    (Finding){hints.items[i].code, SEVERITY_NOTE, hints.items[i].slot,
                              .message = hints.items[i].message},
                    "hint", NULL);
    for (int32_t i = 0; i < app->notes.count; i++) {
        const char *note = text_copy(&dialog->arena, app->notes.items[i]);
        dialog_add_item(dialog, (MenuItem){.lead = "i input",
                                           .lead_look = LOOK_NOTE,
                                           .label = note,
                                           .detail = note,
                                           .number = NONE});
    }
    dialog_list_items(dialog);
}

static const Action ROWS[] = {
    {"next-diagnostic", "e", "next problem", "Go to the next diagnostic", .go = go_to_diagnostic,
     .way = 1},
    {"previous-diagnostic", "E", "previous problem", "Go to the previous diagnostic",
     .go = go_to_diagnostic, .way = -1},
    {"fix", "f", "fix", "Fix this diagnostic", .run = fix_diagnostic, .needs = PERMIT_HELP},
    {"fix-book", "F", "fix all", "Fix the whole book and keep its Age", .run = fix_whole_book,
     .needs = PERMIT_HELP},
    {"diagnostics", "!", "list problems", "List every diagnostic with its rule",
     .run = list_diagnostics},
    {0},
};

const ActionTable CHECKING_KEYS = {"Diagnostics", ROWS};
