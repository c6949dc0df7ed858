/* What the actions do, by the file that does it. dispatch.c ties each to its action. */
#ifndef BINDER_TUI_HANDLERS_HANDLERS_H
#define BINDER_TUI_HANDLERS_HANDLERS_H

#include "tui/state/app.h"

/* writing.c */
void add_page(App *app);
void place_page(App *app);
void change_page(App *app);
void add_blank(App *app);
void remove_pages(App *app);
void move_pages_down(App *app);
void move_pages_up(App *app);
void duplicate_pages(App *app);
void undo_change(App *app);
void redo_change(App *app);
void fix_diagnostic(App *app);
void fix_whole_book(App *app);
void pin_age(App *app);

/* ranges.c */
void toggle_selection(App *app);
void extend_selection_down(App *app);
void extend_selection_up(App *app);
void select_all_pages(App *app);
void cut_pages(App *app);
void copy_pages(App *app);
void paste_pages(App *app);
void copy_book_out(App *app);

/* Takes what an EVENT_PASTE holds. */
void paste_text(App *app, const char *text, size_t size);

/* search.c */
void begin_search(App *app);

/* False for an event that is not the search's to handle. */
bool search_handle(App *app, const Event *event, Action action);

/* navigation.c. The first three take any action of their kind. */
void move_cursor(App *app, Action action);
void show_view(App *app, Action action);
void steer_map(App *app, Action action);
void set_focus(App *app, Pane pane);
void focus_next_pane(App *app);
void focus_previous_pane(App *app);
void toggle_grid(App *app);
void toggle_full_screen(App *app);
void go_back(App *app);
void go_to_next_diagnostic(App *app);
void go_to_previous_diagnostic(App *app);

/* Moves the book's cursor, and makes sure that it can be seen. */
void go_to_slot(App *app, Slot slot);

/* headers.c */
void ask_name_and_seed(App *app);
void reroll_seed(App *app);
void choose_mods(App *app);
void choose_mod_version(App *app);

/* saving.c */
void save_book(App *app);
void save_book_as(App *app);
void write_plan(App *app);

/* Takes the step at once if nothing would be lost, and otherwise asks first. `doing` is a verb. */
void guard_unsaved_work(App *app, const char *doing, Step step, const char *argument);

/* opening.c */
bool open_first_book(App *app, Error *error);
void open_book(App *app);
void start_new_book(App *app);
void mention_unsaved_work(App *app);
void offer_unsaved_work(App *app);

/* menus.c */
void show_help(App *app);
void show_gallery(App *app);
void list_diagnostics(App *app);

/* dispatch.c */
bool action_is_allowed(const App *app, Action action);

#endif
