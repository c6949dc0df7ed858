/*
 * A library holds the blueprints, globals and functions in use, and every page of a catalog as a
 * blueprint. It belongs to one thread at a time: even evaluating changes its caches.
 */
#ifndef BINDER_BLUEPRINT_LIBRARY_H
#define BINDER_BLUEPRINT_LIBRARY_H

#include "blueprint/runtime/fault.h"
#include "book/book.h"

typedef struct Library Library;

/*
 * Loads the catalog's pages, the bundled blueprints, those of its packs and then `files`, which may
 * be NULL. A later definition replaces an earlier one. A pack's broken file is skipped and adds a
 * line to `warnings`; a fault in one of `files` gives NULL. Borrows the catalog. To reload a file,
 * open a new library, and free the old one only if that worked.
 */
Library *library_open(const Catalog *catalog, const StringList *files, StringList *warnings,
                      Fault *fault);

/* Takes NULL too. */
void library_free(Library *library);

/* Each carries out all the commands of one file or, on a fault, none. The text is copied. */
bool library_load_file(Library *library, const char *path, Fault *fault);
bool library_load_text(Library *library, const char *path, const char *text, size_t size,
                       Fault *fault);

/* A blueprint that has `pages`. The strings are the library's, and are not yet printable. */
typedef struct Design {
    const char *name;
    const char *description; /* its `description` property if that is plain text, or "" */
    const char *path;
    Provenance provenance;
} Design;

typedef struct Designs {
    const Design *items;
    int32_t count;
} Designs;

/* The blueprints that master into books, sorted by name. The array is in the arena. */
Designs library_designs(Library *library, Arena *arena);

/*
 * Masters a blueprint into a zeroed book: a Link Panel, the pages, the name and the seed. The book
 * may still be one that the grammar rejects. On a fault it stays zeroed.
 */
bool library_master_book(Library *library, const char *name, int64_t seed, Book *book,
                         Fault *fault);

/* Whether a search is an expression such as "[role:biome]", whole or not. It needs no library. */
bool library_is_expression(const char *query);

/*
 * Writes the pages that an expression gives, in its order and each once, and returns their count;
 * NONE on a fault. Blueprints that are no pages are left out. `pages` has room for the catalog.
 */
int32_t library_select_pages(Library *library, const char *expression, PageIndex *pages,
                             Fault *fault);

#endif
