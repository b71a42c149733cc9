/* Dust, sparks and pollen: a fixed pool, in which the oldest make way. It needs no GL to run. */
#pragma once

#include "render/renderer.h"

typedef struct Burst {
    int count;
    Vec3 at, velocity;
    double scatter;        /* m about `at` */
    double speed;          /* m/s at most, in a random direction, added to the velocity... */
    Vec3 across;           /* ...and, when this is a unit vector, at right angles to it */
    double seconds;        /* of life, at most */
    double radius, growth; /* m, and m more by the end */
    double gravity, drag;  /* m/s² down; the rate at which speed is lost, a second */
    SpriteShape shape;
    bool streaks; /* drawn as lines along their motion, as sparks are */
    Color color;
    float shine;
} Burst;

typedef struct Particles Particles;

Particles *particles_open(int most);
void particles_close(Particles *particles);
void particles_clear(Particles *particles);
void particles_burst(Particles *particles, const Burst *burst);
void particles_update(Particles *particles, double seconds);
void particles_draw(const Particles *particles, Renderer *renderer);
