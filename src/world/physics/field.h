/* The force law, summed over every pair of magnets whose bubbles overlap. */
#pragma once

#include "world/magnets.h"

/* The torque is about the magnet's centre. */
typedef struct Wrench {
    Vec3 force, torque;
} Wrench;

typedef struct Field Field;

Field *field_open(int most_magnets, int most_points);
void field_close(Field *field);
/* One wrench for each magnet, good until the next call. */
const Wrench *field_solve(Field *field, const Magnets *magnets, double strength);
