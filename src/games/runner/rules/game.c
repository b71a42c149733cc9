/* The runner as the engine sees it: its level's keys, its one channel and its trace. */
#include "games/runner/rules/runner.h"
#include "games/runner/tools/tools.h"

const char *const landing_predictor_names[] = {"least-squares", "three-points", "motion", "none",
                                               NULL};
const char *const jump_predictor_names[] = {"best-three", "mean", "weighted-mean", "none", NULL};
static const char *const mode_names[] = {"gentle", "wild", NULL};
static const char *const scenery_names[] = {"meadow", "beach", "autumn", "candy",
                                            "snow",   "night", NULL};
static const char *const kind_names[] = {"pickup", "hat",      "rocket", "spikes",
                                         "enemy",  "platform", "ground"};
static const char *const stance_names[] = {"running", "airborne", "riding", "sunk", "carried"};

static const RunnerLevel defaults = {
    .air_time = 1.05,
    .breeze = 1.5,
    .hills = 0.7,
    .tank = 2.5,
    .scatter = 11.5,
    .food = 300,
    .spikes = 20,
    .enemies = 10,
    .rockets = 1.5,
    .hats = 1,
};

static const Property properties[] = {
    {FIELD(RunnerLevel, mode, KEYWORD), .keywords = mode_names,
     .help = "gentle caps the speed and rescues a fall; wild does neither"},
    {FIELD(RunnerLevel, length, NUMBER), .least = 0, .most = 100000,
     .help = "metres to the finish; 0 is endless"},
    {FIELD(RunnerLevel, platforms, KEYWORD), .keywords = landing_predictor_names,
     .help = "how the end of a jump is predicted"},
    {FIELD(RunnerLevel, pickups, KEYWORD), .keywords = jump_predictor_names,
     .help = "how the next jumps are predicted"},
    {FIELD(RunnerLevel, air_time, NUMBER), .least = 0.9, .most = 2,
     .help = "seconds that a plain jump lasts"},
    {FIELD(RunnerLevel, breeze, NUMBER), .least = 0, .most = 6,
     .help = "the strongest gust's lift, m/s²"},
    {FIELD(RunnerLevel, hills, NUMBER), .least = 0, .most = 1,
     .help = "metres that the land rises and dips"},
    {FIELD(RunnerLevel, tank, NUMBER), .least = 1, .most = 60,
     .help = "seconds of flight in a full belly"},
    {FIELD(RunnerLevel, food, NUMBER), .least = 0, .most = 900, .help = "pickups in a kilometre"},
    {FIELD(RunnerLevel, scatter, NUMBER), .least = 5, .most = 12,
     .help = "metres up to which food off the foreseen path is scattered"},
    {FIELD(RunnerLevel, spikes, NUMBER), .least = 0, .most = 60,
     .help = "spikes in a kilometre, where there is room"},
    {FIELD(RunnerLevel, enemies, NUMBER), .least = 0, .most = 120,
     .help = "enemies in a kilometre, where there is room"},
    {FIELD(RunnerLevel, rockets, NUMBER), .least = 0, .most = 30, .help = "rockets in a kilometre"},
    {FIELD(RunnerLevel, hats, NUMBER), .least = 0, .most = 30, .help = "hats in a kilometre"},
    {FIELD(RunnerLevel, scenery, KEYWORD), .keywords = scenery_names, .flags = COSMETIC,
     .help = "where the run starts"},
    {FIELD(RunnerLevel, overlay, BOOL), .flags = COSMETIC,
     .help = "start with the predictions shown"},
};

static const Schema runner_level_schema = {"runner level", SCHEMA_OF(RunnerLevel, properties),
                                           .defaults = &defaults, .base = &level_header_schema};

static const Channel channels[] = {{"jump", CHANNEL_BUTTON, .slot = RUNNER_BUTTON}};

