#include "tui/files/file_target.h"

#include "base/io/file.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/files/path_prompt.h"

#include <string.h>

const char *suggest_file_name(App *app, const char *ending)
{
    enum { LONGEST_NAME = 60 };
    char *name = text_copy(&app->scratch, app->document.origin);
    if (name) {
        while (strlen(name) > 1 && text_ends_with(name, "/"))
            name[strlen(name) - 1] = '\0';
        char *dot = text_ends_with(name, PLAN_ENDING) ? name + strlen(name) - strlen(PLAN_ENDING)
                                                      : strrchr(name, '.');
        if (dot && dot > name && dot[-1] != '/' && !strchr(dot, '/'))
            *dot = '\0';
        return TEXT_JOIN(&app->scratch, name, ending);
    }
    const char *rest = unicode_fold(&app->scratch, book_title(&app->document.book));
    const char *stem = "";
    for (int32_t i = 0; *rest && i < LONGEST_NAME; i++) {
        const int32_t character = unicode_next(&rest);
        const bool plain = character > '~' ? keycode_is_text(character)
                                           : (character >= 'a' && character <= 'z') ||
                                                 (character >= '0' && character <= '9');
        if (plain || (*stem && *rest && !text_ends_with(stem, "-")))
            stem = TEXT_JOIN(&app->scratch, stem,
                             plain ? keycode_text(character, &app->scratch) : "-");
    }
    return TEXT_JOIN(&app->scratch, *stem ? stem : "age", ending);
}

static bool write_file(App *app, const char *path, Error *error)
{
    const FileTarget *target = app->target;
    if (!target->write(app, path, error))
        return FAIL_AT(error, "%s", target->failure);
    if (target->kind == FILE_PLAN)
        app->plan_stamp = file_stamp(path);
    return true;
}

static void overwrite(App *app, const char *path)
{
    Error error;
    app_check(app, write_file(app, path, &error), &error);
}

static bool is_own_file(const App *app, const char *path)
{
    return app->document.path &&
           (text_equal(path, app->document.path) || file_is_same(path, app->document.path));
}

/* Writing the same plan again after an edit is routine; any other file is asked about. */
static const char *reason_to_ask(App *app, const char *path, bool typed)
{
    if (is_own_file(app, path))
        return document_changed_on_disk(&app->document) ? " has changed on disk" : NULL;
    const bool routine = app->target->kind == FILE_PLAN && file_stamp(path) == app->plan_stamp;
    return typed && !routine && file_is_regular(path) ? " exists" : NULL;
}

/* True if the file is written, or the question is open. */
static bool write_or_ask(App *app, const char *path, bool typed, Error *error)
{
    const FileTarget *target = app->target;
    if (target->kind != FILE_BOOK && is_own_file(app, path))
        return FAIL(error, "%s: %s is the book's own file", target->failure, path);
    const Clearance clearance = guard_judge(&(Output){.path = path, .kind = target->kind}, error);
    if (clearance == GUARD_REFUSED)
        return FAIL_AT(error, "%s", target->failure);
    const char *reason = reason_to_ask(app, path, typed);
    if (clearance == GUARD_CLEAR && !reason)
        return write_file(app, path, error);
    const char *text = clearance == GUARD_CLEAR
                           ? TEXT_JOIN(&app->scratch, path, reason, ". Overwrite it?")
                           : TEXT_JOIN(&app->scratch, error->message, ". Overwrite it?");
    Dialog *dialog = dialog_question(app, "Overwrite", text, path);
    dialog_add_answer(dialog, 'n', "no", NULL);
    dialog_add_answer(dialog, 'y', "yes, overwrite", overwrite);
    return true;
}

static bool write_to_answer(App *app, Dialog *dialog)
{
    const char *path = path_prompt_answer(dialog);
    return path && write_or_ask(app, path, true, &dialog->problem);
}

void ask_to_write(App *app, const FileTarget *target, const char *offer)
{
    app->target = target;
    path_prompt(app, target->title, target->verb, offer, write_to_answer);
}

bool write_named_file(App *app, const FileTarget *target, const char *path)
{
    Error error;
    app->target = target;
    return app_check(app, write_or_ask(app, text_copy(&app->scratch, path), false, &error), &error);
}
