/* Every line of the movement table, measured on the rules. */
#include "games/cube/rules/cube.h"
#include "support/support.h"

#include <stdio.h>

#define FLOOR "{at: [0, -0.5, 0], size: [2000, 1, 2000]}"
/* A wall whose face the cube touches at x = 0. */
#define WALL "{at: [1, 0, 0], size: [1, 2000, 2000]}"

static Run *start_at(const char *start, const char *things)
{
    return ff_run_start(
        level_of("{format: 1, game: cube, name: T, start: [%s], things: [%s]}", start, things), 0);
}

static Character *body(const Run *run)
{
    return &((CubeState *)run->state)->player.body;
}

static double level_speed(const Run *run)
{
    return v3_length(v3_flat(body(run)->velocity));
}

/* Jumps with a press of so many ticks, and returns the height gained by the time it lands. */
static double jump_for(Run *run, int press, const char *move)
{
    char pressing[64];
    snprintf(pressing, sizeof pressing, "%s jump=1", move);
    double from = body(run)->at.y, top = from;
    for (int tick = 0; tick == 0 || (body(run)->ground == NO_THING && tick < 1000); tick++) {
        play_ticks(run, 1, tick < press ? pressing : move);
        top = greater(top, body(run)->at.y);
    }
    play_ticks(run, 1, move);
    return top - from;
}

static void falls_at_twenty(void **unused)
{
    Run *run = start_at("0, 100, 0", FLOOR);
    play_ticks(run, 120, "");
    assert_near(body(run)->velocity.y, -20, 1e-9);
    assert_near(body(run)->at.y, 90, 1e-9);
    close_with_level(run);
}

static void runs_as_fast_as_the_stick_says(void **unused)
{
    Run *run = start_at("0, 0.5, 0", FLOOR);
    play_ticks(run, 30, "move=0,1");
    assert_near(level_speed(run), 10, 1e-6);
    play_ticks(run, 200, "move=0,1");
    assert_near(level_speed(run), 15, 1e-6);
    play_ticks(run, 200, "move=1,1");
    assert_near(level_speed(run), 15, 0.01);
    play_ticks(run, 200, "move=0.5,0");
    assert_near(level_speed(run), 7.5, 1e-6);
    play_ticks(run, 30, "");
    assert_near(level_speed(run), 0, 1e-9);
    assert_near(body(run)->at.y, 0.5, 1e-6);
    close_with_level(run);
}

static void jumps_from_two_to_seven_metres(void **unused)
{
    Run *run = start_at("0, 0.5, 0", FLOOR);
    double last = 0;
    for (int press = 1; press <= 60; press++) {
        double height = jump_for(run, press, "");
        if (press <= 10)
            assert_near(height, 2, 0.01);
        else if (press >= 36)
            assert_near(height, 7, 0.05);
        else
            assert_near(height - last, 0.2, 0.1);
        last = height;
    }
    close_with_level(run);
}

static void running_jumps_have_their_lengths(void **unused)
{
    Run *run = start_at("0, 0.5, 0", FLOOR);
    play_ticks(run, 120, "move=0,1");
    double from = body(run)->at.z;
    jump_for(run, 5, "move=0,1");
    assert_near(body(run)->at.z - from, 13.4, 0.3);
    from = body(run)->at.z;
    jump_for(run, 50, "move=0,1");
    assert_near(body(run)->at.z - from, 27, 0.5);
    close_with_level(run);
}

static void a_jump_can_be_steered_back(void **unused)
{
    Run *run = start_at("0, 0.5, 0", FLOOR);
    play_ticks(run, 120, "move=0,1");
    double from = body(run)->at.z;
    play_ticks(run, 1, "move=0,1 jump=1");
    play_ticks(run, 60, "move=0,-1 jump=1");
    assert_near(body(run)->velocity.z, 5, 0.01);
    play_ticks(run, 140, "move=0,-1");
    assert_int_equal(body(run)->ground, NO_THING);
    assert_true(body(run)->at.z < from);
    close_with_level(run);
}

