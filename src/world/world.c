#include "world/world.h"

#include "world/roles.h"
#include "world/unfold.h"

#include <string.h>

enum { MOST_SUGGESTED_FROM = 10000 }; /* ids; a hint is not worth seconds */

static const double abyss_depth = 12; /* m below the lowest thing */

static const Property magnetism_properties[] = {
    {FIELD(Magnetism, strength, NUMBER), .help = "m/s² on the lighter of two touching points",
     .most = 1000},
    {FIELD(Magnetism, damping, NUMBER), .help = "share of the speed along a pull lost in a second",
     .most = 60},
};

static const Schema magnetism_schema = {
    .name = "magnetism",
    SCHEMA_OF(Magnetism, magnetism_properties),
    .defaults = &(const Magnetism){.strength = 40, .damping = 0.5},
};

static const Property light_item = {.type = PROPERTY_RECORD, .schema = &light_schema};

static const Property world_properties[] = {
    {FIELD(World, gravity, NUMBER), .help = "m/s², downward", .most = 1000},
    {FIELD(World, magnetism, RECORD), .help = "how charges act", .schema = &magnetism_schema},
    {FIELD(World, start, VECTOR), .help = "the centre of the player, m", .flags = REQUIRED,
     .least = -1e5, .most = 1e5},
    {FIELD(World, facing, NUMBER), .help = "degrees about y at the start; 0 looks along +z",
     .flags = COSMETIC, .least = -360, .most = 360},
    {FIELD(World, depth, NUMBER),
     .help = "m below the start at which things fall out; by default 12 below the lowest",
     .flags = AUTOMATIC, .most = 1e5},
    {FIELD(World, sky, KEYWORD), .help = "the hour and the place", .flags = COSMETIC,
     .keywords = sky_names},
    {FIELD(World, guide, LIST), .help = "points of the plain route, for the camera",
     .flags = COSMETIC, .item = &point_item, .most = 1000},
    {KEYED_FIELD("things", World, written, LIST), .help = "all that plays", .item = &thing_item},
    {KEYED_FIELD("scenery", World, written_scenery, LIST), .help = "things that are only drawn",
     .flags = COSMETIC, .item = &thing_item},
    {FIELD(World, lights, LIST), .help = "point lights", .flags = COSMETIC, .item = &light_item,
     .most = 4096},
};

const Schema world_schema = {
    .name = "level",
    SCHEMA_OF(World, world_properties),
    .base = &level_header_schema,
};

static unsigned mask_of(const Thing *thing)
{
    bool loose = thing->mass > 0 || thing->health > 0;
    bool moving = !loose && (thing->path.through.count || v3_length(thing->spin) > 0);
    bool solid = !thing->goal && !thing->checkpoint && !thing->teleport;
    return (solid ? IS_SOLID : 0U) | (moving ? IS_MOVING : 0U) | (loose ? IS_LOOSE : 0U) |
           (thing->material == MATERIAL_METAL ? IS_METAL : 0U) | (thing->goal ? IS_GOAL : 0U) |
           (thing->deadly ? IS_DEADLY : 0U) | (thing->checkpoint ? IS_CHECKPOINT : 0U) |
           (thing->bounce > 0 ? IS_BOUNCY : 0U) | (thing->teleport ? IS_TELEPORTER : 0U);
}

static bool sort_things(World *world, Arena *arena, Error *error)
{
    int count = world->things.count;
    world->masks = ARENA_NEW(arena, unsigned, count);
    world->moving.items = ARENA_NEW(arena, int, count);
    world->loose.items = ARENA_NEW(arena, int, count);
    world->named.items = ARENA_NEW(arena, int, count);
    world->checkpoints.items = ARENA_NEW(arena, int, MOST_CHECKPOINTS);
    for (int i = 0; i < count; i++) {
        const Thing *thing = &world->things.items[i];
        unsigned mask = world->masks[i] = mask_of(thing);
        if (mask & IS_MOVING)
            world->moving.items[world->moving.count++] = i;
        if (mask & IS_LOOSE)
            world->loose.items[world->loose.count++] = i;
        if (thing->id)
            world->named.items[world->named.count++] = i;
        if (thing->checkpoint && world->checkpoints.count == MOST_CHECKPOINTS)
            return fail_at(error, thing->origin->place, "more than the limit of %d checkpoints",
                           MOST_CHECKPOINTS);
        if (thing->checkpoint)
            world->checkpoints.items[world->checkpoints.count++] = i;
    }
    return true;
}

static int by_id(const void *first, const void *second)
{
    return strcmp((*(const Thing *const *)first)->id, (*(const Thing *const *)second)->id);
}

static bool index_ids(World *world, Arena *arena, Error *error)
{
    const Thing **sorted = world->by_id = ARENA_NEW(arena, const Thing *, world->named.count);
    for (int i = 0; i < world->named.count; i++)
        sorted[i] = &world->things.items[world->named.items[i]];
    qsort(sorted, (size_t)world->named.count, sizeof *sorted, by_id);
    for (int i = 0; i < world->named.count; i++) {
        if (strcmp(sorted[i]->id, "player") == 0)
            return fail_at(error, node_place(sorted[i]->origin, "id"),
                           "the id \"player\" is already used, by the player");
        if (i == 0 || by_id(&sorted[i - 1], &sorted[i]) != 0)
            continue;
        bool in_order = sorted[i - 1] < sorted[i];
        const Thing *first = sorted[i - in_order], *repeated = sorted[i - !in_order];
        return fail_at(error, node_place(repeated->origin, "id"),
                       "repeated id \"%s\": it is already used on line %d",
                       text_excerpt(first->id).text, node_place(first->origin, "id").line);
    }
    return true;
}

