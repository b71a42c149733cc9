/* A bed holds plants. A plant is a tree of shoots, and a shoot is a row of joints that it reserves
 * when it buds, so a parent always comes before its children. Time here is growth: seconds of
 * voice. Leaves and flowers follow from the shoots, and are no part of the state. */
#pragma once

#include "base/random.h"
#include "base/rotation.h"
#include "games/garden/rules/species.h"

enum { MOST_PLANTS = 48, MOST_SHOOTS = 512, MOST_JOINTS = 2400, NO_JOINT = -1 };

/* Seconds of growth. */
#define SEED_CRACKS 0.5
#define SHOOT_RISES 1.0

PADDING_FORBIDDEN
/* What the voice and the pockets make of whatever grows now. All from 0 to 1. */
typedef struct Look {
    float tone;    /* pitch: colour */
    float curl;    /* an unsteady voice */
    float vigour;  /* onsets: branching */
    float breadth; /* a dark voice: broad leaves */
    Color charm;   /* from pockets; its alpha is how strongly */
} Look;

/* The segment that ends at `at`. A lean is an angle toward the local x and z; y runs along it. */
typedef struct Joint {
    Vec3 at;
    Quat turn;
    Vec2 rest, bend;
    double limit;   /* of the bend, radians */
    double settled; /* a new joint takes up its rest angle gradually, 0 to 1 */
    double load;    /* metres of stem that it carries, its own included */
    Look look;
} Joint;

typedef struct Shoot {
    int plant, tier;
    int root;   /* 1 for a root */
    int parent; /* the joint that it buds from, or NO_JOINT at the seed */
    int first, count, room;
    int buds;
    double length, goal;
    double age, duration; /* a bud sleeps while its age is negative */
    double ripeness;      /* of its next bud */
    double phase;         /* radians: where around it buds, leaves and coils start */
    Vec2 drift;           /* the curvature that wanders */
    Quat base;            /* against its parent */
    Quat aim;             /* where its tip would face, unbent and unfurled */
    Random random;
} Shoot;

typedef struct Plant {
    Vec3 at; /* of its seed; joints are measured from here */
    double growth, size;
    double length, root_length, height, spread;
    int species, stems;
    int clump; /* how many like it are drawn around it */
    int rooted;
    Look look;
    Random random;
} Plant;

typedef struct Bed {
    int plant_count, shoot_count, joint_count, unused;
    Plant plants[MOST_PLANTS];
    Shoot shoots[MOST_SHOOTS];
    Joint joints[MOST_JOINTS];
} Bed;
PADDING_ALLOWED

/* What one plant is given in one tick. */
typedef struct Care {
    double growth; /* seconds */
    Vec3 light;
    bool onset; /* wakes the sleeping buds */
} Care;

enum GardenEvent {
    EVENT_CRACK = EVENT_OF_GAME,
    EVENT_BUD,    /* subject: the tier */
    EVENT_BLOOM,  /* the plant is full grown */
    EVENT_SOWN,   /* subject: the plant */
    EVENT_POCKET, /* subject: the note; other: 1 for an echo; amount: the notes in the chord */
};

/* NULL when the bed is full. */
Plant *bed_sow(Bed *bed, int species, Vec3 at, Look look, uint64_t seed);
void bed_clear(Bed *bed);
/* Lengthens, splits and buds. */
void bed_grow(Bed *bed, int plant, const Species *species, Care care, Events *events);
/* Bends toward the light, then works out where every joint is and what it carries. */
void bed_pose(Bed *bed, int plant, const Species *species, Vec3 light, double seconds);

/* How far into the roll of a furled tip a share of its shoot lies, from 0 to 1. */
double shoot_rolled(const Shoot *shoot, double share);
/* The way that the light draws a stem, at most 1 long. A plant leans to it as a whole, more than it
 * closes around it, so a light overhead leaves the crown open. */
Vec3 light_pull(Vec3 light, Vec3 at);
/* The turn that a lean stands for. */
Quat lean_turn(Vec2 lean);
/* The lean from a frame's own direction toward a unit vector: as long as the sine between them, so
 * that it fades to nothing, and never flips, when the vector is directly behind. */
Vec2 lean_toward(Quat frame, Vec3 direction);

static inline Vec3 shoot_start(const Bed *bed, const Shoot *shoot)
{
    return shoot->parent == NO_JOINT ? v3(0, 0, 0) : bed->joints[shoot->parent].at;
}

static inline const Joint *shoot_tip(const Bed *bed, const Shoot *shoot)
{
    return &bed->joints[shoot->first + shoot->count - 1];
}

static inline double shoot_segment(const Shoot *shoot)
{
    return shoot->goal / shoot->room;
}

/* Growth since the tip passed a share of the shoot's full length; negative before it has. */
static inline double shoot_age_at(const Shoot *shoot, double share)
{
    return shoot->age - shoot->duration * (1 - sqrt(greater(1 - share, 0)));
}

static inline bool plant_is_grown(const Plant *plant, const Species *species)
{
    return plant->growth >= species->seconds;
}
