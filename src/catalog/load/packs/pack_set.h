/*
 * The files of all packs that can matter to a catalog, in memory. They are gathered before any is
 * understood, because conditions, overlays and rule patches depend on the whole set.
 */
#ifndef BINDER_CATALOG_LOAD_PACKS_PACK_SET_H
#define BINDER_CATALOG_LOAD_PACKS_PACK_SET_H

#include "base/id_map.h"
#include "base/io/json.h"
#include "catalog/catalog.h"
#include "catalog/load/packs/member_paths.h"

typedef struct Pack {
    const char *path; /* for messages */
    const char *name; /* of its tab */
    const char *root; /* the folded folder that someone zipped, with its slash; or "" */
    struct PackMember *members;
    int32_t count;
} Pack;

typedef struct PackMember {
    MemberPlace place;
    const Pack *pack;
    const char *path; /* as stored */
    const char *data; /* with a NUL after its `size` bytes */
    size_t size;
    int32_t layer; /* 0, or the number of its overlay */
} PackMember;

/* Ready once `warnings` and the arenas are set. */
typedef struct PackSet {
    StringList *warnings;
    const char *language;  /* whose files are kept besides English; EVERY_LANGUAGE; or NULL */
    LIST_OF(Pack *) packs; /* in load order */
    LIST_OF(const PackMember *) files; /* once finished: those that count, in load order */
    IdMap mods;                        /* that the packs declare */
    Table enabled;                     /* every mod that conditions see */
    size_t bytes;                      /* of the members */
    Arena *arena;
} PackSet;

#define ENGLISH "en_us"
#define EVERY_LANGUAGE "*"

/*
 * Adds a pack, a folder of packs, or a game, server or world folder. It fails if the path itself
 * cannot be read; a pack inside it that cannot is skipped with a warning.
 */
bool pack_set_add_path(PackSet *set, const char *path, Error *error);

/* Adds the one pack of a folder or archive, after those in its META-INF/jarjar; all or nothing. */
bool pack_set_add_pack(PackSet *set, const char *path, Error *error);

/* The same for those of the files, up to one without a path, that are in the folder `root`. */
bool pack_set_add_files(PackSet *set, const BundledFile *files, const char *root, Error *error);

/* Lets conditions see mods that no pack declares. They are separated by commas or spaces. */
void pack_set_enable(PackSet *set, const char *mods);

/* Once all are added: learns the mods, applies the overlays, and lists the files. Within a pack
 * they go by kind and ID. */
void pack_set_finish(PackSet *set);

/* The member's JSON, for the caller to delete; or NULL after a warning. */
cJSON *pack_set_parse(PackSet *set, const PackMember *member);

/* Warns that the member is skipped, and why; or of something else about it. */
void pack_set_skip(PackSet *set, const PackMember *member, const char *reason);
void pack_set_warn(PackSet *set, const PackMember *member, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
