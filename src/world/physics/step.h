/* The stages of one tick of the dynamics, and the working space that they share. */
#pragma once

#include "world/magnets.h"
#include "world/physics/crowd.h"
#include "world/physics/field.h"
#include "world/physics/plan.h"

typedef struct PhysicsTuning {
    double margin;           /* m: things this close count as touching */
    double visitor_margin;   /* m: the controller keeps the player this clear of things, at most */
    double graze;            /* m: an overlap this shallow does not catch a sliding thing */
    double top_speed;        /* m/s */
    double top_spin;         /* radians a second; a ball may spin as fast as it can roll */
    double rolling, rocking; /* of its weight, the force that slows the turning of a ball; a box */
    double calm_distance;    /* m: a body that stays within this... */
    int calm_ticks;          /* ...for this long may sleep */
    int heap;                /* among this many that touch, one is always creeping, so... */
    double heap_distance;    /* ...m: this counts as calm */
    double still_speed;      /* m/s: below this it calms four times as fast */
    double waking_pull;      /* m/s²: a change of field that wakes it */
    double audible_hit;      /* m/s */
    double safe_hit;         /* m/s that do no damage */
    double damage;           /* for each m/s above that */
    double wall_mass;        /* kg that a breakable wall counts as, when it is hit */
    double follow_through;   /* share of its speed that a thing keeps on smashing a wall */
    double plate_travel;     /* m */
    int plate_ticks;         /* for which a plate must be held down */
    double door_motor;       /* m/s² */
    double door_spring;      /* m/s², closing a door that has no motor */
    double rail_drag;        /* per second */
} PhysicsTuning;

static const PhysicsTuning physics = {
    .margin = 0.01,
    .visitor_margin = 0.02,
    .graze = 0.01,
    .top_speed = 100,
    .top_spin = 60,
    .rolling = 0.005,
    .rocking = 0.03,
    .calm_distance = 0.01,
    .calm_ticks = 120,
    .heap = 100,
    .heap_distance = 0.03,
    .still_speed = 0.001,
    .waking_pull = 0.05,
    .audible_hit = 1,
    .safe_hit = 5,
    .damage = 10,
    .wall_mass = 100,
    .follow_through = 0.6,
    .plate_travel = 0.06,
    .plate_ticks = 18,
    .door_motor = 10,
    .door_spring = 1,
    .rail_drag = 4,
};

/* What a loose piece may run into. */
typedef struct Neighbour {
    const Solid *solid;
    Vec3 velocity, spin; /* of the solid's centre; only of a mover */
    int key;             /* as Memory's `other` */
    int thing, body;
} Neighbour;

/* What is known of a contact besides what the solver needs. */
typedef struct Meeting {
    int memory;
    int thing, body; /* the other one */
    Vec3 at;         /* the nearest point */
    double gap;
    bool fresh;                /* they did not press on each other in the last tick; only then... */
    double speed, other_speed; /* ...m/s at which each comes toward the other */
} Meeting;

typedef struct Knock {
    double speed;
    int by; /* a body, or NO_BODY */
    Vec3 at;
} Knock;

/* An island that is only stirred sleeps again at once, unless something comes of it. */
typedef enum Waking { WAKING_NONE, WAKING_STIRRED, WAKING_DISTURBED } Waking;

typedef struct Notes {
    Basis axes;
    Vec3 start_velocity;
    Knock worst;
    double sunk;                   /* m, into anything */
    bool solved, touching;         /* it has contacts; one of them pushed */
    int root, members, calm_ticks; /* of its island; the last two only in the root */
    bool supported;                /* by something that cannot be moved */
    Waking waking;                 /* of the island that has this body's number */
} Notes;

struct DynamicsScratch {
    Motion *motions; /* these three: one for each body */
    Notes *notes;
    Wrench *pulls;

    Solid *solids; /* these four: one for each piece */
    Vec3 *centres;
    Extent *sweeps, *sorted_sweeps;
    ZOrder sorter;
    Crowd crowd;
    int *found;

    Contact *contacts;
    Meeting *meetings;
    Memory *memories;
    int contact_count, memory_count;

    Magnets magnets;
    Field *field;

    Solver *solver;
    Blow blow;
    bool any_waking;
};

typedef struct Step {
    const Dynamics *dynamics;
    const World *world;
    DynamicsState *state;
    Body *bodies;
    DynamicsScratch *work;
    const Visitor *visitor;
    const Drive *drives;
    Events *events;
} Step;

static inline bool body_is_active(const Body *body)
{
    return !body->asleep && !body->gone;
}

/* sleep.c. Anchored bodies are always asleep. */
void sleep_disturb(const Step *step, int body);
/* Wakes the islands that have been disturbed, and loads their motions. */
void sleep_wake_requested(const Step *step);
void sleep_notice_field(const Step *step);
void sleep_wake_neighbours(const Step *step);
void sleep_settle(const Step *step);

/* neighbours.c */
void neighbours_index(const Step *step);
/* Calls `meet` with each solid thing within bounds that is fixed or on a path. */
void neighbours_of_world(const Step *step, Bounds bounds, void (*meet)(void *, const Neighbour *),
                         void *context);
/* The same with the loose pieces, by their bounds over the whole tick. */
void neighbours_loose(const Step *step, Bounds bounds, void (*meet)(void *, const Neighbour *),
                      void *context);

/* contacts.c */
void contacts_find(const Step *step);
void contacts_remember(const Step *step);

/* motion.c */
void motion_load(const Step *step, int index);
Vec3 motion_of_visitor(const World *world, const Visitor *visitor, Vec3 force);
void motions_finish(const Step *step);

/* walls.c: cuts short a motion that would take a body into or through a wall. */
void walls_confine(const Step *step, int body, Quat turn);

/* machines.c */
void machines_switch(const Step *step);
/* Along its rail. */
double machine_acceleration(const BodyPlan *plan, const Body *body);
bool needs_are_met(const Dynamics *dynamics, const DynamicsState *state, const Thing *thing);

/* impacts.c */
void impacts_resolve(const Step *step);
