/* The robot, its shots, and the machines and enemies of a room. */
#include "magnet/playing.h"

#define AT_ORIGIN "start: [0, 0.5, 0]"
#define CRATE "shape: box, size: [1, 1, 1], material: metal"

static Charge charge_of(const Run *run, const char *id)
{
    return dynamics_charge(&room_of(run)->dynamics, &state_of(run)->dynamics, thing_named(run, id));
}

static void the_robot_jumps_one_point_two_metres(void **state)
{
    (void)state;
    Run *run = room_with(AT_ORIGIN, "");
    wait_for(run, 0.2);
    double stood = robot_of(run)->at.y, highest = 0;
    for (int tick = 0; tick < 120; tick++) {
        play_ticks(run, 1, "jump=1");
        highest = greater(highest, robot_of(run)->at.y);
    }
    assert_near(highest - stood, 1.2, 0.01);
    close_with_level(run);
}

static void shots_charge_and_clear_the_first_metal_past_a_grille(void **state)
{
    (void)state;
    Run *run =
        room_with(AT_ORIGIN, "- {shape: box, at: [0, 1, 2], size: [4, 2, 0.1], grille: true}\n"
                             "- {id: near, at: [0, 0.5, 4], " CRATE "}\n"
                             "- {id: far, at: [0, 0.5, 8], " CRATE "}\n");
    play_ticks(run, 1, "aim=0,0.5,8 minus=1");
    assert_int_equal(charge_of(run, "near"), CHARGE_MINUS);
    assert_int_equal(charge_of(run, "far"), CHARGE_NONE);
    play_ticks(run, 1, "aim=0,0.5,8 clear=1");
    assert_int_equal(charge_of(run, "near"), CHARGE_NONE);
    play_ticks(run, 120, "move=0,1");
    assert_true(robot_of(run)->at.z < 2);
    close_with_level(run);
}

static void a_shot_on_a_wooden_crate_drags_it(void **state)
{
    (void)state;
    Run *run = room_with(
        AT_ORIGIN,
        "- {id: crate, shape: box, at: [0, 0.5, 4], size: [1, 1, 1], mass: 40}\n"
        "- {shape: box, at: [2.5, 2, 4], size: [1, 4, 9], material: metal, charge: plus}\n");
    wait_for(run, 1);
    shoot(run, place_of(run, "crate"), CHARGE_MINUS);
    wait_for(run, 2);
    assert_true(place_of(run, "crate").x > 1.2);
    close_with_level(run);
}

#define PLATE_AND_DOOR                                                                      \
    "- {id: plate, shape: box, at: [0, 0, 3], size: [2, 0.2, 2], plate: %d%s}\n"            \
    "- {id: door, shape: box, at: [9, 1.5, 0], size: [0.3, 3, 3], door: [0, 3, 0], needs: " \
    "[plate]}\n%s"

static Run *plate_room(int newtons, const char *plate_keys, const char *more)
{
    char things[1024];
    snprintf(things, sizeof things, PLATE_AND_DOOR, newtons, plate_keys, more);
    return room_with(AT_ORIGIN, things);
}

static void step_on_plate(Run *run)
{
    play_ticks(run, 144, "move=0,0.5");
    wait_for(run, 3);
}

static void a_plate_holds_a_door_open_while_it_is_pressed(void **state)
{
    (void)state;
    Run *run = plate_room(250, "", "");
    step_on_plate(run);
    assert_true(is_on(run, "plate"));
    assert_near(place_of(run, "door").y, 4.5, 0.01);
    play_ticks(run, 60, "move=0,1");
    wait_for(run, 3);
    assert_near(place_of(run, "door").y, 1.5, 0.01);
    close_with_level(run);

    run = plate_room(250, ", latch: true", "");
    step_on_plate(run);
    play_ticks(run, 60, "move=0,1");
    wait_for(run, 3);
    assert_near(place_of(run, "door").y, 4.5, 0.01);
    close_with_level(run);
}

static void a_plate_needs_its_force_and_needs_it_steadily(void **state)
{
    (void)state;
    Run *run = plate_room(330, "", "");
    step_on_plate(run);
    assert_false(is_on(run, "plate"));
    close_with_level(run);

    run = plate_room(600, "", "- {at: [0, 3, 3], mass: 20, " CRATE "}\n");
    for (int tick = 0; tick < 240; tick++) {
        play_ticks(run, 1, "");
        assert_false(is_on(run, "plate"));
    }
    close_with_level(run);
}

