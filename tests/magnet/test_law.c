/* The force law, against its plain statement. */
#include "base/random.h"
#include "magnet/playing.h"
#include "world/magnets.h"

#define WEIGHTLESS "gravity: 0\nstart: [90, 0.5, 90]\nmagnetism: {strength: 40, damping: 0}"

static double law(double mass_a, double mass_b, double reaches, double distance)
{
    return 40 * fmin(mass_a, mass_b) * fmax(reaches - distance, 0) / (reaches + distance);
}

static double traced(const json_t *line, const char *id, const char *key, size_t axis)
{
    const json_t *thing = json_object_get(json_object_get(line, "things"), id);
    return json_number_value(json_array_get(json_object_get(thing, key), axis));
}

static void two_spheres_accelerate_as_the_law_says(void **state)
{
    (void)state;
    Random random = {1};
    for (int trial = 0; trial < soaked(200); trial++) {
        double mass_a = random_between(&random, 10, 1000), mass_b = 10 + random_below(&random, 991);
        double field_a = random_between(&random, 0.5, 12);
        double field_b = random_between(&random, 0.5, 12);
        double distance = random_between(&random, 0.5, 1.2 * (field_a + field_b));
        double sign = trial % 2 ? 1 : -1;
        char things[512];
        snprintf(things, sizeof things,
                 "- {id: a, shape: sphere, radius: 0.2, at: [0, 20, 0], material: metal,\n"
                 "   mass: %.9f, field: %.9f, charge: plus}\n"
                 "- {id: b, shape: sphere, radius: 0.2, at: [%.9f, 20, 0], material: metal,\n"
                 "   mass: %.9f, field: %.9f, charge: %s}\n",
                 mass_a, field_a, distance, mass_b, field_b, sign > 0 ? "plus" : "minus");
        Run *run = room_with(WEIGHTLESS, things);
        play_ticks(run, 1, "");
        json_t *line = run_observe(run);
        double force = sign * law(mass_a, mass_b, field_a + field_b, distance);
        double tolerance = force == 0 ? 0 : 1e-4 * fabs(force) + 0.01;
        assert_near(traced(line, "a", "velocity", 0) * TICKS_PER_SECOND * mass_a, -force,
                    tolerance);
        assert_near(traced(line, "b", "velocity", 0) * TICKS_PER_SECOND * mass_b, force, tolerance);
        json_decref(line);
        close_with_level(run);
    }
}

static void damping_acts_only_along_the_pull(void **state)
{
    (void)state;
    Run *run = room_with(
        "gravity: 0\nstart: [90, 0.5, 90]",
        "- {shape: sphere, radius: 0.5, at: [0, 20, 0], material: metal, charge: plus}\n"
        "- {id: b, shape: sphere, radius: 0.5, at: [2, 20, 0], material: metal, charge: plus,\n"
        "   mass: 50, velocity: [3, 0, 4]}\n"
        "- {id: c, shape: sphere, radius: 0.5, at: [-2, 20, 0], material: metal, mass: 50}\n");
    play_ticks(run, 1, "");
    assert_near(body_named(run, "b")->velocity.x, (3 + 20.0 / 120) * (1 - 0.5 / 120), 1e-6);
    assert_near(body_named(run, "b")->velocity.z, 4, 0);
    assert_near(v3_length(body_named(run, "c")->velocity), 0, 0);
    close_with_level(run);
}

static void a_wall_pulls_straight_along_all_its_length(void **state)
{
    (void)state;
    Run *run = room_with(
        WEIGHTLESS,
        "- {shape: box, at: [-0.5, 20, 0], size: [1, 10, 80], material: metal, charge: plus}\n"
        "- {id: ball, shape: sphere, radius: 0.5, at: [2, 22, 37], material: metal, charge: "
        "minus,\n"
        "   mass: 700}\n");
    play_ticks(run, 1, "");
    Vec3 wanted = {-law(1, 1, 6, 2) * TICK_SECONDS, 0, 0};
    assert_near(v3_distance(body_named(run, "ball")->velocity, wanted), 0, 1e-9);
    close_with_level(run);
}

