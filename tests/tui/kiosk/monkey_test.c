/* Seeded random keys, clicks, pauses and resizes, and what must hold in a kiosk after each. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"
#include "tests/tui/kiosk/kiosk_driver.h"

enum { MONKEYS = 4, STEPS = 700 };

static Event random_event(const App *app, Random *random)
{
    static const Keycode TYPED[] = {'a',           'e',
                                    'i',           'r',
                                    's',           'y',
                                    ' ',           '[',
                                    U'世',         KEYCODE_BACKSPACE,
                                    KEYCODE_ENTER, KEYCODE_ENTER,
                                    KEYCODE_ENTER, KEYCODE_ESCAPE,
                                    KEYCODE_DOWN,  KEYCODE_DOWN,
                                    KEYCODE_RIGHT};
    const int32_t kind = random_below(random, 100);
    if (kind < 25)
        return (Event){.kind = EVENT_MOUSE,
                       .mouse = {(MouseKind)random_below(random, MOUSE_WHEEL_DOWN + 1),
                                 random_below(random, app->canvas.width + 1),
                                 random_below(random, app->canvas.height + 1), kind == 0}};
    if (kind < 27)
        return (Event){.kind = EVENT_PASTE, .text = "Desert,\n\xff\033", .size = 10};
    if (kind < 70)
        return (Event){.kind = EVENT_KEY, .key = TYPED[random_below(random, COUNT_OF(TYPED))]};
    if (kind < 80)
        return (Event){.kind = EVENT_KEY, .key = KEY_F(1 + random_below(random, 12))};
    return (Event){.kind = EVENT_KEY,
                   .key = app->keymap.shortcuts[random_below(random, app->keymap.count)].keys[0]};
}

/* The words of a workbench, in the cells as they stand. */
static void check_words(const App *app)
{
    static const char *const UNSEEN[] = {
        "grammar", "master", "rivencraft:", ".book", ".jsonl", "--"};
    const int32_t count = app->canvas.width * app->canvas.height;
    char *text = NEW(char, count + 1);
    for (int32_t i = 0; i < count; i++) {
        const int32_t character = app->canvas.glyphs[i].character;
        text[i] = (char)(character > 0 && character < 128 ? character : ' ');
    }
    for (int32_t i = 0; i < COUNT_OF(UNSEEN); i++)
        assert_lacks(text, UNSEEN[i]);
    free(text);
}

static void take_step(App *app, Random *random)
{
    const Event event = random_event(app, random);
    const bool had_work = app->document.unsaved;
    const bool was_asked = app->dialog != NULL;
    app_handle(app, &event, app->now);
    const History *history = &app->document.history;
    if (had_work && !was_asked)
        require(history->past.count + history->future.count > 0);
    require(!app->requests.suspend && !app->requests.copy && app->mode);
    require(!app->requests.quit || event.key == KEYCODE_CONTROL('q'));
    app->requests.quit = false;

    if (random_chance(random, 1, 50))
        canvas_resize(&app->canvas, random_below(random, 150), random_below(random, 50));
    kiosk_wait(app, random_chance(random, 1, 100) ? IDLE_TIME + random_below(random, 15000) : 200);
    app_draw(app);
    check_words(app);
}

TEST(no_input_breaks_a_kiosk_or_loses_a_book_unasked)
{
    for (uint64_t seed = 0; seed < MONKEYS; seed++) {
        const DemoOptions demo = {.record = seed == 0 ? "visits" : NULL, .as_in_game = seed == 1};
        App *app = demo_start((UiOptions){.kiosk = true}, demo);
        Random random = app->random = random_stream(seed, 0);
        for (int32_t step = 0; step < STEPS; step++)
            take_step(app, &random);
        app_free(app);
    }
    const Outcome report = BINDER(NULL, "report", "visits", "--json");
    assert_string_equal(report.err, "");
    assert_string_equal(json_at(report.out, "cut_off"), "0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_input_breaks_a_kiosk_or_loses_a_book_unasked),
    };
    return RUN_TESTS(tests);
}
