#include "tui/input/keymap.h"

#include "base/text/spelling.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <assert.h>
#include <string.h>

static const ActionTable *scope_of(const Shortcut *shortcut)
{
    return shortcut->action->context == CONTEXT_OWN ? shortcut->table : NULL;
}

static int32_t holder_of(const Keymap *keymap, const ActionTable *scope, Keycode key)
{
    for (int32_t i = 0; i < keymap->count; i++)
        for (const Keycode *bound = keymap->shortcuts[i].keys; *bound; bound++)
            if (*bound == key && scope_of(&keymap->shortcuts[i]) == scope)
                return i;
    return NONE;
}

const Action *keymap_action(const Keymap *keymap, const ActionTable *own, Keycode key)
{
    const int32_t holder = holder_of(keymap, own, key);
    return holder == NONE ? NULL : keymap->shortcuts[holder].action;
}

const Shortcut *keymap_shortcut(const Keymap *keymap, const char *name)
{
    int32_t i = 0;
    while (i < keymap->count && strcmp(keymap->shortcuts[i].action->name, name) != 0)
        i++;
    assert(i < keymap->count);
    return &keymap->shortcuts[i];
}

static void release(Shortcut *shortcut, Keycode key)
{
    Keycode *place = shortcut->keys;
    while (*place != key)
        place++;
    for (; *place; place++)
        place[0] = place[1];
}

/* Gives the action exactly these keys, taking them from any other of its context. */
static bool bind_keys(Keymap *keymap, int32_t index, char *names, Error *error)
{
    Shortcut *shortcut = &keymap->shortcuts[index];
    memset(shortcut->keys, 0, sizeof shortcut->keys);
    int32_t count = 0;
    for (char *name = NULL; (name = strtok_r(names, " \t", &names));) {
        const Keycode key = keycode_named(name);
        if (key == KEYCODE_NONE)
            return FAIL(error, "there is no key \"%s\"", name);
        const int32_t holder = holder_of(keymap, scope_of(shortcut), key);
        if (holder == index)
            continue;
        if (count == MOST_KEYS)
            return FAIL(error, "an action takes at most %d keys", MOST_KEYS);
        if (holder != NONE)
            release(&keymap->shortcuts[holder], key);
        shortcut->keys[count++] = key;
    }
    return true;
}

void keymap_add(Keymap *keymap, const ActionTable *table)
{
    Arena arena = {0};
    Error unused;
    for (const Action *action = table->rows; action && action->name; action++) {
        assert(keymap->count < MOST_ACTIONS);
        keymap->shortcuts[keymap->count++] = (Shortcut){.action = action, .table = table};
        bind_keys(keymap, keymap->count - 1, text_copy(&arena, action->keys), &unused);
    }
    arena_free(&arena);
}

static bool apply_line(Keymap *keymap, char *line, Arena *arena, Error *error)
{
    line[strcspn(line, "#")] = '\0';
    line = unicode_trim(line);
    if (!*line)
        return true;
    char *equals = strchr(line, '=');
    if (!equals)
        return FAIL(error, "expected ACTION = KEY..., as in \"undo = u Ctrl-U\"");
    const char *name = unicode_fold(arena, text_slice(arena, line, (size_t)(equals - line)));
    const char *names[MOST_ACTIONS];
    for (int32_t i = 0; i < keymap->count; i++)
        names[i] = keymap->shortcuts[i].action->name;
    const int32_t index = text_index(name, names, keymap->count);
    if (index == NONE)
        return FAIL(error, "there is no action \"%s\"%s", name,
                    spelling_offer(arena, spelling_nearest(name, names, keymap->count)));
    return bind_keys(keymap, index, unicode_trim(equals + 1), error);
}

bool keymap_apply(Keymap *keymap, const char *text, Error *error)
{
    Keymap changed = *keymap;
    const Shortcut *quit = keymap_shortcut(&changed, "quit");
    Arena arena = {0};
    char *rest = text_copy(&arena, text);
    bool done = true;
    int32_t number = 0;
    int32_t quit_lost_at = 0;
    for (char *line = NULL; done && (line = text_next_line(&rest));) {
        number++;
        done = apply_line(&changed, line, &arena, error) || FAIL_AT(error, "line %d", number);
        if (quit->keys[0] || !quit_lost_at)
            quit_lost_at = quit->keys[0] ? 0 : number;
    }
    arena_free(&arena);
    if (done && quit_lost_at)
        return FAIL(error, "line %d: this leaves no key for quit", quit_lost_at);
    if (done)
        *keymap = changed;
    return done;
}

const char *shortcut_keys(const Shortcut *shortcut, Arena *arena)
{
    const char *names = "";
    for (const Keycode *key = shortcut->keys; *key; key++)
        names = TEXT_JOIN(arena, names, *names ? " " : "", keycode_name(*key, arena));
    return names;
}
