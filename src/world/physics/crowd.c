#include "world/physics/crowd.h"

#include "base/lanes.h"
#include "base/memory.h"

enum { FAN_BITS = 3, FAN = 1 << FAN_BITS, CELL_BITS = 10, DIGIT_BITS = 6, FEW = 24 };

/* One child in each lane, measured from the crowd's origin. */
typedef struct CrowdNode {
    Lanes centre[3][FAN / LANES], half[3][FAN / LANES], reach[FAN / LANES];
    int count;
} CrowdNode;

typedef struct Probe {
    float centre[3], half[3], reach;
} Probe;

ZOrder z_order_open(int most)
{
    return (ZOrder){NEW(int, most), NEW(uint64_t, most), NEW(uint64_t, most)};
}

void z_order_close(ZOrder *sorter)
{
    free(sorter->order);
    free(sorter->keys);
    free(sorter->spare);
}

/* Puts two zeros between each two of ten bits. */
static uint64_t spread_bits(double cell)
{
    uint64_t bits = (uint64_t)cell;
    bits = (bits | bits << 16) & 0x030000FFU;
    bits = (bits | bits << 8) & 0x0300F00FU;
    bits = (bits | bits << 4) & 0x030C30C3U;
    return (bits | bits << 2) & 0x09249249U;
}

static void sort_by_digit(ZOrder *sorter, int count, int shift)
{
    int starts[(1 << DIGIT_BITS) + 1] = {0};
    uint64_t mask = (1 << DIGIT_BITS) - 1, *keys = sorter->keys;
    for (int i = 0; i < count; i++)
        starts[(keys[i] >> shift & mask) + 1]++;
    for (int digit = 1; digit < COUNT_OF(starts); digit++)
        starts[digit] += starts[digit - 1];
    for (int i = 0; i < count; i++)
        sorter->spare[starts[keys[i] >> shift & mask]++] = keys[i];
    sorter->keys = sorter->spare;
    sorter->spare = keys;
}

void z_order_sort(ZOrder *sorter, const Vec3 *centres, int count)
{
    for (int i = 0; i < count; i++)
        sorter->order[i] = i;
    if (count <= FEW)
        return;

    Bounds all = {centres[0], centres[0]};
    for (int i = 1; i < count; i++)
        all = bounds_join(all, (Bounds){centres[i], centres[i]});
    Vec3 span = bounds_size(all);
    double scale = ((1 << CELL_BITS) - 1) / greater(greater(span.x, span.y), greater(span.z, 1));
    for (int i = 0; i < count; i++) {
        Vec3 cell = v3_scale(v3_sub(centres[i], all.least), scale);
        uint64_t code = spread_bits(cell.x) | spread_bits(cell.z) << 1 | spread_bits(cell.y) << 2;
        sorter->keys[i] = code << 32 | (uint64_t)i;
    }
    for (int shift = 0; shift < 3 * CELL_BITS; shift += DIGIT_BITS)
        sort_by_digit(sorter, count, 32 + shift);
    for (int i = 0; i < count; i++)
        sorter->order[i] = (int)(sorter->keys[i] & UINT32_MAX);
}

Crowd crowd_open(int most)
{
    return (Crowd){.nodes = NEW(CrowdNode, most / (FAN - 1) + CROWD_MOST_LEVELS)};
}

void crowd_close(Crowd *crowd)
{
    free(crowd->nodes);
}

/* Grown by more than floats can lose. */
static Probe probe_of(Extent extent, Vec3 origin)
{
    Vec3 centre = v3_sub(bounds_centre(extent.bounds), origin);
    Vec3 half = v3_scale(bounds_size(extent.bounds), 0.5);
    half = v3_add_scaled(half, v3_add(v3_abs(centre), half), 1e-6);
    return (Probe){{(float)centre.x, (float)centre.y, (float)centre.z},
                   {(float)half.x, (float)half.y, (float)half.z},
                   (float)(extent.reach * (1 + 1e-6))};
}

