/*
 * Arithmetic on several columns at once. A kernel is a header that two files include: one plainly,
 * and one after defining WIDE_LANES, for AVX2. LANE_NAME tells their functions apart.
 *
 * Every operation is an integer one or a single correctly rounded IEEE one, and no lane looks at
 * another. That is why all widths, on all processors, give the same bits.
 */
#ifndef BINDER_PREVIEW_SIMD_LANES_H
#define BINDER_PREVIEW_SIMD_LANES_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef WIDE_LANES
#define LANE_NAME(name) name##_wide
#else
#define LANE_NAME(name) name##_portable
#endif

#if defined(WIDE_LANES) && defined(__x86_64__)
#include <immintrin.h>
#define LANE_COUNT 8
#define LANE_TARGET __attribute__((target("avx2")))
#else
#define LANE_COUNT 4
#define LANE_TARGET
#endif

#define LANEWISE static inline __attribute__((always_inline)) LANE_TARGET

typedef float Floats __attribute__((vector_size(4 * LANE_COUNT)));
typedef uint32_t Bits __attribute__((vector_size(4 * LANE_COUNT)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANE_COUNT)));

/* A comparison gives these too: -1 where it holds, and 0 elsewhere. */
typedef int32_t Ints __attribute__((vector_size(4 * LANE_COUNT)));

LANEWISE Floats all(float value)
{
    return value - (Floats){0};
}

LANEWISE Ints load(const void *values)
{
    Ints lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

LANEWISE void store(void *values, Ints lanes)
{
    memcpy(values, &lanes, sizeof lanes);
}

LANEWISE Floats to_floats(Ints values)
{
    return __builtin_convertvector(values, Floats);
}

/* Towards zero. */
LANEWISE Ints to_ints(Floats values)
{
    return __builtin_convertvector(values, Ints);
}

LANEWISE Ints round_down(Floats values)
{
    return to_ints(values) + (values < to_floats(to_ints(values)));
}

/* Counted from the lowest. */
LANEWISE Floats byte_of(Ints values, int32_t byte)
{
    return to_floats(values >> (8 * byte) & 0xff);
}

LANEWISE Ints pick_ints(Ints condition, Ints yes, Ints no)
{
    return (condition & yes) | (~condition & no);
}

LANEWISE Floats pick(Ints condition, Floats yes, Floats no)
{
    return (Floats)pick_ints(condition, (Ints)yes, (Ints)no);
}

/* The value where the condition holds, and 0 elsewhere. */
LANEWISE Floats where(Ints condition, Floats values)
{
    return (Floats)(condition & (Ints)values);
}

/* Operations that compilers do not find the instruction for, each with what it means. */
#if LANE_COUNT == 8
#define least(a, b) ((Floats)_mm256_min_ps((a), (b)))
#define most(a, b) ((Floats)_mm256_max_ps((a), (b)))
#define square_root(values) ((Floats)_mm256_sqrt_ps(values))
#define look_up(table, indexes)                                                                    \
    ((Ints)_mm256_i32gather_epi32((const void *)(table), (__m256i)(indexes), 4))
#define look_up_pairs(table, indexes)                                                              \
    ((Ints)_mm256_i32gather_epi32((const void *)(table), (__m256i)(indexes), 2))
#define any(condition) (_mm256_movemask_ps((__m256)(condition)) != 0)
#define dot_halves(a, b) ((Ints)_mm256_madd_epi16((__m256i)(a), (__m256i)(b)))
#else
LANEWISE Floats least(Floats a, Floats b)
{
    return pick(a < b, a, b);
}

LANEWISE Floats most(Floats a, Floats b)
{
    return pick(a > b, a, b);
}

LANEWISE Floats square_root(Floats values)
{
    for (int32_t lane = 0; lane < LANE_COUNT; lane++)
        values[lane] = sqrtf(values[lane]);
    return values;
}

LANEWISE Ints look_up(const void *table, Ints indexes)
{
    for (int32_t lane = 0; lane < LANE_COUNT; lane++) {
        int32_t item = 0;
        memcpy(&item, (const int32_t *)table + indexes[lane], sizeof item);
        indexes[lane] = item;
    }
    return indexes;
}

/* In the low half the item, and in the high half the next. */
LANEWISE Ints look_up_pairs(const int16_t *table, Ints indexes)
{
    for (int32_t lane = 0; lane < LANE_COUNT; lane++)
        indexes[lane] = table[indexes[lane] + 1] * 0x10000 + (uint16_t)table[indexes[lane]];
    return indexes;
}

/* Only for skipping work whose result no lane needs. */
LANEWISE bool any(Ints condition)
{
    return (condition[0] | condition[1] | condition[2] | condition[3]) != 0;
}

/* Each lane is a pair of signed 16-bit numbers. */
LANEWISE Ints dot_halves(Halves a, Halves b)
{
    return ((Ints)((Bits)a << 16) >> 16) * ((Ints)((Bits)b << 16) >> 16) +
           ((Ints)a >> 16) * ((Ints)b >> 16);
}
#endif

LANEWISE Floats positive(Floats values)
{
    return most(values, all(0));
}

LANEWISE Floats magnitude(Floats values)
{
    return (Floats)((Ints)values & INT32_MAX);
}

LANEWISE Floats within_unit(Floats values)
{
    return least(positive(values), all(1));
}

LANEWISE Floats between(Floats from, Floats to, Floats part)
{
    return from + (to - from) * part;
}

/* From 0 to 1 as the value does, but level at both ends. */
LANEWISE Floats ease(Floats values)
{
    const Floats t = within_unit(values);
    return t * t * (3 - 2 * t);
}

/* The same, but level only at the top. */
LANEWISE Floats ease_out(Floats values)
{
    const Floats t = within_unit(values);
    return t * (2 - t);
}

/* The high bits depend on the whole point, and so, a little less, do the low ones. */
LANEWISE Bits hash_point(Ints x, Ints z, uint32_t salt)
{
    Bits hash = ((Bits)x * 0x9e3779b1U + salt) ^ (Bits)z * 0x85ebca77U;
    hash = (hash ^ hash >> 15) * 0x27d4eb2fU;
    return hash ^ hash >> 16;
}

#endif
