/* A reply's frame: which book it judges, the verdict and the small print. */
#include "age/report/reply/reply.h"

#include "age/conditions/certainty.h"
#include "age/report/reply/reply_parts.h"

enum { LONGEST_QUOTE = 80 };

const char REPLY_WITHOUT_BOOK[] =
    "**I could not find your book's pages in what you sent.** Please list them in order, one a "
    "line, and tell me the mod's version. Or put the book in your inventory, leave the world, and "
    "send your file from the save's `playerdata` folder.\n";

const char *reply_quote(const Reply *reply, const char *text)
{
    return unicode_code_span(reply->arena, text_abridge(reply->arena, text, LONGEST_QUOTE));
}

const char *reply_page(const Reply *reply, const Book *book, Slot slot)
{
    const Leaf *leaf = &book->leaves[slot];
    if (leaf->page != NONE)
        return reply_escape(reply, reply->catalog->pages[leaf->page].local_name);
    /* A plan outlives the packs that it was compiled with. */
    const bool in_plan = reply->order->frozen && book == reply->order->book;
    return in_plan ? reply_escape(reply, reply->dossier.pages[slot].name)
                   : reply_quote(reply, leaf->text);
}

void reply_say(Reply *reply, SectionKind kind, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    ARENA_APPEND(reply->arena, &reply->sections[kind],
                 (SectionRow){.text = text_vformat(reply->arena, format, values)});
    va_end(values);
}

bool reply_score_varies(const Binding *binding)
{
    if (!binding || !binding->recipe || binding->recipe->override_cost == 0)
        return false;
    const OverrideRange range = prospect_of_overrides(binding->recipe);
    return range.least != range.most;
}

const char *reply_score(const Reply *reply, const Binding *binding, int32_t instability)
{
    if (!reply_score_varies(binding))
        return text_decimal(reply->arena, instability);
    const Recipe *recipe = binding->recipe;
    const OverrideRange range = prospect_of_overrides(recipe);
    return text_format(reply->arena, "%d to %d, depending on the seed",
                       recipe->instability + range.least * recipe->override_cost,
                       recipe->instability + range.most * recipe->override_cost);
}

/* The name of the mod whose lack is all that is wrong with the book, or NULL. */
static const char *only_missing_mod(const Reply *reply)
{
    const Reading *reading = reply->binding ? reply->binding->reading : NULL;
    const char *mod = NULL;
    for (int32_t i = 0; reading && i < reading->diagnostic_count; i++) {
        const Diagnostic *diagnostic = &reading->diagnostics[i];
        if (diagnostic->code == CODE_MISSING_MOD)
            mod = book_missing_mod(
                reading->book,
                &reply->catalog->pages[reading->book->leaves[diagnostic->slot].page]);
        else if (diagnostic->severity == SEVERITY_FATAL)
            return NULL;
    }
    return mod ? reply_escape(reply, catalog_mod_name(reply->catalog, mod, reply->arena)) : NULL;
}

static const char *headline(const Reply *reply)
{
    const Dossier *dossier = &reply->dossier;
    const char *score = reply_score(reply, reply->binding, dossier->instability);
    if (reply->provisional)
        return dossier->rejected
                   ? "**This is provisional, as I could not read everything: the rest would not "
                     "bind as it stands.**"
                   : TEXT_JOIN(reply->arena,
                               "**This is provisional, as I could not read everything: the rest "
                               "binds, with instability ",
                               score, ".**");
    const char *mod = only_missing_mod(reply);
    if (mod)
        return TEXT_JOIN(
            reply->arena, "**Without the mod ", mod,
            ", this book would be rejected.** Do you play with it? If so, tell me, and I "
            "will look again.");
    return dossier->rejected
               ? "**This book is rejected: the Book Binder will not take it.** You can take the "
                 "pages back out."
               : TEXT_JOIN(reply->arena, "**This book binds, with instability ", score, ".**");
}

