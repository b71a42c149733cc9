/* Loading a level, playing, pausing, rewinding, and seeking in a replay. */
#include "paths.h"

enum { FRAMES = 21, PLAYED_FRAMES = 90, REWOUND_FRAMES = 31 };

static void time_rewind(Player *player, const Game *game)
{
    const Run *run = player_session(player)->stage->run;
    int before = run->ticks;
    player_set(player, "key:Q", true);
    report("rewinding, the longest frame", game, window_longest_frame(player, REWOUND_FRAMES));
    player_set(player, "key:Q", false);
    Error error;
    insist(run->ticks < before || fail(&error, "the run was not rewound"), &error);
}

static void time_level(Player *player, Inputs *inputs, const Game *game)
{
    double start = timer_seconds();
    open_play_at(player->app, input_path(inputs, game, "yaml"), (Outing){.seeded = true});
    window_frame(player);
    report("loading a level, to its first frame", game, timer_seconds() - start);
    window_tap(player, "key:Space");
    report("playing, a frame", game, window_median_frame(player, PLAYED_FRAMES));
    if (game == game_named("magnet"))
        time_rewind(player, game);
    report("pausing", game, window_tap(player, "key:Escape"));
    report("paused, a frame", game, window_median_frame(player, FRAMES));
    app_pop(player->app);
    report("leaving a level", game, window_frame(player));
}

/* The viewer is paused, so it asks for more frames only until it has arrived. */
static void time_seek(Player *player, const Game *game, const char *key, const char *longest_path,
                      const char *whole_path)
{
    player_set(player, key, true);
    player_set(player, key, false);
    double longest = 0, whole = 0;
    do {
        double seconds = window_frame(player);
        longest = greater(longest, seconds);
        whole += seconds;
    } while (player->app->wishes.motion);
    report(longest_path, game, longest);
    if (whole_path)
        report(whole_path, game, whole);
}

static void time_replay(Player *player, Inputs *inputs, const Game *game)
{
    double start = timer_seconds();
    open_viewer_at(player->app, input_path(inputs, game, "long.replay"));
    window_frame(player);
    report("opening a long replay", game, timer_seconds() - start);
    window_tap(player, "key:Space");
    time_seek(player, game, "key:End", "seeking to its end, the longest frame",
              "seeking to its end, in all");
    time_seek(player, game, "key:Left", "a step back from there", NULL);
    time_seek(player, game, "key:Home", "seeking to its start", NULL);
    time_seek(player, game, "key:End", "seeking to its end again", NULL);
    app_pop(player->app);
}

void time_play(Inputs *inputs, const Game *game)
{
    Player *player = window_start(inputs);
    open_credits(player->app);
    window_frame(player);
    time_level(player, inputs, game);
    time_replay(player, inputs, game);
    window_stop(player);
}
