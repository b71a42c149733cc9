/* What can be seen from a place: what is within its frustum, and not wholly behind one of the few
 * faces that fill most of the picture. Even a hidden pixel costs the software driver time. */
#pragma once

#include "render/geometry.h"

#include <cglm/cglm.h>

enum { MOST_SCREENS = 6 };

/* All that a face hides lies on the positive side of these planes. */
typedef struct Screen {
    vec4 planes[5];
} Screen;

typedef struct Viewpoint {
    vec4 planes[6];
    Screen screens[MOST_SCREENS];
    int screen_count;
    vec3 eye; /* for the sun, the way to it */
    bool is_sun;
    float finest; /* the angle below which a patch is left out; for the sun, the size */
} Viewpoint;

void viewpoint_find_screens(Viewpoint *viewpoint, const Geometry *geometry);
/* The distance to a patch, or a negative number if it need not be drawn. */
float viewpoint_distance(const Viewpoint *viewpoint, const Patch *patch);
