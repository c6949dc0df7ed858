/* What a condition can ask about. Each key is one row of CONDITION_KEYS. */
#ifndef BINDER_AGE_CONDITIONS_KEYS_H
#define BINDER_AGE_CONDITIONS_KEYS_H

#include "age/draw/age.h"

/* What is judged: a book and one of its Ages. A rejected book has no recipe and no Age. */
typedef struct Specimen {
    const Reading *reading;
    const Recipe *recipe;
    const Age *age;
} Specimen;

/* What the rules settle, whatever the seed. In doubt the answer is "maybe". */
typedef enum Prospect { PROSPECT_NEVER, PROSPECT_MAYBE, PROSPECT_ALWAYS } Prospect;

/* Both ends belong to it. */
typedef struct Interval {
    double low, high;
} Interval;

typedef struct ConditionKey ConditionKey;
typedef struct Setting Setting;

/* One question about one key: "is the weather rain or storm?", "are there 2 to 5 biomes?" */
typedef struct Clause {
    const ConditionKey *key;
    const uint64_t *values;    /* a bitset, of which one must be the Age's; NULL for a number */
    int32_t words;             /* of `values` */
    const uint64_t *materials; /* of which that feature must have one; or NULL */
    int32_t least_pages;       /* of that structure */
    Interval interval;         /* in which a number must lie */
} Clause;

typedef enum ConditionKeyKind {
    KEY_KIND_CHOICE, /* an Age has one of its values */
    KEY_KIND_SET,    /* an Age has any number of them */
    KEY_KIND_WHOLE,  /* a whole number */
    KEY_KIND_AMOUNT, /* any number */
} ConditionKeyKind;

/* A bit for each Role. */
typedef uint32_t RoleSet;
#define ROLE_BIT(role) ((RoleSet)1 << (role))

struct ConditionKey {
    const char *name;
    ConditionKeyKind kind;
    Role role;      /* whose values it takes; ROLE_UNKNOWN for words or numbers */
    RoleSet levers; /* the pages that can change it */
    bool of_book;   /* it also judges a rejected book */
    bool may_be_none;

    /* How to read it from an Age: `has` for a set, neither for a role's choice, else `read`. */
    double (*read)(const Specimen *specimen);
    bool (*has)(const Specimen *specimen, const Clause *clause);

    /* How to prove it (proofs.h). With neither, the setting's example speaks for every seed. */
    Prospect (*prove)(const Setting *setting, const Clause *clause);
    Interval (*bound)(const Setting *setting);

    const char *(*word)(int32_t value); /* its own values, up to a NULL */
};

typedef enum Topic {
    ABOUT_TERRAIN,
    ABOUT_CONTROLLER,
    ABOUT_BIOME,
    ABOUT_WEATHER,
    ABOUT_SEASON,
    ABOUT_LIGHTING,
    ABOUT_SKY,
    ABOUT_SUN,
    ABOUT_FEATURE,
    ABOUT_STRUCTURE,
    ABOUT_MATERIAL,
    ABOUT_TIME,
    ABOUT_DAY,
    ABOUT_PHASE,
    ABOUT_BIOMES,
    ABOUT_INSTABILITY,
    ABOUT_PAGES,
    ABOUT_VERDICT,
    ABOUT_DIAGNOSTIC,
} Topic;
enum { CONDITION_KEY_COUNT = ABOUT_DIAGNOSTIC + 1 };

extern const ConditionKey CONDITION_KEYS[CONDITION_KEY_COUNT];

/* The values of `time`. As a state, TIME_STOPPED has the sun on the horizon. */
typedef enum TimeState { TIME_RUNNING, TIME_STOPPED, TIME_DAY, TIME_NIGHT } TimeState;
TimeState time_state(bool stopped, double phase);

/* The key with this name, in lower case, or NULL. */
const ConditionKey *key_named(const char *name);

static inline bool key_is(const ConditionKey *key, Topic name)
{
    return key == &CONDITION_KEYS[name];
}

static inline bool key_is_number(const ConditionKey *key)
{
    return key->kind >= KEY_KIND_WHOLE;
}

/* The number, or the one value, that a specimen has under a key that is no set. */
double key_outcome(const ConditionKey *key, const Specimen *specimen);

/* The nearest number of a key above (direction 1) or below (-1) this one. */
double key_step(const ConditionKey *key, double value, int32_t direction);

/* The specimen must have an Age, unless the key is `of_book`. */
bool clause_holds(const Clause *clause, const Specimen *specimen);

#endif