static bool prepare(void *definition, Arena *arena, Error *error)
{
    (void)arena;
    RunnerLevel *level = definition;
    level->header.endless = level->length == 0;
    level->jump_speed = 4 * runner_tuning.jump_height / level->air_time;
    level->gravity = 2 * level->jump_speed / level->air_time;
    if (level->breeze > level->gravity / 3)
        return fail_at(error, node_place(level->header.origin, "breeze"),
                       "with this air_time, a breeze over %.1f would blow the player away",
                       floor(level->gravity / 3 * 10) / 10);
    return true;
}

static size_t state_size(const void *definition)
{
    (void)definition;
    return sizeof(RunnerState);
}

static void start(const void *definition, void *state, void *scratch, uint64_t seed)
{
    (void)scratch;
    runner_start(definition, state, seed);
}

static Outcome tick(const void *definition, void *state, void *scratch, const Command *command,
                    Events *events)
{
    (void)scratch;
    return runner_tick(definition, state, command->slots[RUNNER_BUTTON], events);
}

static Vec3 locate(const void *definition, const void *state)
{
    (void)definition;
    Vec2 feet = ((const RunnerState *)state)->player.at;
    return v3(feet.x, feet.y + runner_tuning.size / 2, 0);
}

static json_t *json_extent(Extent box)
{
    return json_pack("[ffff]", box.left, box.bottom, box.right, box.top);
}

static json_t *json_thing(const char *kind, Extent box)
{
    return json_pack("{ss so}", "kind", kind, "box", json_extent(box));
}

/* The hazards ahead that are in sight or marked at the screen's edge. */
static json_t *json_warnings(const RunnerState *state)
{
    json_t *list = json_array();
    for (const Item *item = state->items; item < state->items + state->item_count; item++)
        if (item->warned_at && item->at.x > state->player.at.x)
            json_array_append_new(list, json_thing(kind_names[item->kind], item_extent(item)));
    for (int i = 0; i < state->island_count; i++) {
        double brink = state->islands[i].right;
        if (state->islands[i].warned_at && brink > state->player.at.x)
            json_array_append_new(
                list, json_thing("brink", (Extent){brink, 0, brink, runner_tuning.land}));
    }
    return list;
}

static void observe(const void *definition, const void *observed, json_t *line)
{
    const RunnerState *state = observed;
    const Runner *player = &state->player;
    const Tally *tally = &state->tally;
    Vec3 centre = locate(definition, state);
    json_t *spawned = json_array();
    for (int i = 0; i < state->spawn_count; i++)
        json_array_append_new(spawned,
                              json_thing(kind_names[state->spawns[i].kind], state->spawns[i].box));
    json_t *body = json_pack("{s[ff] s[ff] sb s[ff] ss sb sf si}", "at", centre.x, centre.y, "size",
                             runner_tuning.size, runner_tuning.size, "grounded",
                             player->stance == STANCE_RUNNING, "velocity", player->velocity.x,
                             player->velocity.y, "stance", stance_names[player->stance], "flying",
                             player->flying, "gas", player->gas, "hops", player->hops);
    json_object_update_new(line, json_pack("{so so so so si si si si si}", "player", body, "view",
                                           json_extent(runner_sight(state)), "spawned", spawned,
                                           "warnings", json_warnings(state), "falls", tally->falls,
                                           "pickups", tally->pickups, "jumps", tally->jumps,
                                           "spikes", tally->spikes, "hats", tally->hats));
}

static const Tools tools = {
    .solve_options = &runner_solve_options,
    .solve = runner_solve,
    .study_options = &runner_study_options,
    .study = runner_study,
};

const Game runner_game = {
    .name = "runner",
    .rules_version = 1,
    .schema = &runner_level_schema,
    .channels = {channels, COUNT_OF(channels)},
    .prepare = prepare,
    .state_size = state_size,
    .start = start,
    .tick = tick,
    .observe = observe,
    .locate = locate,
    .tools = &tools,
};