static bool jumps_after_edge(int late)
{
    Run *run = start_at("0, 0.5, 0", "{at: [0, -0.5, 0], size: [10, 1, 10]}");
    do
        play_ticks(run, 1, "move=0,1");
    while (body(run)->ground != NO_THING);
    play_ticks(run, late, "move=0,1");
    play_ticks(run, 1, "move=0,1 jump=1");
    bool jumped = body(run)->velocity.y > 8;
    close_with_level(run);
    return jumped;
}

static bool jumps_before_landing(int early)
{
    /* Ten metres take exactly 120 ticks. */
    Run *run = start_at("0, 10.499, 0", FLOOR);
    play_ticks(run, 120 - early, "");
    play_ticks(run, 1, "jump=1");
    play_ticks(run, early + 2, "");
    bool jumped = body(run)->velocity.y > 8;
    close_with_level(run);
    return jumped;
}

static void forgives_a_tenth_of_a_second(void **unused)
{
    assert_true(jumps_after_edge(12));
    assert_false(jumps_after_edge(14));
    assert_true(jumps_before_landing(12));
    assert_false(jumps_before_landing(15));
}

static void walks_over_low_steps_only(void **unused)
{
    Run *run = start_at("0, 0.5, 0", FLOOR ", {at: [0, 0.175, 15], size: [9, 0.35, 10]},"
                                           "{at: [0, 0.2, 35], size: [9, 0.4, 10]}");
    play_ticks(run, 60, "move=0,1");
    while (body(run)->at.z < 29) {
        play_ticks(run, 1, "move=0,1");
        assert_near(level_speed(run), 15, 1e-6);
        assert_int_not_equal(body(run)->ground, NO_THING);
    }
    play_ticks(run, 60, "move=0,1");
    assert_near(body(run)->at.z, 29.5, 0.001);
    close_with_level(run);
}

static void slips_past_a_clipped_corner(void **unused)
{
    Run *run = start_at("0, 0.5, 0", FLOOR ", {at: [1.35, 2, 10], size: [2, 4, 2]},"
                                           "{at: [-1, 2, 30], size: [2, 4, 2]}");
    play_ticks(run, 150, "move=0,1");
    assert_near(level_speed(run), 15, 1e-6);
    assert_near(body(run)->at.x, -0.15, 0.001);
    play_ticks(run, 150, "move=0,1");
    assert_near(body(run)->at.z, 28.5, 0.001);
    close_with_level(run);

    run = start_at("0, 0.5, 0", FLOOR ", {at: [1.35, 2, 0], size: [2, 0.5, 9]}");
    assert_true(jump_for(run, 5, "") >= 2);
    assert_near(body(run)->at.x, -0.15, 0.001);
    close_with_level(run);
}

static Run *start_on_slope(int degrees)
{
    char things[128];
    snprintf(things, sizeof things, "{size: [50, 1, 400], turn: [%d, 0, 0]}", -degrees);
    Run *run = start_at("0, 8, 0", things);
    play_ticks(run, 120, "");
    return run;
}

static void stands_on_slopes_up_to_75_degrees(void **unused)
{
    for (int degrees = 15; degrees <= 75; degrees += 15) {
        Run *run = start_on_slope(degrees);
        assert_near(v3_length(body(run)->velocity), 0, 1e-9);
        assert_near(body(run)->ground_normal.y, cos(radians(degrees)), 1e-6);
        for (int tick = 0; tick < 600; tick++) {
            play_ticks(run, 1, tick < 200 ? "move=0,1" : "move=0.3,-1");
            assert_int_not_equal(body(run)->ground, NO_THING);
        }
        assert_near(v3_length(body(run)->velocity), 15, 0.02);
        close_with_level(run);
    }
    Run *run = start_on_slope(77);
    assert_int_equal(body(run)->ground, NO_THING);
    assert_true(body(run)->velocity.y < -5);
    close_with_level(run);
}

static void stays_down_over_a_crest(void **unused)
{
    Run *run = start_at(
        "0, 0.5, -10",
        "{at: [0, -0.5, -10], size: [9, 1, 20]},"
        "{shape: group, turn: [60, 0, 0], things: [{at: [0, -0.5, 30], size: [9, 1, 60]}]}");
    for (int tick = 0; tick < 300; tick++) {
        play_ticks(run, 1, "move=0,1");
        assert_int_not_equal(body(run)->ground, NO_THING);
    }
    assert_true(body(run)->at.y < -15);
    close_with_level(run);
}

