/*
 * The screens that a visitor passes through, each a mode, and the ways into them. The tour, the
 * start screen and tasks serve the ordinary UI too.
 */
#ifndef BINDER_TUI_KIOSK_KIOSK_PARTS_H
#define BINDER_TUI_KIOSK_KIOSK_PARTS_H

#include "tui/kiosk/visit/tutor.h"
#include "tui/kiosk/visit/visitor.h"

/* In the roster, the idle watch must come first, and the visitor and the tutor before the rest. */
extern const UiMode IDLE_MODE, GUIDED_TOUR_MODE, START_MODE, TUTORIAL_MODE, DESK_MODE, ARRIVAL_MODE;

/* Each takes charge of the screen. The first ends any visit, and drops its book unasked. */
void enter_tour(App *app);
void enter_start_screen(App *app);

/* A kiosk's desk, or the ordinary screen. */
void enter_writing(App *app);

/* Asks for the Age's name, and then shows it full screen; or says why the book is refused. */
void step_through(App *app);

/* Ends a flight and the full screen, and gives the picker the focus. */
void leave_view(App *app);

/* For the tour: the desk in that room, with the button for an ordinary action lit. */
void draw_desk(App *app, Rect room, const char *pressed);
const char *desk_key_name(App *app, const char *action);

/*
 * For a kiosk's `intercept`: runs the key's action in the table, if it has one. Of the ordinary
 * keys it lets through only those that move, cancel or close, and uses up the rest.
 */
bool kiosk_takes_key(App *app, const Event *event, const Action *action, const ActionTable *own);

#endif
