/* A kiosk without a terminal, on top of tests/tui/driver.h. */
#ifndef BINDER_TESTS_TUI_KIOSK_KIOSK_DRIVER_H
#define BINDER_TESTS_TUI_KIOSK_KIOSK_DRIVER_H

#include "tests/tui/driver.h"
#include "tui/kiosk/kiosk_parts.h"

#define KEY_F(number) (KEYCODE_F1 + (number)-1)
enum { IDLE_TIME = 60000 };

/* At 80x24 with the mouse, in its tour. `record` is a scratch folder. Speed and idle time are set.
 */
App *demo_start(UiOptions options, DemoOptions demo);

/* A kiosk at its desk, with an empty book or with the task of that number. */
App *kiosk_with_empty_book(DemoOptions demo);
App *kiosk_with_task(DemoOptions demo, int32_t number);

/* Lets so many milliseconds pass, and runs the timers. */
void kiosk_wait(App *app, int64_t time);

/* The book after its Link Panel, as by fixture_pages. */
const char *kiosk_pages(const App *app);

/* What `binder report --json` makes of a scratch folder, at a path as for json_at. */
const char *reported(const char *folder, const char *path);

#define assert_shows(app, text) assert_contains(drive_text(app), (text))
#define assert_hides(app, text) assert_lacks(drive_text(app), (text))

#endif
