#include "tui/kiosk/views/cards.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/draw/prose.h"
#include "tui/panes/link_panel/link_panel.h"

enum {
    ROWS = 3, /* two of pictures, and the boxes */
    BOX_HEIGHT = 3,
    REMARK_ROWS = 2,
    WIDEST_BOX = 40,
};

/* The first card of a row; for ROWS, the count. */
static int32_t row_start(const CardTable *table, int32_t row)
{
    int32_t pictures = 0;
    while (pictures < table->count && table->cards[pictures].book)
        pictures++;
    const int32_t starts[ROWS + 1] = {0, pictures > 3 ? (pictures + 1) / 2 : pictures, pictures,
                                      table->count};
    return starts[row];
}

static int32_t row_length(const CardTable *table, int32_t row)
{
    return row_start(table, row + 1) - row_start(table, row);
}

void cards_move(CardTable *table, Intent intent)
{
    const int32_t across = (intent == INTENT_RIGHT || intent == INTENT_NEXT) -
                           (intent == INTENT_LEFT || intent == INTENT_PREVIOUS);
    const int32_t down = (intent == INTENT_DOWN) - (intent == INTENT_UP);
    table->cursor = (table->cursor + across + table->count) % table->count;
    int32_t row = 0;
    while (table->cursor >= row_start(table, row + 1))
        row++;
    const double place = (table->cursor - row_start(table, row) + 0.49) / row_length(table, row);
    for (row += down; down != 0 && row >= 0 && row < ROWS; row += down) {
        if (row_length(table, row) > 0) {
            table->cursor = row_start(table, row) + (int32_t)(place * row_length(table, row));
            return;
        }
    }
}

static void draw_card(App *app, const Card *card, Rect area, bool current)
{
    const Rect inside = canvas_frame(&app->canvas, area, current ? LOOK_KEY : LOOK_FAINT);
    const char *title = TEXT_JOIN(&app->scratch, card->done ? "✔ " : "", card->title);
    const Look look = current ? LOOK_CURSOR : card->done ? LOOK_GOOD : LOOK_STRONG;
    if (card->book && !rect_is_empty(inside))
        draw_thumbnail(app, inside, card->book);
    const Rect row = card->book ? rect_inset(rect_row(area, area.height - 1), 1, 0) : inside;
    const char *gap = unicode_width(title) + 2 <= row.width ? " " : "";
    draw_centred(&app->canvas, row, INKS[look], TEXT_JOIN(&app->scratch, gap, title, gap));
}

static void draw_row(App *app, const CardTable *table, int32_t row, Rect area, int32_t width,
                     Click click)
{
    rect_cut_left(&area, (area.width - width * row_length(table, row)) / 2);
    for (int32_t i = row_start(table, row); i < row_start(table, row + 1); i++) {
        const Rect place = rect_cut_left(&area, width);
        draw_card(app, &table->cards[i], place, i == table->cursor);
        mark_button(app, place, click, i);
    }
}

void draw_cards(App *app, const CardTable *table, Rect room, Click click)
{
    Rect below = rect_inset(rect_cut_bottom(&room, REMARK_ROWS), 1, 0);
    draw_centred_rows(&app->canvas, &below, INKS[LOOK_PLAIN], table->cards[table->cursor].remark);

    /* A picture is no higher than three quarters of its width, and no wider than three heights. */
    const int32_t rows = row_length(table, 1) > 0 ? 2 : 1;
    const int32_t widest = room.width / MAXIMUM(row_length(table, 0), 1);
    const int32_t height = MINIMUM(MAXIMUM(room.height - BOX_HEIGHT, 0) / rows, widest * 3 / 8 + 2);
    const int32_t width = MINIMUM(widest, MAXIMUM(height, BOX_HEIGHT) * 6);
    rect_cut_top(&room, MAXIMUM(room.height - BOX_HEIGHT - rows * height, 0) / 2);
    for (int32_t row = 0; row < rows; row++)
        draw_row(app, table, row, rect_cut_top(&room, height), width, click);
    draw_row(app, table, 2, rect_cut_top(&room, BOX_HEIGHT),
             MINIMUM(room.width / MAXIMUM(row_length(table, 2), 1), WIDEST_BOX), click);
}
