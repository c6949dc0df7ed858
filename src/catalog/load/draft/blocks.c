/* A mod's blocks and fluids: as its blocks.json lists them, or else as its other files suggest. */
#include "catalog/load/draft/draft.h"

#include "base/bitset.h"
#include "base/text/text.h"
#include "catalog/load/assets/block_models.h"
#include "catalog/load/assets/colors.h"

#include <string.h>

static const char *const BLOCK_FIELDS[] = {"id",           "full_collision", "block_entity",
                                           "source_fluid", "inferred",       "top",
                                           "side",         "reason",         NULL};

static const char *space_of(Draft *draft, const char *id)
{
    return text_slice(draft->scratch, id, strcspn(id, ":"));
}

static DraftBlock read_block(Draft *draft, const cJSON *entry, JsonReader *json)
{
    DraftBlock block = {.from_pack = true};
    block.material = (Material){
        .id = resource_location(draft->arena, visible_string(json, entry, "id")),
        .inferred = json_flag(json, entry, "inferred"),
        .top = color_field(entry, "top", NO_COLOR),
        .side = color_field(entry, "side", NO_COLOR),
    };
    if (!is_writable_id(block.material.id))
        json_reject(json, "id", "an ID without spaces, # or control characters");
    const bool full = json_flag(json, entry, "full_collision");
    const bool fluid = json_flag(json, entry, "source_fluid");
    if (json_flag(json, entry, "block_entity"))
        block.reason = "a blocks.json lists it with a block entity";
    else if (full || fluid)
        block.material.kind = fluid ? MATERIAL_FLUID : MATERIAL_SOLID;
    else
        block.reason = text_copy(
            draft->arena,
            json_string_or(json, entry, "reason", "a blocks.json lists it without full collision"));
    draft_note_unread(draft, entry, BLOCK_FIELDS);
    return block;
}

static void keep_block(Draft *draft, DraftBlock block)
{
    DraftBlock *kept = DRAFT_PUT(draft, blocks, DraftBlock, block.material.id);
    block.bundled = kept->bundled;
    block.name = kept->name;
    /* A correction to a digest need not repeat its colours. */
    if (kept->from_pack && block.material.top == NO_COLOR && block.material.side == NO_COLOR) {
        block.material.top = kept->material.top;
        block.material.side = kept->material.side;
    }
    *kept = block;
}

void define_blocks(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    if (!cJSON_IsArray(root)) {
        json->ok = FAIL(json->error, "it must be an array of blocks");
        return;
    }
    DraftBlock *blocks = ARENA_NEW(draft->scratch, DraftBlock, cJSON_GetArraySize(root));
    int32_t count = 0;
    for (const cJSON *entry = root->child; entry && json->ok; entry = entry->next)
        blocks[count++] = read_block(draft, entry, json);
    if (json->ok)
        *table_slot(&draft->listing_spaces, space_of(draft, id)) = 0;
    else
        error_prefix(json->error, "block %d", count);
    for (int32_t i = 0; json->ok && i < count; i++)
        keep_block(draft, blocks[i]);
}

void define_fluid_tag(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    tag_set_add_file(&draft->fluid_tags, id, root, json);
}

/* Minecraft's own blocks are all bundled, so it is as if it had a list. */
static bool has_a_list(Draft *draft, const char *id)
{
    return text_starts_with(id, "minecraft:") ||
           table_get(&draft->listing_spaces, space_of(draft, id)) != NONE;
}

static DraftBlock *new_inferred(Draft *draft, const char *id)
{
    DraftBlock *block = DRAFT_PUT(draft, blocks, DraftBlock, text_copy(draft->arena, id));
    block->from_pack = block->material.inferred = true;
    block->material.top = block->material.side = NO_COLOR;
    return block;
}

