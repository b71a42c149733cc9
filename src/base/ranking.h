/* The few best of many, kept in order as they are offered. */
#pragma once

#include <string.h>

/* Both arrays have room for `most`. */
typedef struct Ranking {
    void *items;
    size_t size; /* of one item */
    double *keys;
    int most, count;
} Ranking;

#define RANKING_OF(array, keys)                                            \
    {                                                                      \
        (array), sizeof *(array), (keys), sizeof(keys) / sizeof *(keys), 0 \
    }

/* The least key comes first; of equal keys, the one that was offered first. */
static inline void ranking_offer(Ranking *ranking, const void *item, double key)
{
    if (ranking->count == ranking->most && key >= ranking->keys[ranking->most - 1])
        return;
    char *items = ranking->items;
    size_t size = ranking->size;
    size_t at = (size_t)(ranking->count == ranking->most ? ranking->most - 1 : ranking->count++);
    for (; at > 0 && ranking->keys[at - 1] > key; at--) {
        ranking->keys[at] = ranking->keys[at - 1];
        memcpy(items + at * size, items + (at - 1) * size, size);
    }
    ranking->keys[at] = key;
    memcpy(items + at * size, item, size);
}
