#include "render/backdrop.h"

#include "base/memory.h"
#include "render/facets.h"

/* Each has a budget of pieces, so that a level full of rails does not coarsen its floors. */
typedef enum Build { BUILD_BROAD, BUILD_THIN, BUILDS } Build;

static const int piece_budgets[BUILDS] = {[BUILD_BROAD] = 20000, [BUILD_THIN] = 4000};
static const double shortest_piece = 8; /* m */

static Build build_of(const Prop *prop)
{
    Vec3 size = prop->size;
    return (size.x > 2) + (size.y > 2) + (size.z > 2) >= 2 ? BUILD_BROAD : BUILD_THIN;
}

/* The pieces of a long side are hidden, buried or evenly lit where the whole of it is not. */
static Fineness fineness_for(const Prop *prop, const double pieces[BUILDS])
{
    double width = prop->size.x;
    if (prop->flags & PROP_DISTANT)
        return (Fineness){.sides = width < 8 ? 6 : 12};
    int sides = width < 0.4 ? 6 : width < 1.5 ? 10 : 16;
    return (Fineness){sides, prop_shines(prop) ? 0 : pieces[build_of(prop)]};
}

/* As short as the budgets allow. */
static void choose_pieces(const Prop *props, int count, double pieces[BUILDS])
{
    pieces[BUILD_BROAD] = pieces[BUILD_THIN] = shortest_piece;
    for (bool too_many = true; too_many;) {
        int beyond_sides[BUILDS] = {0};
        for (const Prop *prop = props; prop < props + count; prop++)
            beyond_sides[build_of(prop)] += greater_int(
                prop_most_patches(prop, fineness_for(prop, pieces)) - MOST_PROP_PATCHES, 0);
        too_many = false;
        for (Build build = 0; build < BUILDS; build++)
            if (beyond_sides[build] > piece_budgets[build]) {
                pieces[build] *= 2;
                too_many = true;
            }
    }
}

/* What is left of the geometry after this is its patches. */
static void finish_baking(Backdrop *backdrop, bool will_be_drawn)
{
    if (!backdrop->baking)
        return;
    backdrop->maps = baking_finish(backdrop->baking);
    backdrop->baking = NULL;
    if (will_be_drawn) {
        batch_equip(&backdrop->batch);
        batch_upload(&backdrop->batch, GL_STATIC_DRAW);
    }
    Geometry *geometry = &backdrop->batch.geometry;
    free(geometry->vertices);
    free(geometry->charts);
    geometry->vertices = NULL;
    geometry->charts = NULL;
}

size_t backdrop_ready(Backdrop *backdrop, Quality quality)
{
    finish_baking(backdrop, true);
    size_t bytes = light_maps_upload(&backdrop->maps, quality);
    backdrop->batch.light_map = backdrop->maps.texture;
    return bytes;
}

Backdrop *backdrop_bake(const Atmosphere *atmosphere, const Prop *props, int prop_count,
                        const PointLight *lamps, int lamp_count)
{
    double pieces[BUILDS];
    choose_pieces(props, prop_count, pieces);
    int most_vertices = 4 * MOST_FACETS, most_patches = MOST_FACETS;
    for (int i = 0; i < prop_count; i++) {
        most_vertices += prop_most_vertices(&props[i], fineness_for(&props[i], pieces));
        most_patches += prop_most_patches(&props[i], fineness_for(&props[i], pieces));
    }
    Backdrop *backdrop = NEW(Backdrop, 1);
    backdrop->batch = batch_open(most_vertices, most_patches);
    backdrop->baker = baker_open(atmosphere, props, prop_count, lamps, lamp_count);

    Geometry *geometry = &backdrop->batch.geometry;
    geometry->charts = NEW(Chart, most_patches);
    geometry->buried_cells = NEW(bool, most_vertices);
    for (int i = 0; i < prop_count; i++) {
        int first = geometry->patch_count;
        geometry_add(geometry, &props[i], fineness_for(&props[i], pieces));
        for (int patch = first; patch < geometry->patch_count; patch++)
            geometry->charts[patch].prop = i;
    }
    batch_cluster(&backdrop->batch);
    backdrop->baking = baking_start(backdrop->baker, geometry);
    return backdrop;
}

void backdrop_close(Backdrop *backdrop)
{
    finish_baking(backdrop, false);
    light_maps_close(&backdrop->maps);
    free(backdrop->batch.geometry.buried_cells);
    batch_close(&backdrop->batch);
    baker_close(backdrop->baker);
    free(backdrop);
}
