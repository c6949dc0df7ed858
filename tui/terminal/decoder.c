#include "tui/terminal/decoder.h"

#include "base/limits.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    INCOMPLETE = 0, /* in place of a length */
    MOST_PARAMETERS = 3,
    LARGEST_PARAMETER = 99999,
    PASTE_BEGINS = 200,
    OLD_MOUSE_REPORT = 6, /* its length */
};
static const char PASTE_END[] = "\033[201~";

/* ESC [ or ESC O, then parameters, then a final letter. */
typedef struct Sequence {
    bool mouse;
    int32_t parameters[MOST_PARAMETERS];
    char final;
} Sequence;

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

bool decoder_is_waiting(const Decoder *decoder)
{
    return decoder->pasting || decoder->start < decoder->end;
}

void decoder_free(Decoder *decoder)
{
    free(decoder->bytes);
    *decoder = (Decoder){0};
}

static Event key_event(Keycode key)
{
    return (Event){.kind = key == KEYCODE_NONE ? EVENT_NONE : EVENT_KEY, .key = key};
}

static Event mouse_event(const Sequence *report)
{
    enum { SHIFT = 4, MODIFIERS = 28, MOTION = 32, NO_BUTTON = 3, WHEEL = 64 };
    const int32_t *values = report->parameters;
    Mouse mouse = {.x = values[1] - 1, .y = values[2] - 1, .shift = values[0] & SHIFT};
    switch (values[0] & ~MODIFIERS) {
    case 0:
        mouse.kind = report->final == 'M' ? MOUSE_PRESS : MOUSE_RELEASE;
        break;
    case MOTION:
        mouse.kind = MOUSE_DRAG;
        break;
    case MOTION + NO_BUTTON:
        mouse.kind = MOUSE_HOVER;
        break;
    case WHEEL:
        mouse.kind = MOUSE_WHEEL_UP;
        break;
    case WHEEL + 1:
        mouse.kind = MOUSE_WHEEL_DOWN;
        break;
    default:
        return (Event){0};
    }
    return (Event){.kind = EVENT_MOUSE, .mouse = mouse};
}

static Keycode sequence_key(const Sequence *sequence)
{
    static const Keycode LETTERED[] = {
        ['A'] = KEYCODE_UP,     ['B'] = KEYCODE_DOWN,   ['C'] = KEYCODE_RIGHT,
        ['D'] = KEYCODE_LEFT,   ['F'] = KEYCODE_END,    ['H'] = KEYCODE_HOME,
        ['M'] = KEYCODE_ENTER,  ['P'] = KEYCODE_F1,     ['Q'] = KEYCODE_F1 + 1,
        ['R'] = KEYCODE_F1 + 2, ['S'] = KEYCODE_F1 + 3, ['Z'] = KEYCODE_TAB | KEYCODE_SHIFT,
    };
    static const Keycode NUMBERED[] = {
        [1] = KEYCODE_HOME,     [2] = KEYCODE_INSERT,  [3] = KEYCODE_DELETE,
        [4] = KEYCODE_END,      [5] = KEYCODE_PAGE_UP, [6] = KEYCODE_PAGE_DOWN,
        [7] = KEYCODE_HOME,     [8] = KEYCODE_END,     [11] = KEYCODE_F1,
        [12] = KEYCODE_F1 + 1,  [13] = KEYCODE_F1 + 2, [14] = KEYCODE_F1 + 3,
        [15] = KEYCODE_F1 + 4,  [17] = KEYCODE_F1 + 5, [18] = KEYCODE_F1 + 6,
        [19] = KEYCODE_F1 + 7,  [20] = KEYCODE_F1 + 8, [21] = KEYCODE_F1 + 9,
        [23] = KEYCODE_F1 + 10, [24] = KEYCODE_F12,
    };
    enum { SHIFT = 1, CTRL = 4 };
    Keycode key = KEYCODE_NONE;
    if (sequence->final == '~' && sequence->parameters[0] < COUNT_OF(NUMBERED))
        key = NUMBERED[sequence->parameters[0]];
    else if (sequence->final >= 'A' && sequence->final < COUNT_OF(LETTERED))
        key = LETTERED[(int)sequence->final];
    const int32_t modifiers = key == KEYCODE_NONE ? 0 : MAXIMUM(sequence->parameters[1] - 1, 0);
    return key | (modifiers & SHIFT ? KEYCODE_SHIFT : 0) | (modifiers & CTRL ? KEYCODE_CTRL : 0);
}