/* Mods name the fluids of other mods as optional, just in case. */
static bool is_source_fluid(Draft *draft, const PackSet *set, const IdMap *blockstates,
                            const TagEntry *entry)
{
    const char *id = entry->id;
    if (id[0] == '#' || text_starts_with(text_last_part(id), "flowing_") ||
        text_ends_with(id, "_flowing") || !is_writable_id(id) || has_a_list(draft, id))
        return false;
    return !entry->optional || table_get(&set->enabled, space_of(draft, id)) != NONE ||
           id_map_get(blockstates, id);
}

static bool infer_fluids(Draft *draft, const PackSet *set, const IdMap *blockstates, Error *error)
{
    const IdMap *tags = &draft->fluid_tags.tags;
    IdMap fluids = {0};
    for (int32_t i = 0; i < tags->count; i++) {
        const Tag *tag = tags->items[i];
        for (int32_t at = 0; at < tag->count; at++)
            if (is_source_fluid(draft, set, blockstates, &tag->items[at]))
                ID_MAP_PUT(draft->scratch, &fluids, const char *, tag->items[at].id);
    }
    if (!tag_set_resolve(&draft->fluid_tags, &fluids, error))
        return false;
    for (int32_t i = 0; i < tags->count; i++) {
        const Tag *tag = tags->items[i];
        if (!text_starts_with(tag->id, "c:") && !text_starts_with(tag->id, "minecraft:"))
            continue;
        for (int32_t fluid = 0; fluid < fluids.count; fluid++) {
            const char *id = draft->fluid_tags.member_ids[fluid];
            if (bitset_has(tag->members, fluid) && !id_map_get(&draft->blocks, id))
                new_inferred(draft, id)->material.kind = MATERIAL_FLUID;
        }
    }
    return true;
}

/* The uppermost pack's. */
typedef struct Blockstate {
    const char *id;
    const PackMember *member;
} Blockstate;

static void look_at_block(Draft *draft, BlockModels *models, const Blockstate *state)
{
    DraftBlock *block = id_map_get(&draft->blocks, state->id);
    if (block && (!block->from_pack || block->reason || block->material.top != NO_COLOR))
        return;
    if (!block && has_a_list(draft, state->id)) {
        new_inferred(draft, state->id)->reason = "its mod's blocks.json does not list it";
        return;
    }
    const ModelVerdict look = block_models_look(models, state->member, block != NULL);
    if (!block) {
        block = new_inferred(draft, state->id);
        block->reason = text_copy(draft->arena, look.not_a_cube);
        block->material.kind = look.not_a_cube ? MATERIAL_NONE : MATERIAL_SOLID;
    }
    block->material.top = look.top;
    block->material.side = look.side;
}

static void infer_solids(Draft *draft, PackSet *set, const IdMap *blockstates)
{
    Table solids = {.arena = draft->scratch};
    for (int32_t i = 0; i < draft->blocks.count; i++) {
        const DraftBlock *block = draft->blocks.items[i];
        if (block->bundled && block->material.kind == MATERIAL_SOLID)
            *table_slot(&solids, block->material.id) = 0;
    }
    BlockModels models = block_models_of(set, &solids);
    for (int32_t i = 0; i < blockstates->count; i++)
        look_at_block(draft, &models, blockstates->items[i]);
}

bool draft_infer_blocks(Draft *draft, PackSet *set, Error *error)
{
    IdMap blockstates = {0};
    for (int32_t i = 0; i < set->files.count; i++) {
        const PackMember *file = set->files.items[i];
        const char *id = file->place.id;
        if (file->place.kind != MEMBER_BLOCKSTATE || text_starts_with(id, "minecraft:"))
            continue;
        if (is_writable_id(id))
            ID_MAP_PUT(draft->scratch, &blockstates, Blockstate, id)->member = file;
        else
            pack_set_skip(set, file, "its name is no block's ID");
    }
    if (!infer_fluids(draft, set, &blockstates, error))
        return false;
    if (blockstates.count > 0)
        infer_solids(draft, set, &blockstates);
    return true;
}
