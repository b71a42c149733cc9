#include "render/backdrop.h"

#include "base/memory.h"
#include "base/thread.h"

enum { MAP_WIDTH = 1024, TALLEST_MAP = 2048, LUMEL_BUDGET = 400000, PIECE_BUDGET = 20000 };

static const double finest_density = 4; /* lumels a metre */
static const double shortest_piece = 8; /* m */

/* A chart's place in the light map. */
typedef struct Plot {
    int patch;
    int x, y, width, height;
} Plot;

/* The light map on its way. A thread lights it while the first frame's surfaces are painted. */
typedef struct Baking {
    Atmosphere atmosphere;
    Plot *plots;
    Lumel *map;
    int height;
    Thread *thread;
} Baking;

/* The pieces of a broad side are hidden, buried or evenly lit where the whole of it is not. */
static Fineness fineness_for(const Prop *prop, double piece)
{
    Vec3 size = prop->size;
    if (prop->flags & PROP_DISTANT)
        return (Fineness){.sides = size.x < 8 ? 6 : 12};
    bool is_broad = (size.x > 2) + (size.y > 2) + (size.z > 2) >= 2;
    return (Fineness){size.x < 0.4   ? 6
                      : size.x < 1.5 ? 10
                                     : 16,
                      is_broad && !prop_shines(prop) ? piece : 0};
}

/* As short as the budget allows. */
static double piece_for(const Prop *props, int count)
{
    for (int doublings = 0;; doublings++) {
        double piece = ldexp(shortest_piece, doublings);
        int beyond_sides = 0;
        for (const Prop *prop = props; prop < props + count; prop++)
            beyond_sides += greater_int(
                prop_most_patches(prop, fineness_for(prop, piece)) - MOST_PROP_PATCHES, 0);
        if (beyond_sides <= PIECE_BUDGET)
            return piece;
    }
}

static int lumels_along(Vec3 side, double density)
{
    double length = v3_length(side);
    return length == 0 ? 1 : 1 + (int)clamp(ceil(length * density), 1, LONGEST_CHART - 1);
}

static Plot plot_for(const Chart *chart, int patch, double density, Vec3 sun)
{
    if (chart->distant)
        return (Plot){.patch = patch, .width = 1, .height = 1};
    /* Only sunlight has sharp edges, and the player looks mostly at floors. */
    density *= v3_dot(chart->normal, sun) < 0 ? 0.35 : chart->normal.y < 0.5 ? 0.6 : 1;
    return (Plot){.patch = patch,
                  .width = lumels_along(chart->across, density),
                  .height = lumels_along(chart->up, density)};
}

/* As fine as the budget allows. */
static void size_plots(Plot *plots, const Geometry *geometry, Vec3 sun)
{
    double density = finest_density;
    for (int attempt = 0; attempt < 6; attempt++) {
        double beyond_corners = 0;
        for (int i = 0; i < geometry->patch_count; i++) {
            plots[i] = plot_for(&geometry->charts[i], i, density, sun);
            beyond_corners += greater_int(plots[i].width * plots[i].height - 4, 0);
        }
        if (beyond_corners <= LUMEL_BUDGET)
            return;
        density *= 0.95 * sqrt(LUMEL_BUDGET / beyond_corners);
    }
}

static int tallest_first(const void *a, const void *b)
{
    const Plot *first = a, *second = b;
    return first->height != second->height ? second->height - first->height
                                           : first->patch - second->patch;
}

/* On shelves, after one lumel of open air, which is all that those get for which there is no room.
 * Returns the height of the map. */
static int place_plots(Plot *plots, int count)
{
    qsort(plots, (size_t)count, sizeof *plots, tallest_first);
    int x = 1, y = 0, shelf = count ? plots[0].height : 1, height = 2;
    for (Plot *plot = plots; plot < plots + count; plot++) {
        if (x + plot->width > MAP_WIDTH) {
            x = 0;
            y += shelf;
            shelf = plot->height;
        }
        bool fits = y + shelf <= TALLEST_MAP;
        *plot = fits ? (Plot){plot->patch, x, y, plot->width, plot->height}
                     : (Plot){plot->patch, 0, 0, 1, 1};
        x += plot->width;
    }
    while (height < lesser_int(y + shelf, TALLEST_MAP))
        height *= 2;
    return height;
}

static uint16_t onto_map(uint16_t across_chart, int start, int length, int side)
{
    return (uint16_t)(((start + 0.5) * UINT16_MAX + (double)across_chart * (length - 1)) / side +
                      0.5);
}

/* How bright a lumel makes one primary colour, as solid.glsl works it out. */
static float shade_of(const Lumel *lumel, int primary, float sunlight)
{
    float sky = (float)(&lumel->r)[primary] / 127.5F;
    return sqrtf(sky * sky + sunlight * (float)lumel->sun / 255);
}

/* Whether blending the light of its corners shows nearly as all of it would. Between two pieces of
 * a side, even a small step would be seen. */
