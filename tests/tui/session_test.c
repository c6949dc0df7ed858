/* The whole UI, without a terminal. */
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/tui/driver.h"
#include "tui/panes/picker/picker_pane.h"
#include "tui/roster.h"

#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

enum { MONKEYS = 4, MONKEY_STEPS = 800 };

static void press(App *app, Keycode key, int64_t now)
{
    app_handle(app, &(Event){.kind = EVENT_KEY, .key = key}, now);
}

TEST(once_the_work_is_kept_and_counted_nothing_wakes_the_program)
{
    const UiOptions options = {.catalog = fixture_catalog(), .state_folder = fixture_path("idle")};
    App *app = drive_start(&options, 80, 24);
    assert_int_equal(app_tick(app, 1), NONE);
    press(app, KEYCODE_ENTER, 1);
    press(app, '2', 1);
    const int64_t wait = app_tick(app, 1);
    assert_in_range(wait, 1, 500);
    assert_int_equal(app_tick(app, 1 + wait), NONE);
    assert_contains(fixture_read(app->recovery.file), "terrain/standard");
    assert_contains(drive_text(app), "100,000 seeds");
    assert_int_equal(app_tick(app, 1 + wait), NONE);
    assert_false(app->stale);
    app_free(app);
}

TEST(an_overridden_page_is_dim)
{
    App *app = drive_open(80, 24, "link_panel;Overcast;Eternal Rain");
    const Rect overridden = drive_find(app, "Overcast");
    const Glyph *glyph = &app->canvas.glyphs[overridden.y * 80 + overridden.x];
    assert_memory_equal(&glyph[0].ink, &INKS[LOOK_FAINT], sizeof(Ink));
    assert_memory_equal(&glyph[80].ink, &INKS[LOOK_PLAIN], sizeof(Ink));
    app_free(app);
}

TEST(the_gallery_has_eight_books_or_more_each_with_a_lesson)
{
    const UiOptions options = {.catalog = fixture_catalog()};
    App *app = drive_start(&options, 80, 24);
    app_act(app, "gallery");
    const int32_t count = app->dialog->item_count;
    assert_true(count >= 8);
    for (int32_t row = 0; row < count; row++) {
        app_act(app, "gallery");
        dialog_point_at(app, row);
        const char *lesson = text_copy(fixture_arena(), dialog_item(app->dialog)->detail);
        dialog_accept(app);
        assert_true(strlen(lesson) > 80);
        assert_non_null(app->document.book.name);
        assert_int_equal(app->document.binding->reading->rejected,
                         strstr(lesson, "refused") != NULL);
    }
    app_free(app);
}

static Event random_event(const App *app, Random *random)
{
    static const char *const PASTES[] = {
        "flat, 世界, ice, spikes", "villages x200", "\xff", "[role:biome]",
        "terrain=island",          "e\xcc\x81\033"};
    static const Keycode TYPED[] = {
        'a',           'e',           's',           'y', 'n', ' ', '(', U'世', KEYCODE_BACKSPACE,
        KEYCODE_ENTER, KEYCODE_ENTER, KEYCODE_ESCAPE};
    const int32_t kind = random_below(random, 100);
    if (kind < 25)
        return (Event){.kind = EVENT_MOUSE,
                       .mouse = {(MouseKind)random_below(random, MOUSE_WHEEL_DOWN + 1),
                                 random_below(random, app->canvas.width + 2) - 1,
                                 random_below(random, app->canvas.height + 2) - 1,
                                 random_chance(random, 1, 8)}};
    if (kind < 27) {
        const char *text = PASTES[random_below(random, COUNT_OF(PASTES))];
        return (Event){.kind = EVENT_PASTE, .text = text, .size = strlen(text)};
    }
    if (kind < (app->dialog || picker_is_searching(app) ? 80 : 45))
        return (Event){.kind = EVENT_KEY, .key = TYPED[random_below(random, COUNT_OF(TYPED))]};
    return (Event){.kind = EVENT_KEY,
                   .key = app->keymap.shortcuts[random_below(random, app->keymap.count)].keys[0]};
}

static void check_frame(const App *app)
{
    const Canvas *canvas = &app->canvas;
    const Document *document = &app->document;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const Glyph *glyph = &canvas->glyphs[i];
        require(glyph->character == 0
                    ? i % canvas->width > 0 && utf8proc_charwidth(glyph[-1].character) == 2
                    : !unicode_is_control(glyph->character));
        require(glyph->ink.foreground != INKS[LOOK_FATAL].foreground ||
                document->binding->reading->rejected || app->dialog);
    }
    require(document->cursor >= NONE && document->cursor < document->book.count);
    require(document->anchor >= NONE && document->anchor < document->book.count);
    require(reading_room(document->binding->reading) >= -1);
}

/* A slash would lead a file prompt out of the scratch folder. */
static bool is_confined(const App *app, const Event *event)
{
    return !app->dialog || (event->key != '/' && event->key != '.');
}

/* `focused` gets a bit for each part of the roster that has had the focus. */
static void monkey_step(App *app, Random *random, int64_t now, uint64_t *focused)
{
    const Event event = random_event(app, random);
    if (is_confined(app, &event))
        app_handle(app, &event, now);
    app->requests.quit = false;
    for (int32_t i = 0; i < ROSTER_COUNT; i++)
        *focused |= (uint64_t)(ROSTER[i].pane == app->focus) << i;
    if (random_chance(random, 1, 40))
        canvas_resize(&app->canvas, random_below(random, 170), random_below(random, 55));
    app->stale = true;
    app_tick(app, now);
    if (random_chance(random, 1, 2))
        return;
    app_draw(app);
    check_frame(app);
    if (random_chance(random, 1, 64))
        worker_finish(app->worker);
}

TEST(thousands_of_random_keys_clicks_and_resizes_break_nothing)
{
    fixture_file("monkey/a.book", "expect: weather=storm\nexpect: biomes>2 in "
                                  "10%\nlink_panel\nEternal Rain\nFlat World\nIce\nSpikes\n");
    require(chdir(fixture_path("monkey")) == 0);
    const UiOptions options = {
        .catalog = fixture_catalog(), .book = "a.book", .mouse = true, .state_folder = "state"};
    uint64_t focused = 0;
    for (uint64_t seed = 0; seed < MONKEYS; seed++) {
        App *app = drive_start(&options, 80, 24);
        Random random = app->random = random_stream(seed, 0);
        for (int32_t step = 1; step <= MONKEY_STEPS; step++)
            monkey_step(app, &random, step, &focused);
        Book last = book_copy(&app->document.book);
        int32_t steps = 0;
        while (document_undo(&app->document))
            steps++;
        while (steps-- > 0)
            assert_true(document_redo(&app->document));
        assert_true(book_equal(&app->document.book, &last));
        book_free(&last);
        app_free(app);
    }
    for (int32_t i = 0; i < ROSTER_COUNT; i++)
        assert_true(!ROSTER[i].pane || (focused >> i & 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(once_the_work_is_kept_and_counted_nothing_wakes_the_program),
        cmocka_unit_test(an_overridden_page_is_dim),
        cmocka_unit_test(the_gallery_has_eight_books_or_more_each_with_a_lesson),
        cmocka_unit_test(thousands_of_random_keys_clicks_and_resizes_break_nothing),
    };
    return RUN_TESTS(tests);
}
