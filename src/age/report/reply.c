#include "age/report/reply.h"

#include "age/conditions/certainty.h"
#include "age/report/reply_parts.h"
#include "age/rewrite/fix.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>

enum { LONGEST_NAME = 200 };

static const char *escaped(const Reply *reply, const char *text)
{
    return unicode_markdown(reply->arena, text);
}

static const char *page_name(const Reply *reply, Slot slot)
{
    return escaped(reply,
                   text_abridge(reply->arena, reply->dossier->pages[slot].name, LONGEST_NAME));
}

/* "0", or "100 to 300, depending on the seed" where packs make the overrides depend on it. */
static const char *score_of(const Reply *reply, const Binding *binding, int32_t instability,
                            bool *varies)
{
    const Recipe *recipe = binding ? binding->recipe : NULL;
    const OverrideRange range = recipe ? prospect_of_overrides(recipe) : (OverrideRange){0};
    *varies = recipe && range.least != range.most && recipe->override_cost > 0;
    if (!*varies)
        return text_decimal(reply->arena, instability);
    return text_format(reply->arena, "%d to %d, depending on the seed",
                       recipe->instability + range.least * recipe->override_cost,
                       recipe->instability + range.most * recipe->override_cost);
}

/* Returns whether the score depends on the seed. */
static bool write_verdict(const Reply *reply)
{
    const Dossier *dossier = reply->dossier;
    bool varies = false;
    const char *score = score_of(reply, reply->binding, dossier->instability, &varies);
    fprintf(reply->out, "## %s\n\n", escaped(reply, dossier->name));
    if (dossier->rejected)
        fputs("**This book is rejected: the Binder will not bind it.** You can take the pages back "
              "out.",
              reply->out);
    else
        fprintf(reply->out, "**This book binds, with instability %s.**", score);
    if (!dossier->rejected && (dossier->instability > 0 || varies))
        fputs(" The score is stored with the Age, but does nothing to it yet.", reply->out);
    if (!dossier->rejected && dossier->kind == KIND_RANDOM)
        fputs(" It has no symbol pages, so the whole Age is random.", reply->out);
    if (dossier->from_legacy)
        fputs(" It comes from Mystcraft Legacy, whose rules differ: this is what Rivencraft makes "
              "of the same pages.",
              reply->out);
    if (dossier->mod_version)
        fprintf(reply->out, " This is for Rivencraft %s.", escaped(reply, dossier->mod_version));
    if (*dossier->mods)
        fprintf(reply->out, " Other mods: %s.", escaped(reply, dossier->mods));
    fputc('\n', reply->out);
    return varies;
}

/* Opens a section and its table the first time that it is called for them. */
static void open_table(const Reply *reply, bool *opened, const char *heading, const char *columns,
                       const char *rule)
{
    if (!*opened)
        fprintf(reply->out, "\n### %s\n\n| Slot | Page | %s |\n|--:|---|%s|\n", heading, columns,
                rule);
    *opened = true;
}

static void start_row(const Reply *reply, Slot slot)
{
    if (slot == NONE)
        fputs("| | the whole book |", reply->out);
    else
        fprintf(reply->out, "| %d | %s |", slot, page_name(reply, slot));
}

static void write_fatal_pages(const Reply *reply)
{
    const Findings *findings = &reply->dossier->findings;
    bool opened = false;
    for (const Finding *finding = findings->items; finding < findings->items + findings->count;
         finding++) {
        if (finding->severity != SEVERITY_FATAL)
            continue;
        open_table(reply, &opened, "Why it is refused", "Problem", "---");
        start_row(reply, finding->slot);
        /* Other remedies are in the corrected book, or are for whoever runs this program. */
        const bool asks = text_ends_with(finding->help, "?");
        fprintf(reply->out, " %s%s%s |\n", escaped(reply, finding->message), asks ? " " : "",
                asks ? escaped(reply, finding->help) : "");
    }
}

