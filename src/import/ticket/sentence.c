/* The last cue before a name says what it is. A heading is a cue for the lines below it. */
#include "import/ticket/parts.h"

#include "spellings/leaves.h"

#include <glib.h>
#include <string.h>

enum {
    MOST_KEPT_TOKENS = 200 * LIMIT_BOOK_PAGES,
    MOST_STRANGE_LINES = 300, /* between two lists */
    LONGEST_STRANGE_NAME = 4, /* words */
    LONGEST_BARE_HEADING = 5,
    LONGEST_ASIDE = 10,
};

/* The cues of the headings in force: one with #, and within it a plainer one, up to a gap. */
typedef struct Headings {
    WordClass section, local;
    bool has_content;
    int32_t only_line; /* of a heading with its content beside it; else 0 */
} Headings;

/* One sentence, read item by item. */
typedef struct Walk {
    Parts *parts;
    const Token *start, *stop;
    Posture posture;
    WordClass cue;
    WordClass asked; /* the sentence's own last cue but for advice: what a question asks for */
    int32_t cue_age; /* items since its own last cue */
    bool labelled;   /* a heading or a colon introduces pages */
    Kinds words;     /* of the whole sentence so far */
    Kinds field;     /* those of a form's field or a speaker's name, before a colon */
    bool talked;     /* since the start or that colon */
    bool listed;     /* it has given a list */
    TicketPart list; /* the open one, unless `first` is NULL */
    const Token *first, *end;
} Walk;

static TicketPart last_part(const Parts *parts)
{
    return parts->count > 0 ? parts->items[parts->count - 1] : (TicketPart){.kind = PART_HEADING};
}

static void add_part(Parts *parts, TicketPart part, const Token *first, const Token *end)
{
    if (part.kind < PART_STRANGE && last_part(parts).kind == part.kind && parts->count > 0 &&
        !part.posture.starts_book)
        return;
    part.span = tokens_span(first, end);
    part.line = first->line;
    part.first = parts->token_count;
    part.count = part.kind >= PART_STRANGE ? (int32_t)(end - first) : 0;
    RESERVE(parts->tokens, parts->token_capacity, part.first + part.count + 1);
    memcpy(&parts->tokens[part.first], first, (size_t)part.count * sizeof *first);
    parts->tokens[part.first + part.count] = (Token){"", "", .kind = TOKEN_STOP};
    parts->token_count += part.count > 0 ? part.count + 1 : 0;
    APPEND(parts, part);
}

static bool is_amid_prose(const Walk *walk)
{
    const TicketPart last = last_part(walk->parts);
    return !walk->posture.starts_line && !(last.labelled && walk->list.names > 0) &&
           (last.kind < PART_STRANGE || (last.kind == PART_STRANGE && last.talks));
}

/* Keeps the open list, unless its names may stand together by chance. */
static void close_list(Walk *walk)
{
    TicketPart *list = &walk->list;
    if (list->names == 1 && list->bare && !list->written) {
        /* "Only mineshafts so far." At most it hints at a page, if it follows a list at once. */
        const bool remark =
            list->talks && !list->deliberate && !list->goes_on && !list->posture.bulleted;
        list->written = remark && !list->posture.after_gap && list->posture.starts_line;
        list->bare = !remark && !is_amid_prose(walk) && !(walk->field & KIND(WORD_TALK));
    }
    const bool claimed = list->written && (list->names > 1 || *walk->stop->start != '?');
    if (walk->first && list->names > 0 &&
        (list->bare || claimed || list->names >= 3 || list->roles & KIND(ROLE_LINK_PANEL))) {
        add_part(walk->parts, *list, walk->first, walk->end);
        walk->listed = true;
    }
    walk->first = NULL;
}

