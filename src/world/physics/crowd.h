/* A spatial index that is cheap enough to build afresh in every tick: items are put in Z-order,
 * and each run of eight is wrapped in a box, and so on up. */
#pragma once

#include "base/vector.h"

enum { CROWD_MOST_LEVELS = 10 };

/* Stands for all that lies within `reach` of the bounds. */
typedef struct Extent {
    Bounds bounds;
    double reach;
} Extent;

typedef struct Crowd {
    struct CrowdNode *nodes;
    int level_starts[CROWD_MOST_LEVELS];
    int level_count;
    Vec3 origin;
} Crowd;

/* Room to sort in. */
typedef struct ZOrder {
    int *order;
    uint64_t *keys, *spare;
} ZOrder;

ZOrder z_order_open(int most);
void z_order_close(ZOrder *sorter);
/* Fills `order` with indices, such that neighbours in it are mostly neighbours in space. */
void z_order_sort(ZOrder *sorter, const Vec3 *centres, int count);

Crowd crowd_open(int most);
void crowd_close(Crowd *crowd);
void crowd_build(Crowd *crowd, const Extent *items, int count);
/* The items from `first` on that meet the extent, in order. It may add some that just miss. */
int crowd_query(const Crowd *crowd, Extent extent, int first, int *found);
