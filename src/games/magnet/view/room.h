/* The room at one moment between two ticks: what every part of the view reads. */
#pragma once

#include "games/magnet/rules/magnet.h"
#include "stage/view.h"

typedef struct Room {
    const MagnetLevel *level;
    const MagnetState *state, *before;
    double blend;
} Room;

static inline Room room_during(const Moment *moment)
{
    return (Room){moment->run->level->definition, moment->run->state, moment->before,
                  moment->blend};
}

static inline const Thing *room_thing(const Room *room, int thing)
{
    return &room->level->world.things.items[thing];
}

static inline const Body *room_body(const Room *room, int thing)
{
    return dynamics_body(&room->level->dynamics, &room->state->dynamics, thing);
}

static inline Charge room_charge(const Room *room, int thing)
{
    return dynamics_charge(&room->level->dynamics, &room->state->dynamics, thing);
}

static inline bool room_is_on(const Room *room, int thing)
{
    return dynamics_is_on(&room->level->dynamics, &room->state->dynamics, thing);
}

static inline Pose room_pose(const Room *room, int thing)
{
    const Dynamics *dynamics = &room->level->dynamics;
    return pose_blend(dynamics_pose(dynamics, &room->before->dynamics, thing),
                      dynamics_pose(dynamics, &room->state->dynamics, thing), room->blend);
}

static inline double room_tick(const Room *room)
{
    return lerp((double)room->before->dynamics.tick, (double)room->state->dynamics.tick,
                room->blend);
}

static inline bool room_robot_is_dead(const Room *room)
{
    return room->state->player.dead_ticks > 0;
}

static inline Vec3 room_robot_at(const Room *room)
{
    double blend = room->before->player.dead_ticks > 0 ? 1 : room->blend;
    return v3_lerp(room->before->player.body.at, room->state->player.body.at, blend);
}

/* The first solid thing along a line, or NO_THING with the whole reach. */
static inline RayHit room_ray(const Room *room, Vec3 from, Vec3 direction, double reach)
{
    RayHit hit;
    Ray ray = {from, direction, reach, 0, NO_THING, .passes_grilles = true};
    bool met = dynamics_ray(&room->level->dynamics, &room->state->dynamics, ray, &hit);
    return met ? hit : (RayHit){NO_THING, reach, v3(0, 1, 0)};
}

/* A box about its centre that holds it. */
static inline Vec3 thing_extent(const Thing *thing)
{
    Bounds own = thing_bounds(thing, (Pose){.turn = QUAT_IDENTITY});
    return v3_scale(v3_greater(v3_abs(own.least), v3_abs(own.most)), 2);
}
