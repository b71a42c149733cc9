#include "world/roles.h"

static const double plate_mass = 20, door_mass = 200;           /* kg */
static const double thinnest_loose = 0.02, longest_loose = 100; /* m */

static const Thing enemies[] = {
    [ENEMY_ROLLER] =
        {.shape = SHAPE_BOX, .size = {1.2, 0.7, 1.6}, .mass = 80, .health = 30, .field = 3},
    [ENEMY_FLYER] =
        {.shape = SHAPE_BOX, .size = {0.9, 0.6, 0.9}, .mass = 60, .health = 15, .field = 3},
    [ENEMY_GIANT] = {.shape = SHAPE_SPHERE, .radius = 1.5, .mass = 1000, .health = 100, .field = 4},
};

static bool gives(const Thing *thing, const char *key)
{
    return node_get(thing->origin, key) != NULL;
}

Thing role_completed(const Thing *written)
{
    Thing thing = *written;
    if (thing_is_railed(&thing) && thing.mass == 0)
        thing.mass = thing.plate > 0 ? plate_mass : door_mass;
    if (thing.enemy == ENEMY_NONE)
        return thing;
    const Thing *usual = &enemies[thing.enemy];
    thing.shape = gives(written, "shape") ? thing.shape : usual->shape;
    thing.size = gives(written, "size") ? thing.size : usual->size;
    thing.radius = gives(written, "radius") ? thing.radius : usual->radius;
    thing.mass = gives(written, "mass") ? thing.mass : usual->mass;
    thing.health = gives(written, "health") ? thing.health : usual->health;
    thing.field = gives(written, "field") ? thing.field : usual->field;
    thing.material = gives(written, "material") ? thing.material : MATERIAL_METAL;
    return thing;
}

static bool refuse(const Thing *thing, const char *key, const char *why, Error *error)
{
    return fail_at(error, node_place(thing->origin, key), "%s", why);
}

static bool check_loose_shape(const Thing *shape, Error *error)
{
    Vec3 size = shape_size(shape);
    if (lesser(size.x, lesser(size.y, size.z)) >= thinnest_loose &&
        greater(size.x, greater(size.y, size.z)) <= longest_loose)
        return true;
    return fail_at(error, node_place(shape->origin, shape->shape == SHAPE_BOX ? "size" : "radius"),
                   "a loose thing must be at least %g m thick and at most %g m long",
                   thinnest_loose, longest_loose);
}

static bool check_loose(const Thing *thing, Error *error)
{
    for (int i = 0; i < thing->parts.count; i++) {
        const Thing *part = &thing->parts.items[i];
        if (v3_length(part->at) > longest_loose)
            return fail_at(error, node_place(part->origin, "at"),
                           "a loose thing's parts must lie within %g m of its centre",
                           longest_loose);
        if (!check_loose_shape(part, error))
            return false;
    }
    return thing->shape == SHAPE_COMPOUND || check_loose_shape(thing, error);
}

static bool check_machine(const Thing *thing, Error *error)
{
    bool is_door = v3_length(thing->door) > 0;
    if (gives(thing, "door") && v3_length(thing->door) < thinnest_loose)
        return refuse(thing, "door", "a door must slide at least 0.02 m", error);
    if ((thing->plate > 0) + is_door + (thing->enemy != ENEMY_NONE) > 1)
        return refuse(thing, is_door ? "door" : "plate",
                      "a thing can be only one of a plate, a door and an enemy", error);
    if (thing_has_needs(thing) && !is_door && !thing->goal)
        return refuse(thing, thing->needs_clear ? "needs_clear" : "needs",
                      "only a door or a goal can wait for something", error);
    if (thing->latch && !thing_is_railed(thing) && !thing->goal)
        return refuse(thing, "latch", "only a plate, a door or a goal can latch", error);
    if (thing_is_railed(thing) && v3_length(thing->velocity) + v3_length(thing->spin) > 0)
        return refuse(thing, gives(thing, "spin") ? "spin" : "velocity",
                      "plates and doors start at rest", error);
    return true;
}

bool role_check(const Thing *thing, Error *error)
{
    bool is_wall = thing->health > 0 && thing->mass == 0;
    if (thing->enemy != ENEMY_NONE && thing->shape != enemies[thing->enemy].shape)
        return refuse(thing, "shape", "a roller or a flyer is a box, and a giant is a sphere",
                      error);
    if (is_wall && (thing->path.through.count || v3_length(thing->spin) > 0 || thing->goal ||
                    thing->checkpoint || thing->teleport))
        return refuse(thing, "health", "only solid things that are fixed or loose can break",
                      error);
    return check_machine(thing, error) &&
           ((thing->mass == 0 && !is_wall) || check_loose(thing, error));
}

static bool link_needs(const World *world, Thing *thing, Arena *arena, Error *error)
{
    Place place = node_place(thing->origin, "needs");
    thing->needed = ARENA_NEW(arena, int, thing->needs.count);
    for (int i = 0; i < thing->needs.count; i++) {
        if (!world_resolve(world, thing->needs.items[i], place, &thing->needed[i], error))
            return false;
        if (!thing_is_railed(&world->things.items[thing->needed[i]]))
            return fail_at(error, place, "\"%s\" is neither a plate nor a door",
                           text_excerpt(thing->needs.items[i]).text);
    }
    return true;
}

bool roles_link(World *world, Arena *arena, Error *error)
{
    for (int i = 0; i < world->things.count; i++)
        if (world->things.items[i].needs.count > 0 &&
            !link_needs(world, &world->things.items[i], arena, error))
            return false;
    return true;
}
