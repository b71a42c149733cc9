/* Contacts as the solver holds them: four that share no body, one in each lane. */
#pragma once

#include "base/lanes.h"
#include "world/physics/solver.h"

/* A straight line along which two bodies push each other, and what a unit of impulse does there. */
typedef struct Line {
    Lanes3 direction;
    Lanes3 move_first, move_second;
} Line;

/* The turning that goes with it, for one point. */
typedef struct Row {
    Lanes3 arm_first, arm_second;
    Lanes3 turn_first, turn_second;
    Lanes mass;
    Lanes target; /* the speed along it at which nothing needs doing */
    Lanes impulse;
} Row;

/* Friction acts at the middle of the points: two rows against sliding, and one against twisting. */
typedef struct Batch {
    int first[LANES], second[LANES]; /* motions, counted from 1; 0 never moves */
    int contacts[LANES];
    int filled, point_count;
    int next_open; /* itself, or a later batch with no room before it */

    Line normal, tangents[2];
    Row points[MOST_POINTS], slides[2], twist;
    Lanes first_gaps[MOST_POINTS], gaps[MOST_POINTS], levers[MOST_POINTS];
    Lanes friction, peak;
} Batch;

/* Works out the rest from `contacts` and `filled`. */
void batch_prepare(Batch *batch, const Motion *motions, const Contact *contacts);
void batch_report(const Batch *batch, Contact *contacts);
