/* Joins lists that stand together into runs, and takes the surest runs as the books. */
#include "import/ticket/parts.h"

#include <stdlib.h>
#include <string.h>

/* How sure it is that a run is a book. */
typedef enum Standing {
    STANDING_NONE,
    STANDING_SCRAP,    /* "then I added Caves": a piece of a story */
    STANDING_LONE,     /* one page, with a heading or with nothing around it */
    STANDING_TOLD,     /* a list within a sentence */
    STANDING_BARE,     /* one on lines of its own */
    STANDING_LABELLED, /* one under a heading such as "Pages" */
} Standing;

/* The parts from `first` up to `end`, and their sum. */
typedef struct Run {
    TicketPart *first, *end;
    TicketPart sum;
    bool restarts; /* it follows "Book 2", or opens with the Link Panel */
    Standing standing;
} Run;

static bool opens_with_panel(const Parts *parts, const TicketPart *part)
{
    return part->kind == PART_LIST &&
           item_at(parts->catalog, &parts->tokens[part->first]).roles & KIND(ROLE_LINK_PANEL);
}

/* Whether a strange line is laid out as one more entry of the list beside it. */
static bool is_alike(const TicketPart *line, const TicketPart *list, bool gap)
{
    return list->kind == PART_LIST && list->bare && !list->observed &&
           line->single == list->single && line->posture.bulleted == list->posture.bulleted &&
           (!gap || (list->posture.after_gap && !list->labelled) || line->posture.bulleted);
}

/* Makes each strange line an entry of the list beside it, or prose. */
static void settle_strange_lines(Parts *parts)
{
    TicketPart *items = parts->items;
    for (int32_t first = 0, end = 0; first < parts->count; first = end + 1) {
        for (end = first; end < parts->count && items[end].kind == PART_STRANGE;)
            end++;
        const TicketPart *below =
            end < parts->count && !opens_with_panel(parts, &items[end]) ? &items[end] : NULL;
        for (int32_t i = first; i < end; i++) {
            TicketPart *line = &items[i];
            const bool between =
                i > 0 && below && line[-1].kind == PART_LIST && is_alike(line, below, false);
            if (between ||
                (!line->talks &&
                 (line->labelled || (i > 0 && is_alike(line, line - 1, line->posture.after_gap)))))
                line->kind = PART_LIST;
        }
        for (int32_t i = end; i-- > first;)
            if (items[i].kind == PART_STRANGE)
                items[i].kind =
                    below && !items[i].talks &&
                            is_alike(&items[i], &items[i + 1], items[i + 1].posture.after_gap)
                        ? PART_LIST
                        : PART_PROSE;
    }
}

static void add_up(TicketPart *sum, const TicketPart *part)
{
    sum->names += part->names;
    sum->strays += part->strays;
    sum->roles |= part->roles;
    sum->deliberate |= part->deliberate;
    sum->labelled |= part->labelled;
    sum->written |= part->written;
}

/* The lists from `first` on that nothing stands between. A second Link Panel may start another. */
static Run block_at(const Parts *parts, TicketPart *first)
{
    Run block = {first, first + 1, *first, opens_with_panel(parts, first), STANDING_NONE};
    for (; block.end < parts->items + parts->count; add_up(&block.sum, block.end++)) {
        const TicketPart *next = block.end;
        const bool adjoins = next->kind == PART_LIST && !next->posture.after_gap &&
                             (next->bare || (next->written && next->posture.bulleted));
        const bool alike =
            next->observed == first->observed && (block.sum.labelled || !next->labelled);
        const bool rival =
            block.restarts ? !next->single : block.sum.names == 1 && !block.sum.labelled;
        const bool echo = !next->single && next->span.length == next[-1].span.length &&
                          memcmp(next->span.start, next[-1].span.start, next->span.length) == 0;
        if (!adjoins || !alike || echo || (rival && opens_with_panel(parts, next)))
            break;
    }
    block.restarts =
        block.restarts && (block.sum.names > 1 || block.end < parts->items + parts->count - 1);
    return block;
}

/* Whether the later one is another book, and not more of the same. */
static bool begins_anew(const TicketPart *sum, const Run *later)
{
    return later->restarts ||
           (sum->roles & later->sum.roles & KIND(ROLE_TERRAIN) && later->sum.names > 1);
}

static bool continues(const Run *run, const Run *block)
{
    const bool title = (run->sum.names == 1 || (block->sum.labelled && !run->sum.deliberate)) &&
                       !run->sum.labelled && !(run->sum.roles & KIND(ROLE_LINK_PANEL)) &&
                       (block->sum.labelled || !block->sum.single ||
                        block->sum.posture.bulleted != run->sum.posture.bulleted);
    return block->sum.bare && block->sum.observed == run->sum.observed && !title &&
           !begins_anew(&run->sum, block) && (run->sum.bare || !block->sum.labelled);
}

