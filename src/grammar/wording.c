#include "grammar/wording.h"

#include "base/text/text.h"
#include "catalog/lookup.h"

enum { MOST_NAMED = 4, LONGEST_QUOTE = 80 };

/* One diagnostic, with what every sentence about it needs. */
typedef struct Occasion {
    const Reading *reading;
    const Catalog *catalog;
    const Diagnostic *diagnostic;
    const Page *page;  /* the Blank Page if it has no slot, or the page is unknown */
    const char *name;  /* of that page */
    const char *other; /* "Villages (slot 3)" */
    Arena *arena;
} Occasion;

typedef struct Wording {
    const char *message;
    const char *help; /* NULL for the code's general remedy */
} Wording;

#define SAY(...) TEXT_JOIN(about->arena, __VA_ARGS__)
#define PLAINLY(...) ((Wording){SAY(__VA_ARGS__), NULL})

const char *word_page(const Reading *reading, Slot slot, Arena *arena)
{
    const char *name = book_page_name(reading->catalog, reading->book, slot);
    const bool known = reading->book->leaves[slot].page != NONE;
    return known ? name : TEXT_JOIN(arena, "\"", text_abridge(arena, name, LONGEST_QUOTE), "\"");
}

void word_add_different(StringList *names, const char *name, int32_t most, const char *rest)
{
    if (names->count <= most && strings_find(names, name) == NONE)
        strings_add(names, names->count < most ? name : rest);
}

const char *word_grounds(GroundSet grounds, Arena *arena)
{
    const char *names[GROUND_COUNT];
    int32_t count = 0;
    for (int32_t ground = 0; ground < GROUND_COUNT; ground++)
        if (grounds >> ground & 1U)
            names[count++] = GROUND_NAMES[ground];
    return text_list(arena, names, count, ", ", " or ");
}

static const char *alternatives(const Occasion *about, const char *const names[], int32_t count)
{
    return text_list(about->arena, names, count, ", ", " or ");
}

static const char *subject(const Occasion *about)
{
    return STAGES[ROLES[about->page->role].stage].subject;
}

static Wording unknown_page(const Occasion *about)
{
    const Leaf *leaf = &about->reading->book->leaves[about->diagnostic->slot];
    const char *pageless = lookup_pageless(about->catalog, leaf->text, about->arena);
    if (pageless)
        return (Wording){SAY(about->name, " is not a page."), pageless};
    if (leaf->unread)
        return (Wording){SAY(about->name, " could not be read as a page.", leaf->doubt ? " " : NULL,
                             leaf->doubt),
                         "Ask which page was meant."};
    if (leaf->doubt)
        return (Wording){SAY(about->name, " is not a page. ", leaf->doubt),
                         "Remove it, or write the page that was meant."};
    PageIndex pages[MOST_NAMED];
    const char *ids[MOST_NAMED];
    const int32_t count = lookup_candidates(about->catalog, leaf->text, pages, MOST_NAMED);
    for (int32_t i = 0; i < count; i++)
        ids[i] = lookup_short_id(about->catalog, pages[count - 1 - i]);
    if (count > 1)
        return (Wording){SAY(about->name, " fits several pages."),
                         SAY("Did you mean ", alternatives(about, ids, count), "?")};
    Wording words = {SAY(about->name, " is not a page."), NULL};
    const PageIndex nearest = lookup_nearest(about->catalog, leaf->text);
    if (nearest != NONE)
        words.help = SAY("Did you mean ", about->catalog->pages[nearest].name, " (",
                         lookup_short_id(about->catalog, nearest), ")?");
    return words;
}

static Wording missing_mod(const Occasion *about)
{
    const char *mod = book_missing_mod(about->reading->book, about->page);
    return (Wording){SAY(about->name, " needs the mod ", mod, ", which is not enabled."),
                     SAY("If the server has it, add \"mods: ", mod,
                         "\" to the book. Otherwise remove the page.")};
}

