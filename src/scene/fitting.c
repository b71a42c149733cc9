#include "scene/fitting.h"

#include "base/hash.h"
#include "base/random.h"

Vec3 fitting_direction(const Fitting *fitting, Vec3 direction)
{
    return quat_apply(fitting->pose.turn, direction);
}

Vec3 fitting_point(const Fitting *fitting, Vec3 at)
{
    return pose_to_world(fitting->pose, at);
}

static Fitting turned(const Fitting *fitting, Vec3 axis, double angle, Vec3 size)
{
    Pose pose = pose_within(fitting->pose, (Pose){.turn = quat_about(axis, angle)});
    return (Fitting){fitting->wardrobe, pose, size};
}

Fitting fitting_along(const Fitting *fitting, int axis)
{
    Vec3 size = fitting->size;
    if (axis == 2)
        return turned(fitting, v3(1, 0, 0), PI / 2, v3(size.x, size.z, size.y));
    if (axis == 1)
        return *fitting;
    /* Either way, what was up is now -z. */
    Fitting facing = fitting_facing(fitting, 1);
    return turned(&facing, v3(1, 0, 0), PI / 2, v3(size.z, size.x, size.y));
}

Fitting fitting_facing(const Fitting *fitting, int side)
{
    Vec3 size = fitting->size;
    return turned(fitting, v3(0, 1, 0), side * PI / 2,
                  side % 2 ? v3(size.z, size.y, size.x) : size);
}

int longest_axis(Vec3 size)
{
    return size.y >= size.x && size.y >= size.z ? 1 : size.x > size.z ? 0 : 2;
}

int shortest_axis(Vec3 size)
{
    return size.z <= size.x && size.z <= size.y ? 2 : size.x <= size.y ? 0 : 1;
}

void fit_turned(const Fitting *fitting, Form form, Pose pose, Vec3 size, Finish finish)
{
    Wardrobe *wardrobe = fitting->wardrobe;
    Pose placed = pose_within(fitting->pose, pose);
    Prop prop = {form,        placed.at,   placed.turn,  size,          finish.surface,
                 finish.tint, finish.glow, finish.flags, wardrobe->wash};
    /* Paint indoors has not had time to chip. */
    if (prop.surface == SURFACE_PAINT && wardrobe->district->indoors)
        prop.surface = SURFACE_PLAIN;
    if (!wardrobe->renderer) {
        if (wardrobe->props.count < MOST_BAKED_PROPS)
            ARRAY_PUSH(&wardrobe->props, prop);
    } else if (wardrobe->glass.a > 0) {
        prop.tint = wardrobe->glass;
        if (!(prop.flags & PROP_SKIN))
            renderer_phantom(wardrobe->renderer, &prop);
    } else {
        prop.surface = wardrobe->flash > 0.5F ? SURFACE_PLAIN : prop.surface;
        prop.glow = (float)greater(prop.glow, wardrobe->flash);
        renderer_prop(wardrobe->renderer, &prop);
    }
}

void fit(const Fitting *fitting, Form form, Vec3 at, Vec3 size, Finish finish)
{
    fit_turned(fitting, form, (Pose){at, QUAT_IDENTITY}, size, finish);
}

void fit_bar(const Fitting *fitting, Vec3 from, Vec3 to, double thickness, Finish finish)
{
    double length = v3_distance(from, to);
    if (length < 1e-3)
        return;
    Pose pose = {v3_lerp(from, to, 0.5), quat_between(v3(0, 1, 0), v3_unit(v3_sub(to, from)))};
    fit_turned(fitting, FORM_BOX, pose, v3(thickness, length, thickness),
               flagged(finish, PROP_BAR | PROP_NO_ENDS | PROP_NO_BEVEL));
}

void fit_band(const Fitting *fitting, double below_top, double height, Finish finish)
{
    Vec3 size = fitting->size;
    fit(fitting, FORM_BOX, v3(0, (size.y - height) / 2 - below_top, 0),
        v3(size.x + 0.05, height, size.z + 0.05), flagged(finish, PROP_NO_ENDS | PROP_SKIN));
}

void fit_decal(const Fitting *fitting, Vec2 at, Vec2 size, int layer, Finish finish)
{
    fit(fitting, FORM_BOX, v3(at.x, at.y, fitting->size.z / 2), v3(size.x, size.y, 0.036 * layer),
        flagged(finish, PROP_FRONT_ONLY | PROP_SKIN));
}

void fit_lamp(const Fitting *fitting, Vec3 at, Color color, double reach, double power)
{
    if (!fitting->wardrobe->renderer && !fitting->wardrobe->sparing)
        ARRAY_PUSH(&fitting->wardrobe->lamps,
                   (PointLight){fitting_point(fitting, at), color, reach, power});
}

void fit_smoke(const Fitting *fitting, Vec3 at)
{
    if (!fitting->wardrobe->renderer)
        ARRAY_PUSH(&fitting->wardrobe->smoke, fitting_point(fitting, at));
}

double fitting_chance(const Fitting *fitting, int question)
{
    const Vec3 *seed = fitting->wardrobe->renderer ? &fitting->size : &fitting->pose.at;
    Random random = random_stream(hash_bytes(seed, sizeof *seed, 0), (uint64_t)question);
    return random_unit(&random);
}
