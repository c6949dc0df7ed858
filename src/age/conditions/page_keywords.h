/* The keywords that put pages into sets such as [climate:snowy], for conditions and blueprints. */
#ifndef BINDER_AGE_CONDITIONS_PAGE_KEYWORDS_H
#define BINDER_AGE_CONDITIONS_PAGE_KEYWORDS_H

#include "catalog/catalog.h"

typedef enum KeywordDomain {
    BY_ROLE,
    BY_CATEGORY,
    BY_MOD,
    BY_DIMENSION,
    BY_CLIMATE,
    BY_MATERIAL,
    BY_GROUND,
    BY_HOSTS,
    BY_LANDFORM,
    BY_CAVEAT,
} KeywordDomain;
enum { KEYWORD_DOMAIN_COUNT = BY_CAVEAT + 1 };
extern const char *const KEYWORD_DOMAIN_NAMES[KEYWORD_DOMAIN_COUNT];

/* Is told each keyword. The word is `length` bytes of the catalog's, and need not end there. */
typedef struct KeywordListener {
    void (*hear)(void *context, KeywordDomain domain, const char *word, int32_t length);
    void *context;
} KeywordListener;

/* All of a page's keywords, those of its value among them. */
void page_keywords(const Catalog *catalog, PageIndex page, const KeywordListener *listener);

/* Those of a value, which may have no page. */
void value_keywords(const Catalog *catalog, Role role, int32_t value,
                    const KeywordListener *listener);

#endif
