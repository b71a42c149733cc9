/* Keeps the earliest arrival at each *cell* (a small place, with a speed and a way of touching it),
 * and tries legs from the *regions* (larger places) that have had least attention. Novelty, more
 * than nearness to a goal, leads it on, so it finds routes that first go the wrong way. */
#include "games/cube/tools/route.h"

#include "base/hash.h"

enum {
    NONE = -1,
    TABLE_BITS = 19,
    MOST_ARRIVALS = 1 << (TABLE_BITS - 1),
    MOST_BYTES = 48 << 20,
    LEGS_PER_VISIT = 6,
    CELLS_PER_REGION = 12,
};

typedef struct Arrival {
    Leg leg;
    int parent, tick;
} Arrival;

typedef struct Region {
    int arrivals[CELLS_PER_REGION];
    int count, visits, earliest;
    double shortfall, turn; /* the least `turn` is visited next */
    int thing;              /* touched there, or NO_THING */
} Region;

/* A slot is taken only once it is filled, so looking costs no room. */
typedef struct Slot {
    uint64_t key;
    int value;
    bool taken;
} Slot;

typedef struct Ticket {
    double turn;
    int region;
} Ticket;

typedef struct Explorer {
    Pilot *pilot;
    Random *random;
    Method method;
    int ticks_to_beat;
    Sights sights;
    ARRAY_OF(Vec3) goals;
    ARRAY_OF(Arrival) arrivals;
    char *snapshots;
    size_t stride;
    int most_arrivals;
    ARRAY_OF(Region) regions;
    ARRAY_OF(Ticket) queue; /* a heap, in which a ticket may be out of date */
    Slot *cell_table, *region_table;
    int *earliest, *regions_on; /* for each thing */
    int best;
    double best_shortfall;
    bool won;
} Explorer;

static Slot *slot_for(Slot *table, const int32_t *parts, size_t size)
{
    uint64_t key = hash_bytes(parts, size, 0);
    size_t at = key >> (64 - TABLE_BITS);
    while (table[at].taken && table[at].key != key)
        at = (at + 1) % (1 << TABLE_BITS);
    table[at].key = key;
    return &table[at];
}

static void slot_fill(Slot *slot, int value)
{
    *slot = (Slot){slot->key, value, true};
}

static int32_t bucket(double value, double size)
{
    return (int32_t)floor(value / size);
}

static int32_t contact_of(const Character *body)
{
    return body->ground != NO_THING ? body->ground
           : body->wall != NO_THING ? -2 - body->wall
                                    : NO_THING;
}

static Slot *cell_slot(Explorer *explorer)
{
    const Run *run = explorer->pilot->run;
    const Character *body = body_of(run);
    /* Where things move, a later arrival may be the one that fits their timing. */
    int32_t beat = explorer->sights.mover_count ? run->ticks / 80 % 4 : 0;
    double across = body->ground != NO_THING ? 2.5 : 4;
    int32_t parts[] = {bucket(body->at.x, across),
                       bucket(body->at.y, body->wall != NO_THING ? 0.4 : 1.5),
                       bucket(body->at.z, across),
                       contact_of(body),
                       beat,
                       bucket(body->velocity.x + 4, 8),
                       bucket(body->velocity.y + 5, 10),
                       bucket(body->velocity.z + 4, 8),
                       bucket(greater(v3_length(v3_flat(body->velocity)), 14), 2)};
    return slot_for(explorer->cell_table, parts, sizeof parts);
}

static Slot *region_slot(Explorer *explorer)
{
    const Character *body = body_of(explorer->pilot->run);
    double across = body->ground != NO_THING ? 5 : 8;
    int32_t parts[] = {bucket(body->at.x, across),
                       bucket(body->at.y, body->wall != NO_THING ? 1.5 : 4),
                       bucket(body->at.z, across), contact_of(body)};
    return slot_for(explorer->region_table, parts, sizeof parts);
}

