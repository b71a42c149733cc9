#include "render/holders.h"

#include "render/baker_parts.h"

static const double least_half = 0.5;  /* m */
static const double rounding = 0.0005; /* m by which flush sides may differ */

/* The share of its radius that the flat cells leave to the coarsest ball of that size. */
static const double within_cells = 0.91;

static Vec3 lifted(const Patch *patch, const float *place)
{
    return v3_add_scaled(unpack_floats(place), unpack_floats(patch->normal), lift);
}

static bool may_hold(const Blocker *prop, Vec3 centre, Vec3 half)
{
    if (!(prop->is_box || prop->ball > 0) || middling_half(prop) < least_half)
        return false;
    for (int k = 0; k < 3; k++)
        if (fabs(v3_dot(v3_sub(centre, prop->at), prop->axes[k])) + rounding >=
            greater(prop->half[k], prop->ball) + v3_dot(half, v3_abs(prop->axes[k])))
            return false;
    return true;
}

Holders holders_of(Baker *baker, const Patch *patch, int prop)
{
    Vec3 centre = lifted(patch, patch->centre), half = unpack_floats(patch->half);
    const Basis *axes = &baker->sunward;
    Vec3 spread = {v3_dot(half, v3_abs(axes->x)), v3_dot(half, v3_abs(axes->y)),
                   v3_dot(half, v3_abs(axes->z))};
    int found =
        tree_query(&baker->tree, bounds_around(basis_to_local(axes, centre), spread), baker->found);
    Holders holders = {0};
    for (int i = 0; i < found && holders.count < MOST_HOLDERS; i++) {
        const Blocker *other = &baker->blockers[baker->found[i]];
        if (other->prop != prop && may_hold(other, centre, half))
            holders.props[holders.count++] = other;
    }
    return holders;
}

static bool holds(const Blocker *prop, Vec3 place)
{
    Vec3 from_middle = v3_sub(place, prop->at);
    if (prop->ball > 0)
        return v3_length(from_middle) < within_cells * prop->ball;
    for (int k = 0; k < 3; k++)
        if (fabs(v3_dot(from_middle, prop->axes[k])) > prop->half[k] + rounding)
            return false;
    return true;
}

unsigned holders_about(const Holders *holders, const Patch *patch, const float *place)
{
    unsigned about = 0;
    for (int i = 0; i < holders->count; i++)
        /* One that is flush with it, or hovers just above it, hides nothing. */
        if (holds(holders->props[i], lifted(patch, place)) &&
            holds(holders->props[i], unpack_floats(place)))
            about |= 1U << i;
    return about;
}

static double distance_to_box(const Blocker *box, Vec3 place)
{
    double beyond[3];
    for (int k = 0; k < 3; k++)
        beyond[k] = greater(fabs(v3_dot(v3_sub(place, box->at), box->axes[k])) - box->half[k], 0);
    return v3_length(v3(beyond[0], beyond[1], beyond[2]));
}

bool holders_are_near(Baker *baker, Vec3 place, double reach, int except)
{
    Vec3 local = basis_to_local(&baker->sunward, place);
    int found = tree_query(&baker->tree, bounds_grown((Bounds){local, local}, reach), baker->found);
    for (int i = 0; i < found; i++) {
        const Blocker *prop = &baker->blockers[baker->found[i]];
        if (prop->prop == except)
            continue;
        if ((prop->ball > 0 && v3_distance(place, prop->at) < prop->ball + reach) ||
            (prop->is_box && distance_to_box(prop, place) < reach))
            return true;
    }
    return false;
}

/* Its ends do not count: they are nearly always in something. */
static bool is_sunk(Baker *baker, const Patch *side, int prop)
{
    double half_width = v3_length(unpack_floats(side->sides[0])), reach = 0.9 * half_width;
    Vec3 middle =
        v3_add_scaled(unpack_floats(side->centre), unpack_floats(side->normal), -half_width);
    Vec3 along = v3_scale(unpack_floats(side->sides[1]), 0.4);
    return holders_are_near(baker, v3_sub(middle, along), reach, prop) ||
           holders_are_near(baker, v3_add(middle, along), reach, prop);
}

void holders_part_sunk_bar(Baker *baker, Patch *side, int prop)
{
    if (!is_sunk(baker, side, prop))
        return;
    while (side->to_next_side) {
        Patch *next = side + side->to_next_side;
        side->to_next_side = 0;
        side = next;
    }
}

void holders_bury_cells(const Holders *holders, const Patch *patch, Geometry *geometry)
{
    unsigned about[MOST_PROP_VERTICES];
    int columns = patch->columns, count = holders->count ? patch->rows * columns : 0;
    for (int i = 0; i < count; i++)
        about[i] = holders_about(holders, patch, geometry->vertices[patch->first_vertex + i].at);
    for (int low = 0, high = columns; high + 1 < count; low++, high++)
        geometry->buried_cells[patch->first_vertex + low] =
            (about[low] & about[low + 1] & about[high] & about[high + 1]) != 0;
}
