#include "blueprint/runtime/runtime.h"

#include "base/random.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"

#include <stdarg.h>
#include <stdlib.h>
#include <utf8proc.h>

enum {
    LONGEST_NORMALISED = 160 /* bytes: Unicode's ordering of accents takes quadratic time */
};

static void compose_accents(Buffer *spelling)
{
    if (spelling->length > LONGEST_NORMALISED || unicode_is_plain(spelling->text))
        return;
    char *composed = (char *)utf8proc_NFC((const uint8_t *)spelling->text);
    if (composed) {
        spelling->length = 0;
        buffer_add_text(spelling, composed);
        free(composed);
    }
}

static Symbol *add_symbol(Library *library, const Buffer *spelling)
{
    const size_t length = (size_t)spelling->length;
    Symbol *symbol = arena_allocate(&library->arena, 1,
                                    MAXIMUM(sizeof(Symbol), offsetof(Symbol, text) + length + 1));
    memcpy(symbol->text, spelling->text, length);
    symbol->length = spelling->length;
    *table_slot(&library->symbol_table, symbol->text) = library->symbol_count;
    RESERVE(library->symbols, library->symbol_capacity, library->symbol_count + 1);
    library->symbols[library->symbol_count++] = symbol;
    return symbol;
}

Symbol *runtime_prefixed(Library *library, const char *prefix, const char *word, int32_t length)
{
    Buffer *spelling = &library->spelling;
    spelling->length = 0;
    buffer_add_text(spelling, prefix);
    buffer_add(spelling, word, length);
    compose_accents(spelling);
    const int32_t known = table_get(&library->symbol_table, spelling->text);
    return known == NONE ? add_symbol(library, spelling) : library->symbols[known];
}

Symbol *runtime_symbol(Library *library, const char *word, int32_t length)
{
    return runtime_prefixed(library, "", word, length);
}

Symbol *runtime_named(Library *library, const char *name)
{
    return runtime_symbol(library, name, (int32_t)strlen(name));
}

Blueprint *runtime_new_blueprint(Library *library, Symbol *name)
{
    Blueprint *blueprint = ARENA_NEW(&library->arena, Blueprint, 1);
    *blueprint = (Blueprint){.name = name, .hash = random_key(name->text), .page = NONE};
    BlueprintList *all = &library->blueprints;
    RESERVE(all->items, all->capacity, all->count + 1);
    all->items[all->count++] = blueprint;
    library->ranked = false;
    return blueprint;
}

Definition *runtime_redefine(Library *library, Symbol *symbol)
{
    library->ranked = false;
    library->era++;
    return &symbol->meaning;
}

/* A book would also take a display name or another case. Here only the namespace may go. */
static Symbol *find_full_id(Library *library, const Symbol *name)
{
    if (name->length > LONGEST_NORMALISED && !unicode_is_plain(name->text))
        return NULL;
    const PageIndex page = lookup_page(library->catalog, name->text);
    const char *id = page == NONE ? NULL : library->catalog->pages[page].id;
    if (!id || !text_equal(text_after_namespace(id), name->text))
        return NULL;
    return runtime_named(library, id);
}

Blueprint *runtime_resolve(Library *library, Symbol *name)
{
    if (name->meaning.blueprint)
        return name->meaning.blueprint;
    if (!name->full_id)
        name->full_id = find_full_id(library, name);
    return name->full_id ? name->full_id->meaning.blueprint : NULL;
}

Blueprint *runtime_parent(Library *library, const Blueprint *blueprint)
{
    return blueprint->parent ? runtime_resolve(library, blueprint->parent->symbol) : NULL;
}

const LoadedSource *runtime_source(const Library *library, const char *at)
{
    for (int32_t i = library->source_count - 1; i >= 0; i--) {
        const SourceText *source = &library->sources[i].source;
        if ((uintptr_t)at - (uintptr_t)source->text <= source->size)
            return &library->sources[i];
    }
    return &library->expression;
}

void runtime_blame(const Library *library, Fault *fault, const char *at, const char *format, ...)
{
    Error *error = fault_reset(fault);
    va_list values;
    va_start(values, format);
    vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
    if (at)
        fault_locate(fault, &runtime_source(library, at)->source, at);
}
