/* The part of a reply that answers "why did I get this?" */
#include "age/report/reply/reply_parts.h"

#include "age/draw/recipe.h"
#include "age/odds/seed_scan.h"
#include "age/plan/describe.h"
#include "base/bitset.h"

#include <math.h>

enum { MOST_NAMED = 8 /* of equal chance */ };

/* The plan with every draw taken out of its written features, so that no row can show one. */
static Plan without_draws(const Reply *reply)
{
    Plan plan = *reply->dossier.plan;
    PlanFeature *features = ARENA_NEW(reply->arena, PlanFeature, plan.feature_count);
    int32_t count = 0;
    for (const PlanFeature *feature = plan.features; feature < plan.features + plan.feature_count;
         feature++) {
        if (feature->slot == NONE)
            continue;
        const Role drawn = feature_drawn_part(reply->catalog, &plan, feature);
        features[count] = *feature;
        features[count].feature = drawn == ROLE_FEATURE ? "random_feature" : feature->feature;
        features[count++].material = drawn == ROLE_MATERIAL ? "random_material" : feature->material;
    }
    plan.features = features;
    plan.feature_count = count;
    return plan;
}

static void write_facts(Reply *reply)
{
    const Plan plan = without_draws(reply);
    const Traits traits = describe_plan(reply->catalog, &plan, reply->arena);
    reply->sections[SECTION_SETTLED].heading = "What the book settles";
    StringList values = {0};
    for (int32_t i = 0; i < traits.count; i++) {
        const Trait *trait = &traits.items[i];
        if (trait->origin != ORIGIN_SEEDED)
            strings_add(&values, reply_escape(reply, trait->value));
        if (values.count > 0 &&
            (i + 1 == traits.count || !text_equal(trait->label, trait[1].label))) {
            reply_say(reply, SECTION_SETTLED, "**%s:** %s", trait->label,
                      strings_join(reply->arena, &values, ", "));
            strings_free(&values);
        }
    }
}

static bool is_written(const Reply *reply, ChartKind kind, const char *id)
{
    const Recipe *recipe = reply->binding->recipe;
    if (kind == CHART_FEATURES)
        return recipe->feature_set >> catalog_find_value(reply->catalog, ROLE_FEATURE, id) & 1U;
    return kind == CHART_BIOMES &&
           bitset_has(recipe->biome_set, catalog_find_value(reply->catalog, ROLE_BIOME, id));
}

/* Whether two counts differ by no more than two samples of one chance may. */
static bool are_alike(int64_t larger, int64_t smaller)
{
    const double deviations = 4;
    return (double)(larger - smaller) <= deviations * sqrt((double)(larger + smaller));
}

static const char *rounded(const Reply *reply, double count)
{
    const double percent = 100 * count / DEFAULT_SAMPLES;
    return percent < 1                     ? "under 1%"
           : percent > 99 && percent < 100 ? "over 99%"
                                           : text_format(reply->arena, "%.0f%%", percent);
}

/* Shares that are alike are told as one, so that noise does not rank them. */
static void write_chart(Reply *reply, const Tally *tally, ChartKind kind)
{
    const Chart chart = tally_chart(tally, kind, reply->arena);
    StringList groups = {.arena = reply->arena};
    StringList alike = {0};
    double sum = 0;
    for (int32_t i = 0; i < chart.count && !(chart.certain && kind == CHART_BIOMES); i++) {
        const Share *share = &chart.shares[i];
        if (!is_written(reply, kind, share->id)) {
            strings_add(&alike, reply_escape(reply, share->label));
            sum += (double)share->count;
        }
        if (alike.count == 0 || (i + 1 < chart.count && are_alike(share->count, share[1].count)))
            continue;
        strings_sort_unique(&alike);
        strings_addf(&groups, "%s %s%s",
                     alike.count > MOST_NAMED
                         ? text_format(reply->arena, groups.count > 0 ? "%d others," : "any of %d,",
                                       alike.count)
                         : text_list(reply->arena, strings_view(&alike), alike.count, ", ", " or "),
                     rounded(reply, sum / alike.count), alike.count > 1 ? " each" : "");
        strings_free(&alike);
        sum = 0;
    }
    if (groups.count > 0)
        reply_say(reply, SECTION_ODDS, "**%s:** %s", chart.title,
                  strings_join(reply->arena, &groups, "; "));
}

