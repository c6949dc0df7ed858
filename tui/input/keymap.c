#include "tui/input/keymap.h"

#include "base/text/spelling.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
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

static const char *keycode_name(Keycode key, Arena *arena)
{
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

static Keycode keycode_named(const char *name)
{
    enum { LONGEST_NAME = 32 };
    const char *rest = name;
    const int32_t character = unicode_next(&rest);
    if (!*rest || strlen(name) > LONGEST_NAME)
        return !*rest && keycode_is_text(character) ? character : KEYCODE_NONE;
    if ((rest = after_modifier(name, "Ctrl")))
        return with_ctrl(keycode_named(rest));
    if ((rest = after_modifier(name, "Shift")))
        return with_shift(keycode_named(rest));
    for (int32_t i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (strcasecmp(name, NAMED_KEYS[i].name) == 0)
            return NAMED_KEYS[i].key;
    int64_t number = 0;
    if ((name[0] == 'F' || name[0] == 'f') && text_to_int64(name + 1, &number) && number >= 1 &&
        number <= KEYCODE_F12 - KEYCODE_F1 + 1)
        return KEYCODE_F1 + (Keycode)number - 1;
    return KEYCODE_NONE;
}

Action keymap_action(const Keymap *keymap, Keycode key)
{
    for (int32_t action = 0; action < ACTION_COUNT; action++)
        for (const Keycode *bound = keymap->keys[action]; *bound; bound++)
            if (*bound == key)
                return (Action)action;
    return ACTION_NONE;
}

static void release(Keymap *keymap, Keycode key)
{
    const Action holder = keymap_action(keymap, key);
    if (holder == ACTION_NONE)
        return;
    Keycode *place = keymap->keys[holder];
    while (*place != key)
        place++;
    for (; *place; place++)
        place[0] = place[1];
}

/* Gives the action exactly these keys, taking them from any other. */
static bool bind_keys(Keymap *keymap, Action action, char *names, Error *error)
{
    Keycode *keys = keymap->keys[action];
    memset(keys, 0, sizeof keymap->keys[action]);
    int32_t count = 0;
    for (char *name = NULL; (name = strtok_r(names, " \t", &names));) {
        const Keycode key = keycode_named(name);
        if (key == KEYCODE_NONE)
            return FAIL(error, "there is no key \"%s\"", name);
        if (keymap_action(keymap, key) == action)
            continue;
        if (count == MOST_KEYS)
            return FAIL(error, "an action takes at most %d keys", MOST_KEYS);
        release(keymap, key);
        keys[count++] = key;
    }
    return true;
}

Keymap keymap_defaults(void)
{
    Keymap keymap = {0};
    Arena arena = {0};
    Error unused;
    for (int32_t action = 0; action < ACTION_COUNT; action++)
        bind_keys(&keymap, (Action)action, text_copy(&arena, ACTIONS[action].keys), &unused);
    arena_free(&arena);
    return keymap;
}

static bool apply_line(Keymap *keymap, char *line, Arena *arena, Error *error)
{
    line = unicode_trim(strsep(&line, "#"));
    if (!*line)
        return true;
    const char *name = unicode_fold(arena, strsep(&line, "="));
    if (!line)
        return FAIL(error, "expected ACTION = KEY..., as in \"undo = u Ctrl-U\"");
    const char *names[ACTION_COUNT];
    for (int32_t action = 0; action < ACTION_COUNT; action++)
        names[action] = ACTIONS[action].name;
    const int32_t action = text_index(name, names, ACTION_COUNT);
    if (action == NONE) {
        const char *nearest = spelling_nearest(name, names, ACTION_COUNT);
        return FAIL(error, "there is no action \"%s\"%s", name,
                    nearest ? TEXT_JOIN(arena, " (did you mean ", nearest, "?)") : "");
    }
    return bind_keys(keymap, (Action)action, unicode_trim(line), error);
}

bool keymap_apply(Keymap *keymap, const char *text, Error *error)
{
    Keymap changed = *keymap;
    Arena arena = {0};
    char *rest = text_copy(&arena, text);
    bool done = true;
    int32_t number = 0;
    int32_t quit_lost_at = 0;
    for (char *line = NULL; done && (line = text_next_line(&rest));) {
        number++;
        done = apply_line(&changed, line, &arena, error) || FAIL_AT(error, "line %d", number);
        if (changed.keys[ACTION_QUIT][0] || !quit_lost_at)
            quit_lost_at = changed.keys[ACTION_QUIT][0] ? 0 : number;
    }
    arena_free(&arena);
    if (done && quit_lost_at)
        return FAIL(error, "line %d: this leaves no key for quit", quit_lost_at);
    if (done)
        *keymap = changed;
    return done;
}

const char *keymap_first_key(const Keymap *keymap, Action action, Arena *arena)
{
    return keymap->keys[action][0] ? keycode_name(keymap->keys[action][0], arena) : "";
}

const char *keymap_all_keys(const Keymap *keymap, Action action, Arena *arena)
{
    const char *names = "";
    for (const Keycode *key = keymap->keys[action]; *key; key++)
        names = TEXT_JOIN(arena, names, *names ? " " : "", keycode_name(*key, arena));
    return names;
}
