#include "age/report/glossary.h"

#include "base/text/text.h"
#include "grammar/wording.h"

#include <string.h>

enum { MOST_NAMED = 12 };

const GlossaryTerm GLOSSARY[] = {
    {"age", "world",
     "The world that a book becomes. What the book does not write, the seed fills in."},
    {"instability", "score",
     "The sum of the costs of a book's warnings, such as pages out of order or two weathers. It is "
     "stored with the Age, and does nothing to it yet. What the seed draws costs nothing."},
    {"decay", NULL,
     "What instability did to an Age in Mystcraft Legacy, with effects such as poison. By its "
     "documents, Rivencraft has none of that yet."},
    {"seed", NULL,
     "The number from which all that a book leaves open is drawn. Without a seed: line it follows "
     "from the book's name. Binder has the mod's odds but not its draws, so the same seed gives "
     "another Age in the game; `binder pin` writes an outcome as pages, which carry over."},
    {"slot", NULL, "A page's place in the book. The Link Panel's is 0."},
    {"terrain", NULL,
     "The shape of the land, and the first page after the Link Panel. Its ground (surface, cave, "
     "flat or void) decides which features can stand there."},
    {"biome", NULL,
     "A kind of land, such as Desert. Biome pages follow the terrain. They decide which "
     "structures are at home, and whether anything can grow."},
    {"controller", "distribution",
     "The page after the biomes that lays them out: a Biome Distribution. Single takes one biome, "
     "Native takes none and uses the terrain's own, and the others need at least two."},
    {"modifier", NULL,
     "A Length or a Phase. It stands before the sun, and sets how long the day is or where the sun "
     "starts. Several of a kind are averaged."},
    {"material", NULL,
     "A block or fluid page. The feature right after it is made of it; without one, the seed picks "
     "a feature that takes it."},
    {"feature", NULL,
     "Something that shapes the land, such as Caves or Spikes. A book that writes no feature and "
     "no material gets random ones."},
    {"structure", NULL,
     "A building, such as Villages. Each further page raises its rate, and one whose biomes the "
     "Age lacks is forced in at a cost. A book that writes no structure gets random ones."},
    {"rejected", "fatal",
     "The Binder refuses a book with a fatal page. It makes no Age, and the pages can be taken "
     "back out. The name and the seed never decide this."},
    {"partial", "complete",
     "A complete book writes a terrain, biomes, a distribution, weather, lighting and a sun. A "
     "partial one leaves some of these to the seed, at no cost, and a random one leaves all."},
    {"provisional", NULL,
     "The verdict on a ticket of which some text could not be read. It is about the rest."},
    {"plan", NULL,
     "A bound book as JSON, with all that the seed drew. `binder compile` writes it."},
    {"legacy", "mystcraft",
     "Mystcraft Legacy, the mod before Rivencraft. Its pages are read as their counterparts, but "
     "its rules differ, so a verdict says what Rivencraft makes of the same pages."},
    {0},
};

static bool is_called(const char *typed, const char *name)
{
    return name && text_starts_with(typed, name) &&
           (!typed[strlen(name)] || text_equal(typed + strlen(name), "s"));
}

const GlossaryTerm *glossary_find(const char *name)
{
    for (const GlossaryTerm *term = GLOSSARY; term->name; term++)
        if (is_called(name, term->name) || is_called(name, term->synonym))
            return term;
    return NULL;
}

/* Says nothing of no names. Empties the list. */
static void add_list(StringList *sentences, const char *lead, StringList *names, const char *joint,
                     Arena *arena)
{
    const char *const *items = strings_view(names);
    if (names->count > MOST_NAMED)
        strings_addf(sentences, "%s %s and %d more.", lead,
                     text_list(arena, items, MOST_NAMED, ", ", ", "), names->count - MOST_NAMED);
    else if (names->count > 0)
        strings_addf(sentences, "%s %s.", lead, text_list(arena, items, names->count, ", ", joint));
    strings_free(names);
}

/* The biomes of a structure, or the features of a material. */
static bool goes_with(const Catalog *catalog, const Page *page, const Page *other)
{
    if (other->value == NONE)
        return false;
    if (page->role == ROLE_STRUCTURE && other->role == ROLE_BIOME)
        return catalog->biomes[other->value].meets >> page->value & 1U;
    return page->role == ROLE_MATERIAL && other->role == ROLE_FEATURE &&
           catalog_rule(catalog, ROLE_FEATURE, other->value)->takes ==
               catalog->materials[page->value].kind;
}

