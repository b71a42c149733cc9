#include "games/magnet/tools/explore.h"

#include "base/hash.h"
#include "world/roles.h"

/* A situation is filed under several headings, each of which ignores some of it. */
enum Heading { BY_ROBOT, BY_THING, BY_ROOM, BY_WHOLE, HEADINGS };
enum { TABLE_BITS = 19, OUTING = 6, CONTENDERS = 5, LONGEST_PLAY = 180 * TICKS_PER_SECOND };

static const Vec3 robot_cell = {2, 0.8, 2}, thing_cell = {1.5, 1, 1.5}; /* m */

typedef struct Situation {
    int parent;
    Deed deed; /* that led here from it */
    int ticks;
    double promise;
    const void *snapshot;
} Situation;

typedef struct Drawer {
    uint64_t key;
    int situation; /* one of those filed here, chosen by lot */
    int filed, visits;
} Drawer;

typedef struct Search {
    Exploration *task;
    Actor *actor;
    Interests interests;
    ARRAY_OF(Situation) situations;
    ARRAY_OF(int) drawers[HEADINGS];
    Drawer *table;
    int drawer_count, best;
    size_t bytes;
    Arena snapshots;
} Search;

static uint64_t mixed(uint64_t hash, int64_t number)
{
    return hash_bytes(&number, sizeof number, hash);
}

static uint64_t mixed_cell(uint64_t hash, Vec3 at, Vec3 cell)
{
    const double offset = 0.37; /* so that round numbers lie inside a cell */
    int64_t numbers[] = {(int64_t)floor(at.x / cell.x + offset),
                         (int64_t)floor(at.y / cell.y + offset),
                         (int64_t)floor(at.z / cell.z + offset)};
    return hash_bytes(numbers, sizeof numbers, hash);
}

static Drawer *drawer_for(const Search *search, uint64_t key)
{
    size_t mask = ((size_t)1 << TABLE_BITS) - 1, slot = key & mask;
    while (search->table[slot].filed > 0 && search->table[slot].key != key)
        slot = (slot + 1) & mask;
    return &search->table[slot];
}

static bool has_room(const Search *search)
{
    return search->drawer_count < (1 << TABLE_BITS) * 3 / 4 &&
           search->bytes < search->task->most_bytes;
}

static void file_under(Search *search, enum Heading heading, uint64_t key)
{
    Drawer *drawer = drawer_for(search, mixed(key, heading));
    if (drawer->filed == 0) {
        if (!has_room(search))
            return;
        drawer->key = mixed(key, heading);
        search->drawer_count++;
        ARRAY_PUSH(&search->drawers[heading], (int)(drawer - search->table));
    }
    if (random_below(&search->task->random, ++drawer->filed) == 0)
        drawer->situation = search->situations.count - 1;
}

/* Plates pressed, doors opened and things broken: whatever lasts and might matter. */
static int count_feats(const Actor *actor, uint64_t *hash)
{
    const Dynamics *dynamics = &actor->level->dynamics;
    const World *world = &actor->level->world;
    int feats = 0;
    for (int i = 0; i < world->loose.count; i++) {
        const Body *body =
            dynamics_body(dynamics, &actor_state(actor)->dynamics, world->loose.items[i]);
        if (body->switched ||
            (body->gone && world->things.items[world->loose.items[i]].health > 0)) {
            feats++;
            *hash = mixed(*hash, i);
        }
    }
    return feats;
}

static double promise_of(const Search *search, int feats)
{
    const Actor *actor = search->actor;
    double nearest = INFINITY;
    for (int i = 0; i < search->interests.goals.count; i++) {
        Pose goal = dynamics_pose(&actor->level->dynamics, &actor_state(actor)->dynamics,
                                  search->interests.goals.items[i]);
        Vec3 way = v3_sub(goal.at, actor_state(actor)->player.body.at);
        nearest = lesser(nearest, v3_length(v3_flat(way)) + 3 * greater(way.y, 0));
    }
    return feats - nearest / 12;
}

static uint64_t thing_key(const Actor *actor, int thing)
{
    const Dynamics *dynamics = &actor->level->dynamics;
    const DynamicsState *state = &actor_state(actor)->dynamics;
    uint64_t key = mixed((uint64_t)thing, dynamics_is_gone(dynamics, state, thing));
    return dynamics_is_gone(dynamics, state, thing)
               ? key
               : mixed_cell(key, dynamics_pose(dynamics, state, thing).at, thing_cell);
}

static uint64_t room_key(const Search *search, uint64_t key)
{
    const Actor *actor = search->actor;
    for (int i = 0; i < search->interests.loose.count; i++)
        key = mixed(key, (int64_t)thing_key(actor, search->interests.loose.items[i]));
    for (int i = 0; i < search->interests.metals.count; i++)
        key = mixed(key, dynamics_charge(&actor->level->dynamics, &actor_state(actor)->dynamics,
                                         search->interests.metals.items[i]));
    return key;
}

