/* What follows when things meet: noise, damage, pads and deadly surfaces. */
#include "world/physics/step.h"

static void remove_body(const Step *step, int index, int kind)
{
    Body *body = &step->bodies[index];
    events_add(step->events, (Event){.kind = kind,
                                     .subject = step->world->loose.items[index],
                                     .other = NO_THING,
                                     .at = body->pose.at,
                                     .direction = step->work->notes[index].start_velocity});
    body->gone = true;
    body->asleep = false;
    body->health = 0;
    body->velocity = body->spin = v3(0, 0, 0);
    step->state->recharged = step->state->undermined = true;
    if (step->dynamics->plans[index].thing->enemy && --step->state->enemies_left == 0)
        events_add(step->events, (Event){.kind = EVENT_ROOM_CLEARED, .at = body->pose.at});
}

static double mass_of(const Step *step, int body)
{
    const BodyPlan *plan = body == NO_BODY ? NULL : &step->dynamics->plans[body];
    if (plan && plan->kind == BODY_VISITOR)
        return step->visitor->mass;
    return plan && plan->kind == BODY_FREE ? plan->mass : INFINITY;
}

/* A hit counts in full unless it comes from something lighter. Only a body's worst of the tick is
 * kept, so it makes no difference how many tiles or parts share one blow. */
static void note_hit(const Step *step, int index, int hitter, double speed, Vec3 at)
{
    if (index == NO_BODY || step->bodies[index].health <= 0)
        return;
    speed *= lesser(2 / (1 + step->dynamics->plans[index].mass / mass_of(step, hitter)), 1);
    Knock *worst = &step->work->notes[index].worst;
    if (speed > worst->speed)
        *worst = (Knock){speed, hitter, at};
}

static void damage(const Step *step, int index)
{
    Body *body = &step->bodies[index];
    const Knock *hit = &step->work->notes[index].worst;
    double lost = lesser(physics.damage * (hit->speed - physics.safe_hit), body->health);
    if (lost <= 0)
        return;
    body->health -= lost;
    events_add(step->events, (Event){.kind = EVENT_DAMAGED,
                                     .subject = step->world->loose.items[index],
                                     .amount = lost,
                                     .at = hit->at});
    if (body->health > 0)
        return;
    remove_body(step, index, EVENT_BROKE);
    if (step->dynamics->plans[index].kind == BODY_ANCHORED && !step->bodies[hit->by].gone) {
        step->bodies[hit->by].velocity =
            v3_scale(step->work->notes[hit->by].start_velocity, physics.follow_through);
        step->bodies[hit->by].spin = v3(0, 0, 0);
    }
}

/* One clang for each body, and never so many that the events which matter find no room. */
static void announce_impact(Events *events, Event impact)
{
    if (!events)
        return;
    Event *last = events->count > 0 ? &events->items[events->count - 1] : NULL;
    if (last && last->kind == EVENT_IMPACT && last->subject == impact.subject)
        *last = impact.amount > last->amount ? impact : *last;
    else if (events->count < MOST_EVENTS / 2)
        events_add(events, impact);
}

static void strike(const Step *step, const Contact *contact, const Meeting *meeting)
{
    int visitor = visitor_of(step->dynamics);
    double speed = meeting->speed + meeting->other_speed;
    if (speed < physics.audible_hit || contact->first == visitor)
        return;
    int thing = step->world->loose.items[contact->first];
    announce_impact(step->events, (Event){EVENT_IMPACT, thing, meeting->thing, speed, meeting->at,
                                          contact->touch.normal});
    if (meeting->body == visitor) {
        Blow blow = {thing, lesser(speed, meeting->speed), v3_scale(contact->touch.normal, -1)};
        if (blow.speed > step->work->blow.speed)
            step->work->blow = blow;
        return;
    }
    note_hit(step, contact->first, meeting->body, speed, meeting->at);
    note_hit(step, meeting->body, contact->first, speed, meeting->at);
}

static void touch_special(const Step *step, int index, int thing)
{
    if (thing == NO_THING || index == NO_BODY || step->bodies[index].gone ||
        step->dynamics->plans[index].kind != BODY_FREE)
        return;
    Body *body = &step->bodies[index];
    unsigned mask = step->world->masks[thing];
    if ((mask & IS_DEADLY) && body->health > 0) {
        remove_body(step, index, EVENT_BROKE);
    } else if (mask & IS_BOUNCY) {
        Vec3 up = quat_basis(dynamics_pose(step->dynamics, step->state, thing).turn).y;
        body->velocity = v3_add_scaled(v3_across(body->velocity, up), up,
                                       step->world->things.items[thing].bounce);
    }
}

void impacts_resolve(const Step *step)
{
    const DynamicsScratch *work = step->work;
    for (int i = 0; i < work->contact_count; i++) {
        const Contact *contact = &work->contacts[i];
        const Meeting *meeting = &work->meetings[i];
        if (!contact->pushed)
            continue;
        if (meeting->fresh)
            strike(step, contact, meeting);
        touch_special(step, contact->first, meeting->thing);
        touch_special(step, meeting->body,
                      step->dynamics->pieces.items[work->memories[meeting->memory].piece].thing);
    }
    for (int i = 0; i < visitor_of(step->dynamics); i++)
        damage(step, i);
    for (int i = 0; step->world->gravity > 0 && i < visitor_of(step->dynamics); i++)
        if (body_is_active(&step->bodies[i]) && step->dynamics->plans[i].kind == BODY_FREE &&
            step->bodies[i].pose.at.y < step->world->abyss)
            remove_body(step, i, EVENT_FELL_OUT);
}
