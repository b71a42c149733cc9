#include "world/physics/step.h"

/* The acceleration with the law's damping folded in, which acts only along it. */
static Vec3 damped(Vec3 acceleration, Vec3 velocity, double damping)
{
    double size = v3_length(acceleration);
    if (size < 1e-9)
        return acceleration;
    double along = v3_dot(velocity, acceleration) / size + size * TICK_SECONDS;
    return v3_scale(acceleration, 1 - damping * along / size);
}

Vec3 motion_of_visitor(const World *world, const Visitor *visitor, Vec3 force)
{
    return damped(v3_scale(force, 1 / visitor->mass), visitor->body->velocity,
                  world->magnetism.damping);
}

/* Without it, a box pivoting on an edge would swing in its field for minutes. */
static Vec3 rolling_resistance(const Step *step, const BodyPlan *plan, const Motion *motion)
{
    double share = plan->round ? physics.rolling : physics.rocking;
    Vec3 stopping = v3_scale(basis_to_world(&motion->inverse_inertia, v3_unit(motion->spin)),
                             -share * plan->mass * step->world->gravity * plan->radius);
    return v3_limit(stopping, v3_length(motion->spin) * TICKS_PER_SECOND);
}

static double top_spin_of(const BodyPlan *plan)
{
    return plan->swing_radius > 0 ? physics.top_spin
                                  : greater(physics.top_spin, physics.top_speed / plan->radius);
}

static void load_free(const Step *step, int index, Motion *motion)
{
    const BodyPlan *plan = &step->dynamics->plans[index];
    const Wrench *pull = &step->work->pulls[index];
    double damping = step->world->magnetism.damping;
    motion->inverse_mass = basis_diagonal(1 / plan->mass);
    motion->inverse_inertia = tensor_turned(&plan->inverse_inertia, &step->work->notes[index].axes);
    Vec3 acceleration = damped(v3_scale(pull->force, 1 / plan->mass), motion->velocity, damping);
    Vec3 turning =
        damped(basis_to_world(&motion->inverse_inertia, pull->torque), motion->spin, damping);
    acceleration.y -= step->world->gravity;
    if (step->bodies[index].touching)
        turning = v3_add(turning, rolling_resistance(step, plan, motion));
    if (step->drives) {
        const Drive *drive = &step->drives[index];
        acceleration = v3_add_scaled(acceleration, drive->force, 1 / plan->mass);
        turning = v3_add(turning, basis_to_world(&motion->inverse_inertia, drive->torque));
    }
    motion->acceleration = v3_limit(acceleration, physics.top_speed * TICKS_PER_SECOND);
    motion->spin_acceleration = v3_limit(turning, top_spin_of(plan) * TICKS_PER_SECOND);
}

static void load_railed(const Step *step, int index, Motion *motion)
{
    const BodyPlan *plan = &step->dynamics->plans[index];
    Vec3 rail = plan->rail, give = v3_scale(rail, 1 / plan->mass);
    motion->inverse_mass =
        (Basis){v3_scale(give, rail.x), v3_scale(give, rail.y), v3_scale(give, rail.z)};
    motion->acceleration = v3_scale(rail, v3_dot(step->work->pulls[index].force, give) +
                                              machine_acceleration(plan, &step->bodies[index]));
}

static void load_visitor(const Step *step, Motion *motion)
{
    const Visitor *visitor = step->visitor;
    Vec3 force = v3_add(visitor->shove, step->work->pulls[visitor_of(step->dynamics)].force);
    motion->inverse_mass = basis_diagonal(1 / visitor->mass);
    motion->acceleration = v3_scale(force, 1 / visitor->mass);
    motion->acceleration.y -= step->world->gravity;
}

void motion_load(const Step *step, int index)
{
    const Body *body = &step->bodies[index];
    Motion *motion = &step->work->motions[index];
    Notes *notes = &step->work->notes[index];
    *motion = (Motion){.centre = body->pose.at, .velocity = body->velocity, .spin = body->spin};
    *notes = (Notes){.axes = quat_basis(body->pose.turn), .waking = notes->waking};
    if (!body_is_active(body))
        return;
    BodyKind kind = step->dynamics->plans[index].kind;
    if (kind == BODY_FREE)
        load_free(step, index, motion);
    else if (kind == BODY_RAILED)
        load_railed(step, index, motion);
    else
        load_visitor(step, motion);
}