static void queue_region(Explorer *explorer, int index)
{
    Region *region = &explorer->regions.items[index];
    /* A small perch gets as much attention as several patches of a wide floor. */
    double visits =
        region->visits *
        (region->thing == NO_THING ? 2 : lesser(explorer->regions_on[region->thing], 5) / 5);
    region->turn = explorer->method.care > 0
                       ? region->earliest + region->shortfall * explorer->method.greed +
                             visits * visits * TICKS_PER_SECOND / explorer->method.care
                       : visits + region->shortfall / 10;
    ARRAY_PUSH(&explorer->queue, (Ticket){region->turn, index});
    Ticket *heap = explorer->queue.items;
    for (int at = explorer->queue.count - 1; at > 0 && heap[at].turn < heap[(at - 1) / 2].turn;
         at = (at - 1) / 2) {
        Ticket above = heap[(at - 1) / 2];
        heap[(at - 1) / 2] = heap[at];
        heap[at] = above;
    }
}

static int next_region(Explorer *explorer)
{
    for (;;) {
        Ticket *heap = explorer->queue.items, first = heap[0], last = heap[--explorer->queue.count];
        int at = 0, count = explorer->queue.count;
        for (int below = 1; below < count; at = below, below = 2 * at + 1) {
            below += below + 1 < count && heap[below + 1].turn < heap[below].turn;
            if (last.turn <= heap[below].turn)
                break;
            heap[at] = heap[below];
        }
        heap[at] = last;
        if (first.turn == explorer->regions.items[first.region].turn)
            return first.region;
    }
}

static double shortfall_at(const Explorer *explorer, Vec3 at)
{
    double nearest = HUGE_VAL;
    for (int i = 0; i < explorer->goals.count; i++)
        nearest = lesser(nearest, v3_distance(at, explorer->goals.items[i]));
    return nearest;
}

/* A full region forgets a late arrival more readily than an early one. */
static void join_region(Explorer *explorer, Region *region, int arrival)
{
    int place = region->count;
    if (region->count < CELLS_PER_REGION) {
        region->count++;
    } else {
        place = random_below(explorer->random, CELLS_PER_REGION);
        int other = random_below(explorer->random, CELLS_PER_REGION);
        if (explorer->arrivals.items[region->arrivals[other]].tick >
            explorer->arrivals.items[region->arrivals[place]].tick)
            place = other;
    }
    region->arrivals[place] = arrival;
}

static void arrive(Explorer *explorer, int parent, const Leg *leg, int thing, Slot *cell)
{
    const Run *run = explorer->pilot->run;
    int arrival = explorer->arrivals.count;
    ARRAY_PUSH(&explorer->arrivals, (Arrival){*leg, parent, run->ticks});
    ff_run_snapshot(run, explorer->snapshots + (size_t)arrival * explorer->stride);
    slot_fill(cell, arrival);

    double shortfall = shortfall_at(explorer, body_of(run)->at);
    bool in_air = run->ticks > 0 && contact_of(body_of(run)) == NO_THING;
    explorer->won = run->outcome == FF_WON;
    if (explorer->won || (!in_air && shortfall < explorer->best_shortfall)) {
        explorer->best = arrival;
        explorer->best_shortfall = shortfall;
    }
    if (thing != NO_THING)
        explorer->earliest[thing] = lesser_int(explorer->earliest[thing], run->ticks);
    Slot *slot = region_slot(explorer);
    if (!slot->taken) {
        slot_fill(slot, explorer->regions.count);
        if (thing != NO_THING)
            explorer->regions_on[thing]++;
        ARRAY_PUSH(&explorer->regions,
                   (Region){.earliest = MOST_TICKS, .shortfall = shortfall, .thing = thing});
    }
    Region *region = &explorer->regions.items[slot->value];
    join_region(explorer, region, arrival);
    if (region->count == 1 || (explorer->method.care > 0 && run->ticks < region->earliest - 4)) {
        region->earliest = run->ticks;
        region->visits /= 2;
        queue_region(explorer, slot->value);
    }
}

