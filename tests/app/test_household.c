/* Results, assists, profiles and files, as a player meets them. */
#include "base/file.h"
#include "platform/calendar.h"
#include "support/player.h"
#include "ui/widget.h"

#include <SDL.h>
#include <inttypes.h>
#include <string.h>

static void win_short_run(Player *player)
{
    player_set(player, "key:W", true);
    player_wait_for_results(player);
    player_set(player, "key:W", false);
}

static Records records_here(const Player *player)
{
    return profile_records(&player->app->profile, player_session(player)->outing.level->hash);
}

static void the_best_run_is_saved_verifies_and_becomes_the_rival(void **state)
{
    Player *player = *state;
    const char *recorded = player_file(player, "run.replay", NULL);
    player_start_level(player, short_run, (Outing){.record_path = recorded});
    win_short_run(player);
    Records best = records_here(player);
    assert_true(best.count == 1 && !best.items->assisted && player_session(player)->saved);
    const char *paths[] = {recorded,
                           profile_replay_path(&player->app->profile, best.items, &player->arena)};
    int best_ticks = best.items->ticks;
    player_choose(player, "Play again");
    assert_int_equal(player_session(player)->stage->host->moment.rival->ticks, best_ticks);
    player_tap(player, "key:Space");
    player_quit(player);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Outcome outcome;
        int64_t ticks;
        Error error;
        assert_true(ff_replay_verify(paths[i], &outcome, &ticks, &error));
        assert_true(outcome == FF_WON && ticks == best_ticks);
    }
}

static void the_fast_route_can_be_raced_and_other_ways_wait_for_a_win(void **state)
{
    Player *player = *state;
    player_start_level(player, short_run, (Outing){0});
    player_hold(player, "key:S", 0.2);
    const Replay *recording = player_session(player)->stage->recording;
    int fast_ticks = recording->ticks;
    Error error;
    assert_true(replay_save(recording, player_file(player, "level.replay", NULL), &error));
    assert_true(replay_save(recording, player_file(player, "level.fast.replay", NULL), &error));
    open_play_at(player->app, player_file(player, "level.yaml", NULL), (Outing){0});
    player_pause(player);
    assert_true(player_find(player, "Ghost"));
    player_press(player, UI_RIGHT);
    assert_int_equal(player_session(player)->stage->host->moment.rival->ticks, fast_ticks);
    assert_false(player_find(player, "Another way"));
    player_pause(player);
    win_short_run(player);
    player_choose(player, "Another way");
    assert_screen(player, "watch");
}

static void a_slowed_run_is_slower_and_marked(void **state)
{
    Player *player = *state;
    player_file(player, "config/fivefold/settings.yaml", "speed: 0.5\n");
    player_start_level(player, short_run, (Outing){0});
    player_set(player, "key:W", true);
    player_wait(player, 0.5);
    assert_int_equal(player_session(player)->stage->run->ticks, 30);
    win_short_run(player);
    assert_true(records_here(player).items->assisted);
}

static void the_access_settings_reach_the_game(void **state)
{
    Player *player = *state;
    player_file(player, "config/fivefold/settings.yaml",
                "captions: on\nshake: off\nflashes: off\ncamera_motion: off\nfield_of_view: "
                "90\ntext_size: 1.25\nquality: medium\n");
    player_start_level(player, one_move, (Outing){0});
    Host *host = player_session(player)->stage->host;
    const Preferences *seen = host->equipment.preferences;
    assert_false(seen->shake || seen->flashes || seen->camera_motion);
    assert_true(seen->field_of_view == 90 && seen->text_scale == 1.25 &&
                seen->quality == QUALITY_MEDIUM);
    player_win_one_move(player);
    assert_string_not_equal(host->words.captions->text, "");
}

static void settings_changed_elsewhere_meanwhile_are_kept(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    player_file(player, "config/fivefold/settings.yaml", "speed: 0.5\nvolume: 0.1\n");
    player->app->settings.volume = 0.25;
    player_quit(player);
    const Settings *settings = &player_start(player)->settings;
    assert_true(settings->speed == 0.5 && settings->volume == 0.25);
}

static void a_failed_write_is_shown_and_never_reported_as_saved(void **state)
{
    Player *player = *state;
    player_file(player, "data/fivefold", "a file where the folder belongs");
    player_start_level(player, one_move, (Outing){0});
    player_win_one_move(player);
    assert_false(player_session(player)->saved);
    player_choose(player, "Keep replay");
    assert_true(player_sees_toast(player, "Not saved"));
    assert_false(player_sees_toast(player, "Saved"));
    assert_false(player_close(player));
}

static void a_damaged_profile_is_mentioned(void **state)
{
    Player *player = *state;
    player_file(player, "data/fivefold/profiles/1/profile.yaml", "records: [");
    player_start_level(player, one_move, (Outing){0});
    assert_true(player_sees_toast(player, "set aside"));
}