static int32_t read_sequence(const char *bytes, int32_t size, Sequence *sequence)
{
    int32_t index = 0;
    for (int32_t at = 2; at < size; at++) {
        const char byte = bytes[at];
        if (byte < ' ' || byte > '~')
            return at;
        if (byte >= '@') {
            sequence->final = byte;
            return at + 1;
        }
        sequence->mouse |= byte == '<';
        index += byte == ';';
        if (byte >= '0' && byte <= '9' && index < MOST_PARAMETERS) {
            int32_t *parameter = &sequence->parameters[index];
            *parameter = MINIMUM(*parameter * 10 + byte - '0', LARGEST_PARAMETER);
        }
    }
    return INCOMPLETE;
}

static int32_t decode_escape(Decoder *decoder, const char *bytes, int32_t size, Event *event)
{
    if (size == 1)
        return INCOMPLETE;
    if (bytes[1] != '[' && bytes[1] != 'O') {
        *event = key_event(KEYCODE_ESCAPE);
        return 1;
    }
    Sequence sequence = {0};
    const int32_t length = read_sequence(bytes, size, &sequence);
    if (length == 3 && bytes[1] == '[' && sequence.final == 'M')
        return size < OLD_MOUSE_REPORT ? INCOMPLETE : OLD_MOUSE_REPORT;
    if (length == 3 && sequence.final == '[') { /* the Linux console's F1 to F5 */
        if (size > length && bytes[length] >= 'A' && bytes[length] <= 'E')
            *event = key_event(KEYCODE_F1 + bytes[length] - 'A');
        return size > length ? length + 1 : INCOMPLETE;
    }
    decoder->pasting = sequence.final == '~' && sequence.parameters[0] == PASTE_BEGINS;
    *event = sequence.mouse ? mouse_event(&sequence) : key_event(sequence_key(&sequence));
    return length;
}

static int32_t decode_character(const char *bytes, int32_t size, Event *event)
{
    enum { LONGEST = 4, FIRST_LEAD = 0xC2 };
    int32_t character = 0;
    const ssize_t length = utf8proc_iterate((const uint8_t *)bytes, size, &character);
    if (length < 0)
        return size < LONGEST && (uint8_t)bytes[0] >= FIRST_LEAD ? INCOMPLETE : 1;
    if (character == '\n')
        character = KEYCODE_ENTER;
    *event = key_event(character == '\b' ? KEYCODE_BACKSPACE : character);
    return (int32_t)length;
}

static bool finish_paste(Decoder *decoder, bool timed_out, Event *event)
{
    const int32_t marker = (int32_t)strlen(PASTE_END);
    char *text = decoder->bytes + decoder->start;
    const int32_t size = decoder->end - decoder->start;
    const char *end = memmem(text + decoder->searched, (size_t)(size - decoder->searched),
                             PASTE_END, (size_t)marker);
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
    decoder->pasting = decoder->overflowed = false;
    decoder->searched = 0;
    return true;
}

bool decoder_next(Decoder *decoder, bool timed_out, Event *event)
{
    *event = (Event){0};
    if (decoder->pasting)
        return finish_paste(decoder, timed_out, event);
    const int32_t size = decoder->end - decoder->start;
    if (size == 0)
        return false;
    const char *bytes = decoder->bytes + decoder->start;
    const bool escape = bytes[0] == KEYCODE_ESCAPE;
    int32_t length =
        escape ? decode_escape(decoder, bytes, size, event) : decode_character(bytes, size, event);
    if (length == INCOMPLETE && timed_out) {
        *event = key_event(escape && size <= 2 ? KEYCODE_ESCAPE : KEYCODE_NONE);
        length = escape && size > 2 ? size : 1;
    }
    decoder->start += length;
    return length != INCOMPLETE;
}
