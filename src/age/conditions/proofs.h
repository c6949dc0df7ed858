/* What the rules settle about each key, once the draws on which all others depend have fallen. */
#ifndef BINDER_AGE_CONDITIONS_PROOFS_H
#define BINDER_AGE_CONDITIONS_PROOFS_H

#include "age/conditions/keys.h"

/*
 * A terrain, a controller, and whether time stands still. Which of the book's needs the filler
 * meets is not up to the seed, because each draw is narrowed to biomes that meet the same ones. So
 * one real draw with this terrain and controller also shows the sky and the score of them all.
 */
struct Setting {
    Specimen example;
    bool stopped;
    uint64_t *spare_biomes; /* room for one set */
};

Prospect prove_choice(const Setting *setting, const Clause *clause);
Prospect prove_biome(const Setting *setting, const Clause *clause);
Prospect prove_feature(const Setting *setting, const Clause *clause);
Prospect prove_material(const Setting *setting, const Clause *clause);
Prospect prove_structure(const Setting *setting, const Clause *clause);
Prospect prove_time(const Setting *setting, const Clause *clause);

Interval bound_day(const Setting *setting);
Interval bound_phase(const Setting *setting);
Interval bound_biomes(const Setting *setting);

static inline Prospect prospect_certain(bool fact)
{
    return fact ? PROSPECT_ALWAYS : PROSPECT_NEVER;
}

/* From whether some outcome is for it, and whether some outcome is against it. */
static inline Prospect prospect_between(bool some_for, bool some_against)
{
    return some_for && some_against ? PROSPECT_MAYBE : prospect_certain(some_for);
}

#endif
