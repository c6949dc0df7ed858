/* The Link Panel: from an edit to its pictures, and from a key to its frame while they are made. */
#include "base/text/text.h"
#include "tests/bench/bench.h"
#include "tests/screen/screen.h"
#include "tests/support/fixture.h"
#include "tests/tui/driver.h"
#include "tui/panes/link_panel/panel_state.h"

#include <poll.h>
#include <stdlib.h>

enum { WIDTH = 160, HEIGHT = 50, ROUNDS = 9 };

static const char BOOK[] = "seed: 7\nlink_panel\nStandard World\nForest\nPlains\nDesert\n"
                           "Medium Biome Distribution\nEternal Rain\nNormal Lighting\nNormal Sun\n"
                           "Obsidian\nObelisks\nHuge Trees\nVillages\n";

/* Runs the UI's loop until the panel shows the book so, and returns the seconds on the clock. */
static double await_picture(App *app, bool finished)
{
    for (const LinkPanel *panel = link_panel_of(app);;) {
        const int64_t wait = app_tick(app, (int64_t)(bench_now() * 1e3));
        if (!app->stale)
            poll(&(struct pollfd){worker_descriptor(app->worker), POLLIN, 0}, 1, (int)wait);
        app_draw(app);
        if (panel->shown && panel->granted.revision == app->document.revision &&
            (!finished || panel->shown->quality == QUALITY_FINISHED))
            return bench_now();
    }
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double times[ROUNDS])
{
    qsort(times, ROUNDS, sizeof *times, compare);
    return times[ROUNDS / 2] * 1e3;
}

/* The keys are typed once, and then undone and redone. */
static void report_edit(const char *edit, const char *keys, Graphics graphics)
{
    App *app = drive_open(WIDTH, HEIGHT, BOOK);
    app->canvas.display = (Display){graphics, TRUE_COLORS, true, {8, 17}, {0}};
    drive_type(app, keys);
    await_picture(app, true);
    double first[ROUNDS];
    double finished[ROUNDS];
    for (int32_t round = 0; round < ROUNDS; round++) {
        const double start = bench_now();
        drive_key(app, round % 2 ? KEYCODE_CONTROL('R') : 'u');
        first[round] = await_picture(app, false) - start;
        finished[round] = await_picture(app, true) - start;
    }
    bench_row(text_format(fixture_arena(),
                          "%s to its first and its finished picture, in %s at %dx%d", edit,
                          graphics == GRAPHICS_SIXEL ? "sixels" : "blocks", WIDTH, HEIGHT),
              "50 ms; 250 ms", "%.0f ms; %.0f ms", median(first), median(finished));
    app_free(app);
}

static void report_key(void)
{
    screen_new_home();
    home_file("a.book", BOOK);
    Screen *screen = screen_start(WIDTH, HEIGHT, "COLORTERM=truecolor binder a.book");
    screen_try(screen, "5 ", "▸ ");
    double times[ROUNDS];
    for (int32_t round = 0; round < ROUNDS; round++) {
        const double start = bench_now();
        screen_try(screen, round % 2 ? "u" : "x", round % 2 ? "Book 12/252" : "Book 11/252");
        times[round] = bench_now() - start;
    }
    bench_row("a key to its frame while the Link Panel's day runs", "16 ms", "%.1f ms",
              median(times));
    screen_close(screen);
}

int main(void)
{
    static const Graphics KINDS[] = {GRAPHICS_BLOCKS, GRAPHICS_SIXEL};
    for (int32_t i = 0; i < COUNT_OF(KINDS); i++) {
        report_edit("an edit of the weather", "\tkkkkkkx", KINDS[i]);
        report_edit("an edit of the land", "\tkx", KINDS[i]);
    }
    report_key();
    return 0;
}
