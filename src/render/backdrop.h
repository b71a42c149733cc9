/* What the renderer keeps of props that never move. */
#pragma once

#include "render/batch.h"
#include "render/light_maps.h"

struct Backdrop {
    Batch batch;
    Baker *baker;   /* kept to light what moves */
    Baking *baking; /* until it is finished */
    LightMaps maps;
};

/* Waits for its light, and lends its batch the map for a quality. Before this, only the surfaces of
 * its geometry may be read. Returns the bytes sent. */
size_t backdrop_ready(Backdrop *backdrop, Quality quality);
