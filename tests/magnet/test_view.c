#include "engine/pack.h"
#include "magnet/seat.h"

#include <stdio.h>
#include <string.h>

#define CRATE "- {id: crate, at: [3, 0.5, 15], size: [1, 1, 1], material: metal, mass: 100}\n"
#define BACK_WALL "- {at: [0, 5, 20], size: [60, 10, 1]}\n"

static Charge charge_of(const Seat *seat, const char *id)
{
    return dynamics_charge(&room_of(seat->run)->dynamics, &state_of(seat->run)->dynamics,
                           thing_named(seat->run, id));
}

static void each_trigger_charges_what_is_under_the_reticle(void **state)
{
    Seat *seat = seat_in("", CRATE);
    seat_look_at(seat, place_of(seat->run, "crate"));
    seat_tap(seat, DO_PLUS);
    assert_int_equal(charge_of(seat, "crate"), CHARGE_PLUS);
    seat_hold(seat, DO_MINUS, 1);
    assert_int_equal(charge_of(seat, "crate"), CHARGE_MINUS);
    seat_tap(seat, DO_CLEAR);
    assert_int_equal(charge_of(seat, "crate"), CHARGE_NONE);
    assert_int_equal(state_of(seat->run)->shots_fired, 3);
    seat_close(seat);
}

static void forward_is_where_the_camera_looks(void **state)
{
    Seat *seat = seat_in("", "");
    seat_look_at(seat, v3(90, 1, 0));
    seat_hold(seat, DO_FORWARD, 1);
    assert_true(robot_of(seat->run)->at.x > 4);
    assert_near(robot_of(seat->run)->at.z, 0, 0.1);
    seat_close(seat);
}

/* The reticle is `gap` metres over the crate, which is 19 m from the eye. */
static bool hits_when_missing_by(Device device, double gap, const char *things)
{
    Seat *seat = seat_in("", things);
    seat->device = device;
    seat_look_at(seat, v3(3, 1 + gap, 15));
    seat_tap(seat, DO_PLUS);
    bool hit = charge_of(seat, "crate") == CHARGE_PLUS;
    seat_close(seat);
    return hit;
}

static void a_near_miss_is_forgiven_and_more_so_on_a_pad(void **state)
{
    assert_true(hits_when_missing_by(DEVICE_MOUSE, 0.3, CRATE BACK_WALL));
    assert_false(hits_when_missing_by(DEVICE_MOUSE, 1, CRATE BACK_WALL));
    assert_true(hits_when_missing_by(DEVICE_PAD, 1, CRATE BACK_WALL));
    assert_false(hits_when_missing_by(DEVICE_PAD, 2, CRATE BACK_WALL));
}

static void the_assist_ignores_what_a_shot_cannot_reach(void **state)
{
    Seat *seat = seat_in("", CRATE BACK_WALL "- {at: [3, 0.6, 13], size: [4, 1.2, 0.2]}\n");
    seat->device = DEVICE_PAD;
    seat_look_at(seat, v3(3, 2, 15));
    assert_near(seat->view->aim.landing.at.z, 19.5, 0.01);
    seat_close(seat);
}

static void what_is_between_the_camera_and_the_robot_is_not_aimed_at(void **state)
{
    Seat *seat = seat_in("", BACK_WALL
                         "- {at: [-0.8, 0.5, -1.5], size: [1, 1, 1], material: metal, mass: 50,"
                         "repeat: {count: 2, step: [0, 1, 0]}}\n");
    seat_wait(seat, 0.5);
    assert_true(seat->view->aim.landing.at.z > 5);
    seat_close(seat);
}

static void a_door_behind_the_robot_does_not_hide_it(void **state)
{
    Seat *seat = seat_in("", "- {at: [0, 2, -2], size: [4, 4, 0.3], door: [0, 3, 0]}\n");
    seat_wait(seat, 1);
    assert_true(seat_camera(seat).eye.z > -1.85);
    seat_close(seat);
}

static const Prospect *prospect_of(const Seat *seat, Charge charge)
{
    const Forecast *forecast = &seat->view->forecast;
    for (int i = 0; i < forecast->prospect_count; i++)
        if (forecast->prospects[i].charge == charge)
            return &forecast->prospects[i];
    return NULL;
}

#define MAGNET_WALL "- {at: [3, 2, 19], size: [10, 4, 1], material: metal, charge: plus}\n"

