/* A visitor who picks a second terrain most likely wants it in place of the first. */
#ifndef BINDER_TUI_KIOSK_REPLACE_OFFER_H
#define BINDER_TUI_KIOSK_REPLACE_OFFER_H

#include "tui/state/app.h"

/* Asks whether to replace the page's rival or to add it anyway. False if the book has none. */
bool offer_to_replace(App *app, PageIndex page);

#endif
