/* A box, sphere or capsule standing somewhere, and the questions that are asked of one. */
#pragma once

#include "world/thing.h"

typedef struct Solid {
    Vec3 at;
    Basis axes;
    Vec3 half;     /* of a box; of a capsule's spine, along y; zero for a sphere */
    double radius; /* zero for a box */
    bool aligned;  /* its axes are the world's */
} Solid;

/* How far apart two shapes are along the direction that parts them most; negative if they overlap.
 */
typedef struct Gap {
    double distance;
    Vec3 normal; /* points away from the solid */
} Gap;

/* The shape of a thing that is no compound, or of one of a compound's parts. */
Solid solid_of(const Thing *thing, Pose pose);
/* One of a thing's shapes, and the box about them all, when the thing stands at `pose`. */
Solid thing_solid(const Thing *thing, const Thing *shape, Pose pose);
Bounds thing_bounds(const Thing *thing, Pose pose);
/* How far it reaches from its centre along a unit direction. */
double solid_extent(const Solid *solid, Vec3 direction);
Bounds solid_bounds(const Solid *solid);
/* To an axis-aligned box. Never more than the true distance, and exact on touching. */
Gap solid_gap(const Solid *solid, Vec3 centre, Vec3 half);
/* To a point, exactly. */
Gap solid_point_gap(const Solid *solid, Vec3 point);
/* The nearest point of the surface, also from inside. */
Vec3 solid_nearest(const Solid *solid, Vec3 point);
/* The first touch of a ray with the solid grown by `margin`, within `reach`; a ray that starts
 * inside touches at 0. */
bool solid_ray(const Solid *solid, Vec3 from, Vec3 direction, double reach, double margin,
               Gap *hit);
