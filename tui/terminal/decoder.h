/*
 * Turns a terminal's bytes into events. Curses would lose keys after a bad byte, knows only one of
 * each key's spellings and one mouse encoding, and reads a paste a byte at a time. No byte of a
 * reply, a paste or a key with Alt ever comes out as a key of its own.
 */
#ifndef BINDER_TUI_DECODER_H
#define BINDER_TUI_DECODER_H

#include "tui/terminal/sequence.h"

/* One terminal's own spelling of a key, which goes before the common ones. */
typedef struct ListedKey {
    const char *bytes;
    Keycode key;
} ListedKey;

typedef enum Enclosure {
    WITHIN_NOTHING,
    WITHIN_PASTE,
    WITHIN_STRING, /* DCS, OSC, APC, PM or SOS: a reply, which is dropped */
    WITHIN_EIGHT_BIT_STRING,
} Enclosure;

/* A zeroed Decoder is empty and ready. */
typedef struct Decoder {
    const ListedKey *listed; /* borrowed */
    int32_t listed_count;
    ControlSequence sequence; /* the one behind the last event, or zeroed */

    char *bytes;
    int32_t start, end, capacity; /* what is not yet decoded lies between the first two */
    Enclosure within;
    bool overflowed;  /* the paste passed the limit, and its bytes are being dropped */
    int32_t searched; /* the bytes of the paste that are known not to begin its end */
} Decoder;

void decoder_feed(Decoder *decoder, const char *bytes, int32_t size);

/* The milliseconds to wait for the rest of what has begun, or NONE if nothing has. */
int64_t decoder_patience(const Decoder *decoder, int64_t escape_delay);

/*
 * False if no whole event is there. `timed_out` says that no more is coming, which makes a lone
 * escape byte the Esc key. A paste's text is valid until the next feed or event.
 */
bool decoder_next(Decoder *decoder, bool timed_out, Event *event);

void decoder_free(Decoder *decoder);

#endif