static Wording unsupported_effect(const Occasion *about)
{
    const Page *page = about->page;
    if (page->role == ROLE_ANGLE)
        return PLAINLY(about->name, " would tilt the sun, which the mod cannot do yet.");
    if (page->role == ROLE_UNKNOWN)
        return PLAINLY(about->name, " has the role \"", page->role_name,
                       "\", which the rules do not know.");
    return PLAINLY(about->name, " writes the ", page->role_name, " \"", page->value_name,
                   "\", which the rules do not know.");
}

static Wording too_many_pages(const Occasion *about)
{
    const int32_t excess = -reading_room(about->reading);
    return (Wording){
        text_format(about->arena,
                    "The book has %d pages, and the Binder holds %d besides the Link Panel.",
                    reading_page_count(about->reading), about->catalog->rules.costs.most_pages),
        text_format(about->arena, "Remove %d page%s.", excess, text_plural(excess))};
}

/* Where a page that is too late should go. */
static const char *better_place(const Occasion *about)
{
    const OneMove *move = &about->reading->one_move;
    if (move->mends == 0)
        return SAY("Move it before ", about->other, ".");
    return text_format(about->arena, "Move %s after %s (slot %d): that mends all %d pages.",
                       word_one_move(about->reading, about->arena),
                       word_page(about->reading, move->after, about->arena), move->after,
                       move->mends);
}

static Wording misplaced_modifier(const Occasion *about)
{
    if (about->diagnostic->other == NONE)
        return (Wording){SAY(about->name, " has no sun after it to modify."),
                         "Add a sun after the modifiers."};
    return (Wording){SAY(about->name, " stands after the sun that it should modify."),
                     better_place(about)};
}

static Wording out_of_order(const Occasion *about)
{
    const Role later = about->reading->entries[about->diagnostic->other].role;
    return (Wording){SAY(about->name, " is too late: the book must give ", subject(about),
                         " before ", STAGES[ROLES[later].stage].subject, "."),
                     better_place(about)};
}

static Wording surplus_biomes(const Occasion *about)
{
    if (about->reading->active_biomes == 0)
        return PLAINLY(about->name, " takes no biome pages, so it ignores ", about->other,
                       " and any others.");
    return PLAINLY(about->name, " takes one biome, so it ignores ", about->other,
                   " and any after that.");
}

static const char *takers(const Occasion *about, MaterialKind kind)
{
    const RuleTable *features = &about->catalog->rules.tables[ROLE_FEATURE];
    const char *names[MOST_RULES];
    int32_t count = 0;
    for (int32_t i = 0; i < features->count; i++)
        if (features->rules[i].takes == kind)
            names[count++] = text_title(about->arena, features->rules[i].value);
    return alternatives(about, names, count);
}

static Wording material_mismatch(const Occasion *about)
{
    static const char *const NOUNS[] = {"no material", "a block", "a fluid"};
    const Entry *taker = &about->reading->entries[about->diagnostic->other];
    const MaterialKind kind = about->catalog->materials[about->page->value].kind;
    const MaterialKind wanted = catalog_rule(about->catalog, taker->role, taker->value)->takes;
    return (Wording){SAY(about->name, " is ", NOUNS[kind], ", but ", about->other, " takes ",
                         NOUNS[wanted], "."),
                     SAY("Remove it, or follow it with ", takers(about, kind), ".")};
}

static Wording terrain_mismatch(const Occasion *about)
{
    const GroundSet grounds = reading_grounds_for(about->reading, about->diagnostic->slot);
    const Profile *profile =
        &about->catalog->profiles[reading_choice(about->reading, ROLE_TERRAIN)];
    return (Wording){SAY(about->page->role == ROLE_MATERIAL ? "A feature of " : "", about->name,
                         " needs ", word_grounds(grounds, about->arena), " ground, but ",
                         about->other, " has ", GROUND_NAMES[profile->ground], " ground."),
                     "Remove it, or change the terrain."};
}

