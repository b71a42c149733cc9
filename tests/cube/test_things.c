/* What pads, platforms, checkpoints, teleporters and deadly things do to the cube. */
#include "games/cube/rules/cube.h"
#include "support/support.h"

#define FLOOR "{at: [0, -0.5, 0], size: [200, 1, 200]}"

static Run *start_among(const char *things)
{
    return ff_run_start(
        level_of("{format: 1, game: cube, name: T, start: [0, 0.5, 0], things: [%s]}", things), 0);
}

static Player *player(const Run *run)
{
    return &((CubeState *)run->state)->player;
}

static void a_platform_carries_and_hands_over_its_velocity(void **unused)
{
    Run *run = start_among("{at: [0, -0.5, 0], size: [4, 1, 4], path: {through: [[40, 20, 0]], "
                           "seconds: 10, steady: true}}");
    play_ticks(run, 120, "");
    Vec3 before = player(run)->body.at;
    play_ticks(run, 120, "");
    assert_near(v3_distance(player(run)->body.at, v3_add(before, v3(4, 2, 0))), 0, 1e-3);
    play_ticks(run, 1, "jump=1");
    assert_near(player(run)->body.velocity.x, 4, 1e-6);
    assert_near(player(run)->body.velocity.y, 2 + 8.944 - 20.0 / 120, 1e-6);
    play_ticks(run, 239, "");
    assert_near(v3_distance(player(run)->body.at, v3_add(before, v3(12, 6, 0))), 0, 0.05);
    close_with_level(run);
}

static void a_falling_lift_keeps_its_rider(void **unused)
{
    Run *run = start_among(
        "{at: [0, -0.5, 0], size: [4, 1, 4], path: {through: [[0, -30, 0]], seconds: 3}}");
    play_ticks(run, 10, "");
    for (int tick = 0; tick < 1500; tick++) {
        play_ticks(run, 1, "");
        assert_int_equal(player(run)->body.ground, 0);
    }
    close_with_level(run);
}

static void a_turntable_carries_without_drift(void **unused)
{
    Run *run = start_among("{at: [5, -0.5, 0], size: [20, 1, 20], spin: [0, 90, 0]}");
    play_ticks(run, 120, "");
    Vec3 before = player(run)->body.at;
    play_ticks(run, 240, "");
    assert_near(v3_distance(player(run)->body.at, before), 2 * v3_distance(before, v3(5, 0.5, 0)),
                0.01);
    play_ticks(run, 240 + 480 * 9, "");
    assert_near(v3_distance(player(run)->body.at, before), 0, 0.05);
    close_with_level(run);
}

static void a_mover_pushes_however_fast(void **unused)
{
    static const char *const rams[] = {
        FLOOR
        ", {at: [-3, 2, 0], size: [1, 4, 9], path: {through: [[9, 0, 0]], seconds: 2, wait: 1}}",
        FLOOR ", {at: [-3, 2, 0], size: [0.05, 4, 9], path: {through: [[9, 0, 0]], seconds: 0.1, "
              "wait: 1, steady: true}}"};
    for (int i = 0; i < COUNT_OF(rams); i++) {
        Run *run = start_among(rams[i]);
        play_ticks(run, 400, "");
        assert_true(player(run)->body.at.x > 6.5);
        assert_int_equal(player(run)->deaths, 0);
        close_with_level(run);
    }
}

static void a_press_crushes_only_where_there_is_no_room(void **unused)
{
    Run *run =
        start_among(FLOOR ", {at: [0, 4, 0], size: [4, 2, 4], path: {through: [[0, -3, 0]]}}");
    play_ticks(run, 140, "");
    assert_int_equal(player(run)->deaths, 0);
    play_ticks(run, 20, "");
    assert_int_equal(player(run)->deaths, 1);
    close_with_level(run);

    run = start_among(FLOOR ", {at: [2.1, 4, 0], size: [4, 2, 4], path: {through: [[0, -3, 0]]}}");
    play_ticks(run, 240, "");
    assert_int_equal(player(run)->deaths, 0);
    assert_near(player(run)->body.at.x, -0.4, 0.06);
    close_with_level(run);
}

static void a_pad_throws_along_its_top(void **unused)
{
    Run *run = start_among(FLOOR ", {at: [0, 0.1, 10], size: [3, 0.2, 3], bounce: 20}");
    double top = 0;
    for (int tick = 0; tick < 300; tick++) {
        play_ticks(run, 1, "move=0,1");
        top = greater(top, player(run)->body.at.y);
    }
    assert_near(top, 0.7 + 10, 0.05);
    assert_near(player(run)->body.velocity.z, 15, 1e-6);
    close_with_level(run);
}

