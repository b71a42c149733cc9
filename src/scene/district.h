/* What a level's `sky` stands for: its light and air, and the colours of all that is added to it.
 */
#pragma once

#include "render/renderer.h"
#include "world/world.h"

typedef struct District {
    Atmosphere atmosphere; /* for a level that faces +z */
    Color trim;            /* the edges of platforms */
    Color steel;           /* girders and supports */
    Color paint;           /* of painted and ribbed things that name no colour */
    Color pipes[2];
    Color windows, lamps;
    Color walls[2]; /* of the skyline */
    Color smoke;
    double towers;   /* how tall the skyline is; 1 is usual */
    double chimneys; /* the share of its buildings that have one */
    bool indoors;
} District;

/* With its sun turned to the way that the level faces, and its mist below the level. */
District district_of(Sky sky, double facing, double lowest);
