/* Each piece of a list ends as a page, as a doubt, or as left out with a remark. */
#include "import/ticket/parts.h"

#include "base/limits.h"
#include "base/text/text.h"

#include <glib.h>

enum { CLEAR_SEQUENCE = 3, LARGEST_LOOSE_COUNT = 9 };

/* One part on its way into entries. */
typedef struct ListReader {
    Transcript *transcript;
    const Catalog *catalog;
    int32_t start;      /* the part's first entry */
    int32_t anchor;     /* the entry that "of", a bracket or a colon ties the next to; or NONE */
    const Token *count; /* one that waits for its page, or NULL */
} ListReader;

static bool is_count(const Token *token)
{
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_TIMES;
}

/* The part's latest entry, or NULL. */
static ListEntry *last_entry(const ListReader *reader)
{
    const Transcript *transcript = reader->transcript;
    return transcript->count > reader->start ? &transcript->entries[transcript->count - 1] : NULL;
}

static void leave_out(ListReader *reader, const Token *first, const Token *end)
{
    if (first < end)
        transcript_remark(reader->transcript, REMARK_LEFT_OUT, NONE, first, end,
                          "Left out, as no page.");
}

/* Whether the grammar has the second before the first: a material, a modifier, a biome. */
static bool goes_before(const Catalog *catalog, const Token *page, const Token *name)
{
    const Role role = token_role(catalog, name);
    const Role host = token_role(catalog, page);
    if (page->term && page->term->meaning.page == NONE)
        return role == ROLE_UNKNOWN || ROLES[role].stage == STAGE_MODIFIER;
    const PageIndex rival = name->term->has_rival ? name->term->rival.page : NONE;
    const bool material =
        role == ROLE_MATERIAL || catalog_page_role(catalog, rival) == ROLE_MATERIAL;
    return (host == ROLE_CELESTIAL && ROLES[role].stage == STAGE_MODIFIER) ||
           (host == ROLE_CONTROLLER && role == ROLE_BIOME) || (host == ROLE_FEATURE && material);
}

static void add_entry(ListReader *reader, const Token *first, const Token *end, const Term *term)
{
    Transcript *transcript = reader->transcript;
    RESERVE(transcript->entries, transcript->capacity, transcript->count + 1);
    ListEntry *entry = &transcript->entries[transcript->count++];
    *entry = (ListEntry){first, end, term, reader->count ? reader->count->number : 1};
    reader->count = NULL;
    if (!term || reader->anchor != transcript->count - 2 || reader->anchor == NONE ||
        !goes_before(reader->catalog, entry[-1].first, first)) {
        reader->anchor = NONE;
        return;
    }
    const ListEntry host = entry[-1];
    entry[-1] = *entry;
    *entry = host;
    reader->anchor =
        token_role(reader->catalog, host.first) == ROLE_FEATURE ? NONE : reader->anchor + 1;
}

/* A count that found no page is a doubt. */
static void strand_count(ListReader *reader)
{
    const Token *count = reader->count;
    reader->count = NULL;
    if (count)
        add_entry(reader, count, count + 1, NULL);
}

/* "x3" is for the page before it, "3x" and "3" for the one after; failing that, for the other. */
static void read_count(ListReader *reader, const Token *count, bool page_before, bool page_after)
{
    Transcript *transcript = reader->transcript;
    ListEntry *last = last_entry(reader);
    const bool looks_back = *count->start == 'x' || *count->start == 'X';
    if (!page_before || !last || (page_after && !looks_back)) {
        strand_count(reader);
        reader->count = count;
        return;
    }
    last->times = last->times == 1 ? count->number : MAXIMUM(last->times, count->number);
    if (last == &transcript->entries[reader->start])
        return;
    if (*count[-1].start == ')' && last->end == count - 1 && *last->first[-1].start != '(')
        transcript_remark(transcript, REMARK_DOUBT, NONE, count, count + 1,
                          "Is this the count of one page, or of all in the brackets?");
    else if (last[-1].end == count)
        transcript_remark(transcript, REMARK_DOUBT, NONE, last->first, count + 1,
                          "Is this the count of one page, or of both?");
}

/* One doubt for all but a count at either end. "Age 5" and "100 Acre Wood" have none. */
static void add_doubt(ListReader *reader, const Token *first, const Token *end)
{
    if (end - first > 1 && is_count(first) && first[1].word != WORD_OR && first->number > 0 &&
        (first->kind == TOKEN_TIMES || first->number <= LARGEST_LOOSE_COUNT))
        reader->count = first++;
    if (end - first > 1 && end[-1].kind == TOKEN_TIMES && end[-1].number > 0)
        reader->count = --end;
    add_entry(reader, first, end, NULL);
}

