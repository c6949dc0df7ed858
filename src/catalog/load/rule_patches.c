/* The packs' merge patches (RFC 7386) on the files in symbols/rules/. */
#include "catalog/load/sources.h"

#include "base/text/spelling.h"
#include "base/text/text.h"
#include "catalog/load/packs/load_conditions.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_KEYS = 64 };

/* A place in a rule file, and what the bundled file has there. */
typedef struct RulePath {
    const char *text; /* "values.weather.rain" */
    int32_t depth;
    RuleFile file;
    Role role;            /* in values.json */
    const cJSON *bundled; /* or NULL */
} RulePath;

static cJSON *field_of(const cJSON *object, const char *key)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

static RulePath step_to(RulePath path, const char *key, Arena *arena)
{
    return (RulePath){TEXT_JOIN(arena, path.text, ".", key), path.depth + 1, path.file,
                      path.depth == 0 ? role_named(key) : path.role, field_of(path.bundled, key)};
}

/* The keys that mean something at a place. */
static int32_t known_keys(RulePath path, const char *keys[MOST_KEYS])
{
    int32_t count = 0;
    if (path.file == RULES_VALUES && path.depth > 1) {
        const bool placement = path.depth == 3 && text_ends_with(path.text, ".placement");
        const char *const *key = placement ? PLACEMENT_FIELDS : RULE_FIELDS[path.role];
        while ((placement || path.depth == 2) && *key)
            keys[count++] = *key++;
        return count;
    }
    for (const cJSON *field = cJSON_IsObject(path.bundled) ? path.bundled->child : NULL;
         field && count < MOST_KEYS; field = field->next)
        keys[count++] = field->string;
    return count;
}

static bool check_keys(const cJSON *patch, const cJSON *target, RulePath path, Arena *arena,
                       Error *error)
{
    if (cJSON_IsArray(patch) && cJSON_IsArray(path.bundled)) {
        path.bundled = path.bundled->child;
        for (const cJSON *item = patch->child; item; item = item->next)
            if (!check_keys(item, NULL, path, arena, error))
                return false;
    }
    const char *keys[MOST_KEYS];
    const int32_t count = known_keys(path, keys);
    if (cJSON_IsObject(patch) && cJSON_GetArraySize(patch) > MOST_KEYS)
        return FAIL(error, "%s has more than %d keys", path.text, MOST_KEYS);
    for (const cJSON *field = cJSON_IsObject(patch) ? patch->child : NULL; field;
         field = field->next) {
        const RulePath inner = step_to(path, field->string, arena);
        const cJSON *current = field_of(target, field->string);
        /* A role may get a new value, if a page turns out to write it. */
        const bool is_value =
            path.file == RULES_VALUES && path.depth == 1 && (current || cJSON_IsObject(field));
        if (!is_value && text_index(field->string, keys, count) == NONE) {
            const char *nearest = spelling_nearest(field->string, keys, count);
            return FAIL(error, "the key %s means nothing%s", inner.text,
                        nearest ? spelling_offer(arena, nearest)
                                : "; `binder pack --rules` shows the keys");
        }
        if (!check_keys(field, current, inner, arena, error))
            return false;
    }
    return true;
}

/* Both are objects. A key keeps its place, which the tabs follow. */
static void merge(cJSON *target, const cJSON *patch)
{
    for (const cJSON *field = patch->child; field; field = field->next) {
        cJSON *old = field_of(target, field->string);
        if (cJSON_IsNull(field)) {
            cJSON_DeleteItemFromObjectCaseSensitive(target, field->string);
            continue;
        }
        if (!cJSON_IsObject(field) || !cJSON_IsObject(old)) {
            cJSON *fresh = cJSON_IsObject(field) ? json_new_object()
                                                 : memory_checked(cJSON_Duplicate(field, true));
            if (old)
                cJSON_ReplaceItemInObjectCaseSensitive(target, field->string, fresh);
            else
                json_add(target, field->string, fresh);
            old = fresh;
        }
        if (cJSON_IsObject(field))
            merge(old, field);
    }
}