int world_find(const World *world, const char *id)
{
    const Thing *wanted = &(Thing){.id = id};
    const Thing **found =
        bsearch(&wanted, world->by_id, (size_t)world->named.count, sizeof wanted, by_id);
    return found ? (int)(*found - world->things.items) : NO_THING;
}

bool world_resolve(const World *world, const char *id, Place place, int *thing, Error *error)
{
    *thing = world_find(world, id);
    if (*thing != NO_THING)
        return true;
    Suggestion suggestion = {.typed = id};
    for (int i = 0; i < lesser_int(world->named.count, MOST_SUGGESTED_FROM); i++)
        suggestion_offer(&suggestion, world->by_id[i]->id);
    return fail_at(error, place, "no thing has the id \"%s\"%s", text_excerpt(id).text,
                   suggestion.hint);
}

static bool link_teleporters(World *world, Error *error)
{
    for (int i = 0; i < world->things.count; i++) {
        Thing *thing = &world->things.items[i];
        if (thing->teleport &&
            !world_resolve(world, thing->teleport, node_place(thing->origin, "teleport"),
                           &thing->destination, error))
            return false;
    }
    return true;
}

static Piece piece_of(const World *world, int index, int part)
{
    const Thing *thing = &world->things.items[index];
    const Thing *shape = thing_shape(thing, part);
    return (Piece){thing_solid(thing, shape, thing->pose), shape, index};
}

Solid mover_solid(const World *world, const Piece *piece, double tick)
{
    const Thing *thing = &world->things.items[piece->thing];
    return thing_solid(thing, piece->shape, thing_pose_at(thing, tick));
}

Bounds world_thing_bounds(const World *world, int index, double tick)
{
    const Thing *thing = &world->things.items[index];
    return thing_bounds(thing,
                        world->masks[index] & IS_MOVING ? thing_pose_at(thing, tick) : thing->pose);
}

/* All the room that a piece ever takes. */
static Bounds room_of(const World *world, const Piece *piece)
{
    const Thing *thing = &world->things.items[piece->thing];
    Bounds still = solid_bounds(&piece->solid);
    if (!(world->masks[piece->thing] & IS_MOVING))
        return still;
    if (v3_length(thing->spin) > 0) {
        double reach = v3_distance(piece->solid.at, thing->pose.at) + v3_length(piece->solid.half) +
                       piece->solid.radius;
        still = bounds_around(thing->pose.at, v3(reach, reach, reach));
    }
    Bounds room = still;
    for (int i = 0; i < thing->path.through.count; i++) {
        Vec3 offset = thing->path.through.items[i];
        room = bounds_join(room, bounds_moved(still, offset));
    }
    return room;
}

static Tree index_pieces(const World *world, const Piece *pieces, int count, Arena *arena)
{
    Bounds *rooms = NEW(Bounds, count);
    for (int i = 0; i < count; i++)
        rooms[i] = room_of(world, &pieces[i]);
    Tree tree = tree_build(rooms, count, arena);
    free(rooms);
    return tree;
}

static void cut_into_pieces(World *world, Arena *arena)
{
    int fixed = 0, moving = 0;
    for (int i = 0; i < world->things.count; i++)
        *(world->masks[i] & IS_MOVING ? &moving : &fixed) +=
            thing_shape_count(&world->things.items[i]);
    world->fixed.items = ARENA_NEW(arena, Piece, fixed);
    world->movers.items = ARENA_NEW(arena, Piece, moving);
    world->bounds = bounds_grown((Bounds){world->start, world->start}, 1);
    for (int i = 0; i < world->things.count; i++)
        for (int part = 0; part < thing_shape_count(&world->things.items[i]); part++) {
            Piece piece = piece_of(world, i, part);
            world->bounds = bounds_join(world->bounds, room_of(world, &piece));
            if (world->masks[i] & IS_MOVING)
                world->movers.items[world->movers.count++] = piece;
            else if (!(world->masks[i] & IS_LOOSE))
                world->fixed.items[world->fixed.count++] = piece;
        }
    world->fixed_tree = index_pieces(world, world->fixed.items, world->fixed.count, arena);
    world->mover_tree = index_pieces(world, world->movers.items, world->movers.count, arena);
}

static double abyss_of(const World *world)
{
    if (world->depth > 0)
        return world->start.y - world->depth;
    /* With nothing to stand on, there is nothing to fall out of. */
    return world->fixed.count + world->movers.count ? world->bounds.least.y - abyss_depth : -1e6;
}

bool world_prepare(World *world, Arena *arena, Error *error)
{
    if (!things_unfold(world->written, &world->things, arena, error) ||
        !things_unfold(world->written_scenery, &world->scenery, arena, error) ||
        !sort_things(world, arena, error) || !index_ids(world, arena, error) ||
        !link_teleporters(world, error) || !roles_link(world, arena, error))
        return false;
    cut_into_pieces(world, arena);
    world->abyss = abyss_of(world);
    return true;
}

bool world_has_goal(const World *world, Error *error)
{
    for (int i = 0; i < world->things.count; i++)
        if (world->masks[i] & IS_GOAL)
            return true;
    return fail(error, "the level has no goal");
}
