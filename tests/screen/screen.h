/*
 * The real program on a terminal of its own. Every wait is for content, and sees only whole frames.
 * A wait that lasts too long fails the test and prints the screen.
 */
#ifndef BINDER_TESTS_SCREEN_SCREEN_H
#define BINDER_TESTS_SCREEN_SCREEN_H

#include "tests/screen/terminal_emulator.h"

#define ENTER "\r"
#define ESC "\033\033[I" /* what follows, which means nothing here, spares the wait for more */
#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define PASTE(text) "\033[200~" text "\033[201~"

typedef struct Screen Screen;

/* Gives the programs that start from now on a fresh folder to run in, with its own XDG folders. */
void screen_new_home(void);

/* A path in that folder, and a file written there. */
const char *home_path(const char *relative);
void home_file(const char *relative, const char *text);
bool home_has(const char *relative);

/* Runs a shell line such as "LANG=C binder a.book", and waits for its first frame or its end. */
Screen *screen_start(int32_t width, int32_t height, const char *command);

/* In a new home: `binder a.book` with the text, in which a semicolon also ends a line. */
Screen *screen_open(int32_t width, int32_t height, const char *book);

void screen_send(Screen *screen, const char *keys);
void screen_send_bytes(Screen *screen, const char *bytes, size_t size);
void screen_resize(Screen *screen, int32_t width, int32_t height);
void screen_signal(Screen *screen, int number);
int screen_process(const Screen *screen);

#define PLAIN_ANSWER "\033[?62;22c"
#define SIXEL_ANSWER "\033[6;12;6t\033[?62;4;22c"

/* What each wait tells the program's open questions: PLAIN_ANSWER at first. NULL tells nothing. */
void screen_answer(Screen *screen, const char *answer);

/* Closes the terminal, as closing its window does. */
void screen_hang_up(Screen *screen);

/* In these a run of spaces matches any other, so that a pattern need not know the columns. */
void screen_expect(Screen *screen, const char *text);
void screen_expect_gone(Screen *screen, const char *text);
bool screen_shows(Screen *screen, const char *text);

/* Sends the keys and expects the text. */
void screen_try(Screen *screen, const char *keys, const char *text);

/* Sends the keys and waits for one more frame. */
void screen_step(Screen *screen, const char *keys);

/* Waits for bytes that the program sends, and returns all from there on. */
const char *screen_expect_output(Screen *screen, const char *bytes);

/* Waits for a file of the home that matches the shell pattern and holds the text. */
void screen_expect_file(Screen *screen, const char *pattern, const char *text);

/* All that the program has sent. */
const char *screen_output(const Screen *screen);

/* The rows, each with a line end. Valid until the next wait. */
const char *screen_text(Screen *screen);

ScreenCell screen_cell(const Screen *screen, int32_t x, int32_t y);

/* Waits for the text, and gives the cell where it first begins. */
ScreenCell screen_find(Screen *screen, const char *text);

bool cell_is_red(ScreenCell cell);
int32_t screen_count(const Screen *screen, bool (*test)(ScreenCell));

/* An SGR mouse report: `button` 0 is left, 32 a drag, 35 a hover, 64 and 65 the wheel. */
void screen_mouse(Screen *screen, int32_t button, ScreenCell cell, bool pressed);
void screen_click(Screen *screen, const char *text);

/* Waits for the end and frees the screen. Gives the status, or 128 plus the signal. */
int screen_finish(Screen *screen);

/* Ends it with SIGTERM, and checks that it restored the terminal and reported nothing. */
void screen_close(Screen *screen);

#endif
