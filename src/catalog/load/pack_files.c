/* Hands the packs' files to their definers, in load order. */
#include "catalog/load/sources.h"

#include "base/text/text.h"
#include "catalog/load/packs/load_conditions.h"

/* Rules come before all this, and what blocks look like after it. */
static Definer *const DEFINERS[MEMBER_KIND_COUNT] = {
    [MEMBER_SYMBOL] = define_symbol,       [MEMBER_PROFILE] = define_profile,
    [MEMBER_BLOCKS] = define_blocks,       [MEMBER_BIOME] = define_biome,
    [MEMBER_BIOME_TAG] = define_biome_tag, [MEMBER_FLUID_TAG] = define_fluid_tag,
    [MEMBER_NOISE] = define_noise,         [MEMBER_DIMENSION_TYPE] = define_dimension_type,
    [MEMBER_PRESET] = define_preset,       [MEMBER_LANGUAGE] = define_names,
};

static void add_json(Draft *draft, PackSet *set, const PackMember *member, Digest *digest)
{
    cJSON *root = pack_set_parse(set, member);
    if (!root)
        return;
    Error error;
    const bool counts = conditions_hold(set, member, root);
    if (counts && !draft_define(draft, DEFINERS[member->place.kind],
                                text_copy(draft->arena, member->place.id), root, &error)) {
        pack_set_skip(set, member, error.message);
    } else {
        for (int32_t i = 0; i < draft->unread.count; i++)
            pack_set_warn(set, member, "the field \"%s\" is not read", draft->unread.items[i]);
        if (digest)
            digest_offer(digest, member, root, counts);
    }
    strings_free(&draft->unread);
    cJSON_Delete(root);
}

void draft_add_packs(Draft *draft, PackSet *set, Digest *digest)
{
    LIST_OF(PackFile) blueprints = {0};
    for (int32_t i = 0; i < set->files.count; i++) {
        const PackMember *file = set->files.items[i];
        draft->pack = file->pack->name;
        if (DEFINERS[file->place.kind])
            add_json(draft, set, file, digest);
        else if (file->place.kind == MEMBER_BLUEPRINT)
            ARENA_APPEND(draft->arena, &blueprints,
                         (PackFile){TEXT_JOIN(draft->arena, file->pack->path, "/", file->path),
                                    text_slice(draft->arena, file->data, file->size), file->size});
        else if (file->place.kind == MEMBER_UNREAD)
            pack_set_skip(set, file,
                          "under rivencraft/ only blocks.json, symbols/, profiles/, rules/ "
                          "and blueprints/ are read, as .json and .bp files");
    }
    draft->catalog->blueprints = blueprints.items;
    draft->catalog->blueprint_count = blueprints.count;
}
