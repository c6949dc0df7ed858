#include "import/stored/biome_numbers.h"

#include "base/text/text.h"

#include <stdlib.h>

static const char REGISTRY[] = "minecraft:biomes";

/* The table is FML.Registries."minecraft:biomes".ids, a list of {K: ID, V: number}. */
typedef struct TableReader {
    BiomeNumbers *numbers;
    int32_t depth; /* within the registry; 0 outside it */
    Span id;
    int64_t number;
} TableReader;

static void end_row(TableReader *reader)
{
    if (reader->id.length > 0 && reader->number >= 0 && reader->number < BIOME_NUMBERS) {
        const char **kept = &reader->numbers->ids[reader->number];
        char *id = nbt_text(NULL, reader->id);
        *kept = *kept ? *kept : text_copy(reader->numbers->arena, id);
        reader->numbers->disputed |= !text_equal(*kept, id);
        free(id);
    }
    reader->id.length = 0;
    reader->number = NONE;
}

static void hear(void *context, const NbtTag *tag)
{
    TableReader *reader = context;
    if (tag->kind == NBT_COMPOUND || tag->kind == NBT_LIST) {
        reader->depth += reader->depth > 0 || span_is(tag->key, REGISTRY);
    } else if (reader->depth > 0 && tag->kind == NBT_CLOSE) {
        reader->depth--;
        end_row(reader);
    } else if (reader->depth > 0 && tag->kind == NBT_STRING && span_is(tag->key, "K")) {
        reader->id = tag->text;
    } else if (reader->depth > 0 && tag->kind == NBT_INTEGER && span_is(tag->key, "V")) {
        reader->number = tag->number;
    }
}

void biome_numbers_read(BiomeNumbers *numbers, Span document)
{
    TableReader reader = {.numbers = numbers, .number = NONE};
    Error error;
    if (span_has(document, REGISTRY))
        nbt_read(document, (NbtListener){hear, &reader}, (NbtWatcher){0}, &error);
}

void biome_numbers_apply(const BiomeNumbers *numbers, const Catalog *catalog, Book *book,
                         StringList *notes)
{
    for (Slot slot = 0; slot < book->count && !numbers->disputed; slot++) {
        Leaf *leaf = &book->leaves[slot];
        const int32_t number =
            leaf->page == NONE && !leaf->beside ? legacy_biome_number(leaf->text) : NONE;
        const char *id = number != NONE && number < BIOME_NUMBERS ? numbers->ids[number] : NULL;
        if (!id)
            continue;
        if (notes)
            strings_addf(notes, "slot %d: level.dat says that \"%s\" is %s", slot, leaf->text, id);
        const int32_t biome = catalog_find_value(catalog, ROLE_BIOME, id);
        const PageIndex page = biome == NONE ? NONE : catalog_writer(catalog, ROLE_BIOME, biome);
        if (page != NONE)
            book_replace(book, slot, page);
        else
            book_add_comment(&leaf->above, id);
    }
}
