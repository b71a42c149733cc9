/* Reading and recharging a DynamicsState, between ticks. */
#include "world/physics/step.h"

const Body *dynamics_body(const Dynamics *dynamics, const DynamicsState *state, int thing)
{
    int body = dynamics->body_of[thing];
    return body == NO_BODY ? NULL : &bodies_in(state)[body];
}

Pose dynamics_pose(const Dynamics *dynamics, const DynamicsState *state, int thing)
{
    const Body *body = dynamics_body(dynamics, state, thing);
    if (!body)
        return thing_pose_at(&dynamics->world->things.items[thing], (double)state->tick);
    Vec3 centre = quat_apply(body->pose.turn, dynamics->plans[dynamics->body_of[thing]].centre);
    return (Pose){v3_sub(body->pose.at, centre), body->pose.turn};
}

bool dynamics_is_gone(const Dynamics *dynamics, const DynamicsState *state, int thing)
{
    const Body *body = dynamics_body(dynamics, state, thing);
    return body && body->gone;
}

Charge dynamics_charge(const Dynamics *dynamics, const DynamicsState *state, int thing)
{
    int metal = dynamics->metal_of[thing];
    if (metal < 0 || dynamics_is_gone(dynamics, state, thing))
        return CHARGE_NONE;
    return dynamics->rechargeable ? (Charge)charges_in(dynamics, state)[metal]
                                  : dynamics->world->things.items[thing].charge;
}

void dynamics_set_charge(const Dynamics *dynamics, DynamicsState *state, int thing, Charge charge)
{
    charges_in(dynamics, state)[dynamics->metal_of[thing]] = (uint8_t)charge;
    state->recharged = true;
}

bool dynamics_is_on(const Dynamics *dynamics, const DynamicsState *state, int thing)
{
    for (int i = 0; i < dynamics->gated.count; i++)
        if (dynamics->gated.items[i] == thing)
            return goals_in(dynamics, state)[i];
    const Body *body = dynamics_body(dynamics, state, thing);
    return dynamics->world->things.items[thing].goal || (body && body->switched);
}

double dynamics_travel(const Dynamics *dynamics, const DynamicsState *state, int thing)
{
    int body = dynamics->body_of[thing];
    if (body == NO_BODY || dynamics->plans[body].kind != BODY_RAILED)
        return 0;
    const BodyPlan *plan = &dynamics->plans[body];
    double slid = v3_dot(v3_sub(bodies_in(state)[body].pose.at, plan->home), plan->rail);
    return clamp(slid / plan->travel, 0, 1);
}

const Shot *dynamics_shots(const Dynamics *dynamics, const DynamicsState *state)
{
    return shots_in(dynamics, state);
}

Vec3 dynamics_shot_at(const Dynamics *dynamics, const DynamicsState *state, const Shot *shot)
{
    Pose host = dynamics_pose(dynamics, state, shot->thing);
    return pose_to_world(host, shot->at);
}

static void clear_shots_near(const Dynamics *dynamics, DynamicsState *state, Vec3 at)
{
    Shot *shots = shots_in(dynamics, state);
    for (Shot *shot = shots; shot < shots + MOST_SHOTS; shot++)
        if (shot->ticks_left > 0 &&
            v3_distance(dynamics_shot_at(dynamics, state, shot), at) < magnet_law.shot_size)
            *shot = (Shot){0};
}

void dynamics_stick_shot(const Dynamics *dynamics, DynamicsState *state, int thing, Vec3 at,
                         Charge charge)
{
    state->recharged = true;
    if (charge == CHARGE_NONE) {
        clear_shots_near(dynamics, state, at);
        return;
    }
    Shot *shots = shots_in(dynamics, state), *oldest = shots;
    for (Shot *shot = shots; shot < shots + MOST_SHOTS; shot++)
        oldest = shot->ticks_left < oldest->ticks_left ? shot : oldest;
    Pose host = dynamics_pose(dynamics, state, thing);
    *oldest = (Shot){pose_to_local(host, at), thing,
                     (int16_t)(magnet_law.shot_seconds * TICKS_PER_SECOND), (int16_t)charge};
}

static void ray_at_body(const Dynamics *dynamics, const Body *body, const BodyPlan *plan,
                        const Ray *ray, RayHit *hit)
{
    Vec3 offset = v3_sub(body->pose.at, ray->from);
    double along = clamp(v3_dot(offset, ray->direction), 0, hit->distance);
    /* A box grows by its sides, so its corners go further than the margin. */
    if (v3_length(v3_add_scaled(offset, ray->direction, -along)) > plan->radius + 2 * ray->margin)
        return;
    Basis axes = quat_basis(body->pose.turn);
    for (int i = plan->first_piece; i < plan->first_piece + plan->piece_count; i++) {
        Solid solid = solid_placed(&dynamics->pieces.items[i].solid, body->pose.at, &axes);
        Gap gap;
        if (solid_ray(&solid, ray->from, ray->direction, hit->distance, ray->margin, &gap))
            *hit = (RayHit){dynamics->pieces.items[i].thing, gap.distance, gap.normal};
    }
}

bool dynamics_ray(const Dynamics *dynamics, const DynamicsState *state, Ray ray, RayHit *hit)
{
    const World *world = dynamics->world;
    world_cast(world, (double)state->tick, ray, hit);
    for (int i = 0; i < world->loose.count; i++)
        if (!bodies_in(state)[i].gone && ray_stops_at(&ray, world, world->loose.items[i]))
            ray_at_body(dynamics, &bodies_in(state)[i], &dynamics->plans[i], &ray, hit);
    return hit->thing != NO_THING;
}

static void surround_with_body(const Dynamics *dynamics, const Body *body, const BodyPlan *plan,
                               Surroundings *near, Bounds bounds)
{
    Basis axes = quat_basis(body->pose.turn);
    for (int i = plan->first_piece; i < plan->first_piece + plan->piece_count; i++) {
        Solid solid = solid_placed(&dynamics->pieces.items[i].solid, body->pose.at, &axes);
        Vec3 velocity =
            v3_add(body->velocity, v3_cross(body->spin, v3_sub(solid.at, body->pose.at)));
        Bounds swept = bounds_grown(solid_bounds(&solid), v3_length(velocity) * TICK_SECONDS);
        if (bounds_overlap(&swept, &bounds))
            surroundings_add(near, dynamics->world,
                             (Obstacle){.solid = solid,
                                        .velocity = velocity,
                                        .spin = body->spin,
                                        .thing = dynamics->pieces.items[i].thing,
                                        .moves = !body->asleep,
                                        .yields = plan->kind != BODY_ANCHORED});
    }
}

void dynamics_surround(const Dynamics *dynamics, const DynamicsState *state, Surroundings *near,
                       Bounds bounds)
{
    for (int i = 0; i < visitor_of(dynamics); i++) {
        const Body *body = &bodies_in(state)[i];
        double radius = dynamics->plans[i].radius + physics.top_speed * TICK_SECONDS;
        Bounds around = bounds_grown((Bounds){body->pose.at, body->pose.at}, radius);
        if (!body->gone && bounds_overlap(&around, &bounds))
            surround_with_body(dynamics, body, &dynamics->plans[i], near, bounds);
    }
    for (int i = near->triggers.count - 1; dynamics->gated.count > 0 && i >= 0; i--) {
        int thing = near->triggers.items[i].thing;
        if ((dynamics->world->masks[thing] & IS_GOAL) && !dynamics_is_on(dynamics, state, thing))
            near->triggers.items[i] = near->triggers.items[--near->triggers.count];
    }
}
