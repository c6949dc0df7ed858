/* What a page does, and where in a book the grammar wants it. */
#ifndef BINDER_CATALOG_ROLE_H
#define BINDER_CATALOG_ROLE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Role {
    ROLE_TERRAIN,
    ROLE_BIOME,
    ROLE_CONTROLLER,
    ROLE_WEATHER,
    ROLE_SEASON,
    ROLE_LIGHTING,
    ROLE_SKY,
    ROLE_PERIOD,
    ROLE_PHASE,
    ROLE_ANGLE,
    ROLE_CELESTIAL,
    ROLE_FEATURE,
    ROLE_STRUCTURE,
    ROLE_MATERIAL,
    ROLE_LINK_PANEL,
    ROLE_BLANK,
    ROLE_UNKNOWN, /* an unknown page, or a role that the rules do not have */
} Role;
enum { ROLE_COUNT = ROLE_UNKNOWN + 1 };

/* In grammar order. */
typedef enum Stage {
    STAGE_NONE, /* Link Panels, blanks and unknown pages */
    STAGE_TERRAIN,
    STAGE_BIOME,
    STAGE_CONTROLLER,
    STAGE_WEATHER,
    STAGE_SEASON,
    STAGE_LIGHTING,
    STAGE_SKY,
    STAGE_MODIFIER,
    STAGE_CELESTIAL,
    STAGE_FEATURE,
} Stage;
enum { STAGE_COUNT = STAGE_FEATURE + 1 };

typedef struct RoleInfo {
    const char *name; /* as in JSON */
    Stage stage;
    bool single_choice; /* a book takes one such page */
} RoleInfo;

typedef struct StageInfo {
    const char *name;
    const char *subject; /* for sentences: "the terrain", "biomes" */
    const char *holds;   /* what may be written there */
} StageInfo;

extern const RoleInfo ROLES[ROLE_COUNT];
extern const StageInfo STAGES[STAGE_COUNT];

/* ROLE_UNKNOWN for NULL and for any other name. */
Role role_named(const char *name);

#endif
