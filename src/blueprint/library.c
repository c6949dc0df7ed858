#include "blueprint/library.h"

#include "base/io/file.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "blueprint/read/domains.h"
#include "blueprint/read/loader.h"
#include "blueprint/read/page_domains.h"
#include "blueprint/runtime/function.h"

#include <stdlib.h>

static const Function *const BUILTINS[] = {CHANCE_FUNCTIONS, LIST_FUNCTIONS, LOGIC_FUNCTIONS,
                                           NUMBER_FUNCTIONS, SET_FUNCTIONS};

static Library *library_new(const Catalog *catalog)
{
    Library *library = NEW(Library, 1);
    library->catalog = catalog;
    library->pages = runtime_named(library, "&pages");
    library->name = runtime_named(library, "&name");
    library->description = runtime_named(library, "&description");
    for (int32_t i = 0; i < COUNT_OF(BUILTINS); i++)
        for (const Function *function = BUILTINS[i]; function->name; function++)
            runtime_redefine(library, runtime_named(library, function->name))->function = function;
    page_domains_define(library);
    return library;
}

/* The library borrows the path and the text. */
static bool load_source(Library *library, SourceText source, Provenance provenance, Fault *fault)
{
    if (!file_fits(source.size, LIMIT_TEXT_BYTES, fault_reset(fault)))
        return FAIL_AT(&fault->error, "%s", source.path);
    const char *start = unicode_skip_bom(source.text);
    source.size -= (size_t)(start - source.text);
    source.text = start;
    const LoadedSource loaded = {source, provenance};
    ARENA_APPEND(&library->arena, &library->sources, loaded);
    return loader_run(library, &loaded, fault);
}

static bool load_bundled(Library *library, Fault *fault)
{
    static const char FOLDER[] = "docs/blueprints/";
    bool loaded = true;
    for (const BundledFile *file = NULL; loaded && (file = bundle_next(FOLDER, file));)
        loaded = load_source(library, (SourceText){file->path, file->data, file->size},
                             PROVENANCE_BUNDLED, fault);
    return loaded;
}

static void load_packs(Library *library, StringList *warnings)
{
    for (int32_t i = 0; i < library->catalog->blueprint_count; i++) {
        const PackFile *file = &library->catalog->blueprints[i];
        Fault fault;
        if (!load_source(library, (SourceText){file->path, file->data, file->size}, PROVENANCE_PACK,
                         &fault))
            strings_addf(warnings, "%s (the file is skipped)", fault.error.message);
    }
}

Library *library_open(const Catalog *catalog, const StringList *files, StringList *warnings,
                      Fault *fault)
{
    Library *library = library_new(catalog);
    bool loaded = load_bundled(library, fault);
    if (loaded)
        load_packs(library, warnings);
    for (int32_t i = 0; files && i < files->count && loaded; i++)
        loaded = library_load_file(library, files->items[i], fault);
    if (loaded)
        return library;
    library_free(library);
    return NULL;
}

void library_free(Library *library)
{
    if (!library)
        return;
    table_free(&library->symbol_table);
    free(library->spelling.text);
    arena_free(&library->values);
    arena_free(&library->memos);
    arena_free(&library->arena);
    free(library);
}

bool library_load_text(Library *library, const char *path, const char *text, size_t size,
                       Fault *fault)
{
    const SourceText copy = {text_copy(&library->arena, path),
                             text_slice(&library->arena, text, size), size};
    return load_source(library, copy, PROVENANCE_FILE, fault);
}

bool library_load_file(Library *library, const char *path, Fault *fault)
{
    Bytes bytes = {0};
    const bool loaded = file_read(path, LIMIT_TEXT_BYTES, &bytes, fault_reset(fault)) &&
                        library_load_text(library, path, bytes.data, bytes.size, fault);
    free(bytes.data);
    return loaded;
}

/* The walk is bounded, because parents may form a cycle. */
static const char *description_of(Library *library, const Blueprint *blueprint)
{
    for (int32_t step = 0; blueprint && step < LIMIT_BLUEPRINT_DEPTH; step++) {
        if (blueprint->description)
            return blueprint->description;
        blueprint = runtime_parent(library, blueprint);
    }
    return "";
}

Designs library_designs(Library *library, Arena *arena)
{
    int64_t steps = 0;
    const Value books = domain_select(library, &(SetQuery){.with = library->pages}, arena, &steps);
    Design *designs = ARENA_NEW(arena, Design, books.count);
    for (int32_t i = 0; i < books.count; i++) {
        const Blueprint *blueprint = books.items[i].blueprint;
        const LoadedSource *loaded = runtime_source(library, blueprint->at);
        designs[i] = (Design){blueprint->name->text, description_of(library, blueprint),
                              loaded->source.path, loaded->provenance};
    }
    return (Designs){designs, books.count};
}
