#include "age/conditions/keys.h"

#include "age/conditions/proofs.h"
#include "base/bitset.h"
#include "base/text/text.h"

#include <math.h>

enum { SUNRISE = 90, SUNSET = 270 };

TimeState time_state(bool stopped, double phase)
{
    if (!stopped)
        return TIME_RUNNING;
    if (phase == SUNRISE || phase == SUNSET)
        return TIME_STOPPED;
    return phase > SUNRISE && phase < SUNSET ? TIME_DAY : TIME_NIGHT;
}

static double read_time(const Specimen *specimen)
{
    return time_state(specimen->age->day_ticks == 0, specimen->age->phase);
}

static double read_day(const Specimen *specimen)
{
    return (double)specimen->age->day_ticks /
           specimen->recipe->catalog->rules.completion.ticks_per_day;
}

static double read_phase(const Specimen *specimen)
{
    return specimen->age->phase;
}

static double read_biomes(const Specimen *specimen)
{
    return specimen->age->distinct_biomes;
}

static double read_instability(const Specimen *specimen)
{
    return specimen->age ? age_instability(specimen->recipe, specimen->age)
                         : specimen->reading->instability;
}

static double read_pages(const Specimen *specimen)
{
    return reading_page_count(specimen->reading);
}

static double read_verdict(const Specimen *specimen)
{
    return specimen->reading->rejected;
}

static bool has_biome(const Specimen *specimen, const Clause *clause)
{
    for (int32_t i = 0; i < clause->words; i++)
        if (specimen->age->biome_set[i] & clause->values[i])
            return true;
    return false;
}

static bool is_among(const uint64_t *materials, int32_t material)
{
    return material != NONE && bitset_has(materials, material);
}

static bool has_feature(const Specimen *specimen, const Clause *clause)
{
    const Age *age = specimen->age;
    if (!clause->materials)
        return age->feature_set & clause->values[0];
    for (int32_t i = 0; i < age->feature_count; i++)
        if (bitset_has(clause->values, age->features[i].feature) &&
            is_among(clause->materials, age->features[i].material))
            return true;
    return false;
}

static bool has_material(const Specimen *specimen, const Clause *clause)
{
    for (int32_t i = 0; i < specimen->age->feature_count; i++)
        if (is_among(clause->values, specimen->age->features[i].material))
            return true;
    return false;
}

static bool has_structure(const Specimen *specimen, const Clause *clause)
{
    const Age *age = specimen->age;
    for (int32_t i = 0; i < age->structure_count; i++)
        if (bitset_has(clause->values, age->structures[i].structure) &&
            age->structures[i].pages >= clause->least_pages)
            return true;
    return false;
}

/* The reading may hold the overrides of another seed, so the Age is asked for those. */
static bool has_diagnostic(const Specimen *specimen, const Clause *clause)
{
    const Reading *reading = specimen->reading;
    for (int32_t i = 0; i < reading->diagnostic_count; i++)
        if (reading->diagnostics[i].code != CODE_BIOME_OVERRIDE &&
            bitset_has(clause->values, (int32_t)reading->diagnostics[i].code))
            return true;
    return specimen->age && specimen->age->overrides > 0 &&
           bitset_has(clause->values, CODE_BIOME_OVERRIDE);
}

static const char *time_word(int32_t value)
{
    static const char *const WORDS[] = {"running", "stopped", "eternal_day", "eternal_night", NULL};
    return WORDS[value];
}

static const char *verdict_word(int32_t value)
{
    static const char *const WORDS[] = {"bindable", "rejected", NULL};
    return WORDS[value];
}

static const char *diagnostic_word(int32_t value)
{
    return value < CODE_COUNT ? CODES[value].name : NULL;
}

/* Features rule out grounds, and structures and vegetation call for biomes. */
#define GROUND (ROLE_BIT(ROLE_TERRAIN) | ROLE_BIT(ROLE_FEATURE) | ROLE_BIT(ROLE_MATERIAL))
#define LAND (GROUND | ROLE_BIT(ROLE_BIOME) | ROLE_BIT(ROLE_CONTROLLER) | ROLE_BIT(ROLE_STRUCTURE))
#define DAY (ROLE_BIT(ROLE_PERIOD) | ROLE_BIT(ROLE_CELESTIAL))
#define PHASE (ROLE_BIT(ROLE_PHASE) | ROLE_BIT(ROLE_CELESTIAL))
#define EVERY_PAGE (ROLE_BIT(ROLE_COUNT) - 1)

/* A choice that is drawn by itself. */
#define DRAWN(role) KEY_KIND_CHOICE, role, ROLE_BIT(role), .prove = prove_choice

