#include "catalog/load/packs/member_paths.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>

enum { DEEPEST_PACK = 8 };

/*
 * The first that fits decides. After `top` comes a namespace. Only a prefix that ends in a slash
 * takes a name before the suffix, which is the path of the ID.
 */
static const struct {
    const char *top, *prefix, *suffix;
} PLACES[MEMBER_KIND_COUNT] = {
    [MEMBER_RULES] = {"data/", "rivencraft/rules/", ".json"},
    [MEMBER_SYMBOL] = {"data/", "rivencraft/symbols/", ".json"},
    [MEMBER_PROFILE] = {"data/", "rivencraft/profiles/", ".json"},
    [MEMBER_BLOCKS] = {"data/", "rivencraft/blocks", ".json"},
    [MEMBER_BLUEPRINT] = {"data/", "rivencraft/blueprints/", ".bp"},
    [MEMBER_UNREAD] = {"data/", "rivencraft/", ""},
    [MEMBER_BIOME] = {"data/", "worldgen/biome/", ".json"},
    [MEMBER_BIOME_TAG] = {"data/", "tags/worldgen/biome/", ".json"},
    [MEMBER_FLUID_TAG] = {"data/", "tags/fluid/", ".json"},
    [MEMBER_NOISE] = {"data/", "worldgen/noise_settings/", ".json"},
    [MEMBER_DIMENSION_TYPE] = {"data/", "dimension_type/", ".json"},
    [MEMBER_PRESET] = {"data/", "worldgen/multi_noise_biome_source_parameter_list/", ".json"},
    [MEMBER_BLOCKSTATE] = {"assets/", "blockstates/", ".json"},
    [MEMBER_MODEL] = {"assets/", "models/", ".json"},
    [MEMBER_TEXTURE] = {"assets/", "textures/", ".png"},
    [MEMBER_LANGUAGE] = {"assets/", "lang/", ".json"},
    [MEMBER_MCMETA] = {"", "pack", ".mcmeta"},
    [MEMBER_MOD_LIST] = {"", "meta-inf/neoforge.mods", ".toml"},
    [MEMBER_OTHER_LOADER] = {"", "meta-inf/mods", ".toml"},
    [MEMBER_INNER_JAR] = {"", "meta-inf/jarjar/", ".jar"},
    [MEMBER_LOOM_JAR] = {"", "meta-inf/jars/", ".jar"},
};

/* Most of a mod's models and textures are of items, creatures and screens. */
static bool can_be_a_blocks(MemberKind kind, const char *name)
{
    if (kind == MEMBER_MODEL)
        return !text_starts_with(name, "item/");
    return kind != MEMBER_TEXTURE || text_starts_with(name, "block") || !strchr(name, '/');
}

static bool fits(MemberKind kind, const char *path, MemberPlace *place, Arena *arena)
{
    const char *top = PLACES[kind].top;
    const char *prefix = PLACES[kind].prefix;
    if (!text_starts_with(path, top))
        return false;
    const char *space = path + strlen(top);
    const size_t space_length = *top ? strcspn(space, "/") : 0;
    const char *rest = space + space_length + (*top && space[space_length]);
    if (!text_starts_with(rest, prefix))
        return false;
    const char *name = rest + strlen(prefix);
    if (!text_ends_with(name, PLACES[kind].suffix) || !can_be_a_blocks(kind, name))
        return false;
    const size_t length = strlen(name) - strlen(PLACES[kind].suffix);
    if ((length > 0) != text_ends_with(prefix, "/"))
        return false;
    place->kind = kind;
    place->id = text_format(arena, "%.*s:%.*s", (int)space_length, space, (int)length, name);
    return true;
}

bool member_place(const char *path, MemberPlace *place, Arena *arena)
{
    /* A hidden file is an editor's or a Mac's. */
    if (text_last_part(path)[0] == '.' || text_ends_with(path, ".class"))
        return false;
    if (text_equal(path, "fabric.mod.json")) {
        *place = (MemberPlace){MEMBER_OTHER_LOADER, "", "fabric:"};
        return true;
    }
    const char *rest = path;
    for (int32_t depth = 0; rest && depth < DEEPEST_PACK; depth++) {
        for (int32_t kind = 0; kind < MEMBER_KIND_COUNT; kind++) {
            if (fits((MemberKind)kind, rest, place, arena)) {
                place->folder = rest == path ? "" : text_slice(arena, path, (size_t)(rest - path));
                return true;
            }
        }
        const char *slash = strchr(rest, '/');
        rest = slash ? slash + 1 : NULL;
    }
    return false;
}

const char *member_path(MemberKind kind, const char *id, Arena *arena)
{
    return text_format(arena, "%s%.*s/%s%s%s", PLACES[kind].top, (int)strcspn(id, ":"), id,
                       PLACES[kind].prefix, text_after_namespace(id), PLACES[kind].suffix);
}

const char *resource_location(Arena *arena, const char *text)
{
    const char *id = text ? unicode_fold(arena, text + (text[0] == ':')) : NULL;
    return !id || strchr(id, ':') ? id : TEXT_JOIN(arena, "minecraft:", id);
}
