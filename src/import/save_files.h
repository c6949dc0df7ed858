/* Searching a file of a save, a folder or an archive. Each search ends with search_finish. */
#ifndef BINDER_IMPORT_SAVE_FILES_H
#define BINDER_IMPORT_SAVE_FILES_H

#include "import/book_search.h"

#include <stdio.h>

/* Whether the bytes are an archive or any other binary game data. */
bool save_recognise(const char *path, Span bytes);

/* One such file. The path serves only to tell what it should be and where a region lies. */
bool save_search_file(Search *search, const char *path, Span bytes, Error *error);

/* The stream must be seekable. */
bool save_search_archive(Search *search, FILE *stream, Error *error);
bool save_search_folder(Search *search, const char *path, Error *error);

#endif
