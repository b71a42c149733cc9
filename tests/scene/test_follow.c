#include "support/support.h"

#include "base/random.h"
#include "engine/pack.h"
#include "games/cube/rules/cube.h"
#include "games/cube/view/view.h"

#define OPEN_FLOOR                                                                             \
    "format: 1\ngame: cube\nname: T\nstart: [0, 0.5, 0]\nthings:\n  - {at: [0, -1, 0], size: " \
    "[400, 2, 400]}\n"

static const Vec2 picture = {1280, 720}, hands_off = {0, 0};

static const World *world_of(const Level *level)
{
    return level->definition;
}

static Followed cube_of(const Run *run)
{
    const Character *body = &((const CubeState *)run->state)->player.body;
    return (Followed){body->at, body->velocity};
}

static void assert_clear_of_walls(const Follow *follow, double tick)
{
    RayHit hit;
    assert_false(world_ray(follow->world, tick, follow->eye, v3(0, 1, 0), 1e-6, 0.15, &hit));
}

static void it_starts_on_its_leash_behind_and_above(void **state)
{
    (void)state;
    Level *level = level_of(OPEN_FLOOR "facing: 90\n");
    Follow follow = follow_start(world_of(level), &cube_leash, v3(0, 0.5, 0), 0);
    Vec3 offset = v3_sub(follow.eye, v3(0, 0.5, 0));
    assert_near(v3_length(offset), 6.5, 1.5);
    assert_near(atan2(offset.y, -offset.x), radians(30), radians(3));
    assert_near(offset.z, 0, 1e-9);
    ff_level_close(level);
}

static void the_stick_means_what_it_does_on_screen(void **state)
{
    (void)state;
    Level *level = level_of(OPEN_FLOOR);
    Vec3 at = {0, 0.5, 0};
    Follow follow = follow_start(world_of(level), &cube_leash, at, 0);
    for (int turn = 0; turn < 9; turn++) {
        Vec3 was_right = follow_heading(&follow, v2(1, 0));
        follow_update(&follow, (Followed){.at = at}, v2(0.8, 0), 0, 0.01);
        assert_near(v3_dot(follow_heading(&follow, v2(0, 1)), was_right), sin(0.8), 1e-9);

        Camera camera = follow_camera(&follow, 70);
        Vec2 here, right, ahead;
        camera_project(&camera, picture, at, &here);
        camera_project(&camera, picture, v3_add(at, follow_heading(&follow, v2(1, 0))), &right);
        camera_project(&camera, picture, v3_add(at, follow_heading(&follow, v2(0, 1))), &ahead);
        assert_true(right.x > here.x + 50 && ahead.y < here.y - 10);
        assert_near(ahead.x, here.x, 1e-6);
        assert_near(v3_length(follow_heading(&follow, v2(0.3, 0.4))), 0.5, 1e-9);
    }
    ff_level_close(level);
}

/* Runs 30 m along +z and then along +x, at 15 m/s. */
static Follow round_the_corner(const Level *level, int frame_rate, double seconds)
{
    Follow follow = follow_start(world_of(level), &cube_leash, v3(0, 0.5, 0), 0);
    for (int frame = 1; frame <= seconds * frame_rate; frame++) {
        double run = 15.0 * frame / frame_rate;
        Followed player = {v3(greater(run - 30, 0), 0.5, lesser(run, 30)),
                           run <= 30 ? v3(0, 0, 15) : v3(15, 0, 0)};
        follow_update(&follow, player, hands_off, 0, 1.0 / frame_rate);
    }
    return follow;
}

static void it_takes_the_guides_corner_alike_at_any_frame_rate(void **state)
{
    (void)state;
    Level *level = level_of(OPEN_FLOOR "guide: [[0, 0, 0], [0, 0, 30], [90, 0, 30]]\n");
    Follow turning = round_the_corner(level, 120, 2.5);
    assert_true(turning.yaw > radians(30) && turning.yaw < radians(85));
    for (int i = 0; i < 4; i++) {
        Follow other = round_the_corner(level, (const int[]){30, 60, 144, 240}[i], 2.5);
        assert_near(v3_distance(other.eye, turning.eye), 0, 0.02);
    }
    assert_near(round_the_corner(level, 60, 4.5).yaw, radians(90), radians(1));
    ff_level_close(level);
}

static void it_stays_where_a_standing_player_has_turned_it(void **state)
{
    (void)state;
    Level *level = level_of(OPEN_FLOOR "guide: [[0, 0, 0], [0, 0, 90]]\n");
    Followed player = {.at = {0, 0.5, 0}};
    Follow follow = follow_start(world_of(level), &cube_leash, player.at, 0);
    for (int frame = 0; frame < 600; frame++)
        follow_update(&follow, player, v2(frame ? 0 : 1, 0), 0, 1.0 / 60);
    assert_near(follow.yaw, -1, 1e-9);
    ff_level_close(level);
}

static void it_ducks_under_a_ceiling_and_keeps_its_distance(void **state)
{
    (void)state;
    Level *level = level_of(OPEN_FLOOR "  - {at: [0, 10.5, 0], size: [90, 1, 90]}\n");
    Follow follow = follow_start(world_of(level), &cube_leash, v3(0, 9.5, 0), 0);
    assert_clear_of_walls(&follow, 0);
    assert_true(follow.eye.y < 10 && follow.distance > 5);
    ff_level_close(level);
}

