#include "games/garden/rules/bed.h"

static const struct {
    double bend_half_life;         /* seconds */
    double closing;                /* how much a stem's own place counts in finding the light */
    double near_light;             /* metres within which the light's pull fades */
    double furl_angle;             /* radians at each joint of a tightly rolled tip */
    double furl_zone, furl_shrink; /* share of the shoot that is rolled; of its length lost there */
    double hanging;                /* share of its slant that a weeping shoot loses at each joint */
    double ground;                 /* metres that stems keep above it, and roots below */
} tuning = {
    .bend_half_life = 1.6,
    .closing = 0.3,
    .near_light = 1.5,
    .furl_angle = 1.6,
    .furl_zone = 0.36,
    .furl_shrink = 0.8,
    .hanging = 0.7,
    .ground = 0.015,
};

Vec3 light_pull(Vec3 light, Vec3 at)
{
    Vec3 way = v3(light.x - tuning.closing * at.x, tuning.closing * (light.y - at.y),
                  light.z - tuning.closing * at.z);
    return v3_scale(way, 1 / (v3_length(way) + tuning.near_light));
}

Quat lean_turn(Vec2 lean)
{
    double scale = 1 / sqrt(4 + v2_dot(lean, lean));
    return (Quat){lean.y * scale, 0, -lean.x * scale, 2 * scale};
}

Vec2 lean_toward(Quat frame, Vec3 direction)
{
    double x = frame.x, y = frame.y, z = frame.z, w = frame.w;
    Vec3 side = {1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)};
    Vec3 front = {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)};
    return v2(v3_dot(side, direction), v3_dot(front, direction));
}

static Vec3 direction_of(Quat turn)
{
    return v3(2 * (turn.x * turn.y - turn.z * turn.w), 1 - 2 * (turn.x * turn.x + turn.z * turn.z),
              2 * (turn.y * turn.z + turn.x * turn.w));
}

/* The bend eases toward a lean that is never longer than the limit, so it cannot pass it. */
static void bend_toward(Joint *joint, Vec3 light, double share)
{
    Vec3 way = light_pull(light, joint->at);
    Vec2 pull = v2_limit(v2_scale(lean_toward(joint->turn, way), 1.6), 1);
    joint->bend = v2_lerp(joint->bend, v2_scale(pull, joint->limit), share);
}

/* The roll travels with the tip, and runs off the end as the shoot finishes. */
double shoot_rolled(const Shoot *shoot, double share)
{
    double reach = shoot->length / shoot->goal + greater(shoot->age / shoot->duration - 0.6, 0);
    double zone = lesser(tuning.furl_zone, 0.7 * reach) + 1e-9;
    return clamp(1 - (reach - share) / zone, 0, 1);
}

/* A stem that meets the ground trails outward along it. */
static Vec3 above_ground(Vec3 at, double clearance)
{
    if (at.y >= clearance)
        return at;
    Vec3 out = v3_flat(at);
    at = v3_add_scaled(at, out, (clearance - at.y) / (v3_length(out) + 0.05));
    return v3(at.x, clearance, at.z);
}

/* `tier` is NULL for a root. A weeping shoot hangs straight however its parent has bent. */
static void place_joints(Bed *bed, const Shoot *shoot, const Tier *tier)
{
    double furl = tier ? tier->furl : 0;
    double hanging = tier ? tuning.hanging * smoothstep(250, 600, tier->droop) : 0;
    Vec3 at = shoot_start(bed, shoot);
    Quat turn = shoot->base;
    if (shoot->parent != NO_JOINT)
        turn = quat_then(turn, bed->joints[shoot->parent].turn);
    double segment = shoot_segment(shoot);
    for (int i = 0; i < shoot->count; i++) {
        Joint *joint = &bed->joints[shoot->first + i];
        double rolled = furl > 0 && i > 0 ? furl * shoot_rolled(shoot, (double)i / shoot->room) : 0;
        Vec2 lean = v2_add(v2_scale(joint->rest, 1 - rolled), v2(0, -tuning.furl_angle * rolled));
        if (hanging > 0 && i > 0)
            lean = v2_add_scaled(v2_scale(lean, 1 - hanging), lean_toward(turn, v3(0, -1, 0)),
                                 hanging);
        turn = quat_then(lean_turn(v2_add_scaled(joint->bend, lean, joint->settled)), turn);
        double length = i == shoot->count - 1 ? shoot->length - i * segment : segment;
        at = v3_add_scaled(at, direction_of(turn), length * (1 - tuning.furl_shrink * rolled));
        double clear = tuning.ground * lesser(shoot->length / segment, 1);
        if (i > 0 || shoot->parent != NO_JOINT)
            at = tier ? above_ground(at, clear) : v3(at.x, lesser(at.y, -clear), at.z);
        joint->at = at;
        joint->turn = turn;
        joint->load = length;
    }
}

static void carry_loads(Bed *bed, const Shoot *shoot)
{
    Joint *joints = &bed->joints[shoot->first];
    for (int i = shoot->count - 1; i > 0; i--)
        joints[i - 1].load += joints[i].load;
    if (shoot->parent != NO_JOINT)
        bed->joints[shoot->parent].load += joints[0].load;
}

static void measure(Plant *plant, const Bed *bed, const Shoot *shoot)
{
    for (int i = shoot->first; i < shoot->first + shoot->count; i++) {
        Vec3 at = bed->joints[i].at;
        plant->height = greater(plant->height, at.y);
        plant->spread = greater(plant->spread, greater(fabs(at.x), fabs(at.z)));
    }
}

void bed_pose(Bed *bed, int plant, const Species *species, Vec3 light, double seconds)
{
    Plant *owner = &bed->plants[plant];
    double share = ease_share(tuning.bend_half_life, seconds);
    light = v3_sub(light, owner->at);
    owner->height = owner->spread = 0;
    for (const Shoot *shoot = bed->shoots; shoot < bed->shoots + bed->shoot_count; shoot++) {
        if (shoot->plant != plant)
            continue;
        for (int i = 0; i < shoot->count && !shoot->root; i++)
            bend_toward(&bed->joints[shoot->first + i], light, share);
        place_joints(bed, shoot, shoot->root ? NULL : species_tier(species, shoot->tier));
        if (!shoot->root)
            measure(owner, bed, shoot);
    }
    for (int i = bed->shoot_count - 1; i >= 0; i--)
        if (bed->shoots[i].plant == plant)
            carry_loads(bed, &bed->shoots[i]);
}
