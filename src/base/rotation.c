#include "base/rotation.h"

Quat quat_about(Vec3 unit_axis, double angle)
{
    Vec3 part = v3_scale(unit_axis, steady_sin(angle / 2));
    return (Quat){part.x, part.y, part.z, steady_cos(angle / 2)};
}

Quat quat_from_degrees(Vec3 degrees)
{
    if (degrees.x == 0 && degrees.y == 0 && degrees.z == 0)
        return QUAT_IDENTITY;
    Quat about_x = quat_about(v3(1, 0, 0), radians(degrees.x));
    Quat about_y = quat_about(v3(0, 1, 0), radians(degrees.y));
    Quat about_z = quat_about(v3(0, 0, 1), radians(degrees.z));
    return quat_then(quat_then(about_x, about_y), about_z);
}

Quat quat_between(Vec3 from, Vec3 to)
{
    double cosine = v3_dot(from, to);
    if (cosine < -0.999999) {
        Vec3 aside = fabs(from.x) < 0.9 ? v3(1, 0, 0) : v3(0, 1, 0);
        return quat_about(v3_unit(v3_cross(from, aside)), PI);
    }
    Vec3 axis = v3_cross(from, to);
    return quat_unit((Quat){axis.x, axis.y, axis.z, 1 + cosine});
}

Quat quat_then(Quat first, Quat second)
{
    Quat a = second, b = first;
    return (Quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                  a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                  a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                  a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

Quat quat_inverse(Quat turn)
{
    return (Quat){-turn.x, -turn.y, -turn.z, turn.w};
}

static double quat_dot(Quat a, Quat b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

Quat quat_unit(Quat turn)
{
    double length = sqrt(quat_dot(turn, turn));
    if (length < 1e-12)
        return QUAT_IDENTITY;
    return (Quat){turn.x / length, turn.y / length, turn.z / length, turn.w / length};
}

Quat quat_blend(Quat from, Quat to, double share)
{
    double kept = 1 - share, taken = quat_dot(from, to) < 0 ? -share : share;
    return quat_unit((Quat){from.x * kept + to.x * taken, from.y * kept + to.y * taken,
                            from.z * kept + to.z * taken, from.w * kept + to.w * taken});
}

Vec3 quat_apply(Quat turn, Vec3 vector)
{
    Vec3 axis = {turn.x, turn.y, turn.z};
    Vec3 twice = v3_scale(v3_cross(axis, vector), 2);
    return v3_add(v3_add_scaled(vector, twice, turn.w), v3_cross(axis, twice));
}

Basis quat_basis(Quat turn)
{
    double x = turn.x, y = turn.y, z = turn.z, w = turn.w;
    return (Basis){{1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)},
                   {2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)},
                   {2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)}};
}

Pose pose_blend(Pose from, Pose to, double share)
{
    return (Pose){v3_lerp(from.at, to.at, share), quat_blend(from.turn, to.turn, share)};
}

Pose pose_within(Pose outer, Pose inner)
{
    return (Pose){pose_to_world(outer, inner.at), quat_then(inner.turn, outer.turn)};
}
