#include "catalog/load/packs/pack_set.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/load/packs/load_conditions.h"
#include "catalog/load/packs/mod_list.h"

#include <string.h>

enum { PACK_FORMAT = 48 };

/* A pack's folders: its overlays by their numbers, and others that were warned of. */
typedef struct Overlays {
    Table layers;
    int32_t count;
} Overlays;

enum { LAYER_UNUSED = -2 };

void pack_set_skip(PackSet *set, const PackMember *member, const char *reason)
{
    strings_addf(set->warnings, "%s: skipped %s: %s", member->pack->path, member->path, reason);
}

void pack_set_warn(PackSet *set, const PackMember *member, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    strings_addf(set->warnings, "%s: %s: %s", member->pack->path, member->path,
                 text_vformat(set->arena, format, values));
    va_end(values);
}

cJSON *pack_set_parse(PackSet *set, const PackMember *member)
{
    Error error;
    cJSON *root = json_parse_lenient(member->data, member->size, &error);
    if (!root)
        pack_set_skip(set, member, error.message);
    return root;
}

void pack_set_enable(PackSet *set, const char *mods)
{
    char *rest = NULL;
    for (const char *mod = strtok_r(unicode_fold(set->arena, mods), ", ", &rest); mod;
         mod = strtok_r(NULL, ", ", &rest))
        *table_slot(&set->enabled, mod) = 0;
}

static const PackMember *own_file(const Pack *pack, MemberKind kind)
{
    for (const PackMember *member = pack->members; member < pack->members + pack->count; member++)
        if (member->place.kind == kind && text_equal(member->place.folder, pack->root))
            return member;
    return NULL;
}

static void learn_mods(PackSet *set, const Pack *pack)
{
    const PackMember *list = own_file(pack, MEMBER_MOD_LIST);
    const PackMember *other = own_file(pack, MEMBER_OTHER_LOADER);
    if (!list && other)
        pack_set_warn(set, other,
                      "this is no NeoForge mod, so it enables none; its files are read");
    if (!list)
        return;
    const ModList mods = mod_list_parse(list->data, set->arena);
    if (mods.count == 0)
        pack_set_skip(set, list, "it has no [[mods]] entry with a valid modId");
    for (int32_t i = 0; i < mods.count; i++) {
        Mod *known = ID_MAP_PUT(set->arena, &set->mods, Mod, mods.items[i].id);
        known->name = known->name ? known->name : mods.items[i].name;
        *table_slot(&set->enabled, known->id) = 0;
    }
}

/* One number, a pair, or an object with both ends. */
static bool includes_our_format(const cJSON *formats)
{
    const cJSON *low = formats;
    const cJSON *high = formats;
    if (cJSON_IsArray(formats)) {
        low = cJSON_GetArrayItem(formats, 0);
        high = low && low->next ? low->next : low;
    } else if (cJSON_IsObject(formats)) {
        low = json_field(formats, "min_inclusive");
        high = json_field(formats, "max_inclusive");
    }
    /* What is no number reads as NaN, and fails both. */
    return cJSON_GetNumberValue(low) <= PACK_FORMAT && cJSON_GetNumberValue(high) >= PACK_FORMAT;
}

static void read_overlays(PackSet *set, const PackMember *mcmeta, const cJSON *section,
                          Overlays *overlays)
{
    const cJSON *entries = json_field(section, "entries");
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, entries) {
        const char *directory = cJSON_GetStringValue(json_field(entry, "directory"));
        if (!directory) {
            pack_set_warn(set, mcmeta, "an overlay has no \"directory\"");
            continue;
        }
        const bool applies = includes_our_format(json_field(entry, "formats")) &&
                             conditions_hold(set, mcmeta, entry);
        int32_t *layer =
            table_slot(&overlays->layers, TEXT_JOIN(set->arena, mcmeta->pack->root,
                                                    unicode_fold(set->arena, directory), "/"));
        if (applies || *layer == NONE)
            *layer = applies ? ++overlays->count : LAYER_UNUSED;
    }
}

static void read_mcmeta(PackSet *set, const Pack *pack, Overlays *overlays)
{
    const PackMember *mcmeta = own_file(pack, MEMBER_MCMETA);
    cJSON *root = mcmeta ? pack_set_parse(set, mcmeta) : NULL;
    if (!root)
        return;
    read_overlays(set, mcmeta, json_field(root, "overlays"), overlays);
    read_overlays(set, mcmeta, json_field(root, "neoforge:overlays"), overlays);
    if (cJSON_GetArraySize(json_field(json_field(root, "filter"), "block")) > 0)
        pack_set_warn(set, mcmeta, "its filter is not applied, so earlier packs' files stay");
    cJSON_Delete(root);
}

static int compare_places(const PackMember *a, const PackMember *b)
{
    return a->place.kind != b->place.kind ? (int)a->place.kind - (int)b->place.kind
                                          : strcmp(a->place.id, b->place.id);
}

static int compare_layers(const void *first, const void *second)
{
    const PackMember *a = first;
    const PackMember *b = second;
    const int by_place = compare_places(a, b);
    if (by_place != 0)
        return by_place;
    return a->layer != b->layer ? a->layer - b->layer : strcmp(a->path, b->path);
}

/* Lists the pack's own files and its overlays', and of two with one ID the uppermost. */
static void apply_overlays(PackSet *set, Pack *pack)
{
    Overlays overlays = {.layers.arena = set->arena};
    read_mcmeta(set, pack, &overlays);
    *table_slot(&overlays.layers, pack->root) = 0;
    int32_t count = 0;
    for (PackMember *member = pack->members; member < pack->members + pack->count; member++) {
        int32_t *layer = table_slot(&overlays.layers, member->place.folder);
        if (*layer == NONE && member_is_data(member->place.kind)) {
            strings_addf(set->warnings,
                         "%s: the pack in its folder %s is no overlay, and is not read", pack->path,
                         member->place.folder);
            *layer = LAYER_UNUSED;
        }
        member->layer = *layer;
        if (*layer >= 0)
            pack->members[count++] = *member;
    }
    SORT(pack->members, count, compare_layers);
    for (int32_t i = 0; i < count; i++)
        if (i + 1 == count || compare_places(&pack->members[i], &pack->members[i + 1]) != 0)
            ARENA_APPEND(set->arena, &set->files, &pack->members[i]);
}

void pack_set_finish(PackSet *set)
{
    pack_set_enable(set, "minecraft neoforge rivencraft");
    for (int32_t i = 0; i < set->packs.count; i++)
        learn_mods(set, set->packs.items[i]);
    for (int32_t i = 0; i < set->packs.count; i++)
        apply_overlays(set, set->packs.items[i]);
}
