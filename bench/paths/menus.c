/* Each screen of the menus: the longest frame as it opens, and a frame once it has settled. */
#include "paths.h"
#include "ui/widget.h"

enum { OPENING_FRAMES = 24, SETTLED_FRAMES = 11 };

static void open_cube_levels(App *app)
{
    open_levels(app, game_named("cube"));
}

static void open_gems_levels(App *app)
{
    open_levels(app, game_named("gems"));
}

static void open_home_made(App *app)
{
    open_folder_of_levels(app, app_folder(app, "levels"));
}

static void open_editors_list(App *app)
{
    open_editor(app, NULL);
}

static void open_magnet_keys(App *app)
{
    open_rebinding(app, view_of(game_named("magnet")));
}

static void open_cube_ending(App *app)
{
    open_ending(app, game_named("cube"), 0, -1);
}

static const struct {
    const char *name;
    void (*open)(App *app);
    const char *key; /* that leads on to a tab */
} menus[] = {
    {"front menu", open_front, NULL},
    {"cube's levels", open_cube_levels, NULL},
    {"gems' levels", open_gems_levels, NULL},
    {"home-made levels", open_home_made, NULL},
    {"best runs", open_shelf, NULL},
    {"kept replays", open_shelf, "key:Right"},
    {"the editor's list", open_editors_list, NULL},
    {"settings", open_settings, NULL},
    {"controls", open_magnet_keys, NULL},
    {"players", open_profiles, NULL},
    {"credits", open_credits, NULL},
    {"a game's ending", open_cube_ending, NULL},
};

/* They are read over several frames, with only the way back on show. Returns the longest. */
static double wait_for_home_made(Player *player, double start)
{
    double longest = 0;
    while (player->app->ui->spot_count <= 1)
        longest = greater(longest, window_frame(player));
    report("home-made levels, until they are listed", NULL, timer_seconds() - start);
    return longest;
}

static void time_autosave(Player *player)
{
    App *app = player->app;
    profile_set_value(&app->profile, "bench", "autosave", timer_seconds());
    double longest = 0;
    while (app->profile.changed || task_is_busy(&app->autosave.task)) {
        double start = timer_seconds();
        app_advance(app, 0.1);
        longest = greater(longest, timer_seconds() - start);
    }
    report("profile, saving by itself, the longest frame", NULL, longest);
}

static void time_profile(App *app)
{
    Error error;
    Profile profile;
    double start = timer_seconds();
    insist(profile_load(&profile, app->saves, 1, &error) == SAVE_GOOD, &error);
    report("profile, loading", NULL, timer_seconds() - start);
    profile_free(&profile);
    profile_set_value(&app->profile, "bench", "when", start);
    start = timer_seconds();
    app_save_profile(app);
    report("profile, saving", NULL, timer_seconds() - start);
}

void time_menus(Inputs *inputs)
{
    Player *player = window_start(inputs);
    App *app = player->app;
    open_credits(app);
    window_frame(player);
    for (int i = 0; i < COUNT_OF(menus); i++) {
        double start = timer_seconds();
        menus[i].open(app);
        window_frame(player);
        double longest = timer_seconds() - start;
        if (menus[i].open == open_home_made)
            longest = greater(longest, wait_for_home_made(player, start));
        if (menus[i].key)
            longest = window_tap(player, menus[i].key);
        longest = greater(longest, window_longest_frame(player, OPENING_FRAMES));
        report(arena_format(&inputs->arena, "%s, opening", menus[i].name), NULL, longest);
        report(arena_format(&inputs->arena, "%s, a frame", menus[i].name), NULL,
               window_median_frame(player, SETTLED_FRAMES));
        app_pop(app);
        window_frame(player);
    }
    time_profile(app);
    time_autosave(player);
    window_stop(player);
}
