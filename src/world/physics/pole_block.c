#include "world/physics/pole_block.h"

#include "base/widest.h"
#include "world/magnets.h"

typedef float Row[BLOCK_POLES];

void pole_block_add(PoleBlock *block, Pole pole, Vec3 at, int magnet)
{
    int lane = block->count++;
    block->at[0][lane] = (float)(at.x - block->origin.x);
    block->at[1][lane] = (float)(at.y - block->origin.y);
    block->at[2][lane] = (float)(at.z - block->origin.z);
    block->share[lane] = pole.share;
    block->mass[lane] = pole.mass;
    block->reach[lane] = pole.reach;
    block->size[lane] = pole.size;
    block->body[lane] = pole.body;
    block->magnet[lane] = magnet;
}

/* Everything in the law that does not depend on distance. */
INLINED void weigh(const PoleBlock *restrict block, Pole pole, int first_lane,
                   float *restrict weights, float *restrict reaches)
{
    const float ratio = (float)magnet_law.wall_ratio;
#pragma GCC unroll 2
    for (int lane = 0; lane < BLOCK_POLES; lane++) {
        int acts = (lane >= first_lane) & (block->body[lane] != pole.body) &
                   (block->size[lane] <= ratio * pole.size) &
                   (pole.size <= ratio * block->size[lane]);
        float mass = block->mass[lane] < pole.mass ? block->mass[lane] : pole.mass;
        weights[lane] = block->share[lane] * pole.share * mass * (float)acts;
        reaches[lane] = block->reach[lane] + pole.reach;
    }
}

/* The block's points, measured from the cluster's first. */
INLINED void shift(const PoleBlock *restrict block, Vec3 origin, Row *restrict at)
{
    Vec3 offset = v3_sub(block->origin, origin);
    float x = (float)offset.x, y = (float)offset.y, z = (float)offset.z;
#pragma GCC unroll 2
    for (int lane = 0; lane < BLOCK_POLES; lane++) {
        at[0][lane] = block->at[0][lane] + x;
        at[1][lane] = block->at[1][lane] + y;
        at[2][lane] = block->at[2][lane] + z;
    }
}

INLINED void measure(Row *restrict at, const float *restrict point, float *restrict distances)
{
#pragma GCC unroll 2
    for (int lane = 0; lane < BLOCK_POLES; lane++) {
        float x = point[0] - at[0][lane], y = point[1] - at[1][lane], z = point[2] - at[2][lane];
        distances[lane] = sqrtf(x * x + y * y + z * z);
    }
}

/* The law itself. A push is the force for each metre of offset. */
INLINED void find_pushes(const float *restrict distances, const float *restrict weights,
                         const float *restrict reaches, float *restrict pushes)
{
    const float fade = (float)magnet_law.fade;
#pragma GCC unroll 2
    for (int lane = 0; lane < BLOCK_POLES; lane++) {
        float distance = distances[lane], reach = reaches[lane];
        float within = distance < reach ? distance : reach;
        float faded = distance > fade ? distance : fade;
        pushes[lane] = weights[lane] * (reach - within) / ((reach + distance) * faded);
    }
}

INLINED void act(Row *restrict at, const float *restrict point, const float *restrict pushes,
                 Row *restrict sums, Row *restrict reactions)
{
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++)
#pragma GCC unroll 2
        for (int lane = 0; lane < BLOCK_POLES; lane++) {
            float force = (point[axis] - at[axis][lane]) * pushes[lane];
            sums[axis][lane] += force;
            reactions[axis][lane] -= force;
        }
}

INLINED double total_of(const float *row)
{
    float quarter[4];
    for (int lane = 0; lane < 4; lane++)
        quarter[lane] = (row[lane] + row[lane + 4]) + (row[lane + 8] + row[lane + 12]);
    return (quarter[0] + quarter[1]) + (quarter[2] + quarter[3]);
}

INLINED void act_on_blocks(PoleBlock *blocks, const int *chosen, int count, Cluster *cluster)
{
    _Alignas(64) Row sums[CLUSTER_POINTS][3] = {0}, weights, reaches, at[2][3];
    _Alignas(64) Row distances[CLUSTER_POINTS], pushes[CLUSTER_POINTS];
    float points[CLUSTER_POINTS][3];
    for (int point = 0; point < cluster->count; point++)
        for (int axis = 0; axis < 3; axis++)
            points[point][axis] =
                (float)v3_axis(v3_sub(cluster->points[point], cluster->points[0]), axis);
    /* The next block's roots are taken while this one's forces are summed, so neither waits. */
    shift(&blocks[chosen[0]], cluster->points[0], at[0]);
    for (int point = 0; point < cluster->count; point++)
        measure(at[0], points[point], distances[point]);
    for (int i = 0; i < count; i++) {
        PoleBlock *block = &blocks[chosen[i]];
        Row *here = at[i % 2], *next = at[1 - i % 2];
        weigh(block, cluster->pole, cluster->first_partner - chosen[i] * BLOCK_POLES, weights,
              reaches);
        shift(&blocks[chosen[lesser_int(i + 1, count - 1)]], cluster->points[0], next);
        for (int point = 0; point < cluster->count; point++)
            find_pushes(distances[point], weights, reaches, pushes[point]);
        for (int point = 0; point < cluster->count; point++) {
            measure(next, points[point], distances[point]);
            act(here, points[point], pushes[point], sums[point], block->force);
        }
    }
    for (int point = 0; point < cluster->count; point++)
        cluster->forces[point] =
            v3(total_of(sums[point][0]), total_of(sums[point][1]), total_of(sums[point][2]));
}

WIDEST(act_widest, act_on_blocks,
       (PoleBlock * blocks, const int *chosen, int count, Cluster *cluster),
       (blocks, chosen, count, cluster))

void pole_blocks_act(PoleBlock *blocks, const int *chosen, int count, Cluster *cluster)
{
    act_widest(blocks, chosen, count, cluster);
}
