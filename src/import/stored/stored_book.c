#include "import/stored/stored_book.h"

#include "base/io/json.h"
#include "base/text/text.h"
#include "catalog/lookup.h"
#include "spellings/leaves.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_TITLE = 4096 };

static int compare_cells(const void *first, const void *second)
{
    const Cell *a = first;
    const Cell *b = second;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return a->index - b->index;
}

/* One cell without a number is in slot 0, which a codec leaves out as the default. */
static void put_in_order(Sighting *sighting, StringList *notes)
{
    Cell *cells = sighting->cells;
    int32_t unnumbered = 0;
    for (int32_t i = 0; i < sighting->count; i++)
        unnumbered += cells[i].number == UNNUMBERED;
    if (unnumbered > 1 || unnumbered == sighting->count)
        return;
    for (int32_t i = 0; i < sighting->count; i++)
        cells[i].number = cells[i].number == UNNUMBERED ? 0 : cells[i].number;
    SORT(cells, sighting->count, compare_cells);
    bool gaps = false;
    for (int32_t i = 1; i < sighting->count; i++)
        gaps = gaps || (cells[i - 1].number >= 0 && cells[i].number - 1 > cells[i - 1].number);
    if (gaps)
        strings_add(notes, "the empty slots between its pages were closed up");
    if (cells[0].number < 0)
        strings_add(notes,
                    "this save keeps its biomes apart from its other pages: they were put first");
}

static void append_legacy(Legacy *legacy, const LegacySymbol *symbol, const char *id,
                          StoredBook *stored)
{
    const Slot first = stored->book.count;
    legacy_append(legacy, symbol, id, &stored->book);
    Leaf *leaf = &stored->book.leaves[first];
    if (symbol->expands_to[0]) {
        char *names = leaves_names(legacy->catalog, &stored->book, first);
        strings_addf(&stored->notes, "slot %d: Legacy's retired \"%s\" stands for %s", first, id,
                     names);
        free(names);
    } else if (leaf->page == NONE && symbol->names[0]) {
        leaf->beside = TEXT_JOIN(NULL, "# Legacy's ", symbol->names[0]);
    }
}

static void append_id(Legacy *legacy, Span stored_id, StoredBook *stored)
{
    char *id =
        nbt_text(NULL, (Span){stored_id.start, MINIMUM(stored_id.length, LONGEST_LEAF_TEXT)});
    const bool is_path =
        strpbrk(id, ":/") || text_equal(id, "link_panel") || text_equal(id, "blank");
    const PageIndex page = is_path ? lookup_page(legacy->catalog, id) : NONE;
    const LegacySymbol *symbol = page == NONE ? legacy_find_id(legacy, id) : NULL;
    if (page == NONE && !symbol && (symbol = legacy_guess_id(legacy, id)))
        strings_addf(&stored->notes, "slot %d: took \"%s\" for Legacy's %s", stored->book.count, id,
                     legacy_name(symbol));
    stored->from_legacy = stored->from_legacy || symbol || (page == NONE && legacy_is_id(id));
    if (symbol)
        append_legacy(legacy, symbol, id, stored);
    else if (page != NONE)
        book_append(&stored->book, page);
    else
        book_append_unknown(&stored->book, *id ? id : "?");
    free(id);
}

static void append_modifiers(Legacy *legacy, const char *lines, StoredBook *stored)
{
    const Slot first = stored->book.count;
    for (const char *end = NULL;
         (end = strchr(lines, '\n')) && stored->book.count <= LIMIT_BOOK_PAGES; lines = end + 1)
        append_id(legacy, (Span){lines, (size_t)(end - lines)}, stored);
    if (stored->book.count > first)
        strings_addf(&stored->notes, "slot %d: the modifiers inside this page were put before it",
                     stored->book.count);
}

static void append_cell(Legacy *legacy, const Cell *cell, StoredBook *stored)
{
    const Catalog *catalog = legacy->catalog;
    if (cell->modifiers)
        append_modifiers(legacy, cell->modifiers, stored);
    if (cell->discovered)
        strings_addf(&stored->notes, "slot %d: the game added this page, not the player",
                     stored->book.count);
    if (cell->kind == CELL_PANEL || cell->kind == CELL_BLANK)
        book_append(&stored->book, cell->kind == CELL_PANEL ? catalog->link_panel : catalog->blank);
    else
        append_id(legacy, cell->id.length > 0 ? cell->id : span_of("?"), stored);
    stored->from_legacy = stored->from_legacy || cell->legacy_panel;
}

static void write_component(FILE *out, const cJSON *component)
{
    const cJSON *part = NULL;
    if (!component)
        return;
    if (cJSON_IsString(component)) {
        fputs(component->valuestring, out);
    } else if (cJSON_IsArray(component)) {
        cJSON_ArrayForEach (part, component)
            write_component(out, part);
    } else if (cJSON_IsObject(component)) {
        write_component(out, json_field(component, "text"));
        write_component(out, json_field(component, "extra"));
    }
}

/* From 1.13 to 1.21.4, an item's name is a text component: JSON inside the string. */
static void read_title(Span title, Book *book)
{
    Error error;
    char *text = nbt_text(NULL, (Span){title.start, MINIMUM(title.length, LONGEST_TITLE)});
    cJSON *component = strchr("\"{[", text[0]) ? json_parse(text, strlen(text), &error) : NULL;
    TextBuilder builder;
    write_component(text_begin(&builder), component);
    char *plain = text_finish(&builder);
    book_set_name(book, *plain || cJSON_IsObject(component) ? plain : text);
    cJSON_Delete(component);
    free(plain);
    free(text);
}

static void read_seed(const NbtTag *seed, StoredBook *stored)
{
    if (seed->kind == NBT_INTEGER) {
        stored->book.has_seed = true;
        stored->book.seed = seed->number;
    } else if (seed->kind == NBT_STRING) {
        Error error;
        char *text = nbt_text(NULL, seed->text);
        if (!book_set_seed(&stored->book, text, &error))
            strings_addf(&stored->notes, "%s: it was left out", error.message);
        free(text);
    }
}

bool stored_read(Legacy *legacy, Sighting *sighting, StoredBook *stored, Error *error)
{
    *stored = (StoredBook){0};
    if (sighting->cut)
        return FAIL(error, "the book is cut short: " CUT_REMEDY);
    put_in_order(sighting, &stored->notes);
    for (int32_t i = 0; i < sighting->count && stored->book.count <= LIMIT_BOOK_PAGES; i++)
        append_cell(legacy, &sighting->cells[i], stored);
    if (!leaves_fit(stored->book.count, error)) {
        stored_free(stored);
        return false;
    }
    if (leaves_count(&stored->book, legacy->catalog->link_panel) == 0)
        strings_add(&stored->notes, "it was stored without a Link Panel, and none was added");
    if (sighting->title.length > 0)
        read_title(sighting->title, &stored->book);
    read_seed(&sighting->seed, stored);
    return true;
}

void stored_read_record(Legacy *legacy, const Sighting *record, const Book *written, Book *recorded)
{
    StoredBook made = {.book = book_copy_headers(written)};
    book_append(&made.book, legacy->catalog->link_panel);
    for (int32_t i = 0; i < record->count && made.book.count < LIMIT_BOOK_PAGES; i++)
        append_cell(legacy, &record->cells[i], &made);
    book_free(recorded);
    *recorded = made.book;
    strings_free(&made.notes);
}

void stored_free(StoredBook *stored)
{
    book_free(&stored->book);
    strings_free(&stored->notes);
}