static int add_situation(Search *search, int parent, const Deed *deed, double promise)
{
    const Run *run = search->actor->run;
    void *snapshot = arena_take(&search->snapshots, 1, run_snapshot_live_size(run));
    ff_run_snapshot(run, snapshot);
    search->bytes += run_snapshot_live_size(run) + sizeof(Situation);
    ARRAY_PUSH(&search->situations, (Situation){parent, *deed, run->ticks, promise, snapshot});
    if (promise > search->situations.items[search->best].promise)
        search->best = search->situations.count - 1;
    return search->situations.count - 1;
}

typedef struct Keys {
    uint64_t feats, robot, room, whole;
    double promise;
} Keys;

static Keys keys_of(const Search *search)
{
    const Character *robot = &actor_state(search->actor)->player.body;
    Keys keys = {0};
    keys.promise = promise_of(search, count_feats(search->actor, &keys.feats));
    keys.robot = mixed(mixed_cell(keys.feats, robot->at, robot_cell), robot->ground);
    keys.room = room_key(search, keys.feats);
    keys.whole = mixed(keys.room, (int64_t)keys.robot);
    return keys;
}

static void file_newest(Search *search, const Keys *keys)
{
    file_under(search, BY_WHOLE, keys->whole);
    file_under(search, BY_ROBOT, keys->robot);
    file_under(search, BY_ROOM, keys->room);
    for (int i = 0; i < search->interests.loose.count; i++)
        file_under(search, BY_THING,
                   mixed(keys->feats,
                         (int64_t)thing_key(search->actor, search->interests.loose.items[i])));
}

static double appeal_of(const Search *search, const Drawer *drawer)
{
    return search->situations.items[drawer->situation].promise - steady_log(1 + drawer->visits) / 2;
}

static int choose_situation(Search *search)
{
    Random *random = &search->task->random;
    int heading = random_below(random, HEADINGS + 1) % HEADINGS;
    if (search->drawers[heading].count == 0)
        heading = BY_ROBOT;
    Drawer *chosen = NULL;
    for (int i = 0; i < CONTENDERS; i++) {
        int lot = random_below(random, search->drawers[heading].count);
        Drawer *drawer = &search->table[search->drawers[heading].items[lot]];
        if (!chosen || appeal_of(search, drawer) > appeal_of(search, chosen))
            chosen = drawer;
    }
    chosen->visits++;
    return chosen->situation;
}

/* Deeds that lead to nothing new are only kept if a later one of the outing does. */
static void go_on_outing(Search *search)
{
    Exploration *task = search->task;
    Run *run = search->actor->run;
    int last = choose_situation(search), pending = 0;
    Deed unfiled[OUTING];
    ff_run_restore(run, search->situations.items[last].snapshot);
    for (int i = 0; i < OUTING && run->ticks < LONGEST_PLAY && !task->won; i++) {
        Deed deed = deed_invent(search->actor, &search->interests, &task->random);
        int before = run->ticks;
        task->deeds_done++;
        if (!deed_do(search->actor, &deed)) {
            if (run->ticks > before)
                return;
            continue;
        }
        task->won = run->outcome == FF_WON;
        Keys keys = keys_of(search);
        if (!task->won && drawer_for(search, mixed(keys.whole, BY_WHOLE))->filed > 0) {
            unfiled[pending++] = deed;
            continue;
        }
        for (int step = 0; step < pending; step++) {
            ARRAY_PUSH(&search->situations, (Situation){.parent = last, .deed = unfiled[step]});
            last = search->situations.count - 1;
        }
        pending = 0;
        last = add_situation(search, last, &deed, task->won ? INFINITY : keys.promise);
        file_newest(search, &keys);
    }
}

static void trace_back(const Search *search, Deeds *deeds)
{
    deeds->count = 0;
    for (int at = search->best; at > 0; at = search->situations.items[at].parent)
        ARRAY_PUSH(deeds, search->situations.items[at].deed);
    for (int i = 0, j = deeds->count - 1; i < j; i++, j--) {
        Deed swapped = deeds->items[i];
        deeds->items[i] = deeds->items[j];
        deeds->items[j] = swapped;
    }
}

void explore(Exploration *exploration)
{
    Actor *actor = exploration->actor;
    Search search = {.task = exploration,
                     .actor = actor,
                     .interests = interests_open(actor->level),
                     .table = NEW(Drawer, 1 << TABLE_BITS)};
    run_restart(actor->run, actor->run->seed);
    Keys keys = keys_of(&search);
    add_situation(&search, 0, &(Deed){0}, keys.promise);
    file_newest(&search, &keys);
    while (!exploration->won && exploration->deeds_done < exploration->most_deeds &&
           has_room(&search) && exploration->permit.lasts(exploration->permit.context))
        go_on_outing(&search);

    trace_back(&search, &exploration->deeds);
    exploration->promise = search.situations.items[search.best].promise;
    for (int heading = 0; heading < HEADINGS; heading++)
        free(search.drawers[heading].items);
    free(search.situations.items);
    free(search.table);
    arena_release(&search.snapshots);
    interests_close(&search.interests);
}
