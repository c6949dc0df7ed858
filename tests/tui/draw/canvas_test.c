/* Drawing that is clipped wherever it is aimed. */
#include "tests/support/check.h"
#include "tui/draw/canvas.h"

TEST(a_pen_off_the_canvas_writes_nothing)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 4, 1);
    const Rect outside[] = {{0, 1, 4, 1}, {0, -1, 4, 1}, {4, 0, 4, 1}, {0, 0, 4, 0}};
    for (int32_t i = 0; i < COUNT_OF(outside); i++)
        assert_int_equal(pen_write(&(Pen){&canvas, outside[i]}, LOOK_PLAIN, "text").width, 0);
    assert_int_equal(pen_write(&(Pen){&canvas, {1, 0, 9, 1}}, LOOK_PLAIN, "text").width, 3);
    assert_int_equal(canvas.glyphs[3].character, U'…');
    canvas_free(&canvas);
}

TEST(a_picture_is_in_pixels_only_where_it_fits_as_it_was_made)
{
    Canvas canvas = {.display.graphics = GRAPHICS_SIXEL};
    canvas_resize(&canvas, 4, 2);
    Glyph cells[] = {{.character = 'a'}, {.character = 'b'}};
    const CellPicture picture = {canvas.display, 2, 1, cells, &(PictureTile){.hash = 1}, 1};
    const Rect unfit[] = {{3, 0, 2, 1}, {-1, 0, 2, 1}, {0, 1, 2, 1}, {0, 0, 0, 0}, {0, 0, 4, 1}};
    for (int32_t i = 0; i < COUNT_OF(unfit); i++)
        canvas_picture(&canvas, unfit[i], &picture);
    assert_int_equal(canvas.picture_count, 0);
    assert_true(canvas.glyphs[1].character == 'a' && canvas.glyphs[2].character == 'b');
    canvas_picture(&canvas, (Rect){1, 0, 2, 1}, &picture);
    canvas.display.cell = (PixelSize){9, 18};
    canvas_picture(&canvas, (Rect){1, 0, 2, 1}, &picture);
    assert_int_equal(canvas.picture_count, 1);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pen_off_the_canvas_writes_nothing),
        cmocka_unit_test(a_picture_is_in_pixels_only_where_it_fits_as_it_was_made),
    };
    return RUN_TESTS(tests);
}
