#include "app/settings.h"
#include "base/random.h"
#include "support/support.h"

enum { LEFT, RIGHT, DOWN, UP, JUMP };

static const Action actions[] = {
    {"left", "", "key:A pad:-leftx"},           {"right", "", "key:D pad:+leftx"},
    {"down", "", "key:S pad:+lefty"},           {"up", "", "key:W key:Up pad:-lefty"},
    {"jump", "", "key:Space mouse:left pad:a"},
};
static const Looking usual = {.sensitivity = {1, 1}};

static Controls controls_of(const Input *input, Looking looking)
{
    Bindings bindings = bindings_default(actions, COUNT_OF(actions));
    return controls_read(&bindings, input, looking, 0.01);
}

static Input stick_at(Key stick, double length, double angle)
{
    Input input = {0};
    input_set(&input, stick + (cos(angle) > 0), fabs(length * cos(angle)));
    input_set(&input, stick + 2 + (sin(angle) < 0), fabs(length * sin(angle)));
    return input;
}

static void the_dead_zone_is_round_and_drift_moves_nothing(void **state)
{
    (void)state;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        double angle = radians(degrees);
        Input drift = stick_at(KEY_LEFT_STICK, 0.2, angle),
              pushed = stick_at(KEY_LEFT_STICK, 0.6, angle);
        Controls controls = controls_of(&drift, usual);
        assert_near(v2_length(controls_stick(&controls, LEFT, RIGHT, DOWN, UP)), 0, 0);
        assert_false(drift.now.anything || drift.last_used == DEVICE_PAD);
        controls = controls_of(&pushed, usual);
        Vec2 stick = controls_stick(&controls, LEFT, RIGHT, DOWN, UP);
        assert_near(v2_length(stick), 0.52, 0.01);
        assert_near(wrap_angle(atan2(stick.y, stick.x) - angle), 0, 1e-6);
        drift = stick_at(KEY_RIGHT_STICK, 0.2, angle);
        assert_near(v2_length(controls_of(&drift, usual).look), 0, 0);
    }
}

static void a_tap_shorter_than_a_frame_counts_once(void **state)
{
    (void)state;
    Input input = {0};
    input_set(&input, KEY_SPACE, 1);
    input_set(&input, KEY_SPACE, 0);
    Controls waiting = {0}, frame = controls_of(&input, usual), idle = {0};
    controls_gather(&waiting, &frame);
    controls_gather(&waiting, &idle);
    Button first = controls_take(&waiting).actions[JUMP],
           second = controls_take(&waiting).actions[JUMP];
    assert_true(first.pressed && first.held);
    assert_false(second.pressed || second.held);
}

static void each_axis_has_its_own_inversion_and_sensitivity(void **state)
{
    (void)state;
    Input input = {.now.motion = {10, -10}};
    Vec2 plain = controls_of(&input, usual).look;
    Vec2 changed = controls_of(&input, (Looking){.sensitivity = {2, 0.5}, .invert_y = true}).look;
    assert_true(plain.x > 0 && plain.y > 0);
    assert_near(changed.x, 2 * plain.x, 1e-12);
    assert_near(changed.y, -0.5 * plain.y, 1e-12);
    assert_near(controls_of(&input, (Looking){.sensitivity = {1, 1}, .invert_x = true}).look.x,
                -plain.x, 0);
}

static void every_key_is_read_back_from_its_name(void **state)
{
    (void)state;
    for (Key key = 1; key < KEY_COUNT; key++)
        assert_int_equal(key_parse(key_name(key).text), key);
    assert_int_equal(key_parse("KEY:left_shift"), KEY_LEFT_SHIFT);
    assert_int_equal(key_parse("key:nonsense"), KEY_NONE);
}