static void slides_on_a_wall(void **unused)
{
    Run *run = start_at("0, 100, 0", WALL);
    play_ticks(run, 10, "move=1,0");
    double before = body(run)->velocity.y;
    play_ticks(run, 120, "move=1,0");
    assert_near(body(run)->velocity.y - before, -10, 1e-6);
    body(run)->velocity.y = 30;
    play_ticks(run, 120, "move=1,0");
    assert_near(body(run)->velocity.y, 15, 1e-6);
    close_with_level(run);
}

static void wall_jumps_keep_the_speed_along_the_wall(void **unused)
{
    static const struct {
        int press;
        double away;
    } cases[] = {{1, 5}, {10, 5}, {23, 6.5}, {36, 8}, {50, 8}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Run *run = start_at("0, 100, 0", WALL);
        play_ticks(run, 60, "move=0,1");
        play_ticks(run, 1, "jump=1");
        assert_near(body(run)->velocity.y, 6.325 - 20.0 / 120, 1e-6);
        play_ticks(run, cases[i].press - 1, "jump=1");
        play_ticks(run, 5, "");
        assert_near(body(run)->velocity.x, -cases[i].away, 1e-6);
        assert_near(body(run)->velocity.z, 10, 1e-6);
        close_with_level(run);
    }
}

/* Taps on meeting each wall, steering as told after a jump from one on the right or the left. */
static void chain_wall_jumps(Run *run, int jumps, const char *from_right, const char *from_left)
{
    for (int jump = 0; jump < jumps; jump++) {
        const char *move = body(run)->wall_normal.x < 0 ? from_right : from_left;
        play_ticks(run, 1, "jump=1");
        for (int tick = 0; tick < 300 && body(run)->wall == NO_THING; tick++)
            play_ticks(run, 1, move);
    }
}

static void two_walls_climb_faster_than_one(void **unused)
{
    Run *one = start_at("0, 0, 0", WALL);
    play_ticks(one, 1, "");
    chain_wall_jumps(one, 10, "move=1,0", "");
    assert_near(body(one)->at.y / 10, 0.6, 0.07);

    Run *two = start_at("0, 0, 0", WALL ", {at: [-3, 0, 0], size: [1, 2000, 2000]}");
    play_ticks(two, 1, "");
    chain_wall_jumps(two, 10, "move=-1,0", "move=1,0");
    assert_true(body(two)->at.y / two->ticks > 2 * body(one)->at.y / one->ticks);
    close_with_level(one);
    close_with_level(two);
}

static void overspeed_builds_on_walls_and_fades(void **unused)
{
    Run *run = start_at("0, 60, 0", FLOOR "," WALL ", {at: [-3, 0, 0], size: [1, 2000, 2000]}");
    play_ticks(run, 100, "move=0,1");
    chain_wall_jumps(run, 6, "move=0,1", "move=0,1");
    double gained = body(run)->velocity.z;
    assert_true(gained > 20);
    play_ticks(run, 120, "move=0,1");
    assert_near(body(run)->velocity.z, gained - 1, 0.01);
    while (body(run)->ground == NO_THING)
        play_ticks(run, 1, "move=0,1");
    assert_true(body(run)->velocity.z > 17);
    play_ticks(run, 40, "move=0,1");
    assert_near(body(run)->velocity.z, 15, 1e-6);
    close_with_level(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(falls_at_twenty),
        cmocka_unit_test(runs_as_fast_as_the_stick_says),
        cmocka_unit_test(jumps_from_two_to_seven_metres),
        cmocka_unit_test(running_jumps_have_their_lengths),
        cmocka_unit_test(a_jump_can_be_steered_back),
        cmocka_unit_test(forgives_a_tenth_of_a_second),
        cmocka_unit_test(walks_over_low_steps_only),
        cmocka_unit_test(slips_past_a_clipped_corner),
        cmocka_unit_test(stands_on_slopes_up_to_75_degrees),
        cmocka_unit_test(stays_down_over_a_crest),
        cmocka_unit_test(slides_on_a_wall),
        cmocka_unit_test(wall_jumps_keep_the_speed_along_the_wall),
        cmocka_unit_test(two_walls_climb_faster_than_one),
        cmocka_unit_test(overspeed_builds_on_walls_and_fades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
