/* What is got ready while the window opens. */
#include "support/player.h"

#include "render/gl.h"

static App *open_expecting(const Player *player, const Level *level)
{
    Error error;
    return app_open((AppSetup){.size = player->size, .first_level = level}, &error);
}

static uint8_t *first_picture(Player *player, const Level *expected, Level *played)
{
    App *app = open_expecting(player, expected);
    assert_non_null(app);
    const void *made_ahead = app->kit.head_start.scene;
    assert_int_equal(made_ahead != NULL, expected != NULL);
    app_start_play(app, (Outing){.level = played, .seeded = true});
    assert_ptr_equal(app->kit.head_start.scene, expected == played ? NULL : made_ahead);
    assert_true(app_advance(app, PLAYER_FRAME));
    assert_null(app->kit.head_start.scene);
    uint8_t *picture = gl_read_pixels(player->size.width, player->size.height);
    assert_true(app_close(app));
    return picture;
}

static void a_level_looks_the_same_whichever_was_expected(void **state)
{
    Player *player = *state;
    size_t bytes = 4 * (size_t)(player->size.width * player->size.height);
    Error error;
    Level *other = ff_level_open("magnet/outside", &error), *own = level_of("%s", short_run);
    uint8_t *usual = first_picture(player, NULL, level_of("%s", short_run));
    uint8_t *foreseen = first_picture(player, own, own);
    uint8_t *mistaken = first_picture(player, other, level_of("%s", short_run));
    assert_memory_not_equal(usual, usual + bytes / 2, bytes / 2);
    assert_memory_equal(foreseen, usual, bytes);
    assert_memory_equal(mistaken, usual, bytes);
    free(usual);
    free(foreseen);
    free(mistaken);
    ff_level_close(other);
}

/* The sanitizers see to it that the work is freed. */
static void a_window_may_fail_to_open_meanwhile(void **state)
{
    Level *level = level_of("%s", short_run);
    setenv("SDL_VIDEODRIVER", "none", 1);
    assert_null(open_expecting(*state, level));
    unsetenv("SDL_VIDEODRIVER");
    ff_level_close(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_level_looks_the_same_whichever_was_expected),
        PLAYER_TEST(a_window_may_fail_to_open_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
