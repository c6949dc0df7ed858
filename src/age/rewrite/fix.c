#include "age/rewrite/fix.h"

#include "age/plan/describe.h"
#include "age/rewrite/unpaired.h"
#include "base/text/text.h"
#include "catalog/lookup.h"
#include "grammar/wording.h"
#include "spellings/legacy.h"

#include <stdlib.h>

typedef struct Fixer {
    const Catalog *catalog;
    Book source;          /* the book, with any terrain that gave way replaced */
    Book work;            /* slot for slot the source, with dropped pages made unknown */
    const char **dropped; /* by slot: why it was dropped, or NULL */
    int32_t fatal_count;  /* of those, the ones that were at fault themselves */
    const Reading *reading;
    PageIndex sun; /* that was added, or NONE */
    int32_t added_features;
    StringList consequences; /* the sentences that tell how the Age changes */
    Arena arena;
} Fixer;

static void drop(Fixer *fixer, Slot slot, const char *reason)
{
    /* An unknown page takes no part, and still keeps a material from what follows. */
    fixer->work.leaves[slot].page = NONE;
    fixer->dropped[slot] = reason;
}

static void drop_fatal(Fixer *fixer, Slot slot, Code code)
{
    drop(fixer, slot, CODES[code].name);
    fixer->fatal_count++;
}

static const char *name_at(const Fixer *fixer, Slot slot)
{
    return book_page_name(fixer->catalog, &fixer->source, slot);
}

/* The page of the commonest terrain that suits what the written one does not; or NONE. */
static PageIndex suitable_terrain(const Reading *reading)
{
    const Profile *profiles = reading->catalog->profiles;
    const int32_t written = reading_choice(reading, ROLE_TERRAIN);
    if (written == NONE || (reading->grounds >> profiles[written].ground & 1U))
        return NONE;
    int32_t best = NONE;
    for (int32_t i = 0; i < reading->catalog->profile_count; i++)
        if (reading_allows_profile(reading, &profiles[i]) &&
            reading_writer(reading, ROLE_TERRAIN, i) != NONE &&
            (best == NONE || profiles[i].rank < profiles[best].rank))
            best = i;
    return best == NONE ? NONE : reading_writer(reading, ROLE_TERRAIN, best);
}

bool fix_has_clash(const Reading *reading)
{
    return suitable_terrain(reading) != NONE;
}

static void change_terrain(Fixer *fixer)
{
    const Reading *reading = grammar_parse(fixer->catalog, &fixer->source, &fixer->arena);
    const PageIndex terrain = suitable_terrain(reading);
    if (terrain == NONE)
        return;
    const Slot slot = reading->last[ROLE_TERRAIN];
    strings_addf(&fixer->consequences, "Changed %s to %s, which suits the features.",
                 name_at(fixer, slot), fixer->catalog->pages[terrain].name);
    book_add_comment(&fixer->source.leaves[slot].above,
                     TEXT_JOIN(&fixer->arena, name_at(fixer, slot),
                               " (dropped: ", CODES[CODE_TERRAIN_MISMATCH].name, ")"));
    book_replace(&fixer->source, slot, terrain);
}

/* Left in the book, a moon's modifiers would land on the sun. */
static void drop_what_they_took(Fixer *fixer)
{
    Legacy legacy = {.catalog = fixer->catalog};
    Slot *takers = legacy_takers(&legacy, &fixer->source);
    StringList *taken = ARENA_NEW(&fixer->arena, StringList, fixer->source.count);
    for (Slot slot = 0; slot < fixer->source.count; slot++) {
        const Slot taker = takers[slot];
        if (taker != NONE && fixer->dropped[taker] && fixer->reading->entries[slot].active) {
            strings_add(&taken[taker], name_at(fixer, slot));
            drop(fixer, slot, TEXT_JOIN(&fixer->arena, "taken by ", name_at(fixer, taker)));
        }
        if (taken[slot].count > 0)
            strings_addf(&fixer->consequences,
                         "Dropped %s with %s, which took %s in Mystcraft Legacy.",
                         text_list(&fixer->arena, strings_view(&taken[slot]), taken[slot].count,
                                   ", ", " and "),
                         name_at(fixer, slot), taken[slot].count > 1 ? "them" : "it");
        strings_free(&taken[slot]);
    }
    free(takers);
    legacy_free(&legacy);
}

static bool is_incurable(const Fixer *fixer, const Diagnostic *diagnostic)
{
    return diagnostic->severity == SEVERITY_FATAL && diagnostic->code != CODE_MISSING_LINK_PANEL &&
           diagnostic->code != CODE_EXTRA_LINK_PANEL && diagnostic->code != CODE_TOO_MANY_PAGES &&
           (diagnostic->slot == NONE || !fixer->dropped[diagnostic->slot]);
}

