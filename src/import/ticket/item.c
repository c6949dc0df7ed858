#include "import/ticket/item.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

const Lexeme *lexeme_after(const Lexeme *lexeme)
{
    return lexeme + (lexeme->kind == LEXEME_OPEN ? lexeme->number : 1);
}

char *lexemes_text(Arena *arena, const Lexeme *first, const Lexeme *end, size_t most)
{
    const size_t length = MINIMUM((size_t)(end[-1].end - first->start), most + 1);
    return unicode_printable(arena,
                             text_abridge(arena, text_slice(arena, first->start, length), most));
}

Item item_at(const Catalog *catalog, const Lexeme *first)
{
    Item item = {.first = first, .core = first};
    const Lexeme *at = first;
    int32_t all_names = 0;
    for (; at->kind < LEXEME_SEPARATOR; at = lexeme_after(at)) {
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
        } else if (at->kind == LEXEME_NAME) {
            item.roles |= KIND(lexeme_role(catalog, at));
            item.names += at->firm;
            all_names++;
        } else if (at->kind < LEXEME_NUMBER) {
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
    return item;
}

const Lexeme *item_next(const Item *item)
{
    return item->end + (item->end->kind >= LEXEME_SEPARATOR);
}

bool item_is_listed(const Item *item)
{
    const Kinds heavy = KIND(WORD_TALK) | KIND(WORD_ABOUT) | KIND(WORD_VERB) | KIND(WORD_REVISION) |
                        KIND(WORD_LAPSE) | ~(KIND(WORD_WROTE) - 1);
    return !(item->lead & KIND(WORD_NEGATION)) &&
           (!(item->lead & heavy) || item->first->word == WORD_WROTE);
}
