/* What a file of a pack is, by its path. */
#ifndef BINDER_CATALOG_LOAD_PACKS_MEMBER_PATHS_H
#define BINDER_CATALOG_LOAD_PACKS_MEMBER_PATHS_H

#include "base/memory.h"

#include <stdbool.h>

typedef enum MemberKind {
    /* Under data/NAMESPACE/. */
    MEMBER_RULES,
    MEMBER_SYMBOL,
    MEMBER_PROFILE,
    MEMBER_BLOCKS,
    MEMBER_BLUEPRINT,
    MEMBER_UNREAD, /* anything else under rivencraft/ */
    MEMBER_BIOME,
    MEMBER_BIOME_TAG,
    MEMBER_FLUID_TAG,
    MEMBER_NOISE,
    MEMBER_DIMENSION_TYPE,
    MEMBER_PRESET,
    /* Under assets/NAMESPACE/. */
    MEMBER_BLOCKSTATE,
    MEMBER_MODEL,
    MEMBER_TEXTURE,
    MEMBER_LANGUAGE,
    /* Beside those two. */
    MEMBER_MCMETA,
    MEMBER_MOD_LIST,
    MEMBER_OTHER_LOADER, /* what makes a mod of Fabric or of the older Forge */
    MEMBER_INNER_JAR,
    MEMBER_LOOM_JAR, /* an inner jar where Fabric keeps them, which counts if JarJar lists any */
} MemberKind;
enum { MEMBER_KIND_COUNT = MEMBER_LOOM_JAR + 1 };

typedef struct MemberPlace {
    MemberKind kind;
    const char *folder; /* what stands before data/ or the like, with its slash; or "" */
    const char *id;     /* "NAMESPACE:PATH" */
} MemberPlace;

/* False if the folded path is nothing to a catalog. */
bool member_place(const char *path, MemberPlace *place, Arena *arena);

/* Where a pack keeps the file of a kind and ID. */
const char *member_path(MemberKind kind, const char *id, Arena *arena) NEVER_NULL;

/* The folded ID, which is Minecraft's if it names no namespace. That of NULL is NULL. */
const char *resource_location(Arena *arena, const char *text);

static inline bool member_is_data(MemberKind kind)
{
    return kind < MEMBER_BLOCKSTATE;
}

static inline bool member_is_jar(MemberKind kind)
{
    return kind >= MEMBER_INNER_JAR;
}

#endif
