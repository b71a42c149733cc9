#include "paths.h"
#include "render/gl.h"

enum { MOST_FRAMES = 256, FRAMES_AFTER_A_TAP = 3 };

Player *window_start(const Inputs *inputs)
{
    setenv("XDG_CONFIG_HOME", inputs->folder, 1);
    setenv("XDG_DATA_HOME", inputs->folder, 1);
    setenv("SDL_AUDIODRIVER", "none", 1);
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    Error error;
    Player *player = NEW(Player, 1);
    player->app = app_open((AppSetup){.size = {1280, 720}, .quality = QUALITY_LOW}, &error);
    insist(player->app, &error);
    player->present = true;
    return player;
}

void window_stop(Player *player)
{
    player_quit(player);
    free(player);
}

double window_frame(Player *player)
{
    double start = timer_seconds();
    player->app->still = false;
    app_advance(player->app, 1.0 / 60);
    glFinish();
    return timer_seconds() - start;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double ranked_frame(Player *player, int frames, int rank)
{
    double times[MOST_FRAMES];
    for (int i = 0; i < frames; i++)
        times[i] = window_frame(player);
    qsort(times, (size_t)frames, sizeof *times, ascending);
    return times[rank];
}

double window_median_frame(Player *player, int frames)
{
    return ranked_frame(player, frames, frames / 2);
}

double window_longest_frame(Player *player, int frames)
{
    return ranked_frame(player, frames, frames - 1);
}

double window_tap(Player *player, const char *key)
{
    player_set(player, key, true);
    double pressed = window_frame(player);
    player_set(player, key, false);
    return greater(pressed, window_longest_frame(player, FRAMES_AFTER_A_TAP));
}
