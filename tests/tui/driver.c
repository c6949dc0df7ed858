#include "tests/tui/driver.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <string.h>

App *drive_start(const UiOptions *options, int32_t width, int32_t height)
{
    Error error;
    App *app = app_new(options, &error);
    require(app);
    canvas_resize(&app->canvas, width, height);
    app->canvas.display.colors = 256;
    app->canvas.display.unicode = true;
    return app;
}

App *drive_open(int32_t width, int32_t height, const char *book)
{
    char *text = text_copy(fixture_arena(), book);
    for (char *end = text; (end = strchr(end, ';'));)
        *end = '\n';
    UiOptions *options = ARENA_NEW(fixture_arena(), UiOptions, 1);
    *options = (UiOptions){
        .catalog = fixture_catalog(), .book = fixture_file("a.book", text), .mouse = true};
    return drive_start(options, width, height);
}

void drive_key(App *app, Keycode key)
{
    app_handle(app, &(Event){.kind = EVENT_KEY, .key = key}, app->now);
}

void drive_type(App *app, const char *keys)
{
    for (; *keys; keys++)
        drive_key(app, *keys);
}

void drive_mouse(App *app, MouseKind kind, Rect cell)
{
    app_handle(app, &(Event){.kind = EVENT_MOUSE, .mouse = {kind, cell.x, cell.y, false}},
               app->now);
}

int32_t drive_settle(App *app)
{
    int32_t frames = 0;
    for (panes_work(app);; require(frames < 1000)) {
        worker_finish(app->worker);
        panes_work(app);
        if (!app->stale)
            return frames;
        app_draw(app);
        frames++;
        panes_work(app);
    }
}

const char *drive_text(App *app)
{
    drive_settle(app);
    const Canvas *canvas = &app->canvas;
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const int32_t character = canvas->glyphs[i].character;
        if (character && (character != ' ' || i == 0 || canvas->glyphs[i - 1].character != ' '))
            fputs(keycode_text(character, &app->scratch), out);
        if ((i + 1) % canvas->width == 0)
            fputc('\n', out);
    }
    return fixture_keep(text_finish(&builder));
}

Rect drive_find(App *app, const char *text)
{
    assert_contains(drive_text(app), text);
    const Canvas *canvas = &app->canvas;
    const int32_t count = canvas->width * canvas->height;
    for (int32_t first = 0; first < count; first++) {
        const char *rest = text;
        for (int32_t i = first; i < count && canvas->glyphs[i].character == unicode_next(&rest);
             i++)
            if (!*rest)
                return (Rect){first % canvas->width, first / canvas->width, 1, 1};
    }
    fail_msg("\"%s\" is on the screen only with other spacing", text);
    return (Rect){0};
}

void drive_click(App *app, const char *text)
{
    const Rect cell = drive_find(app, text);
    drive_mouse(app, MOUSE_PRESS, cell);
    drive_mouse(app, MOUSE_RELEASE, cell);
}
