#include "import/stored/book_finder.h"

#include "base/limits.h"
#include "base/text/text.h"
#include "import/stored/key_hints.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATH_STEPS = 8,
    PATH_KEY_BYTES = 48,
    BIOMES_FIRST = -200000000, /* added to the number of a key, to sort it before any page's */
    BYTE_VALUES = 256
};

/* What a compound says about itself, or has learned from those within it. */
typedef struct Facts {
    Cell page;
    Span id, title;
    KeyKind title_kind;
    NbtTag seed;
    bool has_id;
    bool holds_item;
    bool says_pages; /* its keys are "Page0" and so on */
} Facts;

/* A compound or list that is still open. */
typedef struct Frame {
    Key key;
    int32_t first_cell, first_sighting;
    int32_t length; /* the tags heard directly in it */
    bool is_list;
    bool crowded; /* it holds several pages, and so is neither a page nor a book */
    bool cut;
    Facts facts;
} Frame;

static const Cell BLANK = {.number = UNNUMBERED};

/* Blanks and strays count too, until the frame closes. One past the limit is kept, as proof. */
static void add_cell(Finder *finder, const Frame *frame, const Cell *cell)
{
    const int32_t index = finder->cell_count - frame->first_cell;
    if (index > LIMIT_BOOK_PAGES)
        return;
    RESERVE(finder->cells, finder->cell_capacity, finder->cell_count + 1);
    finder->cells[finder->cell_count] = *cell;
    finder->cells[finder->cell_count++].index = index;
}

static bool is_numbered(Key key)
{
    return key.kind == KEY_NUMBER || key.kind == KEY_PAGE_NUMBER;
}

/* Gives the frame something that may be a page: as one of its cells, or as the page that it is. */
static void offer(Finder *finder, Frame *frame, Key key, Cell cell)
{
    Cell *page = &frame->facts.page;
    if (frame->is_list || is_numbered(key)) {
        cell.number = frame->is_list ? cell.number : key.number;
        frame->facts.says_pages = frame->facts.says_pages || key.kind == KEY_PAGE_NUMBER;
        add_cell(finder, frame, &cell);
        return;
    }
    if (cell.kind != CELL_BLANK && cell.kind >= page->kind) {
        page->kind = cell.kind;
        page->id = cell.id;
    }
    page->modifiers = cell.modifiers ? cell.modifiers : page->modifiers;
    page->stack = page->stack || cell.stack;
    page->legacy_panel = page->legacy_panel || cell.legacy_panel;
    page->discovered = page->discovered || cell.discovered;
}

static void offer_title(Facts *facts, KeyKind kind, Span title)
{
    if (title.length > 0 && kind >= facts->title_kind) {
        facts->title_kind = kind;
        facts->title = title;
    }
}

static void hear_string(Finder *finder, Frame *frame, Key key, Span text)
{
    Cell cell = {.id = text, .number = UNNUMBERED, .kind = text.length ? CELL_STRING : CELL_BLANK};
    if (text.length > 0 &&
        (key.kind == KEY_SYMBOL || (key.kind == KEY_ID && frame->key.kind == KEY_SYMBOL)))
        cell.kind = CELL_SYMBOL;
    const bool in_place = frame->is_list || key.kind == KEY_PAGE || is_numbered(key);
    if (in_place || cell.kind == CELL_SYMBOL ||
        (frame->facts.page.kind < CELL_STRING && cell_names_page(finder->legacy->catalog, text))) {
        offer(finder, frame, key, cell);
    } else if (key.kind == KEY_ID) {
        frame->facts.has_id = true;
        frame->facts.id = text;
    } else if (key.kind >= KEY_TEXT) {
        offer_title(&frame->facts, key.kind, text);
    }
}

/* The oldest agedata keeps its biomes as numbers, apart from its other symbols. */
static void add_biome(Finder *finder, const Frame *frame, Key key, int64_t biome)
{
    if (finder->cell_count - frame->first_cell > LIMIT_BOOK_PAGES ||
        ++finder->cells_kept > MOST_CELLS)
        return;
    const Span id = span_of(text_format(&finder->arena, "Biome%" PRId64, biome));
    add_cell(finder, frame,
             &(Cell){.id = id, .number = BIOMES_FIRST + key.number, .kind = CELL_STRING});
}

static void hear_integer(Finder *finder, Frame *frame, Key key, int64_t number)
{
    Facts *facts = &frame->facts;
    /* A slot is often a byte, which is negative from 128 on. */
    if (key.kind == KEY_SLOT && number >= INT8_MIN && number <= INT32_MAX)
        facts->page.number = (int32_t)(number < 0 ? number + BYTE_VALUES : number);
    else if (key.kind == KEY_ID)
        facts->has_id = true;
    else if (key.kind == KEY_DISCOVERED)
        facts->page.discovered = number != 0;
    else if (key.kind == KEY_BIOME_NUMBER)
        add_biome(finder, frame, key, number);
}

