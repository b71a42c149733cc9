/* The promises that the laying of the world makes, whatever the button does. */
#include "games/runner/tools/trial.h"
#include "support/support.h"

static const char *const settings[] = {
    "",
    "mode: wild\n",
    "platforms: three-points\npickups: mean\nbreeze: 6\nhills: 1\nrockets: 30\nenemies: 120\n",
    "platforms: motion\npickups: weighted-mean\nair_time: 2\ntank: 60\nfood: 900\nhats: 30\n",
    "platforms: none\npickups: none\nair_time: 0.9\nspikes: 60\n",
};

static Level *level_with(const char *keys)
{
    return level_of("format: 1\ngame: runner\nname: Test\n%s", keys);
}

/* Buttons that no simulated player presses: a chatter, a coin, a brick, and a perfect hopper. */
static bool odd_button(int style, const RunnerState *state, Random *random, bool was)
{
    switch (style) {
    case 0:
        return state->tick % 2;
    case 1:
        return random_below(random, 30) == 0 ? !was : was;
    case 2:
        return true;
    default:
        return state->player.stance == STANCE_RUNNING;
    }
}

static bool had_item(const RunnerState *state, const Item *item)
{
    for (const Item *old = state->items; old < state->items + state->item_count; old++)
        if (old->at.x == item->at.x && old->at.y == item->at.y && old->kind == item->kind)
            return true;
    return false;
}

static double land_within(const RunnerState *state, Extent sight)
{
    double length = 0;
    for (const Island *land = state->islands; land < state->islands + state->island_count; land++)
        length += greater(0, lesser(land->right, sight.right) - greater(land->left, sight.left));
    return length;
}

/* Compares the states themselves, so it does not rely on the rules' own list of spawns. */
static void check_sight(const RunnerState *before, const RunnerState *after)
{
    Extent sight = runner_sight(after), screen = runner_screen(after);
    int new_items = 0;
    for (const Item *item = after->items; item < after->items + after->item_count; item++)
        if (!had_item(before, item)) {
            assert_true(item_extent(item).left > sight.right);
            new_items++;
        }
    assert_true(land_within(before, sight) == land_within(after, sight));
    assert_true(after->spawn_count >= new_items && after->spawn_count < MOST_SPAWNS);
    for (int i = 0; i < after->spawn_count; i++)
        assert_true(after->spawns[i].box.left > sight.right);

    Vec2 feet = after->player.at;
    assert_true(8 * runner_tuning.size >= sight.top - sight.bottom);
    assert_true(feet.x > screen.left && feet.x < screen.right);
    assert_true(feet.y + runner_tuning.size > sight.bottom &&
                feet.y + runner_tuning.size < sight.top);
    assert_true(after->item_count < MOST_ITEMS && after->island_count < MOST_ISLANDS);
}

static void watch_a_run(const RunnerLevel *level, uint64_t seed, int style)
{
    RunnerState state = {0};
    Random random = {seed};
    Simulated player = simulated_player((Temper)(style % TEMPER_COUNT), seed);
    bool button = false;
    runner_start(level, &state, seed);
    for (Outcome outcome = FF_PLAYING; outcome == FF_PLAYING && state.tick < 7200;) {
        RunnerState before = state;
        button = style < TEMPER_COUNT ? simulated_button(&player, level, &state)
                                      : odd_button(style - TEMPER_COUNT, &state, &random, button);
        outcome = runner_tick(level, &state, button, NULL);
        check_sight(&before, &state);
    }
}

static void nothing_appears_or_moves_in_view(void **unused)
{
    (void)unused;
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Level *level = level_with(settings[i]);
        for (int run = 0; run < soaked(TEMPER_COUNT + 4); run++)
            watch_a_run(level->definition, (uint64_t)run + 100 * (uint64_t)i,
                        run % (TEMPER_COUNT + 4));
        ff_level_close(level);
    }
}

static void every_hazard_is_marked_a_reaction_ahead(void **unused)
{
    (void)unused;
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Level *level = level_with(settings[i]);
        Measures sum = no_measures();
        for (int run = 0; run < soaked(10); run++)
            trial_run((Trial){level->definition, (Temper)(run % TEMPER_COUNT), (uint64_t)run,
                              .ticks = 14400},
                      &sum);
        assert_in_range((int)(lesser(sum.least_warning, 9) * 1000), 650, 2000);
        ff_level_close(level);
    }
}

/* One tap from here, and then nothing. It may end in water only if that is a brook whose brink was
 * marked, or in view, in good time. */
static void check_leap_of_faith(const RunnerLevel *level, RunnerState state)
{
    runner_tick(level, &state, false, NULL);
    if (state.player.stance != STANCE_RUNNING)
        return;
    runner_tick(level, &state, true, NULL);
    while (state.player.stance == STANCE_AIRBORNE && state.player.launch != LAUNCH_BOUNCE &&
           state.player.launch != LAUNCH_OUCH)
        runner_tick(level, &state, false, NULL);
    if (state.player.stance != STANCE_SUNK)
        return;
    const Island *before = state.islands;
    while (before + 1 < state.islands + state.island_count && before[1].left < state.player.at.x)
        before++;
    assert_true(before + 1 < state.islands + state.island_count);
    assert_near(before[1].left - before->right, runner_tuning.brook, 1e-6);
    assert_true(before->warned_at && seconds_of(state.tick - before->warned_at) > 0.65);
}

