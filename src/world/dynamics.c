#include "world/physics/step.h"

static void open_for_bodies(DynamicsScratch *work, const Dynamics *dynamics)
{
    int pieces = dynamics->pieces.count, contacts = dynamics->most_contacts;
    const World *world = dynamics->world;
    work->motions = NEW(Motion, dynamics->body_count);
    work->notes = NEW(Notes, dynamics->body_count);
    work->solids = NEW(Solid, pieces);
    work->centres = NEW(Vec3, pieces);
    work->sweeps = NEW(Extent, pieces);
    work->sorted_sweeps = NEW(Extent, pieces);
    work->sorter = z_order_open(pieces);
    work->crowd = crowd_open(pieces);
    work->found = NEW(int, pieces + world->fixed.count + world->movers.count);
    work->contacts = NEW(Contact, contacts);
    work->meetings = NEW(Meeting, contacts);
    work->memories = NEW(Memory, contacts);
    work->solver = solver_open(dynamics->body_count, contacts);
}

DynamicsScratch *dynamics_scratch_open(const Dynamics *dynamics)
{
    DynamicsScratch *work = NEW(DynamicsScratch, 1);
    work->pulls = NEW(Wrench, visitor_of(dynamics) + 1);
    work->magnets = magnets_open(dynamics);
    work->field = field_open(work->magnets.room, work->magnets.point_room);
    if (dynamics->body_count > 0)
        open_for_bodies(work, dynamics);
    return work;
}

void dynamics_scratch_close(DynamicsScratch *scratch)
{
    void *arrays[] = {scratch->motions,  scratch->notes,    scratch->pulls,         scratch->solids,
                      scratch->centres,  scratch->sweeps,   scratch->sorted_sweeps, scratch->found,
                      scratch->contacts, scratch->meetings, scratch->memories};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        free(arrays[i]);
    z_order_close(&scratch->sorter);
    crowd_close(&scratch->crowd);
    magnets_close(&scratch->magnets);
    field_close(scratch->field);
    solver_close(scratch->solver);
    free(scratch);
}

static void age_shots(const Step *step)
{
    Shot *shots = shots_in(step->dynamics, step->state);
    for (Shot *shot = shots; step->dynamics->rechargeable && shot < shots + MOST_SHOTS; shot++) {
        if (shot->ticks_left == 0 ||
            (--shot->ticks_left > 0 && !dynamics_is_gone(step->dynamics, step->state, shot->thing)))
            continue;
        events_add(step->events,
                   (Event){.kind = EVENT_SHOT_FADED,
                           .subject = shot->thing,
                           .amount = shot->charge,
                           .at = dynamics_shot_at(step->dynamics, step->state, shot)});
        *shot = (Shot){0};
        step->state->recharged = true;
    }
}

static bool is_zero(Vec3 vector)
{
    return v3_dot(vector, vector) == 0;
}

static void follow_visitor(const Step *step)
{
    const Character *character = step->visitor->body;
    int index = visitor_of(step->dynamics);
    Body *body = &step->bodies[index];
    if (!character || !is_zero(step->visitor->shove) ||
        v3_distance(character->at, body->calm_pose.at) > physics.calm_distance / 2 ||
        (body->asleep && v3_length(character->velocity) > 10 * physics.still_speed))
        sleep_disturb(step, index);
    body->gone = !character;
    if (character) {
        body->pose.at = character->at;
        body->velocity = character->velocity;
    }
}

static void notice_changes(const Step *step)
{
    follow_visitor(step);
    for (int i = 0; (step->drives || step->state->undermined) && i < visitor_of(step->dynamics);
         i++) {
        const Drive *drive = step->drives ? &step->drives[i] : &(Drive){0};
        if (step->state->undermined || !is_zero(drive->force) || !is_zero(drive->torque) ||
            !is_zero(drive->tread) || drive->steering != 0)
            sleep_disturb(step, i);
    }
    step->state->undermined = false;
}

static bool visitor_is_charged(const Step *step)
{
    return step->visitor->body && step->visitor->charge != CHARGE_NONE;
}

static bool moves_now(const Step *step, int thing)
{
    int body = step->dynamics->body_of[thing];
    return body == NO_BODY ? step->world->masks[thing] & IS_MOVING
                           : body_is_active(&step->bodies[body]);
}

static bool moves_with_charge(const Step *step, int thing)
{
    return moves_now(step, thing) && dynamics_charge(step->dynamics, step->state, thing);
}

static bool field_may_have_changed(const Step *step)
{
    const World *world = step->world;
    if (step->state->recharged || visitor_is_charged(step))
        return true;
    for (int i = 0; i < world->loose.count; i++)
        if (moves_with_charge(step, world->loose.items[i]))
            return true;
    for (int i = 0; i < world->moving.count; i++)
        if (moves_with_charge(step, world->moving.items[i]))
            return true;
    const Shot *shots = shots_in(step->dynamics, step->state);
    for (int i = 0; step->dynamics->rechargeable && i < MOST_SHOTS; i++)
        if (shots[i].ticks_left > 0 && moves_now(step, shots[i].thing))
            return true;
    return false;
}

