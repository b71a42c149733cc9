#include "support/player.h"

#include <string.h>

static const int frame_rates[] = {30, 60, 144, 240};

static int open_kit(void **state)
{
    Kit *kit = *state = NEW(Kit, 1);
    *kit = kit_open(false, false);
    return 0;
}

static int close_kit(void **state)
{
    kit_close(*state);
    free(*state);
    return 0;
}

static Level *shipped(const char *id)
{
    Error error;
    Level *level = ff_level_open(id, &error);
    if (!level)
        fail_msg("%s", error_text(&error).text);
    return level;
}

static Stage *open_live(Kit *kit, const Level *level)
{
    return stage_open(kit, (StageSetup){.level = level, .seed = 5, .host.purpose = PURPOSE_PLAY});
}

static Stage *open_watched(Kit *kit, const Level *level, const Replay *replay)
{
    return stage_open(
        kit, (StageSetup){.level = level, .replay = replay, .host.purpose = PURPOSE_REPLAY});
}

/* The game's first action, changed every sixth of a second: each frame rate has a frame there. */
static void play_sixths(Stage *stage, int sixths, int frame_rate)
{
    for (int frame = 0; frame < sixths * frame_rate / 6; frame++) {
        int sixth = frame * 6 / frame_rate;
        bool held = sixth % 4 != 3, fresh = frame % (frame_rate / 6) == 0;
        Controls controls = {
            .actions = {{.held = held, .pressed = fresh && sixth % 4 == 0, .amount = held}}};
        stage_advance(stage, &controls, 1.0 / frame_rate);
    }
}

static void assert_verifies(const Stage *stage)
{
    Run *run = ff_run_start(stage->run->level, stage->recording->seed);
    Error error;
    if (!replay_verify(stage->recording, run, &error))
        fail_msg("%s", error.what);
    assert_true(ff_run_hash(run) == ff_run_hash(stage->run));
    ff_run_close(run);
}

static void play_gives_the_same_run_at_any_frame_rate(void **state)
{
    Level *levels[] = {shipped("runner/endless"), shipped("garden/free"),
                       level_of("%s", short_run)};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        uint64_t first = 0;
        for (int rate = 0; rate < COUNT_OF(frame_rates); rate++) {
            Stage *stage = open_live(*state, levels[i]);
            play_sixths(stage, 18, frame_rates[rate]);
            assert_true(stage->run->ticks == 3 * TICKS_PER_SECOND || stage->run->outcome == FF_WON);
            first = rate ? first : ff_run_hash(stage->run);
            assert_true(ff_run_hash(stage->run) == first);
            assert_verifies(stage);
            stage_close(stage);
        }
        ff_level_close(levels[i]);
    }
}

static void the_time_shown_moves_evenly_at_any_frame_rate(void **state)
{
    Level *level = shipped("runner/endless");
    for (int rate = 0; rate < COUNT_OF(frame_rates); rate++) {
        Stage *stage = open_live(*state, level);
        for (int frame = 1; frame <= 100; frame++) {
            stage_advance(stage, &(Controls){0}, 1.0 / frame_rates[rate]);
            assert_near(stage->run->ticks + stage->host->moment.blend,
                        (double)frame * TICKS_PER_SECOND / frame_rates[rate], 1e-6);
        }
        stage_close(stage);
    }
    ff_level_close(level);
}

static void the_world_waits_for_the_first_input(void **state)
{
    Level *level = level_of("%s", short_run);
    Stage *stage = open_live(*state, level);
    stage_advance(stage, &(Controls){0}, 0.1);
    assert_int_equal(stage->run->ticks, 0);
    play_sixths(stage, 1, 60);
    assert_int_equal(stage->run->ticks, 20);
    stage_close(stage);
    ff_level_close(level);
}

static void watch_to_the_end(Stage *stage, int frame_rate)
{
    for (int frame = 0; frame < 600 * frame_rate && stage->ended == 0; frame++)
        stage_advance(stage, NULL, 1.0 / frame_rate);
    assert_int_equal(stage->run->ticks, stage->replay->ticks);
    assert_true(ff_run_hash(stage->run) == stage->replay->last_hash);
}

static Replay *shortest_proof(const Game *game)
{
    Pack pack = {0};
    Error error;
    assert_true(pack_add_shipped(&pack, game, &error));
    Replay *shortest = NULL;
    for (int i = 0; i < lesser_int(pack.entries.count, 4); i++) {
        const char *proof = pack.entries.items[i].proof;
        Replay *replay = proof ? replay_open(proof, &error) : NULL;
        bool shorter = replay && (!shortest || replay->ticks < shortest->ticks);
        replay_close(shorter ? shortest : replay);
        shortest = shorter ? replay : shortest;
    }
    pack_free(&pack);
    return shortest;
}

static void a_replay_is_the_same_again_after_another_level_and_after_seeking(void **state)
{
    int watched = 0;
    for (int viewing = 0; viewing < 2 * game_count(); viewing++) {
        Replay *replay = shortest_proof(game_at(viewing % game_count()));
        if (!replay)
            continue;
        Level *level = shipped(replay->level_id);
        Stage *stage = open_watched(*state, level, replay);
        watch_to_the_end(stage, frame_rates[viewing % COUNT_OF(frame_rates)]);
        stage_seek(stage, 0);
        stage_seek(stage, replay->ticks * 9 / 10);
        stage_seek(stage, replay->ticks * 2 / 3);
        watch_to_the_end(stage, 30);
        stage_close(stage);
        ff_level_close(level);
        replay_close(replay);
        watched++;
    }
    assert_true(watched >= 6);
}