const ConditionKey CONDITION_KEYS[CONDITION_KEY_COUNT] = {
    [ABOUT_TERRAIN] = {"terrain", KEY_KIND_CHOICE, ROLE_TERRAIN, .levers = GROUND},
    [ABOUT_CONTROLLER] = {"controller", KEY_KIND_CHOICE, ROLE_CONTROLLER, .levers = LAND},
    [ABOUT_BIOME] = {"biome", KEY_KIND_SET, ROLE_BIOME, LAND, .has = has_biome,
                     .prove = prove_biome},
    [ABOUT_WEATHER] = {"weather", DRAWN(ROLE_WEATHER)},
    [ABOUT_SEASON] = {"season", DRAWN(ROLE_SEASON)},
    [ABOUT_LIGHTING] = {"lighting", DRAWN(ROLE_LIGHTING)},
    [ABOUT_SKY] = {"sky", KEY_KIND_CHOICE, ROLE_SKY, .levers = GROUND | ROLE_BIT(ROLE_SKY)},
    [ABOUT_SUN] = {"sun", DRAWN(ROLE_CELESTIAL)},
    [ABOUT_FEATURE] = {"feature", KEY_KIND_SET, ROLE_FEATURE, GROUND, .has = has_feature,
                       .prove = prove_feature, .may_be_none = true},
    [ABOUT_STRUCTURE] = {"structure", KEY_KIND_SET, ROLE_STRUCTURE, LAND, .has = has_structure,
                         .prove = prove_structure, .may_be_none = true},
    [ABOUT_MATERIAL] = {"material", KEY_KIND_SET, ROLE_MATERIAL, GROUND, .has = has_material,
                        .prove = prove_material, .may_be_none = true},
    [ABOUT_TIME] = {"time", KEY_KIND_CHOICE, ROLE_UNKNOWN, DAY | ROLE_BIT(ROLE_PHASE),
                    .read = read_time, .prove = prove_time, .word = time_word},
    [ABOUT_DAY] = {"day", KEY_KIND_AMOUNT, ROLE_UNKNOWN, DAY, .read = read_day, .bound = bound_day},
    [ABOUT_PHASE] = {"phase", KEY_KIND_AMOUNT, ROLE_UNKNOWN, PHASE, .read = read_phase,
                     .bound = bound_phase},
    [ABOUT_BIOMES] = {"biomes", KEY_KIND_WHOLE, ROLE_UNKNOWN, LAND, .read = read_biomes,
                      .bound = bound_biomes},
    [ABOUT_INSTABILITY] = {"instability", KEY_KIND_WHOLE, ROLE_UNKNOWN, EVERY_PAGE,
                           .read = read_instability, .of_book = true},
    [ABOUT_PAGES] = {"pages", KEY_KIND_WHOLE, ROLE_UNKNOWN, EVERY_PAGE, .read = read_pages,
                     .of_book = true},
    [ABOUT_VERDICT] = {"verdict", KEY_KIND_CHOICE, ROLE_UNKNOWN, EVERY_PAGE, .read = read_verdict,
                       .word = verdict_word, .of_book = true},
    [ABOUT_DIAGNOSTIC] = {"diagnostic", KEY_KIND_SET, ROLE_UNKNOWN, EVERY_PAGE,
                          .has = has_diagnostic, .word = diagnostic_word, .of_book = true,
                          .may_be_none = true},
};

const ConditionKey *key_named(const char *name)
{
    /* People know the controller as the distribution, and the layout of the biomes. */
    name = text_equal(name, "distribution") || text_equal(name, "layout") ? "controller" : name;
    for (int32_t i = 0; i < CONDITION_KEY_COUNT; i++)
        if (text_equal(name, CONDITION_KEYS[i].name))
            return &CONDITION_KEYS[i];
    return NULL;
}

double key_outcome(const ConditionKey *key, const Specimen *specimen)
{
    return key->read ? key->read(specimen) : specimen->age->choice[key->role];
}

double key_step(const ConditionKey *key, double value, int32_t direction)
{
    return key->kind == KEY_KIND_WHOLE ? value + direction
                                       : nextafter(value, direction * (double)INFINITY);
}

bool clause_holds(const Clause *clause, const Specimen *specimen)
{
    const ConditionKey *key = clause->key;
    if (key->has)
        return key->has(specimen, clause);
    const double found = key_outcome(key, specimen);
    if (key_is_number(key))
        return found >= clause->interval.low && found <= clause->interval.high;
    return found != NONE && bitset_has(clause->values, (int32_t)found);
}
