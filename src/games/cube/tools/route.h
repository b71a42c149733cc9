/* A list of legs from the start, and the searches that make and shorten one. */
#pragma once

#include "games/cube/tools/leg.h"

/* Starts as {0}. */
typedef struct Route {
    ARRAY_OF(Leg) legs;
    int ticks;
    bool wins;
    double shortfall; /* m from a goal at which one that does not win ends */
} Route;

void route_copy(Route *to, const Route *from);
void route_free(Route *route);
/* A win beats any other route; then the quicker, or the nearer to a goal. */
bool route_beats(const Route *route, const Route *other);
void route_reverse(Route *route);
/* Plays it from the start. */
void route_play(Pilot *pilot, const Route *route);

/* How long a search may go on. */
typedef struct Patience {
    uint64_t legs;                  /* to play, at most */
    bool (*goes_on)(void *context); /* asked often; may be NULL */
    void *context;
} Patience;

static inline bool patience_lasts(const Patience *patience, uint64_t legs_played)
{
    return legs_played < patience->legs &&
           (!patience->goes_on || patience->goes_on(patience->context));
}

/* All zeros makes for any win. With `care`, the search spreads in order of time instead, trying
 * that much harder at each place, so that its first win is a quick one. */
typedef struct Method {
    double care;
    double greed; /* ticks that it expects each metre to a goal to take */
} Method;

/* Searches outward from the start until it wins in under `ticks_to_beat`. */
Route route_explore(Pilot *pilot, Method method, int ticks_to_beat, Patience patience,
                    Random *random);
/* Shortens a winning route, by the two means below. */
void route_improve(Pilot *pilot, Route *route, Patience patience, Random *random);
/* One pass from start to goal, with so many tries after each leg. */
void route_tighten(Pilot *pilot, Route *route, int tries, Patience patience, Random *random);
/* Makes small changes to a winning route, and keeps those that cost no time. */
void route_polish(Pilot *pilot, Route *route, Patience patience, Random *random);