static void seeking_by_frames_arrives_where_seeking_at_once_does(void **state)
{
    Replay *replay = replay_open("levels/magnet/raft.punt.replay", &(Error){0});
    Level *level = shipped(replay->level_id);
    Stage *at_once = open_watched(*state, level, replay);
    Stage *by_frames = open_watched(*state, level, replay);
    const int ticks[] = {replay->ticks / 2, 7, replay->ticks + 100, replay->ticks - 1, -5};
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        stage_seek(at_once, ticks[i]);
        for (int frames = 0; stage_seek_toward(by_frames, ticks[i]); frames++)
            assert_true(frames < replay->ticks);
        assert_int_equal(by_frames->run->ticks, clamp_int(ticks[i], 0, replay->ticks));
        assert_true(ff_run_hash(by_frames->run) == ff_run_hash(at_once->run));
    }
    stage_close(by_frames);
    stage_close(at_once);
    ff_level_close(level);
    replay_close(replay);
}

static void looking_ahead_finds_the_end_unasked_and_changes_no_seek(void **state)
{
    Replay *replay = replay_open("levels/magnet/raft.punt.replay", &(Error){0});
    Level *level = shipped(replay->level_id);
    Stage *plain = open_watched(*state, level, replay);
    for (int tick = 1; tick < replay->ticks; tick *= 4) {
        Stage *scouted = open_watched(*state, level, replay);
        stage_look_ahead(scouted);
        stage_seek(scouted, tick);
        stage_seek(plain, tick);
        assert_true(ff_run_hash(scouted->run) == ff_run_hash(plain->run));
        stage_close(scouted);
    }
    Stage *idle = open_watched(*state, level, replay);
    stage_look_ahead(idle);
    for (double until = clock_seconds() + 60; idle->run->ticks < replay->ticks - 15;) {
        assert_true(clock_seconds() < until);
        timeline_approach(idle->timeline, idle->run, replay->ticks);
    }
    stage_seek(idle, replay->ticks);
    assert_int_equal(idle->run->outcome, FF_WON);
    stage_close(idle);
    stage_close(plain);
    ff_level_close(level);
    replay_close(replay);
}

static void a_rewind_is_marked_and_the_run_still_verifies(void **state)
{
    Level *level = shipped("runner/endless");
    Stage *stage = open_live(*state, level);
    play_sixths(stage, 6, 60);
    host_rewind(stage->host, 50);
    stage_advance(stage, &(Controls){0}, 0.1);
    assert_int_equal(stage->run->ticks, 70);
    play_sixths(stage, 3, 60);
    assert_true(stage->recording->assisted);
    assert_verifies(stage);
    stage_restart(stage, 5);
    assert_false(stage->recording->assisted || host_is_assisted(stage->host));
    stage_close(stage);
    ff_level_close(level);
}

static void undo_and_redo_leave_no_mark(void **state)
{
    Level *level = shipped("runner/endless");
    Stage *stage = open_live(*state, level);
    play_sixths(stage, 6, 60);
    uint64_t hash = ff_run_hash(stage->run);
    host_undo(stage->host, 1000);
    stage_advance(stage, &(Controls){0}, 0);
    assert_true(stage->run->ticks == 0 && host_can_redo(stage->host));
    host_redo(stage->host, 1000);
    stage_advance(stage, &(Controls){0}, 0);
    assert_true(ff_run_hash(stage->run) == hash && !host_can_redo(stage->host));
    host_undo(stage->host, 30);
    stage_advance(stage, &(Controls){0}, TICK_SECONDS);
    assert_false(host_can_redo(stage->host) || stage->recording->assisted);
    assert_verifies(stage);
    stage_close(stage);
    ff_level_close(level);
}

static void a_replay_of_other_rules_runs_as_a_ghost(void **state)
{
    Level *level = level_of("%s", short_run);
    Stage *live = open_live(*state, level);
    play_sixths(live, 12, 60);
    live->recording->rules_version--;
    Stage *stage = open_watched(*state, level, live->recording);
    stage_seek(stage, 10);
    for (int frame = 0; frame < 30; frame++)
        stage_advance(stage, NULL, 0.1);
    assert_ptr_equal(stage->host->moment.rival, live->recording);
    assert_int_equal(stage->run->ticks, live->recording->ticks);
    assert_true(live->run->outcome == FF_WON && stage->run->outcome == FF_PLAYING);
    stage_close(stage);
    stage_close(live);
    ff_level_close(level);
}

static void quality_drops_only_when_most_frames_are_late(void **state)
{
    (void)state;
    Pace pace = {0};
    bool too_slow = false;
    for (int frame = 0; frame < 600; frame++)
        too_slow |= pace_is_too_slow(&pace, frame % 100 ? 1.0 / 60 : 2, 1.0 / 144);
    assert_false(too_slow);
    for (int frame = 0; frame < 100; frame++)
        too_slow |= pace_is_too_slow(&pace, 1.0 / 30, 1.0 / 60);
    assert_true(too_slow);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_gives_the_same_run_at_any_frame_rate),
        cmocka_unit_test(the_time_shown_moves_evenly_at_any_frame_rate),
        cmocka_unit_test(the_world_waits_for_the_first_input),
        cmocka_unit_test(a_replay_is_the_same_again_after_another_level_and_after_seeking),
        cmocka_unit_test(seeking_by_frames_arrives_where_seeking_at_once_does),
        cmocka_unit_test(looking_ahead_finds_the_end_unasked_and_changes_no_seek),
        cmocka_unit_test(a_rewind_is_marked_and_the_run_still_verifies),
        cmocka_unit_test(undo_and_redo_leave_no_mark),
        cmocka_unit_test(a_replay_of_other_rules_runs_as_a_ghost),
        cmocka_unit_test(quality_drops_only_when_most_frames_are_late),
    };
    return cmocka_run_group_tests(tests, open_kit, close_kit);
}
