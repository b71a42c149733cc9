#include "world/physics/pole_block.h"

#include "world/magnets.h"

#define INLINED static inline __attribute__((always_inline))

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
    for (int lane = 0; lane < BLOCK_POLES; lane++) {
        int acts = (lane >= first_lane) & (block->body[lane] != pole.body) &
                   (block->size[lane] <= ratio * pole.size) &
                   (pole.size <= ratio * block->size[lane]);
        float mass = block->mass[lane] < pole.mass ? block->mass[lane] : pole.mass;
        weights[lane] = block->share[lane] * pole.share * mass * (float)acts;
        reaches[lane] = block->reach[lane] + pole.reach;
    }
}

/* The three stages are each run for all of a cluster's points in turn, so that the processor has
 * other work while a square root or a division is under way. */
INLINED void measure(const PoleBlock *restrict block, Vec3 point, Row *restrict offsets,
                     float *restrict distances)
{
    float x = (float)(point.x - block->origin.x), y = (float)(point.y - block->origin.y);
    float z = (float)(point.z - block->origin.z);
    for (int lane = 0; lane < BLOCK_POLES; lane++) {
        float dx = x - block->at[0][lane], dy = y - block->at[1][lane], dz = z - block->at[2][lane];
        offsets[0][lane] = dx;
        offsets[1][lane] = dy;
        offsets[2][lane] = dz;
        distances[lane] = sqrtf(dx * dx + dy * dy + dz * dz);
    }
}

/* Turns distances into forces for each metre of offset. x + |x| is twice the greater of x and 0. */
INLINED void apply_law(const float *restrict weights, const float *restrict reaches,
                       float *restrict values)
{
    const float fade = (float)magnet_law.fade;
    for (int lane = 0; lane < BLOCK_POLES; lane++) {
        float overlap = reaches[lane] - values[lane], beyond = values[lane] - fade;
        values[lane] = weights[lane] * (overlap + fabsf(overlap)) /
                       ((reaches[lane] + values[lane]) * (beyond + fabsf(beyond) + 2 * fade));
    }
}

INLINED void add_forces(PoleBlock *restrict block, Row *restrict offsets,
                        const float *restrict pushes, Row *restrict sums)
{
    for (int lane = 0; lane < BLOCK_POLES; lane++) {
        float x = offsets[0][lane] * pushes[lane], y = offsets[1][lane] * pushes[lane];
        float z = offsets[2][lane] * pushes[lane];
        sums[0][lane] += x;
        sums[1][lane] += y;
        sums[2][lane] += z;
        block->force[0][lane] -= x;
        block->force[1][lane] -= y;
        block->force[2][lane] -= z;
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
    _Alignas(64) Row sums[CLUSTER_POINTS][3] = {0}, weights, reaches;
    _Alignas(64) Row offsets[CLUSTER_POINTS][3], values[CLUSTER_POINTS];
    for (int i = 0; i < count; i++) {
        PoleBlock *block = &blocks[chosen[i]];
        weigh(block, cluster->pole, cluster->first_partner - chosen[i] * BLOCK_POLES, weights,
              reaches);
        for (int point = 0; point < cluster->count; point++)
            measure(block, cluster->points[point], offsets[point], values[point]);
        for (int point = 0; point < cluster->count; point++)
            apply_law(weights, reaches, values[point]);
        for (int point = 0; point < cluster->count; point++)
            add_forces(block, offsets[point], values[point], sums[point]);
    }
    for (int point = 0; point < cluster->count; point++)
        cluster->forces[point] =
            v3(total_of(sums[point][0]), total_of(sums[point][1]), total_of(sums[point][2]));
}

#ifdef __x86_64__
__attribute__((target("avx512f"))) static void act_by_sixteen(PoleBlock *blocks, const int *chosen,
                                                              int count, Cluster *cluster)
{
    act_on_blocks(blocks, chosen, count, cluster);
}

__attribute__((target("avx2"))) static void act_by_eight(PoleBlock *blocks, const int *chosen,
                                                         int count, Cluster *cluster)
{
    act_on_blocks(blocks, chosen, count, cluster);
}
#endif

void pole_blocks_act(PoleBlock *blocks, const int *chosen, int count, Cluster *cluster)
{
    void (*widest)(PoleBlock *, const int *, int, Cluster *) = NULL;
#ifdef __x86_64__
    widest = __builtin_cpu_supports("avx512f") ? act_by_sixteen
             : __builtin_cpu_supports("avx2")  ? act_by_eight
                                               : NULL;
#endif
    if (widest)
        widest(blocks, chosen, count, cluster);
    else
        act_on_blocks(blocks, chosen, count, cluster);
}
