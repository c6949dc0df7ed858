#include "tui/state/dialog.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/state/app.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static void dialog_free(Dialog *dialog)
{
    if (!dialog)
        return;
    if (dialog->release)
        dialog->release(dialog);
    arena_free(&dialog->arena);
    free(dialog->items);
    free(dialog->shown);
    free(dialog);
}

void dialog_close(App *app)
{
    dialog_free(app->dialog);
    app->dialog = NULL;
}

Dialog *dialog_form(App *app, const char *title, const char *verb, bool (*accept)(App *, Dialog *))
{
    dialog_close(app);
    pointer_forget(&app->pointer);
    app->dialog = NEW(Dialog, 1);
    app->dialog->app = app;
    app->dialog->title = title;
    app->dialog->verb = verb;
    app->dialog->accept = accept;
    return app->dialog;
}

static bool take_answer(App *app, Dialog *dialog)
{
    const Step step = dialog->answers[dialog->answer].step;
    if (step)
        step(app, dialog->argument);
    return true;
}

Dialog *dialog_question(App *app, const char *title, const char *text, const char *argument)
{
    Dialog *dialog = dialog_form(app, title, "choose", take_answer);
    dialog->text = text_copy(&dialog->arena, text);
    dialog->argument = text_copy(&dialog->arena, argument);
    return dialog;
}

Dialog *dialog_menu(App *app, const char *title, const char *verb, bool (*accept)(App *, Dialog *))
{
    Dialog *dialog = dialog_form(app, title, verb, accept);
    dialog->list_use = LIST_MENU;
    dialog->no_items = "Nothing matches.";
    dialog_add_field(dialog, "/", "type to search", "");
    return dialog;
}

void dialog_add_answer(Dialog *dialog, char letter, const char *label, Step step)
{
    dialog->answers[dialog->answer_count++] = (DialogAnswer){letter, label, step};
}

void dialog_add_field(Dialog *dialog, const char *label, const char *placeholder, const char *offer)
{
    FormField *field = &dialog->fields[dialog->field_count++];
    field->label = label;
    field->placeholder = placeholder;
    text_box_offer(&field->box, offer ? offer : "");
}

void dialog_add_item(Dialog *dialog, MenuItem item)
{
    RESERVE(dialog->items, dialog->item_capacity, dialog->item_count + 1);
    dialog->items[dialog->item_count++] = item;
}

static bool has_every_word(const char *text, const char *query, Arena *arena)
{
    for (size_t length = 0; *query; query += length + strspn(query + length, " ")) {
        length = strcspn(query, " ");
        if (!strstr(text, text_slice(arena, query, length)))
            return false;
    }
    return true;
}

enum { NAMED, BEGUN, MENTIONED, UNRELATED };

static int32_t relevance(const MenuItem *item, const char *query, Arena *arena)
{
    if (!*query)
        return NAMED;
    const char *id = unicode_fold(arena, item->id ? item->id : "");
    const char *label = unicode_fold(arena, item->label);
    if (text_equal(id, query))
        return NAMED;
    if (text_starts_with(label, query) || text_starts_with(id, query))
        return BEGUN;
    const char *all =
        TEXT_JOIN(arena, id, " ", label, " ", item->lead ? item->lead : "", " ", item->note);
    return has_every_word(unicode_fold(arena, all), query, arena) ? MENTIONED : UNRELATED;
}

void dialog_list_items(Dialog *dialog)
{
    if (dialog->suggest) {
        arena_free(&dialog->arena);
        dialog->item_count = 0;
        dialog->suggested = false;
        dialog->suggest(dialog);
    }
    Arena arena = {0};
    const char *query =
        dialog->list_use == LIST_MENU ? unicode_fold(&arena, dialog->fields[0].box.text) : "";
    int32_t *ranks = ARENA_NEW(&arena, int32_t, dialog->item_count);
    for (int32_t i = 0; i < dialog->item_count; i++)
        ranks[i] = relevance(&dialog->items[i], query, &arena);
    free(dialog->shown);
    dialog->shown = NEW(int32_t, dialog->item_count);
    int32_t count = 0;
    for (int32_t rank = NAMED; rank < UNRELATED; rank++)
        for (int32_t i = 0; i < dialog->item_count; i++)
            if (ranks[i] == rank)
                dialog->shown[count++] = i;
    scroller_reset(&dialog->list, count, 0);
    arena_free(&arena);
}

