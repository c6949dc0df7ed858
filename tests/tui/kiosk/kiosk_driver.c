#include "tests/tui/kiosk/kiosk_driver.h"

#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

App *demo_start(UiOptions options, DemoOptions demo)
{
    Error error;
    demo.speed = 1;
    demo.idle = IDLE_TIME;
    demo.record = demo.record ? fixture_path(demo.record) : NULL;
    require(!demo.record || recorder_prepare(demo.record, &error));
    options.catalog = fixture_catalog();
    options.mouse = true;
    options.demo = memcpy(ARENA_NEW(fixture_arena(), DemoOptions, 1), &demo, sizeof demo);
    return drive_start(memcpy(ARENA_NEW(fixture_arena(), UiOptions, 1), &options, sizeof options),
                       80, 24);
}

App *kiosk_with_empty_book(DemoOptions demo)
{
    App *app = demo_start((UiOptions){.kiosk = true}, demo);
    drive_key(app, 'x');
    drive_key(app, KEYCODE_DOWN);
    drive_key(app, KEYCODE_DOWN);
    drive_key(app, KEYCODE_ENTER);
    return app;
}

App *kiosk_with_task(DemoOptions demo, int32_t number)
{
    App *app = demo_start((UiOptions){.kiosk = true}, demo);
    drive_key(app, 'x');
    drive_key(app, KEYCODE_LEFT);
    drive_key(app, KEYCODE_ENTER);
    for (int32_t i = 0; i < number; i++)
        drive_key(app, KEYCODE_RIGHT);
    drive_key(app, KEYCODE_ENTER);
    return app;
}

void kiosk_wait(App *app, int64_t time)
{
    app_tick(app, app->now + time);
}

const char *kiosk_pages(const App *app)
{
    const char *pages = fixture_pages(app->catalog, &app->document.book);
    return pages + strcspn(pages, " ") + (strchr(pages, ' ') != NULL);
}

const char *reported(const char *folder, const char *path)
{
    return json_at(BINDER(NULL, "report", folder, "--json").out, path);
}
