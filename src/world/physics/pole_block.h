/* The inner loop of the force law, where a crowded room spends its time. Points lie sixteen to a
 * block, each in a lane of its own, and every sum has a fixed order: so the compiler can use vector
 * instructions of any width, or none, and give the same bits. */
#pragma once

#include "base/vector.h"

enum { BLOCK_POLES = 16, CLUSTER_POINTS = 6 };

/* What the points of one magnet have in common. */
typedef struct Pole {
    float share; /* its sign, over the number of its points */
    float mass, reach, size;
    int32_t body; /* points with the same one do not act on each other */
} Pole;

/* An unused lane has no share. */
typedef struct PoleBlock {
    float at[3][BLOCK_POLES]; /* from the origin, so that floats hold them well anywhere */
    float force[3][BLOCK_POLES];
    float share[BLOCK_POLES], mass[BLOCK_POLES], reach[BLOCK_POLES], size[BLOCK_POLES];
    int32_t body[BLOCK_POLES], magnet[BLOCK_POLES];
    Vec3 origin;
    int count;
} PoleBlock;

/* Some points of one magnet. */
typedef struct Cluster {
    Pole pole;
    const Vec3 *points;
    int count;
    int first_partner;           /* earlier lanes, counted over all blocks, are left out */
    Vec3 forces[CLUSTER_POINTS]; /* written */
} Cluster;

void pole_block_add(PoleBlock *block, Pole pole, Vec3 at, int magnet);
/* Forces at a strength of 1, between a cluster and one or more chosen blocks, to which they are
 * added. */
void pole_blocks_act(PoleBlock *blocks, const int *chosen, int count, Cluster *cluster);
