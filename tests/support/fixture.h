/* Things to test with. All that is returned lives until the test program ends: free none of it. */
#ifndef BINDER_TESTS_FIXTURE_H
#define BINDER_TESTS_FIXTURE_H

#include "age/plan/binding.h"
#include "base/random.h"

Arena *fixture_arena(void);

/* Takes over a heap string. */
const char *fixture_keep(char *text);

/* A path in the source tree, in the build tree, or in this program's own scratch folder. */
const char *fixture_source_path(const char *relative);
const char *fixture_build_path(const char *relative);
const char *fixture_path(const char *relative);

/* Writes a scratch file, with the folders above it, and returns its path. */
const char *fixture_file(const char *relative, const char *text);
const char *fixture_bytes(const char *relative, const void *data, size_t size);

const char *fixture_read(const char *path);

/* The bundled catalog, and that with one pack, which must load without a warning. */
const Catalog *fixture_catalog(void);
const Catalog *fixture_catalog_with(const char *pack);

/* Book text in which a semicolon also ends a line. The book may be edited. */
Book *fixture_book(const char *text);
Book *fixture_book_in(const Catalog *catalog, const char *text);
const Binding *fixture_bind(const char *text);
const Binding *fixture_bind_in(const Catalog *catalog, const char *text);

/* The book's pages as short IDs between spaces, with ? for an unknown one. */
const char *fixture_pages(const Catalog *catalog, const Book *book);

/* A book of the bundled catalog for property tests, often faulty. The caller frees this one. */
Book fixture_random_book(Random *random);

#endif