static Wording biome_override(const Occasion *about)
{
    const Catalog *catalog = about->catalog;
    const char *names[MOST_NAMED];
    int32_t count = 0;
    for (int32_t biome = 0; biome < catalog->biome_count && count < MOST_NAMED; biome++)
        if (catalog->biomes[biome].meets >> about->page->value & 1U)
            names[count++] = text_title(about->arena, catalog->biomes[biome].id);
    const bool all = count < MOST_NAMED;
    return (Wording){SAY("No biome of this Age is home to ", about->name,
                         ", so the mod has to force the structure in."),
                     SAY(all ? "Give the Age " : "Give the Age a biome such as ",
                         alternatives(about, names, count - !all),
                         ". Where it shares the land with other biomes, the structure is rarer.")};
}

static const char *noun_of(Branch branch)
{
    const ChoiceInfo *choice = choice_drawn_by(branch);
    return choice ? choice->noun : NULL;
}

static Wording incomplete(const Occasion *about)
{
    const char *noun = noun_of(about->diagnostic->branch);
    if (noun)
        return (Wording){SAY("No ", noun, " is written, so the seed chooses."),
                         SAY("Add a ", noun, " page to decide it.")};
    const Reading *reading = about->reading;
    const int32_t least = reading_controller(reading)->min_biomes;
    const int32_t lacking = least - reading->active_biomes;
    return (Wording){text_format(about->arena, "%s needs %d biome%s, so the seed fills in.",
                                 word_page(reading, reading->last[ROLE_CONTROLLER], about->arena),
                                 least, text_plural(least)),
                     text_format(about->arena, "Add %d biome page%s before it to decide that.",
                                 lacking, text_plural(lacking))};
}

static Wording words_for(const Occasion *about)
{
    switch (about->diagnostic->code) {
    case CODE_MISSING_LINK_PANEL:
        return (Wording){"The book does not start with a Link Panel.", NULL};
    case CODE_EXTRA_LINK_PANEL:
        return (Wording){"A Link Panel can only be the first page.", NULL};
    case CODE_TOO_MANY_PAGES:
        return too_many_pages(about);
    case CODE_UNKNOWN_PAGE:
        return unknown_page(about);
    case CODE_DISPLAY_ONLY_PAGE:
        return PLAINLY(about->name, " is for display only: it has no meaning to bind.");
    case CODE_MISSING_MOD:
        return missing_mod(about);
    case CODE_UNSUPPORTED_EFFECT:
        return unsupported_effect(about);
    case CODE_MISSING_PROFILE:
        return PLAINLY(about->name, " needs the profile ", about->page->missing,
                       ", which is not loaded.");
    case CODE_MISSING_REGISTRY_ENTRY:
        return PLAINLY(about->name, " needs ", about->page->missing, ", which is not registered.");
    case CODE_MISPLACED_MODIFIER:
        return misplaced_modifier(about);
    case CODE_OUT_OF_ORDER:
        return out_of_order(about);
    case CODE_DUPLICATE_CHOICE:
        return PLAINLY(about->name, " repeats ", about->other, ": ", subject(about),
                       " takes one page.");
    case CODE_CONFLICTING_CHOICE:
        return (Wording){SAY(about->name, " conflicts with ", about->other, ": ", subject(about),
                             " takes one page."),
                         about->reading->strict
                             ? NULL
                             : "The last one wins. Remove the one that you do not want."};
    case CODE_SURPLUS_BIOMES:
        return surplus_biomes(about);
    case CODE_BRIGHT_LIGHTING:
        return PLAINLY(about->name, " is unstable in itself.");
    case CODE_REPEATED_STRUCTURE:
        return (Wording){text_format(about->arena, "Only the first %d pages of %s are free.",
                                     about->catalog->rules.costs.free_structure_pages, about->name),
                         NULL};
    case CODE_MATERIAL_MISMATCH:
        return material_mismatch(about);
    case CODE_UNPAIRED_MATERIAL:
        return PLAINLY(about->name, " has no feature right after it, so the seed chooses one.");
    case CODE_TERRAIN_MISMATCH:
        return terrain_mismatch(about);
    case CODE_NO_TERRAIN:
        return (Wording){"No terrain is written, and no loaded profile suits all of these pages.",
                         NULL};
    case CODE_NEEDS_SURFACE_BIOME:
        return (Wording){
            SAY(about->name, " needs an Overworld surface biome, and this Age can have none."),
            "Write a biome such as Plains, or remove the page."};
    case CODE_BIOME_OVERRIDE:
        return biome_override(about);
    case CODE_INCOMPLETE:
        break;
    }
    return incomplete(about);
}

