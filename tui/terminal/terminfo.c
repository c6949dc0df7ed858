#include "tui/terminal/terminfo.h"

#include "base/text/text.h"

#include <curses.h>
#include <stdlib.h>

enum { LAST_MODIFIERS = 8 }; /* Ctrl, Alt and Shift together */

const char *terminfo_string(const char *name)
{
    const char *value = tigetstr(name);
    return (intptr_t)value == -1 ? NULL : value;
}

bool terminfo_is_ansi(void)
{
    const char *move = terminfo_string("cup");
    return move && text_starts_with(move, "\033[");
}

bool terminfo_has_mouse(void)
{
    return terminfo_is_ansi() && (terminfo_string("kmous") || tigetflag("XT") > 0);
}

bool terminfo_is_gnu_screen(void)
{
    const char *name = getenv("TERM");
    return name && text_starts_with(name, "screen") && (getenv("STY") || !getenv("TMUX"));
}

/* A single byte keeps its usual meaning, so that Backspace is never Left. */
static int32_t list_key(ListedKey *place, const char *name, Keycode key)
{
    const char *bytes = terminfo_string(name);
    *place = (ListedKey){bytes, key};
    return bytes && bytes[0] && bytes[1];
}

int32_t terminfo_list_keys(ListedKey keys[MOST_LISTED_KEYS])
{
    /* Not kri and kind, which rxvt and xterm have the opposite ways round. */
    static const struct {
        const char *plain, *shifted;
        Keycode key;
    } NAMES[] = {
        {"kcuu1", "kUP", KEYCODE_UP},     {"kcud1", "kDN", KEYCODE_DOWN},
        {"kcub1", "kLFT", KEYCODE_LEFT},  {"kcuf1", "kRIT", KEYCODE_RIGHT},
        {"khome", "kHOM", KEYCODE_HOME},  {"kend", "kEND", KEYCODE_END},
        {"kich1", "kIC", KEYCODE_INSERT}, {"kdch1", "kDC", KEYCODE_DELETE},
        {"kpp", "kPRV", KEYCODE_PAGE_UP}, {"knp", "kNXT", KEYCODE_PAGE_DOWN},
    };
    char name[16];
    int32_t count = list_key(keys, "kcbt", KEYCODE_TAB | KEYCODE_SHIFT);
    count += list_key(&keys[count], "kent", KEYCODE_ENTER);
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        count += list_key(&keys[count], NAMES[i].plain, NAMES[i].key);
        count += list_key(&keys[count], NAMES[i].shifted, NAMES[i].key | KEYCODE_SHIFT);
        for (int32_t number = 3; number <= LAST_MODIFIERS; number++) {
            snprintf(name, sizeof name, "%s%d", NAMES[i].shifted, number);
            count += list_key(&keys[count], name, NAMES[i].key | sequence_modifiers(number));
        }
    }
    for (Keycode key = KEYCODE_F1; key <= KEYCODE_F12; key++) {
        snprintf(name, sizeof name, "kf%d", key - KEYCODE_F1 + 1);
        count += list_key(&keys[count], name, key);
    }
    return count;
}
