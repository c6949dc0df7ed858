/* The last cue before a name says what it is. A heading is a cue for the lines below it. */
#include "import/ticket/parts.h"

#include "base/limits.h"
#include "import/pages/imported_pages.h"

#include <glib.h>
#include <string.h>

enum {
    MOST_KEPT_TOKENS = 200 * LIMIT_BOOK_PAGES,
    MOST_STRANGE_LINES = 300, /* in a row */
    LONGEST_STRANGE_NAME = 4, /* words */
    LONGEST_BARE_HEADING = 5,
};

/* The headings in force: one with #, and within that a plainer one, up to the next gap. */
typedef struct Headings {
    WordClass section, local;
    bool has_local, has_content;
    int32_t only_line; /* for a heading with its content beside it; else 0 */
    int32_t strange_lines;
} Headings;

/* One sentence, read item by item. */
typedef struct Walk {
    Parts *parts;
    const Lexer *lexer;
    WordClass cue;
    WordClass asked;   /* the last cue but for advice: what a question asks for */
    int32_t cue_age;   /* items since the sentence's own cue */
    WordClass heading; /* the cue that stood before a colon, or WORD_CLASS_COUNT */
    bool labelled;
    Kinds key;   /* the words of a form's field or a speaker's name, before a colon */
    bool talked; /* there was talk since the start or the last colon */
    Kinds words; /* of the whole sentence so far */
    bool remark; /* the list has words around its first name, as a sentence has */
    bool listed; /* it has given a list */
    TicketPart list;
    const Token *first, *end; /* of the open list; `first` is NULL if there is none */
} Walk;

static void add_part(Parts *parts, TicketPart part, const Token *first, const Token *end)
{
    const TicketPart *last = parts->count > 0 ? &parts->items[parts->count - 1] : NULL;
    if (part.kind == PART_PROSE && last && last->kind == PART_PROSE)
        return;
    part.span = (Span){first->start, (size_t)(end[-1].end - first->start)};
    part.line = first->line;
    if (part.kind >= PART_STRANGE) {
        part.first = parts->token_count;
        part.count = (int32_t)(end - first);
        parts->token_count += part.count + 1;
        RESERVE(parts->tokens, parts->token_capacity, parts->token_count);
        memcpy(&parts->tokens[part.first], first, (size_t)part.count * sizeof *first);
        parts->tokens[parts->token_count - 1] = (Token){"", "", .kind = TOKEN_STOP};
    }
    RESERVE(parts->items, parts->capacity, parts->count + 1);
    parts->items[parts->count++] = part;
}

static void close_list(Walk *walk)
{
    TicketPart *list = &walk->list;
    /* "Only mineshafts so far." At most it hints at a page, if it follows a list at once. */
    if (list->bare && list->names == 1 && !list->deliberate && walk->remark && !list->written &&
        !list->goes_on && !list->posture.bulleted) {
        list->bare = false;
        list->written = !list->posture.after_gap && list->posture.starts_line;
    }
    const Parts *parts = walk->parts;
    const bool amid_prose = !list->posture.starts_line && parts->count > 0 &&
                            parts->items[parts->count - 1].kind == PART_PROSE;
    list->bare = list->bare && (list->names > 1 || !(amid_prose || walk->key & KIND(WORD_TALK)));
    const bool asks = *walk->lexer->tokens[walk->lexer->count - 1].start == '?' && list->names < 2;
    const bool chance = !list->bare && (!list->written || asks) && list->names < 3 &&
                        !(list->roles & KIND(ROLE_LINK_PANEL));
    if (walk->first && list->names > 0 && !chance) {
        add_part(walk->parts, *list, walk->first, walk->end);
        walk->listed = true;
    }
    walk->first = NULL;
}

static void mention(Walk *walk, const Item *item, Mention how)
{
    for (const Token *name = item->core; name < item->end; name++) {
        const bool named = name->kind == TOKEN_NAME && (name->firm || name[1].word == WORD_PAGE) &&
                           token_role(walk->parts->catalog, name) != ROLE_UNKNOWN;
        Mention *mention = named ? &walk->parts->mentions[name->term->meaning.page] : NULL;
        if (mention)
            *mention = MAXIMUM(*mention, name < item->tail ? how : MENTION_NAMED);
    }
}

