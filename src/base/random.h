/*
 * Seeded random streams, the same on every platform. Stored plans, maps and masters depend on
 * every bit of this: it must never change.
 *
 * xxHash turns a seed and a key into a stream's start. From there Knuth's 64-bit linear
 * congruential generator steps on, and only its high half is used. Streams are short and each
 * starts from a hash, so a costlier generator would buy nothing.
 */
#ifndef BINDER_BASE_RANDOM_H
#define BINDER_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <xxhash.h>

typedef struct Random {
    uint64_t state;
} Random;

/* A new seed from a seed and a key. Nest calls for several keys. */
static inline uint64_t random_derive(uint64_t seed, uint64_t key)
{
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    seed = __builtin_bswap64(seed);
#endif
    return XXH3_64bits_withSeed(&seed, sizeof seed, key);
}

/* The key that stands for a name. */
static inline uint64_t random_key(const char *name)
{
    return XXH3_64bits(name, strlen(name));
}

static inline Random random_stream(uint64_t seed, uint64_t key)
{
    return (Random){random_derive(seed, key)};
}

static inline uint32_t random_next(Random *random)
{
    const uint64_t state = random->state;
    random->state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(state >> 32);
}

/* Uniform from 0 to `bound` - 1, to within `bound` parts in 2^32. `bound` is positive. */
static inline int32_t random_below(Random *random, int32_t bound)
{
    return (int32_t)(((uint64_t)random_next(random) * (uint32_t)bound) >> 32);
}

/* True `times` times in `out_of`. */
static inline bool random_chance(Random *random, int32_t times, int32_t out_of)
{
    return random_below(random, out_of) < times;
}

/* Uniform in [0, 1). */
static inline double random_fraction(Random *random)
{
    return random_next(random) * 0x1p-32;
}

#endif
