/* Random rooms, some absurd, played at random: the past can be returned to, the preview comes true,
 * and nothing escapes or blows up. */
#include "base/random.h"
#include "games/magnet/rules/preview.h"
#include "magnet/playing.h"

#define PICK(random, ...) \
    ((const double[]){__VA_ARGS__})[random_below(random, COUNT_OF(((const double[]){__VA_ARGS__})))]

static void add_shape(TextBuilder *yaml, Random *random, bool absurd)
{
    double size = absurd ? PICK(random, 0.1, 0.5, 1, 1, 2) : random_between(random, 0.4, 1.2);
    const char *const shapes[] = {
        "box, size: [%f, 1, 0.5]",
        "sphere, radius: %f",
        "capsule, length: 4.2, radius: %f",
        ("compound, parts: [{shape: box, at: [0, 0, 0], size: [1, %f, 1]},"
         " {shape: sphere, at: [0.5, 0.5, 0], radius: 0.5}]"),
    };
    text_add(yaml, "- {shape: ");
    text_add(yaml, shapes[random_below(random, COUNT_OF(shapes))], size);
}

/* Absurd things start on a few shared points, with their faces and centres lined up. */
static void add_thing(TextBuilder *yaml, Random *random, bool absurd)
{
    add_shape(yaml, random, absurd);
    double at[3], velocity[3];
    for (int axis = 0; axis < 3; axis++) {
        at[axis] = absurd ? PICK(random, 0, 0, 0, 0.5) : random_between(random, -2.5, 2.5);
        velocity[axis] = absurd ? PICK(random, 0, 0, 57, -57) : 0;
    }
    text_add(yaml, ", at: [%f, %f, %f], velocity: [%f, %f, %f]", at[0], at[1] + 5, at[2],
             velocity[0], velocity[1], velocity[2]);
    text_add(yaml, ", turn: [%f, 0, 0]", PICK(random, 0, 0, 90, 45, 17));
    text_add(yaml, ", mass: %f", PICK(random, 10, 100, 1000));
    text_add(yaml, ", field: %f", absurd ? PICK(random, 0, 3, 100) : 3);
    text_add(yaml, ", material: metal, charge: %s}\n", random_below(random, 2) ? "plus" : "minus");
}

/* A closed room 10 m a side with thin walls; the robot is inside only if the room is not absurd. */
static Run *random_room(Random *random, bool absurd)
{
    TextBuilder yaml = {0};
    text_add(
        &yaml,
        "- {shape: box, at: [0, 10.05, 0], size: [11, 0.1, 11], material: metal}\n"
        "- {shape: box, at: [-5.05, 5, 0], size: [0.1, 11, 11], repeat: {count: 2, step: [10.1, 0, "
        "0]}}\n"
        "- {shape: box, at: [0, 5, -5.05], size: [11, 11, 0.1], material: metal, charge: plus,\n"
        "   repeat: {count: 2, step: [0, 0, 10.1]}}\n");
    for (int i = 0; i < 10; i++)
        add_thing(&yaml, random, absurd);
    if (!absurd)
        text_add(&yaml,
                 "- {enemy: roller, at: [4, 0.4, 4]}\n- {enemy: flyer, at: [-4, 8, 4]}\n"
                 "- {id: p, shape: box, at: [0, 0, 0], size: [3, 0.2, 3], plate: 300}\n"
                 "- {shape: box, at: [3, 1, 0], size: [0.3, 2, 2], door: [0, 2, 0], needs: [p]}\n"
                 "- {shape: box, at: [-4, 1, -4], size: [2, 2, 2], checkpoint: true}\n");
    char keys[128];
    snprintf(keys, sizeof keys, "start: [%d, 1, -4]\nmagnetism: {strength: %f}", absurd ? 50 : -4,
             absurd ? PICK(random, 0, 40, 1000) : 40);
    Run *run = room_with(keys, yaml.text);
    free(yaml.text);
    return run;
}

static Command random_command(Random *random, int tick)
{
    Random slow = random_stream(random->state, (uint64_t)tick / 30);
    Command command = {0};
    command.slots[MAGNET_MOVE_X] = random_below(&slow, 1400) - 700;
    command.slots[MAGNET_MOVE_Z] = random_below(&slow, 1400) - 700;
    command.slots[MAGNET_JUMP] = random_below(&slow, 2);
    Vec3 aim = {random_between(&slow, -5, 5), 1, 0};
    aim.z = random_between(&slow, -5, 5);
    if (tick % 30 == 0)
        magnet_command_fire(&command, aim, (Charge)random_below(&slow, 3));
    return command;
}

static uint64_t play_on(Run *run, Random *random, int ticks)
{
    Error error;
    for (int i = 0; i < ticks; i++) {
        Command command = random_command(random, run->ticks);
        assert_true(ff_run_step(run, &command, &error));
    }
    return ff_run_hash(run);
}