static Standing standing_of(const Parts *parts, const Run *run)
{
    const TicketPart *sum = &run->sum;
    const bool panel = sum->roles & KIND(ROLE_LINK_PANEL);
    const bool alone = run->end - run->first == parts->count;
    const bool varied = sum->roles & (sum->roles - 1);
    if (sum->names == 0 || (2 * sum->names < sum->strays && !sum->labelled && !panel && !alone))
        return STANDING_NONE;
    if (sum->observed)
        return (panel ? sum->names >= 2 : sum->names >= 3 && sum->roles & KIND(ROLE_CONTROLLER))
                   ? STANDING_TOLD
                   : STANDING_NONE;
    if (sum->names >= 2 && sum->bare)
        return sum->labelled ? STANDING_LABELLED : STANDING_BARE;
    if (sum->names >= 2 && (sum->written || panel || (varied && sum->deliberate)))
        return STANDING_TOLD;
    if (sum->bare && (sum->labelled || panel || sum->strays > 0 || alone))
        return STANDING_LONE;
    return sum->written || sum->bare || panel ? STANDING_SCRAP : STANDING_NONE;
}

static int32_t find_runs(const Parts *parts, Run *runs)
{
    int32_t count = 0;
    bool apart = true;
    bool numbered = false;
    for (TicketPart *part = parts->items; part < parts->items + parts->count;) {
        if (part->kind != PART_LIST) {
            numbered = numbered || (part->kind == PART_HEADING && part->posture.starts_book);
            apart = apart || part->kind == PART_PROSE;
            part++;
            continue;
        }
        Run block = block_at(parts, part);
        block.restarts = block.restarts || numbered;
        if (apart || !continues(&runs[count - 1], &block)) {
            runs[count++] = block;
        } else {
            add_up(&runs[count - 1].sum, &block.sum);
            runs[count - 1].end = block.end;
        }
        apart = numbered = false;
        part = block.end;
    }
    return count;
}

/* Whether a run of less standing goes into the book all the same. */
static bool joins(const Run *run, Standing best, Kinds told, bool after_book)
{
    if (run->standing == STANDING_NONE || run->sum.observed)
        return false;
    if (best <= STANDING_TOLD && !run->sum.bare)
        return !(run->sum.roles & told & KIND(ROLE_TERRAIN));
    return after_book && run->sum.bare &&
           (run->sum.goes_on || run->sum.names > 1 || run->sum.deliberate);
}

int32_t parts_choose_books(Parts *parts)
{
    settle_strange_lines(parts);
    Run *runs = NEW(Run, parts->count + 1);
    const int32_t count = find_runs(parts, runs);
    Standing best = STANDING_NONE;
    TicketPart scraps = {0};
    Kinds told = 0; /* the roles in whole lists */
    for (Run *run = runs; run < runs + count; run++) {
        run->standing = standing_of(parts, run);
        best = MAXIMUM(best, run->standing);
        told |= run->standing >= STANDING_TOLD ? run->sum.roles : 0;
        if (run->standing == STANDING_SCRAP && !run->sum.bare)
            add_up(&scraps, &run->sum);
    }
    /* Fewer are pages that the player speaks of, and no account of a book. */
    const bool found = best > STANDING_SCRAP || (scraps.names >= 3 && scraps.deliberate);
    int32_t books = 0;
    TicketPart sum = {0};
    for (const Run *run = runs; run < runs + count; run++) {
        const bool anew = books == 0 || begins_anew(&sum, run);
        const bool rival =
            run->standing == best || (run->standing >= STANDING_BARE && run->restarts);
        const bool taken =
            found && (rival || (joins(run, best, told, books > 0) && (!anew || books == 0)));
        books += taken && anew;
        /* The player may have written the others too, or instead. */
        for (TicketPart *part = run->first; part < run->end && run->standing; part++) {
            const Token *first = &parts->tokens[part->first];
            part->book = taken ? books : 0;
            parts_mention(parts, first, first + (taken ? 0 : part->count), MENTION_WRITTEN);
        }
        if (!taken)
            continue;
        /* Names of things to see, amid prose, may be just that. */
        parts->pieced = parts->pieced || !anew || run->sum.observed ||
                        (!run->sum.labelled && !run->sum.written &&
                         run->end - run->first < parts->count && !run->sum.deliberate);
        sum = anew ? (TicketPart){0} : sum;
        add_up(&sum, &run->sum);
    }
    free(runs);
    return books;
}
