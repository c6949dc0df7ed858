#include "age/rewrite/fix.h"

#include "age/rewrite/unpaired.h"
#include "base/text/text.h"
#include "catalog/lookup.h"
#include "grammar/wording.h"

#include <stdlib.h>

typedef struct Fixer {
    const Catalog *catalog;
    const Book *original;
    Book work;            /* slot for slot the original, with dropped pages made unknown */
    const char **dropped; /* by slot: the code for which it was dropped, or NULL */
    const Reading *reading;
    Arena arena;
    PageIndex sun; /* that was added, or NONE */
    int32_t added_features;
} Fixer;

static void drop(Fixer *fixer, Slot slot, Code code)
{
    /* An unknown page takes no part, and still keeps a material from what follows. */
    fixer->work.leaves[slot].page = NONE;
    fixer->dropped[slot] = CODES[code].name;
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
            drop(fixer, diagnostic->slot, diagnostic->code);
            again = true;
        }
    }
    return true;
}

/* What stands for a page that is left out: its comments, and one more if it was fatal. */
static void add_remains(Fixer *fixer, Slot slot, StringList *remains)
{
    const Leaf *leaf = &fixer->original->leaves[slot];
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
    Book source = book_copy(fixer->original);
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
            drop(fixer, slot, CODE_TOO_MANY_PAGES);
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
    int32_t dropped = 0;
    for (Slot slot = 0; slot < reading->count; slot++) {
        dropped += fixer->dropped[slot] != NULL;
        idle += !fixer->dropped[slot] && slot != panel && !reading->entries[slot].active;
    }
    bool moved = false;
    for (int32_t i = 1; i < reading->order_count; i++)
        moved = moved || reading->order[i] < reading->order[i - 1];
    if (panel != 0)
        strings_add(changes, "Put a Link Panel first.");
    if (moved)
        strings_add(changes, "Sorted the pages into grammar order.");
    note(changes, idle, "Removed", "page", " that did nothing");
    note(changes, dropped, "Turned", "fatal page",
         dropped == 1 ? " into a comment" : " into comments");
    note(changes, fixer->sun != NONE, "Added", "sun", " for the modifiers");
    note(changes, fixer->added_features, "Added", "feature",
         " that the seed had given to a lone material");
}

bool fix_book(const Catalog *catalog, const Book *book, bool drop_rejected, Book *fixed,
              StringList *changes, Error *error)
{
    Fixer fixer = {.catalog = catalog, .original = book, .work = book_copy(book)};
    fixer.dropped = ARENA_NEW(&fixer.arena, const char *, book->count);
    /* What an older version refuses is just what fixing removes. */
    book_set_mod_version(&fixer.work, catalog, NULL, error);
    const bool done = fix_until_it_fits(&fixer, drop_rejected, fixed, error);
    if (done)
        list_changes(&fixer, changes);
    book_free(&fixer.work);
    arena_free(&fixer.arena);
    return done;
}
