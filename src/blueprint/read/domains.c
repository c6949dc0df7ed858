#include "blueprint/read/domains.h"

#include "base/bitset.h"

#include <stdlib.h>

enum {
    LONGEST_DOMAIN = 64 /* bytes of its name, which is stored with each of its keywords */
};

bool domain_check_name(Library *library, Fault *fault, const char *at, Span domain)
{
    if (memchr(domain.start, ':', domain.length))
        runtime_blame(library, fault, at, "the name of a domain cannot hold a colon");
    else if (domain.length > LONGEST_DOMAIN)
        runtime_blame(library, fault, at,
                      "the name of a domain is longer than the limit of %d bytes", LONGEST_DOMAIN);
    else
        return true;
    return false;
}

Symbol *domain_keyword(Library *library, Span domain, Span word)
{
    char prefix[LONGEST_DOMAIN + sizeof "[:"] = "[";
    memcpy(prefix + 1, domain.start, domain.length);
    prefix[1 + domain.length] = ':';
    return runtime_symbol(library, prefix, word);
}

void domain_enrol(Library *library, Blueprint *blueprint, Symbol *symbol)
{
    if (symbol->members && symbol->members->blueprint == blueprint)
        return;
    Membership *member = ARENA_NEW(&library->arena, Membership, 1);
    *member = (Membership){blueprint, symbol->members};
    symbol->members = member;
}

void domain_join(Library *library, Blueprint *blueprint, Span domain, Span word)
{
    domain_enrol(library, blueprint, domain_keyword(library, domain, span_of(KEYWORD_ALL)));
    domain_enrol(library, blueprint, domain_keyword(library, domain, word));
}

static int by_name(const void *a, const void *b)
{
    return strcmp((*(Blueprint *const *)a)->name->text, (*(Blueprint *const *)b)->name->text);
}

static void drop_dead(BlueprintList *all)
{
    int32_t live = 0;
    for (int32_t i = 0; i < all->count; i++)
        if (blueprint_is_live(all->items[i]))
            all->items[live++] = all->items[i];
    all->count = live;
}

static void rank_blueprints(Library *library)
{
    BlueprintList *all = &library->blueprints;
    drop_dead(all);
    SORT(all->items, all->count, by_name);
    for (int32_t i = 0; i < all->count; i++) {
        all->items[i]->rank = i;
        all->items[i]->first_child = NULL;
    }
    for (int32_t i = 0; i < all->count; i++) {
        Blueprint *parent = runtime_parent(library, all->items[i]);
        if (parent) {
            all->items[i]->next_sibling = parent->first_child;
            parent->first_child = all->items[i];
        }
    }
    library->ranked = true;
}

static void reach(Blueprint *blueprint, uint64_t *ranks, BlueprintList *unvisited)
{
    if (!blueprint_is_live(blueprint) || bitset_has(ranks, blueprint->rank))
        return;
    bitset_add(ranks, blueprint->rank);
    if (blueprint->first_child)
        APPEND(unvisited, blueprint);
}

/* Marks the ranks of those that declare the keyword and of their descendants; returns the work. */
static int64_t mark_members(const Symbol *keyword, uint64_t *ranks)
{
    BlueprintList unvisited = {0};
    int64_t steps = 0;
    for (const Membership *member = keyword->members; member; member = member->next, steps++)
        reach(member->blueprint, ranks, &unvisited);
    while (unvisited.count > 0) {
        Blueprint *child = unvisited.items[--unvisited.count]->first_child;
        for (; child; child = child->next_sibling, steps++)
            reach(child, ranks, &unvisited);
    }
    free(unvisited.items);
    return steps;
}

static Value list_ranks(const BlueprintList *all, const uint64_t *ranks, int32_t words,
                        Arena *arena)
{
    Value *items = ARENA_NEW(arena, Value, bitset_count(ranks, words));
    int32_t count = 0;
    for (int32_t i = 0; i < words; i++)
        for (uint64_t bits = ranks[i]; bits; bits &= bits - 1)
            items[count++] = value_reference(all->items[i * WORD_BITS + __builtin_ctzll(bits)]);
    return value_set(items, count);
}

Value domain_select(Library *library, const SetQuery *query, Arena *arena, int64_t *steps)
{
    if (!library->ranked)
        rank_blueprints(library);
    const int32_t words = bitset_words(library->blueprints.count);
    uint64_t *with = NEW(uint64_t, 2 * words);
    uint64_t *without = with + words;
    *steps += words + mark_members(query->with, with);
    if (query->without)
        *steps += mark_members(query->without, without);
    for (int32_t i = 0; i < words; i++)
        with[i] &= ~without[i];
    const Value set = list_ranks(&library->blueprints, with, words, arena);
    free(with);
    return set;
}
