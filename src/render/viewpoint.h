/* What is within sight of a place, faces it, and is large enough to see. */
#pragma once

#include "render/geometry.h"
#include "render/quality.h"

#include <cglm/cglm.h>

enum { MOST_LIGHTS = 8 };

/* The box within which a moving light or shadow shows. */
typedef struct Reach {
    vec3 centre, half;
} Reach;

typedef struct Viewpoint {
    vec4 planes[6];
    vec3 eye; /* for the sun, the way to it */
    bool is_sun;
    float finest; /* the angle below which a patch is left out; for the sun, the size */
    float pixel;  /* the angle that one covers */
    Quality quality;
    Reach drop, lights[MOST_LIGHTS];
    int light_count;
} Viewpoint;

/* The distance to a patch, or a negative number if it need not be drawn. */
float viewpoint_distance(const Viewpoint *viewpoint, const Patch *patch);
PatchKind viewpoint_kind(const Viewpoint *viewpoint, const Patch *patch, float distance);
