/* How the player moves: running, jumping, hopping, flying, riding and being fished out. */
#include "games/runner/rules/turn.h"

static const RunnerTuning *const tuning = &runner_tuning;

static void take_stance(Runner *player, Stance stance)
{
    player->stance = stance;
    player->stance_ticks = 0;
    player->flying = player->wants_flight = false;
}

double speed_after_hop(const RunnerLevel *level, double speed)
{
    if (level->mode == RUNNER_GENTLE)
        return lesser(speed + tuning->hop_gain, tuning->top_speed);
    return speed + tuning->hop_gain * lesser(1, 0.5 * tuning->top_speed / speed);
}

/* A bounce on an enemy carries a row of hops on, but does not start one. */
static bool counts_as_hop(const Runner *player, Launch launch)
{
    return launch == LAUNCH_HOP || (launch == LAUNCH_BOUNCE && player->hops > 0);
}

static double speed_after(const Turn *turn, Launch launch)
{
    double speed = turn->player->velocity.x;
    if (counts_as_hop(turn->player, launch))
        return speed_after_hop(turn->level, speed);
    return launch == LAUNCH_JUMP ? greater(tuning->run_speed, speed - tuning->miss_loss) : speed;
}

/* A slope lends a jump a little of the run's speed, or takes it. */
static double slope_kick(const Turn *turn)
{
    const Runner *player = turn->player;
    double slope = height_at(turn, player->at.x + 0.5) - height_at(turn, player->at.x - 0.5);
    return clamp(slope * player->velocity.x * 0.015, -0.04, 0.04);
}

void launch_player(const Turn *turn, Launch launch)
{
    static const double vigour[] = {
        [LAUNCH_DROP] = 0,      [LAUNCH_JUMP] = 1,   [LAUNCH_HOP] = 1,
        [LAUNCH_BOUNCE] = 1.05, [LAUNCH_OUCH] = 1.2, [LAUNCH_ROCKET] = 0.6};
    Runner *player = turn->player;
    bool by_foot = launch == LAUNCH_JUMP || launch == LAUNCH_HOP;
    double gain = speed_after(turn, launch) - player->velocity.x;
    flight_end(turn);

    player->velocity.y =
        turn->level->jump_speed * (vigour[launch] + (by_foot ? slope_kick(turn) : 0));
    player->velocity.x += gain;
    player->hops = counts_as_hop(player, launch) ? player->hops + 1 : 0;
    player->launch = launch;
    player->flown_ticks = 0;
    if (launch != LAUNCH_DROP)
        player->wants_jump = false;
    take_stance(player, STANCE_AIRBORNE);
    turn->state->tally.jumps += by_foot;
    flight_begin(turn, gain);
    announce(turn, RUNNER_LAUNCHED, (int)launch, player->hops, 0);
}

void mount_rocket(const Turn *turn)
{
    Runner *player = turn->player;
    turn->state->flight.intended = false;
    flight_end(turn);
    if (player->landing_speed == 0)
        player->landing_speed = player->velocity.x;
    take_stance(player, STANCE_RIDING);
}

static bool about_to_land(const Turn *turn)
{
    const Runner *player = turn->player;
    Vec2 soon = v2_add_scaled(player->at, player->velocity, tuning->hop_early);
    soon.y -= turn->level->gravity * tuning->hop_early * tuning->hop_early / 2;
    double ground = height_at(turn, soon.x);
    bool over_land = island_at(turn->state, soon.x, tuning->toehold) ||
                     island_at(turn->state, (player->at.x + soon.x) / 2, 0);
    return soon.y <= ground && player->at.y > ground - tuning->scramble && over_land;
}

