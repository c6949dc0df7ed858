/* The numbers behind the grammar, read from symbols/rules/. */
#ifndef BINDER_CATALOG_RULES_H
#define BINDER_CATALOG_RULES_H

#include "base/io/json.h"
#include "base/table.h"
#include "catalog/role.h"

typedef enum Ground { GROUND_SURFACE, GROUND_CAVE, GROUND_FLAT, GROUND_VOID } Ground;
enum { GROUND_COUNT = GROUND_VOID + 1, EVERY_GROUND = (1 << GROUND_COUNT) - 1 };
extern const char *const GROUND_NAMES[GROUND_COUNT];

/* A bit for each Ground. */
typedef uint32_t GroundSet;

typedef enum MaterialKind { MATERIAL_NONE, MATERIAL_SOLID, MATERIAL_FLUID } MaterialKind;
enum { MATERIAL_KIND_COUNT = MATERIAL_FLUID + 1 };
extern const char *const MATERIAL_KIND_NAMES[MATERIAL_KIND_COUNT];

typedef enum PlacementType { PLACEMENT_GRID, PLACEMENT_RINGS, PLACEMENT_ATTEMPTS } PlacementType;
enum { PLACEMENT_TYPE_COUNT = PLACEMENT_ATTEMPTS + 1 };

/* Where a structure starts. Distances are in chunks; only the fields of its type are set. */
typedef struct Placement {
    PlacementType type;
    int32_t spacing, separation;     /* grid */
    double chance;                   /* grid: that a region has a candidate */
    int32_t distance, count, spread; /* rings */
    int32_t per_chunk;               /* attempts */
} Placement;

enum {
    NO_RANK = 0, /* never drawn by weight */
    RAREST_RANK = 9,
    FULL_TURN = 360, /* degrees of a phase */
    MOST_RULES = 31, /* for one role, so that a set of values and one more bit fit 32 bits */
};

/* What goes with one role and value. Fields of other roles are zero. */
typedef struct Rule {
    const char *value;
    int32_t listed; /* its place in the file, which the tabs follow */
    int32_t rank;
    int32_t cost;                 /* lighting: of each page */
    int32_t min_biomes;           /* controller */
    double amount;                /* period: days; phase: degrees */
    GroundSet grounds;            /* feature, structure: where it can stand */
    MaterialKind takes;           /* feature */
    const char *default_material; /* feature: instead of a draw, or NULL */
    bool vegetation;              /* feature: needs a surface biome */
    int32_t repeat_cost;          /* structure: of each page past the free ones */
    bool any_biome;               /* structure */
    bool on_land;                 /* structure: needs dry ground */
    const char *const *tags;      /* structure: how its has_structure tags begin, up to a NULL */
    Placement placement;          /* structure: of one page; `chance` is the bare frequency */
    double share;                 /* structure: its part of a grid that it shares */
} Rule;

/* Sorted by value. Empty for the roles whose values are registry entries. */
typedef struct RuleTable {
    const Rule *rules;
    int32_t count;
} RuleTable;

typedef struct Chance {
    int32_t times, out_of;
} Chance;

typedef struct RareFeature {
    int32_t feature;
    Chance chance;
} RareFeature;

/* What the parser charges and allows. */
typedef struct Costs {
    int32_t most_pages; /* besides the Link Panel */
    int32_t misplaced, repeated_choice, surplus_biomes, biome_override;
    int32_t free_structure_pages;
    const char *plans_since;   /* the first version of the mod that has plans */
    const char *repairs_since; /* the first that repairs a book instead of refusing it */
} Costs;

/* What the seed does where a book is silent. */
typedef struct Completion {
    int32_t default_profile_rank;
    int32_t default_min_biomes; /* where no controller is written */
    Chance another_biome;
    const char *never_filler; /* a biome */
    const char *season_mod;
    int32_t ticks_per_day;
    double written_period, written_phase; /* under a written celestial page */
    Chance stopped_time;
    double shortest_period, longest_period;
    int32_t most_features, most_structures;
    const RareFeature *rare_features;
    int32_t rare_feature_count;
    struct {
        int32_t feature;
        int32_t stop, one, repeat;
        Chance success;
    } fissure;
} Completion;

/* The files in symbols/rules/, in the order of reading. */
typedef enum RuleFile { RULES_VALUES, RULES_COSTS, RULES_COMPLETION } RuleFile;
enum { RULE_FILE_COUNT = RULES_COMPLETION + 1, MOST_RULE_FIELDS = 8 };
extern const char *const RULE_FILE_NAMES[RULE_FILE_COUNT];

/* What values.json may say of a role's value, and of a placement. Each up to a NULL. */
extern const char *const RULE_FIELDS[ROLE_COUNT][MOST_RULE_FIELDS + 1];
extern const char *const PLACEMENT_FIELDS[];

typedef struct Rules {
    RuleTable tables[ROLE_COUNT];
    Costs costs;
    Completion completion;
    const char *const *changes;           /* by packs, up to a NULL: "costs.misplaced = 30" */
    const char *texts[RULE_FILE_COUNT];   /* the JSON in force */
    const char *patches[RULE_FILE_COUNT]; /* that make it of the bundled; or NULL */
} Rules;

/* Fills the tables, the costs and the completion. Fails by key on what cannot be drawn from. */
bool rules_read(Rules *rules, const cJSON *const files[RULE_FILE_COUNT], Arena *arena,
                Error *error);

/* The index of the value in the role's table, or NONE. */
int32_t rules_find(const Rules *rules, Role role, const char *value);

#endif
