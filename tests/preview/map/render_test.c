/* What is drawn: the same everywhere, and showing what it should. */
#include "preview/map/picture.h"
#include "preview/map/text_map.h"
#include "preview/raster/font.h"
#include "tests/preview/ages.h"

#include <png.h>

enum { SIDE = 96 };

typedef struct Rendering {
    Rgb colors[SIDE][SIDE];
    Probe probes[SIDE][SIDE];
} Rendering;

static const Rendering *render_in_bands(const World *world, MapView view, int32_t band)
{
    Rendering *image = ARENA_NEW(fixture_arena(), Rendering, 1);
    Sheet sheet = sheet_for(world);
    for (int32_t row = 0; row < view.height; row++) {
        if (row % band == 0)
            sheet_draw(&sheet, &view, row, MINIMUM(band, view.height - row));
        for (int32_t x = 0; x < view.width; x++) {
            image->colors[row][x] = sheet.planes.color[sheet_index(&sheet, x, row)];
            image->probes[row][x] = sheet_read(&sheet, sheet_index(&sheet, x, row));
        }
    }
    sheet_free(&sheet);
    return image;
}

static const Rendering *render(const World *world, Point centre, int32_t size)
{
    return render_in_bands(world, view_of_square(centre, size, SIDE, 1), SIDE);
}

static uint64_t hash_of(const Rendering *image)
{
    uint64_t hash = 0;
    for (int32_t row = 0; row < SIDE; row++) {
        for (int32_t x = 0; x < SIDE; x++) {
            const Column *column = &image->probes[row][x].column;
            hash = random_derive(hash, point_key((Point){column->height, column->biome}) ^
                                           (uint64_t)image->colors[row][x] << 8);
        }
    }
    return hash;
}

static uint64_t hash_of_world(const World *world)
{
    return hash_of(render(world, world->spawn, SIDE)) ^
           hash_of(render(world, (Point){-900, 700}, 4 * SIDE)) ^
           hash_of(render(world, (Point){29000000, -29000000}, 5000));
}

TEST(every_width_of_vector_gives_the_pinned_maps)
{
    const uint64_t pinned[COUNT_OF(SAMPLE_AGES)] = {
        0x1fc9d16e8be12bfc, 0x9f0d241fc9b0bb93, 0x220878545c523751, 0x859c49e98b5c79fa,
        0x608f53f3c9ab3869, 0x6809aa86ec1af428, 0xba03b683ac5cb4a0,
    };
    for (int32_t i = 0; i < COUNT_OF(SAMPLE_AGES); i++) {
        World *world = world_of(i, SAMPLE_AGES[i]);
        assert_int_equal(hash_of_world(world), pinned[i]);
        world->land->wide = false;
        assert_int_equal(hash_of_world(world), pinned[i]);
        world_free(world);
    }
}

TEST(a_pixel_does_not_depend_on_the_window_or_the_band)
{
    const int32_t sizes[] = {SIDE / 3, SIDE, SIDE * 3 / 2, SIDE * 3, SIDE * 40};
    for (int32_t i = 0; i < COUNT_OF(SAMPLE_AGES) * COUNT_OF(sizes); i++) {
        World *world = world_of(i, SAMPLE_AGES[i / COUNT_OF(sizes)]);
        MapView view = view_of_square(world->spawn, sizes[i % COUNT_OF(sizes)], SIDE, 1);
        const Rendering *whole = render_in_bands(world, view, SIDE);
        view.corner = (Point){view.corner.x + view.blocks / 4, view.corner.z + view.blocks / 2};
        view.width = 41;
        view.height = SIDE / 2;
        const Rendering *part = render_in_bands(world, view, 7);
        for (int32_t row = 0; row < view.height; row++)
            assert_memory_equal(part->colors[row], &whole->colors[row + SIDE / 2][SIDE / 4],
                                (size_t)view.width * sizeof(Rgb));
        world_free(world);
    }
}

