#include "tui/handlers/files/unsaved.h"

#include "base/text/text.h"
#include "tui/state/dispatch.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum {
    KEEP_DELAY = 250 /* milliseconds from a change to its recovery file */
};

void go_on_after_saving(App *app)
{
    const Step step = app->after_saving;
    app->after_saving = NULL;
    if (step)
        step(app, app->after_saving_argument);
}

static void discard(App *app, const char *unused)
{
    (void)unused;
    go_on_after_saving(app);
}

static void save_first(App *app, const char *unused)
{
    (void)unused;
    app_action(app, "save")->run(app); /* app_act would forget the step that waits */
}

void guard_unsaved_work(App *app, const char *doing, Step step, const char *argument)
{
    if (!app->document.unsaved) {
        step(app, argument);
        return;
    }
    text_set(&app->after_saving_argument, argument);
    app->after_saving = step;
    const bool can_save = app_permits(app, PERMIT_HOST);
    const char *text = text_format(&app->scratch,
                                   can_save ? "The book has unsaved changes. Discard them and %s?"
                                            : "Give up your book and %s?",
                                   doing);
    Dialog *dialog = dialog_question(app, can_save ? "Unsaved work" : "Your book", text, NULL);
    if (can_save)
        dialog_add_answer(dialog, 's', "save first", save_first);
    dialog_add_answer(dialog, 'y', "yes, discard", discard);
    dialog_add_answer(dialog, 'n', "no, go back", NULL);
    dialog->answer = can_save ? 0 : 1; /* Enter loses nothing */
}

void keep_unsaved_work(App *app)
{
    Recovery *recovery = &app->recovery;
    Error error;
    recovery->due = 0;
    if (!app->document.unsaved || app->requests.quit)
        recovery_drop(recovery);
    else if (recovery_is_behind(recovery, &app->document) &&
             !recovery_keep(recovery, &app->document, &error) && !recovery->warned) {
        recovery->warned = true;
        app_say(app, LOOK_WARNING, "Unsaved work is not being kept for recovery: %s.",
                error.message);
    }
}

int64_t tick_unsaved_work(App *app)
{
    Recovery *recovery = &app->recovery;
    if (!recovery->due && recovery_is_behind(recovery, &app->document))
        recovery->due = app->now + KEEP_DELAY;
    if (!app->document.unsaved || (recovery->due && app->now >= recovery->due))
        keep_unsaved_work(app);
    return recovery->due ? recovery->due - app->now : NONE;
}

static void adopt_orphan(App *app, const char *file)
{
    Error error;
    if (app_check(app, recovery_adopt(&app->recovery, file, &app->document, &error), &error))
        app_say(app, LOOK_GOOD, "Recovered. %s saves it.", app_key(app, "save"));
}

static void recover_orphan(App *app, const char *file)
{
    guard_unsaved_work(app, "recover the other", adopt_orphan, file);
}

static void delete_orphan(App *app, const char *file)
{
    if (unlink(file) != 0)
        app_say(app, LOOK_WARNING, "%s: cannot delete: %s.", file, strerror(errno));
}

static const char *describe_orphan(App *app, const Orphan *orphan)
{
    char when[sizeof "2000-01-01 00:00"] = "";
    struct tm local;
    if (localtime_r(&orphan->written, &local))
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", &local);
    return text_format(&app->scratch, "Work on %s was left unsaved on %s.",
                       orphan->path ? text_last_part(orphan->path) : "a new book", when);
}

void offer_unsaved_work(App *app)
{
    Orphan orphan;
    if (!recovery_find(&app->recovery, &app->document, &orphan, &app->scratch)) {
        app_say(app, LOOK_NOTE, "There is no unsaved work to recover.");
        return;
    }
    const char *text = TEXT_JOIN(&app->scratch, describe_orphan(app, &orphan), " Recover it?");
    Dialog *dialog = dialog_question(app, "Recover unsaved work", text, orphan.file);
    dialog_add_answer(dialog, 'y', "yes, recover", recover_orphan);
    dialog_add_answer(dialog, 'n', "not now", NULL);
    dialog_add_answer(dialog, 'd', "delete it", delete_orphan);
}

void mention_unsaved_work(App *app)
{
    Orphan orphan;
    if (!recovery_find(&app->recovery, &app->document, &orphan, &app->scratch))
        return;
    if (!app->options->book || orphan_belongs_to(&orphan, &app->document))
        offer_unsaved_work(app);
    else
        app_say(app, LOOK_NOTE, "%s %s offers to recover it.", describe_orphan(app, &orphan),
                app_key(app, "recover"));
}