Finding word_trial_diagnostic(const Reading *reading, const Diagnostic *diagnostic, Slot added,
                              Arena *arena)
{
    Occasion about = {.reading = reading,
                      .catalog = reading->catalog,
                      .diagnostic = diagnostic,
                      .name = "",
                      .other = "",
                      .arena = arena};
    const Slot other = diagnostic->other;
    if (other != NONE) {
        const char *place =
            other == added
                ? " (new"
                : TEXT_JOIN(arena, " (slot ", text_decimal(arena, other - (other > added)));
        about.other = TEXT_JOIN(arena, word_page(reading, other, arena), place, ")");
    }
    const PageIndex page =
        diagnostic->slot == NONE ? NONE : reading->book->leaves[diagnostic->slot].page;
    about.page = &reading->catalog->pages[page == NONE ? reading->catalog->blank : page];
    if (diagnostic->slot != NONE)
        about.name = word_page(reading, diagnostic->slot, arena);
    const CodeInfo *info = &CODES[diagnostic->code];
    Wording words = words_for(&about);
    if (diagnostic->severity != info->severity)
        words.message = TEXT_JOIN(arena, words.message, " The mod refuses this before version ",
                                  reading->catalog->rules.costs.repairs_since, ".");
    if (reading->strict && diagnostic->severity == SEVERITY_WARNING && diagnostic->slot != NONE)
        words.help = TEXT_JOIN(arena, "It costs nothing before version ",
                               reading->catalog->rules.costs.repairs_since, " of the mod.");
    return (Finding){
        .code = info->name,
        .severity = diagnostic->severity,
        .slot = diagnostic->slot,
        .cost = diagnostic->cost,
        .branch = diagnostic->code == CODE_INCOMPLETE ? BRANCH_NAMES[diagnostic->branch] : NULL,
        .message = words.message,
        .help = words.help ? words.help : info->remedy,
    };
}

Finding word_diagnostic(const Reading *reading, const Diagnostic *diagnostic, Arena *arena)
{
    return word_trial_diagnostic(reading, diagnostic, reading->count, arena);
}

Findings word_diagnostics(const Reading *reading, Arena *arena)
{
    Finding *items = ARENA_NEW(arena, Finding, reading->diagnostic_count);
    for (int32_t i = 0; i < reading->diagnostic_count; i++)
        items[i] = word_diagnostic(reading, &reading->diagnostics[i], arena);
    return (Findings){items, reading->diagnostic_count};
}

const char *word_one_move(const Reading *reading, Arena *arena)
{
    const OneMove *move = &reading->one_move;
    if (move->count > 1)
        return text_format(arena, "slots %d to %d", move->first, move->first + move->count - 1);
    return text_format(arena, "%s (slot %d)", word_page(reading, move->first, arena), move->first);
}

Finding word_incomplete(const Reading *reading, Arena *arena)
{
    const char *nouns[BRANCH_COUNT];
    int32_t count = 0;
    Finding all = {0};
    const char *biomes = "";
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Diagnostic *diagnostic = &reading->diagnostics[i];
        if (diagnostic->code != CODE_INCOMPLETE)
            continue;
        all = word_diagnostic(reading, diagnostic, arena);
        if (diagnostic->branch == BRANCH_BIOMES)
            biomes = TEXT_JOIN(arena, " ", all.message);
        else
            nouns[count++] = noun_of(diagnostic->branch);
    }
    if (count + (*biomes != '\0') > 1) {
        all.message = TEXT_JOIN(arena, "No ", text_list(arena, nouns, count, ", ", " or "),
                                " is written, so the seed chooses.", biomes);
        all.help = "Add those pages to decide them.";
    }
    return all;
}
