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
    MATCH_KEYWORD, /* one of its keywords, whole */
    MATCH_KEYWORD_START,
    MATCH_EACH_WORD, /* of the query, in its name or its keywords */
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

enum { MOST_WORDS = 8, SHORTEST_KEYWORD = 3, MATERIAL_HANDICAP = 1000 };

/* Folded. Its words are without those that only join others, and without a plural's s. */
typedef struct SearchQuery {
    const char *text;
    const char *words[MOST_WORDS];
    int32_t word_count;
} SearchQuery;

static SearchQuery query_of(const char *text, Arena *arena)
{
    static const char *const JOINERS[] = {"a", "an", "the", "to", "of", "in", "is", "with"};
    SearchQuery query = {.text = unicode_fold(arena, text)};
    char *rest = NULL;
    for (char *word = strtok_r(text_copy(arena, query.text), " ", &rest);
         word && query.word_count < MOST_WORDS; word = strtok_r(NULL, " ", &rest)) {
        const size_t length = strlen(word);
        if (length > SHORTEST_KEYWORD && word[length - 1] == 's' && word[length - 2] != 's')
            word[length - 1] = '\0';
        if (text_index(word, JOINERS, COUNT_OF(JOINERS)) == NONE)
            query.words[query.word_count++] = word;
    }
    return query;
}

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

static bool has_each_word(const Page *page, const SearchQuery *query)
{
    for (int32_t i = 0; i < query->word_count; i++)
        if (!starts_a_word(page->keywords, query->words[i]) &&
            !starts_a_word(page->folded_name, query->words[i]))
            return false;
    return query->word_count > 0;
}

/* A page's first keywords say most about it, and the many blocks come after the other pages. */
static Hit match_keywords(const Page *page, const SearchQuery *query)
{
    const size_t length = strlen(query->text);
    const int32_t handicap = page->role == ROLE_MATERIAL ? MATERIAL_HANDICAP : 0;
    Hit best = {.match = MATCH_NONE};
    if (length < SHORTEST_KEYWORD || !has_each_word(page, query))
        return best;
    best = (Hit){.match = MATCH_EACH_WORD, .spread = handicap};
    int32_t position = 0;
    for (const char *phrase = page->keywords; *phrase; position++) {
        const size_t whole = strcspn(phrase, ",");
        const Match match = whole == length ? MATCH_KEYWORD : MATCH_KEYWORD_START;
        if (match < best.match && text_starts_with(phrase, query->text))
            best = (Hit){.match = match, .spread = handicap + position};
        phrase += whole + strspn(phrase + whole, ", ");
    }
    return best;
}

static Hit better(Hit first, Hit second)
{
    return second.match < first.match ? second : first;
}

static Hit match_page(const Page *page, const SearchQuery *query)
{
    Hit best = match_name(page->folded_name, query->text);
    for (const char *const *alias = page->folded_aliases; *alias; alias++)
        best = better(best, match_name(*alias, query->text));
    if (page->folded_local_name != page->folded_name)
        best = better(best, match_name(page->folded_local_name, query->text));
    best = better(best, (Hit){.match = match_id(page->id, query->text)});
    return best.match < MATCH_KEYWORD ? best : better(best, match_keywords(page, query));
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

static int32_t keep_matches(const Catalog *catalog, const SearchQuery *query, PageIndex *pages,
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
    pages[0] = lookup_nearest(catalog, query->text);
    return pages[0] != NONE;
}

int32_t search_pages(const Catalog *catalog, const char *query, PageIndex *pages)
{
    Arena arena = {0};
    const SearchQuery wanted = query_of(query, &arena);
    int32_t count = list_all(catalog, pages);
    if (*wanted.text)
        count = keep_matches(catalog, &wanted, pages, count);
    arena_free(&arena);
    return count;
}
