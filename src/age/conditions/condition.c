#include "age/conditions/condition.h"

#include "age/conditions/certainty.h"
#include "base/bitset.h"
#include "base/text/spelling.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"

#include <string.h>

enum { MOST_LISTED = 20 };

typedef enum ConditionSubject {
    SUBJECT_VALUE,
    SUBJECT_STOPPED_TIME,
    SUBJECT_INSTABILITY
} ConditionSubject;
typedef enum Relation { RELATION_IS, RELATION_IS_NOT, RELATION_AT_MOST } Relation;

typedef struct Condition {
    const char *text;
    ConditionSubject subject;
    Relation relation;
    Role role;     /* of SUBJECT_VALUE */
    int32_t value; /* an index, or the score */
} Condition;

struct Filter {
    const Condition *conditions;
    int32_t count;
};

static const Role KEY_ROLES[] = {ROLE_TERRAIN,   ROLE_CONTROLLER, ROLE_BIOME, ROLE_WEATHER,
                                 ROLE_SEASON,    ROLE_LIGHTING,   ROLE_SKY,   ROLE_FEATURE,
                                 ROLE_STRUCTURE, ROLE_MATERIAL};

static bool fail_with_usage(Arena *arena, Error *error)
{
    const char *keys = "";
    for (int32_t i = 0; i < COUNT_OF(KEY_ROLES); i++)
        keys = TEXT_JOIN(arena, keys, ROLES[KEY_ROLES[i]].name, ", ");
    return FAIL(error,
                "a condition is KEY=VALUE or KEY!=VALUE, where KEY is one of %stime (stopped) or "
                "instability (which also takes <=)",
                keys);
}

static int32_t page_value(const Catalog *catalog, Role role, PageIndex page)
{
    return page != NONE && catalog->pages[page].role == role ? catalog->pages[page].value : NONE;
}

static bool fail_with_values(const Catalog *catalog, Role role, const char *text, Arena *arena,
                             Error *error)
{
    const int32_t count = catalog_value_count(catalog, role);
    const char **names = ARENA_NEW(arena, const char *, count);
    const char *list = "";
    for (int32_t i = 0; i < count; i++) {
        names[i] = text_after_namespace(catalog_value_id(catalog, role, i));
        if (i < MOST_LISTED)
            list = TEXT_JOIN(arena, list, i ? ", " : "", names[i]);
    }
    if (count > MOST_LISTED)
        list = text_format(arena, "%s and %d more, which `binder pages` lists", list,
                           count - MOST_LISTED);
    const char *nearest = spelling_nearest(text_after_namespace(text), names, count);
    return FAIL(error, "no such %s%s; the values are %s", ROLES[role].name,
                nearest ? TEXT_JOIN(arena, " (did you mean ", nearest, "?)") : "", list);
}

/* A value by its ID, with or without the namespace, or by the name of its page. */
static bool parse_value(const Catalog *catalog, const char *text, Condition *condition,
                        Arena *arena, Error *error)
{
    static const char *const NAMESPACES[] = {"", "rivencraft:", "minecraft:"};
    const Role role = condition->role;
    condition->value = NONE;
    for (int32_t i = 0; i < COUNT_OF(NAMESPACES) && condition->value == NONE; i++)
        condition->value = catalog_find_value(catalog, role, TEXT_JOIN(arena, NAMESPACES[i], text));
    /* The rules' own values have no namespace, but one may be given. */
    if (condition->value == NONE)
        condition->value = rules_find(&catalog->rules, role, text_after_namespace(text));
    if (condition->value != NONE)
        return true;
    for (int32_t i = 0; i < catalog_value_count(catalog, role); i++) {
        const char *id = catalog_value_id(catalog, role, i);
        if (!text_equal(text_after_namespace(id), text))
            continue;
        if (condition->value != NONE)
            return FAIL(error, "it fits both %s and %s",
                        catalog_value_id(catalog, role, condition->value), id);
        condition->value = i;
    }
    if (condition->value == NONE)
        condition->value = page_value(catalog, role, lookup_page(catalog, text));
    return condition->value != NONE || fail_with_values(catalog, role, text, arena, error);
}

