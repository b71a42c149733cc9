#include "games/garden/rules/garden.h"

#include "engine/tools.h"

static const struct {
    double enough;          /* loudness past which a voice grows no more */
    double attack, release; /* seconds for the feed to rise, and to fall */
    double look_half_life;  /* seconds of voice */
    double charm_half_life; /* seconds of growth */
    double onset_half_life; /* seconds of voice */
    double busy_onsets;     /* a second, for full vigour */
    double low_hertz, high_hertz;
    double light_half_life; /* seconds */
    double sung_on;         /* seconds of voice after which a fallen seed sprouts unasked */
    int pose_ticks;         /* between two poses of a plant that is not growing */
} tuning = {
    .enough = 0.12,
    .attack = 0.03,
    .release = 0.3,
    .look_half_life = 1.2,
    .charm_half_life = 7,
    .onset_half_life = 2.5,
    .busy_onsets = 7,
    .low_hertz = 95,
    .high_hertz = 420,
    .light_half_life = 0.04,
    .sung_on = 45,
    .pose_ticks = 2,
};

/* From 0 for a low voice to 1 for a high one. */
static double tone_of_pitch(double hertz)
{
    double span = steady_log(tuning.high_hertz / tuning.low_hertz);
    return clamp(steady_log(greater(hertz, 1) / tuning.low_hertz) / span, 0, 1);
}

double garden_scale(const Garden *garden)
{
    const Plant *plant = &garden->bed.plants[0];
    return greater(garden->least_scale, greater(plant->height, 0.8 * plant->spread));
}

double garden_length(const Garden *garden)
{
    double length = garden->earlier_length;
    for (int i = 0; i < garden->bed.plant_count; i++)
        length += garden->bed.plants[i].length;
    return length;
}

double garden_root_length(const Garden *garden)
{
    double length = garden->earlier_root_length;
    for (int i = 0; i < garden->bed.plant_count; i++)
        length += garden->bed.plants[i].root_length;
    return length;
}

static double share_in(const Command *command, int slot)
{
    return clamp(from_thousandths(command->slots[slot]), 0, 1);
}

static Vec3 hovering_light(const Garden *garden)
{
    return v3_scale(v3(0.07, 1.09, 0.07), garden_scale(garden));
}

static void move_light(Garden *garden, const Command *command)
{
    const int32_t *slots = &command->slots[SLOT_LIGHT];
    Vec3 wanted =
        v3(from_thousandths(slots[0]), from_thousandths(slots[1]), from_thousandths(slots[2]));
    bool placed = slots[0] || slots[1] || slots[2];
    if (!placed)
        wanted = hovering_light(garden);
    bool moved = placed && v3_distance(wanted, garden->light) > 0.02;
    garden->light_still = moved ? 0 : garden->light_still + TICK_SECONDS;
    double share = garden->ticks ? ease_share(tuning.light_half_life, TICK_SECONDS) : 1;
    garden->light = v3_lerp(garden->light, wanted, share);
}

static void ease(float *value, double target, double share)
{
    *value = (float)lerp(*value, target, share);
}

static void listen(Garden *garden, const Command *command)
{
    garden->voiced += TICK_SECONDS;
    /* The first moments count for more, so that the first leaves already have the voice's look. */
    double share = greater(ease_share(tuning.look_half_life, TICK_SECONDS),
                           TICK_SECONDS / (garden->voiced + 0.1));
    Look *look = &garden->look;
    ease(&look->tone, tone_of_pitch(from_thousandths(command->slots[SLOT_PITCH])), share);
    ease(&look->curl, 1 - share_in(command, SLOT_STEADY), share);
    ease(&look->breadth, 1 - share_in(command, SLOT_BRIGHT), share);
    double rate = command->slots[SLOT_ONSET] ? TICKS_PER_SECOND : 0;
    garden->onset_rate =
        lerp(garden->onset_rate, rate, ease_share(tuning.onset_half_life, TICK_SECONDS));
    ease(&look->vigour, lesser(garden->onset_rate / tuning.busy_onsets, 1), share);
}

static void feed(Garden *garden, double wanted)
{
    double from_sap = lesser(garden->sap, (1 - wanted) * TICK_SECONDS);
    garden->sap -= from_sap;
    wanted += from_sap * TICKS_PER_SECOND;
    double seconds = wanted > garden->feed ? tuning.attack : tuning.release;
    garden->feed = approach(garden->feed, wanted, TICK_SECONDS / seconds);
    ease(&garden->look.charm.a, 0, ease_share(tuning.charm_half_life, garden->feed * TICK_SECONDS));
}

static void sow(const GardenLevel *level, Garden *garden)
{
    garden->earlier_length = garden_length(garden);
    garden->earlier_root_length = garden_root_length(garden);
    garden->ripe = garden->ripe_voiced = 0;
    garden->phrase = (Phrase){.plant = -1};
    bed_clear(&garden->bed);
    if (level->field)
        return;
    int species = random_below(&garden->random, species_count(level));
    bed_sow(&garden->bed, species, v3(0, 0, 0), garden->look, random_next(&garden->random));
}

bool garden_turns_over(const Garden *garden, const Command *command)
{
    return garden->ripe >= SEED_LANDS &&
           (command->slots[SLOT_SOW] || garden->ripe_voiced >= tuning.sung_on);
}

static void tend_plant(const GardenLevel *level, Garden *garden, bool onset, Events *events)
{
    Plant *plant = &garden->bed.plants[0];
    const Species *species = species_at(level, plant->species);
    if (plant_is_grown(plant, species)) {
        garden->ripe += TICK_SECONDS;
    } else {
        plant->look = garden->look;
        Care care = {garden->feed * TICK_SECONDS, garden->light, onset};
        bed_grow(&garden->bed, 0, species, care, events);
    }
    int ticks = garden->ripe > 0 ? tuning.pose_ticks : 1;
    if (garden->ticks % ticks == 0)
        bed_pose(&garden->bed, 0, species, garden->light, ticks * TICK_SECONDS);
}