/* A word of its own, "the pages are", or a negation outside a list; else WORD_STRANGE. */
static WordClass cue_of(const Walk *walk, const Item *item)
{
    const Token *word = item->first;
    const bool denied =
        (word > walk->start && word[-1].word == WORD_NEGATION) ||
        (word > walk->start + 1 && word[-2].word == WORD_NEGATION && word[-1].kind == TOKEN_WORD);
    const bool pages = item->lead
                           ? (item->lead | (item->names ? 0 : item->inside)) & KIND(WORD_PAGE)
                           : item->inside & KIND(WORD_PAGE) && !item->names && !walk->first;
    if (word->word > WORD_WROTE)
        return word->word == WORD_TURN ? WORD_GOT : word->word;
    if (word->word == WORD_WROTE || pages)
        return denied ? WORD_ASIDE : WORD_WROTE;
    const bool lacks = item->lead & KIND(WORD_NEGATION) && !walk->first && walk->cue != WORD_WANTED;
    return lacks ? WORD_GOT : WORD_STRANGE;
}

static void follow_cue(Walk *walk, const Item *item)
{
    const WordClass cue = cue_of(walk, item);
    const Token *word = item->first;
    walk->cue_age = cue ? 0 : walk->cue_age + 1;
    if (!cue)
        return;
    walk->asked = cue == WORD_ADVICE ? walk->asked : cue;
    if (cue != WORD_WROTE || walk->list.observed || walk->list.names == 0)
        close_list(walk);
    /* Advice lasts until the writer speaks of themselves again. */
    if (walk->cue != WORD_ADVICE || word->word == WORD_TURN || word == walk->start ||
        (word[-1].word == WORD_LEAD && strchr("iI", *word[-1].start)))
        walk->cue = cue;
}

static void open_list(Walk *walk, const Item *item)
{
    const bool full_stop = walk->stop->start < walk->stop->end;
    walk->first = item->core;
    walk->list = (TicketPart){
        .kind = PART_LIST,
        .posture = walk->posture,
        .labelled = walk->labelled && walk->cue == WORD_WROTE,
        .bare = !walk->talked && !(item->lead & PROSE_WORDS),
        .written = walk->cue == WORD_WROTE && walk->cue_age <= 1 && item_is_listed(item),
        .observed = walk->cue == WORD_GOT,
        .single = true,
        .goes_on = walk->start->word == WORD_JOINER || walk->start[1].word == WORD_JOINER,
        .talks = item->lead || (full_stop && item->tail < walk->stop),
    };
}

/* "Villages are missing", "and the obelisks came out wrong": the sentence is about these names. */
static bool is_subject(const Walk *walk, const Item *item)
{
    const WordClass next = item->tail->word;
    const bool verb = next == WORD_VERB || next == WORD_NEGATION;
    const bool said_of = verb || next == WORD_TALK || next == WORD_GOT;
    const bool article = item->first->kind == TOKEN_WORD && item->first->word <= WORD_LEAD;
    if (item->end->word == WORD_WROTE && !(item->rest & (KIND(WORD_NEGATION) | KIND(WORD_ABOUT))))
        return false;
    if (walk->first && walk->list.names > 0)
        return !item->deliberate && (verb || (said_of && article));
    return !(walk->cue == WORD_WROTE && walk->cue_age == 0) &&
           ((said_of && !walk->posture.bulleted) ||
            item->rest & (KIND(WORD_NEGATION) | KIND(WORD_VERB)));
}

/* Whether an item without a name has the look of an entry: "Dörfer", "some biome", "3". */
static bool is_strange_entry(const Item *item, bool in_list)
{
    const bool odd =
        item->strays > 0 || item->core->kind == TOKEN_NUMBER || item->inside & KIND(WORD_SOME);
    const bool brief = item->end - item->core <= LONGEST_STRANGE_NAME && !item->rest;
    return item->core < item->tail && (in_list || (odd && brief)) &&
           item->strays <= LONGEST_STRANGE_NAME &&
           (item->end->kind == TOKEN_SEPARATOR || item->end->kind == TOKEN_STOP) &&
           item_is_listed(item);
}