static void write_verdict(Reply *reply)
{
    const Dossier *dossier = &reply->dossier;
    StringList sentences = {.arena = reply->arena};
    strings_add(&sentences, headline(reply));
    if (!dossier->rejected && (dossier->instability > 0 || reply_score_varies(reply->binding)))
        strings_add(&sentences, "The score is stored with the Age, but does nothing to it yet.");
    if (!dossier->rejected && dossier->kind == KIND_RANDOM && !reply->provisional)
        strings_add(&sentences, "It has no symbol pages, so the whole Age is random.");
    if (reply->order->from_legacy)
        strings_add(&sentences, "It comes from Mystcraft Legacy, whose rules differ: this is what "
                                "Rivencraft makes of the same pages.");
    if (dossier->mod_version)
        strings_addf(
            &sentences, "This is for Rivencraft %s.",
            reply_escape(reply, text_abridge(reply->arena, dossier->mod_version, LONGEST_QUOTE)));
    if (*dossier->mods)
        strings_addf(&sentences, "Mods: %s.", reply_quote(reply, dossier->mods));
    const char *const *changes = reply->catalog->rules.changes;
    if (*changes)
        strings_addf(&sentences, "**A pack has changed the rules**, so the game may differ: %s%s.",
                     reply_quote(reply, changes[0]), changes[1] ? " and more" : "");
    reply_say(reply, SECTION_VERDICT, "%s", strings_join(reply->arena, &sentences, " "));
}

static void write_details(Reply *reply)
{
    reply_on_causes(reply);
    reply_on_surprises(reply);
    reply_on_pages(reply);
    /* Odds would mislead beside a real Age's record or an unread page, and crowd a chat's answer.
     */
    const bool answered = reply->order->for_chat && reply->sections[SECTION_ANSWERS].count > 0;
    if (reply->dossier.plan && reply->order->recorded->count == 0 && !reply->provisional &&
        !answered)
        reply_on_age(reply);
}

/* The book with blanks for unread text, and for a material whose feature that text may be. */
static Book certain_part(const Catalog *catalog, const Book *book)
{
    Book part = book_copy(book);
    for (Slot slot = 0; slot < book->count; slot++) {
        const bool is_material =
            catalog_page_role(catalog, book->leaves[slot].page) == ROLE_MATERIAL;
        if (book->leaves[slot].unread ||
            (is_material && slot + 1 < book->count && book->leaves[slot + 1].unread))
            book_replace(&part, slot, catalog->blank);
    }
    return part;
}

/* A frozen plan has no recipe. Its writing gives one, if that still binds to the same plan. */
static bool stands_for(const Binding *binding, const Plan *frozen)
{
    return binding->plan && binding->plan->instability == frozen->instability &&
           binding->plan->seeded == frozen->seeded;
}

char *reply_format(const ReplyOrder *order)
{
    Arena arena = {0};
    Book book = certain_part(order->catalog, order->book);
    Binding *binding = bind_book(order->catalog, &book);
    Reply reply = {
        .order = order,
        .catalog = order->catalog,
        .dossier = order->frozen ? dossier_of_frozen(order->catalog, order->frozen, &arena)
                                 : dossier_of_binding(binding, &arena),
        .binding = !order->frozen || stands_for(binding, &order->frozen->plan) ? binding : NULL,
        .provisional = account_has_doubts(order->account) || !book_equal(&book, order->book),
        .arena = &arena,
    };
    reply_on_complaint(&reply);
    write_verdict(&reply);
    if (!order->only_questions)
        write_details(&reply);
    reply_say(&reply, SECTION_SMALL_PRINT,
              "*Slots count from the Link Panel, which is 0. Worked out with Binder, an unofficial "
              "simulator that follows Rivencraft's documents and assumes what they leave open.*");
    char *text = sections_finish(reply.sections, order->for_chat);
    binding_free(binding);
    book_free(&book);
    arena_free(&arena);
    return text;
}
