#include "games/cube/tools/leg.h"

enum { OWN_TIMING = -1, WIDEST_WINDOW = 60 };
static const double alike_in_air = 3; /* m */

/* A way of playing. Times are in ticks. */
typedef struct Manner {
    int grain;    /* inputs change only this often */
    int reaction; /* on the ground before it can jump */
    int leeway;   /* each jump must also work this much early and late */
    double stray; /* m: and with its aim this far to either side */
} Manner;

const char *const style_names[] = {"fast", "casual", NULL};

static const Manner manners[] = {
    [STYLE_FAST] = {.grain = 1},
    [STYLE_CASUAL] = {.grain = 12, .reaction = 24, .leeway = 18, .stray = 1.5},
};

typedef struct Flight {
    const Leg *leg;
    const Run *run;
    const Manner *manner;
    int forced_jump; /* a tick, or OWN_TIMING */
    int tick;
    bool began_on_ground, left_contact;
    Vec3 stick;
    LegEnd end;
} Flight;

static const World *world_of(const Run *run)
{
    return run->level->definition;
}

static Vec3 aim_after(const Flight *flight, double seconds)
{
    const Leg *leg = flight->leg;
    if (leg->carrier == NO_THING)
        return leg->aim;
    Pose pose = thing_pose_at(&world_of(flight->run)->things.items[leg->carrier],
                              flight->run->ticks + seconds * TICKS_PER_SECOND);
    return pose_to_world(pose, leg->aim);
}

/* Until it comes down to a height; 0 if it never gets that high. */
static double seconds_to_fall(const Flight *flight, double height)
{
    const Character *body = body_of(flight->run);
    double gravity = greater(world_of(flight->run)->gravity, 0.1), boosted = 0;
    if (body->jump_ticks && !body->jumped_from_wall)
        boosted = greater_int(lesser_int(flight->leg->hold, cube_tuning.boost_until) -
                                  greater_int(body->jump_ticks, cube_tuning.boost_from),
                              0) *
                  TICK_SECONDS;
    double rise = body->velocity.y + cube_tuning.boost * boosted;
    double above = body->at.y - height - cube_tuning.boost * boosted * boosted / 2;
    double root = rise * rise + 2 * gravity * above;
    return root > 0 ? greater((rise + sqrt(root)) / gravity, 0) : 0;
}

static Vec3 stick_for(const Flight *flight)
{
    const Character *body = body_of(flight->run);
    const Leg *leg = flight->leg;
    Vec3 aim = aim_after(flight, 0), toward = v3_flat(v3_sub(aim, body->at));
    if (flight->tick < leg->wait)
        return v3(0, 0, 0);
    if (body->ground != NO_THING)
        return v3_scale(v3_unit(toward), leg->throttle);
    double seconds = leg->rush ? 0 : seconds_to_fall(flight, aim.y);
    if (seconds == 0)
        return v3_unit(toward);
    seconds = greater(seconds, 0.15);
    Vec3 miss = v3_flat(
        v3_add_scaled(v3_sub(aim_after(flight, seconds), body->at), body->velocity, -seconds));
    return v3_limit(v3_scale(miss, 3 / (seconds * seconds * cube_tuning.air_acceleration)), 1);
}

static bool is_within_takeoff(const Flight *flight)
{
    Vec3 toward = v3_flat(v3_sub(aim_after(flight, 0), body_of(flight->run)->at));
    return v3_length(toward) <= flight->leg->takeoff;
}

static bool is_time_to_jump(const Flight *flight)
{
    const Character *body = body_of(flight->run);
    if (flight->forced_jump != OWN_TIMING)
        return flight->tick == flight->forced_jump;
    if (flight->tick < flight->leg->wait || flight->tick % flight->manner->grain || body->jump_held)
        return false;
    if (!flight->began_on_ground)
        return body->wall != NO_THING;
    if (flight->tick < flight->manner->reaction)
        return false;
    if (body->ground != NO_THING)
        return is_within_takeoff(flight);
    /* Past an edge there is still a moment to jump in; only an expert counts on it. */
    return !flight->manner->leeway && body->ticks_off_ground <= cube_tuning.grace_ticks &&
           (body->ticks_off_ground == cube_tuning.grace_ticks || is_within_takeoff(flight));
}