static void the_forecast_is_what_either_shot_then_does(void **state)
{
    for (Charge charge = CHARGE_PLUS; charge <= CHARGE_MINUS; charge++) {
        Seat *seat = seat_in("", CRATE MAGNET_WALL);
        seat_look_at(seat, place_of(seat->run, "crate"));
        seat_wait(seat, 1);
        assert_int_equal(seat->view->forecast.prospect_count, 2);
        PreviewTrack told = prospect_of(seat, charge)->track;
        assert_true(told.furthest > 0.3);
        int until = seat->run->ticks + PREVIEW_TICKS;
        seat_tap(seat, charge == CHARGE_PLUS ? DO_PLUS : DO_MINUS);
        while (seat->run->ticks < until)
            seat_wait(seat, FRAME_SECONDS);
        assert_near(v3_distance(told.poses[PREVIEW_POSES - 1].at, place_of(seat->run, "crate")), 0,
                    1e-3);
        seat_close(seat);
    }
}

static void the_forecast_leaves_out_what_moves_anyway_and_can_be_switched_off(void **state)
{
    Seat *seat =
        seat_in("", CRATE
                "- {shape: sphere, at: [8, 0.5, 9], radius: 0.5, mass: 50, velocity: [3, 0, 0]}\n");
    seat_look_at(seat, place_of(seat->run, "crate"));
    seat_wait(seat, 1);
    assert_int_equal(seat->view->forecast.prospect_count, 0);
    seat_close(seat);

    seat = seat_in("", CRATE MAGNET_WALL);
    seat_look_at(seat, place_of(seat->run, "crate"));
    seat_tap(seat, DO_PREVIEW);
    seat_wait(seat, 1);
    assert_int_equal(seat->view->forecast.prospect_count, 0);
    seat_close(seat);
}

static void a_thing_that_barely_moves_does_not_hide_its_own_track(void **state)
{
    Seat *seat = seat_in("", "- {id: gate, at: [0, 2, 9], size: [4, 4, 2], door: [3, 0, 0]}\n");
    Room room = room_during(&seat->stage->host->moment);
    PreviewTrack track = {.thing = thing_named(seat->run, "gate")};
    for (int i = 0; i < PREVIEW_POSES; i++) {
        track.poses[i] = (Pose){v3(0.01 * i, 2, 9), QUAT_IDENTITY};
        assert_true(forecast_mark_at(&room, &track, i, v3(1, 3, 0)).z < 8);
    }
    seat_close(seat);
}

static void a_death_waits_for_a_rewind_that_keeps_the_aim(void **state)
{
    Seat *seat = seat_in("", "- {at: [8, 0.5, 0], size: [2, 1, 20], deadly: true}\n");
    seat_look_at(seat, v3(90, 1, 0));
    Vec3 gaze = camera_axes((Camera[]){seat_camera(seat)}).z;
    seat_hold(seat, DO_FORWARD, 3);
    seat_wait(seat, 30);
    assert_int_equal(seat->run->outcome, FF_LOST);
    assert_false(stage_is_over(seat->stage));

    seat_hold(seat, DO_REWIND, 0.6);
    seat_wait(seat, 1);
    assert_int_equal(seat->run->outcome, FF_PLAYING);
    assert_true(host_is_assisted(seat->stage->host));
    assert_near(v3_distance(camera_axes((Camera[]){seat_camera(seat)}).z, gaze), 0, 1e-6);
    seat_close(seat);
}

static void rewinding_keeps_its_pace_at_any_frame_rate(void **state)
{
    (void)state;
    static const int rates[] = {60, 144, 240, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Seat *seat = seat_in("", "");
        seat_wait(seat, 3);
        for (int frame = 0; frame <= rates[i] / 2; frame++)
            stage_advance(seat->stage, &(Controls){.actions[DO_REWIND].held = true},
                          1.0 / rates[i]);
        /* Half a second at 1.5 times real time, and just beginning to wind up. */
        assert_near(3 * TICKS_PER_SECOND - seat->run->ticks, 94, 3);
        seat_close(seat);
    }
}

static void the_hive_says_each_line_once_and_lets_it_be_read(void **state)
{
    Seat *seat = seat_in(
        "captions: [{say: One}, {say: Two}, {say: Far, at: [50, 0, 0], size: [1, 9, 1]}]", "");
    const Line *speech = &seat->stage->host->words.speech;
    seat_wait(seat, 1.5);
    assert_string_equal(speech->text, "One");
    seat_wait(seat, 1);
    assert_string_equal(speech->text, "Two");
    seat_wait(seat, 5);
    seat_hold(seat, DO_REWIND, 4);
    seat_wait(seat, 1);
    assert_string_equal(speech->text, "Two");
    assert_true(speech->age > 10);
    seat_close(seat);
}