/* The last steps from the root to the innermost frame. */
static const char *current_path(Finder *finder)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    const int32_t first = MAXIMUM(1, finder->depth - PATH_STEPS);
    fputs(first > 1 ? "..." : "", out);
    for (const Frame *frame = &finder->frames[first]; frame < &finder->frames[finder->depth];
         frame++) {
        const Span key = frame->key.text;
        if (frame[-1].is_list)
            fprintf(out, "[%d]", frame[-1].length - 1);
        else
            fprintf(out, "%s%.*s", frame > &finder->frames[first] ? "." : "",
                    (int)MINIMUM(key.length, PATH_KEY_BYTES), key.start);
    }
    char *raw = text_finish(&builder);
    const char *path = nbt_text(&finder->arena, span_of(raw));
    free(raw);
    return path;
}

static void add_sighting(Finder *finder, const Frame *frame, Verdict verdict)
{
    const int32_t count = finder->cell_count - frame->first_cell;
    finder->overfull = finder->count == MOST_BOOKS || finder->cells_kept > MOST_CELLS;
    if (finder->overfull)
        return;
    finder->cells_kept += count;
    Sighting sighting = {
        .cells = ARENA_COPY(&finder->arena, &finder->cells[frame->first_cell], count),
        .count = count,
        .path = current_path(finder),
        .key = frame->key.text,
        .verdict = verdict,
        .cut = frame->cut,
    };
    /* Of a repeated key, the last wins. */
    Sighting *last = finder->depth > 1 && finder->count > frame[-1].first_sighting
                         ? &finder->sightings[finder->count - 1]
                         : NULL;
    if (last && !last->owned && text_equal(last->path, sighting.path) &&
        last->key.length == sighting.key.length && last->key.length <= PATH_KEY_BYTES)
        last->verdict = VERDICT_NO;
    RESERVE(finder->sightings, finder->capacity, finder->count + 1);
    finder->sightings[finder->count++] = sighting;
}

static void judge_cells(Finder *finder, Frame *frame)
{
    const Span key = frame->facts.says_pages ? span_of("pages") : frame->key.text;
    const Verdict verdict = cells_judge(finder->legacy, key, &finder->cells[frame->first_cell],
                                        finder->cell_count - frame->first_cell);
    if (verdict != VERDICT_NO && (!frame->crowded || !frame->is_list))
        add_sighting(finder, frame, verdict);
    frame->crowded = frame->crowded || verdict != VERDICT_NO;
}

static const char *join_modifiers(Finder *finder, const Frame *frame)
{
    const Cell *first = &finder->cells[frame->first_cell];
    const Cell *end = &finder->cells[finder->cell_count];
    size_t length = 0;
    for (const Cell *cell = first; cell < end; cell++)
        length += cell->id.length + 1;
    char *lines = ARENA_NEW(&finder->arena, char, length + 1);
    char *next = lines;
    for (const Cell *cell = first; cell < end; cell++) {
        if (cell->id.length > 0) {
            memcpy(next, cell->id.start, cell->id.length);
            next += cell->id.length;
            *next++ = '\n';
        }
    }
    return lines;
}

/* The nearest compounds around a book give its title and seed, up to the item that it is. */
static void adopt_sightings(Finder *finder, const Frame *frame, bool keyless)
{
    const Facts *facts = &frame->facts;
    const bool for_sale = key_holds_trades(frame->key.text);
    const bool owns = facts->has_id || keyless;
    const Verdict claim = cells_judge_holder(frame->key.text, facts->id);
    for (int32_t i = frame->first_sighting; i < finder->count; i++) {
        Sighting *sighting = &finder->sightings[i];
        if (for_sale)
            sighting->verdict = VERDICT_NO;
        if (sighting->owned || sighting->verdict == VERDICT_NO ||
            sighting->verdict == VERDICT_RECORD)
            continue;
        if (claim != VERDICT_IF_CLAIMED)
            sighting->verdict = claim;
        if (sighting->title.length == 0 && facts->title_kind >= KEY_NAME)
            sighting->title = facts->title;
        if (sighting->seed.key.length == 0)
            sighting->seed = facts->seed;
        sighting->owned = owns;
    }
}

static void lend_headers(const Frame *frame, Facts *to)
{
    const Facts *facts = &frame->facts;
    if ((facts->title.length == 0 && facts->seed.key.length == 0) || facts->has_id ||
        frame->crowded || !key_lends_headers(frame->key))
        return;
    offer_title(to, MAXIMUM(facts->title_kind, frame->key.kind), facts->title);
    if (to->seed.key.length == 0)
        to->seed = facts->seed;
}