static bool is_holding(const Flight *flight)
{
    int grain = flight->manner->grain, jump = flight->end.jump_tick;
    return jump >= 0 && flight->tick < jump + (flight->leg->hold + grain - 1) / grain * grain;
}

static Command decide(Flight *flight)
{
    if (flight->leg->hold && flight->end.jump_tick < 0 && is_time_to_jump(flight))
        flight->end.jump_tick = flight->tick;
    if (flight->tick % flight->manner->grain == 0) {
        Vec3 stick = stick_for(flight);
        /* A hand does not follow every tremor, and the replay stays short. */
        if (v3_distance(stick, flight->stick) > 0.03)
            flight->stick = stick;
    }
    return (Command){{[CUBE_MOVE_X] = to_thousandths(flight->stick.x),
                      [CUBE_MOVE_Z] = to_thousandths(flight->stick.z),
                      [CUBE_JUMP] = is_holding(flight)}};
}

static void land(Flight *flight, const Pilot *pilot, int thing)
{
    if (pilot->banned && pilot->banned[thing])
        flight->end.alive = false;
    if (pilot->contacts)
        pilot->contacts[thing] |= TOUCHED | LANDED_ON;
}

static void watch(Flight *flight, const Pilot *pilot)
{
    const Run *run = flight->run;
    const Character *body = body_of(run);
    for (int i = 0; i < run->events.count; i++) {
        int kind = run->events.items[i].kind;
        if (kind == EVENT_BOUNCED || kind == EVENT_TELEPORTED)
            flight->end.thrower = run->events.items[i].subject;
        flight->end.alive &= kind != EVENT_DIED;
        if (kind == EVENT_BOUNCED)
            land(flight, pilot, run->events.items[i].subject);
    }
    if (body->ground != NO_THING)
        land(flight, pilot, body->ground);
    if (body->wall != NO_THING && pilot->contacts)
        pilot->contacts[body->wall] |= TOUCHED;
    flight->end.touching = body->ground != NO_THING ? body->ground : body->wall;
    flight->end.flew |= body->ground == NO_THING;
    flight->left_contact |=
        flight->began_on_ground ? body->ground == NO_THING : flight->end.touching == NO_THING;
}

static bool is_over(const Flight *flight)
{
    const Character *body = body_of(flight->run);
    const Leg *leg = flight->leg;
    if (!flight->end.alive || flight->run->outcome != FF_PLAYING)
        return true;
    if (flight->tick % flight->manner->grain || body->jump_held)
        return false;
    if (flight->end.thrower != NO_THING || flight->tick >= leg->wait + leg->limit)
        return true;
    bool awaits_jump = leg->hold && flight->end.jump_tick < 0 && flight->began_on_ground &&
                       body->ticks_off_ground <= cube_tuning.grace_ticks;
    if (awaits_jump)
        return false;
    if (body->ground != NO_THING)
        return flight->left_contact || !flight->began_on_ground || flight->end.jump_tick >= 0 ||
               (flight->tick >= leg->wait && is_within_takeoff(flight));
    return body->wall != NO_THING && flight->left_contact && leg->meets_walls;
}

static LegEnd fly(Pilot *pilot, const Leg *leg, int forced_jump)
{
    Flight flight = {.leg = leg,
                     .run = pilot->run,
                     .manner = &manners[pilot->style],
                     .forced_jump = forced_jump,
                     .began_on_ground =
                         body_of(pilot->run)->ground != NO_THING || pilot->run->ticks == 0,
                     .end = {.alive = true, .thrower = NO_THING, .jump_tick = -1}};
    pilot->legs_played++;
    do {
        Command command = decide(&flight);
        Error error;
        flight.end.alive = ff_run_step(pilot->run, &command, &error);
        if (pilot->script)
            script_append(pilot->script, &command);
        flight.tick++;
        watch(&flight, pilot);
    } while (!is_over(&flight));
    return flight.end;
}