static bool parse_condition(const Catalog *catalog, Condition *condition, Arena *arena,
                            Error *error)
{
    char *key = unicode_fold(arena, condition->text);
    char *sign = strchr(key, '=');
    if (!sign || sign == key)
        return fail_with_usage(arena, error);
    const char *value = unicode_trim(sign + 1);
    if (sign[-1] == '!' || sign[-1] == '<')
        condition->relation = *--sign == '!' ? RELATION_IS_NOT : RELATION_AT_MOST;
    *sign = '\0';
    key = unicode_trim(key);

    if (text_equal(key, "instability")) {
        int64_t score = 0;
        if (!text_to_int64(value, &score) || score < 0 || score > INT32_MAX)
            return FAIL(error, "instability is a whole number from 0 to %d", INT32_MAX);
        condition->subject = SUBJECT_INSTABILITY;
        condition->value = (int32_t)score;
        return true;
    }
    if (condition->relation == RELATION_AT_MOST)
        return fail_with_usage(arena, error);
    if (text_equal(key, "time")) {
        condition->subject = SUBJECT_STOPPED_TIME;
        return text_equal(value, "stopped") || FAIL(error, "the only value of time is stopped");
    }
    /* Charts call the controller the layout. */
    condition->role = text_equal(key, "layout") ? ROLE_CONTROLLER : role_named(key);
    for (int32_t i = 0; i < COUNT_OF(KEY_ROLES); i++)
        if (KEY_ROLES[i] == condition->role)
            return parse_value(catalog, value, condition, arena, error);
    return fail_with_usage(arena, error);
}

const Filter *filter_parse(const Catalog *catalog, const StringList *conditions, Arena *arena,
                           Error *error)
{
    Condition *parsed = ARENA_NEW(arena, Condition, conditions->count);
    for (int32_t i = 0; i < conditions->count; i++) {
        parsed[i].text = text_copy(arena, conditions->items[i]);
        if (!parse_condition(catalog, &parsed[i], arena, error)) {
            error_prefix(error, "\"%s\"", parsed[i].text);
            return NULL;
        }
    }
    Filter *filter = ARENA_NEW(arena, Filter, 1);
    *filter = (Filter){parsed, conditions->count};
    return filter;
}

static bool has_material(const Age *age, int32_t material)
{
    for (int32_t i = 0; i < age->feature_count; i++)
        if (age->features[i].material == material)
            return true;
    return false;
}

static bool has_value(const Age *age, Role role, int32_t value)
{
    if (ROLES[role].single_choice)
        return age->choice[role] == value;
    if (role == ROLE_BIOME)
        return bitset_has(age->biome_set, value);
    if (role == ROLE_MATERIAL)
        return has_material(age, value);
    return (role == ROLE_FEATURE ? age->feature_set : age->structure_set) >> value & 1U;
}

static bool score_meets(const Condition *condition, int32_t score)
{
    if (condition->relation == RELATION_AT_MOST)
        return score <= condition->value;
    return (score == condition->value) == (condition->relation == RELATION_IS);
}

static bool meets(const Condition *condition, const Recipe *recipe, const Age *age)
{
    if (condition->subject == SUBJECT_INSTABILITY)
        return score_meets(condition, age_instability(recipe, age));
    const bool has = condition->subject == SUBJECT_STOPPED_TIME
                         ? age->day_ticks == 0
                         : has_value(age, condition->role, condition->value);
    return has == (condition->relation == RELATION_IS);
}

bool filter_matches(const Filter *filter, const Recipe *recipe, const Age *age)
{
    for (int32_t i = 0; i < filter->count; i++)
        if (!meets(&filter->conditions[i], recipe, age))
            return false;
    return true;
}

static bool is_impossible(const Condition *condition, const Recipe *recipe)
{
    if (condition->subject == SUBJECT_INSTABILITY) {
        const OverrideRange range = prospect_of_overrides(recipe);
        for (int32_t overrides = range.least; overrides <= range.most; overrides++)
            if (score_meets(condition, recipe->instability + overrides * recipe->override_cost))
                return false;
        return true;
    }
    const Prospect prospect = condition->subject == SUBJECT_STOPPED_TIME
                                  ? prospect_of_stopped_time(recipe)
                                  : prospect_of(recipe, condition->role, condition->value);
    return prospect == (condition->relation == RELATION_IS ? PROSPECT_NEVER : PROSPECT_ALWAYS);
}

const char *filter_impossible(const Filter *filter, const Recipe *recipe)
{
    for (int32_t i = 0; i < filter->count; i++)
        if (is_impossible(&filter->conditions[i], recipe))
            return filter->conditions[i].text;
    return NULL;
}
