#include "games/runner/rules/turn.h"

const RunnerTuning runner_tuning = {
    .view_width = 21,
    .view_height = 9,
    .screen_width = 12,
    .view_behind = 6.75,
    .size = 1.25,
    .water = 0.7,
    .land = 2.2,
    .ceiling = 12,

    .run_speed = 7.5,
    .top_speed = 22,
    .hop_gain = 2.5,
    .miss_loss = 2,
    .ground_drag = 6,
    .jump_height = 2.9,
    .hop_early = 0.28,
    .hop_late = 0.17,
    .clean_tap = 0.6,
    .spoils_hop = 0.18,
    .coyote = 0.14,
    .toehold = 0.45,
    .scramble = 0.6,

    .hold_to_fly = 0.23,
    .climb = 5,
    .thrust = 26,
    .gas_per_food = 0.12,
    .reserve = 0.5,
    .rocket_speed = 30,
    .ride = 2.6,
    .rocket_top = 9.5,
    .sunk_time = 0.6,
    .carry_speed = 10,

    .reaction = 0.65,
    .lead = 0.13,
    .run_out = 0.9,
    .hopper_run_out = 0.42,
    .brook = 3.3,
    .flag_spacing = 200,
    .scene_length = 400,
};

static const RunnerTuning *const tuning = &runner_tuning;

void runner_start(const RunnerLevel *level, RunnerState *state, uint64_t seed)
{
    const double home_stretch = 30;
    Turn turn = {level, state, &state->player, NULL};
    state->random = random_stream(seed, 0);
    state->seed = random_next(&state->random);
    state->islands[state->island_count++] = (Island){.left = -home_stretch, .right = home_stretch};
    state->player = (Runner){
        .at = {0, height_at(&turn, 0)},
        .velocity = {tuning->run_speed, 0},
        .gas = level->tank,
        .ticks_since_press = TICKS_PER_SECOND,
    };
    state->agenda.brook = 2 * home_stretch;
    plan_hazard(&turn, home_stretch / 2);
    serve_starters(&turn);
    state->agenda.rocket = draw_spacing(&turn, level->rockets) / 2;
    state->agenda.hat = draw_spacing(&turn, level->hats) / 4;
}

static void follow_with_view(const Turn *turn)
{
    const double headroom = 3.4;
    RunnerState *state = turn->state;
    double overshoot = state->player.at.y + headroom - tuning->view_height;
    state->view_bottom += (greater(0, overshoot) - state->view_bottom) * 9 * TICK_SECONDS;
    if (state->view_bottom < 1e-6)
        state->view_bottom = 0;
}

static void forget_what_is_behind(RunnerState *state)
{
    double behind = runner_sight(state).left - 3;
    int kept = 0;
    for (int i = 0; i < state->item_count; i++)
        if (state->items[i].at.x > behind)
            state->items[kept++] = state->items[i];
    state->item_count = kept;

    if (state->island_count > 1 && state->islands[0].right < behind) {
        state->island_count--;
        for (int i = 0; i < state->island_count; i++)
            state->islands[i] = state->islands[i + 1];
    }
}

static void pass_flags(const Turn *turn)
{
    Tally *tally = &turn->state->tally;
    if (turn->player->at.x >= (tally->flags + 1) * tuning->flag_spacing)
        announce(turn, RUNNER_PASSED_FLAG, ++tally->flags, 0, 0);
}

static Outcome outcome_of(const RunnerLevel *level, const Runner *player)
{
    if (level->mode == RUNNER_WILD && player->stance == STANCE_SUNK)
        return FF_LOST;
    return level->length > 0 && player->at.x >= level->length ? FF_WON : FF_PLAYING;
}

Outcome runner_tick(const RunnerLevel *level, RunnerState *state, bool button, Events *events)
{
    Turn turn = {level, state, &state->player, events};
    double from_x = state->player.at.x;
    state->tick++;
    state->spawn_count = 0;

    move_player(&turn, button);
    touch_items(&turn, from_x);
    pass_flags(&turn);
    follow_with_view(&turn);

    forget_what_is_behind(state);
    flight_follow(&turn);
    bool land_goes_on = lay_land(&turn);
    place_treats(&turn);
    warn_of_hazards(&turn, land_goes_on);
    return outcome_of(level, &state->player);
}