static void dying_returns_to_the_checkpoint_within_half_a_second(void **unused)
{
    static const char *const ends[] = {FLOOR
                                       ", {at: [0, 2, 5], size: [9, 4, 1], checkpoint: true}, {at: "
                                       "[0, 0, 20], size: [3, 0.2, 3], deadly: true}",
                                       "{at: [0, -0.5, 0], size: [20, 1, 20]}, {at: [0, 2, 5], "
                                       "size: [9, 4, 1], checkpoint: true}"};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        Run *run = start_among(ends[i]);
        while (!player(run)->deaths && run->ticks < 600)
            play_ticks(run, 1, "move=0,1");
        play_ticks(run, 60, "");
        assert_int_equal(player(run)->deaths, 1);
        assert_near(v3_distance(player(run)->body.at, v3(0, 0.5, 5)), 0, 1e-3);
        assert_int_equal(run->outcome, FF_PLAYING);
        close_with_level(run);
    }
}

static void teleporters_keep_the_speed_and_do_not_loop(void **unused)
{
    Run *run = start_among(FLOOR ", {id: a, at: [0, 2, 10], size: [4, 4, 2], teleport: b},"
                                 "{id: b, at: [50, 2, 0], size: [4, 4, 2], teleport: a}");
    play_ticks(run, 160, "move=0,1");
    assert_near(player(run)->body.at.x, 50, 1e-6);
    assert_near(player(run)->body.velocity.z, 15, 1e-6);
    play_ticks(run, 240, "move=0,-1");
    assert_near(player(run)->body.at.x, 0, 1e-6);
    close_with_level(run);
}

static void a_thin_goal_wins_at_any_speed(void **unused)
{
    for (int speed = 20; speed <= 240; speed += 11) {
        Run *run = start_among(FLOOR ", {at: [0, 2, 20], size: [9, 9, 0.01], goal: true}");
        character_launch(&player(run)->body, v3(0, 1, speed));
        play_ticks(run, 240, "move=0,1");
        assert_int_equal(run->outcome, FF_WON);
        close_with_level(run);
    }
}

static void a_checkpoint_returns_the_cube_to_ground(void **unused)
{
    const char *levels[] = {
        "{at: [0, -0.5, 0], size: [8, 1, 8]}, {at: [0, 0, 0], size: [4, 4, 4], checkpoint: true}",
        "{at: [0, -0.5, 0], size: [8, 1, 8]}, {shape: sphere, at: [0, 1, 0], radius: 3, "
        "checkpoint: true}",
        "{at: [0, -0.5, 0], size: [8, 1, 8], path: &far {through: [[99, 0, 0]], seconds: 20}}, "
        "{at: [0, 1, 0], size: [4, 2, 4], checkpoint: true, path: *far}"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Run *run = start_among(levels[i]);
        play_ticks(run, 600, "");
        play_ticks(run, 120, "move=0,1");
        play_ticks(run, 1200, "");
        assert_int_equal(player(run)->deaths, 1);
        assert_int_equal(player(run)->body.ground, 0);
        close_with_level(run);
    }
}

static void a_teleporter_leads_onto_a_compound(void **unused)
{
    Run *run = start_among(
        "{at: [0, 1, 0], size: [2, 2, 2], teleport: tower}, {id: tower, shape: compound, "
        "at: [50, 0, 0], parts: [{at: [0, -3, 0], size: [6, 1, 6]}, {at: [0, 2, 0], size: [6, 1, "
        "6]}]}");
    play_ticks(run, 240, "");
    assert_near(v3_distance(player(run)->body.at, v3(50, 3, 0)), 0, 0.01);
    close_with_level(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_platform_carries_and_hands_over_its_velocity),
        cmocka_unit_test(a_falling_lift_keeps_its_rider),
        cmocka_unit_test(a_turntable_carries_without_drift),
        cmocka_unit_test(a_mover_pushes_however_fast),
        cmocka_unit_test(a_press_crushes_only_where_there_is_no_room),
        cmocka_unit_test(a_pad_throws_along_its_top),
        cmocka_unit_test(dying_returns_to_the_checkpoint_within_half_a_second),
        cmocka_unit_test(teleporters_keep_the_speed_and_do_not_loop),
        cmocka_unit_test(a_checkpoint_returns_the_cube_to_ground),
        cmocka_unit_test(a_teleporter_leads_onto_a_compound),
        cmocka_unit_test(a_thin_goal_wins_at_any_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