static void write_time_odds(Reply *reply)
{
    const Completion *completion = &reply->catalog->rules.completion;
    if (plan_is_seeded(reply->dossier.plan, BRANCH_PERIOD))
        reply_say(
            reply, SECTION_ODDS,
            "**Day:** time stands still in %d Age%s in %d; otherwise a day lasts from %s to %s",
            completion->stopped_time.times, text_plural(completion->stopped_time.times),
            completion->stopped_time.out_of,
            describe_day((int32_t)(completion->shortest_period * completion->ticks_per_day),
                         reply->arena),
            describe_day((int32_t)(completion->longest_period * completion->ticks_per_day),
                         reply->arena));
    if (plan_is_seeded(reply->dossier.plan, BRANCH_PHASE))
        reply_say(reply, SECTION_ODDS, "**Phase:** the sun starts anywhere on its path");
}

static void write_material_odds(Reply *reply)
{
    const Recipe *recipe = reply->binding->recipe;
    bool drawn =
        recipe->feature_count == 0 && (reply->dossier.plan->profile.ground == GROUND_SURFACE ||
                                       plan_is_seeded(reply->dossier.plan, BRANCH_TERRAIN));
    for (int32_t i = 0; i < recipe->open_feature_count; i++)
        drawn = drawn || recipe->features[recipe->open_features[i]].feature != NONE;
    if (!drawn)
        return;
    const Catalog *catalog = reply->catalog;
    const char *exceptions = "";
    const RuleTable *features = &catalog->rules.tables[ROLE_FEATURE];
    for (const Rule *rule = features->rules; rule < features->rules + features->count; rule++)
        if (rule->default_material)
            exceptions = TEXT_JOIN(
                reply->arena, exceptions, "; but ",
                catalog_value_name(catalog, ROLE_FEATURE, rule->value, reply->arena), " get ",
                catalog_value_name(catalog, ROLE_MATERIAL, rule->default_material, reply->arena));
    reply_say(reply, SECTION_ODDS,
              "**Materials:** a feature with no material page before it gets any of %d blocks or "
              "any of %d fluids, whichever it takes, all equally likely%s",
              catalog->pools[MATERIAL_SOLID].count, catalog->pools[MATERIAL_FLUID].count,
              reply_escape(reply, exceptions));
}

static void write_odds(Reply *reply)
{
    static const struct {
        ChartKind chart;
        Branch branch;
    } CHARTED[] = {
        {CHART_TERRAIN, BRANCH_TERRAIN},       {CHART_CONTROLLER, BRANCH_CONTROLLER},
        {CHART_WEATHER, BRANCH_WEATHER},       {CHART_SEASON, BRANCH_SEASON},
        {CHART_LIGHTING, BRANCH_LIGHTING},     {CHART_FEATURES, BRANCH_FEATURES},
        {CHART_STRUCTURES, BRANCH_STRUCTURES},
    };
    Tally *tally =
        survey_tally(&(Survey){.recipe = reply->binding->recipe, .count = DEFAULT_SAMPLES});
    reply->sections[SECTION_ODDS].lead =
        text_format(reply->arena,
                    "The game picks these itself, so they are not faults. The chances are from %s "
                    "simulated Ages.",
                    text_thousands(reply->arena, DEFAULT_SAMPLES));
    for (int32_t i = 0; i < COUNT_OF(CHARTED); i++) {
        if (plan_is_seeded(reply->dossier.plan, CHARTED[i].branch))
            write_chart(reply, tally, CHARTED[i].chart);
        if (CHARTED[i].chart == CHART_CONTROLLER)
            write_chart(reply, tally, CHART_BIOMES);
    }
    if (!tally_chart(tally, CHART_SKY, reply->arena).certain)
        write_chart(reply, tally, CHART_SKY);
    write_time_odds(reply);
    write_material_odds(reply);
    tally_free(tally);
}

void reply_on_age(Reply *reply)
{
    write_facts(reply);
    const BranchSet seeded = reply->dossier.plan->seeded;
    Section *odds = &reply->sections[SECTION_ODDS];
    odds->heading = "What was left to the seed";
    if (seeded && reply->binding)
        write_odds(reply);
    else if (seeded)
        odds->lead = text_format(reply->arena, "The game picks these itself: %s.",
                                 describe_branches(seeded, reply->arena));
}
