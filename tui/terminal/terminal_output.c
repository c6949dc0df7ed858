/* The output half of terminal.h. */
#include "tui/terminal/terminal.h"

#include "tui/terminal/terminal_input.h"
#include "tui/terminal/terminfo.h"

#include <curses.h>
#include <errno.h>
#include <glib.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <utf8proc.h>
#include <wchar.h>

static const char PASTE_ON[] = "\033[?2004h";
static const char MOUSE_ON[] = "\033[?1000h\033[?1002h\033[?1003h\033[?1006h";
static const char PASTE_OFF[] = "\033[?2004l";
static const char MOUSE_OFF[] = "\033[?1006l\033[?1003l\033[?1002l\033[?1000l";

/* Terminals that know these show a frame only once it is whole. */
static const char FRAME_BEGINS[] = "\033[?2026h";
static const char FRAME_ENDS[] = "\033[?2026l";

enum {
    BASIC_COLORS = 8,
    ANSI_COLORS = 16,
    PALETTE_COLORS = 256,
    LONGEST_SIDE = 2000, /* in cells */
};

static struct {
    SCREEN *screen;
    bool mouse;
    bool has_modes; /* the terminal takes private modes, or at least passes over them */
    Canvas shown;
} output;

static void send_modes(const char *modes, const char *mouse)
{
    if (output.has_modes)
        printf("%s%s", modes, output.mouse ? mouse : "");
    fflush(stdout);
}

/* Curses neither knows of the private modes nor undoes them. */
static void leave(void)
{
    send_modes(PASTE_OFF, MOUSE_OFF);
    endwin();
}

static int32_t start_colors(void)
{
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR)
        return 0;
    if (COLORS > PALETTE_COLORS) /* direct colour, in which only the first few are indexes */
        return BASIC_COLORS;
    return COLORS < BASIC_COLORS ? 0 : COLORS;
}

/* Newer terminals are often missing from terminfo, and they all speak xterm's language. */
static SCREEN *open_screen(const char *name)
{
    SCREEN *screen = newterm(name, stdout, stdin);
    return screen ? screen : newterm("xterm-256color", stdout, stdin);
}

bool terminal_open(Canvas *canvas, bool mouse, bool color, Error *error)
{
    const char *name = getenv("TERM");
    name = name && *name ? name : "dumb";
    if (!signals_catch())
        return FAIL(error, "cannot watch for signals: %s", strerror(errno));
    output.screen = open_screen(name);
    if (!output.screen || !tigetstr("cup")) {
        terminal_close();
        return FAIL(error,
                    "the terminal \"%s\" cannot show a full screen: set TERM, for instance "
                    "to xterm-256color",
                    name);
    }
    raw();
    noecho();
    nonl();
    typeahead(-1);
    input_begin();
    output.mouse = mouse && terminfo_has_mouse();
    output.has_modes = terminfo_is_ansi();
    canvas->colors = color ? start_colors() : 0;
    canvas->unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    terminal_reset(canvas);
    send_modes(PASTE_ON, MOUSE_ON);
    return true;
}

void terminal_close(void)
{
    if (output.screen) {
        leave();
        delscreen(output.screen);
    }
    canvas_free(&output.shown);
    memset(&output, 0, sizeof output);
    signals_release();
}

void terminal_reset(Canvas *canvas)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(MINIMUM(size.ws_row, LONGEST_SIDE), MINIMUM(size.ws_col, LONGEST_SIDE));
    canvas_resize(canvas, COLS, LINES);
    canvas_resize(&output.shown, COLS, LINES);
    clear();
}

void terminal_suspend(Canvas *canvas)
{
    leave();
    signals_stop_process();
    reset_prog_mode();
    terminal_reset(canvas);
    send_modes(PASTE_ON, MOUSE_ON);
}

static int color_within(int16_t color, int32_t colors)
{
    if (color < colors)
        return color;
    return color < ANSI_COLORS ? color - BASIC_COLORS : HUE_DEFAULT;
}