static void a_seek_or_a_resumed_run_does_not_open_the_room_again(void **state)
{
    Error error;
    Replay *proof = replay_open("levels/magnet/hall-of-seven.replay", &error);
    Seat *seat = seat_open(ff_level_open("magnet/hall-of-seven", &error),
                           (StageSetup){.host.purpose = PURPOSE_REPLAY, .replay = proof});
    const Words *words = &seat->stage->host->words;
    for (int visit = 0; visit < 2; visit++) {
        seat_wait(seat, 0.1);
        assert_false(words_are_still(words));
        assert_non_null(strstr(words->speech.text, "All of Security"));
        assert_true(seat->view->naming > 0);
        stage_seek(seat->stage, 6 * TICKS_PER_SECOND);
        seat_wait(seat, 0.1);
        assert_true(words_are_still(words) && seat->view->naming == 0);
        stage_seek(seat->stage, 0);
    }
    seat_close(seat);
    replay_close(proof);

    Seat *earlier = seat_in("captions: [{say: One}]", "");
    seat_wait(earlier, 5);
    seat = seat_in("captions: [{say: One}]", "");
    stage_resume(seat->stage, earlier->stage->recording);
    seat_wait(seat, 1);
    assert_true(words_are_still(&seat->stage->host->words) && seat->view->naming == 0);
    seat_close(seat);
    seat_close(earlier);
}

#define EXIT "- {at: [0, 1, 4], size: [9, 2, 1], goal: true}\n"

static Result result_of(int shots, double dawdling)
{
    Seat *seat = seat_in("par: 2", EXIT);
    for (int i = 0; i < shots; i++)
        seat_tap(seat, DO_PLUS);
    seat_wait(seat, dawdling);
    seat_hold(seat, DO_FORWARD, 3);
    assert_true(stage_is_over(seat->stage));
    Result result = magnet_view.judge(seat->run);
    seat_close(seat);
    return result;
}

static void fewer_shots_earn_a_better_medal_and_time_breaks_ties(void **state)
{
    assert_int_equal(result_of(2, 0).medal, 3);
    assert_int_equal(result_of(4, 0).medal, 2);
    assert_int_equal(result_of(5, 0).medal, 1);
    assert_true(result_of(2, 9).score < result_of(3, 0).score);
    assert_true(result_of(2, 0).score < result_of(1, 9).score);
}

typedef struct Memory {
    int count;
    char keys[8][32];
    double values[8];
} Memory;

static double *slot_of(Memory *memory, const char *key)
{
    int at = 0;
    while (at < memory->count && strcmp(memory->keys[at], key) != 0)
        at++;
    memory->count = greater_int(memory->count, at + 1);
    snprintf(memory->keys[at], sizeof memory->keys[at], "%s", key);
    return &memory->values[at];
}

static double recall(void *memory, const Game *game, const char *key)
{
    return *slot_of(memory, key);
}

static void remember(void *memory, const Game *game, const char *key, double value)
{
    *slot_of(memory, key) = value;
}

static void remember_bits(void *memory, const Game *game, const char *key, unsigned bits)
{
    remember(memory, game, key, bits | (unsigned)recall(memory, game, key));
}

/* Plays a shipped room's proof as if it were live. */
static Seat *win(const char *id, const Keeper *keeper)
{
    Error error;
    Arena arena = {0};
    Seat *seat = seat_open(ff_level_open(id, &error), (StageSetup){.host.keeper = keeper});
    Replay *proof = replay_open(proof_path(seat->level->path, &arena), &error);
    for (int tick = 0; tick < proof->ticks; tick++) {
        Command command = script_command(&proof->script, tick);
        assert_true(ff_run_step(seat->stage->run, &command, &error));
        host_follow(seat->stage->host, &command);
    }
    replay_close(proof);
    arena_release(&arena);
    return seat;
}

static void the_ending_shows_the_whole_time_taken_until_it_is_dismissed(void **state)
{
    Memory memory = {0};
    const Keeper keeper = {&memory, .recall = recall, .remember = remember,
                           .remember_bits = remember_bits};
    Seat *seat = win("magnet/causeway", &keeper);
    int ticks = seat->run->ticks, shots = state_of(seat->run)->shots_fired;
    seat_close(seat);
    for (int visit = 0; visit < 2; visit++) {
        seat = win("magnet/outside", &keeper);
        assert_near(seat->view->tally.seconds, (ticks + seat->run->ticks) * TICK_SECONDS, 1e-6);
        assert_near(seat->view->tally.shots, shots + state_of(seat->run)->shots_fired, 0);
        seat_tap(seat, DO_JUMP);
        seat_wait(seat, 20);
        assert_false(stage_is_over(seat->stage));
        seat_tap(seat, DO_JUMP);
        assert_true(stage_is_over(seat->stage));
        seat_close(seat);
    }
}

static bool is_in_picture(const Camera *camera, Vec3 point)
{
    Vec2 at;
    return camera_project(camera, v2(1280, 720), point, &at) &&
           rect_holds(rect(0, 0, 1280, 720), at);
}

