#include "games/garden/view/plant_mesh.h"

/* Shares of a species' time. */
static const struct {
    double budding;               /* from the tip's passing to a full bud */
    double first_open, last_open; /* when flowers begin to open */
    double opening;
} tuning = {
    .budding = 0.1,
    .first_open = 0.55,
    .last_open = 0.88,
    .opening = 0.1,
};

typedef struct Bloom {
    Vec3 at, axis;
    double size, open; /* the size it has now; 0 in bud, to 1 */
    double rows;       /* that its full size deserves */
    double halo;       /* its size, against the usual */
    Color color, heart;
    Random random;
} Bloom;

Color flower_color(const Flower *flower, const Look *look, double shift)
{
    float tone = (float)clamp(2 * (look->tone + shift), 0, 2);
    Color color = tone < 1 ? color_mix(flower->low, flower->middle, tone)
                           : color_mix(flower->middle, flower->high, tone - 1);
    return color_mix(color, look->charm, 0.5F * look->charm.a);
}

/* Darker and richer, as a colour is where petals overlap. */
static Color deepened(Color color)
{
    return (Color){0.85F * color.r * color.r, 0.72F * color.g * color.g, 0.85F * color.b * color.b,
                   color.a};
}

static double petal(double along)
{
    return sqrt(4 * along * (1 - along)) * (0.45 + 0.85 * along);
}

static double wisp(double along)
{
    return 4 * along * (1 - along);
}

static double dome(double along)
{
    return sqrt(along);
}

static double bell(double along)
{
    return 0.8 * sqrt(lesser(along * 2.6, 1)) + 0.35 * smoothstep(0.65, 1.1, along);
}

static double trumpet(double along)
{
    return 0.1 + 0.2 * along + 0.7 * along * along * along * along;
}

static double bud(double along)
{
    return sqrt(greater(4 * along * (1 - along), 0.01));
}

static void add_petals(Mesh *mesh, const Flower *flower, Bloom *bloom, int layer)
{
    Station centre = {.tangent = bloom->axis, .side = right_angle_to(bloom->axis, v3(1, 0.2, 0.1))};
    double turn = random_between(&bloom->random, 0, TAU);
    double spread = radians(90 - flower->cup) * (1 - 0.27 * layer) + 0.3;
    for (int i = 0; i < flower->petals; i++) {
        double angle = lerp(0.5, spread * random_between(&bloom->random, 0.92, 1.08), bloom->open);
        Vec3 out = station_outward(&centre, turn + TAU * i / flower->petals);
        Blade blade = {
            .base = bloom->at,
            .direction = v3_add_scaled(v3_scale(bloom->axis, cos(angle)), out, sin(angle)),
            .face = v3_add_scaled(v3_scale(bloom->axis, sin(angle)), out, -cos(angle)),
            .length = bloom->size * (1 - 0.2 * layer),
            .arch = v3_add_scaled(v3_scale(bloom->axis, 0.7), out, -1.1 * (1 - bloom->open)),
            .fold = lerp(0.6, 0.25, bloom->open),
            .outline = petal,
            .rows = clamp_int((int)(0.5 + 1.1 * bloom->rows), 1, 7),
            .base_color = deepened(bloom->color),
            .tip_color = color_mix(bloom->color, (Color){1, 1, 1, bloom->color.a}, 0.3F),
            .flutter = 0.1,
            .thinness = 0.6,
        };

        blade.half_width = blade.length * clamp(1.55 / flower->petals + 0.05 * flower->layers +
                                                    0.005 * flower->cup - 0.1,
                                                0.12, 0.48);
        mesh_blade(mesh, &blade);
    }
}