static void write_costs(const Reply *reply, bool overrides_vary)
{
    const Findings *findings = &reply->dossier->findings;
    const char *heading =
        reply->dossier->rejected ? "What would make it unstable" : "Why it is unstable";
    bool opened = false;
    for (const Finding *finding = findings->items; finding < findings->items + findings->count;
         finding++) {
        if (finding->cost == 0 ||
            (overrides_vary && text_equal(finding->code, CODES[CODE_BIOME_OVERRIDE].name)))
            continue;
        open_table(reply, &opened, heading, "Cost | Why", "--:|---");
        start_row(reply, finding->slot);
        fprintf(reply->out, " +%d | %s |\n", finding->cost, escaped(reply, finding->message));
    }
    if (overrides_vary)
        fprintf(reply->out,
                "\nEach structure page costs %d more if the terrain that the seed picks has none "
                "of its biomes.\n",
                reply->binding->recipe->override_cost);
}

static void write_idle_pages(const Reply *reply)
{
    const Dossier *dossier = reply->dossier;
    bool opened = false;
    for (Slot slot = 0; slot < dossier->page_count; slot++) {
        if (!dossier->pages[slot].idle)
            continue;
        open_table(reply, &opened,
                   dossier->rejected ? "Pages that would do nothing" : "Pages that did nothing",
                   "Why", "---");
        start_row(reply, slot);
        fprintf(reply->out, " %s |\n", escaped(reply, dossier->pages[slot].idle));
    }
}

/* A feature that fixing added is this program's own draw, and the player's choice to make. */
static const char *listed_name(const Reply *reply, const Reading *fixed, Slot slot)
{
    if (fixed->entries[slot].role == ROLE_FEATURE && fixed->book->leaves[slot].line == 0)
        return "a feature of your choice that takes this material";
    return book_page_name(reply->catalog, fixed->book, slot);
}

static void write_page_list(const Reply *reply, const Reading *fixed)
{
    for (Slot slot = 0, run = 1; slot < fixed->count; slot += run) {
        const char *name = listed_name(reply, fixed, slot);
        for (run = 1; slot + run < fixed->count && listed_name(reply, fixed, slot + run) == name;)
            run++;
        fprintf(reply->out, "- %s%s%s\n", escaped(reply, name), run > 1 ? " x" : "",
                run > 1 ? text_decimal(reply->arena, run) : "");
    }
}

static void write_correction(const Reply *reply)
{
    /* With a line number on every written page, those without one are the added ones. */
    Book book = book_copy(reply->binding->reading->book);
    for (Slot slot = 0; slot < book.count; slot++)
        book.leaves[slot].line = slot + 1;
    Book fixed = {0};
    StringList changes = {0};
    Error error;
    if (book.count > 0 && fix_book(reply->catalog, &book, true, &fixed, &changes, &error) &&
        changes.count > 0) {
        Binding *binding = bind_book(reply->catalog, &fixed);
        bool varies = false;
        fprintf(reply->out,
                "\n### The corrected book\n\nThese pages, in this order, bind with instability "
                "%s.%s\n\n",
                score_of(reply, binding, binding->reading->instability, &varies),
                reply->dossier->rejected ? " Pages that cannot work here are left out."
                                         : " They say the same as yours.");
        write_page_list(reply, binding->reading);
        if (reply->binding->reading->last[ROLE_CELESTIAL] == NONE &&
            binding->reading->last[ROLE_CELESTIAL] != NONE)
            fputs("\nThe added sun also settles whatever the modifiers leave open of the day and "
                  "its phase.\n",
                  reply->out);
        binding_free(binding);
    }
    strings_free(&changes);
    book_free(&fixed);
    book_free(&book);
}

char *reply_format(const Catalog *catalog, const Dossier *dossier, const Binding *binding)
{
    Arena arena = {0};
    TextBuilder builder;
    const Reply reply = {text_begin(&builder), catalog, dossier, binding, &arena};
    const bool score_varies = write_verdict(&reply);
    write_fatal_pages(&reply);
    write_costs(&reply, score_varies);
    write_idle_pages(&reply);
    if (dossier->plan)
        reply_write_age(&reply);
    if (binding)
        write_correction(&reply);
    fputs("\n*Slots count from the Link Panel, which is 0. Worked out with Binder, an unofficial "
          "simulator that follows Rivencraft's documents and assumes what they leave open.*\n",
          reply.out);
    arena_free(&arena);
    return text_finish(&builder);
}
