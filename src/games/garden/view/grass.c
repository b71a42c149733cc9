#include "games/garden/view/scenery.h"

/* The least room between two blades of a row, for each quality. */
static const double blade_pixels[] = {9, 7, 4};

static double tapering(double along)
{
    return 1.2 - along;
}

/* A row of grass across the picture, at one distance. */
typedef struct Row {
    int number;
    double z, spacing, height;
    double pixel; /* metres */
    Color dark, pale;
} Row;

static void add_wildflower(Mesh *mesh, const Evening *evening, const Blade *stalk, int number)
{
    static const unsigned colors[] = {0xbcd4ff, 0xfff0c0, 0xd8b8ff};
    Color color = rgb(colors[(unsigned)number % COUNT_OF(colors)]);
    Vec3 at = v3_add_scaled(stalk->base, stalk->direction, stalk->length);
    color.a = (float)(0.7 + 0.25 * sin(0.8 * evening->seconds + number));
    mesh_glow(mesh, (Glow){at, 0.1 * stalk->length, color});
    mesh_glow(mesh, (Glow){at, 0.35 * stalk->length, color_fade(color, 0.22F)});
}

static void add_blade(Mesh *mesh, const Evening *evening, const Row *row, int number, double x)
{
    Random random = scenery_random(KIND_GRASS + row->number, number);
    double world_x = number * row->spacing,
           tufted = sin(9 * world_x + row->number) * sin(2.3 * world_x);
    /* The grass is short around the seed, so that a seedling stands clear of it. */
    double clearing =
        evening->cutaway ? lerp(0.22, 1, smoothstep(0.05, 1.6, hypot(x, 0.6 * row->z))) : 1;
    double lean = random_between(&random, -0.45, 0.45), shade = random_between(&random, 0.75, 1.2);
    Blade blade = {.direction = v3_unit(v3(lean, 1, 0)),
                   .face = v3(0, 0, 1),
                   .arch = v3(1.6 * lean, -0.3, 0),
                   .outline = tapering,
                   .base_color = row->dark,
                   .tip_color = color_shade(row->pale, shade),
                   .thinness = 0.5};
    blade.base = v3(x + row->spacing * random_unit(&random), 0, row->z);
    blade.base.z *= random_between(&random, 0.8, 1.2);
    blade.length =
        clearing * row->height * (1 + 0.45 * tufted) * random_between(&random, 0.45, 1.25);
    blade.half_width = greater(0.035 * blade.length, 0.8 * row->pixel);
    blade.flutter = 5 * blade.length;
    blade.rows = clamp_int((int)(blade.length / row->pixel / 14), 1,
                           evening->quality == QUALITY_HIGH ? 4 : 2);
    /* Tall rushes frame the garden from both sides. */
    double rushes =
        evening->cutaway && row->number < 4 ? smoothstep(1.7, 3.4, fabs(x)) * tufted : 0;
    if (random_unit(&random) < 0.6 * rushes) {
        blade.length *= random_between(&random, 2, 4.2);
        blade.direction = v3_unit(v3(0.5 * lean, 1, 0));
        blade.half_width *= 1.4;
        blade.flutter = 1;
        blade.rows += 3;
    } else if (random_below(&random, 45) == 0 && row->z < -0.1) {
        blade.length *= 1.35;
        blade.arch = v3(0, 0, 0);
        blade.flutter = 0;
        blade.half_width *= 0.5;
        add_wildflower(mesh, evening, &blade, number);
    }
    mesh_blade(mesh, &blade);
}

/* Far rows slide past as the view turns. Every other blade goes when they would crowd together. */
static void add_row(Mesh *mesh, const Evening *evening, int number, double z)
{
    double distance = evening->camera.eye.z - z, depth = distance / evening->camera.eye.z;
    if (depth < 0.3 || evening_project(evening, v3(0, 0.25, z)).y > evening->size.y)
        return;
    float faded = (float)(0.8 * (1 - exp(lesser(z, 0) / 9)));
    Color haze = color_shade(evening_haze(evening), 0.8);
    Row row = {number,
               z,
               0.011 * greater(1 - z, 1),
               0.17 + 0.012 * fabs(z),
               depth * evening->span / 720,
               color_mix(rgb(0x0f3a38), haze, faded),
               color_mix(rgb(0x58a87c), haze, faded)};
    row.dark.a = row.pale.a = faded;
    double half = 0.55 * evening->span * depth * evening->size.x / evening->size.y;
    double slid = evening->turn * z,
           least = blade_pixels[evening->quality] * row.pixel * (evening->cutaway ? 1 : 1.3);
    int stride = 1;
    while (stride * row.spacing < least)
        stride *= 2;
    int first = (int)floor((-half - slid) / row.spacing / stride) * stride;
    for (int i = first; i * row.spacing + slid < half; i += stride)
        add_blade(mesh, evening, &row, i, i * row.spacing + slid);
}

void add_grass(Mesh *mesh, const Evening *evening)
{
    static const double behind[] = {-0.015, -0.12, -0.3, -0.6, -1, -1.6, -2.4, -3.4, -4.8, -6.5};
    static const double before[] = {0.15, 0.35, 0.6, 0.95, 1.4, 1.9, 2.5, 3.2};

    int stride = evening->quality == QUALITY_LOW ? 2 : 1;
    for (int i = COUNT_OF(before) - 1; i >= 0 && !evening->cutaway; i -= stride)
        add_row(mesh, evening, 20 + i, before[i]);
    for (int i = 0; i < COUNT_OF(behind); i += stride)
        add_row(mesh, evening, i, behind[i]);
}