/* What a compound is, as a cell. Before 1.8 an item's ID is a number, which tells nothing. */
static Cell cell_of(const Facts *facts)
{
    static const char *const PAPER[] = {"page", "paper", "blank", ":air", NULL};
    Cell cell = facts->page;
    const bool paper = facts->id.length == 0 || span_has_any(facts->id, PAPER);
    if (facts->has_id && (facts->holds_item || (cell.kind == CELL_BLANK && !paper))) {
        cell.kind = CELL_OTHER;
        cell.id = facts->id;
    }
    cell.stack = cell.stack || facts->has_id;
    return cell;
}

static void report_to_parent(Finder *finder, const Frame *frame, Frame *parent,
                             const char *modifiers)
{
    /* A page's own lists, such as a panel's properties, say nothing about its book. */
    parent->crowded = parent->crowded || frame->crowded;
    parent->cut = parent->cut || (frame->cut && !frame->crowded && (!frame->is_list || modifiers));
    Cell cell = frame->is_list || frame->crowded ? BLANK : cell_of(&frame->facts);
    cell.modifiers = modifiers ? modifiers : cell.modifiers;
    if (frame->is_list && parent->is_list)
        cell.kind = CELL_OTHER;
    /* What a page carries beside its symbol, such as an attribute, may have an ID too. */
    if (cell.kind != CELL_OTHER || parent->is_list || is_numbered(frame->key) ||
        frame->facts.page.stack)
        offer(finder, parent, frame->key, cell);
    if (frame->is_list || parent->is_list)
        return;
    parent->facts.holds_item =
        parent->facts.holds_item || (frame->facts.has_id && frame->facts.page.stack);
    lend_headers(frame, &parent->facts);
}

static void close_frame(Finder *finder)
{
    Frame *frame = &finder->frames[finder->depth - 1];
    const bool nested = finder->depth > 1;
    const char *modifiers = NULL;
    if (finder->cell_count > frame->first_cell && frame->key.kind == KEY_MODIFIERS)
        modifiers = join_modifiers(finder, frame);
    else if (finder->cell_count > frame->first_cell && !finder->overfull)
        judge_cells(finder, frame);
    finder->cell_count = frame->first_cell;
    finder->depth--;
    if (finder->count > frame->first_sighting)
        adopt_sightings(finder, frame, !nested || frame[-1].is_list);
    if (nested && frame->length > 0)
        report_to_parent(finder, frame, frame - 1, modifiers);
    else if (nested)
        offer(finder, frame - 1, frame->key, BLANK);
}

static void hear_within(Finder *finder, Frame *frame, Key key, const NbtTag *tag)
{
    frame->length++;
    if (key.kind == KEY_PANEL && (tag->kind != NBT_INTEGER || tag->number != 0))
        offer(finder, frame, key,
              (Cell){.kind = CELL_PANEL, .legacy_panel = span_is(key.text, "linkpanel")});
    else if (key.kind == KEY_OF_STACK)
        frame->facts.page.stack = true;
    else if (key.kind == KEY_SEED && (tag->kind == NBT_STRING || tag->kind == NBT_INTEGER))
        frame->facts.seed = *tag;

    if (tag->kind == NBT_STRING) {
        hear_string(finder, frame, key, tag->text);
    } else if (tag->kind == NBT_INTEGER) {
        hear_integer(finder, frame, key, tag->number);
    } else if (tag->kind == NBT_EMPTY && (frame->is_list || is_numbered(key))) {
        add_cell(finder, frame, &(Cell){.number = frame->is_list ? UNNUMBERED : key.number});
    } else if (tag->kind == NBT_CUT) {
        frame->cut = true;
        finder->hollow = finder->hollow || frame->length == 1;
    }
}

static void hear(void *context, const NbtTag *tag)
{
    Finder *finder = context;
    if (tag->kind == NBT_CLOSE) {
        close_frame(finder);
        return;
    }
    Key key = {.text = tag->key};
    if (finder->depth > 0) {
        Frame *frame = &finder->frames[finder->depth - 1];
        if (!frame->is_list)
            key = key_read(tag->key);
        hear_within(finder, frame, key, tag);
    }
    if (tag->kind == NBT_COMPOUND || tag->kind == NBT_LIST)
        finder->frames[finder->depth++] =
            (Frame){key, finder->cell_count, finder->count, .is_list = tag->kind == NBT_LIST,
                    .facts.page = BLANK};
}

NbtListener finder_begin(Finder *finder)
{
    if (!finder->frames)
        finder->frames = NEW(Frame, LIMIT_NBT_DEPTH);
    arena_free(&finder->arena);
    finder->count = finder->depth = finder->cell_count = finder->cells_kept = 0;
    finder->overfull = finder->hollow = false;
    return (NbtListener){hear, finder};
}

void finder_free(Finder *finder)
{
    free(finder->sightings);
    free(finder->frames);
    free(finder->cells);
    arena_free(&finder->arena);
}