static void magnets_press_a_plate_too(void **state)
{
    (void)state;
    Run *run = plate_room(
        600, "",
        "- {id: box, at: [0, 0.6, 3], mass: 40, " CRATE "}\n"
        "- {shape: box, at: [0, 3, 3], size: [9, 1, 9], material: metal, charge: plus}\n");
    wait_for(run, 2);
    assert_false(is_on(run, "plate"));
    shoot(run, place_of(run, "box"), CHARGE_PLUS);
    wait_for(run, 1);
    assert_true(is_on(run, "plate"));
    close_with_level(run);
}

static void a_box_that_is_braked_on_its_way_up_throws_the_robot_on(void **state)
{
    (void)state;
    Run *run = room_with("start: [0, 1.5, 0]",
                         "- {at: [0, -0.6, 0], size: [9, 1, 9], material: metal, charge: plus}\n"
                         "- {id: box, at: [0, 0.5, 0], mass: 300, " CRATE "}\n");
    wait_for(run, 0.5);
    shoot(run, place_of(run, "box"), CHARGE_PLUS);
    wait_for(run, 0.2);
    shoot(run, place_of(run, "box"), CHARGE_MINUS);
    wait_for(run, 0.3);
    assert_true(robot_of(run)->at.y - place_of(run, "box").y > 1.5);
    close_with_level(run);
}

static void a_belt_carries_things_and_the_robot(void **state)
{
    (void)state;
    Run *run = room_with("start: [0, 1, 0]",
                         "- {shape: box, at: [0, 0.1, 0], size: [40, 0.2, 8], belt: [2, 0, 0]}\n"
                         "- {id: box, at: [0, 0.7, 3], mass: 100, " CRATE "}\n");
    wait_for(run, 3);
    assert_near(body_named(run, "box")->velocity.x, 2, 0.01);
    assert_near(robot_of(run)->velocity.x, 2, 0.01);
    assert_true(robot_of(run)->at.x > 4);
    close_with_level(run);
}

static void a_platform_carries_and_wakes_what_lies_on_it(void **state)
{
    (void)state;
    Run *run = room_with(AT_ORIGIN, "- {shape: box, at: [5, 1, 0], size: [3, 0.4, 3],\n"
                                    "   path: {through: [[4, 3, 0]], seconds: 4, wait: 3}}\n"
                                    "- {id: box, at: [5, 1.7, 0], mass: 100, " CRATE "}\n");
    double furthest = 0;
    for (int i = 0; i < 28; i++) {
        wait_for(run, 0.5);
        furthest = greater(furthest, place_of(run, "box").x);
    }
    assert_near(furthest, 9, 0.02);
    assert_near(v3_distance(place_of(run, "box"), v3(5, 1.7, 0)), 0, 0.02);
    close_with_level(run);
}

static void things_slide_and_roll_over_seams(void **state)
{
    (void)state;
    Run *run = room_with(
        AT_ORIGIN, "- {shape: box, at: [3, 0.5, 0], size: [1, 1, 8], friction: 0, repeat: {count: "
                   "40, step: [1, 0, 0]}}\n"
                   "- {id: box, at: [3, 1.5, 0], mass: 100, velocity: [12, 0, 0], " CRATE "}\n"
                   "- {id: slow, at: [3, 1.5, -2], mass: 100, velocity: [0.5, 0, 0], " CRATE "}\n"
                   "- {id: ball, shape: sphere, radius: 0.5, at: [3, 1.5, 2], mass: 10, velocity: "
                   "[12, 0, 0]}\n");
    wait_for(run, 3);
    assert_near(v3_distance(place_of(run, "box"), v3(39, 1.5, 0)), 0, 0.05);
    assert_near(v3_distance(place_of(run, "slow"), v3(4.5, 1.5, -2)), 0, 0.05);
    assert_near(v3_distance(place_of(run, "ball"), v3(39, 1.5, 2)), 0, 0.2);
    close_with_level(run);
}

