/* What moves in a World by itself: loose things, charges, plates and doors.
 *
 * A game keeps a Dynamics in its definition, ends its state with a DynamicsState of
 * dynamics_state_size bytes, and plays a tick in this order:
 *
 *     pull = dynamics_tick(...);                     loose things move, and feel the player
 *     surroundings_gather(near, world, tick, reach); the tick before dynamics_tick
 *     dynamics_surround(..., near, reach);
 *     player_move(...);                              with `pull` in its intent
 *
 * With nothing loose the state is sixteen bytes, and a tick costs only the pull on the player. */
#pragma once

#include "world/player.h"

enum {
    MOST_LOOSE_PIECES = 10000,
    MOST_SHOTS = 16, /* stuck at once; one more takes the oldest one's place */
    NO_BODY = -1,
};

/* EVENT_IMPACT's `other` is NO_THING when it is the player. */
typedef enum DynamicsEvent {
    EVENT_DAMAGED = EVENT_AFTER_WORLD, /* `subject` lost `amount` of its health */
    EVENT_BROKE,                       /* `subject` is gone; `direction` was its velocity */
    EVENT_FELL_OUT,                    /* `subject` is gone */
    EVENT_SWITCHED,   /* a plate, door or goal: `amount` is 1 when pressed or opening, else 0 */
    EVENT_SHOT_FADED, /* `at` */
    EVENT_ROOM_CLEARED,
    EVENT_AFTER_DYNAMICS,
} DynamicsEvent;

/* A charged point, stuck to something that is not metal. */
PADDING_FORBIDDEN
typedef struct Shot {
    Vec3 at; /* in the frame of the thing */
    int32_t thing;
    int16_t ticks_left; /* 0 for an empty slot */
    int16_t charge;
} Shot;

typedef struct Body {
    Pose pose; /* of its centre of mass; dynamics_pose gives the thing's own */
    Vec3 velocity, spin;
    Pose calm_pose;                 /* where it has stayed for `calm_ticks` */
    Vec3 slept_force, slept_torque; /* the field that it fell asleep in */
    double health;
    int32_t calm_ticks;
    int32_t island;        /* sleepers that share one wake together */
    int32_t pressed_ticks; /* of a plate */
    uint8_t asleep, gone, touching;
    uint8_t switched; /* a plate that is pressed, or a door that is driven open */
} Body;

/* Followed by the bodies, the shots, the charges, the goals and the contacts. */
typedef struct DynamicsState {
    int64_t tick;
    int32_t contact_count;
    int16_t enemies_left;
    uint8_t recharged, undermined; /* since the last tick, a charge has changed; a thing has gone */
} DynamicsState;
PADDING_ALLOWED

typedef struct Dynamics {
    const World *world;
    Vec3 player_half;
    bool rechargeable; /* charges can change, and shots can stick */

    /* Worked out by dynamics_prepare. Bodies are in the order of world->loose, then the player. */
    int body_count;
    struct BodyPlan *plans;
    LIST_OF(Piece) pieces;        /* of the bodies, about their centres of mass */
    int *body_of;                 /* for each thing; NO_BODY unless it is loose */
    LIST_OF(int) railed;          /* the bodies of plates and doors */
    LIST_OF(int) gated;           /* goals that wait for plates or for a clear room */
    LIST_OF(struct Metal) metals; /* all that is, or can be, charged */
    int *metal_of;                /* for each thing; negative if it is not among them */
    double widest_field;
    int most_contacts;
    size_t shots_at, charges_at, goals_at, contacts_at; /* offsets in the state */
} Dynamics;

typedef struct DynamicsScratch DynamicsScratch;

/* The player, as loose things and magnets feel it. */
typedef struct Visitor {
    const Character *body; /* NULL while dead */
    double mass;
    Vec3 shove; /* newtons with which it leans on what it walks into */
    Charge charge;
    double field;
} Visitor;

/* What a body does by its own power during one tick. */
typedef struct Drive {
    Vec3 force, torque;
    Vec3 tread;      /* the velocity at which its underside carries it over the ground */
    double steering; /* and the radians a second at which that turns it about its own y */
} Drive;

/* The fastest thing that hit the visitor in a tick. */
typedef struct Blow {
    int thing; /* NO_THING if there was none */
    double speed;
    Vec3 direction;
} Blow;

/* Fill in the first three members, after world_prepare. */
bool dynamics_prepare(Dynamics *dynamics, Arena *arena, Error *error);
size_t dynamics_state_size(const Dynamics *dynamics);
size_t dynamics_live_size(const Dynamics *dynamics, const DynamicsState *state);
DynamicsScratch *dynamics_scratch_open(const Dynamics *dynamics);
void dynamics_scratch_close(DynamicsScratch *scratch);
void dynamics_start(const Dynamics *dynamics, DynamicsState *state);

/* Returns the magnetic acceleration of the visitor, damping included. `drives` is NULL, or has one
 * for each body. */
Vec3 dynamics_tick(const Dynamics *dynamics, DynamicsState *state, DynamicsScratch *scratch,
                   const Visitor *visitor, const Drive *drives, Events *events);
/* Of the tick just played. */
Blow dynamics_blow(const DynamicsScratch *scratch);
/* Adds the loose things within bounds, and takes away the goals that are still shut. */
void dynamics_surround(const Dynamics *dynamics, const DynamicsState *state, Surroundings *near,
                       Bounds bounds);
/* Adds "things" to a line of the trace. */
void dynamics_observe(const Dynamics *dynamics, const DynamicsState *state, const Character *player,
                      Charge player_charge, json_t *line);

/* These two need a rechargeable world. */
void dynamics_set_charge(const Dynamics *dynamics, DynamicsState *state, int thing, Charge charge);
/* Sticks a shot to a thing; CHARGE_NONE takes away the shots near that point instead. */
void dynamics_stick_shot(const Dynamics *dynamics, DynamicsState *state, int thing, Vec3 at,
                         Charge charge);

/* Questions about any thing, be it fixed, moving or loose. */
Pose dynamics_pose(const Dynamics *dynamics, const DynamicsState *state, int thing);
Charge dynamics_charge(const Dynamics *dynamics, const DynamicsState *state, int thing);
/* NULL unless it is loose. */
const Body *dynamics_body(const Dynamics *dynamics, const DynamicsState *state, int thing);
/* Broken, or fallen out of the level. */
bool dynamics_is_gone(const Dynamics *dynamics, const DynamicsState *state, int thing);
/* A plate that is pressed, a door that is driven open, or a goal that can be used. */
bool dynamics_is_on(const Dynamics *dynamics, const DynamicsState *state, int thing);
/* How far a plate or door has slid, from 0 to 1. */
double dynamics_travel(const Dynamics *dynamics, const DynamicsState *state, int thing);

/* MOST_SHOTS of them, in a rechargeable world. */
const Shot *dynamics_shots(const Dynamics *dynamics, const DynamicsState *state);
Vec3 dynamics_shot_at(const Dynamics *dynamics, const DynamicsState *state, const Shot *shot);

/* The first solid thing of any kind that a ray meets. */
bool dynamics_ray(const Dynamics *dynamics, const DynamicsState *state, Ray ray, RayHit *hit);
