/* What fills a draft, and the digest that is written from one. Private to this folder. */
#ifndef BINDER_CATALOG_LOAD_SOURCES_H
#define BINDER_CATALOG_LOAD_SOURCES_H

#include "base/io/file.h"
#include "catalog/load/draft/draft.h"

/* The files of a digest, by path. Ready once `arena` is set. */
typedef struct Digest {
    IdMap files;
    Arena *arena;
} Digest;

/* rule_patches.c: the bundled rules under the packs' patches. Fails by file and key. */
bool rules_load_patched(Rules *rules, PackSet *set, Arena *arena, Error *error);

/* Fails by key if a patch names a page, biome or block that the finished catalog lacks. */
bool rules_fit_catalog(const Catalog *catalog, Error *error);

/* bundled.c */
bool draft_add_bundled(Draft *draft, Error *error);

/* pack_files.c. The digest may be NULL. */
void draft_add_packs(Draft *draft, PackSet *set, Digest *digest);

/* digest.c: offers a pack's file, which `counts` unless its conditions fail. May change `root`. */
void digest_offer(Digest *digest, const PackMember *member, cJSON *root, bool counts);

/* The zip of those, and of the rest of a finished draft. */
Bytes digest_finish(Digest *digest, const Draft *draft);

#endif
