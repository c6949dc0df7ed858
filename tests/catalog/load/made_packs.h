/* Packs made for a test. All that is returned lives until the test program ends. */
#ifndef BINDER_TESTS_CATALOG_LOAD_MADE_PACKS_H
#define BINDER_TESTS_CATALOG_LOAD_MADE_PACKS_H

#include "base/io/json.h"
#include "catalog/load/load.h"

/* For the text of made_files: a mod's list, and the two files of a block. */
#define MOD_LIST(id) "'META-INF/neoforge.mods.toml': '[[mods]]\\nmodId = \\'" id "\\''"
#define BLOCK(name, model)                                                                         \
    "'assets/a/blockstates/" name ".json': {'variants': {'': {'model': 'a:block/" name "'}}},"     \
    "'assets/a/models/block/" name ".json': " model
#define CUBE "{'parent': 'block/cube_all'}"

/*
 * Writes an object of paths and contents into a scratch folder, and returns its path. A .zip or
 * .jar may be such an object itself, and a .png is "RRGGBBAA" for each pixel of a row. Any other
 * string is the file's text, and any other value its JSON.
 */
const char *made_tree(const char *folder, const cJSON *files);

/* The same from the object's text, without its outer braces and with ' for ". */
const char *made_files(const char *folder, const char *text);

/* A PNG of the pixels, each 0xRRGGBBAA, for the caller to free. */
Bytes made_png(const uint32_t *pixels, int32_t width, int32_t height);

typedef struct MadeCatalog {
    const Catalog *catalog; /* NULL on failure */
    const char *messages;   /* the warnings and the error, a line each */
} MadeCatalog;

/* Loads the path, with the rest of the request. */
MadeCatalog made_load(const char *path, CatalogRequest request);

/* Makes the files in a fresh folder and loads it. */
MadeCatalog made_catalog(const char *text);

/* The full ID of the page that the text names, or "?". */
const char *made_page(const Catalog *catalog, const char *text);

/* Of a registered biome, and of a material that has a page. */
const Biome *made_biome(const Catalog *catalog, const char *id);
const Material *made_material(const Catalog *catalog, const char *id);
bool made_hosts(const Catalog *catalog, const char *biome, const char *structure);

#endif
