/*
 * Everything that a key can do. This one table feeds dispatch, the footer, the help, the keys file
 * and the manual. Views handle actions, never key codes.
 */
#ifndef BINDER_TUI_INPUT_ACTIONS_H
#define BINDER_TUI_INPUT_ACTIONS_H

typedef enum ActionGroup {
    GROUP_WRITE,
    GROUP_CHECK,
    GROUP_AGE,
    GROUP_FILE,
    GROUP_RANGE,
    GROUP_VIEW,
    GROUP_MAP,
    GROUP_MOVE,
    GROUP_PROGRAM,
} ActionGroup;
enum { GROUP_COUNT = GROUP_PROGRAM + 1 };
extern const char *const GROUP_TITLES[GROUP_COUNT];

/* In the order of their groups. */
typedef enum Action {
    ACTION_NONE = -1,

    ACTION_ADD,
    ACTION_PLACE,
    ACTION_CHANGE,
    ACTION_SEARCH,
    ACTION_REMOVE,
    ACTION_MOVE_DOWN,
    ACTION_MOVE_UP,
    ACTION_DUPLICATE,
    ACTION_BLANK,
    ACTION_UNDO,
    ACTION_REDO,

    ACTION_NEXT_DIAGNOSTIC,
    ACTION_PREVIOUS_DIAGNOSTIC,
    ACTION_FIX,
    ACTION_FIX_BOOK,
    ACTION_DIAGNOSTICS,

    ACTION_NAME,
    ACTION_REROLL,
    ACTION_PIN,
    ACTION_MODS,
    ACTION_MOD_VERSION,
    ACTION_BLUEPRINTS,
    ACTION_REMASTER,

    ACTION_WRITE_PLAN,
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_OPEN,
    ACTION_NEW,
    ACTION_GALLERY,
    ACTION_RECOVER,

    ACTION_SELECT,
    ACTION_SELECT_DOWN,
    ACTION_SELECT_UP,
    ACTION_SELECT_ALL,
    ACTION_CUT,
    ACTION_COPY,
    ACTION_PASTE,
    ACTION_COPY_BOOK,

    ACTION_SHOW_AGE,
    ACTION_SHOW_ODDS,
    ACTION_SHOW_MAP,
    ACTION_GRID,
    ACTION_FULL_SCREEN,

    ACTION_MAP_ZOOM_IN,
    ACTION_MAP_ZOOM_OUT,
    ACTION_MAP_PAN_UP,
    ACTION_MAP_PAN_DOWN,
    ACTION_MAP_PAN_LEFT,
    ACTION_MAP_PAN_RIGHT,
    ACTION_MAP_SPAWN,
    ACTION_MAP_NEXT_BIOME,
    ACTION_MAP_PREVIOUS_BIOME,
    ACTION_MAP_NEAREST_SITE,
    ACTION_MAP_UNDERGROUND,

    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_NEXT_PANE,
    ACTION_PREVIOUS_PANE,
    ACTION_CANCEL,

    ACTION_HELP,
    ACTION_TOUR,
    ACTION_REDRAW,
    ACTION_SUSPEND,
    ACTION_QUIT,
    ACTION_CLOSE_KIOSK,
} Action;
enum { ACTION_COUNT = ACTION_CLOSE_KIOSK + 1 };

typedef struct ActionInfo {
    const char *name; /* in the keys file: "write-plan" */
    ActionGroup group;
    const char *keys;  /* the defaults, between spaces, as the keys file spells them */
    const char *label; /* a word or two for the footer */
    const char *help;  /* one line, without a final stop */
} ActionInfo;

extern const ActionInfo ACTIONS[ACTION_COUNT];

#endif
