/* The view's figures: a frame, a second core, an edit, a still and a sheet. */
#include "base/text/text.h"
#include "preview/scene/scene.h"
#include "tests/bench/bench.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <stdlib.h>
#include <sys/resource.h>

enum { RUNS = 7, FRAME_PIXELS = 640 * 360, SHEET_BOOKS = 50 };

/* Woods, water, lights and changing weather: all that costs. */
static const char PAGES[] =
    "link_panel\nterrain/standard\nbiome/plains\nbiome/forest\nbiome/ocean\ncontroller/large\n"
    "weather/normal\nlighting/normal\ncelestial/sun\nblock/obsidian\nobelisks\nvillages x5\n";

static const char *book_of(int32_t seed)
{
    return text_format(fixture_arena(), "seed: %d\n%s", seed, PAGES);
}

static const char *flight(int32_t frames, int32_t threads)
{
    return text_format(
        fixture_arena(),
        "binder view view.book --pixels 640x360 --frames %d --threads %d > /dev/null", frames,
        threads);
}

static double frame_seconds(int32_t threads)
{
    return (bench_seconds(flight(72, threads)) - bench_seconds(flight(12, threads))) / 60;
}

/* Of the largest command that has run so far, so these come first. */
static double peak_mebibytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static void measure_edits(void)
{
    Scene *scene = scene_new();
    double first = 0;
    double finished = 0;
    for (int32_t seed = 0; seed < RUNS; seed++) {
        Error error;
        const Plan *plan = fixture_bind(book_of(seed))->plan;
        const double start = bench_now();
        if (!scene_set_plan(scene, fixture_catalog(), plan, &error))
            abort();
        Shot shot = {scene_default_camera(scene),
                     clock_start(scene_clock(scene)),
                     320,
                     180,
                     QUALITY_QUICK,
                     .threads = 2};
        free(scene_draw(scene, &shot).pixels);
        first += (bench_now() - start) / RUNS;
        shot = (Shot){shot.camera, shot.moment, 640, 360, QUALITY_FINISHED, .threads = 2};
        free(scene_draw(scene, &shot).pixels);
        finished += (bench_now() - start) / RUNS;
    }
    bench_row(
        "an edit that changes all the land, to its first picture and to a finished 640x360 one",
        "50 ms, 250 ms", "%.0f ms, %.0f ms", first * 1e3, finished * 1e3);
    scene_free(scene);
}

int main(void)
{
    fixture_file("view.book", book_of(4));
    const double still = bench_seconds("binder view view.book -o view.png");
    bench_row("a 1280x720 view as a PNG, whole", "0.5 s, 150 MiB", "%.2f s, %.0f MiB", still,
              peak_mebibytes());
    const double one = frame_seconds(1);
    const double instructions =
        (bench_instructions(flight(12, 1)) - bench_instructions(flight(4, 1))) / 8;
    bench_row("one more 640x360 frame of a flight, on one core", "16 ms, 450 instructions a pixel",
              "%.1f ms, %.0f instructions a pixel", one * 1e3, instructions / FRAME_PIXELS);
    bench_row("that frame on two cores against one", "1.7 times as fast", "%.2f times as fast",
              one / frame_seconds(2));
    measure_edits();
    for (int32_t seed = 0; seed < SHEET_BOOKS; seed++)
        fixture_file(text_format(fixture_arena(), "sheet/%d.book", seed),
                     text_format(fixture_arena(), "seed: %d\nlink_panel\n", seed));
    bench_row("a contact sheet of 50 random Ages", "5 s", "%.1f s",
              bench_seconds("binder view sheet -o sheet.png"));
    return EXIT_SUCCESS;
}