static attr_t attributes_of(Ink ink)
{
    return (ink.effects & EFFECT_BOLD ? A_BOLD : 0) | (ink.effects & EFFECT_DIM ? A_DIM : 0) |
           (ink.effects & EFFECT_REVERSE ? A_REVERSE : 0) |
           (ink.effects & EFFECT_UNDERLINE ? A_UNDERLINE : 0);
}

static int pair_of(Ink ink, int32_t colors)
{
    if (colors == 0 || (ink.foreground == HUE_DEFAULT && ink.background == HUE_DEFAULT))
        return 0;
    const int pair =
        alloc_pair(color_within(ink.foreground, colors), color_within(ink.background, colors));
    return MAXIMUM(pair, 0);
}

/* A character whose width curses would count otherwise than the canvas did would shift its row. */
static bool can_show(const Canvas *canvas, int32_t character)
{
    return canvas->unicode && wcwidth(character) == utf8proc_charwidth(character);
}

/* The spill of a wide character is never first in its row. False if `glyph` adds no cell. */
static bool translate(const Canvas *canvas, const Glyph *glyph, cchar_t *cell)
{
    wchar_t text[3] = {glyph->character};
    if (glyph->character == 0 && can_show(canvas, glyph[-1].character))
        return false;
    if (glyph->character == 0 || (glyph->character > '~' && !can_show(canvas, glyph->character)))
        text[0] = (uint8_t)ascii_stand_in(glyph->character);
    if (glyph->mark && can_show(canvas, glyph->mark))
        text[1] = glyph->mark;
    const int pair = pair_of(glyph->ink, canvas->colors);
    setcchar(cell, text, attributes_of(glyph->ink), 0, &pair);
    return true;
}

static bool differs(const Glyph *a, const Glyph *b)
{
    return memcmp(a, b, sizeof *a) != 0;
}

static void present_row(const Canvas *canvas, int32_t y)
{
    static cchar_t cells[LONGEST_SIDE];
    const Glyph *row = canvas->glyphs + (ptrdiff_t)y * canvas->width;
    Glyph *shown = output.shown.glyphs + (ptrdiff_t)y * canvas->width;
    for (int32_t x = 0; x < canvas->width; x++) {
        if (!differs(&row[x], &shown[x]))
            continue;
        x -= row[x].character == 0;
        const int32_t first = x;
        int count = 0;
        do
            count += translate(canvas, &row[x], &cells[count]);
        while (++x < canvas->width && (differs(&row[x], &shown[x]) || row[x].character == 0));
        mvadd_wchnstr(y, first, cells, count);
        memcpy(&shown[first], &row[first], (size_t)(x - first) * sizeof *row);
    }
}

void terminal_present(const Canvas *canvas)
{
    for (int32_t y = 0; y < canvas->height; y++)
        present_row(canvas, y);
    send_modes(FRAME_BEGINS, "");
    if (!canvas->has_caret)
        curs_set(0);
    else
        move(canvas->caret_y, canvas->caret_x);
    refresh();
    if (canvas->has_caret)
        curs_set(1);
    send_modes(FRAME_ENDS, "");
}

bool terminal_copy(const char *text)
{
    enum { PIECE = 76 };
    if (!terminfo_has_mouse()) /* it is no window, and might print the request */
        return false;
    char *digits = g_base64_encode((const guchar *)text, strlen(text));
    char *request = g_strconcat("\033]52;c;", digits, "\a", NULL);
    /* GNU screen prints what passes its limit on a string, but hands short DCS strings on. */
    if (terminfo_is_gnu_screen())
        for (size_t at = 0, size = strlen(request); at < size; at += PIECE)
            printf("\033P%.*s\033\\", PIECE, request + at);
    else
        fputs(request, stdout);
    fflush(stdout);
    g_free(request);
    g_free(digits);
    return true;
}
