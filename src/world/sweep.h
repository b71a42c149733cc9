/* Moving an upright box among obstacles without ever entering one.
 *
 * The box rests SKIN away from what it touches, and is stopped only by what it would come within
 * half that of. So the side of the next floor tile, which it passes at SKIN, never catches it. */
#pragma once

#include "world/character.h"

#define SKIN 2e-4

typedef struct Mover {
    Vec3 at;
    Vec3 half; /* less the skin */
    Obstacles obstacles;
} Mover;

typedef struct Hit {
    const Obstacle *obstacle; /* NULL if the way was clear */
    double share;             /* of the way that was */
    Vec3 normal;
} Hit;

/* How a point of an obstacle moves. */
Vec3 obstacle_velocity_at(const Obstacle *obstacle, Vec3 point);

/* What would stop it. Obstacles that it is already inside do not. */
Hit sweep_test(const Mover *mover, Vec3 delta);
/* Goes as far as it can. */
Hit sweep_move(Mover *mover, Vec3 delta);
/* What is left of a motion along a surface, or along its crease with one met earlier (zero if
 * none). */
Vec3 sweep_deflect(Vec3 motion, Vec3 normal, Vec3 earlier_normal);
/* Goes as far as it can, and on along what it meets. */
void sweep_slide(Mover *mover, Vec3 delta);
/* Gets round the edge that stopped `delta` by going up to `aside` out of the way and then as far
 * back as it can. Returns that last hit, or leaves the mover where it was and returns none. */
Hit sweep_round(Mover *mover, Hit blocked, Vec3 delta, Vec3 aside);
/* Gives way to obstacles that have moved, except one that has already carried it. Returns false if
 * that leaves it no room. */
bool sweep_give_way(Mover *mover, int carrier);
