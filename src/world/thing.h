/* A thing is a shape with any mix of properties, so a moving, deadly, charged platform needs no
 * code of its own. This is a thing as its level gives it; where it is later belongs to the state.
 */
#pragma once

#include "base/rotation.h"
#include "engine/schema.h"
#include "world/looks.h"

typedef enum Shape {
    SHAPE_BOX,
    SHAPE_SPHERE,
    SHAPE_CAPSULE,  /* along its own y */
    SHAPE_COMPOUND, /* its `parts` move as one */
    SHAPE_GROUP,    /* its `things` are placed together, and then go their own ways */
} Shape;

typedef enum Charge { CHARGE_NONE, CHARGE_PLUS, CHARGE_MINUS } Charge;
extern const char *const charge_names[];

typedef enum Enemy { ENEMY_NONE, ENEMY_ROLLER, ENEMY_FLYER, ENEMY_GIANT } Enemy;

typedef LIST_OF(Vec3) PointList;
typedef LIST_OF(struct Thing) ThingList;

/* From where the thing stands, through each offset in turn. */
typedef struct Path {
    const Node *origin;
    PointList through;
    double seconds; /* for each leg */
    double wait;    /* seconds at each point */
    double phase;   /* share of the whole round already done at tick 0 */
    bool loop;      /* from the last point straight to the first, instead of back the same way */
    bool steady;    /* no easing at the points */
} Path;

typedef struct Repeat {
    const Node *origin;
    int count;
    Vec3 step;
    Vec3 turn;    /* degrees added to each copy */
    double phase; /* added to each copy's path */
} Repeat;

typedef struct Thing {
    const Node *origin;
    const char *id;
    Shape shape;
    Vec3 at, size, turn;
    double radius, length; /* a capsule's length is from tip to tip */
    ThingList parts, things;
    Repeat repeat;

    Material material;
    Look look;
    Color color; /* a tint; its alpha is 0 when none is given */

    double mass; /* 0 is fixed */
    Vec3 velocity;
    Vec3 spin; /* degrees a second: for ever if it is fixed, at the start if it is loose */
    double friction;
    Charge charge;
    double field;
    Path path;

    bool goal, deadly, checkpoint;
    double bounce;        /* m/s along its own y */
    const char *teleport; /* the id of the thing that it sends the player to */

    Vec3 belt;                   /* m/s in its own axes: its surface runs, as a conveyor's does */
    double health;               /* 0 cannot be broken */
    bool grille;                 /* shots pass through it */
    double plate;                /* newtons that press it in along its own y */
    Vec3 door;                   /* how far it slides to open, in its own axes */
    bool latch;                  /* a plate that stays pressed */
    LIST_OF(const char *) needs; /* the plates that open this door or goal */
    bool needs_clear;            /* it opens once no enemy is left */
    Enemy enemy;                 /* faces along its own z */
    double sight;

    int *needed;     /* worked out: the indices of `needs` */
    Pose pose;       /* worked out: where it starts, with its groups and repeats applied */
    int destination; /* worked out: the index of `teleport` */
} Thing;

extern const Schema thing_schema;
extern const Property thing_item, point_item;

/* What a thing is made of: a compound's parts, or else the thing itself. */
static inline int thing_shape_count(const Thing *thing)
{
    return thing->shape == SHAPE_COMPOUND ? thing->parts.count : 1;
}

static inline const Thing *thing_shape(const Thing *thing, int index)
{
    return thing->shape == SHAPE_COMPOUND ? &thing->parts.items[index] : thing;
}

/* Of a box, a sphere or a capsule, along its own axes. */
static inline Vec3 shape_size(const Thing *shape)
{
    double across = 2 * shape->radius;
    return shape->shape == SHAPE_BOX ? shape->size
                                     : v3(across, greater(across, shape->length), across);
}

/* Where one of its shapes stands, when the thing stands at `pose`. */
static inline Pose thing_shape_pose(const Thing *thing, const Thing *shape, Pose pose)
{
    return shape == thing ? pose : pose_within(pose, shape->pose);
}

/* Where a thing that is not loose stands at any time, which may lie between two ticks. */
Pose thing_pose_at(const Thing *thing, double tick);
