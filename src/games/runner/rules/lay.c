/* Laying the land, always beyond the right edge of the view.
 *
 * A *platform* goes where the fitted jump ends. That is not enough: a short jump ends in view,
 * where nothing may be put. So *ground* is laid wherever the next jump could end before a platform
 * could be put under it. A gap stays open only where every jump from the land before it flies over,
 * or where a slow player is asked to jump a brook that is in plain sight. */
#include "games/runner/rules/turn.h"

static const RunnerTuning *const tuning = &runner_tuning;
static const double narrowest_gap = 2.5;
static const double shortest_island = 5;

double frontier(const Turn *turn)
{
    const double outline = 0.6; /* drawings stand out a little from their boxes */
    return runner_sight(turn->state).right + outline;
}

void report_spawn(const Turn *turn, ItemKind kind, Extent box)
{
    RunnerState *state = turn->state;
    if (state->spawn_count < MOST_SPAWNS)
        state->spawns[state->spawn_count++] = (Spawn){box, kind};
}

static Island *last_island(const Turn *turn)
{
    return &turn->state->islands[turn->state->island_count - 1];
}

/* Land that would leave only a crack is joined to the last island, if its end is out of sight. */
static void lay(const Turn *turn, ItemKind kind, double left, double right)
{
    RunnerState *state = turn->state;
    Island *island = last_island(turn);
    double nearest = frontier(turn);
    if (right <= greater(island->right, nearest))
        return;
    bool joins = island->right >= nearest && left < island->right + narrowest_gap;
    if (joins || (state->island_count == MOST_ISLANDS && island->right >= nearest)) {
        left = island->right;
        island->right = right;
        island->warned_at = 0;
    } else if (state->island_count < MOST_ISLANDS) {
        left = greater(left, nearest);
        right = greater(right, left + shortest_island);
        island = &state->islands[state->island_count++];
        *island = (Island){left, right, .variety = random_below(&state->random, 1 << 16)};
        state->agenda.brook = left + draw_between(turn, 14, 34);
        state->tally.islands++;
    } else {
        return;
    }
    report_spawn(turn, kind, (Extent){left, 0, right, tuning->land + turn->level->hills});
    place_hazard(turn, island);
}

/* A player who is hopping is about to leave again; any other gets time to notice the brink. Past
 * the gentle top speed a hopper's platform grows by no more than the margin for error, which is
 * what ends a wild run. */
static void lay_platform(const Turn *turn)
{
    Flight *flight = &turn->state->flight;
    if (!flight->fitted || flight->catered_for)
        return;
    flight->catered_for = true;
    double speed = turn->player->velocity.x;
    double hopper = lesser(speed, tuning->top_speed) * (tuning->hopper_run_out - tuning->lead) +
                    speed * tuning->lead;
    double right = flight->landing + (turn->player->hops > 0 ? hopper : speed * tuning->run_out);
    if (right > frontier(turn))
        lay(turn, ITEM_PLATFORM, flight->landing - speed * tuning->lead,
            greater(right, warning_horizon(turn)));
}

/* The shortest jump from x: mistimed, uphill and in a downdraught. */
static double shortest_jump_from(const Turn *turn, double x)
{
    const RunnerLevel *level = turn->level;
    const Runner *player = turn->player;
    double speed = player->landing_speed > 0 ? player->landing_speed : player->velocity.x;
    double share = 0.95 - 0.12 * level->hills - level->breeze / level->gravity;
    return x + greater(tuning->run_speed, speed - tuning->miss_loss) * level->air_time * share;
}

/* The nearest x at which the player could come down and not yet be provided for. */
static double nearest_need(const Turn *turn)
{
    const Runner *player = turn->player;
    const Flight *flight = &turn->state->flight;
    if (player->stance == STANCE_RUNNING)
        return shortest_jump_from(turn, player->at.x);
    if (player->stance == STANCE_RIDING)
        return player->at.x +
               tuning->top_speed * greater(0.5, tuning->ride - seconds_of(player->stance_ticks));
    if (player->stance != STANCE_AIRBORNE)
        return player->at.x;
    if (flight->fitted && island_at(turn->state, flight->landing, 0))
        return shortest_jump_from(turn, flight->landing - player->velocity.x * tuning->lead / 2);

    Parabola coasting;
    double landing;
    if (!fit_motion(player->at, player->velocity, turn->level->gravity + turn->level->breeze,
                    &coasting) ||
        !landing_of(turn, coasting, &landing))
        return player->at.x;
    return landing;
}

static bool brook_is_due(const Turn *turn)
{
    const Runner *player = turn->player;
    const Agenda *agenda = &turn->state->agenda;
    double end = last_island(turn)->right;
    double thrown = tuning->run_speed * turn->level->air_time * 1.2 + 2; /* by a hazard */
    return stance_is_on_foot(player->stance) && player->hops == 0 &&
           player->velocity.x < tuning->run_speed + 1 && end > agenda->brook &&
           end > agenda->last_hazard + thrown;
}

static bool lay_ground(const Turn *turn)
{
    const double stretch = 2;
    double step = 2 * TICK_SECONDS * greater(turn->player->velocity.x, tuning->top_speed);
    double need = nearest_need(turn) - tuning->toehold;
    double end = last_island(turn)->right, edge = frontier(turn);
    bool goes_on = end >= edge && need < end + narrowest_gap;
    if (!goes_on && need > edge + step)
        return false;

    double wanted = greater(edge, warning_horizon(turn)) + step;
    if (end >= wanted)
        return true;
    if (end >= edge && brook_is_due(turn))
        lay(turn, ITEM_PLATFORM, end + tuning->brook, end + tuning->brook + shortest_island);
    else
        lay(turn, ITEM_GROUND, edge, wanted + stretch);
    return true;
}

/* The baseline, with no eye on the jump. Its spacing is fitted so that hoppers and slow players
 * each get as many islands, and as much land, as prediction gives them. */
static void lay_blindly(const Turn *turn)
{
    double end = last_island(turn)->right;
    if (end > greater(frontier(turn), warning_horizon(turn)))
        return;
    double jump = greater(turn->player->velocity.x, tuning->run_speed) * turn->level->air_time;
    double gap = tuning->brook + draw_between(turn, 0, 0.45 * jump);
    double usual_pitch = turn->player->hops > 0 ? 20 : 38;
    double pitch = greater(jump, usual_pitch) * draw_between(turn, 0.8, 1.2);
    lay(turn, ITEM_PLATFORM, end + gap, end + greater(pitch, gap + shortest_island));
}

bool lay_land(const Turn *turn)
{
    if (turn->level->platforms == LANDING_BLIND) {
        lay_blindly(turn);
        return false;
    }
    lay_platform(turn);
    return lay_ground(turn);
}
