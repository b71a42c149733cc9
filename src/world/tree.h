/* A tree of bounds over items that never move, so that a query costs the same in any size of level.
 */
#pragma once

#include "base/memory.h"
#include "base/vector.h"

typedef struct Tree {
    struct TreeNode *nodes;
    int count;
} Tree;

Tree tree_build(const Bounds *items, int count, Arena *arena);
/* Writes the indices of the items that overlap, in an order that depends only on the items. `found`
 * has room for them all. */
int tree_query(const Tree *tree, Bounds bounds, int *found);
/* Visits each item whose bounds, grown by `margin`, the ray meets within `reach`. The visitor
 * returns the reach from then on. */
void tree_ray(const Tree *tree, Vec3 from, Vec3 direction, double reach, double margin,
              double (*visit)(void *context, int item, double reach), void *context);