static void capsules_and_stairs_come_to_rest(void **state)
{
    (void)state;
    Run *run = room_with(
        AT_ORIGIN,
        "- {id: log, shape: capsule, radius: 0.3, length: 3, at: [5, 2, 0], turn: [0, 0, 70], "
        "mass: 50}\n"
        "- {id: stairs, shape: compound, at: [-5, 1, 0], turn: [5, 0, 0], mass: 200, parts: [\n"
        "   {shape: box, at: [0, 0.25, 0], size: [2, 0.5, 2]},\n"
        "   {shape: box, at: [0, 0.75, 0.5], size: [2, 0.5, 1]}]}\n");
    wait_for(run, 5);
    assert_true(body_named(run, "log")->asleep && body_named(run, "stairs")->asleep);
    assert_near(place_of(run, "log").y, 0.3, 0.002);
    assert_near(place_of(run, "stairs").y, 0, 0.002);
    close_with_level(run);
}

static void a_fast_thing_smashes_a_pane_and_wakes_what_it_bore(void **state)
{
    (void)state;
    Run *run = room_with(
        AT_ORIGIN,
        "- {id: pane, shape: box, at: [30, 1, 0], size: [0.4, 2, 4], health: 20}\n"
        "- {id: borne, shape: box, at: [30, 2.15, 1.5], size: [0.3, 0.3, 0.3], mass: 10}\n"
        "- {id: ball, shape: sphere, radius: 0.5, at: [5, 0.5, 0], mass: 200, velocity: [14, 0, "
        "0]}\n");
    wait_for(run, 1.5);
    assert_true(body_named(run, "borne")->asleep);
    wait_for(run, 2.5);
    assert_true(body_named(run, "pane")->gone);
    assert_true(place_of(run, "ball").x > 33);
    assert_near(place_of(run, "borne").y, 0.15, 0.01);
    close_with_level(run);
}

static void a_blow_counts_once_however_the_floor_is_tiled(void **state)
{
    (void)state;
    Run *run = room_with(
        AT_ORIGIN, "- {at: [5, 0.5, 0], size: [2, 1, 2], repeat: {count: 3, step: [2, 0, 0]}}\n"
                   "- {id: whole, at: [5, 4, 0], mass: 100, health: 100, " CRATE "}\n"
                   "- {id: split, at: [8, 4, 0], mass: 100, health: 100, " CRATE "}\n");
    wait_for(run, 2);
    assert_near(body_named(run, "whole")->health, 80, 1);
    assert_near(body_named(run, "split")->health, 80, 1);
    close_with_level(run);
}

static void a_flyer_keeps_its_height_in_weak_gravity(void **state)
{
    (void)state;
    Run *run =
        room_with(AT_ORIGIN "\ngravity: 1.6", "- {id: flyer, enemy: flyer, at: [40, 3, 0]}\n");
    wait_for(run, 10);
    assert_near(place_of(run, "flyer").y, 3, 0.1);
    close_with_level(run);
}

static void each_enemy_rams_the_robot_to_death(void **state)
{
    (void)state;
    const char *const enemies[] = {"- {enemy: roller, at: [6, 0.35, 3]}\n",
                                   "- {enemy: flyer, at: [6, 3, 3]}\n",
                                   "- {enemy: giant, at: [8, 1.5, 3]}\n"};
    for (int i = 0; i < COUNT_OF(enemies); i++) {
        Run *run = room_with(AT_ORIGIN, enemies[i]);
        wait_for(run, 1);
        assert_near(state_of(run)->health, 100, 0);
        wait_for(run, 30);
        assert_int_equal(run->outcome, FF_LOST);
        close_with_level(run);
    }
}

static void a_roller_needs_all_its_wheels_and_a_line_of_sight(void **state)
{
    (void)state;
    Run *run = room_with(AT_ORIGIN, "- {shape: box, at: [0, 0.25, -5], size: [0.5, 0.5, 0.9]}\n"
                                    "- {id: beached, enemy: roller, at: [0, 0.85, -5]}\n"
                                    "- {shape: box, at: [0, 2, 3], size: [9, 4, 1]}\n"
                                    "- {id: blind, enemy: roller, at: [0, 0.35, 6]}\n");
    wait_for(run, 4);
    assert_near(place_of(run, "beached").z, -5, 0.01);
    assert_near(place_of(run, "blind").z, 6, 0.01);
    close_with_level(run);
}

