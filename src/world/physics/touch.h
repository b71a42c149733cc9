/* Where two solids touch, or soon will. Two boxes are ODE's to clip, and that is all we ask of it:
 * its colliders for round shapes abort the program on some degenerate overlaps. */
#pragma once

#include "world/solid.h"

enum { MOST_POINTS = 4 };

typedef struct Touch {
    Vec3 normal; /* from the second solid toward the first */
    Vec3 points[MOST_POINTS];
    double gaps[MOST_POINTS]; /* negative where they overlap */
    int count;
} Touch;

/* False when they are more than `margin` apart. */
bool touch_find(const Solid *first, const Solid *second, double margin, Touch *touch);
