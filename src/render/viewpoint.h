/* What is within sight of a place, faces it, and is large enough to see. */
#pragma once

#include "render/geometry.h"
#include "render/quality.h"

#include <cglm/cglm.h>

enum { MOST_LIGHTS = 8 };

/* What it takes to draw a patch: flags that choose a form of the solids' shader. Below `high`, each
 * of the first five makes it quicker. */
typedef enum PatchKind {
    PATCH_FULL = 0,
    PATCH_STILL = 1,     /* the moving light does not reach it */
    PATCH_SLIGHT = 2,    /* the pattern is none, or too thin from here */
    PATCH_PANELS = 4,    /* at `low`, the pattern is worked out */
    PATCH_EVEN = 8,      /* at `low`, its corners can hold its light */
    PATCH_SUMMED = 16,   /* at `low`, the light map holds its sun and sky as one */
    PATCH_SHONE_ON = 32, /* at `high`, by moving lights other than the first */
    PATCH_DISTANT = 64,
    PATCH_FORMS = 128,
    PATCH_WALL = PATCH_FORMS, /* or ceiling, of a room. It affects only the order of drawing */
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
