/* What a reply says to the player's complaint, and to what may surprise them next. */
#include "age/report/reply/reply_parts.h"

#include "age/goals/hints.h"
#include "age/goals/why.h"

static void answer(Reply *reply, const Condition *condition, bool missed)
{
    const Explanation why = condition_explain(reply->binding, condition, reply->arena);
    reply_say(reply, SECTION_ANSWERS, "%s**%s** %s",
              reply->provisional ? "Going by what I could read: " : "",
              reply_escape(reply, why.headline),
              reply_escape(reply, TEXT_JOIN(reply->arena, why.because, why.advice ? " " : NULL,
                                            why.advice)));
    if (!missed || why.judgement.answer != ANSWER_CERTAIN)
        return;
    reply_say(
        reply, SECTION_ANSWERS,
        "%s Otherwise your book differs from this list, or a rule that I assume is wrong: please "
        "send the book itself.",
        text_starts_with(condition->text, "structure=")
            ? "So the Age should have them, but they can lie far apart: try `/locate structure`."
            : "So by the rules your Age should be as you wanted.");
}

static void compare_score(Reply *reply, int32_t quoted)
{
    const Dossier *dossier = &reply->dossier;
    if (quoted == dossier->instability && !dossier->rejected && !reply_score_varies(reply->binding))
        reply_say(reply, SECTION_ANSWERS, "**Instability %d is what these pages give.**", quoted);
    else
        reply_say(
            reply, SECTION_ANSWERS,
            "**You saw instability %d; the pages as I read them give %s.** Please check their "
            "order and the mod's version. If those are right, a rule that I assume may be wrong.",
            quoted,
            dossier->rejected ? "no Age"
                              : reply_score(reply, reply->binding, dossier->instability));
}

void reply_on_complaint(Reply *reply)
{
    const ReplyOrder *order = reply->order;
    const Account *account = order->account;
    for (int32_t i = 0; reply->binding && i < order->question_count; i++)
        answer(reply, order->questions[i], false);
    if (order->only_questions)
        return;
    /* To the complaint about a book that makes no Age, the verdict is the answer. */
    for (int32_t i = 0; reply->binding && reply->dossier.plan && i < account->expected.count; i++) {
        ConditionFault fault;
        const Condition *expected =
            condition_parse(reply->catalog, account->expected.items[i], reply->arena, &fault);
        bool asked = !expected;
        for (int32_t other = 0; other < order->question_count && !asked; other++)
            asked = text_equal(order->questions[other]->text, expected->text);
        if (!asked)
            answer(reply, expected, true);
    }
    if (account->has_score)
        compare_score(reply, account->score);
}

static void note_unpaired(Reply *reply, const Reading *reading, Slot material)
{
    const Slot before = reading_neighbour(reading, material, -1);
    const Entry *feature = before == NONE ? NULL : &reading->entries[before];
    const bool was_meant = feature && feature->usable && feature->role == ROLE_FEATURE &&
                           feature->partner == NONE &&
                           catalog_rule(reply->catalog, ROLE_FEATURE, feature->value)->takes ==
                               reply->catalog->materials[reading->entries[material].value].kind;
    if (was_meant)
        reply_say(reply, SECTION_SURPRISES,
                  "A material goes before its feature. If %s (slot %d) is meant for %s, swap the "
                  "two pages.",
                  reply_page(reply, reading->book, material), material,
                  reply_page(reply, reading->book, before));
}

static void note_dry_biome(Reply *reply, const Reading *reading)
{
    static const char *const FALLING[] = {"rain", "snow", "storm", "always"};
    const int32_t weather = reading_choice(reading, ROLE_WEATHER);
    if (weather == NONE || text_index(catalog_value_id(reply->catalog, ROLE_WEATHER, weather),
                                      FALLING, COUNT_OF(FALLING)) == NONE)
        return;
    for (Slot slot = 0; slot < reading->count; slot++) {
        const Entry *entry = &reading->entries[slot];
        if (entry->active && entry->role == ROLE_BIOME &&
            reply->catalog->biomes[entry->value].downfall == 0) {
            reply_say(reply, SECTION_SURPRISES,
                      "In Minecraft no rain or snow falls in %s. I do not know whether a weather "
                      "page changes that.",
                      reply_page(reply, reading->book, slot));
            return;
        }
    }
}

void reply_on_surprises(Reply *reply)
{
    reply->sections[SECTION_SURPRISES].heading = "Worth knowing";
    if (!reply->binding || !reply->dossier.plan)
        return;
    const Hints hints = hints_for(reply->binding, reply->arena);
    for (int32_t i = 0; i < hints.count; i++)
        reply_say(reply, SECTION_SURPRISES, "%s", reply_escape(reply, hints.items[i].message));
    const Reading *reading = reply->binding->reading;
    for (int32_t i = 0; i < reading->diagnostic_count && !reply->provisional; i++) {
        const Diagnostic *diagnostic = &reading->diagnostics[i];
        if (diagnostic->code == CODE_UNPAIRED_MATERIAL)
            note_unpaired(reply, reading, diagnostic->slot);
        if (diagnostic->code != CODE_INCOMPLETE || diagnostic->branch != BRANCH_BIOMES)
            continue;
        const Finding finding = word_diagnostic(reading, diagnostic, reply->arena);
        reply_say(reply, SECTION_SURPRISES, "%s %s", reply_escape(reply, finding.message),
                  reply_escape(reply, finding.help));
    }
    note_dry_biome(reply, reading);
}