static void note_contacts(const Step *step)
{
    DynamicsScratch *work = step->work;
    for (int i = 0; i < work->contact_count; i++) {
        const Contact *contact = &work->contacts[i];
        const Meeting *meeting = &work->meetings[i];
        Notes *first = &work->notes[contact->first];
        first->solved = true;
        first->touching |= contact->pushed;
        first->sunk = greater(first->sunk, -meeting->gap);
        if (contact->second < 0)
            continue;
        Notes *second = &work->notes[contact->second];
        second->solved = true;
        second->touching |= contact->pushed;
        second->sunk = greater(second->sunk, -meeting->gap);
    }
}

static void fly(Motion *motion)
{
    motion->velocity = v3_add_scaled(motion->velocity, motion->acceleration, TICK_SECONDS);
    motion->spin = v3_add_scaled(motion->spin, motion->spin_acceleration, TICK_SECONDS);
    motion->shift = v3_scale(motion->velocity, TICK_SECONDS);
    motion->swing = v3_scale(motion->spin, TICK_SECONDS);
}

/* A tumbling thing keeps its angular momentum, not its spin. Done in steps, that could add energy,
 * which is taken off again. */
static Vec3 spin_after_turning(const BodyPlan *plan, const Basis *from, Quat to, Vec3 spin)
{
    Basis axes = quat_basis(to);
    Vec3 momentum =
        basis_to_world(from, basis_to_world(&plan->inertia, basis_to_local(from, spin)));
    Vec3 after = basis_to_world(
        &axes, basis_to_world(&plan->inverse_inertia, basis_to_local(&axes, momentum)));
    double energy = v3_dot(momentum, spin), energy_after = v3_dot(momentum, after);
    return energy_after > energy && energy > 0 ? v3_scale(after, sqrt(energy / energy_after))
                                               : after;
}

static void finish_free(const Step *step, int index)
{
    Body *body = &step->bodies[index];
    Motion *motion = &step->work->motions[index];
    const Notes *notes = &step->work->notes[index];
    if (!notes->solved)
        fly(motion);
    motion->shift = v3_limit(motion->shift, physics.top_speed * TICK_SECONDS);
    motion->swing = v3_limit(motion->swing, physics.top_spin * TICK_SECONDS);
    Quat turn = swung(body->pose.turn, motion->swing);
    walls_confine(step, index, turn);
    if (!notes->solved)
        motion->spin =
            spin_after_turning(&step->dynamics->plans[index], &notes->axes, turn, motion->spin);
    body->pose = (Pose){v3_add(body->pose.at, motion->shift), turn};
    body->velocity = v3_limit(motion->velocity, physics.top_speed);
    body->spin = v3_limit(motion->spin, top_spin_of(&step->dynamics->plans[index]));
}

static void finish_railed(const Step *step, int index)
{
    Body *body = &step->bodies[index];
    const BodyPlan *plan = &step->dynamics->plans[index];
    const Motion *motion = &step->work->motions[index];
    double slid = v3_dot(v3_sub(v3_add(body->pose.at, motion->shift), plan->home), plan->rail);
    double speed =
        clamp(v3_dot(motion->velocity, plan->rail), -physics.top_speed, physics.top_speed);
    slid = clamp(slid, -physics.margin, plan->travel + physics.margin);
    body->pose.at = v3_add_scaled(plan->home, plan->rail, slid);
    body->velocity = v3_scale(plan->rail, speed);
}

void motions_finish(const Step *step)
{
    note_contacts(step);
    for (int i = 0; i < visitor_of(step->dynamics); i++) {
        Body *body = &step->bodies[i];
        if (!body_is_active(body))
            continue;
        step->work->notes[i].start_velocity = body->velocity;
        body->touching = step->work->notes[i].touching;
        if (step->dynamics->plans[i].kind == BODY_FREE)
            finish_free(step, i);
        else
            finish_railed(step, i);
    }
}
