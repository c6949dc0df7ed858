#include "tui/terminal/decoder.h"

#include "base/limits.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    INCOMPLETE = 0, /* in place of a length */
    PASTE_BEGINS = 200,
    OLD_MOUSE_BYTES = 3,
    EIGHT_BIT_CONTROLS = 0x80, /* each stands for ESC and a character from @ on */
    STRING_TERMINATOR = 0x9C,

    /* Milliseconds. What has begun is given long to end, since its rest would be taken for keys. */
    SEQUENCE_PATIENCE = 500,
    STREAM_PATIENCE = 2000,
};
static const char PASTE_END[] = "\033[201~";
static const char STRING_OPENERS[] = "P]_^X"; /* DCS, OSC, APC, PM and SOS */

void decoder_feed(Decoder *decoder, const char *bytes, int32_t size)
{
    if (decoder->start > 0) {
        decoder->end -= decoder->start;
        memmove(decoder->bytes, decoder->bytes + decoder->start, (size_t)decoder->end);
        decoder->start = 0;
    }
    RESERVE(decoder->bytes, decoder->capacity, decoder->end + size + 1);
    memcpy(decoder->bytes + decoder->end, bytes, (size_t)size);
    decoder->end += size;
}

/* The character that would follow ESC in the usual spelling of an 8-bit control, or 0. */
static int32_t eight_bit_opener(char byte)
{
    const int32_t offset = (uint8_t)byte - EIGHT_BIT_CONTROLS;
    return offset >= 0 && offset < ' ' ? '@' + offset : 0;
}

int64_t decoder_patience(const Decoder *decoder, int64_t escape_delay)
{
    const int32_t size = decoder->end - decoder->start;
    if (decoder->within != WITHIN_NOTHING)
        return STREAM_PATIENCE;
    if (size == 0)
        return NONE;
    const char last = decoder->bytes[decoder->end - 1];
    const char first = decoder->bytes[decoder->start];
    const bool in_sequence =
        last != KEYCODE_ESCAPE && (first == KEYCODE_ESCAPE || eight_bit_opener(first));
    return in_sequence ? MAXIMUM(escape_delay, SEQUENCE_PATIENCE) : escape_delay;
}

void decoder_free(Decoder *decoder)
{
    free(decoder->bytes);
    *decoder = (Decoder){0};
}

/* The bytes that are left to decode. */
typedef struct Undecoded {
    const char *bytes;
    int32_t size;
    bool complete; /* no more is coming */
} Undecoded;

static Undecoded after(Undecoded input, int32_t count)
{
    return (Undecoded){input.bytes + count, input.size - count, input.complete};
}

static Event key_event(Keycode key)
{
    return (Event){.kind = key == KEYCODE_NONE ? EVENT_NONE : EVENT_KEY, .key = key};
}

static int32_t decode_character(Undecoded input, Event *event)
{
    enum { LONGEST = 4, FIRST_LEAD = 0xC2 };
    int32_t character = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)input.bytes, input.size, &character);
    if (length < 0) {
        const bool may_go_on = input.size < LONGEST && (uint8_t)input.bytes[0] >= FIRST_LEAD;
        return may_go_on && !input.complete ? INCOMPLETE : 1;
    }
    if (character == '\n')
        character = KEYCODE_ENTER;
    *event = key_event(character == '\b' ? KEYCODE_BACKSPACE : character);
    return (int32_t)length;
}

/* The sequence whose introducer, of `skip` bytes, stands for ESC and `opener`. */
static int32_t decode_sequence(Decoder *decoder, Undecoded input, int32_t skip, char opener,
                               Event *event)
{
    ControlSequence sequence;
    const int32_t length = sequence_read(input.bytes + skip, input.size - skip, &sequence);
    const bool bare = length == 1 && opener == '[';
    const int32_t trailing =
        bare && sequence.final == 'M' ? OLD_MOUSE_BYTES : bare && sequence.final == '[';
    const int32_t end = skip + length + trailing;
    if (length == NONE || end > input.size)
        return input.complete ? input.size : INCOMPLETE;
    const char last = input.bytes[end - 1];
    if (trailing == 1 && last >= 'A' && last <= 'E') /* the Linux console's F1 to F5 */
        *event = key_event(KEYCODE_F1 + last - 'A');
    else if (!trailing)
        *event = sequence_event(&sequence);
    if (sequence.final == '~' && sequence.parameters[0] == PASTE_BEGINS)
        decoder->within = WITHIN_PASTE;
    decoder->sequence = sequence;
    return end;
}

/* NONE if the input is none of the keys that terminfo lists, nor may become one. */
static int32_t decode_listed(const Decoder *decoder, Undecoded input, Event *event)
{
    int32_t found = NONE;
    for (int32_t i = 0; i < decoder->listed_count; i++) {
        const ListedKey *listed = &decoder->listed[i];
        const int32_t length = (int32_t)strlen(listed->bytes);
        if (memcmp(listed->bytes, input.bytes, (size_t)MINIMUM(length, input.size)) != 0)
            continue;
        if (length <= input.size) {
            *event = key_event(listed->key);
            return length;
        }
        found = input.complete ? NONE : INCOMPLETE;
    }
    return found;
}