static void add_star(Mesh *mesh, const Flower *flower, Bloom *bloom)
{
    for (int layer = 0; layer < (bloom->rows > 1 ? flower->layers : 1); layer++)
        add_petals(mesh, flower, bloom, layer);
    if (bloom->rows < 1.2 || bloom->open < 0.2)
        return;
    double radius = 0.2 * bloom->size * bloom->open;
    Lathe heart = {.base = v3_add_scaled(bloom->at, bloom->axis, radius),
                   .axis = v3_scale(bloom->axis, -1),
                   .length = 0.8 * radius,
                   .radius = radius,
                   .profile = dome,
                   .rows = bloom->rows > 3 ? 3 : 1,
                   .sides = bloom->rows > 3 ? 8 : 4,
                   .base_color = bloom->heart,
                   .rim_color = color_shade(bloom->heart, 0.8)};
    mesh_lathe(mesh, &heart);
}

static int cup_sides(const Flower *flower, double rows)
{
    if (rows <= 2)
        return rows > 1 ? 6 : 4;
    return flower->petals * (rows > 6 && flower->petals < 8 ? 4 : 2);
}

static void add_cup(Mesh *mesh, const Flower *flower, const Bloom *bloom)
{
    bool flared = flower->shape == FLOWER_TRUMPET, opened = bloom->open > 0.05;
    Lathe cup = {.base = bloom->at,
                 .axis = bloom->axis,
                 .length = bloom->size,
                 .radius = bloom->size * lerp(0.2, flared ? 0.72 : 0.45, bloom->open),
                 .profile = !opened  ? bud
                            : flared ? trumpet
                                     : bell,
                 .rows = clamp_int((int)(1.3 + bloom->rows), bloom->rows < 0.8 ? 1 : 2, 7),
                 .sides = cup_sides(flower, bloom->rows),
                 .lobes = flower->petals,
                 .scallop = bloom->rows <= 2 ? 0
                            : flared         ? 0.045
                                             : 0.11,
                 .base_color = flared ? bloom->heart : deepened(bloom->color),
                 .rim_color = flared ? color_mix(bloom->color, deepened(bloom->color), 0.3F)
                                     : color_mix(bloom->color, bloom->heart, 0.45F),
                 .thinness = 0.7};
    mesh_lathe(mesh, &cup);
}

/* A feathery head: wisps along an axis that nods. */
static void add_plume(Mesh *mesh, const Flower *flower, Bloom *bloom)
{
    int most = 3 * flower->petals * flower->layers;
    int count = clamp_int((int)(5 * bloom->rows), 6, most);
    Station place = {.at = bloom->at, .tangent = bloom->axis};
    for (int i = 0; i < count; i++) {
        double along = (double)i / count;
        place.side = right_angle_to(place.tangent, v3(1, 0, 0.3));
        Vec3 out = station_outward(&place, 2.4 * i);
        Color color = color_shade(bloom->color, random_between(&bloom->random, 0.8, 1.1));
        Blade blade = {
            .base = place.at,
            .direction = v3_unit(v3_add_scaled(place.tangent, out, 0.1 + 0.6 * bloom->open)),
            .length =
                bloom->size * lerp(0.5, 0.28, along) * random_between(&bloom->random, 0.7, 1.2),
            .half_width = bloom->size * 0.2 / sqrt(count),
            .arch = v3(0, -1.1 * bloom->open, 0),
            .outline = wisp,
            .rows = bloom->rows > 8 ? 2 : 1,
            .base_color = color_shade(color, 0.75),
            .tip_color = color_mix(color, bloom->heart, 0.6F),
            .flutter = 0.5,
            .thinness = 1,
        };
        blade.face = right_angle_to(blade.direction, v3_cross(out, place.tangent));
        mesh_blade(mesh, &blade);
        place.at = v3_add_scaled(place.at, place.tangent, 0.8 * bloom->size / count);
        place.tangent = v3_unit(v3_add(place.tangent, v3(0, -1.4 * bloom->open / count, 0)));
    }
}

/* Bells hang and plumes carry on from their stem. The rest turn their faces outward and to the
 * front, since a flower that looks straight up is a thin line from the side. */
