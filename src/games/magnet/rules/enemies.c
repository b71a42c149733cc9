/* An enemy only decides how to use its wheels, its jet or its weight. All else is physics. */
#include "games/magnet/rules/rules.h"

static const struct {
    int look_ticks, memory_looks; /* it looks this often, and gives chase this long unseeing */
    double roller_speed, roller_gain, roller_steering; /* m/s; m/s above its speed now; radians/s */
    double wheel_reach;                                /* m below its underside */
    double flyer_speed, flyer_eagerness;               /* m/s; per second */
    double jet, jet_lean;                              /* m/s² at most; m/s² sideways at most */
    double jet_idle;                                   /* share of its weight, at least */
    double tilt_stiffness, tilt_damping;               /* per second squared; per second */
    double tilt_limit;                                 /* radians a second squared */
    double giant_speed, giant_drive;                   /* m/s; m/s² */
} tuning = {
    .look_ticks = 12,
    .memory_looks = 30,
    .roller_speed = 4.2,
    .roller_gain = 0.06,
    .roller_steering = 2.2,
    .wheel_reach = 0.1,
    .flyer_speed = 3.5,
    .flyer_eagerness = 2.5,
    .jet = 24,
    .jet_lean = 7,
    .jet_idle = 0.204,
    .tilt_stiffness = 500,
    .tilt_damping = 70,
    .tilt_limit = 300,
    .giant_speed = 3.8,
    .giant_drive = 1.2,
};

typedef struct Mind {
    const MagnetLevel *level;
    const MagnetState *state;
    const Thing *thing;
    int index;
    const Body *body;
    Basis axes;
    Vec3 to_robot;
    bool chasing;
} Mind;

static bool is_blocked(const Mind *mind, Vec3 from, Vec3 direction, double reach, bool by_grilles)
{
    RayHit hit;
    return dynamics_ray(&mind->level->dynamics, &mind->state->dynamics,
                        (Ray){from, direction, reach, 0, mind->index, !by_grilles}, &hit);
}

static bool sees_robot(const Mind *mind)
{
    double distance = v3_length(mind->to_robot);
    return mind->state->player.dead_ticks == 0 && distance < mind->thing->sight &&
           !is_blocked(mind, mind->body->pose.at, v3_unit(mind->to_robot), distance, false);
}

static bool wheels_touch(const Mind *mind)
{
    Vec3 half = v3_scale(mind->thing->size, 0.5);
    for (int wheel = 0; wheel < 4; wheel++) {
        Vec3 hub = {half.x * (wheel & 1 ? 0.8 : -0.8), 0, half.z * (wheel & 2 ? 0.6 : -0.6)};
        if (!is_blocked(mind, v3_add(mind->body->pose.at, basis_to_world(&mind->axes, hub)),
                        v3_scale(mind->axes.y, -1), half.y + tuning.wheel_reach, true))
            return false;
    }
    return true;
}

/* It slows down to turn. */
static Drive drive_roller(const Mind *mind)
{
    if (!mind->chasing || !wheels_touch(mind))
        return (Drive){0};
    Vec3 way = basis_to_local(&mind->axes, mind->to_robot);
    double bearing = steady_atan2(way.x, way.z);
    double wanted = tuning.roller_speed * greater(1 - fabs(bearing), 0);
    double speed = lesser(wanted, v3_dot(mind->body->velocity, mind->axes.z) + tuning.roller_gain);
    return (Drive){.tread = v3_scale(mind->axes.z, greater(speed, 0)),
                   .steering = clamp(4 * bearing, -tuning.roller_steering, tuning.roller_steering)};
}

/* Its jet pushes only along its own y, so it must lean to go anywhere. It knows its own weight, and
 * answers any other load by sagging until the difference makes up for it. */
static Drive drive_flyer(const Mind *mind)
{
    const Body *body = mind->body;
    Vec3 way = mind->chasing ? mind->to_robot : v3_sub(mind->thing->pose.at, body->pose.at);
    Vec3 lag =
        v3_sub(v3_limit(v3_scale(way, tuning.flyer_eagerness), tuning.flyer_speed), body->velocity);
    Vec3 wanted = v3_limit(v3_scale(v3_flat(lag), tuning.flyer_eagerness), tuning.jet_lean);
    double gravity = mind->level->world.gravity;
    wanted.y = greater(gravity + 2 * tuning.flyer_eagerness * lag.y, tuning.jet_idle * gravity);

    Vec3 up = mind->axes.y;
    Vec3 turning = v3_scale(v3_cross(up, v3_unit(wanted)), tuning.tilt_stiffness);
    turning = v3_limit(v3_add_scaled(turning, body->spin, -tuning.tilt_damping), tuning.tilt_limit);
    Vec3 size = mind->thing->size;
    double shortest = lesser(size.x, lesser(size.y, size.z)), mass = mind->thing->mass;
    return (Drive){.force = v3_scale(up, mass * clamp(v3_dot(wanted, up), 0, tuning.jet)),
                   .torque = v3_scale(turning, mass * shortest * shortest / 6)};
}

/* It shifts its weight, which is too little to climb out of a hole. */
static Drive drive_giant(const Mind *mind)
{
    if (!mind->chasing || !mind->body->touching)
        return (Drive){0};
    Vec3 wanted = v3_scale(v3_unit(v3_flat(mind->to_robot)), tuning.giant_speed);
    Vec3 push = v3_limit(v3_sub(wanted, v3_flat(mind->body->velocity)), tuning.giant_drive);
    return (Drive){
        .torque = v3_scale(v3_cross(v3(0, 1, 0), push), mind->thing->mass * mind->thing->radius)};
}

static void keep_watch(const Mind *mind, uint8_t *alert, Events *events)
{
    if (!sees_robot(mind)) {
        if (*alert > 0)
            (*alert)--;
        return;
    }
    if (*alert == 0)
        events_add(events, (Event){.kind = EVENT_ENEMY_ALERTED,
                                   .subject = mind->index,
                                   .at = mind->body->pose.at});
    *alert = (uint8_t)tuning.memory_looks;
}

void enemies_think(const MagnetLevel *level, MagnetState *state, Drive *drives, Events *events)
{
    static Drive (*const drivers[])(const Mind *) = {
        [ENEMY_ROLLER] = drive_roller, [ENEMY_FLYER] = drive_flyer, [ENEMY_GIANT] = drive_giant};
    for (int i = 0; i < level->enemies.count; i++) {
        int index = level->enemies.items[i];
        const Body *body = dynamics_body(&level->dynamics, &state->dynamics, index);
        Drive *drive = &drives[level->dynamics.body_of[index]];
        if (body->gone) {
            *drive = (Drive){0};
            state->alert[i] = 0;
            continue;
        }
        Mind mind = {level,
                     state,
                     &level->world.things.items[index],
                     index,
                     body,
                     quat_basis(body->pose.turn),
                     v3_sub(state->player.body.at, body->pose.at),
                     false};
        if ((state->dynamics.tick + i) % tuning.look_ticks == 0)
            keep_watch(&mind, &state->alert[i], events);
        mind.chasing = state->alert[i] > 0;
        *drive = drivers[mind.thing->enemy](&mind);
    }
}
