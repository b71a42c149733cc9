#include "games/cube/rules/cube.h"

const CharacterTuning cube_tuning = {
    .half = {0.5, 0.5, 0.5},
    .top_speed = 15,
    .ground_acceleration = 40,
    .air_acceleration = 20,
    .ground_fade = 25,
    .air_fade = 1,
    .jump_speed = 8.944,
    .boost = 46,
    .boost_from = 10,
    .boost_until = 36,
    .grace_ticks = 12,
    .step_height = 0.35,
    .corner_nudge = 0.25,
    .ground_cosine = 0.2588, /* 75 degrees */
    .slide_falling = 0.5,
    .slide_rising = 0.75,
    .wall_jump_up = 6.325,
    .wall_jump_away = 5,
    .wall_jump_away_held = 8,
    .wall_jump_gain = 1.5,
};

static const Property charge_properties[] = {
    {FIELD(CubeCharge, charge, KEYWORD), .help = "like repel, unlike attract",
     .keywords = charge_names},
    {FIELD(CubeCharge, field, NUMBER), .help = "the reach of its bubble, m", .most = 100},
    {FIELD(CubeCharge, mass, NUMBER), .help = "kg", .least = 10, .most = 1000},
};

static const Schema charge_schema = {.name = "player",
                                     SCHEMA_OF(CubeCharge, charge_properties),
                                     .defaults = &(const CubeCharge){.field = 3, .mass = 30}};

static const Property medal_properties[] = {
    {FIELD(Medals, gold, NUMBER), .help = "seconds", .most = 86400},
    {FIELD(Medals, silver, NUMBER), .help = "seconds", .most = 86400},
    {FIELD(Medals, bronze, NUMBER), .help = "seconds", .most = 86400},
};

static const Schema medal_schema = {.name = "medals", SCHEMA_OF(Medals, medal_properties)};

static const Property level_properties[] = {
    {FIELD(CubeLevel, player, RECORD), .help = "charges the cube", .schema = &charge_schema},
    {FIELD(CubeLevel, medals, RECORD), .help = "times to beat", .flags = COSMETIC,
     .schema = &medal_schema},
};

static const Schema level_schema = {
    .name = "level",
    SCHEMA_OF(CubeLevel, level_properties),
    .defaults = &(const CubeLevel){.world = {.gravity = 20}},
    .base = &world_schema,
};

static const Channel channels[] = {
    {.name = "move", .type = CHANNEL_STICK, .slot = CUBE_MOVE_X},
    {.name = "jump", .type = CHANNEL_BUTTON, .slot = CUBE_JUMP},
};

typedef struct Scratch {
    Surroundings near;
    DynamicsScratch *dynamics;
} Scratch;

static bool prepare(void *definition, Arena *arena, Error *error)
{
    CubeLevel *level = definition;
    level->dynamics = (Dynamics){.world = &level->world, .player_half = cube_tuning.half};
    return world_prepare(&level->world, arena, error) &&
           dynamics_prepare(&level->dynamics, arena, error);
}

static size_t state_size(const void *definition)
{
    const CubeLevel *level = definition;
    return offsetof(CubeState, things) + dynamics_state_size(&level->dynamics);
}

static size_t live_size(const void *definition, const void *state)
{
    const CubeLevel *level = definition;
    const CubeState *cube = state;
    return offsetof(CubeState, things) + dynamics_live_size(&level->dynamics, &cube->things);
}

static void *scratch_open(const void *definition)
{
    const CubeLevel *level = definition;
    Scratch *scratch = NEW(Scratch, 1);
    *scratch = (Scratch){surroundings_open(&level->world), dynamics_scratch_open(&level->dynamics)};
    return scratch;
}

static void scratch_close(void *memory)
{
    Scratch *scratch = memory;
    surroundings_close(&scratch->near);
    dynamics_scratch_close(scratch->dynamics);
    free(scratch);
}

static void start(const void *definition, void *state, void *scratch, uint64_t seed)
{
    (void)scratch, (void)seed;
    const CubeLevel *level = definition;
    CubeState *cube = state;
    cube->player = player_at_start(&level->world);
    dynamics_start(&level->dynamics, &cube->things);
}

static Intent intent_of(const CubeLevel *level, const Command *command)
{
    Vec3 stick = {from_thousandths(command->slots[CUBE_MOVE_X]), 0,
                  from_thousandths(command->slots[CUBE_MOVE_Z])};
    return (Intent){.move = v3_limit(stick, 1),
                    .jump = command->slots[CUBE_JUMP],
                    .gravity = level->world.gravity};
}

static Outcome tick(const void *definition, void *state, void *memory, const Command *command,
                    Events *events)
{
    const CubeLevel *level = definition;
    CubeState *cube = state;
    Scratch *scratch = memory;
    Player *player = &cube->player;
    int64_t now = cube->things.tick;

    Intent intent = intent_of(level, command);
    Visitor visitor = {
        .body = player->dead_ticks ? NULL : &player->body,
        .mass = level->player.mass,
        .shove = v3_scale(intent.move, level->player.mass * cube_tuning.ground_acceleration),
        .charge = level->player.charge,
        .field = level->player.field};
    intent.pull =
        dynamics_tick(&level->dynamics, &cube->things, scratch->dynamics, &visitor, NULL, events);
    if (player->dead_ticks) {
        player_await_return(player, &level->world, now, cube_tuning.half, events);
        return FF_PLAYING;
    }
    Bounds reach = character_reach(&player->body, &cube_tuning);
    surroundings_gather(&scratch->near, &level->world, now, reach);
    dynamics_surround(&level->dynamics, &cube->things, &scratch->near, reach);
    return player_move(player, &level->world, &cube_tuning, intent, &scratch->near, events)
               ? FF_WON
               : FF_PLAYING;
}

static void observe(const void *definition, const void *state, json_t *line)
{
    const CubeLevel *level = definition;
    const CubeState *cube = state;
    const Player *player = &cube->player;
    dynamics_observe(&level->dynamics, &cube->things, &player->body, level->player.charge, line);
    json_object_update_new(
        line, json_pack("{sb sb si}", "grounded", player->body.ground != NO_THING, "on_wall",
                        player->body.wall != NO_THING, "deaths", player->deaths));
}

static Vec3 locate(const void *definition, const void *state)
{
    (void)definition;
    return ((const CubeState *)state)->player.body.at;
}

const Game cube_game = {
    .name = "cube",
    .rules_version = 1,
    .schema = &level_schema,
    .channels = {channels, COUNT_OF(channels)},
    .prepare = prepare,
    .state_size = state_size,
    .live_size = live_size,
    .scratch_open = scratch_open,
    .scratch_close = scratch_close,
    .start = start,
    .tick = tick,
    .observe = observe,
    .locate = locate,
    .tools = &cube_tools,
};