/* Adds the item to the open list, or opens one, if it is an entry. Returns whether it is. */
static bool extend_list(Walk *walk, const Item *item)
{
    const bool open = walk->first != NULL;
    const bool heads = item->lead && item->end->kind == TOKEN_COLON;
    const bool entry = item->names == 0 ? is_strange_entry(item, open)
                       : open           ? item_is_listed(item)
                                        : !heads && !(item->lead & KIND(WORD_NEGATION));
    if (!entry || (walk->cue > WORD_WROTE && walk->cue != WORD_GOT))
        return false;
    if (item->names > 0 && is_subject(walk, item)) {
        walk->list.bare = walk->list.bare && walk->list.deliberate;
        /* It may yet be the list's last entry. */
        if (open && walk->list.deliberate && item->first->term &&
            !(item->rest & KIND(WORD_NEGATION)))
            parts_mention(walk->parts, item->core, item->tail, MENTION_WRITTEN);
        close_list(walk);
        return false;
    }
    if (open)
        walk->list.single = walk->list.single && item->names + item->strays == 0;
    else
        open_list(walk, item);
    walk->end = item->end;
    walk->list.names += item->names;
    walk->list.strays += item->names == 0 && item->strays > 0;
    walk->list.roles |= item->roles;
    walk->list.deliberate |= item->deliberate;
    return true;
}

/* Notes the names beside a list that may belong in it, and those that correct it. */
static void overhear(Walk *walk, const Item *item, bool listed, bool after_list)
{
    Parts *parts = walk->parts;
    const bool spoken_of = item->lead & KIND(WORD_ABOUT) || item->tail->word >= WORD_VERB;
    const bool denied = item->lead & KIND(WORD_NEGATION);
    const bool stranded = walk->cue <= WORD_WROTE ? after_list && !listed
                                                  : walk->listed && item->deliberate && !item->lead;
    parts_mention(parts, item->core, item->end, MENTION_NAMED);
    if (stranded && !spoken_of && !denied)
        parts_mention(parts, item->core, item->tail, MENTION_WRITTEN);
    if (item->names > 0 && walk->words & KIND(WORD_REVISION) && !(item->lead & KIND(WORD_ABOUT)) &&
        (after_list || parts->has_list) &&
        (walk->cue <= WORD_WROTE || walk->cue == WORD_ASIDE || item->lead == KIND(WORD_NEGATION)))
        parts->revised = true;
    /* "Spikes should be Tendrils" */
    if (parts->has_list && item->first > walk->start && item->first->word == WORD_WANTED &&
        item->first[-1].term && item->roles == KIND(token_role(parts->catalog, item->first - 1)))
        parts->revised = true;
}

static void read_item(Walk *walk, const Item *item, Headings *headings)
{
    const bool after_list = walk->listed || (walk->first && walk->list.names > 0);
    follow_cue(walk, item);
    walk->words |= item->lead | item->inside | item->rest;
    const bool listed = extend_list(walk, item);
    parts_hear_complaint(walk->parts, walk->start, item, walk->cue);
    overhear(walk, item, listed, after_list);
    walk->talked = walk->talked || (!listed && (item->lead | item->rest) & PROSE_WORDS);
    if (item->end->kind != TOKEN_COLON || listed || after_list)
        return;
    if (walk->cue_age <= 1)
        *headings = (Headings){headings->section, walk->cue, true, item->end->line};
    walk->labelled = walk->cue == WORD_WROTE;
    walk->field =
        walk->labelled ? 0 : (item->lead | item->inside) & (KIND(WORD_TALK) | KIND(WORD_STRANGE));
    walk->talked = false;
    walk->first = NULL;
}

/* Whether a sentence without a list introduces what follows. If so, its cue comes into force. */
static bool take_heading(const Walk *walk, Headings *headings)
{
    const Posture *posture = &walk->posture;
    const bool colon = walk->stop[-1].kind == TOKEN_COLON;
    const bool title = posture->starts_line && walk->stop->start == walk->stop->end &&
                       walk->stop - walk->start < LONGEST_BARE_HEADING &&
                       g_ascii_isupper(*walk->start->start);
    const bool cues = walk->asked && !posture->bulleted &&
                      !(walk->words & (KIND(WORD_NEGATION) | KIND(WORD_LAPSE))) &&
                      (walk->asked == WORD_WROTE || *walk->stop->start == '?' || title);
    /* "Biomes" only divides a list. */
    if (!(walk->words & ~(KIND(WORD_LABEL) | KIND(WORD_FILLER))))
        return posture->heading || colon || (walk->words && !posture->bulleted);
    WordClass cue = colon && walk->cue == WORD_ADVICE ? WORD_ADVICE : walk->asked;
    /* A long sentence may have such a cue by chance, and yet introduce the book. */
    cue = cue >= WORD_ASIDE && walk->stop - walk->start > LONGEST_ASIDE ? WORD_GOT : cue;
    if (posture->heading)
        *headings = (Headings){.section = cue};
    else if (colon || cues)
        *headings = (Headings){.section = headings->section, .local = cue};
    return posture->heading || colon || cues;
}

