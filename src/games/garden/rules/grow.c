#include "games/garden/rules/bed.h"

#include <string.h>

#define GOLDEN_ANGLE 2.399963229728653

static const struct {
    double wood_done;             /* share of a plant's time by which every shoot has its length */
    double stems_started;         /* share by which every stem has left the seed */
    double time_taken;            /* share of the time left that a new shoot takes */
    double bud_sleep;             /* seconds that a bud waits for an onset */
    double calm_buds, eager_buds; /* times the species' count, at no vigour and at full */
    double seeking;               /* share of a tier's bend that is grown into its rest angles */
    double clearance;             /* metres above the ground at which a hanging shoot stops */
    double root_metres;           /* of all roots, for each metre of depth */
    double seedling_pace;         /* at first, so that the start can be watched */
    double first_lean; /* radians at least by which a stem starts toward a light beside it */
} tuning = {
    .wood_done = 0.88,
    .stems_started = 0.35,
    .time_taken = 0.5,
    .bud_sleep = 1.2,
    .calm_buds = 0.78,
    .eager_buds = 1.25,
    .seeking = 0.7,
    .clearance = 0.22,
    .root_metres = 48,
    .seedling_pace = 0.35,
    .first_lean = 0.3,
};

/* Lengths are shares of the species' depth. */
static const Tier root_tiers[TIER_COUNT] = {
    {.count = 1, .length = 1, .joints = 12, .crown = 1, .droop = 200, .wander = 70},
    {.count = 11,
     .length = 2.1,
     .joints = 12,
     .crown = 0.25,
     .angle = 78,
     .droop = 8,
     .wander = 75},
    {.count = 7,
     .length = 0.55,
     .joints = 4,
     .from = 0.12,
     .crown = 0.5,
     .angle = 38,
     .droop = 30,
     .wander = 55},
};

typedef struct Grower {
    Bed *bed;
    Plant *plant;
    const Species *species;
    Care care;
    Events *events;
} Grower;

static const Tier *tier_of(const Grower *grower, int root, int tier)
{
    return root ? &root_tiers[tier] : species_tier(grower->species, tier);
}

static double full_length(const Grower *grower, int root, int tier)
{
    double scale = root ? grower->species->roots : grower->plant->size;
    return tier_of(grower, root, tier)->length * scale;
}

static Vec2 wandering(Shoot *shoot, const Tier *tier, double curl)
{
    double x = random_between(&shoot->random, -1, 1);
    double z = random_between(&shoot->random, -1, 1);
    shoot->drift = v2_add_scaled(v2_scale(shoot->drift, 0.55), v2(x, z), 1.6);
    return v2_scale(shoot->drift, radians(tier->wander) * (0.45 + 1.1 * curl));
}

/* A helix is a curvature that circles the stem. An unsteady voice winds up any species' tips. */
static Vec2 coiling(const Shoot *shoot, const Tier *tier, double curl)
{
    double share = (double)shoot->count / shoot->room;
    double turns = tier->coil > 0 ? tier->coil : 1.2;
    double pitch = tier->coil > 0 ? 0.35 + 0.5 * curl : 0.75 * curl * curl * share * share;
    double angle = shoot->phase + TAU * turns * shoot->count / tier->joints;
    return v2_scale(v2(steady_cos(angle), steady_sin(angle)), TAU * turns * pitch);
}

/* Radians over a shoot's full length. */
static Vec2 curvature(const Grower *grower, Shoot *shoot, Vec3 at)
{
    const Tier *tier = tier_of(grower, shoot->root, shoot->tier);
    double curl = shoot->root ? 0.4 : grower->plant->look.curl;
    Vec2 down = lean_toward(shoot->aim, v3(0, -1, 0));
    Vec2 sum = v2_add_scaled(wandering(shoot, tier, curl), down, radians(tier->droop));
    if (shoot->root) /* one that heads for the surface turns back */
        return v2_add_scaled(sum, down,
                             7 * greater(quat_apply(shoot->aim, v3(0, 1, 0)).y + 0.2, 0));
    Vec2 light = lean_toward(shoot->aim, light_pull(grower->care.light, at));
    sum = v2_add_scaled(sum, light, radians(tier->bend) * tuning.seeking);
    bool trunk = shoot->tier == TIER_STEM && grower->species->branch.count > 0;
    return v2_add(sum, coiling(shoot, tier, trunk && tier->coil == 0 ? 0.5 * curl : curl));
}

