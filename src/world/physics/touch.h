/* Where two solids touch, or soon will. This is all that we ask of ODE. */
#pragma once

#include "world/solid.h"

enum { MOST_POINTS = 4 };

typedef struct Touch {
    Vec3 normal; /* from the second solid toward the first */
    Vec3 points[MOST_POINTS];
    double gaps[MOST_POINTS]; /* negative where they overlap */
    int count;
} Touch;

/* Each thread needs its own. */
typedef struct Toucher Toucher;

Toucher *toucher_open(void);
void toucher_close(Toucher *toucher);
/* False when they are more than `margin` apart. */
bool touch_find(Toucher *toucher, const Solid *first, const Solid *second, double margin,
                Touch *touch);