static void taking_another_actions_key_swaps_the_two(void **state)
{
    (void)state;
    Bindings bindings = bindings_default(actions, COUNT_OF(actions));
    assert_true(bindings_assign(&bindings, JUMP, key_parse("key:W")));
    assert_int_equal(binding_shown(&bindings.of_game[JUMP], DEVICE_KEYBOARD), key_parse("key:W"));
    assert_int_equal(binding_shown(&bindings.of_game[UP], DEVICE_KEYBOARD), KEY_SPACE);
    assert_int_equal(binding_shown(&bindings.of_game[JUMP], DEVICE_PAD), key_parse("pad:a"));
    assert_true(binding_has(&bindings.of_game[JUMP], KEY_MOUSE_LEFT));
    assert_true(bindings_assign(&bindings, UP, key_parse("key:W")));
    assert_int_equal(binding_shown(&bindings.of_game[JUMP], DEVICE_KEYBOARD), KEY_SPACE);
}

static void any_key_leaves_out_pause_and_keys_with_other_work(void **state)
{
    (void)state;
    static const Action table[] = {{"jump", "", "any"}, {"overlay", "", "key:F3"}};
    static const struct {
        const char *key;
        bool jumps;
    } cases[] = {{"key:R", true},   {"mouse:right", true}, {"pad:y", true},
                 {"key:F3", false}, {"key:Escape", false}, {"pad:start", false}};
    Bindings bindings = bindings_default(table, COUNT_OF(table));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Input input = {0};
        input_set(&input, key_parse(cases[i].key), 1);
        assert_int_equal(controls_read(&bindings, &input, usual, 0).actions[0].held,
                         cases[i].jumps);
    }
}

static void check_bindings(const Bindings *bindings, const Bindings *saved)
{
    assert_true(binding_has(&bindings->pause, KEY_ESCAPE) &&
                binding_has(&bindings->pause, KEY_PAD_START));
    for (int action = -STAGE_ACTIONS; action < bindings->count; action++) {
        const Binding *binding = bindings_get(bindings, action),
                      *kept = bindings_get(saved, action);
        assert_true(binding->count == kept->count && binding->any == kept->any);
        for (int i = 0; i < binding->count; i++) {
            assert_int_equal(binding->keys[i], kept->keys[i]);
            for (int other = -STAGE_ACTIONS; other < action; other++)
                assert_false(binding_has(bindings_get(bindings, other), binding->keys[i]));
        }
    }
}

static void no_rebinding_takes_pause_away_or_gives_a_key_two_jobs(void **state)
{
    (void)state;
    Random random = random_stream(3, 0);
    for (int game = 0; game < game_count(); game++) {
        const GameView *view = view_of(game_at(game));
        Settings settings = {0};
        Bindings bindings = settings_bindings(&settings, view);
        for (int action = 0; action < view->action_count; action++) {
            bool whole;
            binding_parse(view->actions[action].bindings, &whole);
            assert_true(whole);
        }
        for (int i = 0; i < soaked(30); i++) {
            int action = random_below(&random, view->action_count + STAGE_ACTIONS) - STAGE_ACTIONS;
            Key key = i % 2 ? 4 + random_below(&random, 42)
                            : KEY_MOUSE + random_below(&random, KEY_COUNT - KEY_MOUSE);
            assert_int_equal(bindings_assign(&bindings, action, key), !key_is_reserved(key));
            assert_true(key_is_reserved(key) || binding_has(bindings_get(&bindings, action), key));
            settings_set_bindings(&settings, view, &bindings);
            Bindings saved = settings_bindings(&settings, view);
            check_bindings(&bindings, &saved);
        }
        settings_free(&settings);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dead_zone_is_round_and_drift_moves_nothing),
        cmocka_unit_test(a_tap_shorter_than_a_frame_counts_once),
        cmocka_unit_test(each_axis_has_its_own_inversion_and_sensitivity),
        cmocka_unit_test(every_key_is_read_back_from_its_name),
        cmocka_unit_test(taking_another_actions_key_swaps_the_two),
        cmocka_unit_test(any_key_leaves_out_pause_and_keys_with_other_work),
        cmocka_unit_test(no_rebinding_takes_pause_away_or_gives_a_key_two_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