static void add_joint(const Grower *grower, Shoot *shoot)
{
    const Tier *tier = tier_of(grower, shoot->root, shoot->tier);
    Vec3 at = shoot->count ? shoot_tip(grower->bed, shoot)->at : shoot_start(grower->bed, shoot);
    Joint joint = {.at = at, .turn = shoot->aim, .look = grower->plant->look};
    if (shoot->count > 0)
        joint.rest = v2_limit(v2_scale(curvature(grower, shoot, at), 1.0 / tier->joints), 0.9);
    joint.limit = radians(tier->bend) / tier->joints * random_between(&shoot->random, 0.6, 1.4);
    shoot->aim = quat_unit(quat_then(lean_turn(joint.rest), shoot->aim));
    grower->bed->joints[shoot->first + shoot->count++] = joint;
}

static double time_for(const Grower *grower, const Shoot *shoot)
{
    double seconds = grower->species->seconds;
    if (shoot->root)
        return seconds * shoot->goal / (tuning.root_metres * grower->species->roots);
    double left = tuning.wood_done * seconds - grower->plant->growth;
    return greater(left * tuning.time_taken, 0.02 * seconds);
}

/* `shoot` says whose it is, where it starts and how it faces. A full bed buds no more. */
static void add_shoot(const Grower *grower, Shoot shoot, double scale, Quat parent_aim)
{
    Bed *bed = grower->bed;
    const Tier *tier = tier_of(grower, shoot.root, shoot.tier);
    scale *= random_between(&shoot.random, 0.82, 1.15);
    shoot.plant = (int)(grower->plant - bed->plants);
    shoot.goal = scale * full_length(grower, shoot.root, shoot.tier);
    shoot.room = greater_int((int)(scale * tier->joints + 0.5), 2);
    if (bed->shoot_count == MOST_SHOOTS || bed->joint_count + shoot.room > MOST_JOINTS)
        return;
    shoot.first = bed->joint_count;
    shoot.duration = time_for(grower, &shoot);
    shoot.phase = random_between(&shoot.random, 0, TAU);
    shoot.ripeness = 0.5;
    shoot.aim = quat_then(shoot.base, parent_aim);
    memset(&bed->joints[shoot.first], 0, (size_t)shoot.room * sizeof(Joint));
    bed->joint_count += shoot.room;
    add_joint(grower, &shoot);
    bed->shoots[bed->shoot_count++] = shoot;
}

static Quat facing(double away, double around)
{
    return quat_then(quat_about(v3(1, 0, 0), away), quat_about(v3(0, 1, 0), around));
}

static void bud(const Grower *grower, Shoot *parent, double place)
{
    const Tier *tier = tier_of(grower, parent->root, parent->tier + 1);
    Shoot shoot = {.tier = parent->tier + 1, .root = parent->root};
    shoot.parent = parent->first + parent->count - 1;
    shoot.random.state = random_next(&parent->random);
    shoot.age = shoot.root ? 0 : -lesser(tuning.bud_sleep, 0.02 * grower->species->seconds);
    double away = radians(tier->angle) * random_between(&shoot.random, 0.8, 1.15);
    shoot.base = facing(away, parent->phase + GOLDEN_ANGLE * parent->buds++);
    double parent_scale = parent->goal / full_length(grower, parent->root, parent->tier);
    add_shoot(grower, shoot, lerp(1, tier->crown, place) * sqrt(parent_scale), parent->aim);
}

static void ripen_buds(const Grower *grower, Shoot *shoot)
{
    if (shoot->tier + 1 == TIER_COUNT)
        return;
    const Tier *tier = tier_of(grower, shoot->root, shoot->tier + 1);
    double place = ((double)shoot->count / shoot->room - tier->from) / (1 - tier->from);
    if (place < 0)
        return;
    double eagerness =
        shoot->root ? 1 : lerp(tuning.calm_buds, tuning.eager_buds, grower->plant->look.vigour);
    int joints = tier_of(grower, shoot->root, shoot->tier)->joints;
    shoot->ripeness += eagerness * tier->count / (joints * (1 - tier->from));
    while (shoot->ripeness >= 1) {
        shoot->ripeness -= 1;
        bud(grower, shoot, place);
    }
}

static bool hangs_to_the_ground(const Grower *grower, const Shoot *shoot)
{
    return !shoot->root && shoot_tip(grower->bed, shoot)->at.y < tuning.clearance &&
           quat_apply(shoot_tip(grower->bed, shoot)->turn, v3(0, 1, 0)).y < -0.6;
}

/* A tip grows to two segments' length, then splits in the middle. */
static void lengthen(const Grower *grower, Shoot *shoot)
{
    double left = 1 - clamp(shoot->age / shoot->duration, 0, 1);
    double length = shoot->goal * (1 - left * left);
    if (hangs_to_the_ground(grower, shoot))
        return;
    /* After a halt it makes up the length gradually. */
    length =
        lesser(length, shoot->length + 3 * shoot->goal * grower->care.growth / shoot->duration);
    *(shoot->root ? &grower->plant->root_length : &grower->plant->length) += length - shoot->length;
    shoot->length = length;
    while (shoot->count < shoot->room &&
           length >= (shoot->count + 1) * shoot_segment(shoot) * (1 - 1e-9)) {
        ripen_buds(grower, shoot);
        add_joint(grower, shoot);
    }
}

