/* Focus, pads, speakers and microphones, as they come and go. */
#include "base/file.h"
#include "support/player.h"
#include "ui/widget.h"

#include <SDL.h>

static const char *const runner = "runner/endless";

static void losing_focus_pauses_releases_keys_and_frees_the_mouse(void **state)
{
    Player *player = *state;
    player_start_level(player, short_run, (Outing){0});
    player_set(player, "key:S", true);
    player_wait(player, 0.1);
    assert_true(player->app->wishes.mouse);
    player_window_event(player, SDL_WINDOWEVENT_FOCUS_LOST);
    const Session *session = player_session(player);
    assert_int_equal(session->phase, PHASE_PAUSED);
    assert_false(player->app->wishes.mouse || SDL_GetRelativeMouseMode());
    player_wait(player, 0.1);
    player_choose(player, "Resume");
    assert_true(command_same(&session->stage->host->moment.command, &(Command){0}));
}

static void a_pad_comes_at_any_time_and_unplugging_it_pauses(void **state)
{
    Player *player = *state;
    player_start_level(player, short_run, (Outing){0});
    const Session *session = player_session(player);
    assert_string_equal(host_binding(session->stage->host, 4).text, "Space");
    player_plug_pad(player);
    player_tap(player, "pad:a");
    assert_true(session->stage->run->ticks > 0);
    assert_string_equal(host_binding(session->stage->host, 4).text, "A");
    player_unplug_pad(player);
    assert_int_equal(session->phase, PHASE_PAUSED);
    assert_string_equal(host_binding(session->stage->host, 4).text, "Space");
}

static void a_pad_with_no_mapping_gets_a_notice(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    assert_true(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, 2, 0) >= 0);
    player_wait(player, 0.1);
    assert_true(player_sees_toast(player, "buttons are unknown"));
}

static void a_stall_is_not_followed_by_a_burst(void **state)
{
    Player *player = *state;
    player_start_level(player, runner, (Outing){0});
    const Run *run = player_session(player)->stage->run;
    int before = run->ticks;
    app_advance(player->app, 5);
    app_advance(player->app, 1.0 / 60);
    assert_int_equal(run->ticks - before, 4);
}

static void fullscreen_fills_the_desktop_and_is_remembered(void **state)
{
    Player *player = *state;
    player->size = (Size){0};
    player_file(player, "config/fivefold/settings.yaml", "width: 400\nheight: 300\n");
    player_start_level(player, one_move, (Outing){0});
    player_tap(player, "key:F11");
    player_quit(player);
    const App *app = player_start(player);
    assert_true(window_is_fullscreen(app->window));
    assert_int_equal(window_points(app->window).width, window_room(app->window).width);
    assert_int_equal(app->settings.width, 400);
}

static void assert_rests(Player *player, double settling)
{
    for (int i = 0; i < 5; i++)
        app_advance(player->app, settling / 5);
    player_wait(player, 0.6);
    int64_t frames = player->app->frames;
    player_wait(player, 5);
    assert_int_equal(player->app->frames, frames);
}

static void a_paused_or_hidden_game_and_a_still_menu_draw_nothing(void **state)
{
    Player *player = *state;
    player_start_level(player, runner, (Outing){0});
    player_pause(player);
    assert_rests(player, 0.1);
    player_pause(player);
    player_window_event(player, SDL_WINDOWEVENT_MINIMIZED);
    assert_rests(player, 0.1);
    player_window_event(player, SDL_WINDOWEVENT_RESTORED);
    player_choose(player, "Leave level");
    player_press(player, UI_BACK);
    assert_screen(player, "front");
    assert_rests(player, 60);
}

static void a_speaker_that_comes_and_goes_is_followed(void **state)
{
    Player *player = *state;
    player_start_level(player, one_move, (Outing){0});
    assert_false(sound_has_speaker(player->app->sound));
    /* Writing to this device fails, as it does to one that has been pulled out. */
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEADDED});
    player_wait(player, 1.1);
    for (int i = 0; i < 5000 && sound_has_speaker(player->app->sound); i++)
        SDL_Delay(2);
    assert_true(SDL_WasInit(SDL_INIT_AUDIO) && !sound_has_speaker(player->app->sound));
    setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    player_wait(player, 1.1);
    assert_true(sound_has_speaker(player->app->sound));
}

