#include "games/garden/view/plant_mesh.h"

static double oval(double along)
{
    return sqrt(4 * along * (1 - along)) * (1.12 - 0.42 * along) * smoothstep(-0.1, 0.28, along);
}

static double heart(double along)
{
    return sqrt(smoothstep(-0.08, 0.3, along)) * (1 - along) * (1 + 1.9 * along * (1 - along));
}

static double lance(double along)
{
    return 2.6 * sqrt(along) * (1 - along);
}

static double strap(double along)
{
    return lesser(0.55 + 2.5 * along, 1) * (1 - along * along * along);
}

static double tapering(double along)
{
    return 1.1 * (1 - along * along);
}

static Outline *const outlines[] = {
    [LEAF_OVAL] = oval,   [LEAF_HEART] = heart,      [LEAF_LANCE] = lance,
    [LEAF_BLADE] = strap, [LEAF_TOOTHED] = tapering,
};

Color leaf_color(const Leaf *leaf, const Look *look)
{
    Color color = color_mix(leaf->low, leaf->high, look->tone);
    color = color_mix(color, look->charm, 0.22F * look->charm.a);
    color.a = 0.25F * look->charm.a;
    return color;
}

/* One leaf, before it is given a shape. */
typedef struct Sprig {
    Station station;
    double around; /* radians about the stem */
    double length; /* when full grown */
    double open;   /* 0 to 1 */
    Random random;
} Sprig;

static int rows_for(const Specimen *specimen, const Leaf *leaf, double length)
{
    double rows = length * specimen->fineness;
    if (leaf->shape == LEAF_TOOTHED && rows > 5)
        return clamp_int((int)(rows * 1.1), 5, 15) | 1;
    return clamp_int((int)(0.4 + rows * (leaf->shape == LEAF_BLADE ? 0.45 : 0.75)), 1, 9);
}

/* Leaves in pairs lie flat in their frond; others roll this way and that. */
static Vec3 face_of(const Leaf *leaf, Sprig *sprig, Vec3 direction, Vec3 out)
{
    if (leaf->arrangement == ARRANGED_PAIRS)
        return right_angle_to(direction, v3_cross(sprig->station.tangent, out));
    Vec3 face = right_angle_to(direction, v3_sub(sprig->station.tangent, out));
    double roll = random_between(&sprig->random, -0.9, 0.9) * sprig->open;
    return v3_add_scaled(v3_scale(face, cos(roll)), v3_cross(direction, face), sin(roll));
}

/* A young leaf is small, pale, folded shut, and lies along its stem. */
static void add_leaf(Mesh *mesh, const Specimen *specimen, Sprig sprig)
{
    const Leaf *leaf = &specimen->species->leaf;
    const Look *look = sprig.station.look;
    double scatter = leaf->arrangement == ARRANGED_PAIRS ? 0.05 : 0.25;
    double angle = radians(leaf->angle) * (1 + random_between(&sprig.random, -scatter, scatter));
    angle *= lerp(0.35, 1, sprig.open);
    double length = sprig.length * (1 + random_between(&sprig.random, -scatter, scatter));
    Vec3 out = station_outward(&sprig.station, sprig.around);
    Color color = color_mix(color_fade(rgb(0xc8f090), 0.3F), leaf_color(leaf, look),
                            (float)lerp(0.4, 1, sprig.open));
    color = color_shade(color, random_between(&sprig.random, 0.8, 1.12));
    Blade blade = {
        .base = v3_add_scaled(sprig.station.at, out, 0.6 * sprig.station.radius),
        .direction = v3_add_scaled(v3_scale(sprig.station.tangent, cos(angle)), out, sin(angle)),
        .length = length * sqrt(sprig.open) * (1 + 0.2 * look->charm.a),
        .arch = v3(0, -radians(leaf->droop) * sprig.open * (0.7 + 0.6 * look->curl), 0),
        .fold = lerp(1.3, 0.22, sprig.open),
        .lobes = leaf->shape == LEAF_HEART ? 0.75 : 0,
        .outline = outlines[leaf->shape],
        .rows = rows_for(specimen, leaf, sprig.length),
        .base_color = color_shade(color, 0.68),
        .tip_color = color_shade(color, 1.12),
        .flutter = lesser(0.15 + length, 0.6),
        .thinness = 0.9,
        .veins = leaf->shape <= LEAF_HEART ? 1 : 0.35,
    };
    blade.toothed = leaf->shape == LEAF_TOOTHED && blade.rows >= 5;
    double notches = leaf->shape == LEAF_TOOTHED && !blade.toothed ? 0.72 : 1;
    blade.face = face_of(leaf, &sprig, blade.direction, out);
    blade.half_width = 0.5 * notches * blade.length * leaf->width * lerp(0.75, 1.3, look->breadth);
    if (blade.length > 1e-4)
        mesh_blade(mesh, &blade);
}

