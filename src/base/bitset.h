/* Sets of small integers, as arrays of 64-bit words that the caller owns. */
#ifndef BINDER_BASE_BITSET_H
#define BINDER_BASE_BITSET_H

#include <stdbool.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

/* The words that a set of the numbers below `count` needs. */
static inline int32_t bitset_words(int32_t count)
{
    return (count + WORD_BITS - 1) / WORD_BITS;
}

static inline bool bitset_has(const uint64_t *set, int32_t member)
{
    return (set[(uint32_t)member / WORD_BITS] >> ((uint32_t)member % WORD_BITS)) & 1U;
}

static inline void bitset_add(uint64_t *set, int32_t member)
{
    set[(uint32_t)member / WORD_BITS] |= UINT64_C(1) << ((uint32_t)member % WORD_BITS);
}

static inline int32_t bitset_count(const uint64_t *set, int32_t words)
{
    int32_t count = 0;
    for (int32_t i = 0; i < words; i++)
        count += __builtin_popcountll(set[i]);
    return count;
}

/* The member that has `rank` smaller ones. The set must hold more than `rank`. */
static inline int32_t bitset_select(const uint64_t *set, int32_t rank)
{
    int32_t word = 0;
    while (rank >= __builtin_popcountll(set[word]))
        rank -= __builtin_popcountll(set[word++]);
    uint64_t bits = set[word];
    for (; rank > 0; rank--)
        bits &= bits - 1;
    return word * WORD_BITS + __builtin_ctzll(bits);
}

#endif