/* Parses until no fatal page is left: dropping a feature can strand its material. */
static bool drop_fatal_pages(Fixer *fixer, bool allowed, Error *error)
{
    for (bool again = true; again;) {
        again = false;
        const Reading *reading = fixer->reading =
            grammar_parse(fixer->catalog, &fixer->work, &fixer->arena);
        for (int32_t i = 0; i < reading->diagnostic_count; i++) {
            const Diagnostic *diagnostic = &reading->diagnostics[i];
            if (!is_incurable(fixer, diagnostic) || (again && diagnostic->slot == NONE))
                continue;
            if (!allowed || diagnostic->slot == NONE)
                return FAIL(error, "no order of pages cures %s: %s", CODES[diagnostic->code].name,
                            word_diagnostic(reading, diagnostic, &fixer->arena).message);
            drop_fatal(fixer, diagnostic->slot, diagnostic->code);
            again = true;
        }
    }
    return true;
}

/* What stands for a page that is left out: its comments, and one more if it was fatal. */
static void add_remains(Fixer *fixer, Slot slot, StringList *remains)
{
    const Leaf *leaf = &fixer->source.leaves[slot];
    char *lines = text_copy(NULL, leaf->above);
    if (fixer->dropped[slot]) {
        const char *text = leaf->text ? leaf->text : lookup_short_id(fixer->catalog, leaf->page);
        book_add_comment(
            &lines, text_format(&fixer->arena, "%s (dropped: %s)", text, fixer->dropped[slot]));
    }
    if (leaf->beside)
        book_add_lines(&lines, TEXT_JOIN(&fixer->arena, leaf->beside, "\n"));
    if (lines)
        strings_add(remains, lines);
    free(lines);
}

static Slot first_panel(const Reading *reading)
{
    for (Slot slot = 0; slot < reading->count; slot++)
        if (reading->entries[slot].role == ROLE_LINK_PANEL)
            return slot;
    return NONE;
}

/* Hands the comments of the pages that go to the next page that stays. */
static void gather_comments(Fixer *fixer, Book *source)
{
    const Slot panel = first_panel(fixer->reading);
    StringList remains = {0};
    for (Slot slot = 0; slot <= source->count; slot++) {
        if (slot < source->count && slot != panel && !fixer->reading->entries[slot].active) {
            add_remains(fixer, slot, &remains);
            continue;
        }
        char **heir = slot < source->count ? &source->leaves[slot].above : &source->epilogue;
        char *lines = remains.count > 0 ? strings_join(NULL, &remains, "") : NULL;
        book_add_lines(&lines, *heir);
        free(*heir);
        *heir = lines;
        strings_free(&remains);
    }
}

static void write_pages(Fixer *fixer, const Book *source, Book *fixed)
{
    const Reading *reading = fixer->reading;
    const Recipe *recipe = recipe_prepare(reading, &fixer->arena);
    Age *age = age_new(recipe, &fixer->arena);
    age_draw(recipe, book_seed(source), age);

    const Slot panel = first_panel(reading);
    book_insert_leaves(
        fixed, 0,
        panel == NONE ? &(Leaf){.page = fixer->catalog->link_panel} : &source->leaves[panel], 1);
    for (int32_t i = 0; i < reading->order_count; i++)
        book_insert_leaves(fixed, fixed->count, &source->leaves[reading->order[i]], 1);
    fixer->added_features = unpaired_keep_apart(reading, age, fixed);

    const bool modified = reading->last[ROLE_PERIOD] != NONE || reading->last[ROLE_PHASE] != NONE;
    fixer->sun = modified && reading->last[ROLE_CELESTIAL] == NONE
                     ? reading_writer(reading, ROLE_CELESTIAL, age->choice[ROLE_CELESTIAL])
                     : NONE;
    if (fixer->sun != NONE)
        book_insert(
            fixed,
            reading_place_for(grammar_parse(fixer->catalog, fixed, &fixer->arena), ROLE_CELESTIAL),
            fixer->sun);
}

static Book rewrite(Fixer *fixer)
{
    Book source = book_copy(&fixer->source);
    gather_comments(fixer, &source);
    Book fixed = book_copy_headers(&source);
    write_pages(fixer, &source, &fixed);
    book_free(&source);
    return fixed;
}

static void drop_last_pages(Fixer *fixer, int32_t count)
{
    for (Slot slot = fixer->work.count - 1; slot >= 0 && count > 0; slot--) {
        if (fixer->reading->entries[slot].active) {
            drop_fatal(fixer, slot, CODE_TOO_MANY_PAGES);
            count--;
        }
    }
}

