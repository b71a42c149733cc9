#include "world/character.h"

#include "world/sweep.h"

/* Counters stop here, so that a state at rest stays the same. */
enum { LONG_AGO = 1000, JUST_PLACED = LONG_AGO + 1 };

static const double fastest = 240;      /* m/s */
static const double wall_reach = 0.03;  /* m from a wall that counts as against it */
static const double thrown_off_by = 4;  /* m/s that rising ground must lose at once to let go */
static const double fastest_chain = 32; /* m/s that wall jumps can build up to */

/* One tick's work. While on the ground, `velocity` is level and leaves out the ground's own; its
 * length is the speed along the slope. */
typedef struct Step {
    Character *character;
    const CharacterTuning *tuning;
    Intent intent;
    Mover mover;
    Vec3 velocity;
    Vec3 carried; /* the velocity that the ground has already moved it by */
    Events *events;
} Step;

Character character_at(Vec3 at)
{
    return (Character){.at = at,
                       .ground_normal = {0, 1, 0},
                       .ground = NO_THING,
                       .wall = NO_THING,
                       .ticks_off_ground = JUST_PLACED,
                       .ticks_off_wall = LONG_AGO,
                       .press_age = LONG_AGO};
}

Bounds character_reach(const Character *character, const CharacterTuning *tuning)
{
    /* Beyond its own motion: a push, a step, or following a steep slope down. */
    double travel = v3_length(character->velocity) * TICK_SECONDS;
    return bounds_grown(bounds_around(character->at, tuning->half), 1.7 + 4 * travel);
}

static bool on_ground(const Step *step)
{
    return step->character->ground != NO_THING;
}

static bool is_ground(const Step *step, Hit hit)
{
    return hit.obstacle && hit.normal.y >= step->tuning->ground_cosine;
}

static void announce(const Step *step, WorldEvent kind, int thing, Vec3 normal, double speed)
{
    events_add(step->events, (Event){.kind = (int)kind,
                                     .subject = thing,
                                     .other = NO_THING,
                                     .amount = speed,
                                     .at = step->mover.at,
                                     .direction = normal});
}

/* A level motion laid on a slope, with its heading and its length kept. */
static Vec3 along_slope(Vec3 level, Vec3 normal)
{
    if (normal.y == 1)
        return level;
    Vec3 laid = {level.x, -(level.x * normal.x + level.z * normal.z) / normal.y, level.z};
    return v3_scale(v3_unit(laid), v3_length(level));
}

static Vec3 made_level(Vec3 motion)
{
    return motion.y == 0 ? motion : v3_scale(v3_unit(v3_flat(motion)), v3_length(motion));
}

static Vec3 world_velocity(const Step *step)
{
    const Character *character = step->character;
    return on_ground(step) ? v3_add(along_slope(step->velocity, character->ground_normal),
                                    character->ground_velocity)
                           : step->velocity;
}

static void stand_on(Step *step, Hit hit)
{
    Character *character = step->character;
    character->ground = hit.obstacle->thing;
    character->ground_normal = hit.normal;
    character->ticks_off_ground = character->jump_ticks = character->wall_jumps = 0;
}

static void land_on(Step *step, Hit hit)
{
    Vec3 ground_velocity = obstacle_velocity_at(hit.obstacle, step->mover.at);
    Vec3 relative = v3_sub(step->velocity, ground_velocity);
    if (step->character->ticks_off_ground != JUST_PLACED)
        announce(step, EVENT_LANDED, hit.obstacle->thing, hit.normal,
                 -v3_dot(relative, hit.normal));
    step->velocity = v3_flat(relative);
    step->character->ground_velocity = ground_velocity;
    stand_on(step, hit);
}

static void leave_ground(Step *step)
{
    step->velocity = world_velocity(step);
    step->character->ground = NO_THING;
}

static void ride(Step *step)
{
    Character *character = step->character;
    Obstacles obstacles = step->mover.obstacles;
    const Obstacle *ground = obstacles.items;
    while (ground < obstacles.items + obstacles.count && ground->thing != character->ground)
        ground++;
    if (ground == obstacles.items + obstacles.count) {
        leave_ground(step);
        return;
    }
    Vec3 velocity = obstacle_velocity_at(ground, step->mover.at);
    /* A loose thing that is braked on its way up, by a magnet say, lets go much sooner. */
    bool flung = ground->yields && character->ground_velocity.y > 1;
    double most_lost = flung ? 2 * step->intent.gravity * TICK_SECONDS : thrown_off_by;
    if (character->ground_velocity.y > 0 && character->ground_velocity.y - velocity.y > most_lost) {
        leave_ground(step);
        return;
    }
    character->ground_velocity = step->carried = velocity;
    if (v3_dot(velocity, velocity) > 0)
        sweep_slide(&step->mover, v3_scale(velocity, TICK_SECONDS));
}

