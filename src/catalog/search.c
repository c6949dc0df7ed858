/* Search as you type. */
#include "catalog/lookup.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <string.h>

/* From the best. */
typedef enum Match {
    MATCH_NAME,
    MATCH_ID,
    MATCH_PREFIX,
    MATCH_WORD,
    MATCH_ID_WORD,
    MATCH_INSIDE,
    MATCH_FUZZY,
    MATCH_NONE
} Match;

typedef struct Hit {
    Match match;
    int32_t spread; /* the shorter the text that matched, the better */
    int32_t listed;
    PageIndex page;
} Hit;

static bool starts_a_word(const char *text, const char *query)
{
    for (const char *at = strstr(text, query); at; at = strstr(at + 1, query))
        if (at == text || strchr(" /:_-", at[-1]))
            return true;
    return false;
}

/* The length of the stretch that holds the query's letters in order, or NONE. */
static int32_t scattered(const char *text, const char *query)
{
    const char *first = strchr(text, query[0]);
    const char *at = first;
    for (query++; at && *query; query++)
        at = strchr(at + 1, *query);
    return at ? (int32_t)(at - first) : NONE;
}

static Hit match_name(const char *name, const char *query)
{
    const int32_t stretch = scattered(name, query);
    if (stretch == NONE)
        return (Hit){.match = MATCH_NONE};
    const char *inside = strstr(name, query);
    const int32_t length = (int32_t)strlen(name);
    if (!inside)
        return (Hit){.match = MATCH_FUZZY, .spread = 4 * stretch + length};
    if (inside == name)
        return (Hit){.match = name[strlen(query)] ? MATCH_PREFIX : MATCH_NAME, .spread = length};
    return (Hit){.match = starts_a_word(name, query) ? MATCH_WORD : MATCH_INSIDE, .spread = length};
}

static Match match_id(const char *id, const char *query)
{
    const char *path = text_after_namespace(id);
    /* The two built-in namespaces would match half of the catalog for an "m" or an "r". */
    const bool whole = strchr(query, ':') ||
                       !(text_starts_with(id, "minecraft:") || text_starts_with(id, "rivencraft:"));
    if (!starts_a_word(whole ? id : path, query))
        return MATCH_NONE;
    const bool exact =
        text_equal(id, query) || text_equal(path, query) || text_equal(text_last_part(id), query);
    return exact ? MATCH_ID : MATCH_ID_WORD;
}

static Hit match_page(const Page *page, const char *query)
{
    Hit best = match_name(page->folded_name, query);
    for (const char *const *alias = page->aliases; *alias; alias++) {
        char *folded = unicode_fold(NULL, *alias);
        const Hit hit = match_name(folded, query);
        best = hit.match < best.match ? hit : best;
        free(folded);
    }
    const Match by_id = match_id(page->id, query);
    return by_id < best.match ? (Hit){.match = by_id} : best;
}

static int compare_hits(const void *first, const void *second)
{
    const Hit *a = first;
    const Hit *b = second;
    if (a->match != b->match)
        return (int)a->match - (int)b->match;
    return a->spread != b->spread ? a->spread - b->spread : a->listed - b->listed;
}

static int32_t list_all(const Catalog *catalog, PageIndex *pages)
{
    int32_t count = 0;
    for (const Tab *tab = catalog->tabs; tab < catalog->tabs + catalog->tab_count; tab++)
        for (int32_t i = 0; i < tab->count; i++)
            pages[count++] = tab->pages[i];
    for (PageIndex page = 0; page < catalog->page_count; page++)
        if (catalog->pages[page].tab == NONE)
            pages[count++] = page;
    return count;
}

static int32_t keep_matches(const Catalog *catalog, const char *query, PageIndex *pages,
                            int32_t listed)
{
    Hit *hits = NEW(Hit, listed);
    int32_t count = 0;
    for (int32_t i = 0; i < listed; i++) {
        const Hit hit = match_page(&catalog->pages[pages[i]], query);
        if (hit.match != MATCH_NONE)
            hits[count++] = (Hit){hit.match, hit.spread, i, pages[i]};
    }
    qsort(hits, (size_t)count, sizeof *hits, compare_hits);
    for (int32_t i = 0; i < count; i++)
        pages[i] = hits[i].page;
    free(hits);
    if (count > 0)
        return count;
    pages[0] = lookup_nearest(catalog, query);
    return pages[0] != NONE;
}

int32_t search_pages(const Catalog *catalog, const char *query, PageIndex *pages)
{
    char *folded = unicode_fold(NULL, query);
    int32_t count = list_all(catalog, pages);
    if (*folded)
        count = keep_matches(catalog, folded, pages, count);
    free(folded);
    return count;
}
