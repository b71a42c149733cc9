#include "world/physics/touch.h"

#include "base/memory.h"

#include <ode/ode.h>
#include <threads.h>

/* With room for fewer, ODE picks among a box's points by libm's atan2. */
enum { FOUND_POINTS = 8 };

/* Two geoms of each kind, which are reshaped for every question. */
struct Toucher {
    dGeomID boxes[2], spheres[2], capsules[2];
};

typedef struct Patch {
    Vec3 normal;
    Vec3 points[FOUND_POINTS];
    double gaps[FOUND_POINTS];
    int count;
} Patch;

static void start_library(void)
{
    dInitODE2(0);
}

Toucher *toucher_open(void)
{
    static once_flag started = ONCE_FLAG_INIT;
    call_once(&started, start_library);
    Toucher *toucher = NEW(Toucher, 1);
    for (int side = 0; side < 2; side++) {
        toucher->boxes[side] = dCreateBox(NULL, 1, 1, 1);
        toucher->spheres[side] = dCreateSphere(NULL, 1);
        toucher->capsules[side] = dCreateCapsule(NULL, 1, 1);
    }
    return toucher;
}

void toucher_close(Toucher *toucher)
{
    if (!toucher)
        return;
    for (int side = 0; side < 2; side++) {
        dGeomDestroy(toucher->boxes[side]);
        dGeomDestroy(toucher->spheres[side]);
        dGeomDestroy(toucher->capsules[side]);
    }
    free(toucher);
}

static bool is_box(const Solid *solid)
{
    return solid->radius == 0;
}

static bool is_capsule(const Solid *solid)
{
    return solid->radius > 0 && solid->half.y > 0;
}

static void set_axes(dGeomID geom, Vec3 x, Vec3 y, Vec3 z)
{
    dMatrix3 matrix = {x.x, y.x, z.x, 0, x.y, y.y, z.y, 0, x.z, y.z, z.z, 0};
    dGeomSetRotation(geom, matrix);
}

static dGeomID geom_of(Toucher *toucher, int side, const Solid *solid, double grown)
{
    dGeomID geom = toucher->spheres[side];
    if (is_box(solid)) {
        geom = toucher->boxes[side];
        dGeomBoxSetLengths(geom, 2 * (solid->half.x + grown), 2 * (solid->half.y + grown),
                           2 * (solid->half.z + grown));
        set_axes(geom, solid->axes.x, solid->axes.y, solid->axes.z);
    } else if (is_capsule(solid)) {
        geom = toucher->capsules[side];
        dGeomCapsuleSetParams(geom, solid->radius + grown, 2 * solid->half.y);
        set_axes(geom, solid->axes.z, solid->axes.x, solid->axes.y); /* ODE's lie along z */
    } else {
        dGeomSphereSetRadius(geom, solid->radius + grown);
    }
    dGeomSetPosition(geom, solid->at.x, solid->at.y, solid->at.z);
    return geom;
}

/* ODE knows only overlaps, so one solid is grown by the margin: a round one if there is one, for
 * that changes nothing else, or else the larger box, whose corners matter least. */
static bool collide(Toucher *toucher, const Solid *first, const Solid *second, double margin,
                    Patch *patch)
{
    bool grow_first = !is_box(first) || (is_box(second) && v3_dot(first->half, first->half) >
                                                               v3_dot(second->half, second->half));
    dGeomID a = geom_of(toucher, 0, first, grow_first ? margin : 0);
    dGeomID b = geom_of(toucher, 1, second, grow_first ? 0 : margin);
    dContactGeom found[FOUND_POINTS];
    patch->count = dCollide(a, b, FOUND_POINTS, found, sizeof found[0]);
    if (patch->count == 0)
        return false;

    patch->normal = v3(found[0].normal[0], found[0].normal[1], found[0].normal[2]);
    const Solid *grown = grow_first ? first : second;
    if (is_box(grown))
        margin *= v3_dot(v3(1, 1, 1), v3_abs(basis_to_local(&grown->axes, patch->normal)));
    for (int i = 0; i < patch->count; i++) {
        patch->points[i] = v3(found[i].pos[0], found[i].pos[1], found[i].pos[2]);
        patch->gaps[i] = margin - found[i].depth;
    }
    return fabs(v3_dot(patch->normal, patch->normal) - 1) < 1e-3;
}

/* ODE gives a capsule on a box one point, on which it would rock for ever. */
static void add_capsule_ends(Toucher *toucher, const Solid *first, const Solid *second,
                             double margin, Patch *patch)
{
    const Solid *capsule = is_box(first) ? second : first, *box = is_box(first) ? first : second;
    for (int end = -1; end <= 1 && patch->count < FOUND_POINTS; end += 2) {
        Vec3 tip = v3_add_scaled(capsule->at, capsule->axes.y, end * capsule->half.y);
        double along = v3_dot(v3_sub(solid_nearest(box, tip), capsule->at), capsule->axes.y);
        along = clamp(along, -capsule->half.y, capsule->half.y);
        Solid ball = {.at = v3_add_scaled(capsule->at, capsule->axes.y, along),
                      .radius = capsule->radius};
        Patch more;
        if (!collide(toucher, box == first ? box : &ball, box == first ? &ball : box, margin,
                     &more) ||
            v3_dot(more.normal, patch->normal) < 0.95)
            continue;
        int slot = v3_distance(more.points[0], patch->points[0]) < 0.02 ? 0 : patch->count++;
        patch->points[slot] = more.points[0];
        patch->gaps[slot] = more.gaps[0];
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

bool touch_find(Toucher *toucher, const Solid *first, const Solid *second, double margin,
                Touch *touch)
{
    Patch patch;
    if (!collide(toucher, first, second, margin, &patch))
        return false;
    if ((is_capsule(first) && is_box(second)) || (is_box(first) && is_capsule(second)))
        add_capsule_ends(toucher, first, second, margin, &patch);

    touch->normal = patch.normal;
    touch->count = 0;
    if (patch.count > MOST_POINTS) {
        keep_widest(touch, &patch);
        return true;
    }
    for (; touch->count < patch.count; touch->count++) {
        touch->points[touch->count] = patch.points[touch->count];
        touch->gaps[touch->count] = patch.gaps[touch->count];
    }
    return true;
}
