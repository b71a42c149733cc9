/* Putting things on the land and in the air: treats where the player is expected, and hazards where
 * the player is not. */
#include "games/runner/rules/turn.h"

static const RunnerTuning *const tuning = &runner_tuning;

enum { FOOD_IN_A_GROUP = 3 };
static const double food_apart = 0.95;
/* From the frontier to the middle of a treat that is put just beyond it. */
static const double treat_reach = 1.4;

double draw_spacing(const Turn *turn, double per_kilometre)
{
    const double never = 1e15;
    return per_kilometre > 0 ? draw_between(turn, 700, 1300) / per_kilometre : never;
}

static int draw_variety(const Turn *turn)
{
    return random_below(&turn->state->random, 1 << 16);
}

static void place(const Turn *turn, ItemKind kind, Vec2 at, int variety)
{
    RunnerState *state = turn->state;
    if (state->item_count == MOST_ITEMS)
        return;
    Item *item = &state->items[state->item_count++];
    *item = (Item){.at = at, .kind = kind, .variety = variety};
    report_spawn(turn, kind, item_extent(item));
}

/* Moves x past the places where the player is bound, or likely, to touch down and take off. */
static double clear_of_landings(const Turn *turn, double x)
{
    const Forecast *forecast = &turn->state->forecast;
    double speed = turn->player->velocity.x;
    int trusted = turn->player->hops > 0 ? forecast->leap_count : turn->state->flight.under_way;
    if (turn->level->platforms == LANDING_BLIND)
        return x;
    for (int i = 0; i < trusted; i++) {
        double landing = forecast->leaps[i].to, after = landing + 1 + speed * 0.29;
        if (x > landing - 1 - speed * 0.2 && x < after)
            x = after;
    }
    return x;
}

void plan_hazard(const Turn *turn, double after)
{
    double either = turn->level->spikes + turn->level->enemies;
    turn->state->agenda.hazard = after + draw_spacing(turn, either);
    turn->state->agenda.enemy_is_next = draw_between(turn, 0, either) < turn->level->enemies;
}

void place_hazard(const Turn *turn, const Island *island)
{
    const RunnerLevel *level = turn->level;
    const Flight *flight = &turn->state->flight;
    Agenda *agenda = &turn->state->agenda;
    const double footing = 1.2, room_to_land = 6;
    if (agenda->hazard > island->right - footing)
        return;

    double nearest = greater(frontier(turn), warning_horizon(turn)) + 0.7;
    bool enemy = agenda->enemy_is_next;
    double x = greater(greater(agenda->hazard, nearest), island->left + room_to_land);
    bool underfoot = enemy && flight->fitted && level->platforms != LANDING_BLIND &&
                     flight->landing > greater(nearest, island->left + footing) &&
                     flight->landing > agenda->last_hazard + room_to_land;
    x = underfoot ? flight->landing : clear_of_landings(turn, x);
    if (x > island->right - footing)
        return;
    place(turn, enemy ? ITEM_ENEMY : ITEM_SPIKES, v2(x, height_at(turn, x) + 0.45),
          draw_variety(turn));
    agenda->last_hazard = x;
    plan_hazard(turn, x);
}

/* The height of the player's middle at x, if the forecast comes true. */
static double foreseen_height(const Turn *turn, double x)
{
    const Forecast *forecast = &turn->state->forecast;
    for (int i = 0; i < forecast->leap_count; i++) {
        Leap leap = forecast->leaps[i];
        if (x <= leap.from || x >= leap.to)
            continue;
        double share = (x - leap.from) / (leap.to - leap.from);
        double base = lerp(height_at(turn, leap.from), height_at(turn, leap.to), share);
        double arc = base + 4 * leap.height * share * (1 - share);
        return clamp(arc, height_at(turn, x), tuning->ceiling) + tuning->size / 2;
    }
    return height_at(turn, x) + tuning->size / 2;
}

static bool is_safe_to_lure(const RunnerState *state, double x)
{
    for (int i = 0; i < state->item_count; i++)
        if (item_is_hazard(&state->items[i]) && fabs(state->items[i].at.x - x) < 2.5)
            return false;
    return island_at(state, x, -food_apart) || x > state->islands[state->island_count - 1].right;
}