static void steer_on_ground(Step *step)
{
    const CharacterTuning *tuning = step->tuning;
    Vec3 velocity = v3_add_scaled(step->velocity, v3_flat(step->intent.pull), TICK_SECONDS);
    double top =
        greater(tuning->top_speed, v3_length(velocity) - tuning->ground_fade * TICK_SECONDS);
    Vec3 lacking = v3_sub(v3_scale(step->intent.move, top), velocity);
    step->velocity =
        v3_add(velocity, v3_limit(lacking, tuning->ground_acceleration * TICK_SECONDS));
}

/* The stick only ever adds speed its own way, so what a wall jump or a pad gave is not braked. */
static void steer_in_air(Step *step)
{
    const CharacterTuning *tuning = step->tuning;
    Vec3 level = v3_flat(step->velocity), move = step->intent.move;
    if (step->character->wall != NO_THING && v3_dot(move, step->character->wall_normal) < 0)
        move = v3_across(move, v3_unit(v3_flat(step->character->wall_normal)));
    double speed = v3_length(level);
    if (speed > tuning->top_speed)
        speed = greater(tuning->top_speed, speed - tuning->air_fade * TICK_SECONDS);
    level = v3_limit(v3_add_scaled(level, move, tuning->air_acceleration * TICK_SECONDS),
                     greater(speed, tuning->top_speed * v3_length(step->intent.move)));
    step->velocity = v3(level.x, step->velocity.y, level.z);
}

static void jump_from_ground(Step *step)
{
    Character *character = step->character;
    if (on_ground(step))
        leave_ground(step);
    step->velocity.y =
        greater(step->velocity.y, character->ground_velocity.y) + step->tuning->jump_speed;
    character->jumped_from_wall = false;
    announce(step, EVENT_JUMPED, NO_THING, character->ground_normal, step->tuning->jump_speed);
}

static void jump_from_wall(Step *step)
{
    Character *character = step->character;
    const CharacterTuning *tuning = step->tuning;
    Vec3 away = v3_unit(v3_flat(character->wall_normal)), level = v3_flat(step->velocity);
    Vec3 along = v3_across(level, away);
    double speed = v3_length(along);
    if (character->wall_jumps > 0 && speed > 0.8 * tuning->top_speed && speed < fastest_chain)
        along = v3_scale(along, 1 + tuning->wall_jump_gain / speed);
    step->velocity =
        v3_add_scaled(along, away, greater(v3_dot(level, away), tuning->wall_jump_away));
    step->velocity.y = tuning->wall_jump_up;
    character->wall_jumps = lesser_int(character->wall_jumps + 1, LONG_AGO);
    character->jumped_from_wall = true;
    announce(step, EVENT_WALL_JUMPED, character->wall, away, v3_length(step->velocity));
    character->wall = NO_THING;
}

static void jump(Step *step)
{
    Character *character = step->character;
    int grace = step->tuning->grace_ticks;
    bool held = step->intent.jump;
    character->press_age =
        held && !character->jump_held ? 0 : lesser_int(character->press_age + 1, LONG_AGO);
    character->jump_held = held;
    if (character->jump_ticks)
        character->jump_ticks = held && character->jump_ticks < step->tuning->boost_until
                                    ? character->jump_ticks + 1
                                    : 0;
    /* The tick of landing is already over when a press can first act on it. */
    if (character->press_age > grace + 1)
        return;
    if (character->ticks_off_ground <= grace + 1)
        jump_from_ground(step);
    else if (character->ticks_off_wall <= grace && step->tuning->wall_jump_up > 0)
        jump_from_wall(step);
    else
        return;
    character->jump_ticks = held;
    character->press_age = character->ticks_off_ground = character->ticks_off_wall = LONG_AGO;
}