/* A press in the air means "fly", unless it is a hop that comes a little early or late. */
static void read_button(const Turn *turn, bool button)
{
    Runner *player = turn->player;
    player->ticks_since_press = lesser_int(player->ticks_since_press + 1, TICKS_PER_SECOND);
    if (button && player->held_ticks == 0) {
        bool just_bounced =
            player->launch == LAUNCH_BOUNCE && seconds_of(player->stance_ticks) < tuning->hop_late;
        player->pressed_cleanly = seconds_of(player->ticks_since_press) >= tuning->clean_tap;
        player->ticks_since_press = 0;
        player->wants_jump = true;
        player->wants_flight = !just_bounced && !about_to_land(turn);
    }
    player->held_ticks = button ? lesser_int(player->held_ticks + 1, TICKS_PER_SECOND) : 0;
    if (seconds_of(player->ticks_since_press) > tuning->hop_early)
        player->wants_jump = false;
}

static bool is_holding(const Runner *player)
{
    return seconds_of(lesser_int(player->held_ticks, player->stance_ticks)) > tuning->hold_to_fly;
}

static void run(const Turn *turn)
{
    Runner *player = turn->player;
    bool fresh = seconds_of(player->stance_ticks) <= tuning->hop_late;
    if (player->wants_jump || is_holding(player)) {
        bool hop = fresh && player->pressed_cleanly && player->launch != LAUNCH_DROP &&
                   seconds_of(player->flown_ticks) <= tuning->spoils_hop;
        launch_player(turn, hop ? LAUNCH_HOP : LAUNCH_JUMP);
        return;
    }
    if (!fresh) {
        player->hops = 0;
        player->velocity.x = approach(player->velocity.x, tuning->run_speed,
                                      tuning->ground_drag / turn->level->air_time * TICK_SECONDS);
    }
    player->at.x += player->velocity.x * TICK_SECONDS;
    player->at.y = height_at(turn, player->at.x);
    if (!island_at(turn->state, player->at.x, tuning->toehold))
        launch_player(turn, LAUNCH_DROP);
}

static void burn_gas(const Turn *turn)
{
    Runner *player = turn->player;
    bool wanted = player->held_ticks > 0 && (player->wants_flight || is_holding(player));
    bool able = player->gas > 0;
    if (wanted && able && !player->flying)
        announce(turn, RUNNER_PUFFED, 0, false, player->gas);
    else if (wanted && !able && (player->flying || player->held_ticks == 1))
        announce(turn, RUNNER_PUFFED, 0, true, 0);
    player->flying = wanted && able;
    if (!player->flying)
        return;
    player->gas = greater(0, player->gas - TICK_SECONDS);
    if (seconds_of(++player->flown_ticks) > tuning->spoils_hop)
        player->hops = 0;
}

/* Gas only ever adds lift, so flying never makes a jump end sooner. */
static double vertical_acceleration(const Turn *turn)
{
    const Runner *player = turn->player;
    double falling = breeze_lift(turn->level, turn->state) - turn->level->gravity;
    if (!player->flying)
        return falling;
    double climb = clamp((tuning->ceiling - player->at.y) * 3, -tuning->climb, tuning->climb);
    double most = player->velocity.y < 0 ? 2 * tuning->thrust : tuning->thrust;
    return clamp((climb - player->velocity.y) / TICK_SECONDS, falling, most);
}

static void land(const Turn *turn, double ground)
{
    Runner *player = turn->player;
    const Flight *flight = &turn->state->flight;
    announce(turn, RUNNER_LANDED, 0, flight->fitted, player->at.x - flight->landing);
    player->at.y = ground;
    flight_end(turn);
    player->velocity.y = 0;
    if (player->landing_speed > 0)
        player->velocity.x = lesser(player->velocity.x, player->landing_speed);
    player->landing_speed = 0;
    player->gas = greater(player->gas, tuning->reserve);
    take_stance(player, STANCE_RUNNING);
}

/* At speed a slope can rise faster than a jump does, and lifts it. */
static void scrape(const Turn *turn, double ground)
{
    turn->player->at.y = ground;
    flight_refit(turn);
}

