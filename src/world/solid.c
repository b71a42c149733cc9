#include "world/solid.h"

/* An edge's axis must part two boxes by this much more than a face's to be preferred. */
static const double edge_preference = 1e-9;
static const double far_apart = 0.25; /* m */

Solid solid_of(const Thing *thing, Pose pose)
{
    Solid solid = {.at = pose.at,
                   .axes = quat_basis(pose.turn),
                   .aligned = pose.turn.x == 0 && pose.turn.y == 0 && pose.turn.z == 0};
    if (thing->shape == SHAPE_BOX)
        solid.half = v3_scale(thing->size, 0.5);
    else
        solid.radius = thing->radius;
    if (thing->shape == SHAPE_CAPSULE)
        solid.half.y = thing->length / 2 - thing->radius;
    return solid;
}

double solid_extent(const Solid *solid, Vec3 direction)
{
    return v3_dot(v3_abs(basis_to_local(&solid->axes, direction)), solid->half) + solid->radius;
}

static Basis basis_abs(const Basis *axes)
{
    return (Basis){v3_abs(axes->x), v3_abs(axes->y), v3_abs(axes->z)};
}

/* Half the size of its bounds. */
static Vec3 upright_half(const Solid *solid)
{
    Basis spread = basis_abs(&solid->axes);
    return v3_add(basis_to_world(&spread, solid->half),
                  v3(solid->radius, solid->radius, solid->radius));
}

Bounds solid_bounds(const Solid *solid)
{
    return bounds_around(solid->at, upright_half(solid));
}

static Vec3 clamp_to(Vec3 point, Vec3 half)
{
    return v3_greater(v3_lesser(point, half), v3_scale(half, -1));
}

/* Between a point and a box about the origin, along the best of the box's axes. */
static Gap gap_along_axes(Vec3 offset, Vec3 half)
{
    Vec3 apart = v3_sub(v3_abs(offset), half);
    if (apart.y >= apart.x && apart.y >= apart.z)
        return (Gap){apart.y, {0, offset.y < 0 ? -1 : 1, 0}};
    if (apart.x >= apart.z)
        return (Gap){apart.x, {offset.x < 0 ? -1 : 1, 0, 0}};
    return (Gap){apart.z, {0, 0, offset.z < 0 ? -1 : 1}};
}

static Gap gap_along(const Solid *solid, Vec3 offset, Vec3 half, Vec3 axis)
{
    double along = v3_dot(offset, axis);
    return (Gap){fabs(along) - v3_dot(v3_abs(axis), half) - solid_extent(solid, axis),
                 along < 0 ? v3_scale(axis, -1) : axis};
}

/* The best of the fifteen axes that can part two boxes. */
static Gap gap_to_turned_box(const Solid *solid, Vec3 offset, Vec3 half)
{
    Basis spread = basis_abs(&solid->axes);
    Vec3 local = basis_to_local(&solid->axes, offset), extent = basis_to_local(&spread, half);
    Gap best = gap_along_axes(local, v3_add(v3_add(solid->half, extent),
                                            v3(solid->radius, solid->radius, solid->radius)));
    best.normal = basis_to_world(&solid->axes, best.normal);
    /* Squarely over a face, that face's axis is the best. Far away, any that parts them will do. */
    Vec3 overhang = v3_sub(v3_add(v3_abs(local), extent), solid->half);
    bool over_face = (overhang.x < 0) + (overhang.y < 0) + (overhang.z < 0) >= 2;
    if (best.distance > far_apart || (over_face && best.distance >= 0))
        return best;
    Gap upright = gap_along_axes(offset, v3_add(half, upright_half(solid)));
    if (upright.distance >= best.distance)
        best = upright;
    const Vec3 axes[] = {solid->axes.y, solid->axes.x, solid->axes.z};
    for (int i = 0; i < 3; i++) {
        Vec3 a = axes[i];
        const Vec3 crossed[] = {{0, -a.z, a.y}, {a.z, 0, -a.x}, {-a.y, a.x, 0}};
        for (int j = 0; j < 3; j++) {
            double squared = v3_dot(crossed[j], crossed[j]);
            if (squared < 1e-8)
                continue;
            Gap gap = gap_along(solid, offset, half, v3_scale(crossed[j], 1 / sqrt(squared)));
            if (gap.distance > best.distance + edge_preference)
                best = gap;
        }
    }
    return best;
}

