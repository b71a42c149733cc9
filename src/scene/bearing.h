/* Directions as angles in radians. These call libm, so they are for views and never for rules. */
#pragma once

#include "base/vector.h"

/* About y; 0 is along +z. */
static inline double bearing_of(Vec3 way)
{
    return atan2(way.x, way.z);
}

/* Above level. */
static inline double elevation_of(Vec3 way)
{
    return atan2(way.y, v3_length(v3_flat(way)));
}

static inline Vec3 way_along(double bearing)
{
    return v3(sin(bearing), 0, cos(bearing));
}

/* A positive pitch looks down. */
static inline Vec3 gaze_along(double bearing, double pitch)
{
    return v3(sin(bearing) * cos(pitch), -sin(pitch), cos(bearing) * cos(pitch));
}
