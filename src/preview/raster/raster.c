#include "preview/raster/raster.h"

#include <math.h>

const Raster NO_RASTER = {.clip = {0, 0, -1, -1}};

static Rgb *row_of(const Raster *raster, int32_t z)
{
    return raster->pixels + (ptrdiff_t)(z - raster->clip.z0) * raster->stride;
}

void raster_fill(const Raster *raster, Area area, Rgb color)
{
    area = area_overlap(raster->clip, area);
    for (int32_t z = area.z0; z <= area.z1; z++) {
        Rgb *row = row_of(raster, z);
        for (int32_t x = area.x0; x <= area.x1; x++)
            row[x] = color;
    }
}

void raster_disc(const Raster *raster, Point centre, float radius, Rgb color, float opacity)
{
    const Area area = area_overlap(raster->clip, area_near(centre, (int32_t)radius + 1));
    for (int32_t z = area.z0; z <= area.z1; z++) {
        Rgb *row = row_of(raster, z);
        for (int32_t x = area.x0; x <= area.x1; x++) {
            const float inside =
                radius + 0.5F - sqrtf((float)point_distance_squared((Point){x, z}, centre));
            if (inside > 0)
                row[x] = rgb_mix(row[x], color, MINIMUM(inside, 1) * opacity);
        }
    }
}

static void draw_bitmap(const Raster *raster, Point corner, int32_t dot, Rgb color,
                        const char *bitmap)
{
    const int32_t stride = font_width(bitmap) + 1;
    for (int32_t i = 0; bitmap[i]; i++) {
        const Point at = {corner.x + i % stride * dot, corner.z + i / stride * dot};
        if (bitmap[i] == '#')
            raster_fill(raster, area_from(at, dot, dot), color);
    }
}

static void draw_line(const Raster *raster, Point corner, int32_t dot, Rgb color, const char *text)
{
    if (corner.z > raster->clip.z1 || corner.z + FONT_HEIGHT * dot <= raster->clip.z0)
        return;
    for (; *text; text++) {
        const char *bitmap = font_bitmap((const char[]){*text, '\0'});
        draw_bitmap(raster, corner, dot, color, bitmap);
        corner.x += (font_width(bitmap) + 1) * dot;
    }
}

int32_t raster_write(const Raster *raster, Point corner, Lettering lettering, const char *text)
{
    Arena arena = {0};
    const char *rest = font_spell(&arena, text);
    int32_t count = 0;
    while (*rest && count < lettering.most_lines) {
        const bool last = ++count == lettering.most_lines;
        draw_line(raster, corner, lettering.dot, lettering.color,
                  font_next_line(&rest, lettering.width, last, &arena));
        corner.z += lettering.pitch * lettering.dot;
    }
    arena_free(&arena);
    return count;
}

void raster_badge(const Raster *raster, Point centre, int32_t dot, const Mark *mark, bool buried)
{
    const float radius = (float)(BADGE_RADIUS * dot);
    const char *icon = font_bitmap(mark->icon);
    const int32_t half = font_width(icon) * dot / 2;
    raster_disc(raster, (Point){centre.x + dot, centre.z + dot}, radius, MARK_INK, 0.3F);
    raster_disc(raster, centre, radius, buried ? mark->color : MARK_INK, 1);
    raster_disc(raster, centre, radius - 1.3F * (float)dot, buried ? MARK_INK : mark->color, 1);
    draw_bitmap(raster, (Point){centre.x - half, centre.z - half}, dot,
                buried ? mark->color : MARK_INK, icon);
}