/* A frond twists a little along its length, so that it is seldom seen edge on. */
static double angle_around(const Leaf *leaf, const Shoot *shoot, int index, double share)
{
    double twist = (shoot->phase > PI ? 1 : -1) * (0.35 + 0.6 * share);
    return leaf->arrangement == ARRANGED_SPIRAL  ? shoot->phase + 2.4 * index
           : leaf->arrangement == ARRANGED_PAIRS ? PI * index + twist
                                                 : shoot->phase + 2.9 * index;
}

static double size_along(const Leaf *leaf, double place)
{
    double size = lerp(1, leaf->taper, place);
    bool frond = leaf->arrangement == ARRANGED_PAIRS;
    return frond ? lerp(1, leaf->taper, place * place) * lesser(0.55 + 2 * place, 1) : size;
}

/* Two small leaves ride on a growing tip, and give way to its flower. */
static void add_tip_leaves(Mesh *mesh, const Specimen *specimen, const Shoot *shoot, double length)
{
    const Tier *tier = species_tier(specimen->species, shoot->tier);
    double open = 0.75 * smoothstep(0, 0.08 * shoot->duration, shoot->age);
    if (tier->flowers > 0)
        open *= smoothstep(1.05, 0.75, shoot->age / shoot->duration);
    if (tier->furl > 0 || open <= 0)
        return;
    Station tip = shoot_station(specimen, shoot, shoot->length);
    for (int i = 0; i < 2; i++) {
        Sprig sprig = {tip, 0.3 * shoot->phase + PI * i, lesser(0.55 * length, 0.11), open,
                       part_random(shoot, -1 - i)};
        add_leaf(mesh, specimen, sprig);
    }
}

void shoot_leaves(Mesh *mesh, const Specimen *specimen, const Shoot *shoot)
{
    const Species *species = specimen->species;
    const Leaf *leaf = &species->leaf;
    const Tier *tier = species_tier(species, shoot->tier);
    double length = leaf->length * tier->leaf_size * specimen->plant->size;
    bool pairs = leaf->arrangement == ARRANGED_PAIRS;
    /* Far away, fewer and larger leaves cover the same ground. */
    double thinning = clamp(1.9 / (length * specimen->fineness), 1, pairs ? 1 : 5);
    int count = (tier->leaves * shoot->room + tier->joints / 2) / tier->joints;
    double unfolding = 0.07 * species->seconds;
    for (int i = 0; i < count; i++) {
        double place = ((pairs ? i & ~1 : i) + 0.7) / count;
        double share = lerp(tier->leaves_from, greater(tier->leaves_to, tier->leaves_from), place);
        if (share * shoot->goal > shoot->length)
            break;
        if (!survives_thinning(shoot, i, thinning))
            continue;
        Sprig sprig = {shoot_station(specimen, shoot, share * shoot->goal),
                       angle_around(leaf, shoot, i, share),
                       length * pow(thinning, 0.4) * size_along(leaf, place),
                       smoothstep(0, unfolding, shoot_age_at(shoot, share)), part_random(shoot, i)};
        sprig.open *=
            lerp(1, pow(1 - 0.88 * shoot_rolled(shoot, share), 3), smoothstep(0, 0.6, tier->furl));
        /* Wood that has thickened sheds its leaves. */
        sprig.open *= smoothstep(0.3 * length, 0.18 * length, sprig.station.radius);
        add_leaf(mesh, specimen, sprig);
    }
    if (thinning < 1.5)
        add_tip_leaves(mesh, specimen, shoot, length);
}