static bool follows_negation(const Walk *walk, const Token *word)
{
    const ptrdiff_t before = word - walk->lexer->tokens;
    return (before > 0 && word[-1].word == WORD_NEGATION) ||
           (before > 1 && word[-2].word == WORD_NEGATION && word[-1].kind == TOKEN_WORD);
}

/* Takes up the item's cue: a word of its own, "the pages are", or a negation outside a list. */
static void follow_cue(Walk *walk, const Item *item)
{
    WordClass cue = item->first->word >= WORD_WROTE ? item->first->word : WORD_STRANGE;
    const Kinds before = item->lead | (item->names == 0 ? item->inside : 0);
    if (!cue && (before & KIND(WORD_PAGE)) && (item->lead || (item->names == 0 && !walk->first)))
        cue = WORD_WROTE;
    if (!cue && (item->lead & KIND(WORD_NEGATION)) && !walk->first && walk->cue != WORD_WANTED)
        cue = WORD_GOT;
    if (cue == WORD_WROTE && follows_negation(walk, item->first))
        cue = WORD_ASIDE;
    walk->cue_age++;
    if (!cue)
        return;
    cue = cue == WORD_TURN ? WORD_GOT : cue;
    walk->asked = cue == WORD_ADVICE ? walk->asked : cue;
    if (cue != WORD_WROTE || walk->list.observed || walk->list.names == 0)
        close_list(walk);
    /* Advice lasts until the writer speaks of themselves again. */
    const Token *word = item->first;
    if (walk->cue != WORD_ADVICE || word->word == WORD_TURN ||
        (word > walk->lexer->tokens && word[-1].word == WORD_LEAD && strchr("iI", *word[-1].start)))
        walk->cue = cue;
    walk->cue_age = 0;
}

static void open_list(Walk *walk, const Item *item)
{
    const Token *sentence = walk->lexer->tokens;
    const bool written = walk->cue == WORD_WROTE && walk->cue_age <= 1 && item_is_listed(item);
    const Token *stop = sentence + walk->lexer->count - 1;
    walk->remark = item->lead ||
                   (item->end->kind != TOKEN_STOP || item->rest ? stop->start < stop->end : false);
    walk->first = item->core;
    walk->list = (TicketPart){
        .kind = PART_LIST,
        .posture = walk->lexer->posture,
        .labelled = walk->labelled && walk->cue == WORD_WROTE,
        .bare = !walk->talked && !(item->lead & ~(KIND(WORD_TALK) - 1)),
        .written = written,
        .observed = walk->cue == WORD_GOT,
        .single = true,
        .goes_on = sentence->word == WORD_JOINER || sentence[1].word == WORD_JOINER,
    };
}

/* "Villages are missing", "and the obelisks came out wrong": the sentence is about these names. */
static bool is_subject(const Walk *walk, const Item *item)
{
    const WordClass next = item->tail->word;
    const bool verb = next == WORD_VERB || next == WORD_NEGATION;
    const bool said_of = verb || next == WORD_TALK || next == WORD_GOT;
    if (item->end->word == WORD_WROTE && !(item->rest & (KIND(WORD_NEGATION) | KIND(WORD_ABOUT))))
        return false;
    if (walk->first && walk->list.names > 0)
        return !item->deliberate && (verb || (said_of && item->first->kind == TOKEN_WORD &&
                                              item->first->word <= WORD_LEAD));
    return !(walk->cue == WORD_WROTE && walk->cue_age == 0) &&
           ((said_of && !walk->lexer->posture.bulleted) ||
            item->rest & (KIND(WORD_NEGATION) | KIND(WORD_VERB)));
}