/* A top or an end of a foreseen jump, at the last moment at which it is still out of sight. */
static bool spot_at_frontier(const Turn *turn, double *x, bool *top)
{
    const RunnerState *state = turn->state;
    double from = greater(frontier(turn) + treat_reach, state->agenda.last_treat + 3 * food_apart);
    double to = frontier(turn) + treat_reach + 0.5 + 2 * turn->player->velocity.x * TICK_SECONDS;
    for (int i = 0; i < 2 * state->forecast.leap_count; i++) {
        Leap leap = state->forecast.leaps[i / 2];
        *top = i % 2 == 0;
        *x = *top ? (leap.from + leap.to) / 2 : leap.to;
        if (*x >= from && *x <= to && (*top || is_safe_to_lure(state, *x)))
            return true;
    }
    return false;
}

static void serve_food(const Turn *turn, double x, double (*height)(const Turn *, double x))
{
    RunnerState *state = turn->state;
    int variety = draw_variety(turn);
    double scattered =
        draw_between(turn, tuning->land + turn->level->hills + 1, turn->level->scatter);
    for (int i = -1; i <= 1; i++) {
        double at = x + i * food_apart;
        double y = height ? height(turn, at) : scattered - 0.25 * i * i;
        place(turn, ITEM_FOOD, v2(at, y), variety);
    }
    *(height ? &state->tally.food_on_path : &state->tally.food_scattered) += FOOD_IN_A_GROUP;
    state->agenda.food += draw_spacing(turn, turn->level->food / FOOD_IN_A_GROUP);
    state->agenda.last_treat = x;
}

/* The first page is not bare: one snack to run into, and one to jump for. */
void serve_starters(const Turn *turn)
{
    const double snack = 5.5, leap = 8;
    double length = tuning->run_speed * turn->level->air_time;
    RunnerState *state = turn->state;
    state->forecast.leaps[state->forecast.leap_count++] =
        (Leap){leap, leap + length, tuning->jump_height};
    state->agenda.food = draw_spacing(turn, turn->level->food);
    if (turn->level->food == 0)
        return;
    serve_food(turn, snack, foreseen_height);
    serve_food(turn, leap + length / 2, foreseen_height);
    state->spawn_count = 0;
}

static double rocket_height(const Turn *turn, double x)
{
    (void)x;
    return turn->player->at.y + turn->player->velocity.y / 3 + tuning->size / 2;
}

/* Hats and rockets wait for the top of a jump, but not for ever. */
static bool place_prize(const Turn *turn, double x, bool at_top)
{
    const double patience = 25;
    Agenda *agenda = &turn->state->agenda;
    bool hat = agenda->hat < agenda->rocket;
    double *due = hat ? &agenda->hat : &agenda->rocket;
    if (x < *due + (at_top ? 0 : patience) || x < agenda->last_treat + 3 * food_apart ||
        turn->player->stance == STANCE_RIDING)
        return false;
    double y = at_top ? foreseen_height(turn, x) : height_at(turn, x) + tuning->jump_height;
    place(turn, hat ? ITEM_HAT : ITEM_ROCKET, v2(x, y), draw_variety(turn));
    *due = x + draw_spacing(turn, hat ? turn->level->hats : turn->level->rockets);
    agenda->last_treat = x;
    return true;
}

/* Food falls due by distance, whatever the predictor. Two groups in three wait for a foreseen
 * spot; they are scattered too if none comes. */
void place_treats(const Turn *turn)
{
    const double patience = 30;
    RunnerState *state = turn->state;
    double edge = frontier(turn) + treat_reach, x = edge;
    bool blind = turn->level->pickups == JUMPS_BLIND, top = false;
    bool spot = !blind && spot_at_frontier(turn, &x, &top);
    if (place_prize(turn, spot ? x : edge, spot && top) || edge < state->agenda.food)
        return;

    bool room = edge > state->agenda.last_treat + 3 * food_apart;
    bool scatter =
        blind || 2 * (state->tally.food_scattered + FOOD_IN_A_GROUP) <= state->tally.food_on_path;
    if (spot && !scatter)
        serve_food(turn, x, foreseen_height);
    else if (room && !scatter && turn->player->stance == STANCE_RIDING)
        serve_food(turn, edge, rocket_height);
    else if (room && (scatter || edge > state->agenda.food + patience))
        serve_food(turn, edge, NULL);
}
