#include "games/magnet/rules/rules.h"

static const Property caption_properties[] = {
    {FIELD(Caption, say, TEXT), .help = "the line", .flags = REQUIRED},
    {FIELD(Caption, at, VECTOR), .help = "the centre of a box that the robot must be in, in metres",
     .least = -FURTHEST, .most = FURTHEST},
    {FIELD(Caption, size, VECTOR), .help = "the extent of that box, in metres", .most = FURTHEST},
    {FIELD(Caption, after, TEXT), .help = "the id of a thing that must be recharged, on or gone"},
    {FIELD(Caption, when_clear, BOOL), .help = "no enemy may be left"},
};

static const Schema caption_schema = {"caption", SCHEMA_OF(Caption, caption_properties)};
static const Property caption_item = {.type = PROPERTY_RECORD, .schema = &caption_schema};

static const Property level_properties[] = {
    {FIELD(MagnetLevel, captions, LIST), .help = "what the plant's voice says, and when",
     .flags = COSMETIC, .most = 64, .item = &caption_item},
    {FIELD(MagnetLevel, sandbox, BOOL), .help = "a place to play in, with nothing to win",
     .flags = COSMETIC},
    {FIELD(MagnetLevel, ending, BOOL), .help = "winning it ends the campaign", .flags = COSMETIC},
    {FIELD(MagnetLevel, par, INT),
     .help = "the most shots that earn gold; twice as many earn silver", .flags = COSMETIC,
     .most = 1000},
};

static const MagnetLevel level_defaults = {.world = {.gravity = 9.81, .sky = SKY_INDOORS}};

const Schema magnet_schema = {"magnet level", SCHEMA_OF(MagnetLevel, level_properties),
                              .defaults = &level_defaults, .base = &world_schema};

static bool link_captions(MagnetLevel *level, Error *error)
{
    for (int i = 0; i < level->captions.count; i++) {
        Caption *caption = &level->captions.items[i];
        caption->thing = NO_THING;
        if (caption->after &&
            !world_resolve(&level->world, caption->after, node_place(caption->origin, "after"),
                           &caption->thing, error))
            return false;
    }
    return true;
}

static bool list_enemies(MagnetLevel *level, Arena *arena, Error *error)
{
    const World *world = &level->world;
    level->enemies.items = ARENA_NEW(arena, int, MOST_ENEMIES);
    for (int i = 0; i < world->loose.count; i++) {
        const Thing *thing = &world->things.items[world->loose.items[i]];
        if (thing->enemy == ENEMY_NONE)
            continue;
        if (level->enemies.count == MOST_ENEMIES)
            return fail_at(error, node_place(thing->origin, "enemy"),
                           "a room can have at most %d enemies", MOST_ENEMIES);
        level->enemies.items[level->enemies.count++] = world->loose.items[i];
    }
    return true;
}

bool magnet_prepare(void *definition, Arena *arena, Error *error)
{
    MagnetLevel *level = definition;
    level->world.header.endless = level->sandbox;
    level->dynamics = (Dynamics){
        .world = &level->world, .player_half = magnet_tuning.robot.half, .rechargeable = true};
    return world_prepare(&level->world, arena, error) &&
           dynamics_prepare(&level->dynamics, arena, error) && list_enemies(level, arena, error) &&
           link_captions(level, error);
}

static bool has_changed(const MagnetLevel *level, const MagnetState *state, int thing)
{
    const Dynamics *dynamics = &level->dynamics;
    return dynamics_is_on(dynamics, &state->dynamics, thing) ||
           dynamics_is_gone(dynamics, &state->dynamics, thing) ||
           dynamics_charge(dynamics, &state->dynamics, thing) !=
               level->world.things.items[thing].charge;
}

bool magnet_caption_is_due(const MagnetLevel *level, const MagnetState *state, int caption)
{
    const Caption *line = &level->captions.items[caption];
    Bounds place = bounds_around(line->at, v3_scale(line->size, 0.5));
    Bounds robot = bounds_around(state->player.body.at, magnet_tuning.robot.half);
    return (v3_length(line->size) == 0 || bounds_overlap(&place, &robot)) &&
           (line->thing == NO_THING || has_changed(level, state, line->thing)) &&
           (!line->when_clear || state->dynamics.enemies_left == 0);
}
