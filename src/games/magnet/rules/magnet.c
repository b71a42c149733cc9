#include "games/magnet/rules/rules.h"

const MagnetTuning magnet_tuning = {
    .robot =
        {
            .half = {0.35, 0.5, 0.35},
            .top_speed = 5,
            .ground_acceleration = 40,
            .air_acceleration = 12,
            .ground_fade = 30,
            .air_fade = 1,
            .jump_speed = 4.852, /* 1.2 m at the usual gravity */
            .grace_ticks = 12,
            .step_height = 0.35,
            .corner_nudge = 0.15,
            .ground_cosine = 0.64,
            .slide_falling = 1,
            .slide_rising = 1,
        },
    .mass = 30,
    .shove = 150,
    .muzzle_height = 0.3,
    .shot_range = 200,
    .health = 100,
    .healing = 20,
    .healing_wait = 3 * TICKS_PER_SECOND,
    .shielded_ticks = TICKS_PER_SECOND / 2,
    .safe_ram = 1,
    .safe_hit = 7,
    .safe_fall = 15,
    .damage = 10,
    .knock_away = 5,
    .knock_up = 3,
};

static const Channel channels[] = {
    {.name = "move", .type = CHANNEL_STICK, .slot = MAGNET_MOVE_X},
    {.name = "jump", .type = CHANNEL_BUTTON, .slot = MAGNET_JUMP},
    {.name = "aim", .type = CHANNEL_NUMBERS, .slot = MAGNET_AIM_X, .width = 3, .limit = FURTHEST},
    {.name = "plus", .type = CHANNEL_BUTTON, .slot = MAGNET_PLUS, .once = true},
    {.name = "minus", .type = CHANNEL_BUTTON, .slot = MAGNET_MINUS, .once = true},
    {.name = "clear", .type = CHANNEL_BUTTON, .slot = MAGNET_CLEAR, .once = true},
};

typedef struct MagnetScratch {
    DynamicsScratch *dynamics;
    Surroundings near;
    Drive *drives; /* NULL in a room without enemies */
} MagnetScratch;

static size_t state_size(const void *definition)
{
    const MagnetLevel *level = definition;
    return offsetof(MagnetState, dynamics) + dynamics_state_size(&level->dynamics);
}

static size_t live_size(const void *definition, const void *state)
{
    const MagnetLevel *level = definition;
    return offsetof(MagnetState, dynamics) +
           dynamics_live_size(&level->dynamics, &((const MagnetState *)state)->dynamics);
}

static void *scratch_open(const void *definition)
{
    const MagnetLevel *level = definition;
    MagnetScratch *scratch = NEW(MagnetScratch, 1);
    scratch->dynamics = dynamics_scratch_open(&level->dynamics);
    scratch->near = surroundings_open(&level->world);
    if (level->enemies.count > 0)
        scratch->drives = NEW(Drive, level->dynamics.body_count);
    return scratch;
}

static void scratch_close(void *memory)
{
    MagnetScratch *scratch = memory;
    dynamics_scratch_close(scratch->dynamics);
    surroundings_close(&scratch->near);
    free(scratch->drives);
    free(scratch);
}

static void start(const void *definition, void *memory, void *scratch, uint64_t seed)
{
    (void)scratch, (void)seed;
    const MagnetLevel *level = definition;
    MagnetState *state = memory;
    state->player = player_at_start(&level->world);
    state->health = magnet_tuning.health;
    state->ticks_since_hurt = magnet_tuning.healing_wait;
    dynamics_start(&level->dynamics, &state->dynamics);
}

/* Returns whether it did any harm. */
static bool hurt(MagnetState *state, int thing, double excess_speed, Events *events)
{
    if (excess_speed <= 0 || state->ticks_since_hurt < magnet_tuning.shielded_ticks)
        return false;
    double lost = lesser(excess_speed * magnet_tuning.damage, state->health);
    state->health -= lost;
    state->ticks_since_hurt = 0;
    events_add(
        events,
        (Event){.kind = EVENT_HURT, .subject = thing, .amount = lost, .at = state->player.body.at});
    if (state->health <= 0)
        player_kill(&state->player, events);
    return true;
}

static void suffer_blow(const MagnetLevel *level, MagnetState *state, Blow blow, Events *events)
{
    if (blow.thing == NO_THING)
        return;
    const MagnetTuning *tuning = &magnet_tuning;
    bool rammed = level->world.things.items[blow.thing].enemy != ENEMY_NONE;
    double safe = rammed ? tuning->safe_ram : tuning->safe_hit;
    if (hurt(state, blow.thing, blow.speed - safe, events) && rammed)
        character_launch(&state->player.body,
                         v3_add_scaled(v3(0, tuning->knock_up, 0), v3_unit(v3_flat(blow.direction)),
                                       tuning->knock_away));
}

