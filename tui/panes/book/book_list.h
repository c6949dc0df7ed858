/* The book as a list: a row for each slot, with its signs and its marker. */
#ifndef BINDER_TUI_BOOK_LIST_H
#define BINDER_TUI_BOOK_LIST_H

#include "tui/panes/book/book_pane.h"

void draw_book_list(App *app, const PaneFrame *frame, Scroller *list, Landing landing);

#endif
