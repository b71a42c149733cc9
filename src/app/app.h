/* The program in its window: a stack of screens, of which the top one is shown. A frame is one
 * call, so any loop can drive it. */
#pragma once

#include "platform/window.h"
#include "stage/view.h"

typedef struct AppSetup {
    Size size;   /* zeros for the saved one */
    int quality; /* a Quality, or -1 for the saved one */
    bool uncapped;
    const Level *first_level; /* that will be played or watched at once, or NULL */
} AppSetup;

/* What to play, and how. The app takes over the level and the rival. */
typedef struct Outing {
    Level *level;
    const Mode *mode; /* that made the level, or NULL */
    Replay *rival;    /* instead of the best run */
    bool seeded;      /* otherwise the seed is new, or that of an unfinished run */
    uint64_t seed;
    const char *record_path;

    bool for_child;
    double child_minutes; /* 0 is no limit */

    bool campaign; /* every level in turn, on one clock */
    int earlier_ticks;
    bool earlier_assists;
} Outing;

typedef struct App App;
typedef struct Sheet Sheet; /* editor/sheet.h */

App *app_open(AppSetup setup, Error *error);
/* False if a write failed too late for the player to see, or a recording that was asked for could
 * not be written. Standard error has the cause. */
bool app_close(App *app);

/* Call one of these before the first frame. */
void app_start_menu(App *app);
void app_start_play(App *app, Outing outing);
/* The menu, and over it whatever the path holds: a level, a replay or a folder of levels. */
void app_start_opening(App *app, const char *path);
/* Where the player left off in a game. */
bool app_start_game(App *app, const Game *game, Outing outing, Error *error);
/* Takes over the sheet, which may be NULL. */
void app_start_editing(App *app, Sheet *sheet);
/* Takes over both. */
void app_start_watching(App *app, Replay *replay, Level *level);

/* One frame by the clock, resting while nothing would change. False once the player has left. */
bool app_frame(App *app);
/* One frame that counts for the given time, without any waiting. */
bool app_advance(App *app, double seconds);
