/* Bodies that touch form an island, which sleeps and wakes as a whole. */
#include "world/physics/step.h"

static bool is_sleeper(const Step *step, int body)
{
    return step->bodies[body].asleep && step->dynamics->plans[body].kind != BODY_ANCHORED;
}

static void request_waking(const Step *step, int body, Waking waking)
{
    if (!is_sleeper(step, body))
        return;
    Notes *island = &step->work->notes[step->bodies[body].island];
    island->waking = waking > island->waking ? waking : island->waking;
    step->work->any_waking = true;
}

void sleep_disturb(const Step *step, int body)
{
    request_waking(step, body, WAKING_DISTURBED);
    step->bodies[body].calm_ticks = 0;
}

void sleep_wake_requested(const Step *step)
{
    if (!step->work->any_waking)
        return;
    for (int i = 0; i < step->dynamics->body_count; i++) {
        Body *body = &step->bodies[i];
        if (is_sleeper(step, i) && step->work->notes[body->island].waking) {
            body->asleep = false;
            if (step->work->notes[body->island].waking == WAKING_DISTURBED)
                body->calm_ticks = 0;
            motion_load(step, i);
        }
    }
    for (int i = 0; i < step->dynamics->body_count; i++)
        step->work->notes[i].waking = WAKING_NONE;
    step->work->any_waking = false;
}

void sleep_notice_field(const Step *step)
{
    for (int i = 0; i < visitor_of(step->dynamics); i++) {
        if (!is_sleeper(step, i))
            continue;
        const Body *body = &step->bodies[i];
        const BodyPlan *plan = &step->dynamics->plans[i];
        const Wrench *pull = &step->work->pulls[i];
        double change = v3_distance(pull->force, body->slept_force) +
                        v3_distance(pull->torque, body->slept_torque) / plan->radius;
        if (change > (body->touching ? physics.waking_pull * plan->mass : 0))
            sleep_disturb(step, i);
    }
}

static void wake_neighbour(void *context, const Neighbour *other)
{
    request_waking(context, other->body, WAKING_STIRRED);
}

static void disturb_neighbour(void *context, const Neighbour *other)
{
    sleep_disturb(context, other->body);
}

static void wake_near_movers(const Step *step)
{
    const World *world = step->world;
    for (int i = 0; i < world->movers.count; i++) {
        Solid next = mover_solid(world, &world->movers.items[i], (double)step->state->tick + 1);
        if (world->masks[world->movers.items[i].thing] & IS_SOLID)
            neighbours_loose(step, bounds_grown(solid_bounds(&next), physics.margin),
                             disturb_neighbour, (void *)step);
    }
}

typedef struct Sleeper {
    const Step *step;
    int body;
} Sleeper;

static void wake_if_active(void *context, const Neighbour *other)
{
    const Sleeper *sleeper = context;
    if (body_is_active(&sleeper->step->bodies[other->body]))
        request_waking(sleeper->step, sleeper->body, WAKING_STIRRED);
}

/* Whichever are fewer, the waking or the sleeping, look around for the others. */
void sleep_wake_neighbours(const Step *step)
{
    const Dynamics *dynamics = step->dynamics;
    int sleepers = 0;
    for (int i = 0; i < dynamics->body_count; i++)
        sleepers += is_sleeper(step, i);
    bool most_sleep = sleepers > dynamics->body_count / 2;
    for (int i = 0; i < dynamics->pieces.count; i++) {
        int body = body_of_piece(dynamics, i);
        Bounds bounds = step->work->sweeps[i].bounds;
        if (most_sleep && body_is_active(&step->bodies[body]))
            neighbours_loose(step, bounds, wake_neighbour, (void *)step);
        else if (!most_sleep && is_sleeper(step, body))
            neighbours_loose(step, bounds, wake_if_active, &(Sleeper){step, body});
    }
    wake_near_movers(step);
    sleep_wake_requested(step);
}

/* By distance from a remembered pose, so that a tremor does not keep it awake. */
static void count_calm(Body *body, double radius, int members)
{
    Quat now = body->pose.turn, then = body->calm_pose.turn;
    double cosine = now.x * then.x + now.y * then.y + now.z * then.z + now.w * then.w;
    double strayed = v3_distance(body->pose.at, body->calm_pose.at) +
                     2 * radius * sqrt(greater(1 - cosine * cosine, 0));
    if (strayed > (members < physics.heap ? physics.calm_distance : physics.heap_distance)) {
        body->calm_pose = body->pose;
        body->calm_ticks = 0;
        return;
    }
    bool still = v3_length(body->velocity) + v3_length(body->spin) * radius < physics.still_speed;
    body->calm_ticks = lesser_int(body->calm_ticks + (still ? 4 : 1), physics.calm_ticks);
}

static int root_of(Notes *notes, int body)
{
    while (notes[body].root != body)
        body = notes[body].root = notes[notes[body].root].root;
    return body;
}

static void join_islands(const Step *step)
{
    DynamicsScratch *work = step->work;
    Notes *notes = work->notes;
    for (int i = 0; i < step->dynamics->body_count; i++) {
        notes[i].root = i;
        notes[i].calm_ticks = physics.calm_ticks;
    }
    for (int i = 0; i < work->contact_count; i++) {
        const Contact *contact = &work->contacts[i];
        if (contact->second >= 0) {
            int first = root_of(notes, contact->first), second = root_of(notes, contact->second);
            notes[greater_int(first, second)].root = lesser_int(first, second);
        }
    }
    for (int i = 0; i < step->dynamics->body_count; i++)
        notes[root_of(notes, i)].members++;
    for (int i = 0; i < work->contact_count; i++)
        if (work->contacts[i].second < 0 && work->contacts[i].pushed)
            notes[root_of(notes, work->contacts[i].first)].supported = true;
}

/* An island that rests on nothing must be quite still, or sleep would take its momentum. */
static bool is_drifting(const Body *body, const Notes *island)
{
    return !island->supported && v3_length(body->velocity) + v3_length(body->spin) > 1e-7;
}

static void fall_asleep(Body *body, int island)
{
    body->asleep = true;
    body->island = island;
    body->velocity = body->spin = v3(0, 0, 0);
}

void sleep_settle(const Step *step)
{
    Notes *notes = step->work->notes;
    join_islands(step);
    for (int i = 0; i < step->dynamics->body_count; i++) {
        Body *body = &step->bodies[i];
        if (!body_is_active(body))
            continue;
        Notes *island = &notes[root_of(notes, i)];
        if (body->calm_ticks < physics.calm_ticks) {
            body->slept_force = step->work->pulls[i].force;
            body->slept_torque = step->work->pulls[i].torque;
        }
        count_calm(body, step->dynamics->plans[i].radius, island->members);
        island->calm_ticks =
            is_drifting(body, island) ? 0 : lesser_int(island->calm_ticks, body->calm_ticks);
    }
    for (int i = 0; i < step->dynamics->body_count; i++) {
        Body *body = &step->bodies[i];
        if (!body_is_active(body))
            continue;
        body->calm_ticks = notes[root_of(notes, i)].calm_ticks;
        if (body->calm_ticks == physics.calm_ticks)
            fall_asleep(body, root_of(notes, i));
    }
}
