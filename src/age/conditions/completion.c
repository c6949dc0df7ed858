#include "age/conditions/completion.h"

#include "age/conditions/values.h"
#include "base/text/span.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#define SIGN_BYTES "=!<>"

/* What the end of the text is part of. */
typedef struct TypingPlace {
    const ConditionKey *key; /* whose value it is; NULL before the sign */
    const ConditionKey *compared;
    bool closed; /* a bracket has just ended a condition */
    const char *start;
} TypingPlace;

static TypingPlace find_place(const char *text, Arena *arena)
{
    TypingPlace place = {.start = text};
    for (const char *at = text; *at;) {
        const Span word = {at, strcspn(at, place.key ? " ()|" : " ()|" SIGN_BYTES)};
        const char *next = at + MAXIMUM(word.length, 1);
        const bool joins = span_is(word, "and") || span_is(word, "or") || span_is(word, "not");
        if (*at == '(' || *at == ')' || (joins && *next)) {
            place = (TypingPlace){.closed = *at == ')', .start = next};
        } else if (!place.key && strchr(SIGN_BYTES, *at)) {
            const char *name = text_slice(arena, place.start, (size_t)(at - place.start));
            place.key = place.compared = key_named(unicode_fold(arena, name));
            place.start = next = at + strspn(at, SIGN_BYTES);
        } else if (*at == '|') {
            place.key = place.compared;
            place.start = next;
        } else if (place.key && key_is(place.key, ABOUT_FEATURE) && span_is(word, "of") && *next) {
            place.key = &CONDITION_KEYS[ABOUT_MATERIAL];
            place.start = next;
        }
        at = next;
    }
    place.start += strspn(place.start, " ");
    return place;
}

static void list_keys(StringList *words)
{
    for (const ConditionKey *key = CONDITION_KEYS; key < CONDITION_KEYS + CONDITION_KEY_COUNT;
         key++)
        strings_addf(words, "%s%s", key->name, key_is_number(key) ? "" : "=");
    strings_add(words, "not ");
}

static void list_values(const Catalog *catalog, const TypingPlace *place, StringList *words)
{
    if (*place->start == '[') {
        key_list_sets(catalog, place->key, words);
        return;
    }
    for (int32_t value = 0; value < key_value_count(catalog, place->key); value++)
        strings_add(words, key_value_word(catalog, place->key, value));
    if (place->key->may_be_none && place->key == place->compared)
        strings_add(words, "none");
}

static Completions keep_fitting(const StringList *words, const char *text, const char *start,
                                Arena *arena)
{
    const char **items = ARENA_NEW(arena, const char *, words->count);
    Completions completions = {(int32_t)(start - text), items, 0};
    char *typed = unicode_fold(arena, start);
    for (char *space = strchr(typed, ' '); space; space = strchr(space, ' '))
        *space = '_';
    if (*typed && text_ends_with(start, " "))
        typed = TEXT_JOIN(arena, typed, "_");
    for (int32_t begins = 1; begins >= 0; begins--) {
        for (int32_t i = 0; i < words->count; i++) {
            const char *found = strstr(words->items[i], typed);
            if (found && (found == words->items[i]) == begins)
                items[completions.count++] = words->items[i];
        }
    }
    return completions;
}

Completions condition_complete(const Catalog *catalog, const char *text, Arena *arena)
{
    const TypingPlace place = find_place(text, arena);
    StringList words = {.arena = arena};
    if (place.key)
        list_values(catalog, &place, &words);
    else if (!place.closed)
        list_keys(&words);
    const Completions completions = keep_fitting(&words, text, place.start, arena);

    const char *space = strrchr(text, ' ');
    if (completions.count > 0 || !space || !(place.closed || (place.key && space > place.start)))
        return completions;
    StringList joints = {.arena = arena};
    strings_add(&joints, "and ");
    strings_add(&joints, "or ");
    if (place.key && key_is(place.key, ABOUT_FEATURE))
        strings_add(&joints, "of ");
    return keep_fitting(&joints, text, space + 1, arena);
}
