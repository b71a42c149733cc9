/* The light on a geometry that never moves: finds each patch a plot in a texture, and has a thread
 * light the plots while the first frame is got ready. */
#pragma once

#include "render/baker.h"
#include "render/gl.h"

/* The light of sky and lamps on a face is its lumel squared, times (fill_level + fill_way .
 * normal). The normal counts so that a box keeps its shape out of the sun. */
static const double fill_level = 3.6;
static const Vec3 fill_way = {0.45, 0.7, -0.3};

typedef struct LightMaps {
    Lumel *apart;  /* the sun from the rest, as bumps and moving shadows need it */
    Lumel *summed; /* for `low`: on flat patches, the sun is counted as more sky */
    int height;
    GLuint texture; /* made by the first upload; until then they need no GL */
    const Lumel *uploaded;
} LightMaps;

typedef struct Baking Baking;

/* Moves the vertices' charts to their plots. The geometry is the thread's until it is finished,
 * but for its `surfaces`. It needs room for MOST_FACETS more rectangles, and `buried_cells`. */
Baking *baking_start(Baker *baker, Geometry *geometry);
LightMaps baking_finish(Baking *baking);

/* Puts a quality's map in the one texture, unless it is there. Returns the bytes sent. */
size_t light_maps_upload(LightMaps *maps, Quality quality);
void light_maps_close(LightMaps *maps);
