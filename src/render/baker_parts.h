/* The baker's insides, shared by the light of the sky and that of lamps. */
#pragma once

#include "render/baker.h"
#include "world/tree.h"

#include <cglm/cglm.h>

static const double lift = 0.03; /* m off a face, so that its neighbours do not shade it */

enum { MOST_WALLS = 12 };

typedef struct Blocker {
    Vec3 at, axes[3];
    double half[3];
    Vec3 outline[3]; /* seen from the sun a box is a hexagon: the normals of its sides... */
    double width[3]; /* ...and how far they are from its middle */
    double ball;     /* its radius, if it is one; otherwise 0 */
    int prop;
    bool casts, is_box;
} Blocker;

/* A box between a lamp and what it might light, with the lamp's place along the box's own axes. */
typedef struct Wall {
    const Blocker *box;
    float lamp[3];
} Wall;

typedef struct Lamp {
    PointLight light;
    Wall walls[MOST_WALLS];
    int wall_count;
} Lamp;

typedef struct Sample {
    float shade, sky, lamps[3];
} Sample;

struct Baker {
    Atmosphere atmosphere;
    Basis sunward; /* z points at the sun, so whatever can shade a place is in one column */
    Blocker *blockers;
    Tree tree;
    int *found;
    Lamp *lamps;
    int lamp_count;
    Sample *samples;
    Arena arena;
};

/* A chart's lumels: the first is at `corner`, and the others whole steps from it. */
typedef struct Grid {
    Vec3 corner, across, up, normal;
    int width, height, prop;
    double softness; /* m over which a shadow's edge fades */
} Grid;

/* A quantity that changes evenly over a grid. */
typedef struct Slope {
    float start, across, up;
} Slope;

typedef struct Span {
    int first, last;
} Span;

static inline Slope slope_of(const Grid *grid, Vec3 from, Vec3 direction)
{
    return (Slope){(float)v3_dot(v3_sub(grid->corner, from), direction),
                   (float)v3_dot(grid->across, direction), (float)v3_dot(grid->up, direction)};
}

static inline float slope_at(Slope slope, int x, int y)
{
    return slope.start + slope.across * (float)x + slope.up * (float)y;
}

/* Where a slope is within some limit of zero: in each row, a run of lumels about a middle. */
typedef struct Band {
    float middle, slant, half;
} Band;

/* The lumels at which three slopes are all within their limits. */
typedef struct Region {
    Band bands[3];
    Span rows;
} Region;

static inline Band band_of(Slope slope, float limit)
{
    float run = 1 / copysignf(glm_max(fabsf(slope.across), 1e-6F), slope.across);
    return (Band){-slope.start * run, -slope.up * run, limit * fabsf(run)};
}

static inline Span span_within(const Band bands[3], int length, int row)
{
    float first = -1, last = (float)length - 1;
    for (int k = 0; k < 3; k++) {
        float middle = bands[k].middle + bands[k].slant * (float)row;
        first = glm_max(middle - bands[k].half, first);
        last = glm_min(middle + bands[k].half, last);
    }
    return first < last ? (Span){(int)(first + 1), (int)(last + 1) - 1} : (Span){0, -1};
}

static inline Region region_of(const Grid *grid, const Slope slopes[3], const double limits[3])
{
    Region region;
    Band upward[3]; /* along the grid's middle column, and as wide as any column needs */
    for (int k = 0; k < 3; k++) {
        float aside = slopes[k].across * (float)(grid->width - 1) / 2;
        region.bands[k] = band_of(slopes[k], (float)limits[k]);
        upward[k] = band_of((Slope){slopes[k].start + aside, slopes[k].up, 0},
                            (float)limits[k] + fabsf(aside));
    }
    region.rows = span_within(upward, grid->height, 0);
    return region;
}

static inline double middling_half(const Blocker *box)
{
    const double *half = box->half;
    return clamp(half[0], lesser(half[1], half[2]), greater(half[1], half[2]));
}

Lamp lamp_among_walls(Baker *baker, PointLight light);
/* Adds its light to the baker's samples. */
void lamp_shine(Baker *baker, const Grid *grid, const Lamp *source);