static Vec3 from_spine_to_box(const Solid *solid, double along, Vec3 offset, Vec3 half)
{
    Vec3 to_centre = v3_add_scaled(offset, solid->axes.y, -along);
    return v3_sub(to_centre, clamp_to(to_centre, half));
}

static Gap gap_to_round(const Solid *solid, Vec3 offset, Vec3 half)
{
    /* The distance to a box is convex along the spine, so its slope's sign finds the least. */
    double low = -solid->half.y, high = solid->half.y;
    while (high - low > 1e-9) {
        double middle = (low + high) / 2;
        if (v3_dot(from_spine_to_box(solid, middle, offset, half), solid->axes.y) > 0)
            low = middle;
        else
            high = middle;
    }
    Vec3 toward = from_spine_to_box(solid, (low + high) / 2, offset, half);
    if (v3_dot(toward, toward) < 1e-12)
        return gap_to_turned_box(solid, offset, half);
    return gap_along(solid, offset, half, v3_unit(toward));
}

Gap solid_gap(const Solid *solid, Vec3 centre, Vec3 half)
{
    Vec3 offset = v3_sub(centre, solid->at);
    if (solid->radius > 0)
        return gap_to_round(solid, offset, half);
    return solid->aligned ? gap_along_axes(offset, v3_add(half, solid->half))
                          : gap_to_turned_box(solid, offset, half);
}

/* Exact, for a point in the solid's own frame. */
static Gap gap_to_point(const Solid *solid, Vec3 local)
{
    Vec3 outside = v3_sub(local, clamp_to(local, solid->half));
    double distance = v3_length(outside);
    Gap gap = distance > 1e-12 ? (Gap){distance, v3_scale(outside, 1 / distance)}
                               : gap_along_axes(local, solid->half);
    gap.distance -= solid->radius;
    return gap;
}

Gap solid_point_gap(const Solid *solid, Vec3 point)
{
    Gap gap = gap_to_point(solid, basis_to_local(&solid->axes, v3_sub(point, solid->at)));
    return (Gap){gap.distance, basis_to_world(&solid->axes, gap.normal)};
}

Vec3 solid_nearest(const Solid *solid, Vec3 point)
{
    Gap gap = solid_point_gap(solid, point);
    return v3_add_scaled(point, gap.normal, -gap.distance);
}

bool solid_ray(const Solid *solid, Vec3 from, Vec3 direction, double reach, double margin, Gap *hit)
{
    Vec3 start = basis_to_local(&solid->axes, v3_sub(from, solid->at));
    Vec3 along = basis_to_local(&solid->axes, direction);
    double travelled = 0;
    /* Each step goes to the plane that parts the point from the solid, so none can pass through. */
    for (int step = 0; step < 64 && travelled <= reach; step++) {
        Vec3 point = v3_add_scaled(start, along, travelled);
        Gap gap =
            solid->radius > 0 ? gap_to_point(solid, point) : gap_along_axes(point, solid->half);
        if (gap.distance - margin < 1e-7) {
            *hit = (Gap){travelled, basis_to_world(&solid->axes, gap.normal)};
            return true;
        }
        double closing = -v3_dot(along, gap.normal);
        if (closing < 1e-12)
            break;
        travelled += (gap.distance - margin) / closing;
    }
    return false;
}

Solid thing_solid(const Thing *thing, const Thing *shape, Pose pose)
{
    return solid_of(shape, thing_shape_pose(thing, shape, pose));
}

Bounds thing_bounds(const Thing *thing, Pose pose)
{
    Bounds all = {0};
    for (int i = 0; i < thing_shape_count(thing); i++) {
        Solid solid = thing_solid(thing, thing_shape(thing, i), pose);
        all = i ? bounds_join(all, solid_bounds(&solid)) : solid_bounds(&solid);
    }
    return all;
}
