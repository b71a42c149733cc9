/* What is on disk after quitting or a crash, and what is said when it cannot be. */
#include "base/file.h"
#include "editor/sheet.h"
#include "support/player.h"

#include <string.h>

static const char *room(Player *player, bool deadly)
{
    return arena_format(&player->arena,
                        "format: 1\ngame: magnet\nname: Room\nstart: [0, 1, 0]\nthings:\n"
                        "  - {shape: box, at: [0, -0.5, 0], size: [9, 1, 9], deadly: %s}\n"
                        "  - {shape: box, at: [0, 1, 4], size: [1, 2, 1], goal: true}\n",
                        deadly ? "true" : "false");
}

static const char *waiting_path(Player *player)
{
    const Level *level = player_session(player)->outing.level;
    return arena_copy(&player->arena, unfinished_path(player->app, level->game, NULL, level));
}

static const char *text_of(Player *player, const char *path)
{
    char *text = file_read_text(path, REPLAY_MOST_BYTES, &(Error){0});
    assert_non_null(text);
    const char *kept = arena_copy(&player->arena, text);
    free(text);
    return kept;
}

static void make_a_move(Player *player)
{
    player_tap(player, "key:Tab");
    player_tap(player, "key:Down");
    player_wait(player, 0.1);
    assert_int_equal(player_session(player)->stage->run->ticks, 1);
}

/* The ticks that a crash would leave, once any write that has begun is over. */
static int64_t ticks_on_disk(Player *player)
{
    const Task *task = &player_session(player)->bookmark.task;
    while (task_is_busy(task) && !task->done)
        input_sleep(0.002);
    Outcome outcome;
    int64_t ticks;
    return ff_replay_verify(waiting_path(player), &outcome, &ticks, &(Error){0}) ? ticks : -1;
}

static void a_room_that_was_left_while_dead_resumes_and_can_be_rewound(void **state)
{
    Player *player = *state;
    player_start_level(player, room(player, true), (Outing){0});
    const Run *run = player_session(player)->stage->run;
    for (int frame = 0; frame < 50 && run->outcome == FF_PLAYING; frame++)
        app_advance(player->app, 0.1);
    assert_int_equal(run->outcome, FF_LOST);
    uint64_t hash = ff_run_hash(run);
    player_quit(player);
    player_start_level(player, room(player, true), (Outing){0});
    const Stage *stage = player_session(player)->stage;
    while (stage->resuming)
        player_wait(player, PLAYER_FRAME);
    assert_true(ff_run_hash(stage->run) == hash);
    player_set(player, "key:Q", true);
    player_wait(player, 0.2);
    assert_int_equal(stage->run->outcome, FF_PLAYING);
}

static void a_room_is_kept_every_few_seconds_without_any_pause(void **state)
{
    Player *player = *state;
    player->size = (Size){64, 36};
    player_start_level(player, room(player, false), (Outing){0});
    for (int frame = 0; frame < 55; frame++)
        app_advance(player->app, 0.1);
    assert_in_range(ticks_on_disk(player), 4 * TICKS_PER_SECOND, 6 * TICKS_PER_SECOND);
}

static void a_puzzle_is_kept_once_its_move_has_been_shown(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    make_a_move(player);
    player_wait(player, 6);
    assert_int_equal(ticks_on_disk(player), 1);
}

static double value_on_disk(Player *player, const char *key)
{
    Profile profile;
    assert_int_equal(profile_load(&profile, player->app->saves, 1, &(Error){0}), SAVE_GOOD);
    double value = profile_value(&profile, "test", key);
    profile_free(&profile);
    return value;
}

static void start_an_autosave(Player *player)
{
    App *app = player->app;
    profile_set_value(&app->profile, "test", "early", 1);
    for (int frames = 0; !task_is_busy(&app->autosave.task); frames++) {
        assert_true(frames < 200);
        app_advance(app, 0.1);
    }
}

static void finish_the_autosave(Player *player)
{
    while (!player->app->autosave.task.done)
        input_sleep(0.002);
    app_advance(player->app, 0.1);
}

static void the_profile_is_kept_without_any_pause_and_can_change_meanwhile(void **state)
{
    Player *player = *state;
    open_credits(player_start(player));
    start_an_autosave(player);
    profile_set_value(&player->app->profile, "test", "late", 2);
    finish_the_autosave(player);
    assert_near(value_on_disk(player, "early"), 1, 0);
    assert_true(player->app->profile.changed && app_save_profile(player->app));
    assert_near(value_on_disk(player, "late"), 2, 0);
}