/* The substeps spread a tick's force over all of it. Taken from the tick's start, that force would
 * feed every swing a little energy; taken from this far in, it feeds none. */
static const double field_lead = TICK_SECONDS * (SUBSTEPS - 1) / (2 * SUBSTEPS);

static void gather_magnets(const Step *step)
{
    Magnets *magnets = &step->work->magnets;
    magnets_start_with_bodies(magnets, step->dynamics, step->state, field_lead);
    if (visitor_is_charged(step))
        magnets_add_visitor(magnets, step->dynamics, step->visitor);
    if (magnets->count == 0)
        return;
    Bounds all = magnets->items[0].bounds;
    for (int i = 0; i < magnets->count; i++)
        all = bounds_join(all, bounds_grown(magnets->items[i].bounds, magnets->items[i].reach));
    magnets_add_built_in(magnets, step->dynamics, step->state,
                         bounds_grown(all, step->dynamics->widest_field));
}

static void work_out_pulls(const Step *step)
{
    DynamicsScratch *work = step->work;
    for (int i = 0; i <= visitor_of(step->dynamics); i++)
        work->pulls[i] = (Wrench){0};
    gather_magnets(step);
    if (work->magnets.count < 2)
        return;
    const Wrench *wrenches =
        field_solve(work->field, &work->magnets, step->world->magnetism.strength);
    for (int i = 0; i < work->magnets.count; i++) {
        const Magnet *magnet = &work->magnets.items[i];
        if (magnet->body == NO_BODY)
            continue;
        Wrench *pull = &work->pulls[magnet->body];
        pull->force = v3_add(pull->force, wrenches[i].force);
        pull->torque = v3_add(pull->torque, wrenches[i].torque);
        if (magnet->shot >= 0)
            pull->torque = v3_add(
                pull->torque, v3_cross(v3_sub(magnet->centre, step->bodies[magnet->body].pose.at),
                                       wrenches[i].force));
    }
}

static void recall_pulls(const Step *step)
{
    for (int i = 0; i < step->dynamics->body_count; i++) {
        const Body *body = &step->bodies[i];
        step->work->pulls[i] = body->asleep && i != visitor_of(step->dynamics)
                                   ? (Wrench){body->slept_force, body->slept_torque}
                                   : (Wrench){0};
    }
}

/* Nothing is awake but the player, who is too far from all of it to matter. */
static bool all_is_quiet(const Step *step)
{
    int visitor = visitor_of(step->dynamics);
    const Body *player = &step->bodies[visitor];
    double reach = step->dynamics->plans[visitor].radius + 2 * physics.visitor_margin +
                   v3_length(player->velocity) * TICK_SECONDS;
    if (step->work->any_waking || step->world->movers.count > 0)
        return false;
    for (int i = 0; i < visitor; i++) {
        const Body *body = &step->bodies[i];
        Vec3 offset = v3_sub(body->pose.at, player->pose.at);
        double near = reach + step->dynamics->plans[i].radius;
        if (body_is_active(body) ||
            (!body->gone && body_is_active(player) && v3_dot(offset, offset) < near * near))
            return false;
    }
    return true;
}

static void move_bodies(const Step *step)
{
    DynamicsScratch *work = step->work;
    for (int i = 0; i < step->dynamics->body_count; i++)
        motion_load(step, i);
    sleep_wake_requested(step);
    neighbours_index(step);
    sleep_wake_neighbours(step);
    contacts_find(step);
    solver_run(work->solver, work->motions, work->contacts, work->contact_count, TICK_SECONDS);
    contacts_remember(step);
    motions_finish(step);
    impacts_resolve(step);
    sleep_settle(step);
}

static void play_bodies(const Step *step)
{
    machines_switch(step);
    notice_changes(step);
    bool field_changed = field_may_have_changed(step);
    step->state->recharged = false;
    if (field_changed) {
        work_out_pulls(step);
        sleep_notice_field(step);
    }
    if (all_is_quiet(step))
        return;
    if (!field_changed)
        recall_pulls(step);
    move_bodies(step);
}

Vec3 dynamics_tick(const Dynamics *dynamics, DynamicsState *state, DynamicsScratch *scratch,
                   const Visitor *visitor, const Drive *drives, Events *events)
{
    Step step = {dynamics, dynamics->world, state,  bodies_in(state),
                 scratch,  visitor,         drives, events};
    scratch->blow = (Blow){.thing = NO_THING};
    if (dynamics->body_count > 0)
        play_bodies(&step);
    else if (visitor_is_charged(&step))
        work_out_pulls(&step);
    state->tick++;
    age_shots(&step);
    if (!visitor_is_charged(&step))
        return v3(0, 0, 0);
    return motion_of_visitor(dynamics->world, visitor, scratch->pulls[visitor_of(dynamics)].force);
}

Blow dynamics_blow(const DynamicsScratch *scratch)
{
    return scratch->blow;
}