static bool is_even(const Lumel *lumels, const Plot *plot, const Chart *chart, bool is_piece,
                    const Atmosphere *air)
{
    float tolerance = (is_piece ? 0.02F : 0.05F) / glm_max(chart->paleness, 0.01F);
    float facing =
        chart->radius > 0 ? 1 : (float)greater(v3_dot(chart->normal, v3_unit(air->sun)), 0);
    const Lumel *top = lumels + (plot->height - 1) * MAP_WIDTH;
    int right = plot->width - 1;
    for (int k = 0; k < 3; k++) {
        float sun = (&air->sunlight.r)[k] * (&air->sunlight.r)[k] * air->sun_power * facing;
        for (int y = 0; y < plot->height; y++) {
            float up = (float)y / (float)greater_int(plot->height - 1, 1);
            float first = glm_lerp(shade_of(lumels, k, sun), shade_of(top, k, sun), up);
            float last =
                glm_lerp(shade_of(lumels + right, k, sun), shade_of(top + right, k, sun), up);
            for (int x = 0; x <= right; x++) {
                float blend = glm_lerp(first, last, (float)x / (float)greater_int(right, 1));
                if (fabsf(blend - shade_of(&lumels[y * MAP_WIDTH + x], k, sun)) > tolerance)
                    return false;
            }
        }
    }
    return true;
}

static void light_plots(void *context)
{
    Backdrop *backdrop = context;
    Geometry *geometry = &backdrop->batch.geometry;
    const Plot *plots = backdrop->baking->plots;
    for (const Plot *plot = plots; plot < plots + geometry->patch_count; plot++) {
        Patch *patch = &geometry->patches[plot->patch];
        Lumel *lumels = &backdrop->baking->map[plot->y * MAP_WIDTH + plot->x];
        if (plot->x || plot->y)
            patch->buried = !baker_light(backdrop->baker, &geometry->charts[plot->patch],
                                         plot->width, plot->height, lumels, MAP_WIDTH);
        patch->is_evenly_lit =
            patch->shines || is_even(lumels, plot, &geometry->charts[plot->patch], patch->is_piece,
                                     &backdrop->baking->atmosphere);
    }
}

static void start_baking(Backdrop *backdrop, const Atmosphere *atmosphere)
{
    Geometry *geometry = &backdrop->batch.geometry;
    Baking *baking = backdrop->baking = NEW(Baking, 1);
    baking->atmosphere = *atmosphere;
    Plot *plots = baking->plots = NEW(Plot, geometry->patch_count);
    size_plots(plots, geometry, atmosphere->sun);
    baking->height = place_plots(plots, geometry->patch_count);
    baking->map = NEW(Lumel, MAP_WIDTH * baking->height);
    baking->map[0] = open_air(atmosphere, v3(0, 0, 0));
    for (const Plot *plot = plots; plot < plots + geometry->patch_count; plot++) {
        const Patch *patch = &geometry->patches[plot->patch];
        for (int i = 0; i < patch->columns * patch->rows; i++) {
            uint16_t *chart = geometry->vertices[patch->first_vertex + i].chart;
            chart[0] = onto_map(chart[0], plot->x, plot->width, MAP_WIDTH);
            chart[1] = onto_map(chart[1], plot->y, plot->height, baking->height);
        }
    }
    baking->thread = thread_start(light_plots, backdrop);
}

void backdrop_finish(Backdrop *backdrop)
{
    Baking *baking = backdrop->baking;
    if (!baking)
        return;
    thread_join(baking->thread);
    backdrop->batch.light_map = gl_texture(MAP_WIDTH, baking->height);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, MAP_WIDTH, baking->height, GL_RGBA, GL_UNSIGNED_BYTE,
                    baking->map);
    free(baking->map);
    free(baking->plots);
    free(baking);
    free(backdrop->batch.geometry.charts);
    backdrop->batch.geometry.charts = NULL;
    backdrop->baking = NULL;
}

Backdrop *backdrop_bake(const Atmosphere *atmosphere, const Prop *props, int prop_count,
                        const PointLight *lamps, int lamp_count)
{
    double piece = piece_for(props, prop_count);
    int most_vertices = 0, most_patches = 0;
    for (int i = 0; i < prop_count; i++) {
        most_vertices += prop_most_vertices(&props[i], fineness_for(&props[i], piece));
        most_patches += prop_most_patches(&props[i], fineness_for(&props[i], piece));
    }
    Backdrop *backdrop = NEW(Backdrop, 1);
    backdrop->batch = batch_open(most_vertices, most_patches);
    backdrop->baker = baker_open(atmosphere, props, prop_count, lamps, lamp_count);

    Geometry *geometry = &backdrop->batch.geometry;
    geometry->charts = NEW(Chart, most_patches);
    for (int i = 0; i < prop_count; i++) {
        int first = geometry->patch_count;
        geometry_add(geometry, &props[i], fineness_for(&props[i], piece));
        for (int patch = first; patch < geometry->patch_count; patch++)
            geometry->charts[patch].prop = i;
    }
    start_baking(backdrop, atmosphere);
    batch_upload(&backdrop->batch, GL_STATIC_DRAW);
    free(geometry->vertices);
    geometry->vertices = NULL;
    return backdrop;
}

void backdrop_close(Backdrop *backdrop)
{
    backdrop_finish(backdrop);
    batch_close(&backdrop->batch);
    baker_close(backdrop->baker);
    free(backdrop);
}
