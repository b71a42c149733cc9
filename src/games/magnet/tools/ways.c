#include "games/magnet/tools/ways.h"

bool deeds_play(Actor *actor, const Deeds *deeds)
{
    run_restart(actor->run, actor->run->seed);
    for (int i = 0; i < deeds->count && actor->run->outcome == FF_PLAYING; i++)
        if (!deed_do(actor, &deeds->items[i]))
            return false;
    return actor->run->outcome == FF_WON;
}

/* Keeps the cut if what is left still wins. */
static bool try_without(Actor *actor, Deeds *deeds, Deeds *trial, int first, int count)
{
    trial->count = 0;
    for (int i = 0; i < deeds->count; i++)
        if (i < first || i >= first + count)
            ARRAY_PUSH(trial, deeds->items[i]);
    if (!deeds_play(actor, trial))
        return false;
    Deeds kept = *trial;
    *trial = *deeds;
    *deeds = kept;
    return true;
}

/* A shot that does nothing may still be needed for the time that it takes. */
static bool try_waiting_instead(Actor *actor, Deeds *deeds, int index)
{
    Deed *deed = &deeds->items[index], shot = *deed;
    if (shot.shots == 0)
        return false;
    *deed = (Deed){.kind = DEED_WAIT, .thing = NO_THING, .wait = shot.wait + shot.shots * SHOT_TICKS};
    if (deeds_play(actor, deeds))
        return true;
    *deed = shot;
    return false;
}

static void cut_down(Actor *actor, Deeds *deeds)
{
    enum { MOST_PASSES = 3, LONGEST_CUT = 8 };
    Deeds trial = {0};
    bool cut = true;
    for (int pass = 0; cut && pass < MOST_PASSES; pass++) {
        cut = false;
        for (int count = LONGEST_CUT; count > 0; count /= 2)
            for (int first = deeds->count - count; first >= 0; first--)
                if (first + count <= deeds->count)
                    cut |= try_without(actor, deeds, &trial, first, count);
        for (int i = 0; i < deeds->count; i++)
            cut |= try_waiting_instead(actor, deeds, i);
    }
    free(trial.items);
}

Way way_of(Actor *actor, Deeds deeds)
{
    cut_down(actor, &deeds);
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
                     names_of(way, world, USE_CHARGED), "stood_on", names_of(way, world, USE_STOOD_ON),
                     "stuck_shots", sticks_shots(way, world));
}
