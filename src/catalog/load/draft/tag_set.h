/* The tags of one registry, as the game builds them: nested, replaced and removed from. */
#ifndef BINDER_CATALOG_LOAD_DRAFT_TAG_SET_H
#define BINDER_CATALOG_LOAD_DRAFT_TAG_SET_H

#include "base/id_map.h"
#include "base/io/json.h"

typedef struct TagEntry {
    const char *id; /* a member's, or after a # a tag's */
    bool removes;
    bool optional;
    int32_t target; /* once resolved: the index of that member or tag, or NONE */
} TagEntry;

typedef struct Tag {
    const char *id;
    TagEntry *items; /* in load order */
    int32_t count, capacity;
    int32_t bundled;   /* how many of them, from the first, are Minecraft's and NeoForge's own */
    bool replaced;     /* by a pack */
    uint64_t *members; /* once resolved: a bitset */
} Tag;

/* Ready once `arena` is set. */
typedef struct TagSet {
    IdMap tags;
    const char **member_ids; /* once resolved */
    int32_t member_count;
    Arena *arena;
} TagSet;

/* Adds an array of full IDs as a tag that exists without packs. Its key is the ID. */
void tag_set_add_bundled(TagSet *set, const cJSON *array);

/* Adds a pack's file, whole or not at all. Borrows the ID. */
void tag_set_add_file(TagSet *set, const char *id, const cJSON *root, JsonReader *json);

/*
 * Fills every tag with the indexes of its members among the map's items. An entry that names
 * nothing is skipped, and tags that go in a circle share their members. Fails past a limit.
 */
bool tag_set_resolve(TagSet *set, const IdMap *members, Error *error);

/* One file that does to the tag what all the packs did, or NULL if none did anything. */
cJSON *tag_set_file(const TagSet *set, const Tag *tag);

#endif
