#include "games/cube/tools/route.h"

void route_copy(Route *to, const Route *from)
{
    to->legs.count = 0;
    for (int i = 0; i < from->legs.count; i++)
        ARRAY_PUSH(&to->legs, from->legs.items[i]);
    to->ticks = from->ticks;
    to->wins = from->wins;
    to->shortfall = from->shortfall;
}

void route_free(Route *route)
{
    free(route->legs.items);
    *route = (Route){0};
}

bool route_beats(const Route *route, const Route *other)
{
    if (route->wins || other->wins)
        return route->wins && (!other->wins || route->ticks < other->ticks);
    return route->legs.count && (!other->legs.count || route->shortfall < other->shortfall);
}

void route_play(Pilot *pilot, const Route *route)
{
    run_restart(pilot->run, 0);
    for (int i = 0; i < route->legs.count; i++)
        leg_play(pilot, &route->legs.items[i]);
}

void route_reverse(Route *route)
{
    for (int i = 0, j = route->legs.count - 1; i < j; i++, j--) {
        Leg later = route->legs.items[i];
        route->legs.items[i] = route->legs.items[j];
        route->legs.items[j] = later;
    }
}

void route_improve(Pilot *pilot, Route *route, Patience patience, Random *random)
{
    enum { FEWEST_TRIES = 32, MOST_TRIES = 512 };
    uint64_t start = pilot->legs_played;
    for (int tries = FEWEST_TRIES; patience_lasts(&patience, pilot->legs_played - start);) {
        int before = route->ticks;
        route_tighten(pilot, route, tries, patience, random);
        if (route->ticks < before * 0.99)
            continue;
        Patience briefly = patience;
        briefly.legs = (uint64_t)tries * (uint64_t)route->legs.count;
        route_polish(pilot, route, briefly, random);
        tries = lesser_int(2 * tries, MOST_TRIES);
    }
}
