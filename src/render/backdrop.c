#include "render/backdrop.h"

#include "base/memory.h"

enum { PIECE_BUDGET = 20000 };

static const double shortest_piece = 8; /* m */

/* The pieces of a long side are hidden, buried or evenly lit where the whole of it is not. */
static Fineness fineness_for(const Prop *prop, double piece)
{
    Vec3 size = prop->size;
    if (prop->flags & PROP_DISTANT)
        return (Fineness){.sides = size.x < 8 ? 6 : 12};
    return (Fineness){size.x < 0.4 ? 6 : size.x < 1.5 ? 10 : 16, prop_shines(prop) ? 0 : piece};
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

static void wait_for_light(Backdrop *backdrop)
{
    if (!backdrop->baking)
        return;
    backdrop->maps = baking_finish(backdrop->baking);
    backdrop->baking = NULL;
    free(backdrop->batch.geometry.charts);
    backdrop->batch.geometry.charts = NULL;
}

size_t backdrop_ready(Backdrop *backdrop, Quality quality)
{
    wait_for_light(backdrop);
    backdrop->batch.light_map = backdrop->maps.texture;
    return light_maps_upload(&backdrop->maps, quality);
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
    backdrop->baking = baking_start(backdrop->baker, geometry);
    batch_upload(&backdrop->batch, GL_STATIC_DRAW);
    free(geometry->vertices);
    geometry->vertices = NULL;
    return backdrop;
}

void backdrop_close(Backdrop *backdrop)
{
    wait_for_light(backdrop);
    light_maps_close(&backdrop->maps);
    batch_close(&backdrop->batch);
    baker_close(backdrop->baker);
    free(backdrop);
}
