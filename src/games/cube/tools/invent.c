/* Guessing at legs, from the level's shapes alone. */
#include "games/cube/tools/leg.h"

static const double sight = 45; /* m: beyond the longest jump */

Sights sights_open(const World *world)
{
    return (Sights){.fixed = NEW(int, world->fixed.count), .movers = NEW(int, world->movers.count)};
}

void sights_look(Sights *sights, const Run *run)
{
    const World *world = run->level->definition;
    Bounds around = bounds_around(body_of(run)->at, v3(sight, sight, sight));
    sights->fixed_count = tree_query(&world->fixed_tree, around, sights->fixed);
    sights->mover_count = tree_query(&world->mover_tree, around, sights->movers);
}

void sights_close(Sights *sights)
{
    free(sights->fixed);
    free(sights->movers);
}

static bool chance(Random *random, double share)
{
    return random_unit(random) < share;
}

/* Along one side of a shape, no further than a jump from the cube. */
static double pick_along(Random *random, double half, double cube)
{
    double nearest = clamp(cube, -half, half);
    return random_between(random, greater(-half, nearest - 25), lesser(half, nearest + 25));
}

/* Where the cube's centre would be, standing somewhere on a shape or passing through it. */
static Vec3 pick_spot(const Solid *solid, bool is_solid, Vec3 cube, Random *random)
{
    Vec3 local = basis_to_local(&solid->axes, v3_sub(cube, solid->at));
    local.x = pick_along(random, solid->half.x, local.x);
    local.y = pick_along(random, solid->half.y, local.y);
    local.z = pick_along(random, solid->half.z, local.z);
    Vec3 spot = v3_add(solid->at, basis_to_world(&solid->axes, local));
    if (!is_solid)
        return spot;
    double above = v3_length(solid->half) * 2 + solid->radius + 1;
    Gap top;
    if (solid_ray(solid, v3(spot.x, spot.y + above, spot.z), v3(0, -1, 0), above, 0, &top))
        spot.y += above - top.distance + cube_tuning.half.y;
    return spot;
}

static const Piece *any_piece(const World *world, const Sights *sights, Random *random)
{
    int pick = random_below(random, sights->fixed_count + sights->mover_count);
    return pick < sights->fixed_count
               ? &world->fixed.items[sights->fixed[pick]]
               : &world->movers.items[sights->movers[pick - sights->fixed_count]];
}

static bool would_be_news(const Run *run, const Sights *sights, const Piece *piece)
{
    const World *world = run->level->definition;
    unsigned mask = world->masks[piece->thing];
    Vec3 at = body_of(run)->at;
    double ticks = v3_distance(at, solid_nearest(&piece->solid, at)) / cube_tuning.top_speed *
                   TICKS_PER_SECOND;
    return !(mask & (IS_DEADLY | IS_CHECKPOINT)) &&
           run->ticks + ticks + 30 < sights->earliest[piece->thing];
}

static void aim_at_something(Leg *leg, const Run *run, const Sights *sights, Random *random)
{
    const World *world = run->level->definition;
    const Piece *piece = any_piece(world, sights, random);
    for (int again = sights->earliest ? random_below(random, 8) : 0;
         again > 0 && !would_be_news(run, sights, piece); again--)
        piece = any_piece(world, sights, random);
    bool moves = world->masks[piece->thing] & IS_MOVING;
    leg->aim =
        pick_spot(&piece->solid, world->masks[piece->thing] & IS_SOLID, body_of(run)->at, random);
    if (!moves)
        return;
    Pose home = world->things.items[piece->thing].pose;
    leg->carrier = piece->thing;
    leg->aim = pose_to_local(home, leg->aim);
}

static void aim_anywhere(Leg *leg, const Character *body, Random *random)
{
    double angle = random_between(random, 0, TAU);
    if (v3_length(v3_flat(body->velocity)) > 5 && chance(random, 0.5))
        angle =
            steady_atan2(body->velocity.x, body->velocity.z) + random_between(random, -0.7, 0.7);
    double distance = random_between(random, 2, 32);
    leg->aim = v3_add_scaled(body->at, v3(steady_sin(angle), 0, steady_cos(angle)), distance);
}

/* Chooses all but the aim. */
static Leg with_manner(Leg leg, const Run *run, const Sights *sights, Random *random)
{
    static const int holds[] = {0, 0, 0, 2, 2, 2, 16, 22, 28, 36, 36, 36, 36};
    const World *world = run->level->definition;
    const Character *body = body_of(run);
    bool stands = body->ground != NO_THING;
    Vec3 aim = leg.carrier == NO_THING
                   ? leg.aim
                   : thing_pose_at(&world->things.items[leg.carrier], run->ticks).at;
    double distance = v3_length(v3_flat(v3_sub(aim, body->at)));

    leg.hold = holds[random_below(random, COUNT_OF(holds))];
    leg.takeoff =
        leg.hold ? random_between(random, 0, 1.3 * distance) : random_between(random, 0.5, 3);
    /* What is far takes all that a jump has, from the very edge. */
    if (distance > 20 && chance(random, 0.4)) {
        leg.hold = cube_tuning.boost_until;
        leg.takeoff = random_between(random, 20, 30);
    }
    leg.rush = chance(random, 0.4);
    leg.meets_walls = chance(random, stands ? 0.6 : 0.85);
    leg.throttle = chance(random, 0.2) ? random_between(random, 0.25, 1) : 1;
    leg.limit = chance(random, 0.25) ? 20 + random_below(random, 100) : 480;
    if (stands && chance(random, sights->mover_count ? 0.4 : 0.05))
        leg.wait = random_below(random, chance(random, 0.5) ? 60 : 480);
    if (!stands && body->wall != NO_THING && chance(random, 0.3))
        leg.wait = random_below(random, 60);
    return leg;
}

Leg leg_toward(const Run *run, const Sights *sights, Vec3 aim, Random *random)
{
    return with_manner((Leg){.aim = aim, .carrier = NO_THING}, run, sights, random);
}

Leg leg_invent(const Run *run, const Sights *sights, Random *random)
{
    const Character *body = body_of(run);
    Leg leg = {.carrier = NO_THING};
    if (sights->fixed_count + sights->mover_count &&
        chance(random, body->ground != NO_THING ? 0.7 : 0.5))
        aim_at_something(&leg, run, sights, random);
    else
        aim_anywhere(&leg, body, random);
    return with_manner(leg, run, sights, random);
}

void leg_vary(Leg *leg, Random *random)
{
    /* Mostly small changes, now and then large. */
    double size = random_unit(random);
    size = 0.03 + size * size * size;
    double change = size * random_between(random, -1, 1);
    switch (random_below(random, 12)) {
    case 0:
    case 1:
        leg->takeoff = greater(leg->takeoff + 10 * change, 0.3);
        break;
    case 2:
        leg->hold =
            leg->hold && chance(random, 0.2) ? 0 : clamp_int(leg->hold + (int)(40 * change), 1, 36);
        break;
    case 3:
        leg->wait = chance(random, 0.3) ? 0 : greater_int(leg->wait + (int)(120 * change), 0);
        break;
    case 4:
        leg->throttle = chance(random, 0.6) ? 1 : clamp(leg->throttle + change, 0.2, 1);
        break;
    case 5:
        leg->rush = !leg->rush;
        break;
    case 6:
        leg->limit = greater_int(leg->limit + (int)(120 * change), 1);
        break;
    case 7:
        leg->meets_walls = !leg->meets_walls;
        break;
    default:
        leg->aim.x += 10 * change;
        leg->aim.z += 10 * size * random_between(random, -1, 1);
    }
}
