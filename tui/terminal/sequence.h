/* A control sequence from a terminal: ESC [ or ESC O, then parameters, then a final character. */
#ifndef BINDER_TUI_SEQUENCE_H
#define BINDER_TUI_SEQUENCE_H

#include "tui/input/event.h"

enum { MOST_PARAMETERS = 24 };

typedef struct ControlSequence {
    char marker; /* such as the ? or $ of a reply and the < of a mouse report, or 0 */
    int32_t parameters[MOST_PARAMETERS]; /* 0 where one is left out */
    char final;                          /* 0 if a byte that has no place in it broke it off */
} ControlSequence;

/* Reads what follows the introducer. Returns its length, or NONE if it has not ended yet. */
int32_t sequence_read(const char *bytes, int32_t size, ControlSequence *sequence);

/* The key or mouse report that it spells; EVENT_NONE for anything else, such as a reply. */
Event sequence_event(const ControlSequence *sequence);

/* The modifiers that xterm and terminfo number from 2, for Shift, upwards. */
Keycode sequence_modifiers(int32_t number);

#endif
