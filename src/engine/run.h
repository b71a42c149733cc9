/* One play of a level. Started, stepped and closed by the ff_run_ functions. */
#pragma once

#include "engine/level.h"

typedef struct FfRun {
    const Level *level;
    uint64_t seed;
    int ticks;
    Outcome outcome;
    void *state;
    void *scratch;
    Events events;  /* of the last tick */
    char *observed; /* owned for ff_run_observe */
} Run;

/* Back to tick 0, without allocating. */
void run_restart(Run *run, uint64_t seed);
/* The bytes of the state that are in use. */
size_t run_live_size(const Run *run);
/* The bytes of a snapshot taken now that are in use; ff_run_snapshot_size is the most. */
size_t run_snapshot_live_size(const Run *run);
/* A line of the trace; the caller owns it. */
json_t *run_observe(const Run *run);
/* "playing", "won" or "lost" */
const char *outcome_name(Outcome outcome);
extern const char *const outcome_names[];
