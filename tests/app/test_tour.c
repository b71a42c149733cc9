/* Through a real window on an X server, by keyboard alone and by pad alone. */
#include "base/file.h"
#include "support/player.h"

#include <string.h>
#include <unistd.h>

static Device device_of(const Player *player)
{
    return player->hands == HANDS_ON_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
}

static ShortText key_for(const Player *player, const char *action_id)
{
    const Session *session = player_session(player);
    for (int i = 0; i < session->view->action_count; i++)
        if (strcmp(session->view->actions[i].id, action_id) == 0)
            return key_name(binding_shown(&session->bindings.of_game[i], device_of(player)));
    fail_msg("there is no action \"%s\"", action_id);
    return (ShortText){""};
}

static void enter(Player *player, const char *game)
{
    player_choose(player, view_of(game_named(game))->title);
    assert_screen(player, "levels");
    player_press(player, UI_ACCEPT);
    player_wait(player, 0.1);
    assert_string_equal(player_session(player)->outing.level->game->name, game);
}

static void leave(Player *player)
{
    if (player_session(player)->phase == PHASE_LIVE)
        player_pause(player);
    player_choose(player, "Leave level");
    player_press(player, UI_BACK);
    assert_screen(player, "front");
}

/* Holds an action's key, and finds the setting among the run's commands. */
static void play_with(Player *player, const char *action_id, const char *setting)
{
    player_hold(player, key_for(player, action_id).text, 0.3);
    TextBuilder inputs = {0};
    script_write(&player_session(player)->stage->recording->script, "", &inputs);
    assert_non_null(inputs.text);
    assert_non_null(strstr(inputs.text, setting));
    free(inputs.text);
}

static void change_settings(Player *player, const char *new_jump)
{
    player_choose(player, "Settings");
    player_press(player, UI_RIGHT);
    assert_true(player_find(player, "Music"));
    player_press(player, UI_LEFT);
    for (int i = 0; i < 3; i++)
        player_press(player, UI_UP);
    player_press(player, UI_RIGHT);
    player_choose(player, "Cube");
    player_choose(player, "Jump");
    player_tap(player, new_jump);
    player_press(player, UI_BACK);
    player_press(player, UI_BACK);
    assert_screen(player, "front");
}

static void play_each_game(Player *player, const char *new_jump)
{
    enter(player, "cube");
    assert_string_equal(key_for(player, "jump").text, new_jump);
    play_with(player, "jump", "jump=1");
    leave(player);

    enter(player, "magnet");
    play_with(player, "forward", "move=");
    leave(player);

    enter(player, "gems");
    player_tap(player, key_for(player, "next").text);
    for (int move = 0; move < 2; move++)
        player_tap(player, key_for(player, "right").text);
    player_wait_for_results(player);
    leave(player);

    enter(player, "runner");
    play_with(player, "jump", "jump=1");
    leave(player);

    enter(player, "garden");
    player_choose(player, "Play without");
    play_with(player, "grow", "grow=1");
}

static void tour(Player *player, const char *new_jump)
{
    player_start_at_menu(player);
    change_settings(player, new_jump);
    play_each_game(player, new_jump);
    player_pause(player);
    uint64_t plant = ff_run_hash(player_session(player)->stage->run);
    int grown = player_session(player)->stage->run->ticks;
    player_choose(player, "Quit");
    assert_false(player->present);
    player_quit(player);

    player_start_at_menu(player);
    App *app = player->app;
    assert_near(app->settings.music_volume, 0.95, 0);
    assert_int_equal(progress_of(&app->profile, app_pack(app, game_named("gems"))).done, 1);
    player_choose(player, "Continue");
    Session *garden = player_session(player);
    assert_int_equal(garden->phase, PHASE_LIVE);
    assert_int_equal(garden->unfinished->ticks, grown);
    assert_true(garden->unfinished->last_hash == plant);
    leave(player);
    enter(player, "cube");
    assert_string_equal(key_for(player, "jump").text, new_jump);
}

static void by_keyboard_alone(void **state)
{
    Player *player = *state;
    player->hands = HANDS_ON_X11;
    tour(player, "key:J");
}

static void by_pad_alone(void **state)
{
    Player *player = *state;
    player->hands = HANDS_ON_PAD;
    tour(player, "pad:+righttrigger");
}

static void keys_go_by_position_and_are_labelled_by_the_layout(void **state)
{
    Player *player = *state;
    assert_int_equal(system("setxkbmap fr"), 0);
    player_start_level(player, short_run, (Outing){0});
    Stage *stage = player_session(player)->stage;
    assert_string_equal(host_binding(stage->host, 0).text, "Z");
    assert_int_equal(system("xdotool keydown z"), 0);
    for (int i = 0; i < 1000 && stage->run->ticks == 0; i++)
        player_wait(player, PLAYER_FRAME);
    assert_int_equal(system("xdotool keyup z; setxkbmap us"), 0);
    assert_true(stage->recording->script.steps.items[0].command.slots[1] > 900);
}

static void a_saved_size_that_no_longer_fits_is_corrected(void **state)
{
    Player *player = *state;
    player_file(player, "config/fivefold/settings.yaml", "width: 5000\nheight: 3000\n");
    player->size = (Size){0};
    Size size = window_points(player_start(player)->window);
    assert_int_equal(size.width, 426);
    assert_int_equal(size.height, 240);
}

int main(int count, char **arguments)
{
    if (count == 1) {
        setenv("SDL_VIDEODRIVER", "x11", 1);
        return execlp("xvfb-run", "xvfb-run", "-a", "-s", "-screen 0 426x240x24 -noreset",
                      arguments[0], "inside", NULL);
    }
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(by_keyboard_alone),
        PLAYER_TEST(by_pad_alone),
        PLAYER_TEST(a_saved_size_that_no_longer_fits_is_corrected),
        PLAYER_TEST(keys_go_by_position_and_are_labelled_by_the_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