static void an_autosave_that_fails_is_mentioned_and_loses_nothing(void **state)
{
    Player *player = *state;
    open_credits(player_start(player));
    const char *obstacle = player_file(player, "data/fivefold/profiles", "not a folder");
    start_an_autosave(player);
    finish_the_autosave(player);
    assert_true(player_sees_toast(player, "Not saved"));
    remove(obstacle);
    assert_true(app_save_profile(player->app));
    assert_near(value_on_disk(player, "early"), 1, 0);
    player_wait(player, 2.1);
}

static void a_newer_unfinished_run_is_left_untouched(void **state)
{
    Player *player = *state;
    static const char *const newer[] = {"replay_format: 99\n{ unheard of",
                                        "replay_format: 1\ngame: gems\nrules: 99\n"};
    for (int i = 0; i < COUNT_OF(newer); i++) {
        player_start_level(player, one_move, (Outing){0});
        const char *path = waiting_path(player);
        player_file(player, path + strlen(player->home) + 1, newer[i]);
        make_a_move(player);
        player_quit(player);
        player_start_level(player, one_move, (Outing){0});
        assert_int_equal(player_session(player)->stage->run->ticks, 1);
        player_tap(player, "key:Z");
        player_quit(player);
        assert_string_equal(text_of(player, path), newer[i]);
    }
}

static void a_run_that_cannot_be_kept_on_closing_is_a_failure(void **state)
{
    Player *player = *state;
    player_file(player, "data/fivefold/profiles/1/unfinished", "a file where the folder belongs");
    player_start_level(player, one_move, (Outing){0});
    make_a_move(player);
    assert_false(player_close(player));
}

static void a_failure_that_the_player_has_seen_is_not_repeated_in_the_status(void **state)
{
    Player *player = *state;
    player_file(player, "data/fivefold/pictures", "a file where the folder belongs");
    player_start_level(player, one_move, (Outing){0});
    player_tap(player, "key:F12");
    assert_true(player_sees_toast(player, "Not saved"));
    player_wait(player, 2.1);
    assert_true(player_close(player));
}

static void settings_that_cannot_be_kept_on_closing_are_a_failure(void **state)
{
    Player *player = *state;
    player_file(player, "config/fivefold", "a file where the folder belongs");
    player_start(player)->settings.volume = 0.25;
    assert_false(player_close(player));
}

static void a_recording_that_cannot_be_written_on_closing_is_a_failure(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move,
                       (Outing){.record_path = player_file(player, "gone/run.replay", NULL)});
    assert_false(player_close(player));
}

static void a_draft_that_cannot_be_kept_on_closing_is_a_failure(void **state)
{
    Player *player = *state;
    player_file(player, "data/fivefold/drafts", "a file where the folder belongs");
    Sheet *sheet = sheet_new(one_move, &(Error){0});
    manuscript_set(sheet->manuscript, AT_LEVEL, "name", "Later");
    assert_true(manuscript_commit(sheet->manuscript, 0, &(Error){0}));
    app_start_editing(player_start(player), sheet);
    assert_false(player_close(player));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_room_that_was_left_while_dead_resumes_and_can_be_rewound),
        PLAYER_TEST(a_room_is_kept_every_few_seconds_without_any_pause),
        PLAYER_TEST(a_puzzle_is_kept_once_its_move_has_been_shown),
        PLAYER_TEST(the_profile_is_kept_without_any_pause_and_can_change_meanwhile),
        PLAYER_TEST(an_autosave_that_fails_is_mentioned_and_loses_nothing),
        PLAYER_TEST(a_newer_unfinished_run_is_left_untouched),
        PLAYER_TEST(a_run_that_cannot_be_kept_on_closing_is_a_failure),
        PLAYER_TEST(a_failure_that_the_player_has_seen_is_not_repeated_in_the_status),
        PLAYER_TEST(settings_that_cannot_be_kept_on_closing_are_a_failure),
        PLAYER_TEST(a_recording_that_cannot_be_written_on_closing_is_a_failure),
        PLAYER_TEST(a_draft_that_cannot_be_kept_on_closing_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
