#include "blueprint/read/page_domains.h"

#include "age/conditions/page_keywords.h"
#include "blueprint/read/domains.h"

typedef struct PageJoiner {
    Library *library;
    Blueprint *blueprint;
} PageJoiner;

static void join(void *context, KeywordDomain domain, const char *word, int32_t length)
{
    const PageJoiner *joiner = context;
    domain_join(joiner->library, joiner->blueprint, span_of(KEYWORD_DOMAIN_NAMES[domain]),
                (Span){word, (size_t)length});
}

/* A block that no seed draws is in no set either, or it would shift every pick among the blocks. */
static bool may_be_drawn(const Catalog *catalog, const Page *page)
{
    return page->role != ROLE_MATERIAL || page->value == NONE ||
           !catalog->materials[page->value].never_drawn;
}

void page_domains_define(Library *library)
{
    for (PageIndex page = 0; page < library->catalog->page_count; page++) {
        Symbol *name = runtime_named(library, library->catalog->pages[page].id);
        PageJoiner joiner = {library, runtime_new_blueprint(library, name)};
        joiner.blueprint->page = page;
        runtime_redefine(library, name)->blueprint = joiner.blueprint;
        if (may_be_drawn(library->catalog, &library->catalog->pages[page]))
            page_keywords(library->catalog, page, &(KeywordListener){join, &joiner});
    }
}