static void going_back_gives_the_same_future(void **state)
{
    (void)state;
    Random random = {4};
    for (int trial = 0; trial < soaked(8); trial++) {
        Run *run = random_room(&random, false), *fresh = ff_run_start(run->level, 0);
        void *snapshot = allocate(1, ff_run_snapshot_size(run));
        for (int leg = 0; leg < 4; leg++) {
            ff_run_snapshot(run, snapshot);
            int ticks = 1 + random_below(&random, 200);
            uint64_t hash = play_on(run, &random, ticks);
            play_on(run, &(Random){99}, 50);
            ff_run_restore(run, snapshot);
            ff_run_restore(fresh, snapshot);
            assert_int_equal(play_on(run, &random, ticks), hash);
            assert_int_equal(play_on(fresh, &random, ticks), hash);
        }
        free(snapshot);
        ff_run_close(fresh);
        close_with_level(run);
    }
}

static void assert_tracks_hold(const Preview *preview, const Run *run, int pose)
{
    assert_memory_equal(&preview->tracks[0].poses[pose].at, &robot_of(run)->at, sizeof(Vec3));
    for (int i = 1; i < preview->track_count; i++) {
        Pose real = dynamics_pose(&room_of(run)->dynamics, &state_of(run)->dynamics,
                                  preview->tracks[i].thing);
        assert_memory_equal(&preview->tracks[i].poses[pose], &real, sizeof real);
    }
}

static void the_preview_is_what_then_happens(void **state)
{
    (void)state;
    Random random = {5};
    for (int trial = 0; trial < soaked(6); trial++) {
        Run *run = random_room(&random, false);
        Preview *preview = preview_open(room_of(run));
        uint64_t hash = play_on(run, &random, 200);
        Command command = {0};
        magnet_command_fire(&command, loose_body(run, trial % 10)->pose.at, CHARGE_MINUS);
        preview_begin(preview, state_of(run), &command);
        while (!preview_advance(preview, 7))
            assert_int_equal(ff_run_hash(run), hash);
        assert_true(preview->track_count > 10);
        for (int tick = 1; tick <= PREVIEW_TICKS; tick++) {
            ff_run_step(run, tick == 1 ? &command : &(Command){0}, &(Error){0});
            if (tick % PREVIEW_STRIDE == 0)
                assert_tracks_hold(preview, run, tick / PREVIEW_STRIDE);
        }
        preview_close(preview);
        close_with_level(run);
    }
}

static void absurd_rooms_keep_all_their_things(void **state)
{
    (void)state;
    Random random = {6};
    Bounds room = {{-5, 0, -5}, {5, 10, 5}};
    for (int trial = 0; trial < soaked(40); trial++) {
        Run *run = random_room(&random, true);
        for (int tick = 0; tick < 150; tick++) {
            play_ticks(run, 1, "");
            for (int i = 0; i < loose_count(run); i++) {
                const Body *body = loose_body(run, i);
                if (!bounds_overlap(&room, &(Bounds){body->pose.at, body->pose.at}))
                    fail_msg("thing %d left at tick %d of\n%s", i, tick,
                             run->level->header->source);
                assert_true(v3_length(body->velocity) < 101 && v3_length(body->spin) < 1001);
            }
        }
        close_with_level(run);
    }
}

static void add_extreme_thing(TextBuilder *yaml, Random *random)
{
    double radius = PICK(random, 0.01, 0.5, 20), sides[3];
    for (int axis = 0; axis < 3; axis++)
        sides[axis] = PICK(random, 0.02, 1, 100);
    int shape = random_below(random, 3);
    if (shape == 0)
        text_add(yaml, "- {size: [%f, %f, %f]", sides[0], sides[1], sides[2]);
    else if (shape == 1)
        text_add(yaml, "- {shape: sphere, radius: %f", radius);
    else
        text_add(yaml, "- {shape: capsule, radius: %f, length: %f", radius,
                 2 * radius + PICK(random, 0, 1, 50));
    text_add(yaml, ", at: [0, %f, 0]", PICK(random, 0, 0.5, 1));
    text_add(yaml, ", turn: [%f, 0, 90]", PICK(random, 0, 90, 33));
    text_add(yaml, ", mass: %f", PICK(random, 10, 1000));
    text_add(yaml, ", friction: %f", PICK(random, 0, 4));
    text_add(yaml, ", field: %f", PICK(random, 0, 100));
    text_add(yaml, ", material: metal, charge: %s}\n", random_below(random, 2) ? "plus" : "minus");
}

