/* What is within sight of a place, faces it, and is large enough to see. */
#pragma once

#include "render/geometry.h"
#include "render/quality.h"

#include <cglm/cglm.h>

enum { MOST_LIGHTS = 8 };

/* What it takes to draw a patch: flags that choose a form of the solids' shader. Below `high`, each
 * of the first seven makes it quicker. */
typedef enum PatchKind {
    PATCH_FULL = 0,
    PATCH_STILL = 1,   /* the moving light does not reach it; at `low`, the air is even too */
    PATCH_SLIGHT = 2,  /* the pattern is none, or too thin from here */
    PATCH_PANELS = 4,  /* at `low`, the pattern is worked out */
    PATCH_EVEN = 8,    /* at `low`, its corners can hold its light */
    PATCH_SUMMED = 16, /* at `low`, the light map holds its sun and sky as one */
    PATCH_SLIVER = 32, /* at `low`, it is slight, even and still, and has no edges to tell apart */
    PATCH_JOINED = 64, /* a sliver of a bar that is drawn as one with the next side */
    PATCH_SHONE_ON = 128, /* at `high`, by moving lights other than the first */
    PATCH_DISTANT = 256,
    PATCH_FORMS = 512,
    /* These only put off its drawing. A call holds one form, so what is behind could otherwise be
     * shaded before what hides it. */
    PATCH_BEHIND = PATCH_FORMS,       /* much of it is hidden */
    PATCH_HINDMOST = 2 * PATCH_FORMS, /* the skyline, and a room's walls and ceiling */
    PATCH_KINDS = 3 * PATCH_FORMS,
    PATCH_NOT_DRAWN = PATCH_KINDS,

    KIND_OF_SLIVERS = PATCH_SLIGHT | PATCH_EVEN | PATCH_STILL | PATCH_SLIVER,
    KIND_OF_BARS = KIND_OF_SLIVERS | PATCH_JOINED,
} PatchKind;

/* The box within which a moving light or shadow shows. */
typedef struct Reach {
    vec3 centre, half;
} Reach;

typedef struct Viewpoint {
    vec4 planes[6];
    vec3 eye; /* for the sun, the way to it */
    bool is_sun;
    bool is_enclosed; /* by a prop, so that what is buried in it shows */
    float finest;     /* the angle below which a patch is left out; for the sun, the size */
    float pixel;      /* the angle that one covers */
    float mist_top;
    Quality quality;
    Reach drop, lights[MOST_LIGHTS];
    int light_count;
} Viewpoint;

bool is_within_reach(const Patch *patch, const Reach *reach);
/* The distance to a patch, or a negative number if it need not be drawn. */
float viewpoint_distance(const Viewpoint *viewpoint, const Patch *patch);
/* One that need be drawn whenever any of these need. */
Patch patch_about(const Patch *patches, int count);
/* Whether it looks so large that its facets are quicker to draw. */
bool viewpoint_wants_facets(const Viewpoint *viewpoint, const Patch *patch);
PatchKind viewpoint_kind(const Viewpoint *viewpoint, const Patch *patch, float distance);