static void an_exit_opens_when_the_room_is_clear(void **state)
{
    (void)state;
    Run *run = room_with(
        AT_ORIGIN, "- {shape: box, at: [0, 1, 0], size: [2, 2, 2], goal: true, needs_clear: true}\n"
                   "- {enemy: roller, at: [40, 20, 0]}\n");
    wait_for(run, 1.5);
    assert_int_equal(run->outcome, FF_PLAYING);
    wait_for(run, 1);
    assert_int_equal(run->outcome, FF_WON);
    close_with_level(run);
}

static void a_falling_box_hurts_and_does_not_pass_through_the_robot(void **state)
{
    (void)state;
    Run *run = room_with(AT_ORIGIN, "- {id: box, at: [0, 6.6, 0], mass: 100, " CRATE "}\n");
    for (int tick = 0; tick < 240; tick++) {
        play_ticks(run, 1, "");
        assert_true(place_of(run, "box").y > 1.49);
    }
    assert_near(state_of(run)->health, 70, 3);
    assert_near(v3_distance(robot_of(run)->at, v3(0, 0.5, 0)), 0, 0.02);
    play_ticks(run, 120, "move=1,0");
    wait_for(run, 5);
    assert_near(place_of(run, "box").y, 0.5, 0.01);
    assert_near(state_of(run)->health, 100, 0);
    close_with_level(run);
}

static void the_robot_shoves_only_light_things(void **state)
{
    (void)state;
    Run *run = room_with(AT_ORIGIN, "- {id: light, at: [0, 0.5, 2], mass: 15, " CRATE "}\n"
                                    "- {id: heavy, at: [0, 0.5, 6], mass: 100, " CRATE "}\n");
    play_ticks(run, 600, "move=0,0.5");
    assert_near(place_of(run, "light").z, 5, 0.2);
    assert_near(place_of(run, "heavy").z, 6, 0.2);
    close_with_level(run);
}

static void captions_fall_due_by_place_and_by_change(void **state)
{
    (void)state;
    Run *run = room_with(AT_ORIGIN "\ncaptions:\n- {say: Now}\n- {say: Charged, after: box}\n"
                                   "- {say: There, at: [4, 1, 0], size: [2, 2, 2]}",
                         "- {id: box, at: [0, 0.5, 4], " CRATE "}\n");
    for (int i = 0; i < 3; i++)
        assert_int_equal(magnet_caption_is_due(room_of(run), state_of(run), i), i == 0);
    shoot(run, place_of(run, "box"), CHARGE_PLUS);
    play_ticks(run, 90, "move=1,0");
    for (int i = 0; i < 3; i++)
        assert_true(magnet_caption_is_due(room_of(run), state_of(run), i));
    close_with_level(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_robot_jumps_one_point_two_metres),
        cmocka_unit_test(shots_charge_and_clear_the_first_metal_past_a_grille),
        cmocka_unit_test(a_shot_on_a_wooden_crate_drags_it),
        cmocka_unit_test(a_plate_holds_a_door_open_while_it_is_pressed),
        cmocka_unit_test(a_plate_needs_its_force_and_needs_it_steadily),
        cmocka_unit_test(magnets_press_a_plate_too),
        cmocka_unit_test(a_box_that_is_braked_on_its_way_up_throws_the_robot_on),
        cmocka_unit_test(a_belt_carries_things_and_the_robot),
        cmocka_unit_test(a_platform_carries_and_wakes_what_lies_on_it),
        cmocka_unit_test(things_slide_and_roll_over_seams),
        cmocka_unit_test(capsules_and_stairs_come_to_rest),
        cmocka_unit_test(a_fast_thing_smashes_a_pane_and_wakes_what_it_bore),
        cmocka_unit_test(a_blow_counts_once_however_the_floor_is_tiled),
        cmocka_unit_test(a_flyer_keeps_its_height_in_weak_gravity),
        cmocka_unit_test(each_enemy_rams_the_robot_to_death),
        cmocka_unit_test(a_roller_needs_all_its_wheels_and_a_line_of_sight),
        cmocka_unit_test(an_exit_opens_when_the_room_is_clear),
        cmocka_unit_test(a_falling_box_hurts_and_does_not_pass_through_the_robot),
        cmocka_unit_test(the_robot_shoves_only_light_things),
        cmocka_unit_test(captions_fall_due_by_place_and_by_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