static void heal(MagnetState *state)
{
    if (state->ticks_since_hurt < magnet_tuning.healing_wait)
        state->ticks_since_hurt++;
    else
        state->health =
            approach(state->health, magnet_tuning.health, magnet_tuning.healing * TICK_SECONDS);
}

/* Returns whether it reached an open exit. */
static bool move_robot(const MagnetLevel *level, MagnetState *state, Surroundings *near,
                       Intent intent, Events *events)
{
    Character *robot = &state->player.body;
    Vec3 velocity = robot->velocity;
    Bounds reach = character_reach(robot, &magnet_tuning.robot);
    surroundings_gather(near, &level->world, state->dynamics.tick - 1, reach);
    dynamics_surround(&level->dynamics, &state->dynamics, near, reach);
    bool won =
        player_move(&state->player, &level->world, &magnet_tuning.robot, intent, near, events);
    if (robot->ground != NO_THING && state->player.dead_ticks == 0 && !won) {
        double fall = v3_dot(v3_sub(robot->ground_velocity, velocity), robot->ground_normal);
        hurt(state, robot->ground, fall - magnet_tuning.safe_fall, events);
    }
    return won;
}

static Outcome tick(const void *definition, void *memory, void *working, const Command *command,
                    Events *events)
{
    const MagnetLevel *level = definition;
    MagnetState *state = memory;
    MagnetScratch *scratch = working;
    Player *player = &state->player;
    Intent intent = {.move = v3_limit(v3(from_thousandths(command->slots[MAGNET_MOVE_X]), 0,
                                         from_thousandths(command->slots[MAGNET_MOVE_Z])),
                                      1),
                     .jump = command->slots[MAGNET_JUMP],
                     .gravity = level->world.gravity};
    Visitor robot = {.body = player->dead_ticks == 0 ? &player->body : NULL,
                     .mass = magnet_tuning.mass,
                     .shove = v3_scale(intent.move, magnet_tuning.shove)};

    if (robot.body)
        magnet_shoot(level, state, command, events);
    enemies_think(level, state, scratch->drives, events);
    dynamics_tick(&level->dynamics, &state->dynamics, scratch->dynamics, &robot, scratch->drives,
                  events);
    if (!robot.body) {
        player_await_return(player, &level->world, state->dynamics.tick - 1,
                            level->dynamics.player_half, events);
        state->health = player->dead_ticks == 0 ? magnet_tuning.health : 0;
        return FF_PLAYING;
    }
    heal(state);
    suffer_blow(level, state, dynamics_blow(scratch->dynamics), events);
    if (player->dead_ticks == 0 && move_robot(level, state, &scratch->near, intent, events))
        return FF_WON;
    if (player->dead_ticks == 0)
        return FF_PLAYING;
    state->health = 0;
    return player->checkpoint == NO_THING ? FF_LOST : FF_PLAYING;
}

static void observe(const void *definition, const void *memory, json_t *line)
{
    const MagnetLevel *level = definition;
    const MagnetState *state = memory;
    const Dynamics *dynamics = &level->dynamics;
    dynamics_observe(dynamics, &state->dynamics, &state->player.body, CHARGE_NONE, line);
    json_t *shots = json_array();
    const Shot *stuck = dynamics_shots(dynamics, &state->dynamics);
    for (const Shot *shot = stuck; shot < stuck + MOST_SHOTS; shot++)
        if (shot->ticks_left > 0)
            json_array_append_new(
                shots, json_pack("{so ss}", "at",
                                 json_vector(dynamics_shot_at(dynamics, &state->dynamics, shot)),
                                 "charge", shot->charge == CHARGE_PLUS ? "plus" : "minus"));
    json_object_update_new(line,
                           json_pack("{sb sf si so}", "grounded",
                                     state->player.body.ground != NO_THING, "health", state->health,
                                     "enemies", state->dynamics.enemies_left, "shots", shots));
}

static Vec3 locate(const void *definition, const void *state)
{
    (void)definition;
    return ((const MagnetState *)state)->player.body.at;
}

const Game magnet_game = {
    .name = "magnet",
    .rules_version = 1,
    .schema = &magnet_schema,
    .channels = {channels, COUNT_OF(channels)},
    .has_slow_ticks = true,
    .prepare = magnet_prepare,
    .state_size = state_size,
    .live_size = live_size,
    .scratch_open = scratch_open,
    .scratch_close = scratch_close,
    .start = start,
    .tick = tick,
    .observe = observe,
    .locate = locate,
    .tools = &magnet_tools,
};
