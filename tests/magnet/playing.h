/* Looking at and acting in a magnet run, by the ids of its things. */
#pragma once

#include "games/magnet/rules/magnet.h"
#include "support/support.h"

#include <string.h>

static inline const MagnetLevel *room_of(const Run *run)
{
    return run->level->definition;
}

static inline const MagnetState *state_of(const Run *run)
{
    return run->state;
}

static inline int thing_named(const Run *run, const char *id)
{
    int thing = world_find(&room_of(run)->world, id);
    assert_int_not_equal(thing, NO_THING);
    return thing;
}

static inline const Body *body_at(const Run *run, int thing)
{
    return dynamics_body(&room_of(run)->dynamics, &state_of(run)->dynamics, thing);
}

static inline const Body *body_named(const Run *run, const char *id)
{
    return body_at(run, thing_named(run, id));
}

static inline int loose_count(const Run *run)
{
    return room_of(run)->world.loose.count;
}

static inline const Body *loose_body(const Run *run, int index)
{
    return body_at(run, room_of(run)->world.loose.items[index]);
}

static inline Vec3 place_of(const Run *run, const char *id)
{
    return dynamics_pose(&room_of(run)->dynamics, &state_of(run)->dynamics, thing_named(run, id))
        .at;
}

static inline bool is_on(const Run *run, const char *id)
{
    return dynamics_is_on(&room_of(run)->dynamics, &state_of(run)->dynamics, thing_named(run, id));
}

static inline const Character *robot_of(const Run *run)
{
    return &state_of(run)->player.body;
}

static inline void wait_for(Run *run, double seconds)
{
    play_ticks(run, (int)(seconds * TICKS_PER_SECOND), "");
}

static inline void shoot(Run *run, Vec3 aim, Charge charge)
{
    Command command = {0};
    Error error;
    magnet_command_fire(&command, aim, charge);
    assert_true(ff_run_step(run, &command, &error));
}

/* `keys` are top-level lines; `things` are list items that follow a wide floor at height 0. */
static inline Run *room_with(const char *keys, const char *things)
{
    return ff_run_start(level_of("format: 1\ngame: magnet\nname: Test\n%s\nthings:\n"
                                 "- {shape: box, at: [0, -0.5, 0], size: [200, 1, 200]}\n%s",
                                 keys, things),
                        0);
}
