/* A run in real time. Ticks pass at their own rate, whatever the frames do, and the view is shown
 * between the last two. Commands come from the player, from a replay, or from the view itself. */
#pragma once

#include "stage/hosting.h"
#include "stage/scout.h"

typedef struct StageSetup {
    const Level *level;
    uint64_t seed;
    HostSetup host;
    const Replay *replay; /* outside play: the one to show; NULL lets the view demonstrate */
    bool held;            /* no tick passes: the level is only looked at */
} StageSetup;

typedef struct Stage {
    Run *run;
    Host *host;
    Timeline *timeline;
    const Replay *replay;
    Scout *scout;
    bool held;
    bool as_ghost; /* the replay's commands no longer hold, so only its track is shown */

    /* In play. */
    Replay *recording;
    Script played; /* also what has been undone */
    Controls waiting;
    const Replay *resuming; /* being played again unseen, to get back to where it ended */

    double owed;  /* seconds since the last tick */
    double ended; /* seconds since the run did */
} Stage;

/* What the setup points to must outlive the stage. */
Stage *stage_open(Kit *kit, StageSetup setup);
void stage_close(Stage *stage);

/* The seconds that a frame counts for: a stall is skipped, and not caught up with. */
double stage_frame_seconds(double measured);
/* One frame. `controls` is NULL outside play. */
void stage_advance(Stage *stage, const Controls *controls, double seconds);
/* True once the run is over and the view has finished showing it. */
bool stage_is_over(const Stage *stage);
bool stage_is_still(const Stage *stage);

/* For play. */
void stage_restart(Stage *stage, uint64_t seed);
/* Takes up an earlier recording of this level, over the next few frames. */
void stage_resume(Stage *stage, const Replay *recording);

/* For a replay. From then on it is also played through unseen, so that far seeks come quickly. */
void stage_look_ahead(Stage *stage);
void stage_seek(Stage *stage, int tick);
/* As much of that as fits in a frame. Returns whether there is further to go. */
bool stage_seek_toward(Stage *stage, int tick);
