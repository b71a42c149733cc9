/* A rotation is stored as a unit quaternion, and used as the three axes that it gives. */
#pragma once

#include "base/vector.h"

typedef struct Quat {
    double x, y, z, w;
} Quat;

typedef struct Basis {
    Vec3 x, y, z;
} Basis;

typedef struct Pose {
    Vec3 at;
    Quat turn;
} Pose;

#define QUAT_IDENTITY ((Quat){0, 0, 0, 1})

Quat quat_about(Vec3 unit_axis, double angle);
/* Degrees about the world's x, then y, then z, as level files give them. */
Quat quat_from_degrees(Vec3 degrees);
/* The shortest turn from one unit vector to another. */
Quat quat_between(Vec3 from, Vec3 to);
/* `first`, then `second`. */
Quat quat_then(Quat first, Quat second);
Quat quat_inverse(Quat turn);
Quat quat_unit(Quat turn);
Quat quat_blend(Quat from, Quat to, double share);
Vec3 quat_apply(Quat turn, Vec3 vector);
Basis quat_basis(Quat turn);

Pose pose_blend(Pose from, Pose to, double share);
/* Where `inner`, given in the frame of `outer`, is in the world. */
Pose pose_within(Pose outer, Pose inner);

static inline Vec3 pose_to_world(Pose pose, Vec3 local)
{
    return v3_add(pose.at, quat_apply(pose.turn, local));
}

static inline Vec3 pose_to_local(Pose pose, Vec3 world)
{
    return quat_apply(quat_inverse(pose.turn), v3_sub(world, pose.at));
}

static inline Vec3 basis_to_world(const Basis *basis, Vec3 local)
{
    return v3_add_scaled(v3_add_scaled(v3_scale(basis->x, local.x), basis->y, local.y), basis->z,
                         local.z);
}

static inline Vec3 basis_to_local(const Basis *basis, Vec3 world)
{
    return (Vec3){v3_dot(basis->x, world), v3_dot(basis->y, world), v3_dot(basis->z, world)};
}
