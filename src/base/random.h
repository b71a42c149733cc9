/* SplitMix64: eight bytes of state, so a stream can live in a snapshot. Rules and effects each keep
 * their own. C leaves the order of a call's arguments open: draw one number in each statement. */
#pragma once

#include "base/common.h"

typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Streams with one seed and different numbers are unrelated. */
static inline Random random_stream(uint64_t seed, uint64_t stream)
{
    Random random = {seed};
    random.state = random_next(&random) ^ stream;
    random.state = random_next(&random);
    return random;
}

/* From 0 up to, and not including, 1. */
static inline double random_unit(Random *random)
{
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

static inline double random_between(Random *random, double least, double most)
{
    return least + (most - least) * random_unit(random);
}

static inline int random_below(Random *random, int limit)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)limit) >> 32);
}
