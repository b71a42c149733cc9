#pragma once

#include "base/common.h"

#include <xxhash.h>

/* Pass one hash as the seed of the next to chain them. */
static inline uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes, size, seed);
}