static bool fix_until_it_fits(Fixer *fixer, bool drop_rejected, Book *fixed, Error *error)
{
    const int32_t most = fixer->catalog->rules.costs.most_pages;
    while (drop_fatal_pages(fixer, drop_rejected, error)) {
        *fixed = rewrite(fixer);
        const int32_t excess = fixed->count - 1 - most;
        if (excess <= 0)
            return true;
        book_free(fixed);
        if (!drop_rejected)
            return FAIL(
                error,
                "no order of pages cures %s: the fixed book would still have %d more than %d",
                CODES[CODE_TOO_MANY_PAGES].name, excess, most);
        /* A dropped page may take a page that was added for it along. */
        drop_last_pages(fixer, MAXIMUM(1, excess - (fixer->sun != NONE) - fixer->added_features));
    }
    return false;
}

static void tell_of_sun(Fixer *fixer)
{
    const Completion *completion = &fixer->catalog->rules.completion;
    const char *settled = NULL;
    if (fixer->reading->last[ROLE_PERIOD] == NONE)
        settled = TEXT_JOIN(
            &fixer->arena, "the day, which they left to the seed: ",
            describe_day((int32_t)(completion->written_period * completion->ticks_per_day),
                         &fixer->arena));
    else if (fixer->reading->last[ROLE_PHASE] == NONE)
        settled =
            TEXT_JOIN(&fixer->arena, "the phase, which they left to the seed: ",
                      describe_phase(fixer->catalog, completion->written_phase, &fixer->arena));
    strings_addf(&fixer->consequences, "Added %s for the modifiers%s%s.",
                 fixer->catalog->pages[fixer->sun].name, settled ? ". It also settles " : "",
                 settled ? settled : "");
}

static void note(StringList *changes, int32_t count, const char *verb, const char *noun,
                 const char *reason)
{
    if (count > 0)
        strings_addf(changes, "%s %d %s%s%s.", verb, count, noun, text_plural(count), reason);
}

static void list_changes(const Fixer *fixer, StringList *changes)
{
    const Reading *reading = fixer->reading;
    const Slot panel = first_panel(reading);
    int32_t idle = 0;
    for (Slot slot = 0; slot < reading->count; slot++)
        idle += !fixer->dropped[slot] && slot != panel && !reading->entries[slot].active;
    bool moved = false;
    for (int32_t i = 1; i < reading->order_count; i++)
        moved = moved || reading->order[i] < reading->order[i - 1];
    if (panel != 0)
        strings_add(changes, "Put a Link Panel first.");
    if (moved)
        strings_add(changes, "Sorted the pages into grammar order.");
    note(changes, idle, "Removed", "page", " that did nothing");
    note(changes, fixer->fatal_count, "Turned", "fatal page",
         fixer->fatal_count == 1 ? " into a comment" : " into comments");
    note(changes, fixer->added_features, "Added", "feature",
         " that the seed had given to a lone material");
}

static bool run_fixer(const Catalog *catalog, const Book *book, FixMode mode, Book *fixed,
                      StringList *changes, StringList *consequences, Error *error)
{
    Fixer fixer = {
        .catalog = catalog, .source = book_copy(book), .consequences.arena = &fixer.arena};
    fixer.dropped = ARENA_NEW(&fixer.arena, const char *, book->count);
    if (mode == FIX_KEEP_FEATURES)
        change_terrain(&fixer);
    fixer.work = book_copy(&fixer.source);
    /* What an older version refuses is just what fixing removes. */
    book_set_mod_version(&fixer.work, catalog, NULL, error);
    bool done = drop_fatal_pages(&fixer, mode != FIX_ORDER, error);
    if (done && fixer.fatal_count > 0)
        drop_what_they_took(&fixer);
    done = done && fix_until_it_fits(&fixer, mode != FIX_ORDER, fixed, error);
    if (done)
        list_changes(&fixer, changes);
    if (done && fixer.sun != NONE)
        tell_of_sun(&fixer);
    for (int32_t i = 0; done && i < fixer.consequences.count; i++)
        strings_add(consequences, fixer.consequences.items[i]);
    book_free(&fixer.source);
    book_free(&fixer.work);
    arena_free(&fixer.arena);
    return done;
}

bool fix_book(const Catalog *catalog, const Book *book, FixMode mode, Book *fixed,
              StringList *changes, Error *error)
{
    return run_fixer(catalog, book, mode, fixed, changes, changes, error);
}

void fix_consequences(const Catalog *catalog, const Book *book, FixMode mode, StringList *sentences)
{
    Book fixed = {0};
    StringList changes = {0};
    Error error;
    run_fixer(catalog, book, mode, &fixed, &changes, sentences, &error);
    strings_free(&changes);
    book_free(&fixed);
}
