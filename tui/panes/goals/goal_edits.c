#include "tui/panes/goals/goal_edits.h"

#include "age/conditions/completion.h"
#include "age/goals/expectations.h"
#include "base/text/text.h"
#include "catalog/lookup.h"

#include <string.h>

enum { MOST_PAGES_OFFERED = 12 };

/* The goal's index among the directives; for one past the last, their count. */
static int32_t directive_of(const Book *book, int32_t goal)
{
    int32_t index = 0;
    while (index < book->directive_count &&
           (book->directives[index].kind != DIRECTIVE_EXPECT || goal-- > 0))
        index++;
    return index;
}

int32_t goal_count(const Book *book)
{
    int32_t count = 0;
    for (int32_t i = 0; i < book->directive_count; i++)
        count += book->directives[i].kind == DIRECTIVE_EXPECT;
    return count;
}

const char *goal_text(const Book *book, int32_t goal)
{
    return book->directives[directive_of(book, goal)].text;
}

static bool has_goal(const Book *book, const char *text)
{
    for (int32_t i = 0; i < book->directive_count; i++)
        if (book->directives[i].kind == DIRECTIVE_EXPECT &&
            text_equal(book->directives[i].text, text))
            return true;
    return false;
}

void goal_add(App *app, const char *text)
{
    Document *document = &app->document;
    if (has_goal(&document->book, text)) {
        app_say(app, LOOK_NOTE, "%s is a goal already.", text);
    } else if (document->book.directive_count >= MOST_DIRECTIVES) {
        app_say(app, LOOK_WARNING, "A book holds at most %d goals.", MOST_DIRECTIVES);
    } else {
        app_say(app, LOOK_PLAIN, "%s is now a goal. %s solves for the goals.", text,
                app_key(app, "solve"));
        Book book = book_copy(&document->book);
        book_add_directive(&book, DIRECTIVE_EXPECT, text);
        document_change(document, book, document->cursor);
    }
}

void goal_remove(App *app, int32_t goal)
{
    Book book = book_copy(&app->document.book);
    book_remove_directive(&book, directive_of(&book, goal));
    document_change(&app->document, book, app->document.cursor);
}

static void rewrite_goal(App *app, int32_t goal, const char *text)
{
    Book book = book_copy(&app->document.book);
    text_set(&book.directives[directive_of(&book, goal)].text, text);
    document_change(&app->document, book, app->document.cursor);
}

/* Words without a key, such as "way home", are searched for, and each page is offered as a goal. */
static void offer_pages(Dialog *dialog, const char *text)
{
    const Catalog *catalog = dialog->app->catalog;
    const char *words = text;
    for (const char *joint = NULL; (joint = strstr(words, " and "));)
        words = joint + strlen(" and ");
    if (!*words || strpbrk(words, "=<>"))
        return;
    const char *kept = text_slice(&dialog->arena, text, (size_t)(words - text));
    PageIndex *pages = ARENA_NEW(&dialog->arena, PageIndex, catalog->page_count);
    const int32_t count = search_pages(catalog, words, pages);
    for (int32_t i = 0; i < MINIMUM(count, MOST_PAGES_OFFERED); i++) {
        const Page *page = &catalog->pages[pages[i]];
        const char *key = page->role == ROLE_CELESTIAL ? "sun" : ROLES[page->role].name;
        if (page->value == NONE || !key_named(key) || key_named(key)->role != page->role)
            continue;
        const char *value = catalog_value_id(catalog, page->role, page->value);
        const char *clause = TEXT_JOIN(&dialog->arena, key, "=",
                                       page->built_in ? text_after_namespace(value) : value);
        dialog_add_item(dialog, (MenuItem){.label = clause,
                                           .note = page->name,
                                           .id = TEXT_JOIN(&dialog->arena, kept, clause)});
    }
}

static void list_completions(Dialog *dialog)
{
    const char *text = dialog->fields[0].box.text;
    const Completions found = condition_complete(dialog->app->catalog, text, &dialog->arena);
    const char *kept = text_slice(&dialog->arena, text, (size_t)found.from);
    for (int32_t i = 0; i < found.count; i++)
        dialog_add_item(dialog, (MenuItem){.label = found.items[i],
                                           .id = TEXT_JOIN(&dialog->arena, kept, found.items[i])});
    if (found.count == 0)
        offer_pages(dialog, text);
}

static const char *first_completion(Dialog *dialog)
{
    return dialog->items[0].id;
}

/* On a fault, it puts the box's caret there. */
static bool can_be_read(Dialog *dialog, const char *text)
{
    Book book = {0};
    book_add_directive(&book, DIRECTIVE_EXPECT, text);
    const ConditionFault *fault =
        expectations_read(dialog->app->catalog, &book, &dialog->arena).items[0].fault;
    book_free(&book);
    TextBox *box = &dialog->fields[0].box;
    if (fault) {
        dialog->problem = fault->error;
        text_box_set(box, text);
        box->caret = MINIMUM((size_t)fault->at, box->caret);
    }
    return !fault;
}

static bool take_goal(App *app, Dialog *dialog)
{
    const char *text = dialog_entry(dialog, 0);
    const TextBox typed = dialog->fields[0].box;
    if (!*text || !can_be_read(dialog, text)) {
        if (dialog->suggested) { /* Enter only took a part, such as "weather=" */
            dialog->fields[0].box = typed;
            dialog->problem.message[0] = '\0';
            dialog_list_items(dialog);
        }
        return false;
    }
    /* A reloaded blueprint can change the book even while a dialog is open. */
    if (dialog->subject != NONE && dialog->subject < goal_count(&app->document.book))
        rewrite_goal(app, dialog->subject, text);
    else
        goal_add(app, text);
    return true;
}

void goal_prompt(App *app, int32_t goal)
{
    Dialog *dialog = dialog_form(app, goal == NONE ? "Add a goal" : "Change the goal",
                                 goal == NONE ? "add" : "change", take_goal);
    dialog->text = "What the Age should be, for every seed. End with \"in 20%\" to ask only for a "
                   "share of them.";
    dialog->subject = goal;
    dialog->list_use = LIST_SUGGESTIONS;
    dialog->suggest = list_completions;
    dialog->complete = first_completion;
    dialog_add_field(dialog, "Goal", "terrain=island and time=eternal_night", "");
    if (goal != NONE)
        text_box_set(&dialog->fields[0].box, goal_text(&app->document.book, goal));
    dialog_list_items(dialog);
}