static const char *printed(const cJSON *json, Arena *arena)
{
    char *text = json_print(json, false);
    const char *line = text_slice(arena, text, strlen(text) - 1);
    free(text);
    return line;
}

/* The patch that turns the bundled object into `now`, with a line for each change. */
static cJSON *difference(const cJSON *now, RulePath path, StringList *changes, Arena *arena)
{
    cJSON *patch = json_new_object();
    const cJSON *field = NULL;
    cJSON_ArrayForEach (field, now) {
        const RulePath inner = step_to(path, field->string, arena);
        if (inner.bundled && json_hash(inner.bundled) == json_hash(field))
            continue;
        const bool deeper = cJSON_IsObject(field) && cJSON_IsObject(inner.bundled);
        json_add(patch, field->string,
                 deeper ? difference(field, inner, changes, arena) : cJSON_Duplicate(field, true));
        if (!deeper)
            strings_addf(changes, "%s = %s", inner.text, printed(field, arena));
    }
    cJSON_ArrayForEach (field, path.bundled) {
        if (!field_of(now, field->string)) {
            json_add_string(patch, field->string, NULL);
            strings_addf(changes, "%s.%s = null", path.text, field->string);
        }
    }
    return patch;
}

typedef struct RulePatcher {
    PackSet *set;
    const cJSON *bundled[RULE_FILE_COUNT];
    cJSON *patched[RULE_FILE_COUNT]; /* NULL until a pack patches it */
} RulePatcher;

static RulePath top_of(const RulePatcher *patcher, int32_t file)
{
    return (RulePath){RULE_FILE_NAMES[file], 0, (RuleFile)file, ROLE_UNKNOWN,
                      patcher->bundled[file]};
}

static bool apply(RulePatcher *patcher, const PackMember *member, Error *error)
{
    PackSet *set = patcher->set;
    const int32_t file =
        text_index(text_after_namespace(member->place.id), RULE_FILE_NAMES, RULE_FILE_COUNT);
    if (file == NONE) {
        pack_set_skip(set, member, "the rules are costs.json, completion.json and values.json");
        return true;
    }
    cJSON *patch = pack_set_parse(set, member);
    bool done = !patch || cJSON_IsObject(patch) || FAIL(error, "it must be a JSON object");
    if (done && patch && conditions_hold(set, member, patch)) {
        cJSON_DeleteItemFromObjectCaseSensitive(patch, CONDITIONS_KEY);
        if (!patcher->patched[file])
            patcher->patched[file] = memory_checked(cJSON_Duplicate(patcher->bundled[file], true));
        done = check_keys(patch, patcher->patched[file], top_of(patcher, file), set->arena, error);
        if (done)
            merge(patcher->patched[file], patch);
    }
    cJSON_Delete(patch);
    return done || FAIL_AT(error, "%s: %s", member->pack->path, member->path);
}

static bool read_all(const RulePatcher *patcher, Rules *rules, Arena *arena, Error *error)
{
    const cJSON *files[RULE_FILE_COUNT];
    for (int32_t i = 0; i < RULE_FILE_COUNT; i++)
        files[i] = patcher->patched[i] ? patcher->patched[i] : patcher->bundled[i];
    return rules_read(rules, files, arena, error);
}

/* Only the end result has to be sound. If it is not, the patch since which it is not is named. */
static bool apply_all(RulePatcher *patcher, Rules *rules, Arena *arena, Error *error)
{
    const PackMember *culprit = NULL;
    for (int32_t i = 0; i < patcher->set->files.count; i++) {
        const PackMember *file = patcher->set->files.items[i];
        if (file->place.kind != MEMBER_RULES)
            continue;
        if (!apply(patcher, file, error))
            return false;
        Arena trial = {0};
        if (read_all(patcher, &(Rules){0}, &trial, error))
            culprit = NULL;
        else if (!culprit)
            culprit = file;
        arena_free(&trial);
    }
    return read_all(patcher, rules, arena, error) ||
           FAIL_AT(error, "%s: %s", culprit ? culprit->pack->path : "symbols",
                   culprit ? culprit->path : "rules");
}

