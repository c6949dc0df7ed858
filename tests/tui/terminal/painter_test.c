/* From frames to bytes, and through an emulator back to a screen. */
#include "base/text/text.h"
#include "tests/screen/terminal_emulator.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tui/terminal/painter.h"
#include "tui/terminal/terminfo.h"

#include <locale.h>

enum { WIDTH = 24, HEIGHT = 10, COLUMNS = 8, ROWS = 4, TILE_ROWS = 2 };

typedef struct Easel {
    Canvas canvas;
    Painter painter;
    Emulator *emulator;
} Easel;

static Easel set_up(Graphics graphics, int32_t colors)
{
    Easel easel = {.canvas.display = {graphics, colors, true},
                   .emulator = emulator_new(WIDTH, HEIGHT)};
    canvas_resize(&easel.canvas, WIDTH, HEIGHT);
    painter_reset(&easel.painter, WIDTH, HEIGHT);
    return easel;
}

static void take_down(Easel *easel)
{
    canvas_free(&easel->canvas);
    painter_free(&easel->painter);
    emulator_free(easel->emulator);
}

static const char *paint(Easel *easel, int32_t allowance)
{
    Buffer *out = &easel->painter.out;
    painter_paint(&easel->painter, &easel->canvas, allowance);
    const char *bytes = text_slice(fixture_arena(), out->text, (size_t)out->length);
    if (easel->canvas.display.graphics != GRAPHICS_KITTY)
        emulator_write(easel->emulator, bytes, strlen(bytes));
    out->length = 0;
    return bytes;
}

/*
 * Its blocks are the small letter. Its "pixels" print the capital one, and so behave as sixels do:
 * they replace what is in their cells, and stay until those are written to.
 */
static const CellPicture *picture_of(const Display *display, char letter)
{
    Arena *arena = fixture_arena();
    CellPicture *picture = ARENA_NEW(arena, CellPicture, 1);
    *picture = (CellPicture){*display,
                             COLUMNS,
                             ROWS,
                             ARENA_NEW(arena, Glyph, COLUMNS * ROWS),
                             ARENA_NEW(arena, PictureTile, ROWS / TILE_ROWS),
                             0};
    for (int32_t i = 0; i < COLUMNS * ROWS; i++)
        picture->cells[i] = (Glyph){letter, 0, {HUE_RGB | letter, HUE_RGB, EFFECT_PICTURE}};
    char row[COLUMNS + 1] = {0};
    memset(row, letter - 'a' + 'A', COLUMNS);
    char *bytes = display->graphics == GRAPHICS_KITTY
                      ? TEXT_JOIN(arena, "\033_Ga=T;", row, "\033\\")
                      : TEXT_JOIN(arena, "\0337", row, "\0338\033[B", row);
    for (int32_t y = 0; y < ROWS && display_has_pixels(display); y += TILE_ROWS)
        picture->tiles[picture->tile_count++] =
            (PictureTile){{0, y, COLUMNS, TILE_ROWS}, bytes, (uint64_t)letter};
    return picture;
}

TEST(text_keeps_its_place_and_look_and_an_unchanged_frame_costs_nothing)
{
    Easel easel = set_up(GRAPHICS_BLOCKS, TRUE_COLORS);
    Pen pen = pen_on_row(&easel.canvas, canvas_area(&easel.canvas), 1);
    pen_write(&pen, LOOK_FATAL, "世e\xcc\x81");
    pen_write_ink(&pen, (Ink){HUE_RGB | 0x102030, 200, EFFECT_REVERSE}, "x");
    canvas_put(&easel.canvas, WIDTH - 1, HEIGHT - 1, 'z', INKS[LOOK_PLAIN]);
    paint(&easel, 0);
    assert_contains(emulator_text(easel.emulator), "\n世e\xcc\x81x ");
    const ScreenCell fatal = emulator_cell(easel.emulator, 2, 1);
    const ScreenCell own = emulator_cell(easel.emulator, 3, 1);
    assert_true(fatal.bold && fatal.color == 1 && fatal.background == NONE);
    assert_true(own.reverse && !own.bold && own.color == (SCREEN_RGB | 0x102030) &&
                own.background == 200);
    assert_int_equal(emulator_cell(easel.emulator, WIDTH - 1, HEIGHT - 1).character, 'z');
    assert_string_equal(paint(&easel, 0), "");
    take_down(&easel);
}

static Rect random_place(Random *random, int32_t width, int32_t height)
{
    return (Rect){random_below(random, 4) * 5, random_below(random, 3) * 3, width, height};
}

