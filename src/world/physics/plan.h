/* What never changes about a body, and where its changing part lies in the state. */
#pragma once

#include "world/dynamics.h"
#include "world/physics/solver.h"
#include "world/roles.h"

/* The state has room for this many contacts for each loose piece. */
enum { LOOSE_CONTACTS = 14, WALL_CONTACTS = 6, SPARE_CONTACTS = 128 };

typedef enum BodyKind {
    BODY_FREE,
    BODY_RAILED,   /* a plate or a door: it slides between two stops, and has no weight */
    BODY_ANCHORED, /* stands still until it breaks */
    BODY_VISITOR,  /* stands in for the player, whose own motion is the controller's */
} BodyKind;

typedef struct BodyPlan {
    BodyKind kind;
    double friction; /* these two are its thing's, kept at hand for the contacts */
    bool belted;
    const Thing *thing; /* NULL for the visitor */
    int first_piece, piece_count;
    double mass; /* a wall that breaks gives way as if it had some */
    Vec3 centre; /* of mass, in the thing's frame */
    Basis inertia, inverse_inertia;
    double radius;       /* about the centre, holding all of it */
    double swing_radius; /* the same without its rounding, which turning does not move */
    bool round;          /* it can roll */
    Vec3 home, rail;     /* where its centre starts; the unit vector along which it slides */
    double travel;
} BodyPlan;

typedef struct Metal {
    int thing;
    int first_piece, piece_count; /* among the loose pieces, or the world's `fixed` or `movers` */
    double size;                  /* its longest side */
} Metal;

/* A contact as it is remembered for the next tick. They are kept in the order of `piece`. */
PADDING_FORBIDDEN
typedef struct Memory {
    int32_t piece;
    int32_t other; /* a loose piece if there are that many; else a fixed one, a mover or a stop */
    int32_t count;
    float points[MOST_POINTS][3]; /* in the body's frame */
    Impulses impulses;
    int32_t unused;
} Memory;
PADDING_ALLOWED

static inline Body *bodies_in(const DynamicsState *state)
{
    return (Body *)(state + 1);
}

static inline Shot *shots_in(const Dynamics *dynamics, const DynamicsState *state)
{
    return (Shot *)((char *)state + dynamics->shots_at);
}

static inline uint8_t *charges_in(const Dynamics *dynamics, const DynamicsState *state)
{
    return (uint8_t *)state + dynamics->charges_at;
}

static inline uint8_t *goals_in(const Dynamics *dynamics, const DynamicsState *state)
{
    return (uint8_t *)state + dynamics->goals_at;
}

static inline Memory *memories_in(const Dynamics *dynamics, const DynamicsState *state)
{
    return (Memory *)((char *)state + dynamics->contacts_at);
}

static inline int visitor_of(const Dynamics *dynamics)
{
    return dynamics->world->loose.count;
}

/* In `pieces`, the member `thing` of the visitor's is NO_THING. */
static inline int body_of_piece(const Dynamics *dynamics, int piece)
{
    int thing = dynamics->pieces.items[piece].thing;
    return thing == NO_THING ? visitor_of(dynamics) : dynamics->body_of[thing];
}

/* A solid given about a body's centre, in the world. */
static inline Solid solid_placed(const Solid *local, Vec3 centre, const Basis *axes)
{
    Solid solid = {v3_add(centre, basis_to_world(axes, local->at)), *axes, local->half,
                   local->radius, false};
    if (!local->aligned)
        solid.axes =
            (Basis){basis_to_world(axes, local->axes.x), basis_to_world(axes, local->axes.y),
                    basis_to_world(axes, local->axes.z)};
    return solid;
}

static inline Quat swung(Quat turn, Vec3 swing)
{
    /* tan(angle / 2) by its series, which is good enough for one tick. */
    Vec3 half = v3_scale(swing, 0.5 + v3_dot(swing, swing) / 24);
    return quat_unit(quat_then(turn, (Quat){half.x, half.y, half.z, 1}));
}

static inline Basis basis_diagonal(double value)
{
    return (Basis){{value, 0, 0}, {0, value, 0}, {0, 0, value}};
}

/* A symmetric matrix given along `axes`, along the world's axes instead. */
Basis tensor_turned(const Basis *tensor, const Basis *axes);
/* Fills in the mass properties, and moves the pieces from the thing's frame to its centre's. */
void plan_weigh(BodyPlan *plan, Piece *pieces);