static void guards_cannot_push_the_robot_out_of_the_picture(void **state)
{
    bool pointed_to = false;
    for (int turn = -1; turn <= 2; turn++) {
        Error error;
        Seat *seat = seat_open(ff_level_open("magnet/hall-of-seven", &error), (StageSetup){0});
        seat_hold(seat, DO_FORWARD, 1.3);
        stage_advance(seat->stage, &(Controls){.look = {0.3 * turn, -0.03 * abs(turn)}},
                      FRAME_SECONDS);
        while (seat->run->outcome == FF_PLAYING && seat->run->ticks < 8 * TICKS_PER_SECOND) {
            Camera camera = seat_camera(seat);
            Vec3 at = robot_of(seat->run)->at;
            if (v3_distance(camera.eye, at) < 1.5 || !is_in_picture(&camera, at))
                fail_msg("turn %d loses the robot at tick %d", turn, seat->run->ticks);
            seat_wait(seat, FRAME_SECONDS);
            pointed_to |= seat->view->hidden == 1;
        }
        seat_close(seat);
    }
    assert_true(pointed_to);
}

typedef struct Viewing {
    int shots, shots_seen;
} Viewing;

static void watch(const PackEntry *entry, Viewing *viewing)
{
    Error error;
    Replay *proof = replay_open(entry->proof, &error);
    Seat *seat = seat_open(ff_level_open(entry->path, &error),
                           (StageSetup){.host.purpose = PURPOSE_REPLAY, .replay = proof});
    Vec3 gaze = camera_axes((Camera[]){seat_camera(seat)}).z;
    int lost = 0;
    while (seat->run->ticks < proof->ticks && seat->run->outcome == FF_PLAYING) {
        stage_advance(seat->stage, NULL, TICK_SECONDS);
        Camera camera = seat_camera(seat);
        lost = is_in_picture(&camera, robot_of(seat->run)->at) ? 0 : lost + 1;
        if (lost > TICKS_PER_SECOND / 8)
            fail_msg("%s loses the robot at tick %d", entry->id, seat->run->ticks);
        if (v3_distance(camera_axes(&camera).z, gaze) > 0.15)
            fail_msg("%s jerks at tick %d", entry->id, seat->run->ticks);
        gaze = camera_axes(&camera).z;
        const Events *events = &seat->run->events;
        for (const Event *event = events->items; event < events->items + events->count; event++)
            if (event->kind == EVENT_SHOT_CHARGED || event->kind == EVENT_SHOT_STUCK) {
                viewing->shots++;
                viewing->shots_seen += is_in_picture(&camera, event->at);
            }
    }
    seat_close(seat);
    replay_close(proof);
}

static void left_alone_the_camera_shows_the_robot_and_its_shots(void **state)
{
    Pack pack = {0};
    Error error;
    Viewing viewing = {0};
    assert_true(pack_add_shipped(&pack, &magnet_game, &error));
    for (int i = 0; i < pack.entries.count; i++)
        if (pack.entries.items[i].proof)
            watch(&pack.entries.items[i], &viewing);
    print_message("%d of %d shots land in the picture\n", viewing.shots_seen, viewing.shots);
    assert_true(viewing.shots > 50 && viewing.shots_seen > 0.95 * viewing.shots);
    pack_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_trigger_charges_what_is_under_the_reticle),
        cmocka_unit_test(forward_is_where_the_camera_looks),
        cmocka_unit_test(a_near_miss_is_forgiven_and_more_so_on_a_pad),
        cmocka_unit_test(the_assist_ignores_what_a_shot_cannot_reach),
        cmocka_unit_test(what_is_between_the_camera_and_the_robot_is_not_aimed_at),
        cmocka_unit_test(a_door_behind_the_robot_does_not_hide_it),
        cmocka_unit_test(the_forecast_is_what_either_shot_then_does),
        cmocka_unit_test(the_forecast_leaves_out_what_moves_anyway_and_can_be_switched_off),
        cmocka_unit_test(a_thing_that_barely_moves_does_not_hide_its_own_track),
        cmocka_unit_test(a_death_waits_for_a_rewind_that_keeps_the_aim),
        cmocka_unit_test(rewinding_keeps_its_pace_at_any_frame_rate),
        cmocka_unit_test(the_hive_says_each_line_once_and_lets_it_be_read),
        cmocka_unit_test(a_seek_or_a_resumed_run_does_not_open_the_room_again),
        cmocka_unit_test(fewer_shots_earn_a_better_medal_and_time_breaks_ties),
        cmocka_unit_test(the_ending_shows_the_whole_time_taken_until_it_is_dismissed),
        cmocka_unit_test(guards_cannot_push_the_robot_out_of_the_picture),
        cmocka_unit_test(left_alone_the_camera_shows_the_robot_and_its_shots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
