#include "games/runner/rules/runner.h"
#include "support/support.h"

static Run *start(const char *keys)
{
    return ff_run_start(level_of("format: 1\ngame: runner\nname: Test\n%s", keys), 3);
}

static const char *const empty = "spikes: 0\nenemies: 0\nrockets: 0\nfood: 0\n";

static const RunnerState *state_of(const Run *run)
{
    return run->state;
}

static void wait_for(Run *run, Stance stance)
{
    for (int i = 0; i < 30 * TICKS_PER_SECOND && state_of(run)->player.stance != stance; i++)
        play_ticks(run, 1, "jump=0");
    assert_int_equal(state_of(run)->player.stance, stance);
}

/* Taps, and comes back to the ground. */
static void tap(Run *run)
{
    play_ticks(run, 6, "jump=1");
    wait_for(run, STANCE_RUNNING);
}

static void a_tap_jumps_for_the_air_time_and_costs_no_gas(void **unused)
{
    (void)unused;
    Run *run = start("hills: 0\nbreeze: 0\nair_time: 1.2\n");
    tap(run);
    assert_near(seconds_of(run->ticks), 1.2, 0.02);
    assert_near(state_of(run)->player.gas, 2.5, 0);
    close_with_level(run);
}

static void holding_flies_until_the_gas_is_gone(void **unused)
{
    (void)unused;
    Run *run = start(empty);
    play_ticks(run, 2 * TICKS_PER_SECOND, "jump=1");
    assert_true(state_of(run)->player.flying);
    assert_true(state_of(run)->player.at.y > runner_tuning.land + 2 * runner_tuning.jump_height);
    play_ticks(run, TICKS_PER_SECOND, "jump=1");
    assert_false(state_of(run)->player.flying);
    assert_near(state_of(run)->player.gas, 0, 0);
    close_with_level(run);
}

static void hops_are_capped_only_in_the_gentle_mode(void **unused)
{
    (void)unused;
    for (int wild = 0; wild < 2; wild++) {
        Run *run = start(wild ? "mode: wild\nspikes: 0\nenemies: 0\nrockets: 0\n" : empty);
        for (int i = 0; i < 300; i++)
            tap(run);
        double speed = state_of(run)->player.velocity.x;
        assert_true(wild ? speed > 5 * runner_tuning.top_speed : speed == runner_tuning.top_speed);
        close_with_level(run);
    }
}

static void a_late_jump_is_no_hop(void **unused)
{
    (void)unused;
    Run *run = start(empty);
    tap(run);
    play_ticks(run, TICKS_PER_SECOND / 4, "jump=0");
    tap(run);
    assert_near(state_of(run)->player.velocity.x, runner_tuning.run_speed, 0);
    tap(run);
    assert_near(state_of(run)->player.velocity.x, runner_tuning.run_speed + runner_tuning.hop_gain,
                0);
    close_with_level(run);
}

static void a_fall_is_rescued_within_three_seconds_or_ends_a_wild_run(void **unused)
{
    (void)unused;
    Run *run = start(empty);
    wait_for(run, STANCE_SUNK);
    int fell = run->ticks;
    wait_for(run, STANCE_RUNNING);
    assert_true(seconds_of(run->ticks - fell) < 3);
    assert_int_equal(state_of(run)->tally.falls, 1);
    assert_int_equal(run->outcome, FF_PLAYING);
    close_with_level(run);

    run = start("mode: wild\n");
    wait_for(run, STANCE_SUNK);
    assert_int_equal(run->outcome, FF_LOST);
    close_with_level(run);
}

static void food_refills_the_gas(void **unused)
{
    (void)unused;
    Run *run = start("food: 900\nspikes: 0\nenemies: 0\n");
    const RunnerState *state = state_of(run);
    play_ticks(run, TICKS_PER_SECOND / 2, "jump=1");
    double gas = state->player.gas;
    assert_int_equal(state->tally.pickups, 0);
    for (int i = 0; i < 3000 && state->tally.pickups == 0; i++)
        play_ticks(run, 1, "jump=0");
    assert_near(state->player.gas, gas + runner_tuning.gas_per_food, 1e-9);
    close_with_level(run);
}

static void enemies_bounce_a_hopper_and_rockets_carry_one(void **unused)
{
    (void)unused;
    Run *run = start("spikes: 0\nenemies: 60\nrockets: 5\n");
    const RunnerState *state = state_of(run);
    bool rode = false;
    for (int i = 0; i < 60 * TICKS_PER_SECOND; i++) {
        play_ticks(run, 1, state->player.stance == STANCE_RUNNING ? "jump=1" : "jump=0");
        rode |= state->player.stance == STANCE_RIDING &&
                state->player.velocity.x == runner_tuning.rocket_speed;
    }
    assert_true(rode);
    assert_true(state->tally.bounces > 5);
    close_with_level(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_jumps_for_the_air_time_and_costs_no_gas),
        cmocka_unit_test(holding_flies_until_the_gas_is_gone),
        cmocka_unit_test(hops_are_capped_only_in_the_gentle_mode),
        cmocka_unit_test(a_late_jump_is_no_hop),
        cmocka_unit_test(a_fall_is_rescued_within_three_seconds_or_ends_a_wild_run),
        cmocka_unit_test(food_refills_the_gas),
        cmocka_unit_test(enemies_bounce_a_hopper_and_rockets_carry_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
