#include "games/magnet/tools/deed.h"

#include "world/roles.h"

static const double nearby = 8; /* m */

Interests interests_open(const MagnetLevel *level)
{
    const World *world = &level->world;
    Interests interests = {.found = NEW(int, world->fixed.count)};
    for (int i = 0; i < world->things.count; i++) {
        unsigned mask = world->masks[i];
        if ((mask & IS_METAL) && (mask & IS_SOLID))
            ARRAY_PUSH(&interests.metals, i);
        if (mask & (IS_LOOSE | IS_MOVING))
            ARRAY_PUSH(&interests.loose, i);
        if (mask & IS_GOAL)
            ARRAY_PUSH(&interests.goals, i);
        if (world->things.items[i].plate > 0)
            ARRAY_PUSH(&interests.plates, i);
    }
    return interests;
}

void interests_close(Interests *interests)
{
    free(interests->metals.items);
    free(interests->loose.items);
    free(interests->goals.items);
    free(interests->plates.items);
    free(interests->found);
}

#define ANY_OF(list, random) ((list).items[random_below(random, (list).count)])

static Vec3 place_of(const Actor *actor, int thing)
{
    return dynamics_pose(&actor->level->dynamics, &actor_state(actor)->dynamics, thing).at;
}

static Vec3 any_heading(Random *random)
{
    double angle = random_between(random, 0, TAU);
    return v3(steady_cos(angle), 0, steady_sin(angle));
}

/* Somewhere in a thing, measured from its centre. */
static Vec3 any_offset(const Actor *actor, int index, double share, Random *random)
{
    const Thing *thing = &actor->level->world.things.items[index];
    Pose pose = dynamics_pose(&actor->level->dynamics, &actor_state(actor)->dynamics, index);
    pose.at = v3(0, 0, 0);
    if (thing->shape == SHAPE_COMPOUND) {
        thing = &ANY_OF(thing->parts, random);
        pose = pose_within(pose, thing->pose);
    }
    Solid solid = solid_of(thing, pose);
    Vec3 local = {random_between(random, -share, share) * (solid.half.x + solid.radius), 0, 0};
    local.y = random_between(random, -share, share) * (solid.half.y + solid.radius);
    local.z = random_between(random, -share, share) * (solid.half.z + solid.radius);
    return v3_add(solid.at, basis_to_world(&solid.axes, local));
}

static int any_wait(Random *random)
{
    static const int waits[] = {0, 0, 12, 30, 60, 90, 150, 240};
    return waits[random_below(random, COUNT_OF(waits))];
}

/* The nearer of two. */
static int near_loose_thing(const Actor *actor, const Interests *interests, Random *random)
{
    Vec3 robot = actor_state(actor)->player.body.at;
    int first = ANY_OF(interests->loose, random);
    int second = ANY_OF(interests->loose, random);
    return v3_distance(place_of(actor, first), robot) < v3_distance(place_of(actor, second), robot)
               ? first
               : second;
}

/* A point near the robot on something that is built in. */
static Vec3 any_foothold(const Actor *actor, const Interests *interests, Random *random)
{
    const World *world = &actor->level->world;
    Vec3 robot = actor_state(actor)->player.body.at, heading = any_heading(random);
    Vec3 wish = v3_add_scaled(robot, heading, random_between(random, 1, nearby));
    int count = tree_query(&world->fixed_tree, bounds_around(robot, v3(nearby, 2, nearby)),
                           interests->found);
    if (count == 0 || random_below(random, 2))
        return wish;
    const Solid *solid = &world->fixed.items[interests->found[random_below(random, count)]].solid;
    Vec3 rim = solid_nearest(solid, v3_add(wish, v3(0, 2, 0)));
    return v3_add(rim, v3_limit(v3_flat(v3_sub(solid->at, rim)), 0.5));
}

static Deed invent_going(const Actor *actor, const Interests *interests, Random *random)
{
    Deed deed = {.kind = DEED_GO, .thing = NO_THING};
    int choice = random_below(random, 10);
    if (choice < 2) {
        deed.thing = ANY_OF(interests->goals, random);
    } else if (choice < 6 && interests->loose.count > 0) {
        deed.thing = near_loose_thing(actor, interests, random);
        deed.point = any_offset(actor, deed.thing, 0.6, random);
    } else {
        deed.point = any_foothold(actor, interests, random);
    }
    if (random_below(random, 4))
        deed.takeoff = random_between(random, 0.5, 4.5);
    return deed;
}

static Deed invent_charging(const Actor *actor, const Interests *interests, Random *random)
{
    Deed deed = {.kind = DEED_CHARGE, .shots = 1, .wait = any_wait(random)};
    for (int attempt = 0; attempt < 12; attempt++) {
        if (attempt % 4 == 0)
            deed.thing = ANY_OF(interests->metals, random);
        deed.point = any_offset(actor, deed.thing, 0.9, random);
        if (deed_landing(actor, &deed).thing == deed.thing)
            break;
    }
    Charge now =
        dynamics_charge(&actor->level->dynamics, &actor_state(actor)->dynamics, deed.thing);
    deed.charge = (Charge)(((int)now + 1 + random_below(random, 2)) % 3);
    return deed;
}

/* Shots beside a thing, to draw it or drive it somewhere: often toward a plate. */
static Deed invent_luring(const Actor *actor, const Interests *interests, Random *random)
{
    Deed deed = {.kind = DEED_STICK, .thing = ANY_OF(interests->loose, random)};
    Charge own =
        dynamics_charge(&actor->level->dynamics, &actor_state(actor)->dynamics, deed.thing);
    Vec3 at = place_of(actor, deed.thing), heading = any_heading(random);
    if (interests->plates.count > 0 && random_below(random, 2))
        heading = v3_unit(v3_flat(v3_sub(place_of(actor, ANY_OF(interests->plates, random)), at)));
    bool draws = random_below(random, 3);
    if (own == CHARGE_NONE) {
        own = random_below(random, 2) ? CHARGE_PLUS : CHARGE_MINUS;
        heading = v3(0, 0, 0);
    }
    deed.charge = draws == (own == CHARGE_PLUS) ? CHARGE_MINUS : CHARGE_PLUS;
    deed.point = v3_scale(heading, random_between(random, 1, 3.5) * (draws ? 1 : -1));
    RayHit floor;
    Ray down = {v3_add(at, deed.point), {0, -1, 0}, 3, 0, deed.thing, true};
    if (v3_length(heading) > 0 && random_below(random, 4) &&
        dynamics_ray(&actor->level->dynamics, &actor_state(actor)->dynamics, down, &floor))
        deed.point.y -= floor.distance;
    else
        deed.point.y = random_between(random, -0.3, 1.2) * v3_length(heading);
    deed.shots = 1 + random_below(random, 2) * random_below(random, 5);
    deed.wait = any_wait(random);
    return deed;
}

Deed deed_invent(const Actor *actor, const Interests *interests, Random *random)
{
    int choice = random_below(random, 20);
    if (choice < 6 && interests->metals.count > 0)
        return invent_charging(actor, interests, random);
    if (choice < 8 && interests->loose.count > 0)
        return invent_luring(actor, interests, random);
    if (choice < 10)
        return (Deed){.kind = DEED_WAIT, .thing = NO_THING, .wait = 12 + any_wait(random)};
    return invent_going(actor, interests, random);
}