LegEnd leg_play(Pilot *pilot, const Leg *leg)
{
    return fly(pilot, leg, OWN_TIMING);
}

/* How a trial departs from its leg. */
typedef struct Slip {
    int ticks;     /* late, for the jump */
    double metres; /* aside, for the aim */
} Slip;

static bool ends_alike(const Run *run, LegEnd end, LegEnd other, bool won, const Character *meant)
{
    if (run->outcome == FF_WON)
        return true;
    if (won || !other.alive)
        return false;
    if (end.thrower != NO_THING)
        return other.thrower == end.thrower;
    if (end.touching == NO_THING)
        return other.touching == NO_THING &&
               v3_distance(body_of(run)->at, meant->at) < alike_in_air;
    return other.touching == end.touching &&
           (body_of(run)->ground != NO_THING || meant->ground == NO_THING);
}

/* Starts with the run as the leg left it, and puts it back so. */
static bool works_with(Pilot *pilot, const Leg *leg, LegEnd end, const void *snapshot, Slip slip)
{
    Run *run = pilot->run;
    bool won = run->outcome == FF_WON;
    Character meant = *body_of(run);
    ff_run_snapshot(run, pilot->spare);
    ff_run_restore(run, snapshot);
    Vec3 along = v3_unit(v3_flat(v3_sub(meant.at, body_of(run)->at)));
    Leg slipped = *leg;
    slipped.aim = v3_add_scaled(leg->aim, v3(along.z, 0, -along.x), slip.metres);
    Pilot trial = {.run = run, .style = pilot->style};
    LegEnd other = fly(&trial, &slipped,
                       end.jump_tick < 0 ? OWN_TIMING : greater_int(end.jump_tick + slip.ticks, 0));
    bool works = ends_alike(run, end, other, won, &meant);
    pilot->legs_played++;
    ff_run_restore(run, pilot->spare);
    return works;
}

bool leg_suits_style(Pilot *pilot, const Leg *leg, LegEnd end, const void *snapshot)
{
    const Manner *manner = &manners[pilot->style];
    if (!manner->leeway || !end.flew)
        return true;
    /* A leg that ends in mid air has shown nothing about where it lands, unless magnets hold it. */
    const CubeLevel *level = pilot->run->level->definition;
    if (end.touching == NO_THING && end.thrower == NO_THING && pilot->run->outcome != FF_WON &&
        !level->player.charge)
        return false;
    const Slip slips[] = {{manner->leeway, manner->stray},
                          {-manner->leeway, -manner->stray},
                          {manner->leeway / 2, -manner->stray},
                          {-manner->leeway / 2, manner->stray}};
    for (int i = 0; i < (end.jump_tick < 0 ? 2 : COUNT_OF(slips)); i++)
        if (!works_with(pilot, leg, end, snapshot, slips[i]))
            return false;
    return true;
}

int leg_window(Pilot *pilot, const Leg *leg, LegEnd end, const void *snapshot)
{
    int late = 0, early = 0;
    while (late < WIDEST_WINDOW && works_with(pilot, leg, end, snapshot, (Slip){late + 1, 0}))
        late++;
    while (early < WIDEST_WINDOW && works_with(pilot, leg, end, snapshot, (Slip){-early - 1, 0}))
        early++;
    return early + 1 + late;
}

Pilot pilot_open(const Level *level, Style style)
{
    Run *run = ff_run_start(level, 0);
    return (Pilot){.run = run, .style = style, .spare = allocate(1, ff_run_snapshot_size(run))};
}

void pilot_close(Pilot *pilot)
{
    ff_run_close(pilot->run);
    free(pilot->spare);
}