/* Adds the item to the open list, or opens one, if it is an entry. Returns whether it is. */
static bool extend_list(Walk *walk, const Item *item)
{
    const bool open = walk->first != NULL;
    const bool strange =
        item->names == 0 && item->core < item->tail &&
        (item->strays > 0 || open || item->core->kind == TOKEN_NUMBER ||
         item->inside & KIND(WORD_SOME)) &&
        (open || (item->end - item->core <= LONGEST_STRANGE_NAME && !item->rest)) &&
        item->strays <= LONGEST_STRANGE_NAME && item->end->kind >= TOKEN_SEPARATOR &&
        item->end->kind != TOKEN_COLON;
    if ((walk->cue > WORD_WROTE && walk->cue != WORD_GOT) || (item->names == 0 && !strange) ||
        (item->lead & KIND(WORD_NEGATION)) ||
        (item->lead && !open && item->end->kind == TOKEN_COLON) ||
        ((open || strange) && !item_is_listed(item)))
        return false;
    if (item->names > 0 && is_subject(walk, item)) {
        if (open && walk->list.deliberate)
            mention(walk, item, MENTION_WRITTEN);
        else
            walk->list.bare = false;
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

static void read_item(Walk *walk, const Item *item)
{
    Parts *parts = walk->parts;
    const bool after_list = walk->listed || (walk->first && walk->list.names > 0);
    follow_cue(walk, item);
    parts_hear_complaint(parts, walk->lexer->tokens, item, walk->cue);
    walk->words |= item->lead | item->inside | item->rest;
    const bool listed = extend_list(walk, item);
    /* A page that only writing can give, or one beside a list, may well have been written. */
    const bool suspect =
        listed ? walk->listed && walk->cue == WORD_GOT && item->deliberate && !item->lead
               : after_list && !(item->lead & (KIND(WORD_ABOUT) | KIND(WORD_NEGATION))) &&
                     (walk->cue <= WORD_WROTE || (!item->lead && item->deliberate));
    mention(walk, item, suspect && item->tail->word != WORD_VERB ? MENTION_WRITTEN : MENTION_NAMED);
    if (item->names > 0 && !(item->lead & KIND(WORD_ABOUT)) &&
        (walk->words & KIND(WORD_REVISION)) && walk->cue != WORD_WANTED &&
        walk->cue != WORD_ADVICE && (walk->cue != WORD_GOT || item->lead == KIND(WORD_NEGATION)) &&
        (after_list || parts->token_count > 0))
        parts->revised = true;
    walk->talked =
        walk->talked || (!listed && ((item->lead | item->rest) & ~(KIND(WORD_TALK) - 1)));
    if (item->end->kind == TOKEN_COLON && !listed && !after_list) {
        walk->heading = walk->cue_age <= 1 ? walk->cue : walk->heading;
        walk->labelled = walk->cue == WORD_WROTE;
        walk->key = walk->labelled
                        ? 0
                        : (item->lead | item->inside) & (KIND(WORD_TALK) | KIND(WORD_STRANGE));
        walk->talked = false;
        walk->first = NULL;
    }
}

static bool is_heading(const Walk *walk)
{
    const Lexer *lexer = walk->lexer;
    const Token *stop = &lexer->tokens[lexer->count - 1];
    const bool cued = walk->cue_age < lexer->count;
    const bool only_labels = !(walk->words & ~(KIND(WORD_LABEL) | KIND(WORD_FILLER)));
    if (lexer->posture.heading || stop[-1].kind == TOKEN_COLON ||
        (only_labels && walk->words && !lexer->posture.bulleted))
        return true;
    if (!cued || lexer->posture.bulleted ||
        (walk->words & (KIND(WORD_NEGATION) | KIND(WORD_LAPSE))))
        return false;
    return walk->asked == WORD_WROTE || *stop->start == '?' ||
           (lexer->posture.starts_line && stop->start == stop->end &&
            lexer->count <= LONGEST_BARE_HEADING && g_ascii_isupper(*lexer->tokens->start));
}

static void take_heading(const Walk *walk, Headings *headings)
{
    const Lexer *lexer = walk->lexer;
    const bool introduces = lexer->tokens[lexer->count - 2].kind == TOKEN_COLON;
    if (!(walk->words & ~(KIND(WORD_LABEL) | KIND(WORD_FILLER))))
        return;
    const WordClass cue = walk->cue_age >= lexer->count ? WORD_STRANGE
                          : introduces                  ? walk->cue
                                                        : walk->asked;
    if (lexer->posture.heading)
        *headings = (Headings){.section = cue};
    else
        *headings = (Headings){
            .section = headings->section, .local = cue, .has_local = cue != WORD_STRANGE};
}

/* What a sentence without a list is. */
static void add_other(const Walk *walk, Headings *headings)
{
    const Lexer *lexer = walk->lexer;
    const Token *stop = &lexer->tokens[lexer->count - 1];
    const bool lapse = walk->words & KIND(WORD_LAPSE);
    TicketPart part = {.posture = lexer->posture,
                       .bare = true,
                       .strays = 1,
                       .single = true,
                       .labelled = walk->labelled && walk->cue == WORD_WROTE,
                       .talks = !lapse && (walk->key || walk->words & ~(KIND(WORD_LEAD) - 1))};
    const Token *first = walk->first ? walk->first : lexer->tokens;
    const Parts *parts = walk->parts;
    if (is_heading(walk)) {
        part.kind = PART_HEADING;
        take_heading(walk, headings);
    } else if (walk->first && !walk->talked && !part.talks
                   ? walk->cue <= WORD_WROTE &&
                         (lexer->posture.starts_line ||
                          (parts->count > 0 && parts->items[parts->count - 1].kind != PART_PROSE &&
                           !parts->items[parts->count - 1].talks &&
                           parts->items[parts->count - 1].kind != PART_HEADING))
                   : lexer->posture.starts_line && (lapse || lexer->posture.bulleted)) {
        part.single = !walk->first || walk->list.single;
        part.kind = headings->strange_lines++ < MOST_STRANGE_LINES ? PART_STRANGE : PART_PROSE;
    } else if (parts->count > 0 && parts->items[parts->count - 1].kind == PART_LIST &&
               parts->items[parts->count - 1].line == stop->line) {
        return;
    } else if (headings->local == WORD_WROTE) {
        headings->has_local = false;
    }
    add_part(walk->parts, part, first, stop);
}

static WordClass cue_in_force(Headings *headings, const Lexer *lexer)
{
    if ((lexer->posture.after_gap && headings->has_content) ||
        (headings->only_line && headings->only_line != lexer->tokens->line))
        *headings = (Headings){.section = headings->section};
    if (lexer->posture.starts_book)
        *headings =
            (Headings){.section = headings->section, .local = WORD_WROTE, .has_local = true};
    headings->has_content = true;
    return lexer->posture.heading ? WORD_STRANGE
           : headings->has_local  ? headings->local
                                  : headings->section;
}

static void read_sentence(Parts *parts, const Lexer *lexer, Headings *headings)
{
    Walk walk = {parts, lexer, cue_in_force(headings, lexer), .cue_age = lexer->count,
                 .heading = WORD_CLASS_COUNT};
    if (walk.cue != WORD_ADVICE && walk.cue != WORD_WROTE &&
        token_role(parts->catalog, lexer->tokens) == ROLE_LINK_PANEL) {
        *headings = (Headings){0};
        walk.cue = WORD_STRANGE;
    }
    walk.labelled = walk.cue == WORD_WROTE;
    if (lexer->posture.starts_book)
        add_part(parts, (TicketPart){.kind = PART_HEADING, .posture = lexer->posture},
                 lexer->tokens, lexer->tokens + 1);
    for (const Token *at = lexer->tokens; at < lexer->tokens + lexer->count - 1;) {
        const Item item = item_at(parts->catalog, at);
        read_item(&walk, &item);
        at = item_next(&item);
    }
    /* A title such as "# Void World" is no list. */
    if (walk.first && walk.list.names > (lexer->posture.heading ? 1 : 0))
        close_list(&walk);
    if ((walk.words & KIND(WORD_LAPSE)) &&
        (walk.listed || (walk.words & (KIND(WORD_PAGE) | KIND(WORD_SOME) | KIND(WORD_LABEL)))))
        parts->incomplete = true;
    if (walk.heading != WORD_CLASS_COUNT)
        *headings =
            (Headings){headings->section, walk.heading, true, true, .only_line = lexer->line};
    if (walk.listed)
        headings->strange_lines = 0;
    else
        add_other(&walk, headings);
}

bool parts_cut(Parts *parts, Lexer *lexer, Error *error)
{
    Headings headings = {0};
    while (parts->token_count <= MOST_KEPT_TOKENS && lexer_next(lexer))
        read_sentence(parts, lexer, &headings);
    return parts->token_count <= MOST_KEPT_TOKENS || leaves_fit(parts->token_count, error);
}
