/* A box in the world that is being filled with props. The same dressing serves what is baked once
 * and what is drawn in each frame: only the wardrobe that the props go to differs. */
#pragma once

#include "scene/district.h"

/* Past the first, looks give way to bare boxes; past the second, things are not drawn at all. */
enum { MANY_PROPS = 100000, MOST_BAKED_PROPS = 300000 };

typedef struct Wardrobe {
    const District *district;
    Renderer *renderer; /* props go straight to it; or, when it is NULL, to the lists */
    ARRAY_OF(Prop) props;
    ARRAY_OF(PointLight) lamps;
    ARRAY_OF(Vec3) smoke; /* the tops of chimneys */
    bool sparing;         /* a huge level goes without trims and supports */
    float flash;
    int wash;
    Color glass; /* unless its alpha is 0, props are drawn as phantoms */
} Wardrobe;

typedef struct Finish {
    Surface surface;
    Color tint;
    float glow;
    unsigned flags;
} Finish;

typedef struct Fitting {
    Wardrobe *wardrobe;
    Pose pose;
    Vec3 size;
} Fitting;

static inline Finish painted(Color color)
{
    return (Finish){.surface = SURFACE_PAINT, .tint = color};
}

static inline Finish shining(Color color)
{
    return (Finish){.tint = color, .glow = 1, .flags = PROP_SKIN | PROP_NO_BEVEL};
}

static inline Finish flagged(Finish finish, unsigned flags)
{
    finish.flags |= flags;
    return finish;
}

/* How many of something fit along a length: at least one, and not too many to draw. */
static inline int repeats(double length, double spacing)
{
    return (int)clamp(floor(length / spacing + 0.5), 1, 48);
}

/* The place of a post, of `gaps` + 1 that span a length. */
static inline double post_at(double length, int post, int gaps)
{
    return length * ((double)post / gaps - 0.5);
}

/* The middle of a cell, counted row by row, of a grid that runs from -0.5 to 0.5 each way. */
static inline Vec2 grid_middle(int cell, int columns, int rows)
{
    int row = cell / columns;
    return v2((cell % columns + 0.5) / columns - 0.5, (row + 0.5) / rows - 0.5);
}

/* Places are in the fitting's own axes, from its centre. */
Vec3 fitting_point(const Fitting *fitting, Vec3 at);
Vec3 fitting_direction(const Fitting *fitting, Vec3 direction);
/* The same box, with one of its axes (0, 1 or 2) as y. */
Fitting fitting_along(const Fitting *fitting, int axis);
/* The same box, with one of its upright sides (0 to 3) as +z. */
Fitting fitting_facing(const Fitting *fitting, int side);
int longest_axis(Vec3 size);
int shortest_axis(Vec3 size);

void fit(const Fitting *fitting, Form form, Vec3 at, Vec3 size, Finish finish);
void fit_turned(const Fitting *fitting, Form form, Pose pose, Vec3 size, Finish finish);
/* A square bar between two points. */
void fit_bar(const Fitting *fitting, Vec3 from, Vec3 to, double thickness, Finish finish);
/* A band round its upright sides, from its top down, that stands a little proud of them. */
void fit_band(const Fitting *fitting, double below_top, double height, Finish finish);
/* A flat picture on its +z side; `layer` lifts it above others. */
void fit_decal(const Fitting *fitting, Vec2 at, Vec2 size, int layer, Finish finish);
/* Only what is baked gives light or smoke. */
void fit_lamp(const Fitting *fitting, Vec3 at, Color color, double reach, double power);
void fit_smoke(const Fitting *fitting, Vec3 at);
/* From 0 to 1, and always the same for a box in the same place. */
double fitting_chance(const Fitting *fitting, int question);
