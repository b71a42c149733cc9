#include "games/magnet/tools/ways.h"

static bool play_from(Actor *actor, const Deeds *deeds, int first)
{
    for (int i = first; i < deeds->count && actor->run->outcome == FF_PLAYING; i++)
        if (!deed_do(actor, &deeds->items[i]))
            return false;
    return actor->run->outcome == FF_WON;
}

bool deeds_play(Actor *actor, const Deeds *deeds)
{
    run_restart(actor->run, actor->run->seed);
    return play_from(actor, deeds, 0);
}

/* These two change the deeds from `first` on, if they still win; `snapshot` is from before it. */
static bool try_without(Actor *actor, const void *snapshot, Deeds *deeds, int first, int count)
{
    ff_run_restore(actor->run, snapshot);
    if (first + count > deeds->count || !play_from(actor, deeds, first + count))
        return false;
    deeds->count -= count;
    for (int i = first; i < deeds->count; i++)
        deeds->items[i] = deeds->items[i + count];
    return true;
}

/* A shot that does nothing may still be needed for the time that it takes. */
static bool try_waiting(Actor *actor, const void *snapshot, Deeds *deeds, int first)
{
    Deed *deed = &deeds->items[first], shot = *deed;
    if (shot.shots == 0)
        return false;
    *deed =
        (Deed){.kind = DEED_WAIT, .thing = NO_THING, .wait = shot.wait + shot.shots * SHOT_TICKS};
    ff_run_restore(actor->run, snapshot);
    if (play_from(actor, deeds, first))
        return true;
    *deed = shot;
    return false;
}

/* One pass from the start, trying to cut `count` deeds at each place. */
static bool cut_runs_of(Actor *actor, Deeds *deeds, int count, void *snapshot, Permit permit)
{
    bool cut = false;
    run_restart(actor->run, actor->run->seed);
    for (int first = 0; first < deeds->count && permit.lasts(permit.context);) {
        ff_run_snapshot(actor->run, snapshot);
        bool shorter = try_without(actor, snapshot, deeds, first, count);
        cut |= shorter || (count == 1 && try_waiting(actor, snapshot, deeds, first));
        ff_run_restore(actor->run, snapshot);
        if (!shorter)
            deed_do(actor, &deeds->items[first++]);
    }
    return cut;
}

Way way_of(Actor *actor, Deeds deeds, Permit permit)
{
    enum { LONGEST_CUT = 8, MOST_LAST_PASSES = 3 };
    void *snapshot = allocate(1, ff_run_snapshot_size(actor->run));
    for (int count = LONGEST_CUT; count > 1; count /= 2)
        cut_runs_of(actor, &deeds, count, snapshot, permit);
    for (int pass = 0; pass < MOST_LAST_PASSES; pass++)
        if (!cut_runs_of(actor, &deeds, 1, snapshot, permit))
            break;
    free(snapshot);

    Actor noting = *actor;
    noting.uses = NEW(uint8_t, actor->level->world.things.count);
    deeds_play(&noting, &deeds);
    return (Way){deeds, noting.uses, actor->run->ticks, actor_state(actor)->shots_fired};
}

void way_free(Way *way)
{
    free(way->deeds.items);
    free(way->uses);
}

/* Which floor it walks on, and which wall takes a shot, make no other way of it. */
static uint8_t telling_uses(const Way *way, const World *world, int thing)
{
    bool moves = world->masks[thing] & (IS_LOOSE | IS_MOVING);
    return way->uses[thing] & (USE_CHARGED | (moves ? USE_STOOD_ON : 0));
}

static bool sticks_shots(const Way *way, const World *world)
{
    for (int i = 0; i < world->things.count; i++)
        if (way->uses[i] & USE_STUCK_TO)
            return true;
    return false;
}

bool way_includes(const Way *way, const Way *other, const World *world)
{
    for (int i = 0; i < world->things.count; i++)
        if (telling_uses(other, world, i) & ~way->uses[i])
            return false;
    return sticks_shots(way, world) || !sticks_shots(other, world);
}

void way_ban_part(const Way *way, const World *world, Random *random, uint8_t *banned)
{
    int chosen = NO_THING, candidates = sticks_shots(way, world);
    for (int i = 0; i < world->things.count; i++)
        if ((way->uses[i] & USE_CHARGED) && random_below(random, ++candidates) == 0)
            chosen = i;
    if (chosen != NO_THING)
        banned[chosen] |= USE_CHARGED;
    for (int i = 0; chosen == NO_THING && i < world->things.count; i++)
        banned[i] |= USE_STUCK_TO;
}

static json_t *names_of(const Way *way, const World *world, uint8_t use)
{
    json_t *names = json_array();
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.items[i];
        if (telling_uses(way, world, i) & use)
            json_array_append_new(names, thing->id
                                             ? json_string(thing->id)
                                             : json_sprintf("line-%d", thing->origin->place.line));
    }
    return names;
}

json_t *way_describe(const Way *way, const World *world)
{
    return json_pack("{si si so so sb}", "ticks", way->ticks, "shots", way->shots, "charged",
                     names_of(way, world, USE_CHARGED), "stood_on",
                     names_of(way, world, USE_STOOD_ON), "stuck_shots", sticks_shots(way, world));
}