static Vec3 axis_of(const Flower *flower, const Station *station, Vec3 out, bool at_tip)
{
    if (flower->shape == FLOWER_BELL)
        return v3_unit(v3_add_scaled(v3(0, -1, 0), out, at_tip ? 0.2 : 0.55));
    if (flower->shape == FLOWER_PLUME)
        return v3_unit(v3_add_scaled(station->tangent, out, at_tip ? 0 : 0.6));
    Vec3 axis = v3_add_scaled(v3(0, 0.25, 0.9), out, at_tip ? 0.5 : 1);
    return v3_unit(v3_add_scaled(axis, station->tangent, at_tip ? 0.7 : 0.2));
}

static void add_bloom(Mesh *mesh, const Flower *flower, Bloom *bloom)
{
    if (flower->shape == FLOWER_STAR)
        add_star(mesh, flower, bloom);
    else if (flower->shape == FLOWER_PLUME)
        add_plume(mesh, flower, bloom);
    else
        add_cup(mesh, flower, bloom);
    Color halo = bloom->color;
    halo.a = (float)(0.45 * flower->glow * bloom->open * bloom->halo);
    double radius = bloom->halo * bloom->size * (flower->shape == FLOWER_PLUME ? 1.1 : 2.8);
    mesh_glow(mesh, (Glow){v3_add_scaled(bloom->at, bloom->axis, 0.4 * bloom->size), radius, halo});
}

static double opening(const Specimen *specimen, double age, Random *random)
{
    double seconds = specimen->species->seconds;
    double start = random_between(random, tuning.first_open, tuning.last_open);
    return smoothstep(
        0, tuning.opening,
        lesser(specimen->plant->growth / seconds - start, age / seconds - 0.4 * tuning.budding));
}

void shoot_flowers(Mesh *mesh, const Specimen *specimen, const Shoot *shoot)
{
    const Species *species = specimen->species;
    const Flower *flower = &species->flower;
    const Tier *tier = species_tier(species, shoot->tier);
    double size = flower->size * sqrt(specimen->plant->size);
    double thinning = tier->flowers > 1 ? clamp(0.9 / (size * specimen->fineness), 1, 3.5) : 1;
    int count = (tier->flowers * shoot->room + tier->joints - 1) / tier->joints;
    count = tier->flowers == 1 ? 1 : count;
    /* A shoot that stopped at the ground flowers where it stopped. */
    double reach = shoot->age > shoot->duration ? shoot->length : shoot->goal;
    for (int i = 0; i < count; i++) {
        double share = lerp(1, tier->flowers_from, (double)i / count);
        double age = shoot_age_at(shoot, lesser(share, 0.93));
        if (age <= 0 || !survives_thinning(shoot, i, thinning))
            continue;
        Station station = shoot_station(specimen, shoot, lesser(share * reach, shoot->length));
        Vec3 out = station_outward(&station, shoot->phase + 2.4 * i);
        Bloom bloom = {.random = part_random(shoot, 1000 + i), .rows = size * specimen->fineness};
        /* Of many small flowers, a few carry the halo for all. */
        bloom.halo = flower->size > 0.07 || count < 3 ? 1 : i % 4 == 0 ? 1.5 : 0;
        bloom.open = opening(specimen, age, &bloom.random);
        bloom.size = size * sqrt(thinning) * random_between(&bloom.random, 0.78, 1.15) *
                     smoothstep(0, tuning.budding * species->seconds, age) *
                     lerp(0.55, 1, bloom.open);
        bloom.axis = axis_of(flower, &station, out, i == 0);
        bloom.at = v3_add_scaled(station.at, out, i == 0 ? 0 : station.radius + 0.12 * bloom.size);
        bloom.color =
            flower_color(flower, station.look, random_between(&bloom.random, -0.09, 0.09));
        bloom.color = color_mix(leaf_color(&species->leaf, station.look), bloom.color,
                                (float)lerp(0.65, 1, bloom.open));
        bloom.color.a = (float)(flower->glow * lerp(0.3, 0.9, bloom.open));
        bloom.heart = color_fade(flower->heart, (float)(lerp(0.5, 1, flower->glow) * bloom.open));
        if (bloom.size > 1e-4)
            add_bloom(mesh, flower, &bloom);
    }
}
