#include "render/light_maps.h"

#include "base/memory.h"
#include "base/thread.h"
#include "render/facets.h"

#include <cglm/cglm.h>
#include <string.h>

enum { MAP_WIDTH = 1024, TALLEST_MAP = 2048, LUMEL_BUDGET = 400000 };

static const double finest_density = 4; /* lumels a metre */

/* A chart's place in the maps. */
typedef struct Plot {
    int patch;
    int x, y, width, height;
} Plot;

struct Baking {
    Baker *baker;
    Geometry *geometry;
    Plot *plots;
    Lumel *apart, *summed;
    int height;
    Thread *thread;
};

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

static Lumel *row_of(Lumel *map, const Plot *plot, int y)
{
    return &map[(plot->y + y) * MAP_WIDTH + plot->x];
}

/* The most that a lumel holds is nearly four times white, so little is lost above that. */
static uint8_t with_sun(uint8_t root, float sun)
{
    return (uint8_t)glm_min(sqrtf((float)(root * root) + sun) + 0.5F, UINT8_MAX);
}

static void sum_light(const Baking *baking, const Plot *plot, Vec3 normal)
{
    const Atmosphere *air = baker_atmosphere(baking->baker);
    double power = air->sun_power * greater(v3_dot(normal, v3_unit(air->sun)), 0);
    vec3 sun = {air->sunlight.r, air->sunlight.g, air->sunlight.b};
    glm_vec3_mul(sun, sun, sun);
    glm_vec3_scale(sun, (float)(UINT8_MAX * power / (fill_level + v3_dot(normal, fill_way))), sun);
    for (int y = 0; y < plot->height; y++) {
        const Lumel *apart = row_of(baking->apart, plot, y);
        Lumel *summed = row_of(baking->summed, plot, y);
        for (int x = 0; x < plot->width; x++) {
            Lumel lumel = apart[x];
            float share = lumel.sun;
            summed[x] = lumel.sun == 0 ? lumel
                                       : (Lumel){with_sun(lumel.r, sun[0] * share),
                                                 with_sun(lumel.g, sun[1] * share),
                                                 with_sun(lumel.b, sun[2] * share), 0};
        }
    }
}

static void spare_pixels(const Baking *baking, Patch *patch, const Lumels *lumels, int prop)
{
    bool is_domed = patch->rows > 2 && patch->columns > 2;
    if (patch->buried || patch->is_distant || !(is_domed || facets_may_help(patch)))
        return;
    Holders holders = holders_of(baking->baker, patch, prop);
    if (is_domed)
        holders_bury_cells(&holders, patch, baking->geometry);
    else
        facets_cut(baking->geometry, patch, lumels, &holders);
}

/* A curved patch is judged by its sunniest side, and then left for the shaders to sum. */
static void light_plot(const Baking *baking, const Plot *plot)
{
    Patch *patch = &baking->geometry->patches[plot->patch];
    const Chart *chart = &baking->geometry->charts[plot->patch];
    bool is_curved = chart->radius > 0;
    patch->buried = !baker_light(baking->baker, chart, plot->width, plot->height,
                                 row_of(baking->apart, plot, 0), MAP_WIDTH);
    sum_light(baking, plot,
              is_curved ? v3_unit(baker_atmosphere(baking->baker)->sun) : chart->normal);
    Lumels lumels = {row_of(baking->summed, plot, 0), plot->width, plot->height, MAP_WIDTH,
                     chart->paleness};
    patch->is_evenly_lit = is_evenly_lit(patch, &lumels);
    spare_pixels(baking, patch, &lumels, chart->prop);
    if (patch->to_next_side < 0)
        holders_part_sunk_bar(baking->baker, patch, chart->prop);
    for (int y = 0; is_curved && y < plot->height; y++)
        memcpy(row_of(baking->summed, plot, y), row_of(baking->apart, plot, y),
               (size_t)plot->width * sizeof(Lumel));
}

static void light_plots(void *context)
{
    const Baking *baking = context;
    baking->apart[0] = baking->summed[0] = open_air(baker_atmosphere(baking->baker), v3(0, 0, 0));
    for (const Plot *plot = baking->plots; plot < baking->plots + baking->geometry->patch_count;
         plot++)
        if (plot->x || plot->y)
            light_plot(baking, plot);
}

Baking *baking_start(Baker *baker, Geometry *geometry)
{
    Baking *baking = NEW(Baking, 1);
    Plot *plots = NEW(Plot, geometry->patch_count);
    size_plots(plots, geometry, baker_atmosphere(baker)->sun);
    int height = place_plots(plots, geometry->patch_count);
    for (const Plot *plot = plots; plot < plots + geometry->patch_count; plot++) {
        const Patch *patch = &geometry->patches[plot->patch];
        for (int i = 0; i < patch->columns * patch->rows; i++) {
            uint16_t *chart = geometry->vertices[patch->first_vertex + i].chart;
            chart[0] = onto_map(chart[0], plot->x, plot->width, MAP_WIDTH);
            chart[1] = onto_map(chart[1], plot->y, plot->height, height);
        }
    }
    *baking = (Baking){.baker = baker,
                       .geometry = geometry,
                       .plots = plots,
                       .apart = NEW(Lumel, MAP_WIDTH * height),
                       .summed = NEW(Lumel, MAP_WIDTH * height),
                       .height = height};
    baking->thread = thread_start(light_plots, baking);
    return baking;
}

LightMaps baking_finish(Baking *baking)
{
    thread_join(baking->thread);
    LightMaps maps = {baking->apart, baking->summed, baking->height, 0, NULL};
    free(baking->plots);
    free(baking);
    return maps;
}

size_t light_maps_upload(LightMaps *maps, Quality quality)
{
    const Lumel *wanted = quality == QUALITY_LOW ? maps->summed : maps->apart;
    if (wanted == maps->uploaded)
        return 0;
    maps->uploaded = wanted;
    if (!maps->texture)
        maps->texture = gl_texture(MAP_WIDTH, maps->height, GL_REPEAT);
    glBindTexture(GL_TEXTURE_2D, maps->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, MAP_WIDTH, maps->height, GL_RGBA, GL_UNSIGNED_BYTE,
                    wanted);
    return sizeof *wanted * MAP_WIDTH * (size_t)maps->height;
}

void light_maps_close(LightMaps *maps)
{
    if (maps->texture)
        glDeleteTextures(1, &maps->texture);
    free(maps->apart);
    free(maps->summed);
}
