/* The part of a reply that answers "why did I get this?" */
#include "age/report/reply_parts.h"

#include "age/draw/recipe.h"
#include "age/odds/seed_scan.h"
#include "age/plan/describe.h"
#include "base/bitset.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

enum { MOST_SHARES = 16, MOST_BIOME_SHARES = 5 };

static const char *escaped(const Reply *reply, const char *text)
{
    return unicode_markdown(reply->arena, text);
}

static bool is_seeded(const Reply *reply, Branch branch)
{
    return reply->dossier->plan->seeded >> branch & 1U;
}

/* The plan with every draw taken out of its written features, so that no row can show one. */
static Plan without_draws(const Reply *reply)
{
    Plan plan = *reply->dossier->plan;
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

static void write_facts(const Reply *reply)
{
    const Plan plan = without_draws(reply);
    const Traits traits = describe_plan(reply->catalog, &plan, reply->arena);
    const char *label = NULL;
    for (const Trait *trait = traits.items; trait < traits.items + traits.count; trait++) {
        if (trait->origin == ORIGIN_SEEDED)
            continue;
        if (!label)
            fputs("\n### What the book settles\n", reply->out);
        if (text_equal(label, trait->label))
            fputs(", ", reply->out);
        else
            fprintf(reply->out, "\n- **%s:** ", trait->label);
        label = trait->label;
        fputs(escaped(reply, trait->value), reply->out);
    }
    fputs(label ? "\n" : "", reply->out);
}

static bool is_written(const Reply *reply, ChartKind kind, const char *id)
{
    const Recipe *recipe = reply->binding->recipe;
    if (kind == CHART_FEATURES)
        return recipe->feature_set >> catalog_find_value(reply->catalog, ROLE_FEATURE, id) & 1U;
    return kind == CHART_BIOMES &&
           bitset_has(recipe->biome_set, catalog_find_value(reply->catalog, ROLE_BIOME, id));
}

static void write_chart(const Reply *reply, const Tally *tally, ChartKind kind)
{
    const Chart chart = tally_chart(tally, kind, reply->arena);
    if (chart.count == 0 || (chart.certain && kind == CHART_BIOMES))
        return;
    const int32_t most = kind == CHART_BIOMES ? MOST_BIOME_SHARES : MOST_SHARES;
    int32_t shown = 0;
    int32_t hidden = 0;
    for (const Share *share = chart.shares; share < chart.shares + chart.count; share++) {
        if (is_written(reply, kind, share->id))
            continue;
        if (shown == most) {
            hidden++;
            continue;
        }
        if (shown++ == 0)
            fprintf(reply->out, "- **%s:** ", chart.title);
        fprintf(reply->out, "%s%s %s", shown > 1 ? ", " : "", escaped(reply, share->label),
                escaped(reply, tally_percent(share->count, tally_samples(tally), reply->arena)));
    }
    if (hidden > 0)
        fprintf(reply->out, ", and %d other%s, none likelier", hidden, text_plural(hidden));
    fputs(shown > 0 ? "\n" : "", reply->out);
}

static void write_time_odds(const Reply *reply)
{
    const Completion *completion = &reply->catalog->rules.completion;
    if (is_seeded(reply, BRANCH_PERIOD))
        fprintf(
            reply->out,
            "- **Day:** time stands still in %d Age%s in %d; otherwise a day lasts from %s to %s\n",
            completion->stopped_time.times, text_plural(completion->stopped_time.times),
            completion->stopped_time.out_of,
            describe_day((int32_t)(completion->shortest_period * completion->ticks_per_day),
                         reply->arena),
            describe_day((int32_t)(completion->longest_period * completion->ticks_per_day),
                         reply->arena));
    if (is_seeded(reply, BRANCH_PHASE))
        fputs("- **Phase:** the sun starts anywhere on its path\n", reply->out);
}

static void write_material_odds(const Reply *reply)
{
    const Recipe *recipe = reply->binding->recipe;
    bool drawn =
        recipe->feature_count == 0 && (reply->dossier->plan->profile.ground == GROUND_SURFACE ||
                                       is_seeded(reply, BRANCH_TERRAIN));
    for (int32_t i = 0; i < recipe->open_feature_count; i++)
        drawn = drawn || recipe->features[recipe->open_features[i]].feature != NONE;
    if (!drawn)
        return;
    const Catalog *catalog = reply->catalog;
    fprintf(reply->out,
            "- **Materials:** a feature with no material page before it gets any of %d blocks or "
            "any of %d fluids, whichever it takes, all equally likely",
            catalog->pools[MATERIAL_SOLID].count, catalog->pools[MATERIAL_FLUID].count);
    const RuleTable *features = &catalog->rules.tables[ROLE_FEATURE];
    for (const Rule *rule = features->rules; rule < features->rules + features->count; rule++)
        if (rule->default_material)
            fprintf(reply->out, "; but %s get %s",
                    escaped(reply,
                            catalog_value_name(catalog, ROLE_FEATURE, rule->value, reply->arena)),
                    escaped(reply, catalog_value_name(catalog, ROLE_MATERIAL,
                                                      rule->default_material, reply->arena)));
    fputc('\n', reply->out);
}

static void write_odds(const Reply *reply)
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
    fprintf(reply->out,
            "The game picks these itself, so they are not faults. The chances are from %s "
            "simulated Ages, to within about %.1f points.\n\n",
            text_thousands(reply->arena, DEFAULT_SAMPLES), tally_margin(0.5, DEFAULT_SAMPLES));
    for (int32_t i = 0; i < COUNT_OF(CHARTED); i++) {
        if (is_seeded(reply, CHARTED[i].branch))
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

void reply_write_age(const Reply *reply)
{
    write_facts(reply);
    const BranchSet seeded = reply->dossier->plan->seeded;
    if (!seeded)
        return;
    fputs("\n### What was left to the seed\n\n", reply->out);
    if (reply->binding && reply->binding->recipe)
        write_odds(reply);
    else
        fprintf(reply->out, "The game picks these itself: %s.\n",
                describe_branches(seeded, reply->arena));
}