static void it_starts_among_the_movers_as_they_then_stand(void **state)
{
    (void)state;
    Level *level = level_of(OPEN_FLOOR "  - {at: [0, 4, 0], size: [8, 8, 8],\n"
                                       "     path: {through: [[40, 0, 0]], seconds: 2}}\n");
    Follow follow = follow_start(world_of(level), &cube_leash, v3(0, 0.5, 0), 2 * TICKS_PER_SECOND);
    assert_near(follow.distance, cube_leash.near_leash, 0.01);
    ff_level_close(level);
}

static Level *random_yard(Random *random)
{
    TextBuilder things = {0};
    for (int i = 0; i < 40; i++) {
        double n[8];
        for (int k = 0; k < COUNT_OF(n); k++)
            n[k] = random_unit(random);
        text_add(&things,
                 "  - {at: [%.2f, %.2f, %.2f], size: [%.2f, %.2f, %.2f], turn: [%d, %.0f, 0]}\n",
                 (i % 2 ? 1 : -1) * (5 + 12 * n[0]), 8 * n[1], 30 * n[2] - 15, 0.05 + 4 * n[3],
                 0.05 + 5 * n[4], 0.05 + 4 * n[5], n[6] < 0.3 ? 25 : 0, 90 * n[7]);
    }
    Level *level = level_of(OPEN_FLOOR "%s", things.text);
    free(things.text);
    return level;
}

static void it_never_enters_a_wall(void **state)
{
    (void)state;
    for (int trial = 0; trial < soaked(12); trial++) {
        Random random = random_stream(7, (uint64_t)trial);
        Level *level = random_yard(&random);
        Run *run = ff_run_start(level, 0);
        FollowTuning tuning = cube_leash;
        tuning.steers = trial % 2;
        tuning.shoulder = trial % 3 * 0.4;
        Follow follow = follow_start(world_of(level), &tuning, cube_of(run).at, 0);
        Command command = {0};
        for (int tick = 0; tick < 1500; tick++) {
            Vec2 look = hands_off;
            if (tick % 40 == 0) {
                Vec3 homeward = v3_scale(v3_unit(cube_of(run).at), -150);
                command.slots[CUBE_MOVE_X] =
                    (int32_t)(random_between(&random, -550, 550) + homeward.x);
                command.slots[CUBE_MOVE_Z] =
                    (int32_t)(random_between(&random, -550, 550) + homeward.z);
                command.slots[CUBE_JUMP] = random_below(&random, 2);
                look.x = random_between(&random, -2, 2);
                look.y = random_between(&random, -1, 1);
            }
            assert_true(ff_run_step(run, &command, &(Error){0}));
            follow_update(&follow, cube_of(run), look, run->ticks, TICK_SECONDS);
            assert_clear_of_walls(&follow, run->ticks);
        }
        close_with_level(run);
    }
}

/* The share of a proof in which the cube is in the picture and unhidden. On these plain routes it
 * is never against the lens. */
static double share_well_seen(const char *proof)
{
    Error error;
    Replay *replay = replay_open(proof, &error);
    assert_non_null(replay);
    Level *level = replay_open_level(replay, &error);
    assert_non_null(level);
    Run *run = ff_run_start(level, replay->seed);
    Follow follow = follow_start(world_of(level), &cube_leash, cube_of(run).at, 0);
    int seen = 0, frames = 0;
    while (run->ticks < replay->ticks && run->outcome == FF_PLAYING) {
        Command command = script_command(&replay->script, run->ticks);
        assert_true(ff_run_step(run, &command, &error));
        Followed cube = cube_of(run);
        if (run->ticks % 4)
            continue;
        if (v3_distance(cube.at, follow.last_at) > 4)
            follow = follow_start(world_of(level), &cube_leash, cube.at, run->ticks);
        follow_update(&follow, cube, hands_off, run->ticks, 4 * TICK_SECONDS);
        Camera camera = follow_camera(&follow, 70);
        Vec2 at;
        RayHit hit;
        double distance = v3_distance(camera.eye, cube.at);
        if (distance < 2)
            fail_msg("%s: the camera is %.1f m from the cube at tick %d", proof, distance,
                     run->ticks);
        seen += camera_project(&camera, picture, cube.at, &at) && at.x > 0 && at.x < picture.x &&
                at.y > 0 && at.y < picture.y &&
                !world_ray(follow.world, run->ticks, camera.eye,
                           v3_unit(v3_sub(cube.at, camera.eye)), distance, 0, &hit);
        frames++;
    }
    replay_close(replay);
    close_with_level(run);
    return (double)seen / frames;
}

static void shipped_levels_need_no_hand_on_the_camera(void **state)
{
    (void)state;
    Pack pack = {0};
    assert_true(pack_add_shipped(&pack, &cube_game, &(Error){0}));
    assert_true(pack.entries.count > 0);
    for (const PackEntry *entry = pack.entries.items;
         entry < pack.entries.items + pack.entries.count; entry++) {
        double share = entry->proof ? share_well_seen(entry->proof) : 1;
        if (share < 0.85)
            fail_msg("%s: the cube is well seen in only %.0f%% of its proof", entry->id,
                     100 * share);
    }
    pack_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_on_its_leash_behind_and_above),
        cmocka_unit_test(the_stick_means_what_it_does_on_screen),
        cmocka_unit_test(it_takes_the_guides_corner_alike_at_any_frame_rate),
        cmocka_unit_test(it_stays_where_a_standing_player_has_turned_it),
        cmocka_unit_test(it_ducks_under_a_ceiling_and_keeps_its_distance),
        cmocka_unit_test(it_starts_among_the_movers_as_they_then_stand),
        cmocka_unit_test(it_never_enters_a_wall),
        cmocka_unit_test(shipped_levels_need_no_hand_on_the_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
