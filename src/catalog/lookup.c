#include "catalog/lookup.h"
#include "catalog/load/id_map.h"

#include "base/text/spelling.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_BEGINNING = 3, USUAL_NAMES = 3 };

/* The ways to name a page, from the one that wins. Only its full ID beats them all. */
typedef enum NameStep {
    STEP_OWN_PATH,
    STEP_MINECRAFT_PATH,
    STEP_OTHER_PATH,
    STEP_NAME,
    STEP_LAST_PART
} NameStep;

typedef struct Name {
    Spelling spelling;
    NameStep step;
    PageIndex page;
    int32_t rival; /* another page's Name with the same text and step, or NONE */
} Name;

typedef struct NameIndex {
    Table best; /* from a folded text to its Name of the earliest step */
    Name *names;
    int32_t count, capacity;
    Arena arena;
} NameIndex;

static void add_name(NameIndex *index, const char *text, NameStep step, PageIndex page)
{
    int32_t *best = table_slot(&index->best, text);
    int32_t rival = NONE;
    if (*best != NONE) {
        const Name *holder = &index->names[*best];
        if (holder->step < step || (holder->step == step && holder->page == page))
            return;
        rival = holder->step == step ? *best : NONE;
    }
    RESERVE(index->names, index->capacity, index->count + 1);
    index->names[index->count] = (Name){spelling_of(text), step, page, rival};
    *best = index->count++;
}

static NameStep path_step(const char *id)
{
    if (text_starts_with(id, "rivencraft:"))
        return STEP_OWN_PATH;
    return text_starts_with(id, "minecraft:") ? STEP_MINECRAFT_PATH : STEP_OTHER_PATH;
}

NameIndex *name_index_new(const Catalog *catalog)
{
    NameIndex *index = NEW(NameIndex, 1);
    RESERVE(index->names, index->capacity, USUAL_NAMES * catalog->page_count);
    for (PageIndex at = 0; at < catalog->page_count; at++) {
        const Page *page = &catalog->pages[at];
        add_name(index, text_after_namespace(page->id), path_step(page->id), at);
        add_name(index, page->folded_name, STEP_NAME, at);
        for (const char *const *alias = page->aliases; *alias; alias++)
            add_name(index, unicode_fold(&index->arena, *alias), STEP_NAME, at);
        add_name(index, text_last_part(page->id), STEP_LAST_PART, at);
    }
    return index;
}

void name_index_free(NameIndex *index)
{
    if (!index)
        return;
    table_free(&index->best);
    free(index->names);
    arena_free(&index->arena);
    free(index);
}

PageIndex lookup_id(const Catalog *catalog, const char *id)
{
    return sorted_find(catalog->pages, catalog->page_count, sizeof(Page), id);
}

int32_t lookup_candidates(const Catalog *catalog, const char *text, PageIndex *pages, int32_t most)
{
    const NameIndex *index = catalog->names;
    char *folded = unicode_fold(NULL, text);
    const PageIndex by_id = strchr(folded, ':') ? lookup_id(catalog, folded) : NONE;
    int32_t name = by_id == NONE ? table_get(&index->best, folded) : NONE;
    free(folded);
    int32_t count = 0;
    if (by_id != NONE && most > 0)
        pages[count++] = by_id;
    for (; name != NONE && count < most; name = index->names[name].rival)
        pages[count++] = index->names[name].page;
    return count;
}

PageIndex lookup_page(const Catalog *catalog, const char *text)
{
    PageIndex pages[2];
    return lookup_candidates(catalog, text, pages, COUNT_OF(pages)) == 1 ? pages[0] : NONE;
}

/* How many bytes longer one is than the other, if one begins with the other's words; else NONE. */
static int32_t overhang(const Spelling *a, const Spelling *b)
{
    const int32_t shared = MINIMUM(a->length, b->length);
    const char *longer = a->length > b->length ? a->text : b->text;
    const bool begins = shared >= SHORTEST_BEGINNING && a->text[0] == b->text[0] &&
                        longer[shared] == ' ' && memcmp(a->text, b->text, (size_t)shared) == 0;
    return begins ? abs(a->length - b->length) : NONE;
}

PageIndex lookup_nearest(const Catalog *catalog, const char *text)
{
    const NameIndex *index = catalog->names;
    char *folded = unicode_fold(NULL, text);
    const Spelling typed = spelling_of(text_after_namespace(folded));
    int32_t limit = spelling_tolerance(&typed);
    PageIndex misspelled = NONE;
    /* Failing a typo, a word too many or too few: "Obsidian Block", "Jagged". */
    PageIndex reworded = NONE;
    int32_t least_overhang = INT32_MAX;
    for (const Name *name = index->names; name < index->names + index->count && limit >= 0;
         name++) {
        const int32_t distance = spelling_distance(&typed, &name->spelling, limit);
        const int32_t extra = overhang(&typed, &name->spelling);
        if (distance <= limit && distance < typed.length - 1) {
            misspelled = name->page;
            limit = distance - 1;
        } else if (extra != NONE && extra < least_overhang) {
            reworded = name->page;
            least_overhang = extra;
        }
    }
    free(folded);
    return misspelled != NONE ? misspelled : reworded;
}

const char *lookup_short_id(const Catalog *catalog, PageIndex page)
{
    const char *id = catalog->pages[page].id;
    const char *path = text_after_namespace(id);
    const bool safe = path_step(id) != STEP_OTHER_PATH && !strchr(path, ':') &&
                      catalog->names->names[table_get(&catalog->names->best, path)].page == page;
    return safe ? path : id;
}