static void a_jump_from_any_ground_finds_ground(void **unused)
{
    (void)unused;
    Level *level = level_with("");
    int leaps = 0;
    for (int run = 0; run < soaked(20); run++) {
        RunnerState state = {0};
        Simulated player = simulated_player((Temper)(run % TEMPER_IDLE), (uint64_t)run);
        runner_start(level->definition, &state, (uint64_t)run);
        while (state.tick < 7200) {
            runner_tick(level->definition, &state,
                        simulated_button(&player, level->definition, &state), NULL);
            if (state.player.stance != STANCE_RUNNING || state.player.stance_ticks > 0)
                continue;
            /* From each landing, every take-off up to the brink. */
            for (RunnerState on = state; on.player.stance == STANCE_RUNNING &&
                                         on.player.stance_ticks < 2 * TICKS_PER_SECOND;
                 leaps++) {
                check_leap_of_faith(level->definition, on);
                for (int i = 0; i < 13; i++)
                    runner_tick(level->definition, &on, false, NULL);
            }
        }
    }
    assert_true(leaps > 2000);
    ff_level_close(level);
}

static Measures measure(const char *keys, Temper temper)
{
    Level *level = level_with(keys);
    Measures sum = no_measures();
    for (int seed = 0; seed < soaked(20); seed++)
        trial_run((Trial){level->definition, temper, (uint64_t)seed, .ticks = 14400}, &sum);
    ff_level_close(level);
    return sum;
}

static void prediction_beats_blind_placement(void **unused)
{
    (void)unused;
    for (int slow = 0; slow < 2; slow++) {
        Temper temper = slow ? TEMPER_SLOW : TEMPER_STEADY;
        Measures own = measure("", temper);
        Measures blind = measure("platforms: none\npickups: none\n", temper);
        assert_true(own.jumps > 0 && 100 * own.falls <= own.jumps);
        assert_true(5 * own.falls <= blind.falls);
        assert_true(own.pickups >= 2 * blind.pickups);
        /* The comparison is fair only while the blind world has as much of everything, and no more
         * gaps. */
        assert_near((double)blind.islands / blind.distance / ((double)own.islands / own.distance),
                    1, 0.07);
        assert_near(blind.over_land / blind.distance, own.over_land / own.distance, 0.03);
        assert_near((double)own.food_on_path / (double)own.food_scattered, 2, 0.1);
        assert_near((double)blind.food_scattered / blind.distance,
                    (double)(own.food_on_path + own.food_scattered) / own.distance, 0.02);
    }
}

static RunnerState cut_to_view(RunnerState state)
{
    double edge = runner_sight(&state).right;
    int kept = 0;
    for (int i = 0; i < state.item_count; i++)
        if (item_extent(&state.items[i]).left <= edge)
            state.items[kept++] = state.items[i];
    state.item_count = kept;
    while (state.island_count > 0 && state.islands[state.island_count - 1].left > edge)
        state.island_count--;
    for (int i = 0; i < state.island_count; i++)
        state.islands[i].right = lesser(state.islands[i].right, edge + 1);
    state.flight = (Flight){0};
    state.forecast = (Forecast){0};
    state.agenda = (Agenda){0};
    return state;
}

/* A twin that is shown nothing beyond the view presses alike. From some tick on it is shown no
 * world at all, and still presses alike for 650 ms. */
static void simulated_players_see_only_the_view_and_late(void **unused)
{
    (void)unused;
    Level *level = level_with("spikes: 60\n");
    for (int run = 0; run < soaked(12); run++) {
        RunnerState state = {0};
        Simulated player = simulated_player((Temper)(run % TEMPER_MASHING), (uint64_t)run),
                  twin = player;
        runner_start(level->definition, &state, (uint64_t)run);
        for (int blinded_at = 3000 + 37 * run; state.tick < blinded_at + 78;) {
            RunnerState shown =
                state.tick < blinded_at ? cut_to_view(state) : (RunnerState){.tick = state.tick};
            bool button = simulated_button(&player, level->definition, &state);
            assert_int_equal(simulated_button(&twin, level->definition, &shown), button);
            runner_tick(level->definition, &state, button, NULL);
        }
    }
    ff_level_close(level);
}

static void watching_pays(void **unused)
{
    (void)unused;
    Measures steady = measure("", TEMPER_STEADY);
    assert_true(steady.distance / runner_tuning.screen_width > 1.5 * (double)steady.runs * 120);
    for (Temper temper = TEMPER_MASHING; temper <= TEMPER_IDLE; temper++) {
        Measures careless = measure("", temper);
        assert_true(2 * careless.pickups <= steady.pickups);
        assert_true((double)careless.spikes / careless.distance >
                    3 * (double)steady.spikes / steady.distance);
    }
}

static void ten_hours_are_as_precise_as_two_minutes(void **unused)
{
    (void)unused;
    Level *level = level_with("");
    Measures brief = measure("", TEMPER_STEADY), day = no_measures();
    trial_run((Trial){level->definition, TEMPER_STEADY, .ticks = 36000 * TICKS_PER_SECOND}, &day);
    assert_true(day.distance > 7e5 && day.spawned_in_view == 0 && 100 * day.falls < day.jumps);
    assert_near(day.error_sum / (double)day.predictions,
                brief.error_sum / (double)brief.predictions, 0.02);
    assert_near((double)day.pickups / day.distance, (double)brief.pickups / brief.distance, 0.02);
    ff_level_close(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_appears_or_moves_in_view),
        cmocka_unit_test(every_hazard_is_marked_a_reaction_ahead),
        cmocka_unit_test(a_jump_from_any_ground_finds_ground),
        cmocka_unit_test(prediction_beats_blind_placement),
        cmocka_unit_test(simulated_players_see_only_the_view_and_late),
        cmocka_unit_test(watching_pays),
        cmocka_unit_test(ten_hours_are_as_precise_as_two_minutes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