const MenuItem *dialog_item(const Dialog *dialog)
{
    const bool pointing = dialog->list_use == LIST_MENU || dialog->suggested;
    return pointing && dialog->list.count > 0 ? &dialog->items[dialog->shown[dialog->list.cursor]]
                                              : NULL;
}

const char *dialog_entry(Dialog *dialog, int32_t field)
{
    return unicode_trim(text_copy(&dialog->arena, dialog->fields[field].box.text));
}

void dialog_accept(App *app)
{
    Dialog *dialog = app->dialog;
    app->dialog = NULL;
    dialog->problem.message[0] = '\0';
    if (dialog->accept(app, dialog))
        dialog_free(dialog);
    else
        app->dialog = dialog;
}

void dialog_point_at(App *app, int32_t row)
{
    Dialog *dialog = app->dialog;
    dialog->list.cursor = row;
    dialog->suggested = dialog->list_use == LIST_SUGGESTIONS && dialog->list.count > 0;
    if (dialog->suggested)
        text_box_set(&dialog->fields[0].box, dialog_item(dialog)->id);
}

/* +1 or -1 for an intent that goes to the next or previous answer or field, and otherwise 0. */
static int32_t direction_of(Intent intent)
{
    if (intent == INTENT_NEXT || intent == INTENT_DOWN || intent == INTENT_RIGHT)
        return 1;
    return intent == INTENT_PREVIOUS || intent == INTENT_UP || intent == INTENT_LEFT ? -1 : 0;
}

static bool answer_by_letter(App *app, Keycode key)
{
    for (int32_t i = 0; i < app->dialog->answer_count; i++) {
        if (keycode_is_text(key) && utf8proc_tolower(key) == app->dialog->answers[i].letter) {
            app->dialog->answer = i;
            dialog_accept(app);
            return true;
        }
    }
    return false;
}

static void navigate(App *app, Intent intent)
{
    Dialog *dialog = app->dialog;
    const int32_t direction = direction_of(intent);
    if (dialog->answer_count > 0) {
        dialog->answer = (dialog->answer + direction + dialog->answer_count) % dialog->answer_count;
    } else if (dialog->list_use == LIST_UNUSED) {
        dialog->field = (dialog->field + direction + dialog->field_count) % dialog->field_count;
    } else if (intent == INTENT_NEXT && dialog->complete) {
        if (dialog->item_count > 0 && !dialog->suggested)
            text_box_set(&dialog->fields[0].box, dialog->complete(dialog));
        dialog_list_items(dialog);
    } else if (direction != 0 && !dialog_item(dialog)) {
        dialog_point_at(app, 0);
    } else if (scroller_act(&dialog->list, intent) ||
               (direction != 0 &&
                scroller_act(&dialog->list, direction > 0 ? INTENT_DOWN : INTENT_UP))) {
        dialog_point_at(app, dialog->list.cursor);
    }
}

void dialog_handle(App *app, const Event *event, Intent intent)
{
    Dialog *dialog = app->dialog;
    if (dialog->field_count > 0 && text_box_handle(&dialog->fields[dialog->field].box, event)) {
        dialog->problem.message[0] = '\0';
        dialog->suggested = false;
        if (dialog->list_use == LIST_MENU || dialog->suggest)
            dialog_list_items(dialog);
    } else if (event->key == KEYCODE_ENTER) {
        dialog_accept(app);
    } else if (event->key == KEYCODE_ESCAPE || intent == INTENT_CANCEL || intent == INTENT_QUIT) {
        dialog_close(app);
    } else if (!answer_by_letter(app, event->key)) {
        navigate(app, intent);
    }
}
