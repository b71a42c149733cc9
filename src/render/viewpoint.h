/* What is within sight of a place, faces it, and is large enough to see. */
#pragma once

#include "render/geometry.h"

#include <cglm/cglm.h>

typedef struct Viewpoint {
    vec4 planes[6];
    vec3 eye; /* for the sun, the way to it */
    bool is_sun;
    float finest; /* the angle below which a patch is left out; for the sun, the size */
    float pixel;  /* the angle that one covers */
    bool thrifty; /* whether to tell the cheaper kinds of patch from the usual */
    struct {
        vec3 centre, half;
    } lively[2]; /* what the moving light and the drop shadow can reach */
} Viewpoint;

/* The distance to a patch, or a negative number if it need not be drawn. */
float viewpoint_distance(const Viewpoint *viewpoint, const Patch *patch);
PatchKind viewpoint_kind(const Viewpoint *viewpoint, const Patch *patch, float distance);
