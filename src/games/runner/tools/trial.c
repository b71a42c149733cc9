#include "games/runner/tools/trial.h"

Measures no_measures(void)
{
    return (Measures){.least_warning = INFINITY};
}

void measures_add(Measures *sum, const Measures *more)
{
    sum->runs += more->runs;
    sum->ticks += more->ticks;
    sum->jumps += more->jumps;
    sum->falls += more->falls;
    sum->pickups += more->pickups;
    sum->spikes += more->spikes;
    sum->islands += more->islands;
    sum->food_on_path += more->food_on_path;
    sum->food_scattered += more->food_scattered;
    sum->spawned_in_view += more->spawned_in_view;
    sum->predictions += more->predictions;
    sum->error_sum += more->error_sum;
    sum->distance += more->distance;
    sum->over_land += more->over_land;
    sum->least_warning = lesser(sum->least_warning, more->least_warning);
}

static void note_landings(Measures *sum, const Events *events)
{
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->kind == RUNNER_LANDED && event->other) {
            sum->predictions++;
            sum->error_sum += fabs(event->amount);
        }
}

static void note_warning(Measures *sum, const RunnerState *state, double from_x, double hazard_x,
                         int warned_at)
{
    double nose = runner_tuning.size / 2;
    if (from_x + nose < hazard_x && state->player.at.x + nose >= hazard_x)
        sum->least_warning =
            lesser(sum->least_warning, warned_at ? seconds_of(state->tick - warned_at) : 0);
}

/* Nothing can harm a player who is on a rocket or being rescued. */
static void note_warnings(Measures *sum, const RunnerState *state, double from_x)
{
    if (!stance_is_on_foot(state->player.stance))
        return;
    for (const Item *item = state->items; item < state->items + state->item_count; item++)
        if (item_is_hazard(item))
            note_warning(sum, state, from_x, item_extent(item).left, item->warned_at);
    for (int i = 0; i < state->island_count; i++)
        note_warning(sum, state, from_x, state->islands[i].right, state->islands[i].warned_at);
}

static void note_tick(Measures *sum, const RunnerState *state, double from_x)
{
    for (int i = 0; i < state->spawn_count; i++)
        sum->spawned_in_view += state->spawns[i].box.left <= runner_sight(state).right;
    if (island_at(state, state->player.at.x, 0))
        sum->over_land += state->player.at.x - from_x;
    note_warnings(sum, state, from_x);
}

static void note_end(Measures *sum, const RunnerState *state)
{
    const Tally *tally = &state->tally;
    sum->runs++;
    sum->ticks += state->tick;
    sum->distance += state->player.at.x;
    sum->jumps += tally->jumps;
    sum->falls += tally->falls;
    sum->pickups += tally->pickups;
    sum->spikes += tally->spikes;
    sum->islands += tally->islands;
    sum->food_on_path += tally->food_on_path;
    sum->food_scattered += tally->food_scattered;
}

Outcome trial_run(Trial trial, Measures *sum)
{
    RunnerState state = {0};
    Events events;
    Simulated player = simulated_player(trial.temper, trial.seed + ((uint64_t)trial.attempt << 32));
    Outcome outcome = FF_PLAYING;
    runner_start(trial.level, &state, trial.seed);
    while (outcome == FF_PLAYING && state.tick < trial.ticks) {
        bool button = simulated_button(&player, trial.level, &state);
        double from_x = state.player.at.x;
        events.count = 0;
        outcome = runner_tick(trial.level, &state, button, &events);
        note_landings(sum, &events);
        note_tick(sum, &state, from_x);
        if (trial.script)
            script_append(trial.script, &(Command){.slots[RUNNER_BUTTON] = button});
    }
    note_end(sum, &state);
    return outcome;
}
