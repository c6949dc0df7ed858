/* What the callers of kernels need: the seed of a noise, and the width to run at. */
#ifndef BINDER_PREVIEW_SIMD_OCTAVE_H
#define BINDER_PREVIEW_SIMD_OCTAVE_H

#include "base/random.h"
#include "preview/turn.h"

/* A lattice of gradients, turned and scaled by a 16.16 fixed-point matrix. */
typedef struct Octave {
    uint32_t cosine, sine;
    uint32_t u, v; /* where the origin falls on it */
    uint32_t salt;
} Octave;

static inline Octave octave_draw(Random *random, int32_t wavelength)
{
    const Direction direction = direction_at(random_fraction(random));
    Octave octave = {.cosine = (uint32_t)(int32_t)(direction.x * 0x1p16 / wavelength),
                     .sine = (uint32_t)(int32_t)(direction.z * 0x1p16 / wavelength)};
    octave.u = random_next(random);
    octave.v = random_next(random);
    octave.salt = random_next(random);
    return octave;
}

/* Whether this processor runs the kernels whose names end in _wide. */
static inline bool lanes_are_wide(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

#endif
