#include "world/physics/plan.h"

static json_t *describe(Vec3 at, Vec3 velocity, Vec3 spin, Charge charge)
{
    const char *name = charge == CHARGE_PLUS ? "plus" : charge == CHARGE_MINUS ? "minus" : NULL;
    return json_pack("{s:o, s:o, s:o, s:s?}", "at", json_vector(at), "velocity",
                     json_vector(velocity), "spin", json_vector(spin), "charge", name);
}

/* Over the tick just played. */
static Vec3 path_velocity(const Thing *thing, int64_t tick)
{
    Vec3 from = thing_pose_at(thing, (double)tick - (tick > 0)).at;
    return v3_scale(v3_sub(thing_pose_at(thing, (double)tick).at, from), TICKS_PER_SECOND);
}

static json_t *describe_thing(const Dynamics *dynamics, const DynamicsState *state, int index)
{
    const Thing *thing = &dynamics->world->things.items[index];
    const Body *body = dynamics_body(dynamics, state, index);
    Pose pose = dynamics_pose(dynamics, state, index);
    json_t *entry = describe(pose.at, body ? body->velocity : path_velocity(thing, state->tick),
                             body ? body->spin : v3_scale(thing->spin, radians(1)),
                             dynamics_charge(dynamics, state, index));
    json_object_set_new(entry, "rotation",
                        json_pack("[ffff]", pose.turn.x, pose.turn.y, pose.turn.z, pose.turn.w));
    if (body) {
        json_object_set_new(entry, "asleep", json_boolean(body->asleep));
        json_object_set_new(entry, "gone", json_boolean(body->gone));
    }
    if (body && thing->health > 0)
        json_object_set_new(entry, "health", json_real(body->health));
    if (thing_is_railed(thing) || thing->goal)
        json_object_set_new(entry, "on", json_boolean(dynamics_is_on(dynamics, state, index)));
    return entry;
}

void dynamics_observe(const Dynamics *dynamics, const DynamicsState *state, const Character *player,
                      Charge player_charge, json_t *line)
{
    const World *world = dynamics->world;
    json_t *things = json_object();
    json_object_set_new(things, "player",
                        describe(player->at, player->velocity, v3(0, 0, 0), player_charge));
    for (int i = 0; i < world->named.count; i++) {
        int thing = world->named.items[i];
        json_object_set_new(things, world->things.items[thing].id,
                            describe_thing(dynamics, state, thing));
    }
    json_object_set_new(line, "things", things);
}
