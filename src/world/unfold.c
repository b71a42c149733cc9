#include "world/unfold.h"

#include "world/roles.h"

#include <string.h>

static const double fastest_path = 100; /* m/s */

static bool is_among(const char *key, const char *const *keys)
{
    while (*keys && !text_same(*keys, key))
        keys++;
    return *keys;
}

static bool check_only(const Thing *thing, const char *const *allowed, const char *why,
                       Error *error)
{
    for (int i = 0; i < thing->origin->count; i++) {
        const Node *key = thing->origin->items[2 * i];
        if (!is_among(key->text, allowed))
            return fail_at(error, key->place, "\"%s\" does not belong here: %s", key->text, why);
    }
    return true;
}

/* A key that some shapes need, and no other may have. */
static bool check_shape_key(const Thing *thing, const char *key, bool needed, Error *error)
{
    const Node *value = node_get(thing->origin, key);
    if ((value != NULL) == needed || (needed && thing->enemy != ENEMY_NONE))
        return true;
    const char *shape = schema_find(&thing_schema, "shape")->keywords[thing->shape];
    return needed ? fail_at(error, thing->origin->place, "a %s needs \"%s\"", shape, key)
                  : fail_at(error, value->place, "a %s has no \"%s\"", shape, key);
}

static bool check_shape(const Thing *thing, Error *error)
{
    Shape shape = thing->shape;
    return check_shape_key(thing, "radius", shape == SHAPE_SPHERE || shape == SHAPE_CAPSULE,
                           error) &&
           check_shape_key(thing, "parts", shape == SHAPE_COMPOUND, error) &&
           check_shape_key(thing, "things", shape == SHAPE_GROUP, error) &&
           check_shape_key(thing, "length", shape == SHAPE_CAPSULE, error) &&
           check_shape_key(thing, "size", shape == SHAPE_BOX, error) &&
           (shape != SHAPE_CAPSULE || thing->length >= 2 * thing->radius ||
            fail_at(error, node_place(thing->origin, "length"),
                    "a capsule's length, tip to tip, must be at least twice its radius"));
}

static bool check_parts(const Thing *thing, Error *error)
{
    static const char *const keys[] = {"shape", "at",       "size", "radius", "length",
                                       "turn",  "material", "look", "color",  NULL};
    for (int i = 0; i < thing->parts.count; i++) {
        Thing *part = &thing->parts.items[i];
        if (!check_only(part, keys, "a part has only a shape and a look", error) ||
            !check_shape(part, error))
            return false;
        part->pose = (Pose){part->at, quat_from_degrees(part->turn)};
        if (!node_get(part->origin, "material"))
            part->material = thing->material;
        if (!node_get(part->origin, "color"))
            part->color = thing->color;
    }
    return true;
}

static bool check_path(const Thing *thing, Error *error)
{
    const Path *path = &thing->path;
    Place place = node_place(thing->origin, "path");
    if (thing->mass > 0)
        return fail_at(error, place, "a thing with a mass is loose, so it cannot follow a path");
    Vec3 last = {0};
    for (int i = 0; i < path->through.count + path->loop; i++) {
        Vec3 next = i < path->through.count ? path->through.items[i] : v3(0, 0, 0);
        if (v3_distance(last, next) / path->seconds * (path->steady ? 1 : 1.5) > fastest_path)
            return fail_at(error, place, "this path is faster than the limit of %g m/s",
                           fastest_path);
        last = next;
    }
    return true;
}