TEST(every_zoom_shows_the_same_columns)
{
    for (int32_t i = 0; i < COUNT_OF(SAMPLE_AGES) * 3; i++) {
        World *world = world_of(i, SAMPLE_AGES[i / 3]);
        const MapView view = view_of_square((Point){-77, 31}, 50 + i % 3 * 700, SIDE, 1);
        const Rendering *image = render_in_bands(world, view, SIDE);
        Sheet sheet = sheet_for(world);
        for (int32_t p = 0; p < SIDE * SIDE; p += 53) {
            const Point pixel = {p % SIDE, p / SIDE};
            const Column shown = image->probes[pixel.z][pixel.x].column;
            const Column probed = sheet_probe(&sheet, view_column(&view, pixel)).column;
            assert_true(shown.height == probed.height && shown.biome == probed.biome &&
                        shown.water_depth == probed.water_depth);
        }
        sheet_free(&sheet);
        world_free(world);
    }
}

TEST(the_map_shows_a_floor_and_the_levelled_ground_beside_it)
{
    World *world =
        world_of(1, "terrain/standard;biome/meadow;controller/single;feature/caves;villages x20");
    Census census = census_of(world, square(800), 1);
    Sheet sheet = sheet_for(world);
    int32_t lowered = 0;
    for (const Site *site = census.sites.items; site < census.sites.items + census.sites.count;
         site++) {
        const Point beside = {site->footprint.x1 + 1, site->plot.centre.z};
        const Point beyond = {site->footprint.x1 + 5, site->plot.centre.z};
        assert_int_equal(sheet_probe(&sheet, site->plot.centre).column.height, site->plot.floor);
        assert_ptr_equal(sheet_probe(&sheet, site->plot.centre).layer, &world->layers[0]);
        assert_int_equal(sheet_probe(&sheet, beside).column.height, site->plot.floor);
        assert_null(sheet_probe(&sheet, beside).layer);
        assert_int_equal(sheet_probe(&sheet, beyond).column.height,
                         land_column_at(world->land, beyond).height);
        lowered += land_column_at(world->land, beside).height > site->plot.floor;
    }
    assert_true(lowered > 5);
    sheet_free(&sheet);
    census_free(&census);
    world_free(world);
}

TEST(plants_grow_only_on_dry_land_in_surface_biomes)
{
    World *world = world_of(1, "terrain/standard;biome/plains;biome/lush_caves;biome/"
                               "nether_wastes;biome/the_end;biome/ocean;"
                               "controller/tiled;flowers;trees;huge_trees;dungeons");
    const Rendering *image = render(world, world->spawn, SIDE);
    uint32_t seen = 0;
    for (const Probe *probe = image->probes[0]; probe < (const Probe *)(image->probes + SIDE);
         probe++) {
        if (probe->layer) {
            assert_string_equal(biome_id(world, probe->column.biome), "plains");
            seen |= 1U << (probe->layer - world->layers);
        }
    }
    assert_int_equal(seen, 0xe);
    world_free(world);
}

static int32_t count_colored(const char *feature, int32_t size, bool (*is_like)(Rgb))
{
    World *world = world_of(
        1, TEXT_JOIN(fixture_arena(),
                     "terrain/standard;biome/snowy_plains;controller/single;dungeons;", feature));
    int32_t count = 0;
    for (int32_t i = 0; i < 9; i++) {
        const Rendering *image = render(world, (Point){i * size, 0}, size);
        for (int32_t p = 0; p < SIDE * SIDE; p++)
            count += image->probes[p / SIDE][p % SIDE].layer &&
                     is_like(image->colors[p / SIDE][p % SIDE]);
    }
    world_free(world);
    return count;
}

static bool is_red(Rgb rgb)
{
    return rgb >> 16 > (rgb & 0xff) + 50;
}

static bool is_anything(Rgb rgb)
{
    return rgb <= 0xffffff;
}

