/* The route finder: rounds of exploring and polishing, on several threads, within a time. */
#pragma once

#include "engine/tools.h"
#include "games/cube/tools/route.h"

typedef struct Quest {
    const Level *level;
    Style style;
    const bool *banned;        /* things not to land on; may be NULL */
    double seconds;            /* in all */
    double seconds_to_improve; /* after the first win */
    uint64_t seed;
    const char *doing;
} Quest;

/* The best route found, which may not win. Adds to `legs_played`. */
Route find_route(const Quest *quest, const Job *job, uint64_t *legs_played);
/* The commands that a route comes to. */
void route_commands(const Level *level, Style style, const Route *route, Script *script);

Verdict cube_study(const Level *level, const Job *job, json_t *report, Error *error);