static void try_leg(Explorer *explorer, int from, const void *snapshot)
{
    Pilot *pilot = explorer->pilot;
    const Character *body = body_of(pilot->run);
    Leg leg = leg_invent(pilot->run, &explorer->sights, explorer->random);
    LegEnd end = leg_play(pilot, &leg);
    bool won = pilot->run->outcome == FF_WON;
    bool plummets = end.touching == NO_THING && end.thrower == NO_THING && body->velocity.y < -6;
    if (!end.alive || (plummets && !won) || pilot->run->ticks >= explorer->ticks_to_beat)
        return;
    Slot *cell = cell_slot(explorer);
    bool is_news =
        !cell->taken || pilot->run->ticks < explorer->arrivals.items[cell->value].tick - 2;
    if ((won || is_news) && leg_suits_style(pilot, &leg, end, snapshot))
        arrive(explorer, from, &leg, end.touching != NO_THING ? end.touching : end.thrower, cell);
}

static void visit(Explorer *explorer, int index)
{
    Region *region = &explorer->regions.items[index];
    int from = region->arrivals[random_below(explorer->random, region->count)];
    for (int more = explorer->method.care > 0 ? random_below(explorer->random, 5) : 0; more > 0;
         more--) {
        int other = region->arrivals[random_below(explorer->random, region->count)];
        from = explorer->arrivals.items[other].tick < explorer->arrivals.items[from].tick ? other
                                                                                          : from;
    }
    region->visits++;
    queue_region(explorer, index);
    const void *snapshot = explorer->snapshots + (size_t)from * explorer->stride;
    for (int i = 0; i < LEGS_PER_VISIT && !explorer->won; i++) {
        ff_run_restore(explorer->pilot->run, snapshot);
        if (i == 0)
            sights_look(&explorer->sights, explorer->pilot->run);
        try_leg(explorer, from, snapshot);
    }
}

static Route route_to_best(const Explorer *explorer)
{
    Route route = {.ticks = explorer->arrivals.items[explorer->best].tick,
                   .wins = explorer->won,
                   .shortfall = explorer->best_shortfall};
    for (int at = explorer->best; at > 0; at = explorer->arrivals.items[at].parent)
        ARRAY_PUSH(&route.legs, explorer->arrivals.items[at].leg);
    route_reverse(&route);
    return route;
}

Route route_explore(Pilot *pilot, Method method, int ticks_to_beat, Patience patience,
                    Random *random)
{
    const World *world = pilot->run->level->definition;
    Explorer explorer = {.pilot = pilot,
                         .random = random,
                         .method = method,
                         .ticks_to_beat = ticks_to_beat,
                         .sights = sights_open(world),
                         .stride = ff_run_snapshot_size(pilot->run),
                         .cell_table = NEW(Slot, 1 << TABLE_BITS),
                         .region_table = NEW(Slot, 1 << TABLE_BITS),
                         .best_shortfall = HUGE_VAL};
    explorer.most_arrivals =
        clamp_int((int)(MOST_BYTES / explorer.stride), 2 * LEGS_PER_VISIT, MOST_ARRIVALS);
    explorer.snapshots = reallocate(NULL, (size_t)explorer.most_arrivals, explorer.stride);
    explorer.sights.earliest = explorer.earliest = NEW(int, world->things.count);
    explorer.regions_on = NEW(int, world->things.count);
    for (int i = 0; i < world->things.count; i++) {
        explorer.earliest[i] = MOST_TICKS;
        if (world->masks[i] & IS_GOAL)
            ARRAY_PUSH(&explorer.goals, world->things.items[i].pose.at);
    }
    run_restart(pilot->run, 0);
    arrive(&explorer, NONE, &(Leg){0}, NO_THING, cell_slot(&explorer));
    uint64_t start = pilot->legs_played;
    while (!explorer.won && explorer.arrivals.count + LEGS_PER_VISIT <= explorer.most_arrivals &&
           patience_lasts(&patience, pilot->legs_played - start))
        visit(&explorer, next_region(&explorer));

    Route route = route_to_best(&explorer);
    sights_close(&explorer.sights);
    void *held[] = {explorer.goals.items,   explorer.arrivals.items, explorer.snapshots,
                    explorer.regions.items, explorer.queue.items,    explorer.cell_table,
                    explorer.region_table,  explorer.earliest,       explorer.regions_on};
    for (int i = 0; i < COUNT_OF(held); i++)
        free(held[i]);
    return route;
}
