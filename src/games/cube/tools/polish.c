/* Hill climbing on a whole route: slower than tightening, but it can find any small gain. */
#include "games/cube/tools/route.h"

#include <string.h>

/* A route with the snapshot before each leg, so that a change is played from where it starts. */
typedef struct Draft {
    Route route;
    char *snapshots;
} Draft;

typedef struct Workshop {
    Pilot *pilot;
    Sights sights;
    Draft best, trial;
    size_t stride;
} Workshop;

static char *snapshot_of(const Workshop *shop, const Draft *draft, int leg)
{
    return draft->snapshots + (size_t)leg * shop->stride;
}

/* Plays the trial on from one of its legs, and cuts it where it wins. */
static bool trial_wins(Workshop *shop, int from)
{
    Draft *trial = &shop->trial;
    Run *run = shop->pilot->run;
    ff_run_restore(run, snapshot_of(shop, &shop->best, from));
    for (int i = from; i < trial->route.legs.count && run->ticks < shop->best.route.ticks; i++) {
        const Leg *leg = &trial->route.legs.items[i];
        ff_run_snapshot(run, snapshot_of(shop, trial, i));
        LegEnd end = leg_play(shop->pilot, leg);
        if (!end.alive || !leg_suits_style(shop->pilot, leg, end, snapshot_of(shop, trial, i)))
            return false;
        if (run->outcome == FF_WON) {
            trial->route.legs.count = i + 1;
            trial->route.ticks = run->ticks;
            return run->ticks <= shop->best.route.ticks;
        }
    }
    return false;
}

static void adopt_trial(Workshop *shop, int from)
{
    route_copy(&shop->best.route, &shop->trial.route);
    memcpy(snapshot_of(shop, &shop->best, from), snapshot_of(shop, &shop->trial, from),
           (size_t)(shop->trial.route.legs.count - from) * shop->stride);
}

/* Returns the first leg that it changed. */
static int change_trial(Workshop *shop, Random *random)
{
    Route *route = &shop->trial.route;
    int at = random_below(random, route->legs.count), after = route->legs.count - at - 1;
    int kind = random_below(random, 10);
    if (kind <= 1 && after > 0) {
        int dropped = 1 + random_below(random, lesser_int(after, 3));
        memmove(route->legs.items + at, route->legs.items + at + dropped,
                (size_t)(after + 1 - dropped) * sizeof(Leg));
        route->legs.count -= dropped;
    }
    if (kind == 1 || kind == 2) {
        ff_run_restore(shop->pilot->run, snapshot_of(shop, &shop->best, at));
        sights_look(&shop->sights, shop->pilot->run);
        route->legs.items[at] = leg_invent(shop->pilot->run, &shop->sights, random);
    }
    if (kind >= 3 || random_below(random, 2))
        leg_vary(&route->legs.items[at], random);
    while (random_below(random, 3) == 0)
        leg_vary(
            &route->legs.items[lesser_int(at + random_below(random, 2), route->legs.count - 1)],
            random);
    return at;
}

void route_polish(Pilot *pilot, Route *route, Patience patience, Random *random)
{
    Workshop shop = {.pilot = pilot,
                     .sights = sights_open(pilot->run->level->definition),
                     .best = {.route = *route},
                     .stride = ff_run_snapshot_size(pilot->run)};
    shop.best.snapshots = allocate((size_t)route->legs.count, shop.stride);
    shop.trial.snapshots = allocate((size_t)route->legs.count, shop.stride);
    run_restart(pilot->run, 0);
    for (int i = 0; i < route->legs.count; i++) {
        ff_run_snapshot(pilot->run, snapshot_of(&shop, &shop.best, i));
        leg_play(pilot, &route->legs.items[i]);
    }
    for (uint64_t start = pilot->legs_played;
         patience_lasts(&patience, pilot->legs_played - start);) {
        route_copy(&shop.trial.route, &shop.best.route);
        int from = change_trial(&shop, random);
        if (trial_wins(&shop, from))
            adopt_trial(&shop, from);
    }
    *route = shop.best.route;
    route_free(&shop.trial.route);
    free(shop.best.snapshots);
    free(shop.trial.snapshots);
    sights_close(&shop.sights);
}
