#include "world/world.h"

typedef struct Cast {
    const World *world;
    const Piece *pieces;
    double tick, margin;
    Vec3 from, direction;
    RayHit *hit;
} Cast;

static double try_piece(void *context, int index, double reach)
{
    const Cast *cast = context;
    const Piece *piece = &cast->pieces[index];
    unsigned mask = cast->world->masks[piece->thing];
    if (!(mask & IS_SOLID))
        return reach;
    Solid solid = mask & IS_MOVING ? mover_solid(cast->world, piece, cast->tick) : piece->solid;
    Gap touch;
    if (!solid_ray(&solid, cast->from, cast->direction, reach, cast->margin, &touch))
        return reach;
    *cast->hit = (RayHit){piece->thing, touch.distance, touch.normal};
    return touch.distance;
}

bool world_ray(const World *world, double tick, Vec3 from, Vec3 direction, double reach,
               double margin, RayHit *hit)
{
    *hit = (RayHit){.thing = NO_THING, .distance = reach};
    Cast cast = {world, world->fixed.items, tick, margin, from, direction, hit};
    tree_ray(&world->fixed_tree, from, direction, hit->distance, margin, try_piece, &cast);
    cast.pieces = world->movers.items;
    tree_ray(&world->mover_tree, from, direction, hit->distance, margin, try_piece, &cast);
    return hit->thing != NO_THING;
}
