/* Watching the player: fits each jump as it begins, and foresees the next from those before. */
#include "games/runner/rules/turn.h"

#include <string.h>

static const RunnerTuning *const tuning = &runner_tuning;

/* The land rolls, so the landing lies between where the curve comes down to the highest land and to
 * the lowest. Halving finds it at any speed; feeding each answer's height back in does not. */
bool landing_of(const Turn *turn, Parabola curve, double *x)
{
    const double longest = 4, precision = 0.002; /* air times */
    double jump = turn->player->velocity.x * turn->level->air_time, above, below;
    if (!parabola_descent(curve, tuning->land - turn->level->hills, &below) ||
        below > turn->player->at.x + jump * longest)
        return false;
    if (!parabola_descent(curve, tuning->land + turn->level->hills, &above))
        above = curve.origin - curve.b / (2 * curve.a);
    for (*x = (above + below) / 2; below - above > jump * precision; *x = (above + below) / 2)
        *(parabola_height(curve, *x) > height_at(turn, *x) ? &above : &below) = *x;
    return true;
}

static void foresee_leaps(const Turn *turn, Parabola curve, double landing)
{
    double take_off = turn->state->flight.take_off.x, middle = (take_off + landing) / 2;
    Leap present = {take_off, landing, parabola_height(curve, middle) - height_at(turn, middle)};
    Forecast *forecast = &turn->state->forecast;
    Jump jump = {.run_up = 0.5, .length = turn->level->air_time, .height = tuning->jump_height};
    if (forecast->past_count > 0)
        jump = jump_expected(turn->level->pickups, forecast->past, forecast->past_count);

    const Runner *player = turn->player;
    double speed = player->landing_speed > 0 ? player->landing_speed : player->velocity.x;
    bool hopping = jump.run_up <= tuning->hop_late && jump.gain >= 0 && player->hops > 0;
    forecast->leaps[0] = present;
    for (int i = 1; i <= JUMPS_FORESEEN; i++) {
        speed = hopping ? speed_after_hop(turn->level, speed)
                        : greater(tuning->run_speed, speed + lesser(jump.gain, 0));
        double from = forecast->leaps[i - 1].to + jump.run_up * speed;
        forecast->leaps[i] = (Leap){from, from + jump.length * speed, jump.height};
    }
    forecast->leap_count = 1 + JUMPS_FORESEEN;
}

void flight_begin(const Turn *turn, double gain)
{
    const Runner *player = turn->player;
    double run_up = (player->at.x - turn->state->forecast.last_landing) / player->velocity.x;
    turn->state->flight = (Flight){
        .take_off = player->at,
        .top = player->at.y,
        .so_far = {.run_up = lesser(run_up, 2), .gain = gain},
        .under_way = true,
        .intended = player->launch == LAUNCH_JUMP || player->launch == LAUNCH_HOP,
    };
}

void flight_end(const Turn *turn)
{
    Flight *flight = &turn->state->flight;
    Forecast *forecast = &turn->state->forecast;
    const Runner *player = turn->player;
    if (!flight->under_way)
        return;
    flight->under_way = flight->fitted = false;
    forecast->last_landing = player->at.x;
    if (!flight->intended)
        return;
    if (forecast->past_count == JUMPS_REMEMBERED)
        memmove(forecast->past, forecast->past + 1, sizeof(Jump) * (size_t)--forecast->past_count);
    flight->so_far.length = (player->at.x - flight->take_off.x) / player->velocity.x;
    flight->so_far.height = flight->top - flight->take_off.y;
    forecast->past[forecast->past_count++] = flight->so_far;
}

static bool fit_flight(const Turn *turn, Flight *flight)
{
    switch (turn->level->platforms) {
    case LANDING_LEAST_SQUARES:
        return flight->sample_count == FIT_SAMPLES &&
               fit_least_squares(flight->samples, FIT_SAMPLES, &flight->fit);
    case LANDING_THREE_POINTS:
        return fit_three_points(flight->samples, flight->sample_count, &flight->fit);
    default:
        return fit_motion(turn->player->at, turn->player->velocity, turn->level->gravity,
                          &flight->fit);
    }
}

/* Treats and hazards go on being placed while the samples are gathered. */
static void foresee_roughly(const Turn *turn)
{
    Parabola curve;
    double landing;
    if (fit_motion(turn->player->at, turn->player->velocity, turn->level->gravity, &curve) &&
        landing_of(turn, curve, &landing))
        foresee_leaps(turn, curve, landing);
}

void flight_refit(const Turn *turn)
{
    Flight *flight = &turn->state->flight;
    flight->sample_count = 0;
    flight->fitted = flight->catered_for = false;
}

void flight_follow(const Turn *turn)
{
    Flight *flight = &turn->state->flight;
    const Runner *player = turn->player;
    if (!flight->under_way)
        return;
    flight->top = greater(flight->top, player->at.y);
    if (player->flying || (!flight->fitted && flight->sample_count == FIT_SAMPLES))
        flight_refit(turn);
    if (player->flying || flight->fitted)
        return;
    flight->samples[flight->sample_count++] = player->at;
    flight->fitted = fit_flight(turn, flight) && landing_of(turn, flight->fit, &flight->landing);
    if (flight->fitted)
        foresee_leaps(turn, flight->fit, flight->landing);
    else if (flight->sample_count == 1)
        foresee_roughly(turn);
}
