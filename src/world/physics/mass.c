#include "world/physics/plan.h"

static double volume_of(const Solid *solid)
{
    double radius = solid->radius;
    if (radius == 0)
        return 8 * solid->half.x * solid->half.y * solid->half.z;
    return PI * radius * radius * (2 * solid->half.y + radius * 4 / 3);
}

/* About its own centre and axes, for a mass of 1. A sphere is a capsule with no spine. */
static Basis own_inertia(const Solid *solid)
{
    Vec3 half = solid->half;
    double radius = solid->radius, squared = radius * radius;
    if (radius == 0) {
        Vec3 spread = {half.x * half.x / 3, half.y * half.y / 3, half.z * half.z / 3};
        return (Basis){
            {spread.y + spread.z, 0, 0}, {0, spread.x + spread.z, 0}, {0, 0, spread.x + spread.y}};
    }
    double tube = 2 * half.y / (2 * half.y + radius * 4 / 3), caps = 1 - tube;
    double along = squared * (tube / 2 + caps * 2 / 5);
    double across = tube * (squared / 4 + half.y * half.y / 3) +
                    caps * (squared * 2 / 5 + half.y * half.y + half.y * radius * 3 / 4);
    return (Basis){{across, 0, 0}, {0, along, 0}, {0, 0, across}};
}

/* Of a mass of 1 at a point. */
static Basis point_inertia(Vec3 at)
{
    Basis whole = basis_diagonal(v3_dot(at, at));
    return (Basis){v3_add_scaled(whole.x, at, -at.x), v3_add_scaled(whole.y, at, -at.y),
                   v3_add_scaled(whole.z, at, -at.z)};
}

static void add_tensor(Basis *sum, Basis more, double factor)
{
    sum->x = v3_add_scaled(sum->x, more.x, factor);
    sum->y = v3_add_scaled(sum->y, more.y, factor);
    sum->z = v3_add_scaled(sum->z, more.z, factor);
}

static Basis tensor_inverse(const Basis *tensor)
{
    Vec3 x = v3_cross(tensor->y, tensor->z);
    double scale = 1 / v3_dot(tensor->x, x);
    return (Basis){v3_scale(x, scale), v3_scale(v3_cross(tensor->z, tensor->x), scale),
                   v3_scale(v3_cross(tensor->x, tensor->y), scale)};
}

Basis tensor_turned(const Basis *tensor, const Basis *axes)
{
    Vec3 x = basis_to_world(tensor, v3(axes->x.x, axes->y.x, axes->z.x));
    Vec3 y = basis_to_world(tensor, v3(axes->x.y, axes->y.y, axes->z.y));
    Vec3 z = basis_to_world(tensor, v3(axes->x.z, axes->y.z, axes->z.z));
    return (Basis){basis_to_world(axes, x), basis_to_world(axes, y), basis_to_world(axes, z)};
}

static double trace_of(const Basis *tensor)
{
    return tensor->x.x + tensor->y.y + tensor->z.z;
}

/* A needle turns so much more easily about its length than across it that the solver's floats
 * cannot hold both. It is given a little more inertia about every axis. */
static void invert_inertia(BodyPlan *plan)
{
    const double widest_ratio = 1e4;
    plan->inverse_inertia = tensor_inverse(&plan->inertia);
    if (trace_of(&plan->inertia) * trace_of(&plan->inverse_inertia) <= widest_ratio)
        return;
    add_tensor(&plan->inertia, basis_diagonal(1), trace_of(&plan->inertia) / widest_ratio);
    plan->inverse_inertia = tensor_inverse(&plan->inertia);
}

void plan_weigh(BodyPlan *plan, Piece *pieces)
{
    double volume = 0;
    for (int i = 0; i < plan->piece_count; i++)
        volume += volume_of(&pieces[i].solid);
    for (int i = 0; i < plan->piece_count; i++)
        plan->centre =
            v3_add_scaled(plan->centre, pieces[i].solid.at, volume_of(&pieces[i].solid) / volume);

    for (int i = 0; i < plan->piece_count; i++) {
        Solid *solid = &pieces[i].solid;
        double mass = plan->mass * volume_of(solid) / volume;
        Basis own = own_inertia(solid);
        solid->at = v3_sub(solid->at, plan->centre);
        add_tensor(&plan->inertia, tensor_turned(&own, &solid->axes), mass);
        add_tensor(&plan->inertia, point_inertia(solid->at), mass);
        double reach = v3_length(solid->at) + v3_length(solid->half);
        plan->swing_radius = greater(plan->swing_radius, reach);
        plan->radius = greater(plan->radius, reach + solid->radius);
        plan->round |= solid->radius > 0;
    }
    if (plan->kind == BODY_FREE)
        invert_inertia(plan);
}
