/* The rules' vectors: doubles, passed by value, with the order of every sum fixed. The renderer has
 * cglm, whose float SIMD paths round differently from one machine to the next. */
#pragma once

#include "base/maths.h"

typedef struct Vec2 {
    double x, y;
} Vec2;

typedef struct Vec3 {
    double x, y, z;
} Vec3;

/* An axis-aligned box. */
typedef struct Bounds {
    Vec3 least, most;
} Bounds;

static inline Vec2 v2(double x, double y)
{
    return (Vec2){x, y};
}

static inline Vec2 v2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 v2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 v2_scale(Vec2 a, double factor)
{
    return (Vec2){a.x * factor, a.y * factor};
}

static inline Vec2 v2_add_scaled(Vec2 a, Vec2 b, double factor)
{
    return (Vec2){a.x + b.x * factor, a.y + b.y * factor};
}

static inline Vec2 v2_lerp(Vec2 from, Vec2 to, double share)
{
    return v2_add_scaled(from, v2_sub(to, from), share);
}

static inline double v2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double v2_length(Vec2 a)
{
    return sqrt(v2_dot(a, a));
}

static inline double v2_distance(Vec2 a, Vec2 b)
{
    return v2_length(v2_sub(a, b));
}

/* Zero when there is no direction. */
static inline Vec2 v2_unit(Vec2 a)
{
    double length = v2_length(a);
    return v2_scale(a, length > 1e-12 ? 1 / length : 0);
}

static inline Vec2 v2_limit(Vec2 a, double longest)
{
    double length = v2_length(a);
    return length > longest ? v2_scale(a, longest / length) : a;
}

static inline Vec3 v3(double x, double y, double z)
{
    return (Vec3){x, y, z};
}

static inline Vec3 v3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 v3_sub(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 v3_scale(Vec3 a, double factor)
{
    return (Vec3){a.x * factor, a.y * factor, a.z * factor};
}

static inline Vec3 v3_add_scaled(Vec3 a, Vec3 b, double factor)
{
    return (Vec3){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static inline Vec3 v3_lerp(Vec3 from, Vec3 to, double share)
{
    return v3_add_scaled(from, v3_sub(to, from), share);
}

static inline double v3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double v3_length(Vec3 a)
{
    return sqrt(v3_dot(a, a));
}

static inline double v3_distance(Vec3 a, Vec3 b)
{
    return v3_length(v3_sub(a, b));
}

/* Zero when there is no direction. */
static inline Vec3 v3_unit(Vec3 a)
{
    double length = v3_length(a);
    return v3_scale(a, length > 1e-12 ? 1 / length : 0);
}

static inline Vec3 v3_limit(Vec3 a, double longest)
{
    double length = v3_length(a);
    return length > longest ? v3_scale(a, longest / length) : a;
}

static inline Vec3 v3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline Vec3 v3_abs(Vec3 a)
{
    return (Vec3){fabs(a.x), fabs(a.y), fabs(a.z)};
}

static inline Vec3 v3_lesser(Vec3 a, Vec3 b)
{
    return (Vec3){lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z)};
}

static inline Vec3 v3_greater(Vec3 a, Vec3 b)
{
    return (Vec3){greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z)};
}

/* Without its height. */
static inline Vec3 v3_flat(Vec3 a)
{
    return (Vec3){a.x, 0, a.z};
}

/* Without its part along a unit normal. */
static inline Vec3 v3_across(Vec3 a, Vec3 normal)
{
    return v3_add_scaled(a, normal, -v3_dot(a, normal));
}

static inline double v3_axis(Vec3 a, int axis)
{
    return axis == 0 ? a.x : axis == 1 ? a.y : a.z;
}

static inline Vec3 v3_of_axis(int axis)
{
    return (Vec3){axis == 0, axis == 1, axis == 2};
}

static inline Bounds bounds_around(Vec3 centre, Vec3 half)
{
    return (Bounds){v3_sub(centre, half), v3_add(centre, half)};
}

static inline Bounds bounds_join(Bounds a, Bounds b)
{
    return (Bounds){v3_lesser(a.least, b.least), v3_greater(a.most, b.most)};
}

static inline Bounds bounds_grown(Bounds a, double margin)
{
    Vec3 by = {margin, margin, margin};
    return (Bounds){v3_sub(a.least, by), v3_add(a.most, by)};
}

static inline Vec3 bounds_centre(Bounds a)
{
    return v3_scale(v3_add(a.least, a.most), 0.5);
}

static inline Vec3 bounds_size(Bounds a)
{
    return v3_sub(a.most, a.least);
}

static inline Bounds bounds_moved(Bounds a, Vec3 by)
{
    return (Bounds){v3_add(a.least, by), v3_add(a.most, by)};
}

/* The point itself, if it is inside. */
static inline Vec3 bounds_nearest(Bounds a, Vec3 point)
{
    return v3_greater(a.least, v3_lesser(point, a.most));
}

/* From 0 to 7: a bit for each axis. */
static inline Vec3 bounds_corner(Bounds bounds, int corner)
{
    return v3(corner & 1 ? bounds.most.x : bounds.least.x,
              corner & 2 ? bounds.most.y : bounds.least.y,
              corner & 4 ? bounds.most.z : bounds.least.z);
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b)
{
    return a->least.x <= b->most.x && b->least.x <= a->most.x && a->least.z <= b->most.z &&
           b->least.z <= a->most.z && a->least.y <= b->most.y && b->least.y <= a->most.y;
}