static void sink(const Turn *turn)
{
    Runner *player = turn->player;
    turn->state->flight.intended = false;
    flight_end(turn);
    player->velocity = v2(0, 0);
    player->landing_speed = 0;
    player->hops = 0;
    take_stance(player, STANCE_SUNK);
    turn->state->tally.falls++;
    announce(turn, RUNNER_FELL, 0, 0, 0);
}

static void fly(const Turn *turn)
{
    Runner *player = turn->player;
    if (player->wants_jump && player->launch == LAUNCH_DROP &&
        seconds_of(player->stance_ticks) <= tuning->coyote) {
        launch_player(turn, LAUNCH_JUMP);
        return;
    }
    burn_gas(turn);
    Vec2 from = player->at;
    double change = vertical_acceleration(turn) * TICK_SECONDS;
    player->at.x += player->velocity.x * TICK_SECONDS;
    player->at.y += (player->velocity.y + change / 2) * TICK_SECONDS;
    player->velocity.y += change;

    double ground = height_at(turn, player->at.x);
    if (player->at.y <= ground && island_at(turn->state, player->at.x, tuning->toehold)) {
        if (from.y < ground - tuning->scramble && !island_at(turn->state, from.x, tuning->toehold))
            player->at.x = from.x; /* against the cliff */
        else if (player->velocity.y > 0)
            scrape(turn, ground);
        else
            land(turn, ground);
    }
    if (player->at.y < tuning->water - tuning->size / 2)
        sink(turn);
}

static void glide_toward(Runner *player, double height, double rate)
{
    player->velocity.y = (height - player->at.y) * rate;
    player->at = v2_add_scaled(player->at, player->velocity, TICK_SECONDS);
}

static void ride(const Turn *turn)
{
    Runner *player = turn->player;
    double speed = greater(tuning->rocket_speed, player->landing_speed);
    player->velocity.x = approach(player->velocity.x, speed, 30 * TICK_SECONDS);
    glide_toward(player, player->held_ticks > 0 ? tuning->rocket_top : tuning->land + 3.5, 2.5);
    if (seconds_of(player->stance_ticks) < tuning->ride)
        return;
    player->velocity.x = greater(tuning->top_speed, player->landing_speed);
    launch_player(turn, LAUNCH_ROCKET);
}

static bool is_clear_ahead(const RunnerState *state, double length)
{
    double x = state->player.at.x;
    const Island *island = island_at(state, x, 0);
    for (int i = 0; i < state->item_count; i++)
        if (item_is_hazard(&state->items[i]) && state->items[i].at.x > x - 1 &&
            state->items[i].at.x < x + length / 2)
            return false;
    return island && island->right > x + length;
}

static void be_carried(const Turn *turn)
{
    Runner *player = turn->player;
    double time = seconds_of(player->stance_ticks);
    player->velocity.x = tuning->carry_speed * clamp((time - 0.25) * 3, 0, 1 + time / 4);
    glide_toward(player, tuning->land + 2.2, 6);
    if (time < 0.7 || !is_clear_ahead(turn->state, tuning->run_speed * (tuning->reaction + 0.5)))
        return;
    player->velocity.x = tuning->run_speed;
    launch_player(turn, LAUNCH_DROP);
}

static void wait_for_rescue(const Turn *turn)
{
    if (seconds_of(turn->player->stance_ticks) < tuning->sunk_time)
        return;
    turn->player->gas = turn->level->tank;
    take_stance(turn->player, STANCE_CARRIED);
    announce(turn, RUNNER_RESCUED, 0, 0, 0);
}

void move_player(const Turn *turn, bool button)
{
    static void (*const moves[])(const Turn *) = {
        [STANCE_RUNNING] = run,          [STANCE_AIRBORNE] = fly,       [STANCE_RIDING] = ride,
        [STANCE_SUNK] = wait_for_rescue, [STANCE_CARRIED] = be_carried,
    };
    Runner *player = turn->player;
    read_button(turn, button);
    player->stance_ticks++;
    moves[player->stance](turn);
}
