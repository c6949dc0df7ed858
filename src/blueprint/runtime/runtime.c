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

Symbol *runtime_symbol(Library *library, const char *prefix, Span word)
{
    Buffer *spelling = &library->spelling;
    spelling->length = 0;
    buffer_add_text(spelling, prefix);
    buffer_add(spelling, word.start, (int32_t)word.length);
    compose_accents(spelling);
    const int32_t known = table_get(&library->symbol_table, spelling->text);
    if (known != NONE)
        return library->symbols.items[known];
    Symbol *symbol = ARENA_NEW(&library->arena, Symbol, 1);
    symbol->text = text_copy(&library->arena, spelling->text);
    symbol->length = spelling->length;
    symbol->key = random_key(symbol->text);
    *table_slot(&library->symbol_table, symbol->text) =
        ARENA_APPEND(&library->arena, &library->symbols, symbol);
    return symbol;
}

Symbol *runtime_named(Library *library, const char *name)
{
    return runtime_symbol(library, "", span_of(name));
}

Blueprint *runtime_new_blueprint(Library *library, Symbol *name)
{
    Blueprint *blueprint = ARENA_NEW(&library->arena, Blueprint, 1);
    *blueprint = (Blueprint){.name = name, .page = NONE};
    ARENA_APPEND(&library->arena, &library->blueprints, blueprint);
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
    for (int32_t i = library->sources.count - 1; i >= 0; i--) {
        const SourceText *source = &library->sources.items[i].source;
        if ((uintptr_t)at - (uintptr_t)source->text <= source->size)
            return &library->sources.items[i];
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
