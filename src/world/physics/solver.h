/* Resolves contacts by soft steps: in each of eight substeps, forces are added, last time's
 * impulses applied again, overlaps pushed out by a stiff spring, bodies moved, and the push's speed
 * taken back. It knows nothing of shapes or of the world. */
#pragma once

#include "base/rotation.h"
#include "world/physics/touch.h"

enum { SUBSTEPS = 8 };

/* One body during one tick. Both matrices are symmetric. */
typedef struct Motion {
    Vec3 centre;
    Basis inverse_mass; /* a matrix, so that a door can be heavy in all directions but one */
    Basis inverse_inertia;
    Vec3 acceleration, spin_acceleration;
    Vec3 velocity, spin; /* read and written */
    Vec3 shift, swing;   /* written: how far it moved, and the axis and angle that it turned by */
} Motion;

/* The impulses of one substep. */
PADDING_FORBIDDEN
typedef struct Impulses {
    float normal[MOST_POINTS];
    float friction[3];
    float twist;
} Impulses;
PADDING_ALLOWED

typedef struct Contact {
    int first, second; /* motions; the second is negative for what cannot be moved */
    Touch touch;
    double friction;
    Vec3 surface;      /* the first's velocity, less the second's, at which nothing slips */
    Vec3 surface_spin; /* the same for spin, about the first point */
    Impulses impulses; /* read and written */
    bool pushed;       /* written: they pressed on each other at some time in the tick */
} Contact;

typedef struct Solver Solver;

Solver *solver_open(int motion_count, int most_contacts);
void solver_close(Solver *solver);
/* Moves the motions that the contacts name through one tick, and leaves the others alone. */
void solver_run(Solver *solver, Motion *motions, Contact *contacts, int contact_count,
                double seconds);
