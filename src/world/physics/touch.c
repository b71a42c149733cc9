#include "world/physics/touch.h"

#include <ode/ode.h>

/* With room for fewer, ODE picks among a box's points by libm's atan2. */
enum { FOUND_POINTS = 8 };

typedef struct Patch {
    Vec3 normal;
    Vec3 points[FOUND_POINTS];
    double gaps[FOUND_POINTS];
    int count;
} Patch;

typedef struct OdeBox {
    dVector3 at, sides;
    dMatrix3 turn;
} OdeBox;

static OdeBox ode_box(const Solid *box, double grown)
{
    Vec3 x = box->axes.x, y = box->axes.y, z = box->axes.z;
    return (OdeBox){
        {box->at.x, box->at.y, box->at.z},
        {2 * (box->half.x + grown), 2 * (box->half.y + grown), 2 * (box->half.z + grown)},
        {x.x, y.x, z.x, 0, x.y, y.y, z.y, 0, x.z, y.z, z.z, 0},
    };
}

/* ODE knows only overlaps, so the larger box, whose corners matter least, is grown by the margin.
 */
static void find_box_patch(const Solid *first, const Solid *second, double margin, Patch *patch)
{
    bool grow_first = v3_dot(first->half, first->half) > v3_dot(second->half, second->half);
    OdeBox a = ode_box(first, grow_first ? margin : 0),
           b = ode_box(second, grow_first ? 0 : margin);
    dContactGeom found[FOUND_POINTS];
    dVector3 inward;
    dReal depth;
    int code;
    patch->count = dBoxBox(a.at, a.turn, a.sides, b.at, b.turn, b.sides, inward, &depth, &code,
                           FOUND_POINTS, found, sizeof found[0]);
    if (patch->count == 0)
        return;
    patch->normal = v3(-inward[0], -inward[1], -inward[2]);
    Vec3 slant = v3_abs(basis_to_local(&(grow_first ? first : second)->axes, patch->normal));
    for (int i = 0; i < patch->count; i++) {
        patch->points[i] = v3(found[i].pos[0], found[i].pos[1], found[i].pos[2]);
        patch->gaps[i] = margin * (slant.x + slant.y + slant.z) - found[i].depth;
    }
}

static Vec3 on_spine(const Solid *round, double along)
{
    return v3_add_scaled(round->at, round->axes.y, along);
}

/* The distance to a solid is convex along a line, so its slope's sign finds the least. */
static double nearest_on_spine(const Solid *round, const Solid *other)
{
    double low = -round->half.y, high = round->half.y;
    while (high - low > 1e-5) {
        double middle = (low + high) / 2;
        bool nearing =
            v3_dot(solid_point_gap(other, on_spine(round, middle)).normal, round->axes.y) < 0;
        *(nearing ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

static void add_ball(Patch *patch, Vec3 centre, double radius, double distance)
{
    double gap = distance - radius;
    Vec3 point = v3_add_scaled(centre, patch->normal, -radius - lesser(gap, 0) / 2);
    if (patch->count > 0 && v3_distance(point, patch->points[0]) < radius / 10)
        return;
    patch->points[patch->count] = point;
    patch->gaps[patch->count++] = gap;
}

/* A spine that has sunk right in leaves by the side that its middle is on. */
static void find_sunken_patch(const Solid *round, const Solid *other, Patch *patch)
{
    Gap middle = solid_point_gap(other, round->at);
    double slope = v3_dot(middle.normal, round->axes.y);
    double along = slope > 0 ? -round->half.y : round->half.y;
    patch->normal = middle.normal;
    add_ball(patch, on_spine(round, along), round->radius, middle.distance + along * slope);
}

/* A capsule is held at its nearest point, and where it lies along the other, at both ends of that.
 */
static void find_round_patch(const Solid *round, const Solid *other, double margin, Patch *patch)
{
    Vec3 centre = on_spine(round, nearest_on_spine(round, other));
    Gap nearest = solid_point_gap(other, centre);
    patch->count = 0;
    if (nearest.distance - round->radius > margin)
        return;
    if (nearest.distance < 0) {
        find_sunken_patch(round, other, patch);
        return;
    }
    patch->normal = nearest.normal;
    add_ball(patch, centre, round->radius, nearest.distance);
    for (int end = -1; round->half.y > 0 && end <= 1; end += 2) {
        Vec3 facing = solid_nearest(other, on_spine(round, end * round->half.y));
        double along = v3_dot(v3_sub(facing, round->at), round->axes.y);
        centre = on_spine(round, clamp(along, -round->half.y, round->half.y));
        Gap gap = solid_point_gap(other, centre);
        if (gap.distance - round->radius <= margin && v3_dot(gap.normal, patch->normal) > 0.95)
            add_ball(patch, centre, round->radius, gap.distance);
    }
}

/* Of two round solids, the one with the shorter spine is the cheaper to search along. */
static void find_patch(const Solid *first, const Solid *second, double margin, Patch *patch)
{
    if (first->radius == 0 && second->radius == 0) {
        find_box_patch(first, second, margin, patch);
    } else if (first->radius > 0 && (second->radius == 0 || first->half.y <= second->half.y)) {
        find_round_patch(first, second, margin, patch);
    } else {
        find_round_patch(second, first, margin, patch);
        patch->normal = v3_scale(patch->normal, -1);
    }
}

static int furthest_along(const Patch *patch, Vec3 direction)
{
    int best = 0;
    for (int i = 1; i < patch->count; i++)
        if (v3_dot(v3_sub(patch->points[i], patch->points[best]), direction) > 0)
            best = i;
    return best;
}

static void keep_point(Touch *touch, const Patch *patch, int index)
{
    for (int i = 0; i < touch->count; i++)
        if (v3_distance(touch->points[i], patch->points[index]) < 1e-6)
            return;
    touch->points[touch->count] = patch->points[index];
    touch->gaps[touch->count++] = patch->gaps[index];
}

/* Four points that span the patch. Starting from the deepest would pick others in every tick when
 * a face lies flat, so it starts from there only when that is clearly deeper. */
static void keep_widest(Touch *touch, const Patch *patch)
{
    int first = furthest_along(patch, v3(0.83, 0.47, 0.29));
    for (int i = 0; i < patch->count; i++)
        if (patch->gaps[i] < patch->gaps[first] - 0.002)
            first = i;
    Vec3 span = {0};
    int second = first;
    for (int i = 0; i < patch->count; i++) {
        Vec3 offset = v3_sub(patch->points[i], patch->points[first]);
        if (v3_dot(offset, offset) > v3_dot(span, span)) {
            span = offset;
            second = i;
        }
    }
    Vec3 side = v3_cross(patch->normal, span);
    keep_point(touch, patch, first);
    keep_point(touch, patch, second);
    keep_point(touch, patch, furthest_along(patch, side));
    keep_point(touch, patch, furthest_along(patch, v3_scale(side, -1)));
}

bool touch_find(const Solid *first, const Solid *second, double margin, Touch *touch)
{
    Patch patch;
    patch.normal = v3(0, 0, 0);
    find_patch(first, second, margin, &patch);
    touch->normal = patch.normal;
    touch->count = 0;
    if (patch.count > MOST_POINTS)
        keep_widest(touch, &patch);
    for (; patch.count <= MOST_POINTS && touch->count < patch.count; touch->count++) {
        touch->points[touch->count] = patch.points[touch->count];
        touch->gaps[touch->count] = patch.gaps[touch->count];
    }
    return touch->count > 0;
}
