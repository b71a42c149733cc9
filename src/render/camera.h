/* Where a picture is taken from. The camera never rolls: y is up. */
#pragma once

#include "base/rotation.h"

typedef struct Camera {
    Vec3 eye, target;
    double field_of_view; /* vertical, degrees */
} Camera;

/* x is right, y is up, and z is the way that it looks. */
Basis camera_axes(const Camera *camera);
/* Where a point falls in a picture of some size, from its top left. False if it is behind. */
bool camera_project(const Camera *camera, Vec2 size, Vec3 point, Vec2 *on_screen);
/* The unit direction from the eye through a point of the picture. */
Vec3 camera_ray(const Camera *camera, Vec2 size, Vec2 on_screen);