static Vec3 air_acceleration(const Step *step)
{
    const Character *character = step->character;
    const CharacterTuning *tuning = step->tuning;
    Vec3 acceleration = step->intent.pull;
    bool boosted = character->jump_ticks > tuning->boost_from;
    double gravity = step->intent.gravity;
    if (boosted && !character->jumped_from_wall)
        gravity -= tuning->boost;
    else if (character->wall != NO_THING)
        gravity *= step->velocity.y > 0 ? tuning->slide_rising : tuning->slide_falling;
    if (boosted && character->jumped_from_wall)
        acceleration =
            v3_add_scaled(acceleration, v3_unit(v3_flat(character->wall_normal)),
                          (tuning->wall_jump_away_held - tuning->wall_jump_away) *
                              TICKS_PER_SECOND / (tuning->boost_until - tuning->boost_from));
    acceleration.y -= gravity;
    return acceleration;
}

/* A corner that is barely clipped, head on or from below, nudges it past. */
static bool slip_past(Step *step, Hit hit, Vec3 delta)
{
    Vec3 ways[4] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    bool from_below = hit.normal.y < -0.7;
    if (!from_below) {
        if (-v3_dot(v3_flat(delta), hit.normal) < 0.8 * v3_length(v3_flat(delta)))
            return false;
        ways[0] = v3_unit(v3(hit.normal.z, 0, -hit.normal.x));
        ways[1] = v3_scale(ways[0], -1);
    }
    for (int i = 0; i < (from_below ? 4 : 2); i++) {
        Mover trial = step->mover;
        Hit back = sweep_round(&trial, hit, delta, v3_scale(ways[i], step->tuning->corner_nudge));
        /* Only an edge counts: a curve or a slant would let it gain speed sideways. */
        if (back.obstacle && v3_dot(back.normal, ways[i]) > 0.95 &&
            v3_dot(ways[i], step->velocity) > -1) {
            step->mover = trial;
            return true;
        }
    }
    return false;
}

static bool climb_onto(Step *step, Hit hit, Vec3 delta, double height)
{
    Mover trial = step->mover;
    Hit top = sweep_round(&trial, hit, v3_flat(delta), v3(0, height + 5 * SKIN, 0));
    if (!is_ground(step, top))
        return false;
    step->mover = trial;
    if (on_ground(step))
        stand_on(step, top);
    return true;
}

static void hit_wall(Step *step, Hit hit, Vec3 normal, Vec3 earlier)
{
    Vec3 own = hit.obstacle->moves && !on_ground(step)
                   ? obstacle_velocity_at(hit.obstacle, step->mover.at)
                   : v3(0, 0, 0);
    Vec3 relative = v3_sub(step->velocity, own);
    if (v3_dot(relative, normal) < -2)
        announce(step, EVENT_HIT_WALL, hit.obstacle->thing, hit.normal, -v3_dot(relative, normal));
    step->velocity = v3_add(sweep_deflect(relative, normal, earlier), own);
    if (hit.normal.y < -0.7)
        step->character->jump_ticks = 0;
}

static void follow_ground(Step *step, double travel)
{
    /* Far enough for a step down, or for the steepest ground that could start in this tick. */
    double cosine = step->tuning->ground_cosine;
    double reach =
        greater(step->tuning->step_height, travel * (1 + sqrt(1 - cosine * cosine) / cosine));
    Vec3 down = {0, -reach - 5 * SKIN, 0};
    Hit below = sweep_test(&step->mover, down);
    bool is_drop =
        below.normal.y > 0.999 && below.share * reach > step->tuning->step_height + travel;
    if (!is_ground(step, below) || is_drop) {
        leave_ground(step);
        return;
    }
    step->mover.at = v3_add_scaled(step->mover.at, down, below.share);
    stand_on(step, below);
}

static void run(Step *step, double seconds)
{
    Vec3 level = v3_scale(step->velocity, seconds), earlier = {0};
    double travel = v3_length(level);
    for (int turn = 0; turn < 5 && v3_dot(level, level) > 1e-16; turn++) {
        Vec3 delta = along_slope(level, step->character->ground_normal);
        Hit hit = sweep_move(&step->mover, delta);
        level = v3_scale(level, 1 - hit.share);
        delta = v3_scale(delta, 1 - hit.share);
        if (is_ground(step, hit)) {
            stand_on(step, hit);
            continue;
        }
        if (!hit.obstacle || climb_onto(step, hit, delta, step->tuning->step_height) ||
            slip_past(step, hit, delta))
            break;
        /* Walls count as upright here, so that a steep one cannot be run up. */
        Vec3 normal = v3_unit(v3_flat(hit.normal));
        if (v3_dot(level, normal) >= 0)
            normal = v3_scale(v3_unit(level), -1);
        hit_wall(step, hit, normal, earlier);
        level = v3_add_scaled(sweep_deflect(level, normal, earlier), normal, SKIN / 8);
        earlier = normal;
    }
    follow_ground(step, travel);
}

