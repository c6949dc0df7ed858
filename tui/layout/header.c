/* The top row: the book, with its verdict. */
#include "tui/layout/screen.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <inttypes.h>
#include <string.h>

enum {
    ROOM_FOR_KIND = 60, /* columns */
    LONGEST_SEED = 10,
    SHORTEST_PART = 6,
};

static void draw_verdict(App *app, Pen *pen)
{
    const Reading *reading = app->document.binding->reading;
    const bool provisional = reading_unread(reading) > 0;
    const char *verdict = verdict_label(reading);
    const char *kind = app->canvas.width < ROOM_FOR_KIND
                           ? " · "
                           : TEXT_JOIN(&app->scratch, " · ", KIND_NAMES[reading->kind], " · ");
    const char *score = text_format(&app->scratch, "instability %d", reading->instability);
    const int32_t width = unicode_width(verdict) + unicode_width(kind) + unicode_width(score);
    Pen end = {pen->canvas, rect_cut_right(&pen->room, width)};
    mark_action(app, end.room, "diagnostics");
    pen_write(&end,
              provisional         ? LOOK_WARNING
              : reading->rejected ? LOOK_FATAL
                                  : LOOK_GOOD,
              verdict);
    pen_write(&end, LOOK_FAINT, kind);
    pen_write(&end, reading->instability > 0 ? LOOK_WARNING : LOOK_PLAIN, score);
    rect_cut_right(&pen->room, 1);
}

typedef struct TitlePart {
    const char *text;
    const char *action;
    Look look;
    int32_t width;
} TitlePart;

/* Shortens the widest part until all fit, and then drops the last ones. Returns those left. */
static int32_t fit_parts(TitlePart *parts, int32_t count, int32_t room)
{
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        parts[i].width = MINIMUM(unicode_width(parts[i].text), room);
        total += parts[i].width + (i > 0 ? 3 : 0);
    }
    for (; total > room; total--) {
        TitlePart *widest = parts;
        for (TitlePart *part = parts; part < parts + count; part++)
            widest = part->width >= widest->width ? part : widest;
        if (widest->width <= SHORTEST_PART)
            return count > 1 ? fit_parts(parts, count - 1, room) : 1;
        widest->width--;
    }
    return count;
}

/* A long one is known by its ends. The dialog that a click opens has all of it. */
static const char *word_seed(App *app)
{
    const char *seed = text_format(&app->scratch, "%" PRId64, app->document.binding->seed);
    const size_t length = strlen(seed);
    return length <= LONGEST_SEED
               ? TEXT_JOIN(&app->scratch, "seed ", seed)
               : text_format(&app->scratch, "seed %.4s…%s", seed, seed + length - 4);
}

static const char *word_packs(App *app)
{
    const Catalog *catalog = app->catalog;
    return text_format(&app->scratch, "%s%s%d pack%s", catalog->project ? catalog->project : "",
                       catalog->project ? ", " : "", catalog->pack_count,
                       text_plural(catalog->pack_count));
}

void draw_header(App *app, Rect *room)
{
    const Document *document = &app->document;
    Pen pen = pen_on_row(&app->canvas, rect_inset(rect_cut_top(room, 1), 1, 0), 0);
    draw_verdict(app, &pen);
    TitlePart parts[4] = {{book_title(&document->book), "name", LOOK_STRONG, 0}};
    int32_t count = 1;
    if (document->book.has_seed)
        parts[count++] = (TitlePart){word_seed(app), "name", LOOK_PLAIN, 0};
    if (document->path)
        parts[count++] = (TitlePart){text_last_part(document->path), "save", LOOK_PLAIN, 0};
    const int32_t file = count - 1;
    if (app->catalog->project || app->catalog->pack_count > 0)
        parts[count++] = (TitlePart){word_packs(app), "mods", LOOK_NOTE, 0};
    count = fit_parts(parts, count, MAXIMUM(pen.room.width - 1, 0));
    const int32_t starred = document->path && file < count ? file : 0;
    for (int32_t i = 0; i < count; i++) {
        pen_write(&pen, LOOK_FAINT, i > 0 ? " · " : "");
        mark_action(app, pen_write_column(&pen, parts[i].look, parts[i].text, parts[i].width),
                    parts[i].action);
        pen_write(&pen, LOOK_WARNING, document->unsaved && i == starred ? "*" : "");
    }
}