/* A sentence without a list is a heading, a strange line or prose. */
static void add_other(const Walk *walk, Headings *headings)
{
    Parts *parts = walk->parts;
    const bool lapse = walk->words & KIND(WORD_LAPSE);
    TicketPart part = {.posture = walk->posture,
                       .bare = true,
                       .strays = 1,
                       .single = !walk->first || walk->list.single,
                       .labelled = walk->labelled && walk->cue == WORD_WROTE,
                       .talks = !lapse &&
                                (walk->field || walk->words & (PROSE_WORDS | KIND(WORD_LEAD)))};
    const bool strange = walk->first && !walk->talked && !part.talks
                             ? walk->cue <= WORD_WROTE && !is_amid_prose(walk)
                             : walk->posture.starts_line && (lapse || walk->posture.bulleted);
    if (take_heading(walk, headings))
        part = (TicketPart){PART_HEADING, .labelled = walk->asked == WORD_WROTE};
    else if (strange && parts->strange_lines++ < MOST_STRANGE_LINES)
        part.kind = PART_STRANGE;
    else if (last_part(parts).kind == PART_LIST && last_part(parts).line == walk->stop->line)
        return;
    else if (headings->local == WORD_WROTE)
        headings->local = WORD_STRANGE;
    add_part(parts, part, walk->first ? walk->first : walk->start, walk->stop);
}

/* Ends the headings that do not reach this sentence. Only advice outlasts a Link Panel. */
static WordClass cue_in_force(Headings *headings, const Walk *walk)
{
    if ((walk->posture.after_gap && headings->has_content) ||
        (headings->only_line && headings->only_line != walk->start->line))
        *headings = (Headings){.section = headings->section};
    if (walk->posture.starts_book)
        *headings = (Headings){.section = headings->section, .local = WORD_WROTE};
    const WordClass cue = headings->local ? headings->local : headings->section;
    if (cue > WORD_WROTE && cue != WORD_ADVICE &&
        token_role(walk->parts->catalog, walk->start) == ROLE_LINK_PANEL) {
        *headings = (Headings){0};
        return WORD_STRANGE;
    }
    headings->has_content = true;
    return walk->posture.heading ? WORD_STRANGE : cue;
}

static void read_sentence(Parts *parts, const Lexer *lexer, Headings *headings)
{
    Walk walk = {parts, lexer->tokens, &lexer->tokens[lexer->count - 1], lexer->posture,
                 .cue_age = 2};
    walk.cue = cue_in_force(headings, &walk);
    walk.labelled = walk.cue == WORD_WROTE;
    if (walk.posture.starts_book)
        add_part(parts, (TicketPart){PART_HEADING, .posture = walk.posture, .labelled = true},
                 walk.start, walk.stop);
    for (const Token *at = walk.start; at < walk.stop;) {
        const Item item = item_at(parts->catalog, at);
        read_item(&walk, &item, headings);
        at = item.next;
    }
    /* A title such as "# Void World" is no list. */
    if (walk.first && walk.list.names > (walk.posture.heading ? 1 : 0))
        close_list(&walk);
    const Kinds of_pages = KIND(WORD_PAGE) | KIND(WORD_SOME) | KIND(WORD_LABEL);
    parts->incomplete |= walk.words & KIND(WORD_LAPSE) && (walk.listed || walk.words & of_pages);
    parts->has_list |= walk.listed;
    if (walk.listed)
        parts->strange_lines = 0;
    else
        add_other(&walk, headings);
}

bool parts_cut(Parts *parts, Lexer *lexer, Error *error)
{
    Headings headings = {0};
    RESERVE(parts->items, parts->capacity, 1);
    while (parts->token_count <= MOST_KEPT_TOKENS && lexer_next(lexer))
        read_sentence(parts, lexer, &headings);
    return parts->token_count <= MOST_KEPT_TOKENS || leaves_fit(parts->token_count, error);
}
