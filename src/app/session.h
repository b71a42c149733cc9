/* One level being played in the window, with the pause and the results that lie over it. */
#pragma once

#include "app/page.h"
#include "base/task.h"
#include "stage/file_watch.h"

typedef enum Phase { PHASE_LIVE, PHASE_PAUSED, PHASE_ASKING, PHASE_RESULTS, PHASE_ASLEEP } Phase;

enum { MOST_WAYS = 6 };

/* The writing of an unfinished run, on the side, since flushing a disk can take several frames. */
typedef struct Bookmark {
    Task task;
    const Game *game;
    const char *start; /* of the path */
    Replay *replay;    /* NULL removes the file */
    bool written;
    Error error;
    Arena arena;

    bool failed;   /* the last write that was collected */
    double waited; /* seconds of play since the last began */
} Bookmark;

typedef struct Session {
    Outing outing;
    const GameView *view;
    Bindings bindings;
    Stage *stage;
    FileWatch watch; /* on the level's file */

    Replay *ghost;
    uint64_t ghost_key; /* the hash of its path */
    bool has_proof, has_fast_run;
    ShortText ways[MOST_WAYS]; /* the middles of the names NAME.WAY.replay */
    int way_count, next_way;

    Replay *unfinished;
    uint64_t unfinished_hash; /* of the run as it was last kept */
    Bookmark bookmark;
    bool concluded, recorded_an_end;

    Phase phase;
    double phase_seconds;
    double restart_held, pause_held; /* seconds */

    Result result;
    int place;  /* among the best runs, or -1 */
    bool saved; /* the result is safely on disk */
} Session;

/* play.c */
void session_enter(App *app, Session *session, Phase phase);
void session_restart(App *app, Session *session);
/* Leaves for another level, in the same manner. */
void session_go_to(App *app, Session *session, const char *path_or_id);
/* The level after this one in its pack, or NULL. */
const PackEntry *session_next_level(App *app, const Session *session);

/* unfinished.c */
const char *unfinished_path(App *app, const Game *game, const Mode *mode, const Level *level);
void session_find_unfinished(App *app, Session *session);
/* Waits until the run is on disk. */
void session_keep_unfinished(App *app, Session *session);
/* Once a frame, also while resting. It never waits. */
void session_tend_unfinished(App *app, Session *session);

/* keeping.c: what a run leaves on disk. */
void session_write_recording(App *app, Session *session);
/* Judges the run that has just ended, and saves it if it is among the best. */
void session_conclude(App *app, Session *session);
/* After the last level of a run through them all. */
void session_conclude_campaign(App *app, const Session *session);

/* rivals.c */
void session_find_ways(App *app, Session *session);
void session_find_rival(App *app, Session *session);
/* The choice of ghost and the offer of another way, for the pause and the results. */
int rival_row_count(const App *app, const Session *session);
void show_rival_row(App *app, Session *session, int index, Rect row);

/* Each of these draws over the level. */
void show_pause(App *app, Session *session);
void show_microphone_question(App *app, Session *session);
void show_results(App *app, Session *session);
void show_child_guard(App *app, Session *session);

/* Whether the player has agreed to the microphone: 1 yes, -1 no, 0 not yet asked. */
double microphone_consent(const App *app);
void microphone_set_consent(App *app, bool agreed);
