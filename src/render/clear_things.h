/* The quads that everything seen through is made of. */
#pragma once

#include "render/parts.h"

/* How a quad fades toward its edges. */
static const float peaked = 0, soft = 1, hard = 5;

/* Where a flat shape lies: its middle, and its two half axes. */
typedef struct Plane {
    Vec3 at, right, up;
} Plane;

typedef struct Ink {
    uint8_t color[4];
} Ink;

static inline Ink ink_of(Color color, float shine)
{
    return (Ink){{to_byte(color.r * color.a), to_byte(color.g * color.a),
                  to_byte(color.b * color.a), to_byte(color.a * (1 - shine))}};
}

static inline ClearVertex vertex_at(Vec3 at, double x, double y, float hardness, Ink ink)
{
    return (ClearVertex){{(float)at.x, (float)at.y, (float)at.z},
                         {(float)x, (float)y},
                         hardness,
                         {ink.color[0], ink.color[1], ink.color[2], ink.color[3]}};
}

Plane plane_across(Vec3 at, Vec3 normal, Vec3 along, double radius);
void quads_add(Quads *quads, ClearVertex a, ClearVertex b, ClearVertex c, ClearVertex d);
/* A ring between two shares of the plane's size. `spots` are how faded those two edges are. */
void clear_band(Renderer *renderer, const Plane *plane, Vec2 radii, Vec2 spots, float hardness,
                Ink ink);