static void a_shot_counts_as_fifty_kilograms_for_five_seconds(void **state)
{
    (void)state;
    Run *run =
        room_with("gravity: 0\nstart: [3, 1, 0]\nmagnetism: {damping: 0}",
                  "- {id: ball, shape: sphere, radius: 0.5, at: [0, 4, 0], material: metal,\n"
                  "   charge: plus, mass: 1000}\n");
    shoot(run, v3(0, 0, 0), CHARGE_PLUS);
    assert_near(body_named(run, "ball")->velocity.y * 1000 * TICKS_PER_SECOND, law(50, 50, 5, 4),
                0.01);
    const Shot *shot = dynamics_shots(&room_of(run)->dynamics, &state_of(run)->dynamics);
    play_ticks(run, 5 * TICKS_PER_SECOND - 2, "");
    assert_int_not_equal(shot->ticks_left, 0);
    play_ticks(run, 1, "");
    assert_int_equal(shot->ticks_left, 0);
    close_with_level(run);
}

static void a_charged_cube_and_a_loose_ball_pull_each_other_equally(void **state)
{
    (void)state;
    Run *run = ff_run_start(
        level_of("format: 1\ngame: cube\nname: Test\ngravity: 0\nstart: [0, 0, 0]\n"
                 "magnetism: {damping: 0}\nplayer: {charge: plus, field: 3, mass: 50}\nthings:\n"
                 "- {id: ball, shape: sphere, radius: 0.5, at: [0, -4, 0], material: metal,\n"
                 "   charge: minus, mass: 200}\n"),
        0);
    play_ticks(run, 1, "");
    double slant = sqrt(4 * 4 + 0.5 * 0.5);
    double force =
        (law(50, 200, 6, 3.5) + law(50, 200, 6, 4.5) + 4 * law(50, 200, 6, slant) * 4 / slant) / 6;
    json_t *line = run_observe(run);
    assert_near(traced(line, "player", "velocity", 1) * TICKS_PER_SECOND * 50, -force, 0.01);
    assert_near(traced(line, "ball", "velocity", 1) * TICKS_PER_SECOND * 200, force, 0.01);
    json_decref(line);
    close_with_level(run);
}

static Run *random_cloud(Random *random, int count, double side)
{
    TextBuilder things = {0};
    for (int i = 0; i < count; i++) {
        double size = random_between(random, 0.15, 1);
        const char *shape = (const char *[]){"box, size: [%f, 0.2, 0.3]", "sphere, radius: %f",
                                             "capsule, radius: 0.07, length: %f"}[i % 3];
        text_add(&things, "- {shape: ");
        text_add(&things, shape, size);
        text_add(&things, ", at: [%f, %f, %f]", side * (i % 4), 50 + side * (i / 4 % 4),
                 side * (int)(i / 16));
        text_add(&things, ", turn: [%d, 50, 0]", random_below(random, 360));
        text_add(&things, ", mass: %d", 10 + random_below(random, 990));
        text_add(&things, ", field: %f", random_between(random, 1, 5));
        text_add(&things, ", material: metal, charge: %s}\n",
                 random_below(random, 2) ? "plus" : "minus");
    }
    Run *run = room_with(WEIGHTLESS, things.text);
    free(things.text);
    return run;
}

static Vec3 plain_force(const Magnet *on, const Magnet *from)
{
    bool from_wall = from->size > 4 * on->size, on_wall = on->size > 4 * from->size;
    int own = on_wall ? 1 : on->point_count, others = from_wall ? 1 : from->point_count;
    Vec3 sum = {0};
    for (int i = 0; i < own; i++)
        for (int j = 0; j < others; j++) {
            Vec3 a = on_wall ? solid_nearest(on->solids, from->points[j]) : on->points[i];
            Vec3 b = from_wall ? solid_nearest(from->solids, a) : from->points[j];
            double force = law(on->mass, from->mass, on->reach + from->reach, v3_distance(a, b));
            sum = v3_add_scaled(sum, v3_unit(v3_sub(a, b)), force / (own * others));
        }
    return v3_scale(sum, on->charge == from->charge ? 1 : -1);
}