static bool check_thing(const Thing *thing, Error *error)
{
    static const char *const group_keys[] = {"shape", "at", "turn", "things", "repeat", NULL};
    if (!check_shape(thing, error) || !check_parts(thing, error) ||
        (thing->path.through.count && !check_path(thing, error)))
        return false;
    if (thing->id && strlen(thing->id) > LONGEST_ID)
        return fail_at(error, node_place(thing->origin, "id"),
                       "this id is longer than the limit of %d bytes", LONGEST_ID);
    if (thing->shape == SHAPE_GROUP)
        return check_only(thing, group_keys, "a group only places things; a compound acts as one",
                          error);
    if (thing->charge != CHARGE_NONE && thing->material != MATERIAL_METAL)
        return fail_at(error, node_place(thing->origin, "charge"),
                       "only \"material: metal\" takes a charge");
    if (thing->mass == 0 && v3_length(thing->velocity) > 0)
        return fail_at(error, node_place(thing->origin, "velocity"),
                       "a thing without a mass is fixed; give it a mass, or a path to follow");
    if (thing->mass > 0 && (thing->goal || thing->checkpoint || thing->teleport))
        return fail_at(error, node_place(thing->origin, "mass"),
                       "goals, checkpoints and teleporters are not solid, so they have no mass");
    return role_check(thing, error);
}

/* Counts things and pieces before any are made, so that too many cost nothing. */
static bool check_list(ThingList list, double copies, double *things, double *pieces, Error *error)
{
    for (int i = 0; i < list.count; i++) {
        const Thing *thing = &list.items[i];
        double all_copies = copies * thing->repeat.count;
        *things += thing->shape == SHAPE_GROUP ? 0 : all_copies;
        *pieces += all_copies * (1 + (thing->parts.count + thing->path.through.count) / 4.0);
        if (*pieces > MOST_THINGS)
            return fail_at(error, thing->origin->place, "more than the limit of %d things",
                           MOST_THINGS);
        Thing completed = role_completed(thing);
        if (!check_thing(&completed, error) ||
            !check_list(thing->things, all_copies, things, pieces, error))
            return false;
    }
    return true;
}

/* What the groups around a thing do to it. */
typedef struct Frame {
    Pose pose;
    double phase;
    const char *suffix; /* "-2-1": which copy, for ids */
} Frame;

static void place(Thing *thing, Frame outer, Frame own, Arena *arena)
{
    thing->pose = own.pose;
    thing->path.phase += own.phase;
    if (thing->id && own.suffix[0])
        thing->id = arena_format(arena, "%s%s", thing->id, own.suffix);
    if (outer.pose.turn.w == 1)
        return;
    thing->velocity = quat_apply(outer.pose.turn, thing->velocity);
    thing->spin = quat_apply(outer.pose.turn, thing->spin);
    PointList written = thing->path.through;
    thing->path.through.items = ARENA_NEW(arena, Vec3, written.count);
    for (int i = 0; i < written.count; i++)
        thing->path.through.items[i] = quat_apply(outer.pose.turn, written.items[i]);
}

static void lay_out(ThingList list, Frame outer, ThingList *unfolded, Arena *arena)
{
    for (int i = 0; i < list.count; i++) {
        Thing thing = role_completed(&list.items[i]);
        const Repeat *repeat = &thing.repeat;
        for (int copy = 0; copy < repeat->count; copy++) {
            Pose pose = {v3_add_scaled(thing.at, repeat->step, copy),
                         quat_from_degrees(v3_add_scaled(thing.turn, repeat->turn, copy))};
            Frame own = {pose_within(outer.pose, pose), outer.phase + repeat->phase * copy,
                         outer.suffix};
            if (repeat->count > 1 && (thing.id || thing.shape == SHAPE_GROUP))
                own.suffix = arena_format(arena, "%s-%d", outer.suffix, copy + 1);
            if (thing.shape == SHAPE_GROUP) {
                lay_out(thing.things, own, unfolded, arena);
            } else {
                unfolded->items[unfolded->count] = thing;
                place(&unfolded->items[unfolded->count++], outer, own, arena);
            }
        }
    }
}

bool things_unfold(ThingList written, ThingList *unfolded, Arena *arena, Error *error)
{
    double things = 0, pieces = 0;
    if (!check_list(written, 1, &things, &pieces, error))
        return false;
    *unfolded = (ThingList){ARENA_NEW(arena, Thing, things), 0};
    lay_out(written, (Frame){.pose = {.turn = QUAT_IDENTITY}, .suffix = ""}, unfolded, arena);
    return true;
}
