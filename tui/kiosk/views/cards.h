/* The things to choose from on the start screen: pictures of books, above a row of plain boxes. */
#ifndef BINDER_TUI_KIOSK_CARDS_H
#define BINDER_TUI_KIOSK_CARDS_H

#include "tui/state/app.h"

enum { MOST_PICTURES = 8, MOST_CARDS = MOST_PICTURES + 3 };

typedef struct Card {
    const char *title;
    const char *remark; /* shown below all while the cursor is on it */
    const Book *book;   /* NULL for a box */
    bool done;
    void (*choose)(App *app);
    int32_t task; /* that it begins, or from which it lists them */
} Card;

typedef struct CardTable {
    Card cards[MOST_CARDS]; /* the pictures first */
    int32_t count;
    int32_t cursor;
} CardTable;

/* Moves the cursor to the nearest card in the intent's direction, if it has one. */
void cards_move(CardTable *table, Intent intent);

/* A click gets the card's index. */
void draw_cards(App *app, const CardTable *table, Rect room, Click click);

#endif