static void draw_at_random(Canvas *canvas, Random *random, const CellPicture *picture)
{
    canvas_clear(canvas);
    pen_write(&(Pen){canvas, random_place(random, WIDTH, 1)}, LOOK_KEY, "世界 and text");
    if (random_chance(random, 7, 8))
        canvas_picture(canvas, random_place(random, COLUMNS - random_chance(random, 1, 8), ROWS),
                       picture);
    canvas_put(canvas, random_below(random, WIDTH), random_below(random, HEIGHT), '+',
               INKS[LOOK_CURSOR]);
    if (random_chance(random, 1, 4))
        canvas_fill(canvas, random_place(random, 6, 3), random_chance(random, 1, 2) ? ' ' : '#',
                    INKS[LOOK_PLAIN]);
}

/* Returns how many cells are pixels. A picture's may lag behind, but hold nothing else. */
static int32_t check_screen(const Easel *easel)
{
    int32_t pixels = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const Glyph *wanted = &easel->canvas.glyphs[i];
        const int32_t shown = emulator_cell(easel->emulator, i % WIDTH, i / WIDTH).character;
        pixels += shown == 'P' || shown == 'Q';
        if (!(wanted->ink.effects & EFFECT_PICTURE))
            assert_int_equal(shown, wanted->character ? wanted->character : NONE);
        else if (easel->painter.behind)
            assert_non_null(strchr("pqPQ ", shown));
        else
            assert_int_equal(shown | ' ', wanted->character);
    }
    return pixels;
}

TEST(no_run_of_pictures_dialogs_and_delays_leaves_a_scrap)
{
    Easel easel = set_up(GRAPHICS_SIXEL, TRUE_COLORS);
    const CellPicture *pictures[] = {picture_of(&easel.canvas.display, 'p'),
                                     picture_of(&easel.canvas.display, 'q')};
    Random random = random_stream(3, 0);
    int32_t frames_with_pixels = 0;
    for (int32_t frame = 0; frame < 2000; frame++) {
        draw_at_random(&easel.canvas, &random, pictures[random_below(&random, 2)]);
        do {
            paint(&easel, random_below(&random, 3) * 15);
            frames_with_pixels += check_screen(&easel) > 0;
        } while (easel.painter.behind && random_chance(&random, 2, 3));
    }
    assert_true(frames_with_pixels > 500);
    take_down(&easel);
}

TEST(a_dialog_turns_pixels_to_blocks_and_a_cursor_does_not)
{
    Easel easel = set_up(GRAPHICS_SIXEL, TRUE_COLORS);
    canvas_picture(&easel.canvas, (Rect){1, 1, COLUMNS, ROWS},
                   picture_of(&easel.canvas.display, 'p'));
    canvas_put(&easel.canvas, 2, 1, '+', INKS[LOOK_CURSOR]);
    paint(&easel, INT32_MAX);
    assert_contains(emulator_text(easel.emulator), " P+PPPPPP ");
    canvas_put(&easel.canvas, 3, 1, '#', INKS[LOOK_PLAIN]);
    paint(&easel, INT32_MAX);
    assert_contains(emulator_text(easel.emulator), " p+#ppppp ");
    assert_lacks(emulator_text(easel.emulator), "P");
    take_down(&easel);
}

TEST(kitty_s_images_are_deleted_by_number_when_covered_or_cleared)
{
    Easel easel = set_up(GRAPHICS_KITTY, TRUE_COLORS);
    const CellPicture *picture = picture_of(&easel.canvas.display, 'p');
    for (int32_t cleared = 0; cleared < 2; cleared++) {
        canvas_clear(&easel.canvas);
        canvas_picture(&easel.canvas, (Rect){0, 0, COLUMNS, ROWS}, picture);
        assert_contains(paint(&easel, INT32_MAX), "\033_Gq=2,i=8193,C=1,a=T;PPP");
        canvas_put(&easel.canvas, 0, 0, '+', INKS[LOOK_CURSOR]);
        assert_contains(paint(&easel, INT32_MAX), "i=1,C=1,z=-1073741825,a=T;PPP");
        canvas_put(&easel.canvas, 0, 0, '#', INKS[LOOK_PLAIN]);
        if (cleared)
            painter_reset(&easel.painter, WIDTH, HEIGHT);
        assert_contains(paint(&easel, INT32_MAX),
                        "\033_Gq=2,i=1,a=d,d=I\033\\\033_Gq=2,i=8193,a=d,d=I\033\\");
    }
    take_down(&easel);
}

int main(void)
{
    setenv("TERM", USUAL_TERMINAL, true);
    if (!setlocale(LC_CTYPE, "C.UTF-8") || !terminfo_load())
        return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_keeps_its_place_and_look_and_an_unchanged_frame_costs_nothing),
        cmocka_unit_test(no_run_of_pictures_dialogs_and_delays_leaves_a_scrap),
        cmocka_unit_test(a_dialog_turns_pixels_to_blocks_and_a_cursor_does_not),
        cmocka_unit_test(kitty_s_images_are_deleted_by_number_when_covered_or_cleared),
    };
    const int status = RUN_TESTS(tests);
    terminfo_unload();
    return status;
}