static void age(const Grower *grower, Shoot *shoot)
{
    bool slept = shoot->age < 0;
    double started =
        smoothstep(0, shoot->root ? 0.5 : 0.16, grower->plant->growth / grower->species->seconds);
    double pace = lerp(shoot->root ? 0.5 * tuning.seedling_pace : tuning.seedling_pace, 1, started);
    shoot->age = slept && grower->care.onset ? 0 : shoot->age + pace * grower->care.growth;
    if (slept && shoot->age >= 0) {
        Vec3 at = v3_add(grower->plant->at, shoot_start(grower->bed, shoot));
        events_add(grower->events, (Event){.kind = EVENT_BUD, .subject = shoot->tier, .at = at});
    }
    double settling = 1.5 * grower->care.growth * shoot->room / shoot->duration;
    Joint *joints = &grower->bed->joints[shoot->first];
    for (int i = shoot->count - 1; i >= 0 && joints[i].settled < 1; i--)
        joints[i].settled = lesser(joints[i].settled + settling, 1);
    if (shoot->length < shoot->goal)
        lengthen(grower, shoot);
}

static void start_root(const Grower *grower)
{
    Plant *plant = grower->plant;
    plant->rooted = 1;
    events_add(grower->events, (Event){.kind = EVENT_CRACK, .at = plant->at});
    Shoot root = {.root = 1, .parent = NO_JOINT, .base = facing(PI, 0)};
    root.random.state = random_next(&plant->random);
    if (grower->species->roots > 0)
        add_shoot(grower, root, 1, QUAT_IDENTITY);
}

/* The first stem stands in the middle, and later ones lean ever farther out. */
static void start_stems(const Grower *grower)
{
    Plant *plant = grower->plant;
    const Tier *tier = &grower->species->stem;
    bool clump = grower->species->branch.count == 0 && tier->count > 2;
    double count = tier->count * (clump ? lerp(0.75, 1.25, plant->look.vigour) : 1);
    double place = plant->stems / count;
    if (place >= 1 ||
        plant->growth < SHOOT_RISES + place * tuning.stems_started * grower->species->seconds)
        return;
    Shoot stem = {.parent = NO_JOINT};
    stem.random.state = random_next(&plant->random);
    double away = radians(tier->angle) * lerp(clump ? 0.36 : 0.15, 1, sqrt(place));
    double around = 1 + GOLDEN_ANGLE * plant->stems++ + random_between(&stem.random, -0.3, 0.3);
    around += 0.38 * steady_sin(2 * around); /* toward the sides, where they are best seen */
    stem.base = facing(away, around);
    /* The farther out it leans, the more it also starts toward the light. */
    Vec2 pull = lean_toward(QUAT_IDENTITY, light_pull(grower->care.light, v3(0, 0, 0)));
    stem.base =
        quat_then(stem.base,
                  lean_turn(v2_scale(pull, greater(clump ? away : 0.7 * away, tuning.first_lean))));
    add_shoot(grower, stem, lerp(1, tier->crown, place), QUAT_IDENTITY);
}

void bed_grow(Bed *bed, int plant, const Species *species, Care care, Events *events)
{
    Grower grower = {bed, &bed->plants[plant], species, care, events};
    if (care.growth <= 0 || plant_is_grown(grower.plant, species))
        return;
    grower.care.light = v3_sub(care.light, grower.plant->at);
    grower.plant->growth += care.growth;
    if (grower.plant->growth >= SEED_CRACKS && !grower.plant->rooted)
        start_root(&grower);
    start_stems(&grower);

    bool a_root_grows = false;
    for (int i = 0; i < bed->shoot_count; i++) {
        Shoot *shoot = &bed->shoots[i];
        if (shoot->plant != plant || (shoot->root && a_root_grows))
            continue;
        a_root_grows |= shoot->root && shoot->length < shoot->goal;
        age(&grower, shoot);
    }
    if (plant_is_grown(grower.plant, species))
        events_add(events, (Event){.kind = EVENT_BLOOM, .subject = plant, .at = grower.plant->at});
}

Plant *bed_sow(Bed *bed, int species, Vec3 at, Look look, uint64_t seed)
{
    if (bed->plant_count == MOST_PLANTS || bed->shoot_count == MOST_SHOOTS ||
        bed->joint_count > MOST_JOINTS - 64)
        return NULL;
    Plant *plant = &bed->plants[bed->plant_count++];
    *plant = (Plant){.at = at, .size = 1, .species = species, .look = look, .random = {seed}};
    return plant;
}

void bed_clear(Bed *bed)
{
    memset(bed, 0, offsetof(Bed, joints));
}