static void read_items(ListReader *reader, const Token *first, const Token *end);

/* "(x3)" is a count, "(Zenith, Zero Length)" goes before its page, and the rest is a remark. */
static void read_brackets(ListReader *reader, const Token *open)
{
    const Token *close = open + open->number - 1;
    const Item item = item_at(reader->catalog, open + 1);
    ListEntry *host = last_entry(reader);
    const Token *name = item.core;
    while (name < item.tail && name->kind != TOKEN_NAME)
        name++;
    if (host && open[1].word == WORD_OR) {
        *host = (ListEntry){host->first, close + 1, NULL, 1};
    } else if (is_count(open + 1) && item.names == 0 && !item.strays && !item.lead) {
        read_count(reader, open + 1, true, false);
    } else if (item.names > 0 && item_is_listed(&item) &&
               (!host || goes_before(reader->catalog, host->first, name))) {
        reader->anchor = host ? reader->transcript->count - 1 : NONE;
        read_items(reader, open + 1, close);
        reader->anchor = NONE;
    } else {
        leave_out(reader, open, close + 1);
    }
}

static void read_names(ListReader *reader, const Item *item)
{
    for (const Token *at = item->core; at < item->tail; at = token_after(at)) {
        const Token *first = at;
        const bool stray = at->kind == TOKEN_PLACEHOLDER || (at->kind == TOKEN_WORD && !at->word);
        if (at->kind != TOKEN_OPEN && (at[1].word == WORD_OR || at->word == WORD_OR)) {
            while (at + 1 < item->tail && (at[1].word == WORD_OR || at->kind != TOKEN_NAME) &&
                   at[1].kind != TOKEN_OPEN)
                at++;
            add_entry(reader, first, at + 1, NULL);
        } else if (stray || at->kind == TOKEN_NAME) {
            add_entry(reader, at, at + 1, at->term && !at->term->vague ? at->term : NULL);
        } else if (is_count(at)) {
            read_count(reader, at, at > item->core,
                       at + 1 < item->tail && at[1].kind != TOKEN_OPEN &&
                           (at[1].word != WORD_PAGE || at + 2 < item->tail));
        } else if (at->kind == TOKEN_OPEN) {
            read_brackets(reader, at);
        } else if (at->word == WORD_BINDER && at > item->core && last_entry(reader)) {
            reader->anchor = reader->transcript->count - 1;
        } else if (at->word == WORD_SOME) {
            transcript_remark(reader->transcript, REMARK_DOUBT, NONE, item->core, item->tail,
                              "I counted it once. How many were there?");
        }
    }
}

/* An item that names no page: a count that a separator cut off, a heading, a remark or a doubt. */
static void read_nameless(ListReader *reader, const Item *item, bool alone)
{
    const Token *core = item->core;
    const bool heads = item->end->kind == TOKEN_COLON || *item->end->start == '(';
    const bool talk = item->lead & PROSE_WORDS;
    /* A bare number is a count in a row of cells, but not in running text. */
    const bool running =
        last_entry(reader) && core->kind == TOKEN_NUMBER && text_starts_with(core[-1].start, ", ");
    const bool count =
        is_count(core) && !item->lead && !(item->inside & ~KIND(WORD_PAGE)) && !heads;
    const bool of_page = item->inside & (KIND(WORD_PAGE) | KIND(WORD_LABEL));
    const bool vague =
        of_page && item->first->word != WORD_WROTE && !(item->lead & KIND(WORD_ABOUT));
    if (count && !running)
        read_count(reader, core, true, false);
    else if (heads && (item->end->kind == TOKEN_COLON || item->strays == 0))
        leave_out(reader, item->first, item->strays > 0 ? item->end : item->first);
    else if (count || (talk && (alone || vague || item->lead & KIND(WORD_LAPSE))))
        add_entry(reader, item->first, item->end, NULL);
    else if (item_is_listed(item) && (item->strays > 0 || (item->end - core > 1 && of_page)))
        add_doubt(reader, core, item->end);
    else if (talk)
        leave_out(reader, item->first, item->end);
}

static bool is_two_names(const Item *item)
{
    return item->tail - item->core == 2 && item->core[0].kind == TOKEN_NAME &&
           item->core[1].kind == TOKEN_NAME;
}

/* "Crystal Caves" is some mod's name, since Caves take no block; "Ice Rocks" is two pages. */
static bool is_foreign_name(const Catalog *catalog, const Item *item)
{
    if (!is_two_names(item) || token_role(catalog, item->core) != ROLE_MATERIAL)
        return false;
    const Role role = token_role(catalog, item->core + 1);
    const int32_t value =
        role == ROLE_FEATURE ? catalog->pages[item->core[1].term->meaning.page].value : NONE;
    return role == ROLE_BIOME ||
           (value != NONE && catalog_rule(catalog, role, value)->takes == MATERIAL_NONE);
}

