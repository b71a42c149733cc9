#include "world/world.h"

typedef struct Cast {
    const World *world;
    const Piece *pieces;
    double tick;
    Ray ray;
    RayHit *hit;
} Cast;

bool ray_stops_at(const Ray *ray, const World *world, int thing)
{
    return (world->masks[thing] & IS_SOLID) && thing != ray->ignored &&
           !(ray->passes_grilles && world->things.items[thing].grille);
}

static double try_piece(void *context, int index, double reach)
{
    const Cast *cast = context;
    const Piece *piece = &cast->pieces[index];
    if (!ray_stops_at(&cast->ray, cast->world, piece->thing))
        return reach;
    bool moves = cast->world->masks[piece->thing] & IS_MOVING;
    Solid solid = moves ? mover_solid(cast->world, piece, cast->tick) : piece->solid;
    Gap touch;
    if (!solid_ray(&solid, cast->ray.from, cast->ray.direction, reach, cast->ray.margin, &touch))
        return reach;
    *cast->hit = (RayHit){piece->thing, touch.distance, touch.normal};
    return touch.distance;
}

bool world_cast(const World *world, double tick, Ray ray, RayHit *hit)
{
    *hit = (RayHit){.thing = NO_THING, .distance = ray.reach};
    Cast cast = {world, world->fixed.items, tick, ray, hit};
    tree_ray(&world->fixed_tree, ray.from, ray.direction, hit->distance, ray.margin, try_piece,
             &cast);
    cast.pieces = world->movers.items;
    tree_ray(&world->mover_tree, ray.from, ray.direction, hit->distance, ray.margin, try_piece,
             &cast);
    return hit->thing != NO_THING;
}

bool world_ray(const World *world, double tick, Vec3 from, Vec3 direction, double reach,
               double margin, RayHit *hit)
{
    return world_cast(world, tick, (Ray){from, direction, reach, margin, .ignored = NO_THING}, hit);
}
