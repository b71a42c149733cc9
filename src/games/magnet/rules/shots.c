#include "games/magnet/rules/rules.h"

static Vec3 magnet_muzzle(const MagnetState *state)
{
    return v3_add(state->player.body.at, v3(0, magnet_tuning.muzzle_height, 0));
}

/* Aiming at the muzzle itself fires straight down. */
static Vec3 direction_to(const MagnetState *state, Vec3 aim)
{
    Vec3 way = v3_sub(aim, magnet_muzzle(state));
    return v3_length(way) > 1e-6 ? v3_unit(way) : v3(0, -1, 0);
}

Landing magnet_landing(const MagnetLevel *level, const MagnetState *state, Vec3 aim)
{
    Ray ray = {.from = magnet_muzzle(state),
               .direction = direction_to(state, aim),
               .reach = magnet_tuning.shot_range,
               .ignored = NO_THING,
               .passes_grilles = true};
    RayHit hit;
    bool landed = dynamics_ray(&level->dynamics, &state->dynamics, ray, &hit);
    return (Landing){hit.thing, v3_add_scaled(ray.from, ray.direction, hit.distance), hit.normal,
                     landed && (level->world.masks[hit.thing] & IS_METAL)};
}

static int slot_for(Charge charge)
{
    return charge == CHARGE_PLUS    ? MAGNET_PLUS
           : charge == CHARGE_MINUS ? MAGNET_MINUS
                                    : MAGNET_CLEAR;
}

void magnet_command_fire(Command *command, Vec3 aim, Charge charge)
{
    for (int axis = 0; axis < 3; axis++)
        command->slots[MAGNET_AIM_X + axis] =
            to_thousandths(clamp(v3_axis(aim, axis), -FURTHEST, FURTHEST));
    command->slots[slot_for(charge)] = 1;
}

Vec3 magnet_command_aim(const Command *command)
{
    const int32_t *aim = &command->slots[MAGNET_AIM_X];
    return v3(from_thousandths(aim[0]), from_thousandths(aim[1]), from_thousandths(aim[2]));
}

static void fire(const MagnetLevel *level, MagnetState *state, Vec3 aim, Charge charge,
                 Events *events)
{
    Landing landing = magnet_landing(level, state, aim);
    int kind = EVENT_SHOT_MISSED;
    if (landing.on_metal) {
        kind = EVENT_SHOT_CHARGED;
        dynamics_set_charge(&level->dynamics, &state->dynamics, landing.thing, charge);
    } else if (landing.thing != NO_THING) {
        kind = EVENT_SHOT_STUCK;
        dynamics_stick_shot(&level->dynamics, &state->dynamics, landing.thing, landing.at, charge);
    }
    state->shots_fired++;
    events_add(events, (Event){EVENT_FIRED, landing.thing, NO_THING, charge, magnet_muzzle(state),
                               direction_to(state, aim)});
    events_add(events, (Event){kind, landing.thing, NO_THING, charge, landing.at, landing.normal});
}

void magnet_shoot(const MagnetLevel *level, MagnetState *state, const Command *command,
                  Events *events)
{
    for (Charge charge = CHARGE_NONE; charge <= CHARGE_MINUS; charge++)
        if (command->slots[slot_for(charge)])
            fire(level, state, magnet_command_aim(command), charge, events);
}
