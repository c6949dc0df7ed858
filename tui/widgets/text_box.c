#include "tui/widgets/text_box.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/input/key_names.h"

#include <string.h>

static bool continues_character(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

static size_t before(const char *text, size_t at)
{
    while (at > 0 && continues_character(text[--at]))
        continue;
    return at;
}

static size_t after(const char *text, size_t at)
{
    const char *rest = text + at;
    unicode_next(&rest);
    return (size_t)(rest - text);
}

static size_t word_before(const char *text, size_t at)
{
    while (at > 0 && strchr(" /", text[at - 1]))
        at--;
    while (at > 0 && !strchr(" /", text[at - 1]))
        at--;
    return at;
}

static size_t word_after(const char *text, size_t at)
{
    at += strspn(text + at, " /");
    return at + strcspn(text + at, " /");
}

static void delete_between(TextBox *box, size_t from, size_t to)
{
    memmove(box->text + from, box->text + to, strlen(box->text + to) + 1);
    box->caret = from;
}

static void insert(TextBox *box, const char *text)
{
    if (box->offered)
        delete_between(box, 0, strlen(box->text));
    size_t length = strnlen(text, TEXT_BOX_SIZE - 1 - strlen(box->text));
    while (length > 0 && continues_character(text[length]))
        length--;
    char *place = box->text + box->caret;
    memmove(place + length, place, strlen(place) + 1);
    memmove(place, text, length);
    box->caret += length;
}

void text_box_set(TextBox *box, const char *text)
{
    box->offered = true;
    insert(box, text);
    box->offered = false;
}

void text_box_offer(TextBox *box, const char *text)
{
    text_box_set(box, text);
    box->offered = true;
}

static bool edit(TextBox *box, Keycode key)
{
    switch (key) {
    case KEYCODE_LEFT:
        box->caret = before(box->text, box->caret);
        return true;
    case KEYCODE_RIGHT:
        box->caret = after(box->text, box->caret);
        return true;
    case 'b' | KEYCODE_ALT:
    case KEYCODE_LEFT | KEYCODE_ALT:
    case KEYCODE_LEFT | KEYCODE_CTRL:
        box->caret = word_before(box->text, box->caret);
        return true;
    case 'f' | KEYCODE_ALT:
    case KEYCODE_RIGHT | KEYCODE_ALT:
    case KEYCODE_RIGHT | KEYCODE_CTRL:
        box->caret = word_after(box->text, box->caret);
        return true;
    case KEYCODE_HOME:
    case KEYCODE_CONTROL('A'):
        box->caret = 0;
        return true;
    case KEYCODE_END:
    case KEYCODE_CONTROL('E'):
        box->caret = strlen(box->text);
        return true;
    case KEYCODE_BACKSPACE:
        delete_between(box, before(box->text, box->caret), box->caret);
        return true;
    case KEYCODE_DELETE:
        delete_between(box, box->caret, after(box->text, box->caret));
        return true;
    case KEYCODE_BACKSPACE | KEYCODE_ALT:
    case KEYCODE_CONTROL('W'):
        delete_between(box, word_before(box->text, box->caret), box->caret);
        return true;
    case KEYCODE_CONTROL('U'):
        delete_between(box, 0, box->caret);
        return true;
    case KEYCODE_CONTROL('K'):
        box->text[box->caret] = '\0';
        return true;
    default:
        return false;
    }
}

bool text_box_handle(TextBox *box, const Event *event)
{
    Arena arena = {0};
    bool handled = true;
    if (event->kind == EVENT_PASTE && event->text && event->size < TEXT_BOX_SIZE)
        insert(box, unicode_trim(unicode_printable(&arena, event->text)));
    else if (event->kind == EVENT_KEY && keycode_is_text(event->key))
        insert(box, keycode_text(event->key, &arena));
    else
        handled = event->kind == EVENT_KEY && edit(box, event->key);
    box->offered &= !handled;
    arena_free(&arena);
    return handled;
}

void text_box_draw(const TextBox *box, Pen *pen, const char *placeholder, bool focused)
{
    Arena arena = {0};
    const char *start = box->text;
    int32_t caret = unicode_width(text_slice(&arena, start, box->caret));
    while (caret >= pen->room.width && start < box->text + box->caret) {
        const char *dropped = start;
        unicode_next(&start);
        caret -= unicode_width(text_slice(&arena, dropped, (size_t)(start - dropped)));
    }
    arena_free(&arena);
    if (focused && pen->room.width > 0) {
        pen->canvas->has_caret = true;
        pen->canvas->caret_x = pen->room.x + caret;
        pen->canvas->caret_y = pen->room.y;
    }
    if (box->text[0])
        pen_write(pen, box->offered && focused ? LOOK_SELECTED : LOOK_STRONG, start);
    else
        pen_write(pen, LOOK_FAINT, placeholder);
    pen_skip(pen, pen->room.width);
}
