/* Random keys, buttons and clicks across the menus and games. After each spell the way back to the
 * front menu must still be there. MONKEY_SEED picks another monkey. */
#include "support/player.h"

#include <SDL.h>

static const char *const keys[] = {
    "key:Return",
    "key:Return",
    "key:Return",
    "key:Space",
    "key:Space",
    "key:Up",
    "key:Down",
    "key:Down",
    "key:Down",
    "key:Left",
    "key:Right",
    "key:Right",
    "key:W",
    "key:A",
    "key:Escape",
    "key:Tab",
    "key:R",
    "key:Z",
    "key:Y",
    "key:H",
    "key:E",
    "key:M",
    "key:I",
    "key:End",
    "key:Backspace",
    "mouse:left",
    "mouse:left",
    "mouse:right",
    "pad:a",
    "pad:b",
    "pad:x",
    "pad:y",
    "pad:start",
    "pad:dpdown",
    "pad:-lefty",
    "pad:+leftx",
    "pad:+rightx",
    "pad:leftshoulder",
    "pad:+righttrigger",
};

static void do_something_odd(Player *player, Random *random)
{
    int choice = random_below(random, 5);
    if (choice == 0) {
        player_window_event(player, SDL_WINDOWEVENT_FOCUS_LOST);
        player_window_event(player, SDL_WINDOWEVENT_FOCUS_GAINED);
    } else if (choice == 1) {
        player_unplug_pad(player);
        player_plug_pad(player);
    } else if (choice == 2) {
        player_drop(player, player_file(player, "dropped.yaml",
                                        random_below(random, 2) ? short_run : one_move));
    } else if (choice == 3) {
        SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "%né\"Ж"}});
    } else {
        SDL_PushEvent(
            &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = random_below(random, 7) - 3}});
    }
}

static void do_something(Player *player, Random *random)
{
    int choice = random_below(random, 100);
    const char *key = keys[random_below(random, COUNT_OF(keys))];
    if (choice < 3) {
        do_something_odd(player, random);
    } else if (choice < 18) {
        Size size = window_points(player->app->window);
        SDL_MouseMotionEvent motion = {.type = SDL_MOUSEMOTION, .xrel = 40 - 4 * choice};
        motion.x = random_below(random, size.width);
        motion.y = random_below(random, size.height);
        SDL_PushEvent(&(SDL_Event){.motion = motion});
    } else if (choice < 28) {
        player_set(player, key, true);
    } else {
        player_hold(player, key, choice < 95 ? PLAYER_FRAME : 1);
    }
}

static void find_the_way_back(Player *player)
{
    for (int i = 0; i < COUNT_OF(keys); i++)
        player_set(player, keys[i], false);
    for (int tries = 0; player->present && !text_same(app_screen_name(player->app), "front");
         tries++) {
        if (tries == 200)
            fail_msg("stuck on the screen \"%s\"", app_screen_name(player->app));
        player_wait(player, PLAYER_FRAME);
        /* The mouse may have been let go over Quit. */
        if (!player->present)
            return;
        if (text_same(app_screen_name(player->app), "play") &&
            player_session(player)->phase == PHASE_PAUSED)
            player_choose(player, "Leave level");
        else if (player_sees(player, "Discard"))
            player_choose(player, "Discard");
        else
            player_tap(player, tries % 2 ? "pad:b" : "key:Escape");
    }
}

/* Left alone, a monkey would seldom get past the first levels. */
static void start_somewhere(Player *player, Random *random, int spell)
{
    App *app = player->app;
    int place = spell % (game_count() + 1);
    if (place == game_count())
        return;
    const Pack *pack = app_pack(app, game_at(place));
    open_levels(app, game_at(place));
    open_play_at(app, pack->entries.items[random_below(random, pack->entries.count)].path,
                 (Outing){0});
}

static void random_input_breaks_nothing(void **state)
{
    Player *player = *state;
    const char *seed = getenv("MONKEY_SEED") ? getenv("MONKEY_SEED") : "1";
    Random random = random_stream(strtoull(seed, NULL, 10), 0);
    player->size = (Size){160, 90};
    int64_t frames = 0;
    for (int spell = 0; spell < soaked(6); spell++) {
        if (!player->app) {
            player_start_at_menu(player);
            player_plug_pad(player);
        }
        int64_t before = player->app->frames;
        start_somewhere(player, &random, spell);
        for (int i = 0; i < 50 && player->present; i++)
            do_something(player, &random);
        find_the_way_back(player);
        frames += player->app->frames - before;
        if (!player->present)
            player_quit(player);
    }
    print_message("%.1f minutes of play from seed %s\n", (double)frames * PLAYER_FRAME / 60, seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {PLAYER_TEST(random_input_breaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
