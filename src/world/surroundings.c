#include "world/player.h"

Surroundings surroundings_open(const World *world)
{
    int most = world->fixed.count + world->movers.count;
    for (int i = 0; i < world->loose.count; i++)
        most += thing_shape_count(&world->things.items[world->loose.items[i]]);
    return (Surroundings){.solids = {.items = NEW(Obstacle, most)},
                          .triggers = {.items = NEW(Obstacle, most)},
                          .found = NEW(int, most)};
}

void surroundings_close(Surroundings *near)
{
    free(near->solids.items);
    free(near->triggers.items);
    free(near->found);
}

void surroundings_add(Surroundings *near, const World *world, Obstacle obstacle)
{
    Obstacles *kind = world->masks[obstacle.thing] & IS_SOLID ? &near->solids : &near->triggers;
    Vec3 belt = world->things.items[obstacle.thing].belt;
    if (v3_dot(belt, belt) > 0)
        obstacle.velocity = v3_add(obstacle.velocity, basis_to_world(&obstacle.solid.axes, belt));
    kind->items[kind->count++] = obstacle;
}

static void add_mover(Surroundings *near, const World *world, const Piece *piece, int64_t tick,
                      Bounds bounds)
{
    Solid solid = mover_solid(world, piece, (double)tick + 1);
    Bounds room = solid_bounds(&solid);
    if (!bounds_overlap(&room, &bounds))
        return;
    Vec3 travel = v3_sub(solid.at, mover_solid(world, piece, (double)tick).at);
    surroundings_add(
        near, world,
        (Obstacle){.solid = solid,
                   .velocity = v3_scale(travel, TICKS_PER_SECOND),
                   .spin = v3_scale(world->things.items[piece->thing].spin, radians(1)),
                   .thing = piece->thing,
                   .moves = true});
}

void surroundings_gather(Surroundings *near, const World *world, int64_t tick, Bounds bounds)
{
    near->solids.count = near->triggers.count = 0;
    near->tick = tick;
    int count = tree_query(&world->fixed_tree, bounds, near->found);
    for (int i = 0; i < count; i++) {
        const Piece *piece = &world->fixed.items[near->found[i]];
        surroundings_add(near, world, (Obstacle){.solid = piece->solid, .thing = piece->thing});
    }
    count = tree_query(&world->mover_tree, bounds, near->found);
    for (int i = 0; i < count; i++)
        add_mover(near, world, &world->movers.items[near->found[i]], tick, bounds);
}

static int count_below(const int *values, int count, int limit)
{
    int below = 0;
    for (int i = 0; i < count; i++)
        below += values[i] < limit;
    return below;
}

void surroundings_thin(Surroundings *near, Vec3 at, Vec3 half)
{
    Obstacles *solids = &near->solids;
    int count = solids->count, *millimetres = near->found;
    if (count <= MOST_FELT)
        return;
    for (int i = 0; i < count; i++)
        millimetres[i] =
            (int)clamp(solid_gap(&solids->items[i].solid, at, half).distance * 1000, 0, 8191);
    int furthest = 0;
    for (int bit = 4096; bit; bit /= 2)
        if (count_below(millimetres, count, furthest + bit) <= MOST_FELT)
            furthest += bit;
    int ties = MOST_FELT - count_below(millimetres, count, furthest);
    solids->count = 0;
    for (int i = 0; i < count; i++)
        if (millimetres[i] < furthest || (millimetres[i] == furthest && ties-- > 0))
            solids->items[solids->count++] = solids->items[i];
}