TEST(features_show_when_zoomed_in_in_their_materials_colour)
{
    const char *const solids[] = {"rocks",    "spheres",  "spikes",
                                  "obelisks", "tendrils", "floating_islands"};
    for (int32_t i = 0; i < COUNT_OF(solids); i++) {
        const char *red = TEXT_JOIN(fixture_arena(), "block/red_wool;feature/", solids[i]);
        assert_true(count_colored(red, 2 * SIDE, is_red) > 20);
        assert_int_equal(count_colored(red, 64 * SIDE, is_anything), 0);
    }
    assert_int_equal(count_colored("block/lapis_block;feature/spheres", 2 * SIDE, is_red), 0);
    assert_true(count_colored("fluid/lava;surface_lakes", SIDE, is_red) > 100);
    assert_int_equal(count_colored("fluid/water;lava_lakes", SIDE, is_red), 0);
    assert_true(count_colored("ravines", 4 * SIDE, is_anything) > 100);
    assert_true(count_colored("skylands", 8 * SIDE, is_anything) > 100);
    assert_int_equal(count_colored("feature/caves;deep_lakes", SIDE, is_anything), 0);
}

static int32_t brightness(Rgb rgb)
{
    return (int32_t)((rgb >> 16) + (rgb >> 8 & 0xff) + (rgb & 0xff));
}

TEST(water_darkens_with_depth_and_slopes_are_lit_from_the_north_west)
{
    World *world =
        world_of(3, "terrain/standard;biome/desert;controller/single;feature/caves;dungeons");
    const Rendering *image = render(world, (Point){0, 0}, 6000);
    double sums[4] = {0};
    double counts[4] = {0};
    for (int32_t row = 1; row < SIDE - 1; row++) {
        for (int32_t x = 1; x < SIDE - 1; x++) {
            const int32_t depth = image->probes[row][x].column.water_depth;
            const bool facing_away =
                image->probes[row][x + 1].column.height < image->probes[row][x - 1].column.height;
            const int32_t sort = depth > 0 ? depth > 12 : 2 + facing_away;
            sums[sort] += brightness(image->colors[row][x]);
            counts[sort]++;
        }
    }
    assert_true(sums[0] / counts[0] > sums[1] / counts[1] + 80);
    assert_true(sums[2] / counts[2] > sums[3] / counts[3] + 10);
    world_free(world);
}

/* Decodes the picture with libpng, and frees it. */
static const uint8_t *decode(Bytes file, png_image *png)
{
    *png = (png_image){.version = PNG_IMAGE_VERSION};
    require(png_image_begin_read_from_memory(png, file.data, file.size));
    png->format = PNG_FORMAT_RGB;
    uint8_t *pixels = arena_allocate(fixture_arena(), (size_t)png->width * png->height, 3);
    require(png_image_finish_read(png, NULL, pixels, 0, NULL) && png->warning_or_error == 0);
    free(file.data);
    return pixels;
}

TEST(a_picture_holds_the_sheets_pixels_whatever_the_threads)
{
    World *world = world_of(2, "terrain/standard;controller/native;feature/caves;dungeons");
    const int32_t sides[] = {1, 65, 700};
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        PictureOrder order = {view_of_square((Point){50000, 0}, 900, sides[i], PICTURE_MARK_GAP),
                              .threads = 1};
        const Bytes alone = picture_make(world, &order);
        order.threads = 3;
        const Bytes shared = picture_make(world, &order);
        require(alone.size == shared.size && memcmp(alone.data, shared.data, alone.size) == 0);
        free(alone.data);
        png_image png;
        const uint8_t *pixel = decode(shared, &png);
        assert_true(png.width == (uint32_t)sides[i] && png.height == png.width);
        Sheet sheet = sheet_for(world);
        sheet_draw(&sheet, &order.view, 0, sides[i]);
        for (int32_t p = 0; p < sides[i] * sides[i]; p++, pixel += 3)
            require((Rgb)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]) ==
                    sheet.planes.color[sheet_index(&sheet, p % sides[i], p / sides[i])]);
        sheet_free(&sheet);
    }
    world_free(world);
}

TEST(marks_are_the_same_in_overlapping_pictures)
{
    World *world = world_of(2, SAMPLE_AGES[0]);
    for (int32_t scale = 1; scale <= 9; scale += 4) {
        png_image png;
        const PictureOrder first = {
            view_of_square((Point){0, 0}, 300 * scale, 300, PICTURE_MARK_GAP), .threads = 1};
        const PictureOrder second = {
            view_of_square((Point){0, 37 * scale}, 300 * scale, 300, PICTURE_MARK_GAP),
            .threads = 1};
        const uint8_t *upper = decode(picture_make(world, &first), &png);
        const uint8_t *lower = decode(picture_make(world, &second), &png);
        require(memcmp(upper + (size_t)37 * 900, lower, (size_t)(300 - 37) * 900) == 0);
    }
    world_free(world);
}

