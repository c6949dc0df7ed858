#include "tui/terminal/terminfo.h"

#include "base/text/text.h"
#include "tui/draw/display.h"

#include <curses.h>
#include <stdlib.h>
#include <term.h>
#include <unistd.h>

enum { LAST_MODIFIERS = 8 }; /* Ctrl, Alt and Shift together */

bool terminfo_load(void)
{
    int found = 0;
    return setupterm(NULL, STDOUT_FILENO, &found) == OK ||
           setupterm(USUAL_TERMINAL, STDOUT_FILENO, &found) == OK;
}

void terminfo_unload(void)
{
    del_curterm(cur_term);
}

const char *terminfo_string(const char *name)
{
    const char *value = tigetstr(name);
    return (intptr_t)value == -1 ? NULL : value;
}

static Buffer *destination; /* tputs hands its callback nothing else */

static int add_byte(int byte)
{
    *buffer_extend(destination, 1) = (char)byte;
    return byte;
}

static void add_padded(Buffer *out, const char *bytes)
{
    destination = out;
    if (bytes)
        tputs(bytes, 1, add_byte);
}

void terminfo_add(Buffer *out, const char *name)
{
    add_padded(out, terminfo_string(name));
}

void terminfo_move(Buffer *out, int32_t x, int32_t y)
{
    add_padded(out, tiparm(cursor_address, y, x));
}

bool terminfo_scrolls_at_last_cell(void)
{
    return auto_right_margin && !eat_newline_glitch;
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

int32_t terminfo_colors(void)
{
    const char *depth = getenv("COLORTERM");
    const int32_t colors = terminfo_is_ansi() ? tigetnum("colors") : 0;
    /* Xterm's usual entry has only eight colours. GNU screen inherits a promise, and breaks it. */
    const bool promised = (text_equal(depth, "truecolor") || text_equal(depth, "24bit") ||
                           (getenv("XTERM_VERSION") && text_starts_with(termname(), "xterm"))) &&
                          !terminfo_is_gnu_screen();
    if (colors < BASIC_COLORS)
        return 0;
    if (promised || colors >= TRUE_COLORS || tigetflag("Tc") > 0)
        return TRUE_COLORS;
    return colors >= PALETTE_COLORS ? PALETTE_COLORS
           : colors >= ANSI_COLORS  ? ANSI_COLORS
                                    : BASIC_COLORS;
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