/* "Jungle River" may be either. */
static void ask_if_one_name(ListReader *reader, const Item *item)
{
    const Kinds places = KIND(ROLE_BIOME) | KIND(ROLE_FEATURE);
    if (is_two_names(item) && token_role(reader->catalog, item->core) == ROLE_BIOME &&
        !(item->roles & ~places))
        transcript_remark(reader->transcript, REMARK_DOUBT, NONE, item->core, item->tail,
                          "I read two pages. Is it one, from another mod?");
}

static void read_item(ListReader *reader, const Item *item)
{
    ListEntry *last = last_entry(reader);
    if (item->lead & KIND(WORD_ABOUT) && !item_is_listed(item)) {
        leave_out(reader, item->first, item->end);
    } else if (!item_is_listed(item) || is_foreign_name(reader->catalog, item)) {
        add_entry(reader, item->first, item->end, NULL);
    } else if (item->core->word == WORD_OR && last) {
        *last = (ListEntry){last->first, item->tail, NULL, 1};
    } else {
        ask_if_one_name(reader, item);
        read_names(reader, item);
        leave_out(reader, item->tail, item->end);
    }
}

static void read_items(ListReader *reader, const Token *first, const Token *end)
{
    for (const Token *at = first; at < end;) {
        const Item item = item_at(reader->catalog, at);
        const ListEntry *last = last_entry(reader);
        /* "Nadir Phase - midnight" */
        if (last && *at[-1].start == '-' && !is_count(at) && g_ascii_islower(*at->start) &&
            g_ascii_isupper(*last->first->start) && item.end == end)
            leave_out(reader, at, end);
        else if (item.names > 0)
            read_item(reader, &item);
        else
            read_nameless(reader, &item, at == first && item.end == end);
        if (item.names > 0 && item.end->kind == TOKEN_COLON)
            reader->anchor = reader->transcript->count - 1;
        at = item.next;
    }
}

static int compare_ordinals(const void *first, const void *second)
{
    const TicketPart *a = first;
    const TicketPart *b = second;
    const int32_t order = a->posture.ordinal - b->posture.ordinal;
    return order ? order : a->first - b->first;
}

/* Numbers give the order, unless one comes twice. A part without one stays behind its neighbour. */
static void sort_by_ordinals(TicketPart *list, int32_t count)
{
    bool taken[LIMIT_BOOK_PAGES + 2] = {false};
    for (int32_t i = 0; i < count; i++) {
        int32_t *ordinal = &list[i].posture.ordinal;
        if (*ordinal != NONE && taken[*ordinal])
            return;
        *ordinal = *ordinal != NONE ? *ordinal : i > 0 ? list[i - 1].posture.ordinal : 0;
        taken[*ordinal] = true;
    }
    SORT(list, count, compare_ordinals);
}

/* "1 Flat", "2 Desert", "3 Caves" are numbered, though each line alone would be counted. */
static bool has_bare_numbering(const Parts *parts, const TicketPart *list, int32_t count)
{
    int32_t first = NONE;
    int32_t last = NONE;
    int32_t found = 0;
    for (const TicketPart *part = list; part < list + count; part++) {
        const Token *number = &parts->tokens[part->first];
        if (number->kind != TOKEN_NUMBER)
            continue;
        if (number->number <= last)
            return false;
        last = number->number;
        first = found++ ? first : last;
    }
    const int32_t gaps = last - first + 1 - found;
    return found > CLEAR_SEQUENCE
               ? gaps <= found / 2
               : gaps == 0 && (first == 0 || (first == 1 && found == CLEAR_SEQUENCE));
}

void transcript_list(Transcript *transcript, const Parts *parts, TicketPart *list, int32_t count)
{
    sort_by_ordinals(list, count);
    const bool numbered = has_bare_numbering(parts, list, count);
    if (numbered)
        account_add(&transcript->account, (Remark){REMARK_LEFT_OUT, .slot = NONE},
                    "Took the numbers before the pages as numbering, not as counts.");
    for (const TicketPart *part = list; part < list + count; part++) {
        const Token *first = &parts->tokens[part->first];
        ListReader reader = {transcript, parts->catalog, transcript->count, NONE, NULL};
        if (part->names == 0 && (part->talks || item_at(parts->catalog, first).lead))
            add_entry(&reader, first, first + part->count, NULL);
        else
            read_items(&reader, first + (numbered && first->kind == TOKEN_NUMBER),
                       first + part->count);
        strand_count(&reader);
    }
}