static bool give_up(double done)
{
    return done < 0.3;
}

TEST(a_picture_can_be_cancelled)
{
    World *world = world_of(2, SAMPLE_AGES[0]);
    assert_null(picture_make(world, &(PictureOrder){view_of_square((Point){0, 0}, 500, 500, 8),
                                                    NULL, 1, give_up})
                    .data);
    world_free(world);
}

TEST(the_legend_gives_shares_counts_and_the_commonest_reason)
{
    World *world = world_of(1, "terrain/flat;biome/jungle;biome/plains;biome/jungle;controller/"
                               "tiled;mineshafts;trail_ruins;dungeons;crystal_formations");
    MapView view = view_of_square((Point){0, 0}, 12 * 544, 400, PICTURE_MARK_GAP);
    Census census = census_of(world, view_area(&view), 1);
    const Legend legend = legend_make(world, &view, &census, fixture_arena());
    const int32_t placed = census.layers[1].fates.counts[FATE_PLACED];
    assert_string_equal(biome_id(world, legend.biomes[0].biome), "jungle");
    assert_near(legend.biomes[0].share, 2.0 / 3, 0.03);
    assert_string_equal(
        legend.entries[1].status,
        text_format(fixture_arena(), "%d of 144 placed (%d wrong biome)", placed, 144 - placed));
    assert_string_equal(legend.entries[2].status, "too dense to mark");
    assert_contains(legend.entries[3].status, "placed, not marked");
    assert_true(legend.too_wide);
    census_free(&census);
    world_free(world);
}

TEST(wide_pixels_still_show_every_tiled_biome)
{
    World *world = world_of(1, "terrain/flat;biome/jungle;biome/plains;controller/grid;dungeons");
    const Rendering *image = render(world, (Point){0, 0}, 32 * SIDE);
    int32_t plains = 0;
    for (int32_t p = 0; p < SIDE * SIDE; p++)
        plains += image->probes[p / SIDE][p % SIDE].column.biome;
    assert_near(plains, SIDE * SIDE / 2.0, 300);
    world_free(world);
}

TEST(terminal_colours_keep_their_hue)
{
    assert_int_equal(rgb_to_terminal(0x000000), 16);
    assert_int_equal(rgb_to_terminal(0xffffff), 231);
    assert_int_equal(rgb_to_terminal(0x808080), 244);
    assert_int_equal(rgb_to_terminal(0xff0000), 196);
    assert_int_equal(rgb_to_terminal(0x31602c), 22);
}

TEST(the_font_drops_accents_and_shows_no_control)
{
    assert_string_equal(font_spell(fixture_arena(), "Âge d’été\n\033霧"), "Age d'ete ??");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_of_vector_gives_the_pinned_maps),
        cmocka_unit_test(a_pixel_does_not_depend_on_the_window_or_the_band),
        cmocka_unit_test(every_zoom_shows_the_same_columns),
        cmocka_unit_test(the_map_shows_a_floor_and_the_levelled_ground_beside_it),
        cmocka_unit_test(plants_grow_only_on_dry_land_in_surface_biomes),
        cmocka_unit_test(features_show_when_zoomed_in_in_their_materials_colour),
        cmocka_unit_test(water_darkens_with_depth_and_slopes_are_lit_from_the_north_west),
        cmocka_unit_test(a_picture_holds_the_sheets_pixels_whatever_the_threads),
        cmocka_unit_test(marks_are_the_same_in_overlapping_pictures),
        cmocka_unit_test(a_picture_can_be_cancelled),
        cmocka_unit_test(the_legend_gives_shares_counts_and_the_commonest_reason),
        cmocka_unit_test(wide_pixels_still_show_every_tiled_biome),
        cmocka_unit_test(terminal_colours_keep_their_hue),
        cmocka_unit_test(the_font_drops_accents_and_shows_no_control),
    };
    return RUN_TESTS(tests);
}
