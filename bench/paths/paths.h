/* The parts of bench_paths. Each works on a folder of inputs of one size, which holds:
 *
 *     GAME.yaml          a level
 *     GAME.romp.replay   some random play on it
 *     GAME.long.replay   a long run, on a shipped level
 *     fivefold/          a player's saves: a profile, kept replays and home-made levels */
#pragma once

#include "engine/replay.h"
#include "support/player.h"

typedef struct Inputs {
    const char *folder;
    Arena arena;
} Inputs;

/* `times` is 1 for the largest that are shipped. */
void inputs_make(Inputs *inputs, int times, uint64_t seed);
const char *input_path(Inputs *inputs, const Game *game, const char *ending);

void time_library(Inputs *inputs, const Game *game);
void time_menus(Inputs *inputs);
void time_play(Inputs *inputs, const Game *game);
void time_editor(Inputs *inputs, const Game *game);

/* Ends the program with the error, unless all is well. */
void insist(bool well, const Error *error);
/* Seconds by the clock; or, with THREAD_TIME set, those that this thread has worked. */
double timer_seconds(void);
/* One line: the path, the game or nothing, and the seconds. */
void report(const char *path, const Game *game, double seconds);

/* The whole program in a 1280x720 window that nobody sees, with the inputs' saves. */
Player *window_start(const Inputs *inputs);
void window_stop(Player *player);
/* The seconds that one frame takes, with GL finished. */
double window_frame(Player *player);
double window_median_frame(Player *player, int frames);
double window_longest_frame(Player *player, int frames);
/* The longest frame that a tap of a key leads to. */
double window_tap(Player *player, const char *key);
