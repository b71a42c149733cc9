/* The editor's camera. It flies by keys, and by the pointer it orbits, pans and closes in on
 * whatever is under it. */
#include "editor/space/parts.h"
#include "scene/bearing.h"

static const struct {
    double field_of_view; /* degrees */
    double turning;       /* radians for each point that the mouse moves */
    double flying, hurry; /* m/s, and its factor with Shift */
    double closing;       /* share of the way that one notch of the wheel goes */
} tuning = {.field_of_view = 55, .turning = 0.005, .flying = 14, .hurry = 4, .closing = 0.16};

Camera eye_camera(const Eye *eye)
{
    return (Camera){eye->at, v3_add(eye->at, gaze_along(eye->yaw, eye->pitch)),
                    tuning.field_of_view};
}

void eye_frame(Space *space, Bounds bounds)
{
    Eye *eye = &space->eye;
    eye->pivot = bounds_centre(bounds);
    double radius = greater(v3_distance(bounds.least, bounds.most) / 2, 3);
    eye->at = v3_add_scaled(eye->pivot, gaze_along(eye->yaw, eye->pitch),
                            -radius / tan(radians(tuning.field_of_view / 2)));
    space->shop->moving = true;
}

static double key_axis(const Input *input, const char *less, const char *more)
{
    return input->held[key_parse(more)] - input->held[key_parse(less)];
}

/* Returns whether it moved. */
static bool fly(Space *space, Basis axes)
{
    const Workshop *shop = space->shop;
    Vec3 way = v3_scale(axes.z, key_axis(shop->input, "key:S", "key:W"));
    way = v3_add_scaled(way, axes.x, key_axis(shop->input, "key:A", "key:D"));
    way.y += key_axis(shop->input, "key:Q", "key:E");
    if (shop->ctrl || v3_length(way) == 0)
        return false;
    double speed = tuning.flying * (shop->shift ? tuning.hurry : 1);
    space->eye.at = v3_add_scaled(space->eye.at, v3_unit(way), speed * shop->seconds);
    space->eye.pivot = space->eye.at;
    return true;
}

static void orbit(Eye *eye, Vec2 motion)
{
    Camera before = eye_camera(eye);
    Basis axes = camera_axes(&before);
    Vec3 offset = basis_to_local(&axes, v3_sub(eye->at, eye->pivot));
    eye->yaw -= motion.x * tuning.turning;
    eye->pitch = clamp(eye->pitch + motion.y * tuning.turning, -1.5, 1.5);
    Camera after = eye_camera(eye);
    axes = camera_axes(&after);
    eye->at = v3_add(eye->pivot, basis_to_world(&axes, offset));
}

static Vec3 point_under_pointer(const Space *space)
{
    if (space->pick.passage >= 0)
        return space->pick.at;
    double reach = clamp(v3_distance(space->eye.at, bounds_centre(space->bounds)), 10, 80);
    return v3_add_scaled(space->eye.at, space->ray, reach);
}

static void pan(Eye *eye, Basis axes, Vec2 motion)
{
    double scale = v3_distance(eye->at, eye->pivot) * radians(tuning.field_of_view) / CANVAS_HEIGHT;
    Vec3 by = basis_to_world(&axes, v3(-motion.x * scale, motion.y * scale, 0));
    eye->at = v3_add(eye->at, by);
    eye->pivot = v3_add(eye->pivot, by);
}

void eye_steer(Space *space)
{
    Eye *eye = &space->eye;
    const Input *input = space->shop->input;
    Basis axes = camera_axes(&space->camera);
    /* The frame in which a button comes up still holds the last of its motion. */
    bool right = input->held[KEY_MOUSE_RIGHT] || input->now.released[KEY_MOUSE_RIGHT];
    bool middle = input->held[KEY_MOUSE_MIDDLE] || input->now.released[KEY_MOUSE_MIDDLE];
    bool in_flight = v3_distance(eye->at, eye->pivot) == 0;
    eye->turning &= right || middle;
    if (input->now.pressed[KEY_MOUSE_RIGHT] || input->now.pressed[KEY_MOUSE_MIDDLE]) {
        eye->turning = space->hovered;
        eye->pivot = point_under_pointer(space);
    } else if (eye->turning && (middle || (space->shop->shift && !in_flight))) {
        pan(eye, axes, input->now.motion);
    } else if (eye->turning) {
        orbit(eye, input->now.motion);
    }
    space->shop->moving |= fly(space, axes);
    if (space->hovered && space->drag.kind != DRAG_BOX) {
        double distance = greater(v3_distance(eye->at, point_under_pointer(space)), 2);
        eye->at = v3_add_scaled(eye->at, space->ray,
                                distance * (1 - pow(1 - tuning.closing, input->now.wheel)));
    }
}
