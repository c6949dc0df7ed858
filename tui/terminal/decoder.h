/*
 * Turns a terminal's bytes into events. Curses would lose keys after a bad byte, knows only one of
 * each key's spellings and one mouse encoding, and reads a paste a byte at a time.
 */
#ifndef BINDER_TUI_TERMINAL_DECODER_H
#define BINDER_TUI_TERMINAL_DECODER_H

#include "tui/input/event.h"

/* A zeroed Decoder is empty and ready. */
typedef struct Decoder {
    char *bytes;
    int32_t start, end, capacity; /* what is not yet decoded lies between the first two */
    bool pasting;
    bool overflowed;  /* the paste passed the limit, and its bytes are being dropped */
    int32_t searched; /* the bytes of the paste that are known not to begin its end */
} Decoder;

void decoder_feed(Decoder *decoder, const char *bytes, int32_t size);

/* Whether it holds the beginning of something. */
bool decoder_is_waiting(const Decoder *decoder);

/*
 * False if no whole event is there. `timed_out` says that no more is coming, which makes a lone
 * escape byte the Esc key. A paste's text is valid until the next call of either function.
 */
bool decoder_next(Decoder *decoder, bool timed_out, Event *event);

void decoder_free(Decoder *decoder);

#endif
