#include "world/player.h"

static const double touch = 0.001; /* m */

Player player_at_start(const World *world)
{
    return (Player){.body = character_at(world->start),
                    .checkpoint = NO_THING,
                    .arrived_in = NO_THING,
                    .return_to = world->start};
}

static void announce(const Player *player, int kind, int thing, Events *events)
{
    events_add(events, (Event){.kind = kind,
                               .subject = thing,
                               .other = NO_THING,
                               .amount = v3_length(player->body.velocity),
                               .at = player->body.at,
                               .direction = v3_unit(player->body.velocity)});
}

void player_kill(Player *player, Events *events)
{
    if (player->dead_ticks)
        return;
    announce(player, EVENT_DIED, NO_THING, events);
    player->dead_ticks = 1;
    player->deaths++;
    player->body.velocity = v3(0, 0, 0);
}

/* On top of a solid thing. In any other: on its floor, or on the ground that it is sunk into. */
static Vec3 standing_place(const World *world, int index, int64_t tick, Vec3 half)
{
    Bounds bounds = world_thing_bounds(world, index, (double)tick + 1);
    Vec3 middle = bounds_centre(bounds);
    if (world->masks[index] & IS_SOLID)
        return v3(middle.x, bounds.most.y + half.y, middle.z);
    RayHit ground;
    double depth = middle.y - bounds.least.y;
    bool sunk = world_ray(world, (double)tick + 1, middle, v3(0, -1, 0), depth - touch, 0, &ground);
    return v3(middle.x, (sunk ? middle.y - ground.distance : bounds.least.y) + half.y, middle.z);
}

void player_await_return(Player *player, const World *world, int64_t tick, Vec3 half,
                         Events *events)
{
    if (++player->dead_ticks <= RESPAWN_TICKS)
        return;
    player->dead_ticks = 0;
    if (player->checkpoint != NO_THING && (world->masks[player->checkpoint] & IS_MOVING))
        player->return_to = standing_place(world, player->checkpoint, tick, half);
    player->body = character_at(player->return_to);
    player->body.jump_held = true;
    announce(player, EVENT_RESPAWNED, player->checkpoint, events);
}

static void pass_checkpoint(Player *player, const World *world, int thing, Vec3 place,
                            Events *events)
{
    int number = 0;
    while (world->checkpoints.items[number] != thing)
        number++;
    if (!(player->checkpoints_passed >> number & 1))
        announce(player, EVENT_SPLIT, thing, events);
    player->checkpoints_passed |= UINT64_C(1) << number;
    player->checkpoint = thing;
    player->return_to = place;
}

static void teleport(Player *player, int destination, Vec3 place, Events *events)
{
    Vec3 from = player->body.at;
    character_launch(&player->body, player->body.velocity);
    player->body.at = place;
    player->arrived_in = destination;
    events_add(events, (Event){.kind = EVENT_TELEPORTED,
                               .subject = destination,
                               .other = NO_THING,
                               .at = place,
                               .direction = v3_unit(v3_sub(place, from))});
}

static void bounce(Player *player, const Thing *pad, const Obstacle *obstacle, Events *events)
{
    Vec3 up = obstacle->solid.axes.y;
    /* A level pad keeps the speed across it; a tilted one is a cannon, aimed by its maker. */
    Vec3 kept = up.y > 0.999 ? v3_across(player->body.velocity, up) : v3(0, 0, 0);
    character_launch(&player->body,
                     v3_add_scaled(kept, up, pad->bounce + v3_dot(obstacle->velocity, up)));
    events_add(events, (Event){.kind = EVENT_BOUNCED,
                               .subject = obstacle->thing,
                               .other = NO_THING,
                               .amount = pad->bounce,
                               .at = player->body.at,
                               .direction = up});
}

static void touch_solids(Player *player, const World *world, Vec3 half, Obstacles solids,
                         Events *events)
{
    for (const Obstacle *obstacle = solids.items; obstacle < solids.items + solids.count;
         obstacle++) {
        unsigned mask = world->masks[obstacle->thing];
        if (!(mask & (IS_DEADLY | IS_BOUNCY)))
            continue;
        Gap gap = solid_gap(&obstacle->solid, player->body.at, half);
        if (gap.distance > touch)
            continue;
        if (mask & IS_DEADLY)
            player_kill(player, events);
        else if (!player->dead_ticks && v3_dot(gap.normal, obstacle->solid.axes.y) > 0.5)
            bounce(player, &world->things.items[obstacle->thing], obstacle, events);
    }
}

/* Tried at points along the way, less than a body apart, so that none is flown through. */
static bool passes_through(const Solid *solid, Vec3 from, Vec3 to, Vec3 half)
{
    int points = 1 + (int)(v3_distance(from, to) / half.x);
    for (int i = 1; i <= points; i++)
        if (solid_gap(solid, v3_lerp(from, to, (double)i / points), half).distance <= touch)
            return true;
    return false;
}

static bool touch_triggers(Player *player, const World *world, Vec3 half, Vec3 from,
                           const Surroundings *near, Events *events)
{
    int arrived_in = player->arrived_in, destination = NO_THING;
    player->arrived_in = NO_THING;
    for (int i = 0; i < near->triggers.count; i++) {
        int thing = near->triggers.items[i].thing;
        unsigned mask = world->masks[thing];
        if (!passes_through(&near->triggers.items[i].solid, from, player->body.at, half))
            continue;
        if (mask & IS_GOAL) {
            announce(player, EVENT_REACHED_GOAL, thing, events);
            return true;
        }
        if (mask & IS_DEADLY)
            player_kill(player, events);
        if (mask & IS_CHECKPOINT)
            pass_checkpoint(player, world, thing, standing_place(world, thing, near->tick, half),
                            events);
        if (thing == arrived_in)
            player->arrived_in = thing;
        else if (mask & IS_TELEPORTER)
            destination = world->things.items[thing].destination;
    }
    if (destination != NO_THING && !player->dead_ticks)
        teleport(player, destination, standing_place(world, destination, near->tick, half), events);
    return false;
}

bool player_move(Player *player, const World *world, const CharacterTuning *tuning, Intent intent,
                 Surroundings *near, Events *events)
{
    Vec3 from = player->body.at;
    surroundings_thin(near, from, tuning->half);
    character_tick(&player->body, tuning, intent, near->solids, events);
    if (player->body.crushed || player->body.at.y < world->abyss)
        player_kill(player, events);
    touch_solids(player, world, tuning->half, near->solids, events);
    return !player->dead_ticks && touch_triggers(player, world, tuning->half, from, near, events);
}
