/* Plates and doors are bodies on rails. A spring holds a plate out and a motor drives a door, so
 * weights, magnets and things in the way all work on them as on anything else. */
#include "world/physics/step.h"

double machine_acceleration(const BodyPlan *plan, const Body *body)
{
    const Thing *thing = plan->thing;
    double drag = -physics.rail_drag * v3_dot(body->velocity, plan->rail);
    if (thing->latch && body->switched)
        return drag + physics.door_motor;
    if (thing->plate > 0)
        return drag - thing->plate / plan->mass;
    if (!thing_has_needs(thing))
        return drag - physics.door_spring;
    return drag + (body->switched ? physics.door_motor : -physics.door_motor);
}

bool needs_are_met(const Dynamics *dynamics, const DynamicsState *state, const Thing *thing)
{
    for (int i = 0; i < thing->needs.count; i++)
        if (!bodies_in(state)[dynamics->body_of[thing->needed[i]]].switched)
            return false;
    return !thing->needs_clear || state->enemies_left == 0;
}

/* It must be held for a while to switch, either way, so a knock does nothing. */
static bool is_held(Body *body, double travel)
{
    int ticks = body->pressed_ticks + (travel > 0.7 ? 1 : -1);
    body->pressed_ticks = clamp_int(ticks, 0, physics.plate_ticks);
    return body->switched ? body->pressed_ticks > 0 : body->pressed_ticks == physics.plate_ticks;
}

static void announce(const Step *step, int thing, bool on)
{
    events_add(step->events, (Event){.kind = EVENT_SWITCHED,
                                     .subject = thing,
                                     .other = NO_THING,
                                     .amount = on,
                                     .at = dynamics_pose(step->dynamics, step->state, thing).at});
}

static void switch_railed(const Step *step, int index)
{
    const Thing *thing = step->dynamics->plans[index].thing;
    Body *body = &step->bodies[index];
    int number = step->world->loose.items[index];
    if (body->gone || (thing->latch && body->switched))
        return;
    bool on = thing_has_needs(thing)
                  ? needs_are_met(step->dynamics, step->state, thing)
                  : is_held(body, dynamics_travel(step->dynamics, step->state, number));
    if (on == body->switched)
        return;
    body->switched = on;
    sleep_disturb(step, index);
    announce(step, number, on);
}

void machines_switch(const Step *step)
{
    const Dynamics *dynamics = step->dynamics;
    for (int i = 0; i < dynamics->railed.count; i++)
        switch_railed(step, dynamics->railed.items[i]);

    uint8_t *goals_open = goals_in(dynamics, step->state);
    for (int i = 0; i < dynamics->gated.count; i++) {
        const Thing *goal = &step->world->things.items[dynamics->gated.items[i]];
        bool on = (goal->latch && goals_open[i]) || needs_are_met(dynamics, step->state, goal);
        if (on != goals_open[i])
            announce(step, dynamics->gated.items[i], on);
        goals_open[i] = on;
    }
}
