/* The charged things of one moment, as the force law sees them. The rules and the picture both
 * start from this list, so what is drawn is what acts. */
#pragma once

#include "world/dynamics.h"

typedef struct MagnetLaw {
    double fade;       /* m: two points closer than this have no clear direction */
    double wall_ratio; /* a thing this many times longer than another is a wall to it */
    double shot_mass, shot_reach, shot_size, shot_seconds;
} MagnetLaw;

static const MagnetLaw magnet_law = {
    .fade = 0.05,
    .wall_ratio = 4,
    .shot_mass = 50,
    .shot_reach = 2,
    .shot_size = 1,
    .shot_seconds = 5,
};

/* Its bubble is made of spheres of radius `reach` about its points; to a much smaller thing, of its
 * solids grown by `reach`. */
typedef struct Magnet {
    int thing; /* for a shot, what it is stuck to; NO_THING for the player */
    int shot;  /* the slot, or -1 for a thing */
    int body;  /* what the force moves, or NO_BODY */
    Charge charge;
    double mass; /* infinite when it is fixed */
    double reach;
    double size; /* its longest side */
    Vec3 centre;
    Bounds bounds; /* of its solids */
    Vec3 *points;
    Solid *solids;
    int point_count, solid_count;
} Magnet;

typedef struct Magnets {
    Magnet *items;
    int count;
    Vec3 *points;
    Solid *solids;
    int point_count, solid_count;
    int room, point_room;
    int *found;
} Magnets;

/* Two magnets whose bubbles overlap. */
typedef struct Link {
    int first, second; /* into the list */
    Vec3 from, to;     /* their two nearest points, or the nearest point of a wall */
    double share;      /* of the greatest force that the law could give them, from 0 to 1 */
} Link;

/* With room for everything in the level that could be charged. */
Magnets magnets_open(const Dynamics *dynamics);
void magnets_close(Magnets *magnets);
/* Lists every charged loose thing and shot, and the other charged things within bounds. */
void magnets_gather(Magnets *magnets, const Dynamics *dynamics, const DynamicsState *state,
                    Bounds bounds);
/* Whether two of the list act on each other, and how. */
bool magnets_link(const Magnets *magnets, int first, int second, Link *link);

/* The three parts of magnets_gather, for the rules. A body that touches something is taken `lead`
 * seconds ahead. */
void magnets_start_with_bodies(Magnets *magnets, const Dynamics *dynamics,
                               const DynamicsState *state, double lead);
void magnets_add_visitor(Magnets *magnets, const Dynamics *dynamics, const Visitor *visitor);
void magnets_add_built_in(Magnets *magnets, const Dynamics *dynamics, const DynamicsState *state,
                          Bounds bounds);

/* The nearest point of its surface. */
Vec3 magnet_nearest(const Magnet *magnet, Vec3 point);

/* The force between two points, as a share of strength times the lesser mass. */
static inline double law_share(double distance, double reaches)
{
    return distance < reaches ? (reaches - distance) / (reaches + distance) : 0;
}

/* In floats, as the inner loop has them, so that no pair is counted in both ways or in neither. */
static inline bool size_is_wall_to(double large, double small)
{
    return (float)large > (float)magnet_law.wall_ratio * (float)small;
}

static inline bool magnet_is_wall_to(const Magnet *large, const Magnet *small)
{
    return size_is_wall_to(large->size, small->size);
}
