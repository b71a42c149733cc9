/* One pass along a winning route. The ends of its legs become *stations*. From the few most
 * promising arrivals at each, many legs are tried toward the next ones, so gains all along it add
 * up in one go. The route's own arrivals are always kept, so the result is never worse. */
#include "games/cube/tools/route.h"

enum { KEPT = 4, OWN = 0, REACH = 4, NONE = -1 };
static const double station_radius = 7; /* m */

typedef struct Arrival {
    Leg leg;
    int from; /* an index into all the arrivals */
    int tick;
    double cost; /* ticks, with those still to be lost by its place and speed */
    bool filled;
} Arrival;

typedef struct Station {
    Vec3 at;
    int ground, wall;
} Station;

typedef struct Line {
    Pilot *pilot;
    const Route *route;
    int last; /* the station that is the win */
    Station *stations;
    Arrival *arrivals; /* KEPT for each station */
    char *snapshots;
    size_t stride;
    Sights sights;
    Random *random;
} Line;

static char *snapshot_of(const Line *line, int arrival)
{
    return line->snapshots + (size_t)arrival * line->stride;
}

static double cost_at(const Line *line, int station)
{
    const Run *run = line->pilot->run;
    if (station == line->last)
        return run->ticks;
    const Character *body = body_of(run);
    Vec3 ahead = v3_sub(line->stations[station + 1].at, body->at);
    double top = cube_tuning.top_speed,
           lacking = top - v3_dot(body->velocity, v3_unit(v3_flat(ahead)));
    double metres = v3_length(v3_flat(ahead)) + 3 * greater(ahead.y, 0) +
                    lacking * fabs(lacking) / (2 * cube_tuning.air_acceleration);
    return run->ticks + metres / top * TICKS_PER_SECOND;
}

static void keep(Line *line, int arrival, int from, const Leg *leg)
{
    line->arrivals[arrival] =
        (Arrival){*leg, from, line->pilot->run->ticks, cost_at(line, arrival / KEPT), true};
    ff_run_snapshot(line->pilot->run, snapshot_of(line, arrival));
}

static void lay_stations(Line *line)
{
    const Character *body = body_of(line->pilot->run);
    run_restart(line->pilot->run, 0);
    for (int i = 0; i <= line->last; i++) {
        const Leg *leg = &line->route->legs.items[greater_int(i - 1, 0)];
        if (i > 0)
            leg_play(line->pilot, leg);
        line->stations[i] = (Station){body->at, body->ground, body->wall};
        keep(line, i * KEPT + OWN, i ? (i - 1) * KEPT + OWN : NONE, leg);
    }
}

/* The furthest station past `from` that the run stands at. */
static int station_reached(const Line *line, int from)
{
    const Character *body = body_of(line->pilot->run);
    if (line->pilot->run->outcome == FF_WON)
        return line->last;
    for (int i = line->last - 1; i > from; i--) {
        const Station *station = &line->stations[i];
        if (station->ground == body->ground && station->wall == body->wall &&
            v3_distance(station->at, body->at) < station_radius &&
            (body->ground != NO_THING || body->at.y > station->at.y - 1))
            return i;
    }
    return NONE;
}

static Leg propose(Line *line, int station)
{
    int ahead = lesser_int(
        station + (random_below(line->random, 2) ? 0 : random_below(line->random, REACH)),
        line->last - 1);
    Leg leg = line->route->legs.items[ahead];
    int kind = random_below(line->random, 4);
    if (kind == 0) {
        leg =
            leg_toward(line->pilot->run, &line->sights, line->stations[ahead + 1].at, line->random);
    } else if (kind == 1) {
        leg.wait = 0;
        leg.throttle = 1;
    }
    for (int changes = random_below(line->random, 4); changes > 0; changes--)
        leg_vary(&leg, line->random);
    return leg;
}

static void try_from(Line *line, int from)
{
    ff_run_restore(line->pilot->run, snapshot_of(line, from));
    Leg leg = propose(line, from / KEPT);
    LegEnd end = leg_play(line->pilot, &leg);
    int station = end.alive ? station_reached(line, from / KEPT) : NONE;
    if (station == NONE)
        return;
    int worst = station * KEPT + OWN + 1;
    for (int i = worst; i < (station + 1) * KEPT; i++)
        if (!line->arrivals[i].filled ||
            (line->arrivals[worst].filled && line->arrivals[i].cost > line->arrivals[worst].cost))
            worst = i;
    bool is_better =
        !line->arrivals[worst].filled || cost_at(line, station) < line->arrivals[worst].cost;
    if (is_better && leg_suits_style(line->pilot, &leg, end, snapshot_of(line, from)))
        keep(line, worst, from, &leg);
}

static Route quickest(const Line *line)
{
    int best = line->last * KEPT + OWN;
    for (int i = best + 1; i < (line->last + 1) * KEPT; i++)
        if (line->arrivals[i].filled && line->arrivals[i].tick <= line->arrivals[best].tick)
            best = i;
    Route route = {.ticks = line->arrivals[best].tick, .wins = true};
    for (int at = best; line->arrivals[at].from != NONE; at = line->arrivals[at].from)
        ARRAY_PUSH(&route.legs, line->arrivals[at].leg);
    route_reverse(&route);
    return route;
}

void route_tighten(Pilot *pilot, Route *route, int tries, Patience patience, Random *random)
{
    int stations = route->legs.count + 1;
    size_t stride = ff_run_snapshot_size(pilot->run);
    Line line = {.pilot = pilot,
                 .route = route,
                 .last = stations - 1,
                 .stations = NEW(Station, stations),
                 .arrivals = NEW(Arrival, stations * KEPT),
                 .snapshots = allocate((size_t)stations * KEPT, stride),
                 .stride = stride,
                 .sights = sights_open(pilot->run->level->definition),
                 .random = random};
    lay_stations(&line);
    for (int station = 0; station < line.last && patience_lasts(&patience, 0); station++) {
        ff_run_restore(pilot->run, snapshot_of(&line, station * KEPT + OWN));
        sights_look(&line.sights, pilot->run);
        for (int i = 0; i < tries; i++) {
            int from = station * KEPT + i % KEPT;
            try_from(&line, line.arrivals[from].filled ? from : station * KEPT + OWN);
        }
    }
    Route tightened = quickest(&line);
    route_free(route);
    *route = tightened;
    sights_close(&line.sights);
    free(line.stations);
    free(line.arrivals);
    free(line.snapshots);
}
