/* A reply's frame: the answers, the verdict, the surprises and the small print. */
#include "age/report/reply/reply.h"

#include "age/conditions/certainty.h"
#include "age/goals/hints.h"
#include "age/goals/why.h"
#include "age/report/reply/reply_parts.h"

#include <stdlib.h>

enum { LONGEST_QUOTE = 80 };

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
    section_add(&reply->sections[kind],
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

static void answer(Reply *reply, const Condition *condition)
{
    const Explanation why = explain_condition(reply->binding, condition, NULL, reply->arena);
    reply_say(reply, SECTION_ANSWERS, "%s**%s** %s",
              reply->provisional ? "Going by what I could read: " : "",
              reply_escape(reply, why.headline),
              reply_escape(reply, TEXT_JOIN(reply->arena, why.because, why.advice ? " " : NULL,
                                            why.advice)));
}

static void compare_score(Reply *reply, int32_t quoted)
{
    const Dossier *dossier = &reply->dossier;
    if (quoted == dossier->instability && !dossier->rejected && !reply_score_varies(reply->binding))
        reply_say(reply, SECTION_ANSWERS, "**Instability %d is what these pages give.**", quoted);
    else
        reply_say(reply, SECTION_ANSWERS,
                  "**You saw instability %d; the pages as I read them give %s.** If that is not "
                  "your score, please check their order and the mod's version: else one of the "
                  "rules that I assume may be wrong.",
                  quoted,
                  dossier->rejected ? "no Age"
                                    : reply_score(reply, reply->binding, dossier->instability));
}

static void write_answers(Reply *reply)
{
    const ReplyOrder *order = reply->order;
    const Account *account = order->account;
    for (int32_t i = 0; reply->binding && i < order->question_count; i++)
        answer(reply, order->questions[i]);
    /* To the complaint about a book that makes no Age, the verdict is the answer. */
    for (int32_t i = 0; reply->binding && reply->dossier.plan && i < account->expected.count; i++) {
        ConditionFault fault;
        const Condition *expected =
            condition_parse(reply->catalog, account->expected.items[i], reply->arena, &fault);
        bool asked = !expected;
        for (int32_t other = 0; other < order->question_count && !asked; other++)
            asked = text_equal(order->questions[other]->text, expected->text);
        if (!asked)
            answer(reply, expected);
    }
    if (account->has_score)
        compare_score(reply, account->score);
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
    return dossier->rejected
               ? "**This book is rejected: the Binder will not bind it.** You can take the pages "
                 "back out."
               : TEXT_JOIN(reply->arena, "**This book binds, with instability ", score, ".**");
}

static void write_verdict(Reply *reply)
{
    const Dossier *dossier = &reply->dossier;
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    fputs(headline(reply), out);
    if (!dossier->rejected && (dossier->instability > 0 || reply_score_varies(reply->binding)))
        fputs(" The score is stored with the Age, but does nothing to it yet.", out);
    if (!dossier->rejected && dossier->kind == KIND_RANDOM && !reply->provisional)
        fputs(" It has no symbol pages, so the whole Age is random.", out);
    if (reply->order->from_legacy)
        fputs(" It comes from Mystcraft Legacy, whose rules differ: this is what Rivencraft makes "
              "of the same pages.",
              out);
    if (dossier->mod_version)
        fprintf(
            out, " This is for Rivencraft %s.",
            reply_escape(reply, text_abridge(reply->arena, dossier->mod_version, LONGEST_QUOTE)));
    if (*dossier->mods)
        fprintf(out, " Other mods: %s.", reply_quote(reply, dossier->mods));
    const char *const *changes = reply->catalog->rules.changes;
    if (*changes)
        fprintf(out, " **A pack has changed the rules**, so the game may differ: %s%s.",
                reply_quote(reply, changes[0]), changes[1] ? " and more" : "");
    char *text = text_finish(&builder);
    reply_say(reply, SECTION_VERDICT, "%s", text);
    free(text);
}

/* What costs nothing and is no fault, but is not what a writer expects. */
static void write_surprises(Reply *reply)
{
    reply->sections[SECTION_SURPRISES].heading = "Worth knowing";
    const Hints hints = reply->binding ? hints_for(reply->binding, reply->arena) : (Hints){0};
    for (int32_t i = 0; i < hints.count; i++)
        reply_say(reply, SECTION_SURPRISES, "%s", reply_escape(reply, hints.items[i].message));
    const Findings *findings = &reply->dossier.findings;
    for (int32_t i = 0; i < findings->count && reply->dossier.plan && !reply->provisional; i++) {
        const Finding *finding = &findings->items[i];
        if (text_equal(finding->branch, BRANCH_NAMES[BRANCH_BIOMES]))
            reply_say(reply, SECTION_SURPRISES, "%s %s", reply_escape(reply, finding->message),
                      reply_escape(reply, finding->help));
    }
}

/* The book with blanks for unread text, and for a material whose feature that text may be. */
static Book certain_part(const Catalog *catalog, const Book *book)
{
    Book part = book_copy(book);
    for (Slot slot = 0; slot < book->count; slot++) {
        const PageIndex page = book->leaves[slot].page;
        const bool is_material = page != NONE && catalog->pages[page].role == ROLE_MATERIAL;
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
    write_answers(&reply);
    write_verdict(&reply);
    reply_on_causes(&reply);
    write_surprises(&reply);
    reply_on_pages(&reply);
    /* Beside the record of a real Age, odds would read as if they were about it. */
    if (reply.dossier.plan && order->recorded->count == 0)
        reply_on_age(&reply);
    reply_say(&reply, SECTION_SMALL_PRINT,
              "*Slots count from the Link Panel, which is 0. Worked out with Binder, an unofficial "
              "simulator that follows Rivencraft's documents and assumes what they leave open.*");
    char *text = sections_finish(reply.sections, order->for_chat);
    binding_free(binding);
    book_free(&book);
    arena_free(&arena);
    return text;
}
