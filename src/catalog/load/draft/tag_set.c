#include "catalog/load/draft/tag_set.h"

#include "base/bitset.h"
#include "base/text/text.h"
#include "catalog/load/packs/member_paths.h"

#include <string.h>

/* Only circles take a second pass, and those that remove may never settle. */
enum { MOST_PASSES = 16, MOST_TAGS_TIMES_MEMBERS = 1000000000 };

void tag_set_add_bundled(TagSet *set, const cJSON *array)
{
    Tag *tag = ID_MAP_PUT(set->arena, &set->tags, Tag, text_copy(set->arena, array->string));
    for (const cJSON *entry = array->child; entry; entry = entry->next)
        ARENA_APPEND(set->arena, tag, (TagEntry){.id = text_copy(set->arena, entry->valuestring)});
    tag->bundled = tag->count;
}

/* An entry is an ID, or an object with one. */
static const char *entry_id(const cJSON *entry)
{
    return cJSON_GetStringValue(cJSON_IsObject(entry) ? json_field(entry, "id") : entry);
}

static const cJSON *entries_under(const cJSON *root, const char *key, JsonReader *json)
{
    const cJSON *entries = json_array(json, root, key);
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, entries)
        if (!entry_id(entry))
            json_reject(json, key, "an array of IDs, or of objects with an \"id\"");
    return entries;
}

static void add_entries(TagSet *set, Tag *tag, const cJSON *entries, bool removes)
{
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, entries) {
        const bool nested = entry_id(entry)[0] == '#';
        const char *id = resource_location(set->arena, entry_id(entry) + nested);
        ARENA_APPEND(set->arena, tag,
                     (TagEntry){.id = nested ? TEXT_JOIN(set->arena, "#", id) : id,
                                .removes = removes,
                                .optional = cJSON_IsFalse(json_field(entry, "required"))});
    }
}

void tag_set_add_file(TagSet *set, const char *id, const cJSON *root, JsonReader *json)
{
    const cJSON *removed = json_field(root, "remove") ? entries_under(root, "remove", json) : NULL;
    const cJSON *values =
        removed && !json_field(root, "values") ? NULL : entries_under(root, "values", json);
    const bool replaces = json_flag(json, root, "replace");
    if (!json->ok)
        return;
    Tag *tag = ID_MAP_PUT(set->arena, &set->tags, Tag, id);
    if (replaces) {
        tag->count = tag->bundled = 0;
        tag->replaced = true;
    }
    add_entries(set, tag, values, false);
    add_entries(set, tag, removed, true);
}

/*
 * Finds each entry's target, and orders the tags so that each follows those that it names. Returns
 * whether a circle made that impossible. A stack, because a pack decides the depth.
 */
static bool link_tags(TagSet *set, const IdMap *members, Tag **order)
{
    enum { UNSEEN, OPEN, DONE };
    uint8_t *states = ARENA_NEW(set->arena, uint8_t, set->tags.count);
    int32_t *linked = ARENA_NEW(set->arena, int32_t, set->tags.count);
    int32_t *stack = ARENA_NEW(set->arena, int32_t, set->tags.count);
    bool circle = false;
    for (int32_t root = 0; root < set->tags.count; root++) {
        int32_t depth = states[root] == UNSEEN;
        for (stack[0] = root; depth > 0;) {
            const int32_t at = stack[depth - 1];
            Tag *tag = set->tags.items[at];
            states[at] = linked[at] < tag->count ? OPEN : DONE;
            if (states[at] == DONE) {
                *order++ = tag;
                depth--;
                continue;
            }
            TagEntry *entry = &tag->items[linked[at]++];
            const bool nested = entry->id[0] == '#';
            entry->target =
                table_get(nested ? &set->tags.index : &members->index, entry->id + nested);
            if (nested && entry->target != NONE && states[entry->target] == UNSEEN)
                stack[depth++] = entry->target;
            else if (nested && entry->target != NONE)
                circle = circle || states[entry->target] == OPEN;
        }
    }
    return circle;
}

static void gather(const TagSet *set, const Tag *tag, uint64_t *members, int32_t words)
{
    memset(members, 0, (size_t)words * sizeof *members);
    for (int32_t at = 0; at < tag->count; at++) {
        const TagEntry *entry = &tag->items[at];
        if (entry->target == NONE)
            continue;
        if (entry->id[0] == '#') {
            const uint64_t *named = ((const Tag *)set->tags.items[entry->target])->members;
            for (int32_t i = 0; i < words; i++)
                members[i] = entry->removes ? members[i] & ~named[i] : members[i] | named[i];
        } else if (entry->removes) {
            members[entry->target / WORD_BITS] &= ~(UINT64_C(1) << entry->target % WORD_BITS);
        } else {
            bitset_add(members, entry->target);
        }
    }
}

bool tag_set_resolve(TagSet *set, const IdMap *members, Error *error)
{
    if ((int64_t)set->tags.count * members->count > MOST_TAGS_TIMES_MEMBERS)
        return FAIL(error, "the packs' %d tags of %d entries are more than the limit allows",
                    set->tags.count, members->count);
    const int32_t words = bitset_words(members->count);
    set->member_count = members->count;
    set->member_ids = ARENA_NEW(set->arena, const char *, members->count);
    for (int32_t i = 0; i < members->count; i++)
        set->member_ids[i] = id_map_id(members, i);
    for (int32_t i = 0; i < set->tags.count; i++)
        ((Tag *)set->tags.items[i])->members = ARENA_NEW(set->arena, uint64_t, words);

    Tag **order = ARENA_NEW(set->arena, Tag *, set->tags.count);
    const int32_t passes = link_tags(set, members, order) ? MOST_PASSES : 1;
    uint64_t *gathered = ARENA_NEW(set->arena, uint64_t, words);
    for (int32_t pass = 0; pass < passes; pass++) {
        for (int32_t i = 0; i < set->tags.count; i++) {
            gather(set, order[i], gathered, words);
            memcpy(order[i]->members, gathered, (size_t)words * sizeof *gathered);
        }
    }
    return true;
}

cJSON *tag_set_file(const TagSet *set, const Tag *tag)
{
    if (tag->count == tag->bundled && !tag->replaced)
        return NULL;
    /* One file can only add and then remove. Any other order is written as its outcome. */
    bool as_outcome = false;
    for (int32_t i = 1; i < tag->count; i++)
        as_outcome = as_outcome || (tag->items[i - 1].removes && !tag->items[i].removes);
    cJSON *root = json_new_object();
    json_add_bool(root, "replace", tag->replaced || as_outcome);
    cJSON *values = json_add_array(root, "values");
    cJSON *removed = json_add_array(root, "remove");
    for (int32_t i = 0; as_outcome && i < set->member_count; i++)
        if (bitset_has(tag->members, i))
            json_add_string(values, NULL, set->member_ids[i]);
    for (int32_t i = tag->bundled; !as_outcome && i < tag->count; i++)
        json_add_string(tag->items[i].removes ? removed : values, NULL, tag->items[i].id);
    return root;
}