static void show_me_plays_the_proof_and_skip_moves_on(void **state)
{
    Player *player = *state;
    player_start_level(player, "gems/first-spark", (Outing){0});
    player_pause(player);
    player_choose(player, "Show me");
    assert_screen(player, "watch");
    player_press(player, UI_BACK);
    assert_int_equal(player_session(player)->stage->run->ticks, 0);
    const Pack *pack = app_pack(player->app, game_named("gems"));
    int open = progress_open_count(&player->app->profile, pack);
    player_choose(player, "Skip this level");
    assert_string_equal(player_session(player)->outing.level->id, pack->entries.items[1].id);
    assert_int_equal(progress_open_count(&player->app->profile, pack), open + 1);
}

static void make_a_move(Player *player)
{
    player_tap(player, "key:Tab");
    player_tap(player, "key:Down");
    player_wait(player, 0.1);
    assert_int_equal(player_session(player)->stage->run->ticks, 1);
}

static void a_puzzle_that_was_left_resumes_with_its_undo(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    make_a_move(player);
    uint64_t hash = ff_run_hash(player_session(player)->stage->run);
    player_quit(player);
    player_start_level(player, one_move, (Outing){0});
    const Run *run = player_session(player)->stage->run;
    assert_true(run->ticks == 1 && ff_run_hash(run) == hash);
    player_tap(player, "key:Z");
    assert_int_equal(run->ticks, 0);
}

static void an_untouched_puzzle_leaves_what_was_played_elsewhere(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    player_drop(player, player_file(player, "level.yaml", NULL));
    make_a_move(player);
    player_quit(player);
    player_start_level(player, one_move, (Outing){0});
    assert_int_equal(player_session(player)->stage->run->ticks, 1);
}

static void a_hint_is_still_marked_after_resuming(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    make_a_move(player);
    player_pause(player);
    player_pause(player);
    host_mark_assisted(player_session(player)->stage->host);
    player_wait(player, PLAYER_FRAME);
    player_quit(player);
    player_start_level(player, one_move, (Outing){0});
    assert_true(player_session(player)->stage->host->assisted);
}

static void a_long_name_does_not_swell_the_profile(void **state)
{
    Player *player = *state;
    const char *level = arena_format(&player->arena, "format: 1\ngame: gems\nname: x%0*d\n%s", 5000,
                                     0, strstr(one_move, "board:"));
    player_start_level(player, level, (Outing){0});
    player_win_one_move(player);
    assert_in_range(strlen(records_here(player).items->name), 1, sizeof(ShortText));
}

static void a_child_leaves_only_by_a_held_key_and_play_ends_gently(void **state)
{
    Player *player = *state;
    player_start_level(player, "runner/endless",
                       (Outing){.for_child = true, .child_minutes = 1.0 / 60});
    const Session *session = player_session(player);
    player_hold(player, "key:Escape", 0.3);
    player_drop(player, player_file(player, "other.yaml", one_move));
    assert_true(player->present && session->phase == PHASE_LIVE &&
                session == player_session(player));
    player_wait(player, 0.6);
    int ticks = session->stage->run->ticks;
    player_tap(player, "key:Space");
    assert_true(session->phase == PHASE_ASLEEP && session->stage->run->ticks == ticks);
    player_hold(player, "key:Escape", 2.1);
    assert_false(player->present);
}

static void each_player_has_a_profile_of_their_own(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    player_win_one_move(player);
    open_profiles(player->app);
    player_wait(player, 0.1);
    player_choose(player, "New player");
    player_press(player, UI_RIGHT);
    player_press(player, UI_ACCEPT);
    player_choose(player, "Done");
    player_quit(player);

    app_start_menu(player_start(player));
    assert_screen(player, "players");
    const Profile *profile = &player->app->profile;
    assert_true(profile->number == 2 && profile->picture == 2 && profile->records.count == 0);
    player_choose(player, "Player 1");
    assert_int_equal(profile->records.count, 1);
}

static void dropped_files_open_and_a_replay_can_be_raced(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    player_drop(player, player_file(player, "notes.txt", "game: [cube"));
    assert_true(player_sees_toast(player, "notes.txt:"));
    player_drop(player, player_file(player, "my level.YAML", short_run));
    win_short_run(player);
    const char *shared = player_file(player, "from a friend", NULL);
    Error error;
    assert_true(replay_save(player_session(player)->stage->recording, shared, &error));
    player_drop(player, shared);
    player_choose(player, "Watch the replay");
    assert_screen(player, "watch");
    player_tap(player, "key:R");
    assert_int_equal(player_session(player)->stage->host->moment.rival->outcome, FF_WON);
    assert_non_null(player_session(player)->outing.rival);
}

