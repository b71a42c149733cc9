/* A game's solver, run in the background on a copy of the level. A solver that has styles is run
 * once in each. */
#pragma once

#include "base/task.h"
#include "engine/replay.h"
#include "engine/tools.h"

enum { MOST_ROUTES = 3 };

typedef struct Route {
    const char *style; /* NULL if the solver has none */
    Verdict verdict;
    Replay *replay; /* the win, or how far it got; may be NULL */
    Error why_not;
} Route;

/* Starts as {0}. */
typedef struct Finder {
    Task task;
    char *source;
    const char *options; /* static YAML, or NULL */
    uint64_t level_hash;
    double seconds, started;
    atomic_bool called_off;
    /* The first `route_count` are finished, and may be read while the search goes on. */
    Route routes[MOST_ROUTES];
    atomic_int route_count;
} Finder;

bool finder_can_solve(const Game *game);
/* Forgets any earlier search. With 0 seconds, the solver sets its own limit. */
void finder_start(Finder *finder, const Level *level, double seconds, const char *options);
/* Asks it to stop soon, keeping what it has found. */
void finder_call_off(Finder *finder);
void finder_clear(Finder *finder);
/* Whether what it holds is about this level as it plays now. */
bool finder_is_about(const Finder *finder, const Level *level);