static Outcome tick(const void *definition, void *state, void *scratch, const Command *command,
                    Events *events)
{
    (void)scratch;
    const GardenLevel *level = definition;
    Garden *garden = state;
    if (garden_turns_over(garden, command)) {
        sow(level, garden);
        garden->generation++;
    }
    double voice = share_in(command, SLOT_VOICE);
    double loudness = voice > 0 ? voice : command->slots[SLOT_GROW] ? 0.5 : 0;
    bool onset = command->slots[SLOT_ONSET];
    move_light(garden, command);
    if (voice > 0)
        listen(garden, command);
    if (voice > 0 && garden->ripe >= SEED_LANDS)
        garden->ripe_voiced += TICK_SECONDS;
    feed(garden, lesser(loudness / tuning.enough, 1));
    if (level->field) {
        double pitch = from_thousandths(command->slots[SLOT_PITCH]);
        double tone = voice > 0 ? tone_of_pitch(pitch) : garden->look.tone;
        field_tick(level, garden, loudness, tone, onset, events);
    } else {
        tend_plant(level, garden, onset, events);
    }
    pockets_tick(garden, loudness > 0, events);
    garden->ticks++;
    return FF_PLAYING;
}

static void start(const void *definition, void *state, void *scratch, uint64_t seed)
{
    (void)scratch;
    Garden *garden = state;
    garden->random = random_stream(seed, 0);
    /* Without a voice, chance gives the plant its look. */
    garden->look.tone = (float)random_between(&garden->random, 0.15, 0.85);
    garden->look.curl = (float)random_between(&garden->random, 0.15, 0.6);
    garden->look.vigour = garden->look.breadth = 0.55F;
    garden->onset_rate = 0.5 * tuning.busy_onsets;
    garden->least_scale = ((const GardenLevel *)definition)->field ? 1.7 : 0.5;
    garden->light = hovering_light(garden);
    pockets_start(&garden->pockets, seed);
    sow(definition, garden);
}

static bool prepare_species(const Species *species, Error *error)
{
    if (species->stem.count == 0)
        return fail_at(error, node_place(species->stem.origin, "count"),
                       "a plant needs at least one stem: give \"count\"");
    if (species->twig.count > 0 && species->branch.count == 0)
        return fail_at(error, node_place(species->origin, "twig"),
                       "twigs bud from branches: give \"branch\" a count");
    if (species->roots > 0 && species->roots < 0.05)
        return fail_at(error, node_place(species->origin, "roots"),
                       "roots are at least 0.05 metres deep, or 0 for none");
    return true;
}

static bool prepare(void *definition, Arena *arena, Error *error)
{
    (void)arena;
    GardenLevel *level = definition;
    level->header.endless = true;
    for (int i = 0; i < species_count(level); i++)
        if (!prepare_species(species_at(level, i), error))
            return false;
    return true;
}

static size_t state_size(const void *definition)
{
    (void)definition;
    return sizeof(Garden);
}

static size_t live_size(const void *definition, const void *state)
{
    (void)definition;
    const Garden *garden = state;
    return offsetof(Garden, bed.joints) + (size_t)garden->bed.joint_count * sizeof(Joint);
}

static void observe(const void *definition, const void *state, json_t *line)
{
    (void)definition;
    const Garden *garden = state;
    const Bed *bed = &garden->bed;
    json_t *tips = json_array();
    for (const Shoot *shoot = bed->shoots; shoot < bed->shoots + bed->shoot_count; shoot++) {
        Vec3 tip = v3_add(bed->plants[shoot->plant].at, shoot_tip(bed, shoot)->at);
        if (!shoot->root && shoot->length > 0)
            json_array_append_new(tips, json_vector(tip));
    }
    json_object_update_new(
        line, json_pack("{sf sf so sf so si si si sb}", "length", garden_length(garden),
                        "root_length", garden_root_length(garden), "tips", tips, "feed",
                        garden->feed, "light", json_vector(garden->light), "plants",
                        bed->plant_count, "pockets", garden->pockets.reached, "generation",
                        garden->generation, "grown", garden->ripe > 0));
}

static const Channel channels[] = {
    {"light", CHANNEL_NUMBERS, SLOT_LIGHT, .width = 3, .limit = LIGHT_REACH},
    {"grow", CHANNEL_BUTTON, SLOT_GROW, .width = 1},
    {"voice", CHANNEL_NUMBERS, SLOT_VOICE, .width = 1, .limit = 1},
    {"pitch", CHANNEL_NUMBERS, SLOT_PITCH, .width = 1, .limit = 2000},
    {"bright", CHANNEL_NUMBERS, SLOT_BRIGHT, .width = 1, .limit = 1},
    {"steady", CHANNEL_NUMBERS, SLOT_STEADY, .width = 1, .limit = 1},
    {"onset", CHANNEL_BUTTON, SLOT_ONSET, .width = 1, .once = true},
    {"sow", CHANNEL_BUTTON, SLOT_SOW, .width = 1, .once = true},
};

extern const Tools garden_tools;

const Game garden_game = {
    .name = "garden",
    .rules_version = 1,
    .schema = &garden_level_schema,
    .channels = {channels, COUNT_OF(channels)},
    .prepare = prepare,
    .state_size = state_size,
    .live_size = live_size,
    .start = start,
    .tick = tick,
    .observe = observe,
    .tools = &garden_tools,
};