static void give_microphone(Player *player, double loudness)
{
    enum { FRAMES = 20 * SAMPLE_RATE };
    float *samples = NEW(float, FRAMES);
    for (int i = 0; i < FRAMES && loudness > 0; i++)
        samples[i] = i % 200 < 100 ? (float)loudness : (float)-loudness;
    Error error;
    const char *path = player_file(player, "heard.raw", NULL);
    assert_true(file_write(path, samples, FRAMES * sizeof *samples, &error));
    free(samples);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    setenv("SDL_DISKAUDIOFILEIN", path, 1);
    setenv("SDL_DISKAUDIODELAY", loudness > 0 ? "10" : "1", 1);
}

static void the_microphone_opens_only_after_consent_and_only_in_play(void **state)
{
    Player *player = *state;
    give_microphone(player, 0.25);
    player_start_level(player, "garden/free", (Outing){0});
    SoundDevices *sound = player->app->sound;
    Host *host = player_session(player)->stage->host;
    assert_int_equal(player_session(player)->phase, PHASE_ASKING);
    assert_false(sound_has_microphone(sound));
    player_choose(player, "Use the microphone");
    player_wait(player, 0.1);
    assert_int_equal(host_microphone(host), MICROPHONE_OPEN);
    float heard = 0, played;
    for (int i = 0; i < 5000 && !host_listen(host, &heard, &played, 1); i++)
        SDL_Delay(2);
    assert_near(fabsf(heard), 0.25, 0);
    assert_true(devices_microphone_level(player->app) > 0.7);
    player_pause(player);
    assert_false(sound_has_microphone(sound));
    player_choose(player, "Microphone");
    player_pause(player);
    assert_int_equal(host_microphone(host), MICROPHONE_CLOSED);
    assert_false(sound_has_microphone(sound));
}

static void a_missing_microphone_gets_a_notice_and_play_goes_on(void **state)
{
    Player *player = *state;
    player_start_level(player, "garden/free", (Outing){0});
    player_choose(player, "Use the microphone");
    player_wait(player, 0.1);
    assert_true(player_sees_toast(player, "No microphone"));
    assert_int_equal(host_microphone(player_session(player)->stage->host), MICROPHONE_MISSING);
    assert_int_equal(player_session(player)->phase, PHASE_LIVE);
}

static void a_dead_microphone_gets_a_notice(void **state)
{
    Player *player = *state;
    give_microphone(player, 0);
    player_start_level(player, one_move, (Outing){0});
    open_settings(player->app);
    player_wait(player, 0.1);
    player_press(player, UI_TAB_RIGHT);
    player_choose(player, "Test it now");
    for (int i = 0; i < 1000 && sound_level(player->app->sound).silent_seconds < 3.1; i++)
        SDL_Delay(20);
    player_wait(player, 0.1);
    assert_true(player_sees_toast(player, "hears nothing"));
    player_press(player, UI_BACK);
    assert_false(sound_has_microphone(player->app->sound));
}

static void a_notice_replaces_the_last_and_stands_above_the_words(void **state)
{
    Player *player = *state;
    player_start_level(player, "magnet/outside", (Outing){0});
    player_wait(player, 0.1);
    player_tap(player, "key:F");
    assert_true(player_sees_toast(player, "Preview off"));
    player_tap(player, "key:F");
    assert_true(player_sees_toast(player, "Preview on"));
    assert_false(player_sees_toast(player, "Preview off"));
    assert_true(player->app->ui->toast_lift > SPACE_XL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(losing_focus_pauses_releases_keys_and_frees_the_mouse),
        PLAYER_TEST(a_pad_comes_at_any_time_and_unplugging_it_pauses),
        PLAYER_TEST(a_pad_with_no_mapping_gets_a_notice),
        PLAYER_TEST(a_stall_is_not_followed_by_a_burst),
        PLAYER_TEST(fullscreen_fills_the_desktop_and_is_remembered),
        PLAYER_TEST(a_paused_or_hidden_game_and_a_still_menu_draw_nothing),
        PLAYER_TEST(a_speaker_that_comes_and_goes_is_followed),
        PLAYER_TEST(the_microphone_opens_only_after_consent_and_only_in_play),
        PLAYER_TEST(a_missing_microphone_gets_a_notice_and_play_goes_on),
        PLAYER_TEST(a_dead_microphone_gets_a_notice),
        PLAYER_TEST(a_notice_replaces_the_last_and_stands_above_the_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
