#include "tui/input/key_names.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

/* The first name of a key is the one that is shown. */
static const struct {
    const char *name;
    Keycode key;
} NAMED_KEYS[] = {
    {"Enter", KEYCODE_ENTER},
    {"Return", KEYCODE_ENTER},
    {"Tab", KEYCODE_TAB},
    {"Esc", KEYCODE_ESCAPE},
    {"Escape", KEYCODE_ESCAPE},
    {"Space", ' '},
    {"Hash", '#'},
    {"Backspace", KEYCODE_BACKSPACE},
    {"Delete", KEYCODE_DELETE},
    {"Del", KEYCODE_DELETE},
    {"Insert", KEYCODE_INSERT},
    {"Up", KEYCODE_UP},
    {"Down", KEYCODE_DOWN},
    {"Left", KEYCODE_LEFT},
    {"Right", KEYCODE_RIGHT},
    {"Home", KEYCODE_HOME},
    {"End", KEYCODE_END},
    {"PgUp", KEYCODE_PAGE_UP},
    {"PageUp", KEYCODE_PAGE_UP},
    {"PgDn", KEYCODE_PAGE_DOWN},
    {"PageDown", KEYCODE_PAGE_DOWN},
};

bool keycode_is_text(Keycode key)
{
    return key < KEYCODE_UP && !unicode_is_control(key);
}

const char *keycode_text(Keycode key, Arena *arena)
{
    uint8_t bytes[4];
    return text_slice(arena, (const char *)bytes, (size_t)utf8proc_encode_char(key, bytes));
}

const char *keycode_name(Keycode key, Arena *arena)
{
    if (key & KEYCODE_ALT)
        return TEXT_JOIN(arena, "Alt-", keycode_name(key & ~KEYCODE_ALT, arena));
    if (key & KEYCODE_CTRL)
        return TEXT_JOIN(arena, "Ctrl-", keycode_name(key & ~KEYCODE_CTRL, arena));
    if (key & KEYCODE_SHIFT)
        return TEXT_JOIN(arena, "Shift-", keycode_name(key & ~KEYCODE_SHIFT, arena));
    for (int32_t i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].key == key)
            return NAMED_KEYS[i].name;
    if (key >= KEYCODE_F1)
        return text_format(arena, "F%d", key - KEYCODE_F1 + 1);
    return key < ' ' ? text_format(arena, "Ctrl-%c", key + '@') : keycode_text(key, arena);
}

/* What follows "Ctrl-" or "ctrl+", or NULL. */
static const char *after_modifier(const char *name, const char *modifier)
{
    const size_t length = strlen(modifier);
    const bool has = strncasecmp(name, modifier, length) == 0 &&
                     (name[length] == '-' || name[length] == '+') && name[length + 1];
    return has ? name + length + 1 : NULL;
}

static bool is_letter(Keycode key)
{
    return (key >= 'a' && key <= 'z') || (key >= 'A' && key <= 'Z');
}

static Keycode with_ctrl(Keycode key)
{
    if (!is_letter(key))
        return key >= KEYCODE_UP ? key | KEYCODE_CTRL : KEYCODE_NONE;
    key = KEYCODE_CONTROL(key);
    /* A terminal sends these as it sends Backspace and Enter. */
    return key == '\b' ? KEYCODE_BACKSPACE : key == '\n' ? KEYCODE_ENTER : key;
}

static Keycode with_shift(Keycode key)
{
    if (is_letter(key))
        return utf8proc_toupper(key);
    return key >= KEYCODE_UP || key == KEYCODE_TAB ? key | KEYCODE_SHIFT : KEYCODE_NONE;
}

/* Alt goes with any key, and the other modifiers do not mind it. */
static Keycode modified(Keycode (*with)(Keycode), Keycode key, Keycode alt)
{
    const Keycode plain = with ? with(key & ~KEYCODE_ALT) : key;
    return plain == KEYCODE_NONE ? KEYCODE_NONE : plain | (key & KEYCODE_ALT) | alt;
}

Keycode keycode_named(const char *name)
{
    enum { LONGEST_NAME = 32 };
    const char *rest = name;
    const int32_t character = unicode_next(&rest);
    if (!*rest || strlen(name) > LONGEST_NAME)
        return !*rest && keycode_is_text(character) ? character : KEYCODE_NONE;
    if ((rest = after_modifier(name, "Ctrl")))
        return modified(with_ctrl, keycode_named(rest), 0);
    if ((rest = after_modifier(name, "Shift")))
        return modified(with_shift, keycode_named(rest), 0);
    if ((rest = after_modifier(name, "Alt")))
        return modified(NULL, keycode_named(rest), KEYCODE_ALT);
    for (int32_t i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (strcasecmp(name, NAMED_KEYS[i].name) == 0)
            return NAMED_KEYS[i].key;
    int64_t number = 0;
    if ((name[0] == 'F' || name[0] == 'f') && text_to_int64(name + 1, &number) && number >= 1 &&
        number <= KEYCODE_F12 - KEYCODE_F1 + 1)
        return KEYCODE_F1 + (Keycode)number - 1;
    return KEYCODE_NONE;
}