static void record_changes(const RulePatcher *patcher, Rules *rules, Arena *arena)
{
    StringList changes = {.arena = arena};
    for (int32_t file = 0; file < RULE_FILE_COUNT; file++) {
        if (!patcher->patched[file])
            continue;
        cJSON *patch = difference(patcher->patched[file], top_of(patcher, file), &changes, arena);
        rules->texts[file] = printed(patcher->patched[file], arena);
        rules->patches[file] = patch->child ? printed(patch, arena) : NULL;
        cJSON_Delete(patch);
    }
    ARENA_APPEND(arena, &changes, NULL);
    rules->changes = strings_view(&changes);
}

bool rules_load_patched(Rules *rules, PackSet *set, Arena *arena, Error *error)
{
    RulePatcher patcher = {.set = set};
    for (int32_t i = 0; i < RULE_FILE_COUNT; i++) {
        const char *path = TEXT_JOIN(set->arena, "symbols/rules/", RULE_FILE_NAMES[i], ".json");
        const BundledFile *file = bundle_next(path, NULL);
        if (!file)
            return FAIL(error, "%s is missing", path);
        patcher.bundled[i] = json_parse_bundled(file, set->arena);
        rules->texts[i] = file->data;
    }
    const bool done = apply_all(&patcher, rules, arena, error);
    if (done)
        record_changes(&patcher, rules, arena);
    for (int32_t i = 0; i < RULE_FILE_COUNT; i++)
        cJSON_Delete(patcher.patched[i]);
    return done;
}

static bool is_changed(const Rules *rules, const char *key)
{
    for (const char *const *change = rules->changes; *change; change++)
        if (text_starts_with(*change, key) && strchr(". ", (*change)[strlen(key)]))
            return true;
    return false;
}

static bool has_a_page(const Catalog *catalog, Role role, int32_t value)
{
    for (const Page *page = catalog->pages; page < catalog->pages + catalog->page_count; page++)
        if (page->role == role && page->value == value)
            return true;
    return false;
}

static bool value_fits(const Catalog *catalog, Role role, int32_t value, Error *error)
{
    const Rule *rule = catalog_rule(catalog, role, value);
    char *key = TEXT_JOIN(NULL, "values.", ROLES[role].name, ".", rule->value);
    const bool changed = is_changed(&catalog->rules, key);
    const int32_t material = catalog_find_value(catalog, ROLE_MATERIAL, rule->default_material);
    bool fits = true;
    if (changed && !has_a_page(catalog, role, value))
        fits = FAIL(error, "the key %s means nothing: no page writes that value", key);
    else if (changed && rule->default_material &&
             (material == NONE || catalog->materials[material].kind != rule->takes))
        fits =
            FAIL(error, "%s.default_material must be the full ID of a material that it takes", key);
    free(key);
    return fits;
}

bool rules_fit_catalog(const Catalog *catalog, Error *error)
{
    const Rules *rules = &catalog->rules;
    bool fits = !is_changed(rules, "completion.never_filler") ||
                catalog_find_value(catalog, ROLE_BIOME, rules->completion.never_filler) != NONE ||
                FAIL(error, "completion.never_filler must be the full ID of a biome");
    for (int32_t role = 0; rules->changes[0] && role < ROLE_COUNT; role++)
        for (int32_t value = 0; fits && value < rules->tables[role].count; value++)
            fits = value_fits(catalog, (Role)role, value, error);
    return fits || FAIL_AT(error, "a pack's rivencraft/rules");
}