static void a_shared_puzzle_can_be_played_unseen_or_from_the_viewer(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    player_win_one_move(player);
    const char *shared = player_file(player, "shared.replay", NULL);
    assert_true(replay_save(player_session(player)->stage->recording, shared, &(Error){0}));
    player_drop(player, shared);
    assert_screen(player, "offer");
    player_choose(player, "Play it");
    assert_int_equal(player_session(player)->stage->run->ticks, 0);
    player_win_one_move(player);
    for (int i = 0; i < 2; i++) {
        player_drop(player, shared);
        player_choose(player, "Watch the replay");
        player_tap(player, i ? "key:R" : "key:P");
        assert_int_equal(player_session(player)->stage->run->ticks, 0);
    }
}

static void many_home_made_levels_are_listed_by_folder_and_order(void **state)
{
    enum { LEVELS = 300 };
    Player *player = *state;
    for (int i = 0; i < LEVELS; i++)
        player_file(
            player, arena_format(&player->arena, "many/%s%d.yaml", i < LEVELS / 2 ? "" : "a/", i),
            arena_format(&player->arena, "format: 1\ngame: runner\nname: Run %d\norder: %d\n", i,
                         i % (LEVELS / 2)));
    open_folder_of_levels(player_start(player), player_file(player, "many", NULL));
    for (int frames = 0; !player_sees(player, "Run 0"); frames++) {
        assert_true(frames < LEVELS);
        player_wait(player, PLAYER_FRAME);
    }
    const Spot *first = player->app->ui->spots;
    while (strcmp(first->name, "Run 0") != 0)
        first++;
    for (int i = 0; i < LEVELS; i++)
        assert_string_equal(first[i].name, arena_format(&player->arena, "Run %d", i));
}

static void home_made_levels_and_kept_replays_are_in_the_menus(void **state)
{
    Player *player = *state;
    player_file(player, "data/fivefold/levels/gems/mine.yaml", one_move);
    player_file(player, "data/fivefold/levels/broken.yaml", "format: 1\ngame: chess\n");
    player_start_at_menu(player);
    player_choose(player, "Home-made");
    assert_true(player_sees_toast(player, "broken.yaml:2:"));
    player_choose(player, "Ένα βήμα");
    player_win_one_move(player);
    player_choose(player, "Keep replay");
    player_press(player, UI_BACK);
    player_press(player, UI_BACK);
    player_choose(player, "Replays");
    for (int tab = 0; tab < 2; tab++) {
        player_choose(player, "Gems: Ένα");
        assert_screen(player, "watch");
        player_press(player, UI_BACK);
        player_press(player, UI_TAB_RIGHT);
    }
}

static void click(Player *player, const char *label)
{
    player_wait(player, PLAYER_FRAME);
    player_point_at(player, label);
    player_tap(player, "mouse:left");
}

static void the_mouse_alone_reaches_the_menus_even_in_a_tall_window(void **state)
{
    Player *player = *state;
    static const char *const pages[][2] = {{"Replays", "shelf"},
                                           {"Settings", "settings"},
                                           {"Credits", "credits"},
                                           {"Players", "players"},
                                           {"Gems", "levels"}};
    player->size = (Size){160, 200};
    player_start_at_menu(player);
    for (int i = 0; i < COUNT_OF(pages); i++) {
        if (i > 0)
            click(player, "Back");
        click(player, pages[i][0]);
        assert_screen(player, pages[i][1]);
    }
    click(player, "First Spark");
    click(player, "Pause");
    click(player, "Quit");
    assert_false(player->present);
}

static void a_level_changed_in_a_text_editor_is_reloaded(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    player_file(player, "level.yaml", "format: 1\ngame: gems\nname: [");
    player_session(player)->watch.next_look = 1e-9;
    player_wait(player, 0.1);
    assert_true(player_sees_toast(player, "level.yaml:"));
    player_file(player, "level.yaml", short_run);
    player_session(player)->watch.next_look = 1e-9;
    player_wait(player, 0.1);
    assert_string_equal(player_session(player)->outing.level->header->name, "Short run");
}

static Level *make_one_move(const Mode *mode, uint64_t seed, Error *error)
{
    (void)mode;
    TextBuilder text = {0};
    text_add(&text, "%sauthor: seed %" PRIu64 "\n", one_move, seed);
    Level *level = ff_level_parse(text.text, text.length, "made", error);
    free(text.text);
    return level;
}

static const char *author_of_made_level(Player *player)
{
    while (text_same(app_screen_name(player->app), "wait"))
        player_wait(player, PLAYER_FRAME);
    player_wait(player, PLAYER_FRAME);
    return arena_format(&player->arena, "%s", player_session(player)->outing.level->header->author);
}

