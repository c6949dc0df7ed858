#include "tui/terminal/sequence.h"

#include "base/memory.h"

enum { LARGEST_PARAMETER = 99999 };

int32_t sequence_read(const char *bytes, int32_t size, ControlSequence *sequence)
{
    *sequence = (ControlSequence){0};
    int32_t index = 0;
    for (int32_t at = 0; at < size; at++) {
        const char byte = bytes[at];
        if (byte < ' ' || byte > '~')
            return at;
        if (byte >= '@') {
            sequence->final = byte;
            return at + 1;
        }
        if (byte == ';') {
            index++;
        } else if (byte < '0' || byte > '9') {
            sequence->marker = byte;
        } else if (index < MOST_PARAMETERS) {
            int32_t *parameter = &sequence->parameters[index];
            *parameter = MINIMUM(*parameter * 10 + byte - '0', LARGEST_PARAMETER);
        }
    }
    return NONE;
}

Keycode sequence_modifiers(int32_t number)
{
    enum { SHIFT = 1, ALT = 2, CTRL = 4, META = 8 };
    const int32_t bits = MAXIMUM(number - 1, 0);
    return (bits & SHIFT ? KEYCODE_SHIFT : 0) | (bits & CTRL ? KEYCODE_CTRL : 0) |
           (bits & (ALT | META) ? KEYCODE_ALT : 0);
}

static Event mouse_event(const ControlSequence *report)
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

static Keycode unmodified_key(const ControlSequence *sequence)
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
    const int32_t number = sequence->parameters[0];
    if (sequence->marker || sequence->parameters[2])
        return KEYCODE_NONE;
    if (sequence->final == '~')
        return number < COUNT_OF(NUMBERED) ? NUMBERED[number] : KEYCODE_NONE;
    /* Any greater number makes it a reply, such as the cursor's position. */
    return number <= 1 && sequence->final < COUNT_OF(LETTERED) ? LETTERED[(int)sequence->final]
                                                               : KEYCODE_NONE;
}

Event sequence_event(const ControlSequence *sequence)
{
    if (sequence->marker == '<' && (sequence->final == 'M' || sequence->final == 'm'))
        return mouse_event(sequence);
    const Keycode key = unmodified_key(sequence);
    if (key == KEYCODE_NONE)
        return (Event){0};
    return (Event){.kind = EVENT_KEY, .key = key | sequence_modifiers(sequence->parameters[1])};
}
