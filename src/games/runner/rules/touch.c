/* What happens when the player meets something, and the warning that comes before. */
#include "games/runner/rules/turn.h"

static const RunnerTuning *const tuning = &runner_tuning;

/* The player's box is swept over the tick, so that no speed passes through anything. Harm takes a
 * smaller box than a treat does. */
static bool touches(const Runner *player, double from_x, const Item *item)
{
    Extent box = item_extent(item);
    double half = tuning->size * (item->kind == ITEM_SPIKES ? 0.25 : 0.5);
    double middle = player->at.y + tuning->size / 2;
    return box.left < player->at.x + half && box.right > from_x - half &&
           box.bottom < middle + half && box.top > middle - half;
}

/* The speed goes only at the next landing, so that being hurt never drops the player in a gap. */
static void hurt(const Turn *turn)
{
    turn->player->landing_speed = tuning->run_speed;
    launch_player(turn, LAUNCH_OUCH);
}

static void meet(const Turn *turn, Item *item)
{
    Runner *player = turn->player;
    Tally *tally = &turn->state->tally;
    item->touched_at = turn->state->tick;
    events_add(turn->events, (Event){RUNNER_TOUCHED, (int)item->kind, item->variety,
                                     .at = {item->at.x, item->at.y, 0}});
    switch (item->kind) {
    case ITEM_FOOD:
        tally->pickups++;
        player->gas = lesser(player->gas + tuning->gas_per_food, turn->level->tank);
        break;
    case ITEM_HAT:
        tally->hats++;
        break;
    case ITEM_ROCKET:
        mount_rocket(turn);
        break;
    case ITEM_ENEMY:
        if (player->stance == STANCE_RUNNING) {
            hurt(turn);
        } else {
            tally->bounces++;
            launch_player(turn, LAUNCH_BOUNCE);
        }
        break;
    default:
        tally->spikes++;
        hurt(turn);
    }
}

void touch_items(const Turn *turn, double from_x)
{
    const Runner *player = turn->player;
    for (int i = 0; i < turn->state->item_count; i++) {
        Item *item = &turn->state->items[i];
        if (item->touched_at || fabs(item->at.x - from_x) > 2 + player->at.x - from_x)
            continue;
        bool passive = item->kind == ITEM_FOOD || item->kind == ITEM_HAT;
        if ((stance_is_on_foot(player->stance) || passive) && touches(player, from_x, item))
            meet(turn, item);
    }
}

double warning_horizon(const Turn *turn)
{
    const double spare = 0.05; /* s */
    double speed = greater(turn->player->velocity.x, tuning->run_speed);
    double fastest = speed_after_hop(turn->level, speed_after_hop(turn->level, speed));
    return turn->player->at.x + tuning->size + greater(speed, fastest) * (tuning->reaction + spare);
}

void warn_of_hazards(const Turn *turn, bool land_goes_on)
{
    RunnerState *state = turn->state;
    double x = turn->player->at.x;
    double reach = x + (warning_horizon(turn) - x) * 1.3;
    for (int i = 0; i < state->item_count; i++) {
        Item *item = &state->items[i];
        if (item_is_hazard(item) && !item->warned_at && item->at.x < reach) {
            item->warned_at = state->tick;
            announce(turn, RUNNER_WARNED, (int)item->kind, 0, item->at.x);
        }
    }
    for (int i = 0; i < state->island_count - land_goes_on; i++) {
        Island *island = &state->islands[i];
        if (!island->warned_at && island->right < reach) {
            island->warned_at = state->tick;
            announce(turn, RUNNER_WARNED, ITEM_GROUND, 0, island->right);
        }
    }
}