static void fly(Step *step)
{
    Vec3 before = step->velocity, earlier = {0};
    step->velocity = v3_limit(v3_add_scaled(before, air_acceleration(step), TICK_SECONDS), fastest);
    Vec3 delta =
        v3_scale(v3_sub(v3_lerp(before, step->velocity, 0.5), step->carried), TICK_SECONDS);
    double seconds = TICK_SECONDS;
    for (int turn = 0; turn < 5; turn++) {
        Hit hit = sweep_move(&step->mover, delta);
        delta = v3_scale(delta, 1 - hit.share);
        seconds *= 1 - hit.share;
        if (is_ground(step, hit)) {
            land_on(step, hit);
            run(step, seconds);
            return;
        }
        if (!hit.obstacle || slip_past(step, hit, delta) ||
            (fabs(hit.normal.y) < 0.1 && climb_onto(step, hit, delta, step->tuning->corner_nudge)))
            return;
        hit_wall(step, hit, hit.normal, earlier);
        delta = sweep_deflect(delta, hit.normal, earlier);
        /* A notch between two walls too steep to stand on holds it as ground would. */
        if (hit.normal.y > 0 && earlier.y > 0 && v3_dot(hit.normal, earlier) < 0.5 &&
            fabs(step->velocity.y) < 0.01)
            step->character->ticks_off_ground = 0;
        earlier = hit.normal;
    }
}

static void feel_for_walls(Step *step)
{
    Character *character = step->character;
    character->wall = NO_THING;
    double nearest = wall_reach;
    for (int i = 0; !on_ground(step) && i < step->mover.obstacles.count; i++) {
        const Obstacle *obstacle = &step->mover.obstacles.items[i];
        Gap gap = solid_gap(&obstacle->solid, step->mover.at, step->mover.half);
        if (gap.distance >= nearest || fabs(gap.normal.y) >= step->tuning->ground_cosine ||
            v3_dot(v3_sub(step->velocity, obstacle->velocity), gap.normal) > 1)
            continue;
        nearest = gap.distance;
        character->wall = obstacle->thing;
        character->wall_normal = gap.normal;
    }
    if (character->wall != NO_THING && character->jumped_from_wall)
        character->jump_ticks = 0;
    character->ticks_off_wall = on_ground(step) ? LONG_AGO
                                : character->wall != NO_THING
                                    ? 0
                                    : lesser_int(character->ticks_off_wall + 1, LONG_AGO);
}

/* Ground that it was placed on counts from the first tick. */
static void settle(Step *step)
{
    Hit below = sweep_test(&step->mover, v3(0, -5 * SKIN, 0));
    if (is_ground(step, below))
        land_on(step, below);
    else
        step->character->ticks_off_ground = LONG_AGO;
}

void character_tick(Character *character, const CharacterTuning *tuning, Intent intent,
                    Obstacles obstacles, Events *events)
{
    Mover mover = {character->at, v3_sub(tuning->half, v3(SKIN, SKIN, SKIN)), obstacles};
    Step step = {character, tuning, intent, mover, character->velocity, .events = events};
    if (on_ground(&step)) {
        step.velocity = made_level(v3_sub(character->velocity, character->ground_velocity));
        ride(&step);
    }
    character->crushed = !sweep_give_way(&step.mover, character->ground);
    if (character->ticks_off_ground == JUST_PLACED)
        settle(&step);
    if (on_ground(&step) && intent.pull.y > intent.gravity)
        leave_ground(&step);

    (on_ground(&step) ? steer_on_ground : steer_in_air)(&step);
    jump(&step);
    if (on_ground(&step))
        run(&step, TICK_SECONDS);
    else
        fly(&step);
    feel_for_walls(&step);

    if (!on_ground(&step))
        character->ticks_off_ground = lesser_int(character->ticks_off_ground + 1, LONG_AGO);
    character->at = step.mover.at;
    character->velocity = world_velocity(&step);
}

void character_launch(Character *character, Vec3 velocity)
{
    character->velocity = v3_limit(velocity, fastest);
    character->ground = NO_THING;
    character->ticks_off_ground = LONG_AGO;
    character->jump_ticks = 0;
}
