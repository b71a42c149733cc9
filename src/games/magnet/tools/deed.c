#include "games/magnet/tools/deed.h"

enum { STEERING_TICKS = 6, LONGEST_WALK = 4 * TICKS_PER_SECOND };

static const Character *robot_of(const Actor *actor)
{
    return &actor_state(actor)->player.body;
}

static bool goes_on(const Actor *actor)
{
    return actor->run->outcome == FF_PLAYING && actor_state(actor)->player.dead_ticks == 0;
}

static void play(Actor *actor, Command command, int ticks)
{
    Error unused;
    for (int i = 0; i < ticks && goes_on(actor); i++) {
        ff_run_step(actor->run, &command, &unused);
        if (actor->script)
            script_append(actor->script, &command);
        if (actor->uses && robot_of(actor)->ground != NO_THING)
            actor->uses[robot_of(actor)->ground] |= USE_STOOD_ON;
    }
}

static Vec3 point_of(const Actor *actor, const Deed *deed)
{
    if (deed->thing == NO_THING)
        return deed->point;
    Pose pose = dynamics_pose(&actor->level->dynamics, &actor_state(actor)->dynamics, deed->thing);
    return v3_add(pose.at, deed->point);
}

static Command firing(const Actor *actor, const Deed *deed)
{
    Command command = {0};
    magnet_command_fire(&command, point_of(actor, deed), deed->charge);
    return command;
}

Landing deed_landing(const Actor *actor, const Deed *deed)
{
    Command command = firing(actor, deed);
    return magnet_landing(actor->level, actor_state(actor), magnet_command_aim(&command));
}

static bool shoot(Actor *actor, const Deed *deed)
{
    Landing landing = deed_landing(actor, deed);
    uint8_t use = deed->kind == DEED_CHARGE ? USE_CHARGED : USE_STUCK_TO;
    if (landing.thing == NO_THING || landing.on_metal != (deed->kind == DEED_CHARGE) ||
        (actor->banned && (actor->banned[landing.thing] & use)))
        return false;
    if (actor->uses)
        actor->uses[landing.thing] |= use;
    play(actor, firing(actor, deed), 1);
    play(actor, (Command){0}, SHOT_TICKS - 1);
    return true;
}

static bool is_near_edge(const Actor *actor, Vec3 heading)
{
    const double ahead = 0.05, drop = 1.2; /* m */
    RayHit hit;
    Ray down = {.from = v3_add_scaled(robot_of(actor)->at, heading, ahead),
                .direction = {0, -1, 0},
                .reach = drop,
                .ignored = NO_THING};
    return !dynamics_ray(&actor->level->dynamics, &actor_state(actor)->dynamics, down, &hit);
}

/* In the air it steers for where it will be a moment on, so as to come down on the point. */
static Command steering(const Character *robot, Vec3 way, bool jump)
{
    const double eagerness = 2, foresight = 0.25; /* per metre; seconds */
    if (robot->ground == NO_THING)
        way = v3_add_scaled(way, v3_flat(robot->velocity), -foresight);
    Vec3 move = v3_limit(v3_scale(way, eagerness), 0.999);
    Command command = {0};
    command.slots[MAGNET_MOVE_X] = to_thousandths(move.x);
    command.slots[MAGNET_MOVE_Z] = to_thousandths(move.z);
    command.slots[MAGNET_JUMP] = jump;
    return command;
}

/* Ends on the ground: at the point, after its one jump, or where it is stopped. */
static void go(Actor *actor, const Deed *deed)
{
    const Character *robot = robot_of(actor);
    bool jumped = false;
    Vec3 last = robot->at;
    for (int tick = 0; tick < LONGEST_WALK && goes_on(actor); tick += STEERING_TICKS) {
        Vec3 way = v3_flat(v3_sub(point_of(actor, deed), robot->at));
        bool grounded = robot->ground != NO_THING;
        bool stopped = tick > 2 * STEERING_TICKS && v3_distance(robot->at, last) < 0.02;
        bool jump =
            grounded && !jumped && deed->takeoff > 0 &&
            (stopped || v3_length(way) < deed->takeoff || is_near_edge(actor, v3_unit(way)));
        if (grounded && !jump && (jumped || stopped || v3_length(way) < 0.2))
            return;
        jumped |= jump;
        last = robot->at;
        play(actor, steering(robot, way, jump), STEERING_TICKS);
    }
}

bool deed_do(Actor *actor, const Deed *deed)
{
    if (deed->kind == DEED_GO)
        go(actor, deed);
    for (int i = 0; i < deed->shots && goes_on(actor); i++)
        if (!shoot(actor, deed))
            return false;
    play(actor, (Command){0}, deed->wait);
    return goes_on(actor) || actor->run->outcome == FF_WON;
}