static void place_child(CrowdNode *level, int index, Probe child)
{
    CrowdNode *node = &level[index / FAN];
    int lane = index % FAN;
    if (lane == 0)
        *node = (CrowdNode){0};
    for (int axis = 0; axis < 3; axis++) {
        node->centre[axis][lane / LANES][lane % LANES] = child.centre[axis];
        node->half[axis][lane / LANES][lane % LANES] = child.half[axis];
    }
    node->reach[lane / LANES][lane % LANES] = child.reach;
    node->count = lane + 1;
}

static Extent child_extent(const CrowdNode *node, int child)
{
    int side = child / LANES, lane = child % LANES;
    Vec3 centre = {node->centre[0][side][lane], node->centre[1][side][lane],
                   node->centre[2][side][lane]};
    Vec3 half = {node->half[0][side][lane], node->half[1][side][lane], node->half[2][side][lane]};
    return (Extent){bounds_around(centre, half), node->reach[side][lane]};
}

static Probe wrap(const CrowdNode *node)
{
    Extent all = child_extent(node, 0);
    for (int lane = 1; lane < node->count; lane++) {
        Extent child = child_extent(node, lane);
        all = (Extent){bounds_join(all.bounds, child.bounds), greater(all.reach, child.reach)};
    }
    return probe_of(all, v3(0, 0, 0));
}

void crowd_build(Crowd *crowd, const Extent *items, int count)
{
    crowd->level_count = 0;
    if (count == 0)
        return;
    crowd->origin = bounds_centre(items[count / 2].bounds);
    for (int i = 0; i < count; i++)
        place_child(crowd->nodes, i, probe_of(items[i], crowd->origin));

    for (int start = 0;; start += count) {
        crowd->level_starts[crowd->level_count++] = start;
        count = (count + FAN - 1) / FAN;
        if (count == 1)
            return;
        for (int i = 0; i < count; i++)
            place_child(&crowd->nodes[start + count], i, wrap(&crowd->nodes[start + i]));
    }
}

INLINED Lanes gap_squared(const CrowdNode *node, const Probe *probe, int axis, int side)
{
    Lanes gap = lanes_abs(node->centre[axis][side] - probe->centre[axis]) - node->half[axis][side] -
                probe->half[axis];
    gap = (Lanes)((LaneMask)gap & (gap > lanes_of(0)));
    return gap * gap;
}

/* A bit for each of four children. */
INLINED LaneMask met_on_side(const CrowdNode *node, const Probe *probe, int side)
{
    Lanes reach = node->reach[side] + probe->reach;
    Lanes distance = gap_squared(node, probe, 0, side) + gap_squared(node, probe, 1, side) +
                     gap_squared(node, probe, 2, side);
    return (distance <= reach * reach) & ((LaneMask){1, 2, 4, 8} << side * LANES);
}

static int descend(const Crowd *crowd, const Probe *probe, int level, int index, int first,
                   int *found)
{
    const CrowdNode *node = &crowd->nodes[crowd->level_starts[level] + index];
    LaneMask bits = met_on_side(node, probe, 0) | met_on_side(node, probe, 1);
    int skipped = clamp_int((first >> (FAN_BITS * level)) - index * FAN, 0, FAN);
    unsigned met = (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]) & ((1U << node->count) - 1) &
                   ~0U << skipped;

    int count = 0;
    for (; met; met &= met - 1) {
        int child = index * FAN + __builtin_ctz(met);
        if (level > 0)
            count += descend(crowd, probe, level - 1, child, first, found + count);
        else
            found[count++] = child;
    }
    return count;
}

int crowd_query(const Crowd *crowd, Extent extent, int first, int *found)
{
    if (crowd->level_count == 0)
        return 0;
    Probe probe = probe_of(extent, crowd->origin);
    return descend(crowd, &probe, crowd->level_count - 1, 0, first, found);
}
