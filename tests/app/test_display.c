/* A dense screen, and the loop's waiting. No driver without a desktop has the one or shows the
 * other, so two of SDL's functions are replaced here. */
#include "render/gl.h"
#include "support/player.h"

#include <SDL.h>

enum { DENSITY = 2 };

static double waited; /* seconds */

void SDL_GetWindowSize(SDL_Window *window, int *w, int *h)
{
    SDL_GL_GetDrawableSize(window, w, h);
    *w /= DENSITY;
    *h /= DENSITY;
}

void SDL_Delay(Uint32 ms)
{
    waited += ms / 1000.0;
}

static void a_dense_screen_is_filled_and_the_pointer_lands_where_it_points(void **state)
{
    Player *player = *state;
    player->size = (Size){320, 180};
    player_start_level(player, one_move, (Outing){0});
    assert_int_equal(window_points(player->app->window).width, 160);
    player_pause(player);
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    assert_true(viewport[2] == 320 && viewport[3] == 180);
    player_wait(player, 0.3);
    player_point_at(player, "Settings");
    player_tap(player, "mouse:left");
    assert_screen(player, "settings");
}

static double wait_of_one_frame(Player *player)
{
    waited = 0;
    assert_true(app_frame(player->app));
    return waited;
}

static void assert_waits(Player *player, double settling)
{
    for (int i = 0; i < 5; i++)
        app_advance(player->app, settling / 5);
    player_wait(player, 0.6);
    int64_t frames = player->app->frames;
    for (int i = 0; i < 3; i++)
        assert_true(wait_of_one_frame(player) >= 0.2);
    assert_int_equal(player->app->frames, frames);
}

static void a_paused_or_hidden_game_and_a_still_menu_wait_between_frames(void **state)
{
    Player *player = *state;
    player_start_level(player, "runner/endless", (Outing){0});
    assert_true(wait_of_one_frame(player) < 0.05);
    player_pause(player);
    assert_waits(player, 0.1);
    player_set(player, "key:Down", true);
    assert_true(wait_of_one_frame(player) < 0.05);
    player_set(player, "key:Down", false);
    player_pause(player);
    player_window_event(player, SDL_WINDOWEVENT_MINIMIZED);
    assert_waits(player, 0.1);
    player_window_event(player, SDL_WINDOWEVENT_RESTORED);
    player_choose(player, "Leave level");
    player_press(player, UI_BACK);
    assert_screen(player, "front");
    assert_waits(player, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_dense_screen_is_filled_and_the_pointer_lands_where_it_points),
        PLAYER_TEST(a_paused_or_hidden_game_and_a_still_menu_wait_between_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
