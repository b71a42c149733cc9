/* What is within sight of a place, faces it, and is large enough to see. */
#pragma once

#include "render/geometry.h"
#include "render/quality.h"

#include <cglm/cglm.h>

enum { MOST_LIGHTS = 8 };

/* What it takes to draw a patch. Below `high`, a patch that has less to show gets a quicker
 * program. Its kind is then a pattern, plus none, one or both of EVEN and STILL; `medium` has
 * neither PANELS nor EVEN. */
typedef enum PatchKind {
    /* At `low`, the fullest program, which leaves nothing out: for uneven light that cannot be
     * summed. The rare patch that is slight, uneven and not still has the same number, and makes do
     * with it. */
    PATCH_ANY = 0,
    PATCH_EVEN = 1,   /* its corners can hold its light */
    PATCH_STILL = 2,  /* the moving light does not reach it */
    PATCH_SLIGHT = 0, /* the pattern is none, or too thin from here */
    PATCH_PANELS = 4, /* the pattern is worked out */
    PATCH_USUAL = 8,  /* the pattern is read */
    PATCH_LOW_KINDS = 12,
    PATCH_SHONE_ON = 12, /* at `high`, by moving lights other than the first */
    PATCH_DISTANT_SLIGHT,
    PATCH_DISTANT,
    PATCH_KINDS,
} PatchKind;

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

bool is_within_reach(const Patch *patch, const Reach *reach);
/* The distance to a patch, or a negative number if it need not be drawn. */
float viewpoint_distance(const Viewpoint *viewpoint, const Patch *patch);
PatchKind viewpoint_kind(const Viewpoint *viewpoint, const Patch *patch, float distance);
