/* Reading a light map is a fifth of the work of a pixel, and most of a face does not need it: its
 * shadows and dark corners keep to a part. So a rectangle is also cut into facets, which are drawn
 * in its place where it looks large. Some are evenly lit, and those inside another prop are left
 * out. It needs no GL. */
#pragma once

#include "render/holders.h"

/* Of a geometry, and of one patch. */
enum { MOST_FACETS = 8192, MOST_PATCH_FACETS = 32 };

/* A patch's own lumels, the outermost of which lie on its edges. */
typedef struct Lumels {
    const Lumel *first;
    int width, height, stride;
    float paleness; /* of its chart */
} Lumels;

/* Whether blending the light of its corners would look the same. */
bool is_evenly_lit(const Patch *patch, const Lumels *lumels);
bool facets_may_help(const Patch *patch);
/* For a patch that they may help: adds them to its geometry, if they do and there is room. */
void facets_cut(Geometry *geometry, Patch *patch, const Lumels *lumels, const Holders *holders);