/* ESC ESC and a named key is how rxvt says Alt. Before anything else, the first is the Esc key. */
static int32_t decode_double_escape(const Decoder *decoder, Undecoded input, Event *event)
{
    const Undecoded rest = after(input, 1);
    int32_t length = decode_listed(decoder, rest, event);
    if (length == NONE && rest.size == 1 && !rest.complete)
        return INCOMPLETE;
    if (length == NONE && rest.size > 1 && (rest.bytes[1] == '[' || rest.bytes[1] == 'O'))
        length = decode_sequence(&(Decoder){0}, rest, 2, rest.bytes[1], event);
    if (length == INCOMPLETE)
        return INCOMPLETE;
    const bool with_alt = event->kind == EVENT_KEY;
    *event = key_event(with_alt ? event->key | KEYCODE_ALT : KEYCODE_ESCAPE);
    return with_alt ? 1 + length : 1;
}

static int32_t decode(Decoder *decoder, Undecoded input, Event *event)
{
    int32_t length = decode_listed(decoder, input, event);
    if (length != NONE)
        return length;
    const bool escape = input.bytes[0] == KEYCODE_ESCAPE;
    if (escape && input.size == 1 && !input.complete)
        return INCOMPLETE;
    const int32_t skip = escape && input.size > 1 ? 2 : 1;
    const char opener = (char)(skip == 2 ? input.bytes[1] : eight_bit_opener(input.bytes[0]));
    const bool opens_string = opener && strchr(STRING_OPENERS, opener);
    const bool alone = input.size == skip;
    if (opens_string && !alone) {
        decoder->within = escape ? WITHIN_STRING : WITHIN_EIGHT_BIT_STRING;
        return skip;
    }
    if (opens_string || opener == '[' || opener == 'O') {
        if (!alone)
            return decode_sequence(decoder, input, skip, opener, event);
        if (!input.complete)
            return INCOMPLETE;
    }
    if (opener == KEYCODE_ESCAPE)
        return decode_double_escape(decoder, input, event);
    length = decode_character(after(input, skip - 1), event);
    if (skip == 2 && event->kind == EVENT_KEY)
        event->key |= KEYCODE_ALT;
    return length == INCOMPLETE ? INCOMPLETE : skip - 1 + length;
}

/* Drops a reply's text, up to its terminator or any other control that is no white space. */
static int32_t skip_string(Decoder *decoder, Undecoded input)
{
    for (int32_t at = 0; at < input.size; at++) {
        const uint8_t byte = (uint8_t)input.bytes[at];
        const bool ends = byte == STRING_TERMINATOR ? decoder->within == WITHIN_EIGHT_BIT_STRING
                                                    : byte < ' ' && (byte < '\t' || byte > '\r');
        if (!ends)
            continue;
        if (byte == KEYCODE_ESCAPE && at + 1 == input.size && !input.complete)
            return at;
        decoder->within = WITHIN_NOTHING;
        if (byte != KEYCODE_ESCAPE)
            return at + 1;
        return at + 1 < input.size && input.bytes[at + 1] == '\\' ? at + 2 : at;
    }
    if (input.complete)
        decoder->within = WITHIN_NOTHING;
    return input.size;
}

static const char *find_paste_end(const char *from, const char *end)
{
    for (; (from = memchr(from, KEYCODE_ESCAPE, (size_t)(end - from))); from++)
        if ((size_t)(end - from) >= strlen(PASTE_END) &&
            memcmp(from, PASTE_END, strlen(PASTE_END)) == 0)
            break;
    return from;
}

static bool finish_paste(Decoder *decoder, bool timed_out, Event *event)
{
    const int32_t marker = (int32_t)strlen(PASTE_END);
    char *text = decoder->bytes + decoder->start;
    const int32_t size = decoder->end - decoder->start;
    const char *end = find_paste_end(text + decoder->searched, text + size);
    const int32_t length = end ? (int32_t)(end - text) : size;
    if (!end && !timed_out) {
        decoder->searched = MAXIMUM(size - marker, 0);
        if (decoder->searched > LIMIT_TEXT_BYTES) {
            decoder->overflowed = true;
            decoder->start += decoder->searched;
            decoder->searched = 0;
        }
        return false;
    }
    text[length] = '\0';
    const bool fits = !decoder->overflowed && length <= LIMIT_TEXT_BYTES;
    *event = (Event){.kind = EVENT_PASTE, .text = fits ? text : NULL, .size = (size_t)length};
    decoder->start += length + (end ? marker : 0);
    decoder->within = WITHIN_NOTHING;
    decoder->overflowed = false;
    decoder->searched = 0;
    return true;
}

static Undecoded undecoded(const Decoder *decoder, bool complete)
{
    return (Undecoded){decoder->bytes + decoder->start, decoder->end - decoder->start, complete};
}

bool decoder_next(Decoder *decoder, bool timed_out, Event *event)
{
    *event = (Event){0};
    decoder->sequence = (ControlSequence){0};
    if (decoder->within == WITHIN_PASTE)
        return finish_paste(decoder, timed_out, event);
    if (decoder->within != WITHIN_NOTHING)
        decoder->start += skip_string(decoder, undecoded(decoder, timed_out));
    if (decoder->within != WITHIN_NOTHING || decoder->start == decoder->end)
        return false;
    const int32_t length = decode(decoder, undecoded(decoder, timed_out), event);
    decoder->start += length;
    return length != INCOMPLETE;
}
