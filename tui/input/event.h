/* What the user did, free of any terminal's way of saying it. */
#ifndef BINDER_TUI_INPUT_EVENT_H
#define BINDER_TUI_INPUT_EVENT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A Unicode character, a control code or a named key, with its modifiers. */
typedef int32_t Keycode;
enum {
    KEYCODE_NONE = 0,
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1B,
    KEYCODE_BACKSPACE = 0x7F,
    KEYCODE_UP = 0x110000, /* past Unicode */
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_F1,
    KEYCODE_F12 = KEYCODE_F1 + 11,
    KEYCODE_SHIFT = 1 << 24,
    KEYCODE_CTRL = 1 << 25,
    KEYCODE_ALT = 1 << 26, /* also on characters, which it keeps from being text */
};
#define KEYCODE_CONTROL(letter) ((letter)&0x1F)

typedef enum MouseKind {
    MOUSE_PRESS, /* of the left button, like the next two */
    MOUSE_DRAG,
    MOUSE_RELEASE,
    MOUSE_HOVER,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
} MouseKind;

typedef struct Mouse {
    MouseKind kind;
    int32_t x, y; /* the screen's cell, from 0 */
    bool shift;
} Mouse;

typedef enum EventKind {
    EVENT_NONE, /* input that means nothing here */
    EVENT_KEY,
    EVENT_MOUSE,
    EVENT_PASTE,
} EventKind;

typedef struct Event {
    EventKind kind;
    Keycode key;
    Mouse mouse;

    /* A paste: any bytes, with a NUL after them. NULL if they were over the limit for text. */
    const char *text;
    size_t size;
} Event;

#endif
