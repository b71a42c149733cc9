/* The cube is never inside or beyond anything. Overlap is judged here by sampling points, and
 * shares no code with the controller. */
#include "base/random.h"
#include "games/cube/rules/cube.h"
#include "support/support.h"

#include <stdio.h>

static const double room_half = 8, allowed_depth = 0.001;

static Player *player(const Run *run)
{
    return &((CubeState *)run->state)->player;
}

static Vec3 random_vector(Random *random, double least, double most)
{
    Vec3 vector;
    vector.x = random_between(random, least, most);
    vector.y = random_between(random, least, most);
    vector.z = random_between(random, least, most);
    return vector;
}

static void add_vector(TextBuilder *text, const char *before, Vec3 vector, const char *after)
{
    text_add(text, "%s[%.3f, %.3f, %.3f]%s", before, vector.x, vector.y, vector.z, after);
}

/* A room with walls 5 cm thick, full of things. */
static Level *random_room(Random *random, bool with_movers)
{
    TextBuilder text = {0};
    for (int side = -1; side <= 1; side += 2)
        text_add(
            &text,
            "{at: [%1$g, 0, 0], size: [0.05, 17, 17]}, {at: [0, %1$g, 0], size: [17, 0.05, 17]},"
            "{at: [0, 0, %1$g], size: [17, 17, 0.05]},",
            side * room_half);
    for (int i = 0; i < 30; i++) {
        Vec3 at = random_vector(random, -room_half, room_half);
        at.y = lesser(at.y, 2);
        add_vector(&text, "{at: ", at, ", ");
        if (i % 10 == 0)
            text_add(&text, "shape: capsule, radius: %.2f, length: 4, ",
                     random_between(random, 0.05, 2));
        else
            add_vector(&text, "size: ", random_vector(random, 0.05, 4), ", ");
        if (i % 3)
            add_vector(&text, "turn: ", random_vector(random, -90, 90), ", ");
        if (with_movers && i % 4 == 1)
            add_vector(&text, "path: {seconds: 0.7, through: [", random_vector(random, -6, 6),
                       "]}, ");
        if (with_movers && i % 8 == 2)
            add_vector(&text, "spin: ", random_vector(random, -120, 120), ", ");
        text_add(&text, "},");
    }
    Level *level =
        level_of("{format: 1, game: cube, name: T, start: [0, 7, 0], things: [%s]}", text.text);
    free(text.text);
    return level;
}

static double depth_in(const Thing *thing, Pose pose, Vec3 point)
{
    Vec3 local = v3_abs(quat_apply(quat_inverse(pose.turn), v3_sub(point, pose.at)));
    if (thing->shape == SHAPE_CAPSULE) {
        local.y = greater(local.y - (thing->length / 2 - thing->radius), 0);
        return thing->radius - v3_length(local);
    }
    Vec3 depth = v3_sub(v3_scale(thing->size, 0.5), local);
    return lesser(depth.x, lesser(depth.y, depth.z));
}

static void assert_clear(const Run *run, double allowed, int seed)
{
    const World *world = run->level->definition;
    Vec3 at = player(run)->body.at;
    if (greater(fabs(at.x), greater(fabs(at.y), fabs(at.z))) > room_half - 0.525 + allowed)
        fail_msg("seed %d, tick %d: outside the room", seed, run->ticks);
    for (int i = 6; i < world->things.count; i++) {
        const Thing *thing = &world->things.items[i];
        Pose pose = thing_pose_at(thing, run->ticks);
        for (int point = 0; point < 64 && v3_distance(pose.at, at) < 4.5; point++) {
            Vec3 offset = v3_scale(
                v3((point & 3) - 1.5, (point >> 2 & 3) - 1.5, (point >> 4) - 1.5), 1.0 / 3);
            if (depth_in(thing, pose, v3_add(at, offset)) > allowed)
                fail_msg("seed %d, tick %d: inside thing %d", seed, run->ticks, i);
        }
    }
}

static void wander(int seed, bool with_movers, double allowed)
{
    Random random = random_stream((uint64_t)seed, with_movers);
    Run *run = ff_run_start(random_room(&random, with_movers), 0);
    Command command = {0};
    Error error;
    while (run->ticks < 1500 && !player(run)->deaths) {
        if (random_below(&random, 25) == 0) {
            double angle = random_between(&random, 0, TAU);
            command = (Command){
                {to_thousandths(cos(angle)), to_thousandths(sin(angle)), random_below(&random, 2)}};
        }
        if (random_below(&random, 150) == 0)
            character_launch(&player(run)->body,
                             v3_scale(v3_unit(random_vector(&random, -1, 1)), 100));
        assert_true(ff_run_step(run, &command, &error));
        if (!player(run)->deaths)
            assert_clear(run, allowed, seed);
    }
    assert_true(with_movers || !player(run)->deaths);
    close_with_level(run);
}

static void never_enters_fixed_things(void **unused)
{
    for (int seed = 0; seed < soaked(60); seed++)
        wander(seed, false, allowed_depth);
}

static void is_pushed_or_crushed_but_never_entered_by_movers(void **unused)
{
    for (int seed = 0; seed < soaked(60); seed++)
        wander(seed, true, 0.006);
}

static void never_catches_on_a_seam(void **unused)
{
    for (int turn = 0; turn < 90; turn += 15) {
        Run *run = ff_run_start(
            level_of(
                "{format: 1, game: cube, name: T, start: [0, 0.5, 0], things: [{shape: group, "
                "turn: [0, %d, 0], things: ["
                "{at: [0, -0.5, 0], size: [9, 1, 0.7], repeat: {count: 200, step: [0, 0, 0.7]}},"
                "{at: [1.5, 2, 0], size: [1, 4, 0.9], repeat: {count: 200, step: [0, 0, 0.9]}}]}]}",
                turn),
            0);
        char move[64];
        snprintf(move, sizeof move, "move=%.3f,%.3f", sin(radians(turn + 10)),
                 cos(radians(turn + 10)));
        play_ticks(run, 200, move);
        for (int tick = 0; tick < 600; tick++) {
            play_ticks(run, 1, move);
            assert_near(v3_length(player(run)->body.velocity), 15 * cos(radians(10)), 0.03);
            assert_near(player(run)->body.at.y, 0.5, 1e-3);
        }
        close_with_level(run);
    }
}

static void rises_out_of_a_start_inside_a_wall(void **unused)
{
    Run *run = ff_run_start(level_of("{format: 1, game: cube, name: T, start: [0, -1, 0], things: ["
                                     "{at: [0, -5, 0], size: [40, 10, 40]}]}"),
                            0);
    play_ticks(run, 30, "");
    assert_near(player(run)->body.at.y, 0.5, 1e-3);
    assert_int_equal(player(run)->deaths, 0);
    close_with_level(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(never_enters_fixed_things),
        cmocka_unit_test(is_pushed_or_crushed_but_never_entered_by_movers),
        cmocka_unit_test(never_catches_on_a_seam),
        cmocka_unit_test(rises_out_of_a_start_inside_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