static void describe_rule(const Catalog *catalog, Role role, const Rule *rule,
                          StringList *sentences, Arena *arena)
{
    if (rule->grounds != 0 && rule->grounds != EVERY_GROUND)
        strings_addf(sentences, "It needs a terrain whose ground is %s.",
                     word_grounds(rule->grounds, arena));
    if (rule->takes != MATERIAL_NONE)
        strings_addf(sentences, "It is made of the %s right before it.",
                     rule->takes == MATERIAL_FLUID ? "fluid" : "block");
    if (rule->vegetation)
        strings_add(sentences, "It needs an Overworld surface biome.");
    if (rule->min_biomes > 0)
        strings_addf(sentences, "It needs %d biome%s.", rule->min_biomes,
                     text_plural(rule->min_biomes));
    if (rule->cost > 0)
        strings_addf(sentences, "Each such page costs %d instability.", rule->cost);
    if (role == ROLE_STRUCTURE && !rule->any_biome)
        strings_addf(sentences, "In an Age without its biomes, each page costs %d instability.",
                     catalog->rules.costs.biome_override);
    if (role == ROLE_STRUCTURE && rule->repeat_cost > 0)
        strings_addf(sentences, "Each page past the first %d costs %d instability.",
                     catalog->rules.costs.free_structure_pages, rule->repeat_cost);
}

void glossary_describe_page(Legacy *legacy, PageIndex index, StringList *sentences, Arena *arena)
{
    const Catalog *catalog = legacy->catalog;
    const Page *page = &catalog->pages[index];
    const Stage stage = ROLES[page->role].stage;
    if (stage != STAGE_NONE)
        strings_addf(sentences, "It goes after %s%s%s.%s",
                     stage > STAGE_TERRAIN ? STAGES[stage - 1].subject : "the Link Panel",
                     stage + 1 < STAGE_COUNT ? " and before " : "",
                     stage + 1 < STAGE_COUNT ? STAGES[stage + 1].subject : "",
                     ROLES[page->role].single_choice ? " A book takes one such page." : "");
    for (const char *const *mod = page->required_mods; *mod; mod++)
        strings_addf(sentences, "It needs the mod %s.", *mod);
    if (page->inferred)
        strings_add(sentences, "It is inferred from its mod's files: the game may not have it.");
    if (page->defect != DEFECT_NONE)
        strings_add(sentences, "The Binder refuses any book that holds it.");
    const bool usable = page->defect == DEFECT_NONE && page->value != NONE;
    if (usable && catalog->rules.tables[page->role].count > 0)
        describe_rule(catalog, page->role, catalog_rule(catalog, page->role, page->value),
                      sentences, arena);
    StringList names = {.arena = arena};
    for (PageIndex other = 0; usable && other < catalog->page_count; other++)
        if (goes_with(catalog, page, &catalog->pages[other]))
            strings_add(&names, catalog->pages[other].local_name);
    add_list(sentences, page->role == ROLE_STRUCTURE ? "It is at home in" : "It can stand before",
             &names, page->role == ROLE_MATERIAL ? " or " : " and ", arena);
    legacy_load(legacy);
    for (const LegacySymbol *symbol = legacy->symbols; symbol < legacy->symbols + legacy->count;
         symbol++)
        if (symbol->page == index && symbol->names[0] &&
            !text_starts_with(symbol->names[0], page->name))
            strings_add(&names, symbol->names[0]);
    add_list(sentences, "Mystcraft Legacy called it", &names, " or ", arena);
}

void glossary_describe_legacy(Legacy *legacy, const LegacySymbol *symbol, StringList *sentences,
                              Arena *arena)
{
    const Catalog *catalog = legacy->catalog;
    Book expansion = {0};
    StringList names = {.arena = arena};
    legacy_append(legacy, symbol, legacy_name(symbol), &expansion);
    for (Slot slot = 0; symbol->expands_to[0] && slot < expansion.count; slot++)
        strings_add(&names, book_page_name(catalog, &expansion, slot));
    strings_add(sentences, names.count > 0
                               ? "Mystcraft Legacy retired this page."
                               : "This page of Mystcraft Legacy has no counterpart in Rivencraft.");
    add_list(sentences, "It stands for", &names, " and ", arena);
    if (symbol->merged_into != NONE)
        strings_addf(sentences, "Minecraft merged the biome into %s.",
                     catalog->pages[symbol->merged_into].local_name);
    if (symbol->takes && !symbol->expands_to[0])
        strings_add(
            sentences,
            "It took the modifiers before it: remove those with it, or they land on the sun.");
    book_free(&expansion);
}