static void every_limit_at_once_stays_finite(void **state)
{
    (void)state;
    Random random = {7};
    for (int trial = 0; trial < soaked(100); trial++) {
        TextBuilder yaml = {0};
        for (int i = 0; i < 6; i++)
            add_extreme_thing(&yaml, &random);
        Run *run =
            room_with(trial % 2 ? "start: [99, 1, 99]\nmagnetism: {strength: 1000, damping: 60}"
                                : "start: [99, 1, 99]\ngravity: 1000",
                      yaml.text);
        play_ticks(run, 60, "");
        for (int i = 0; i < loose_count(run); i++)
            assert_true(v3_length(loose_body(run, i)->pose.at) < 52 &&
                        isfinite(loose_body(run, i)->pose.turn.w));
        free(yaml.text);
        close_with_level(run);
    }
}

static void things_on_one_point_part_gently(void **state)
{
    (void)state;
    Run *run = room_with(
        "start: [50, 1, 50]",
        "- {shape: box, at: [0, 0.5, 0], size: [1, 1, 1], mass: 100, repeat: {count: 8}}\n"
        "- {shape: sphere, at: [9, 0.5, 0], radius: 0.5, mass: 10, repeat: {count: 8}}\n"
        "- {shape: box, at: [-9, 0, 0], size: [1, 1, 1], mass: 1000}\n");
    for (int tick = 0; tick < 600; tick++) {
        play_ticks(run, 1, "");
        for (int i = 0; i < loose_count(run); i++)
            assert_true(v3_length(loose_body(run, i)->velocity) < 12);
    }
    for (int i = 0; i < loose_count(run); i++) {
        assert_true(loose_body(run, i)->pose.at.y > 0.49);
        for (int j = 0; j < i; j++)
            assert_true(v3_distance(loose_body(run, i)->pose.at, loose_body(run, j)->pose.at) >
                        0.98);
    }
    close_with_level(run);
}

static void more_contacts_than_there_is_room_for_do_no_harm(void **state)
{
    (void)state;
    Run *run =
        room_with("start: [50, 1, 50]",
                  "- {shape: box, at: [0, 0.5, 0], size: [1, 1, 1], mass: 100, material: metal,\n"
                  "   charge: plus, repeat: {count: 120}}\n");
    wait_for(run, 1);
    for (int i = 0; i < loose_count(run); i++)
        assert_true(loose_body(run, i)->pose.at.y > 0 && loose_body(run, i)->pose.at.y < 101);
    close_with_level(run);
}

static void values_past_the_limits_are_refused(void **state)
{
    (void)state;
    const char *const faults[][2] = {
        {"things: [{shape: sphere, radius: 1, at: [0, 0, 0], mass: 9}]", "mass"},
        {"things: [{shape: sphere, radius: 1, at: [0, 0, 0], mass: 1001}]", "mass"},
        {"things: [{shape: sphere, radius: 1, at: [0, 0, 0], mass: 10, velocity: [101, 0, 0]}]",
         "velocity"},
        {"things: [{shape: sphere, radius: 1, at: [0, 0, 0], material: metal, field: 1e9}]",
         "field"},
        {"things: [{shape: sphere, radius: 1, at: [0, 0, 0], charge: plus}]", "metal"},
        {"things: [{shape: sphere, radius: 0.005, at: [0, 0, 0], mass: 10}]", "thick"},
        {"things: [{shape: sphere, radius: 1, at: [0, 0, 0], mass: 10, repeat: {count: 10001}}]",
         "at most 10000"},
        {"things: [{enemy: flyer, at: [0, 0, 0], repeat: {count: 257}}]", "at most 256"},
        {"things: [{enemy: flyer, shape: sphere, radius: 1, at: [0, 0, 0]}]", "box"},
        {"things: [{shape: sphere, radius: 1, at: [0, 0, 0], door: [1, 0, 0], needs: [x]}]",
         "\"x\""},
        {"things: [{id: x, shape: sphere, radius: 1, at: [0, 0, 0], goal: true, needs: [x]}]",
         "plate"},
        {"things: [{shape: sphere, radius: 1, at: [0, 0, 0], needs_clear: true}]", "door"},
        {"magnetism: {strength: 1e6}", "strength"},
        {"captions: [{say: Hello, after: nothing}]\nthings: []", "\"nothing\""},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        char text[512];
        Error error = {0};
        snprintf(text, sizeof text, "format: 1\ngame: magnet\nname: Bad\nstart: [9, 9, 9]\n%s\n",
                 faults[i][0]);
        assert_null(ff_level_parse(text, strlen(text), "bad.yaml", &error));
        if (error.line != 5 || !strstr(error.what, faults[i][1]))
            fail_msg("%s gave %s", faults[i][0], error_text(&error).text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(going_back_gives_the_same_future),
        cmocka_unit_test(the_preview_is_what_then_happens),
        cmocka_unit_test(absurd_rooms_keep_all_their_things),
        cmocka_unit_test(every_limit_at_once_stays_finite),
        cmocka_unit_test(things_on_one_point_part_gently),
        cmocka_unit_test(more_contacts_than_there_is_room_for_do_no_harm),
        cmocka_unit_test(values_past_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
