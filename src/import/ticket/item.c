#include "import/ticket/item.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

enum { LONGEST_LEAD = 6 }; /* words from "wrote" to the first page */

/* What a player can see in an Age, and so may name without having written it. */
static const Kinds VISIBLE = KIND(ROLE_BIOME) | KIND(ROLE_FEATURE) | KIND(ROLE_STRUCTURE) |
                             KIND(ROLE_MATERIAL) | KIND(ROLE_WEATHER) | KIND(ROLE_UNKNOWN);

const Token *token_after(const Token *token)
{
    return token + (token->kind == TOKEN_OPEN ? token->number : 1);
}

Span tokens_span(const Token *first, const Token *end)
{
    return (Span){first->start, (size_t)(end[-1].end - first->start)};
}

char *span_quote(Arena *arena, Span typed, size_t most)
{
    const char *start = text_slice(arena, typed.start, MINIMUM(typed.length, most + 1));
    return unicode_printable(arena, text_abridge(arena, start, most));
}

Item item_at(const Catalog *catalog, const Token *first)
{
    Item item = {.first = first, .core = first};
    const Token *at = first;
    int32_t all_names = 0;
    for (; at->kind < TOKEN_SEPARATOR; at = token_after(at)) {
        /* A cue starts the next item, and so does "maybe" or "I" after a name. */
        const bool noun = item.tail && at->word == WORD_WROTE &&
                          (at[-1].word == WORD_FILLER || at[-1].word == WORD_ABOUT);
        if (at > first && ((at->word >= WORD_WROTE && !noun) ||
                           (at->word == WORD_LEAD && item.roles && !item.tail)))
            break;
        if (item.tail || (item.roles && at->word >= WORD_LEAD)) {
            item.tail = item.tail ? item.tail : at;
            item.rest |= KIND(at->word);
        } else if (at->word >= WORD_LEAD) {
            item = (Item){first, at + 1, .lead = item.lead | item.inside | KIND(at->word)};
        } else if (at->kind == TOKEN_NAME) {
            item.roles |= KIND(token_role(catalog, at));
            item.names += at->firm;
            all_names++;
            item.deliberate |= !(KIND(token_role(catalog, at)) & VISIBLE) &&
                               (at->firm || (at == first && at[1].kind != TOKEN_WORD));
        } else if (at->kind < TOKEN_NUMBER) {
            item.inside |= KIND(at->word);
            item.strays += at->word == WORD_STRANGE;
        }
    }
    /* Strange words among names are pages of their own, unless they outweigh them: "Lush Desert".
     */
    if (item.strays >= MAXIMUM(item.names, 1) && all_names <= 2 * item.strays)
        item.roles = 0;
    item.names = item.roles ? MAXIMUM(item.names, 1) : 0;
    item.tail = item.tail ? item.tail : at;
    item.end = at;
    item.next = at + (at->kind >= TOKEN_SEPARATOR);
    return item;
}

bool item_is_listed(const Item *item)
{
    const bool cued = item->lead & (KIND(WORD_WROTE) | KIND(WORD_PAGE)) &&
                      item->core - item->first <= LONGEST_LEAD;
    return !(item->lead & KIND(WORD_NEGATION)) && (cued || !(item->lead & PROSE_WORDS));
}
