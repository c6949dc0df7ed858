/* Makes a catalog from the bundled data and from packs. */
#ifndef BINDER_CATALOG_LOAD_LOAD_H
#define BINDER_CATALOG_LOAD_LOAD_H

#include "base/io/file.h"
#include "catalog/catalog.h"

/* Every field may be left zero. */
typedef struct CatalogRequest {
    const StringList *packs;  /* each a pack, a folder of packs, or a game's folder; in order */
    const BundledFile *files; /* one more pack: those, up to one without a path, under `root` */
    const char *root;
    const StringList *mods; /* that conditions see, besides those that the packs declare */
    const char *language;   /* of the pages' local names, such as "de_de" */
    const char *project;    /* for Catalog.project */
    Bytes *digest;          /* receives a zip: one pack that gives the same catalog */
} CatalogRequest;

/*
 * The bundled catalog with the packs on top. Whatever is broken or not read adds a line to
 * `warnings`. NULL if a path cannot be read at all, or if the rules as patched cannot be used.
 */
Catalog *catalog_load_request(const CatalogRequest *request, StringList *warnings, Error *error);

/* The same with the bundled example pack. */
Catalog *catalog_load_example(StringList *warnings, Error *error);

#endif
