#include "games/cube/tools/finder.h"

#include "base/thread.h"
#include "engine/watch.h"

typedef struct Party {
    const Quest *quest;
    Watch watch;
    atomic_int best_ticks; /* MOST_TICKS until there is a win */
    Route *routes;         /* each worker's best */
    _Atomic uint64_t legs_played;
} Party;

typedef struct Member {
    Party *party;
    int number;
    bool wants_any_win;
} Member;

static bool goes_on(void *context)
{
    const Member *member = context;
    Party *party = member->party;
    return watch_goes_on(&party->watch) &&
           !(member->wants_any_win && party->best_ticks < MOST_TICKS);
}

static void offer(Member *member, const Route *route)
{
    Party *party = member->party;
    if (route_beats(route, &party->routes[member->number]))
        route_copy(&party->routes[member->number], route);
    int best = party->best_ticks;
    if (route->wins && best == MOST_TICKS)
        watch_end_within(&party->watch, party->quest->seconds_to_improve);
    while (route->wins && route->ticks < best &&
           !atomic_compare_exchange_weak(&party->best_ticks, &best, route->ticks)) {
    }
}

/* A fresh search may find another way through, which only polishing can show to be better. */
static void improve(Member *member, Pilot *pilot, int round, Random *random)
{
    Patience patience = {.legs = UINT64_C(10000) << lesser_int(round / 2, 3), goes_on, member};
    Route *own = &member->party->routes[member->number];
    if (own->wins) {
        route_improve(pilot, own, patience, random);
        offer(member, own);
    }
    Method method = {.care = 2 << lesser_int(round, 5), .greed = random_between(random, 2, 12)};
    Patience thorough = {.legs = 10 * patience.legs, goes_on, member};
    Route fresh = route_explore(
        pilot, method, lesser_int(member->party->best_ticks, MOST_TICKS / 3) * 2, thorough, random);
    if (fresh.wins)
        route_improve(pilot, &fresh, patience, random);
    offer(member, &fresh);
    route_free(&fresh);
}

static void search(void *context, int number)
{
    Party *party = context;
    Member member = {party, number, .wants_any_win = true};
    Random random = random_stream(party->quest->seed, (uint64_t)number);
    Pilot pilot = pilot_open(party->quest->level, party->quest->style);
    pilot.banned = party->quest->banned;
    /* Starting afresh now and then frees it from an early arrival that blocks a useful later one.
     */
    for (uint64_t legs = 200000; goes_on(&member); legs *= 2) {
        Route route = route_explore(&pilot, (Method){0}, MOST_TICKS,
                                    (Patience){legs, goes_on, &member}, &random);
        offer(&member, &route);
        route_free(&route);
    }
    member.wants_any_win = false;
    for (int round = 0; goes_on(&member); round++)
        improve(&member, &pilot, round, &random);
    party->legs_played += pilot.legs_played;
    pilot_close(&pilot);
}

Route find_route(const Quest *quest, const Job *job, uint64_t *legs_played)
{
    int workers = greater_int(job->threads, 1);
    Party party = {.quest = quest, .best_ticks = MOST_TICKS, .routes = NEW(Route, workers)};
    watch_start(&party.watch, job, quest->seconds, quest->doing);
    threads_run(workers, search, &party);
    Route best = {0};
    for (int i = 0; i < workers; i++) {
        if (route_beats(&party.routes[i], &best))
            route_copy(&best, &party.routes[i]);
        route_free(&party.routes[i]);
    }
    free(party.routes);
    *legs_played += party.legs_played;
    return best;
}

void route_commands(const Level *level, Style style, const Route *route, Script *script)
{
    Pilot pilot = pilot_open(level, style);
    pilot.script = script;
    route_play(&pilot, route);
    pilot_close(&pilot);
}