/* And the links that are drawn are just the pairs that act. */
static void a_crowd_feels_the_sum_over_all_pairs(void **state)
{
    (void)state;
    Random random = {2};
    for (int trial = 0; trial < soaked(3); trial++) {
        enum { COUNT = 150 };
        Run *run = random_cloud(&random, COUNT, 2.3);
        Magnets magnets = magnets_open(&room_of(run)->dynamics);
        magnets_gather(&magnets, &room_of(run)->dynamics, &state_of(run)->dynamics, (Bounds){0});
        assert_int_equal(magnets.count, COUNT);
        play_ticks(run, 1, "");
        for (int i = 0; i < COUNT; i++) {
            Vec3 wanted = {0};
            for (int j = 0; j < COUNT; j++) {
                Vec3 force =
                    i == j ? v3(0, 0, 0) : plain_force(&magnets.items[i], &magnets.items[j]);
                assert_int_equal(magnets_link(&magnets, i, j, &(Link){0}), v3_length(force) > 0);
                wanted = v3_add_scaled(wanted, force, TICK_SECONDS / magnets.items[i].mass);
            }
            assert_near(v3_distance(loose_body(run, i)->velocity, wanted), 0, 1e-5);
        }
        magnets_close(&magnets);
        close_with_level(run);
    }
}

static void momentum_is_kept_through_pulls_and_crashes(void **state)
{
    (void)state;
    Random random = {3};
    for (int trial = 0; trial < soaked(4); trial++) {
        Run *run = random_cloud(&random, 12, 2.3);
        const World *world = &room_of(run)->world;
        double largest = 0;
        Vec3 momentum = {0};
        for (int tick = 0; tick < 360; tick++) {
            play_ticks(run, 1, "");
            momentum = v3(0, 0, 0);
            for (int i = 0; i < loose_count(run); i++) {
                double mass = world->things.items[world->loose.items[i]].mass;
                momentum = v3_add_scaled(momentum, loose_body(run, i)->velocity, mass);
                largest = greater(largest, mass * v3_length(loose_body(run, i)->velocity));
            }
        }
        assert_true(largest > 1000);
        assert_near(v3_length(momentum), 0, 1e-4 * largest);
        close_with_level(run);
    }
}

static void a_tilted_box_turns_until_a_face_lies_flat(void **state)
{
    (void)state;
    Run *run = room_with(
        "start: [9, 1, 9]",
        "- {shape: box, at: [-0.5, 10, 0], size: [1, 20, 20], material: metal, charge: plus}\n"
        "- {id: box, shape: box, at: [1.5, 15, 0], size: [1, 1, 1], turn: [20, 30, 10],\n"
        "   material: metal, charge: minus, mass: 100}\n");
    wait_for(run, 5);
    assert_near(place_of(run, "box").x, 0.5, 0.002);
    assert_true(place_of(run, "box").y > 10);
    close_with_level(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_spheres_accelerate_as_the_law_says),
        cmocka_unit_test(damping_acts_only_along_the_pull),
        cmocka_unit_test(a_wall_pulls_straight_along_all_its_length),
        cmocka_unit_test(a_shot_counts_as_fifty_kilograms_for_five_seconds),
        cmocka_unit_test(a_charged_cube_and_a_loose_ball_pull_each_other_equally),
        cmocka_unit_test(a_crowd_feels_the_sum_over_all_pairs),
        cmocka_unit_test(momentum_is_kept_through_pulls_and_crashes),
        cmocka_unit_test(a_tilted_box_turns_until_a_face_lies_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