static void a_reload_behind_another_window_stays_paused_and_keeps_the_moves(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    make_a_move(player);
    for (int focused = 1; focused >= 0; focused--) {
        if (!focused)
            player_window_event(player, SDL_WINDOWEVENT_FOCUS_LOST);
        player_file(player, "level.yaml",
                    arena_format(&player->arena, "%sauthor: a%d\n", one_move, focused));
        player_session(player)->watch.next_look = 1e-9;
        player_wait(player, 0.1);
        const Session *session = player_session(player);
        assert_string_equal(session->outing.level->header->author, focused ? "a1" : "a0");
        assert_int_equal(session->phase, focused ? PHASE_LIVE : PHASE_PAUSED);
        assert_int_equal(session->stage->resuming ? session->stage->resuming->ticks
                                                  : session->stage->run->ticks,
                         1);
    }
}

static void a_made_level_waits_until_it_is_won_and_the_daily_one_follows_the_date(void **state)
{
    Player *player = *state;
    static const Mode endless = {"endless", "Endless", "", false, make_one_move, 0};
    static const Mode daily = {"daily", "Daily", "", true, make_one_move, 0};
    app_start_menu(player_start(player));
    open_mode(player->app, game_named("gems"), &endless);
    const char *first = author_of_made_level(player);
    app_pop(player->app);
    open_mode(player->app, game_named("gems"), &endless);
    assert_string_equal(author_of_made_level(player), first);
    player_win_one_move(player);
    player_choose(player, "Another");
    assert_string_not_equal(author_of_made_level(player), first);
    uint64_t before = calendar_today();
    open_mode(player->app, game_named("gems"), &daily);
    uint64_t seed = strtoull(author_of_made_level(player) + strlen("seed "), NULL, 10);
    assert_in_range(seed, before, calendar_today());
}

/* Each level is won by taking up its proof, as if it were a run that had been left at its end. */
static void the_run_of_all_levels_ends_with_their_total(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    App *app = player->app;
    Pack *pack = (Pack *)app_pack(app, game_named("magnet"));
    pack->entries.count = lesser_int(pack->entries.count, 2);
    open_levels(app, game_named("magnet"));
    player_choose(player, "All in one run");
    int total = 0;
    for (int i = 0; i < pack->entries.count; i++) {
        Error error;
        Replay *proof = replay_open(pack->entries.items[i].proof, &error);
        const Session *session = player_session(player);
        assert_string_equal(session->outing.level->id, pack->entries.items[i].id);
        player_hold(player, "key:S", 0.1);
        total += session->stage->run->ticks + proof->ticks;
        player_pause(player);
        player_choose(player, "Restart");
        stage_resume(session->stage, proof);
        for (int frame = 0;
             frame < 400 && app->screens.items[app->screens.count - 1].state == session; frame++)
            app_advance(app, 0.1);
        replay_close(proof);
    }
    assert_screen(player, "ending");
    assert_int_equal(profile_records(&app->profile, pack_hash(pack)).items->ticks, total);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_best_run_is_saved_verifies_and_becomes_the_rival),
        PLAYER_TEST(the_fast_route_can_be_raced_and_other_ways_wait_for_a_win),
        PLAYER_TEST(a_slowed_run_is_slower_and_marked),
        PLAYER_TEST(the_access_settings_reach_the_game),
        PLAYER_TEST(settings_changed_elsewhere_meanwhile_are_kept),
        PLAYER_TEST(a_failed_write_is_shown_and_never_reported_as_saved),
        PLAYER_TEST(a_damaged_profile_is_mentioned),
        PLAYER_TEST(show_me_plays_the_proof_and_skip_moves_on),
        PLAYER_TEST(a_puzzle_that_was_left_resumes_with_its_undo),
        PLAYER_TEST(an_untouched_puzzle_leaves_what_was_played_elsewhere),
        PLAYER_TEST(a_hint_is_still_marked_after_resuming),
        PLAYER_TEST(a_long_name_does_not_swell_the_profile),
        PLAYER_TEST(a_child_leaves_only_by_a_held_key_and_play_ends_gently),
        PLAYER_TEST(each_player_has_a_profile_of_their_own),
        PLAYER_TEST(dropped_files_open_and_a_replay_can_be_raced),
        PLAYER_TEST(a_shared_puzzle_can_be_played_unseen_or_from_the_viewer),
        PLAYER_TEST(many_home_made_levels_are_listed_by_folder_and_order),
        PLAYER_TEST(home_made_levels_and_kept_replays_are_in_the_menus),
        PLAYER_TEST(the_mouse_alone_reaches_the_menus_even_in_a_tall_window),
        PLAYER_TEST(a_level_changed_in_a_text_editor_is_reloaded),
        PLAYER_TEST(a_reload_behind_another_window_stays_paused_and_keeps_the_moves),
        PLAYER_TEST(a_made_level_waits_until_it_is_won_and_the_daily_one_follows_the_date),
        PLAYER_TEST(the_run_of_all_levels_ends_with_their_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
