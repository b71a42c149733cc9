/* The arrows, knobs and rings on the selection, and what dragging each does. */
#include "editor/space/parts.h"
#include "world/roles.h"

enum { RING_POINTS = 48 };

static const struct {
    double arrow, ring, grip; /* canvas units */
    double turn_step;         /* degrees */
} tuning = {.arrow = 96, .ring = 84, .grip = 11, .turn_step = 15};

static const unsigned axis_colors[] = {0xff6b6b, 0x7be08a, 0x6cb6ff};

/* Metres that look as long as so many canvas units, at a point. */
static double metres_for(const Space *space, Vec3 at, double units)
{
    double depth = v3_dot(v3_sub(at, space->camera.eye), camera_axes(&space->camera).z);
    return units * depth * 2 * tan(radians(space->camera.field_of_view / 2)) / space->size.y;
}

/* Returns how many points there are; none if any is behind the eye. */
static int outline_of(const Space *space, const Handle *handle, Vec2 points[RING_POINTS + 1])
{
    int count = handle->kind == HANDLE_RING    ? RING_POINTS + 1
                : handle->kind == HANDLE_ARROW ? 2
                                               : 1;
    double length =
        metres_for(space, handle->at, handle->kind == HANDLE_RING ? tuning.ring : tuning.arrow);
    for (int i = 0; i < count; i++) {
        Vec3 way = v3_scale(handle->direction, count == 1 ? 0 : i ? 1 : 0.2);
        if (handle->kind == HANDLE_RING)
            way = quat_apply(quat_about(handle->direction, TAU * i / RING_POINTS),
                             v3_of_axis((handle->index + 1) % 3));
        if (!space_project(space, v3_add_scaled(handle->at, way, length), &points[i]))
            return 0;
    }
    return count;
}

static double distance_to(const Space *space, const Handle *handle)
{
    Vec2 points[RING_POINTS + 1];
    double least = INFINITY;
    for (int i = 0, count = outline_of(space, handle, points); i < count; i++) {
        Vec2 along = v2_sub(points[lesser_int(i + 1, count - 1)], points[i]);
        double share =
            v2_dot(v2_sub(space->pointer, points[i]), along) / greater(v2_dot(along, along), 1e-9);
        least = lesser(least, v2_distance(space->pointer,
                                          v2_add_scaled(points[i], along, clamp(share, 0, 1))));
    }
    return least;
}

static void add_handle(Space *space, Handle handle)
{
    if (space->handle_count < MOST_HANDLES)
        space->handles[space->handle_count++] = handle;
}

static void add_faces(Space *space, const Thing *written)
{
    Thing thing = role_completed(written);
    Vec3 half = v3_scale(shape_size(&thing), 0.5);
    for (int face = 0; thing.shape <= SHAPE_CAPSULE && face < 6; face++) {
        double side = face % 2 ? -1 : 1;
        Vec3 out = v3_scale(quat_apply(quat_from_degrees(thing.turn), v3_of_axis(face / 2)), side);
        add_handle(space,
                   (Handle){HANDLE_FACE, v3_add_scaled(thing.at, out, v3_axis(half, face / 2)), out,
                            face / 2, side});
    }
}

void handles_lay_out(Space *space)
{
    const Thing *only = thing_in(space->shop->sheet->manuscript, space_only_thing(space));
    Bounds bounds;
    space->handle_count = 0;
    space->hot_handle = -1;
    if (space->placing || space->live || !figures_bounds(&space->figures, true, &bounds))
        return;
    Vec3 centre = v3_add(only ? only->at : bounds_centre(bounds), space->drag.shift);
    if (space->drag.kind == DRAG_HANDLE && space->drag.handle.kind == HANDLE_RING)
        centre = space->drag.handle.at;
    for (int axis = 0; axis < 3 && (space->mode == SPACE_MOVE || space->mode == SPACE_TURN); axis++)
        add_handle(space, (Handle){space->mode == SPACE_MOVE ? HANDLE_ARROW : HANDLE_RING, centre,
                                   v3_of_axis(axis), axis, 1});
    if (only && space->mode == SPACE_RESIZE)
        add_faces(space, only);
    for (int i = 0; only && space->mode == SPACE_MOVE && i < only->path.through.count; i++)
        add_handle(space, (Handle){HANDLE_WAYPOINT, v3_add(centre, only->path.through.items[i]),
                                   v3_of_axis(1), i, 1});

    double least = tuning.grip;
    for (int i = 0; space->hovered && i < space->handle_count; i++) {
        double distance = distance_to(space, &space->handles[i]);
        /* A waypoint often lies on an arrow, and is the smaller target. */
        distance -=
            space->handles[i].kind == HANDLE_WAYPOINT && distance < tuning.grip ? tuning.grip : 0;
        if (distance < least) {
            least = distance;
            space->hot_handle = i;
        }
    }
}

/* How far along a handle's line a ray passes closest to it. */
static double along_line(const Space *space, const Handle *handle, Vec3 ray)
{
    Vec3 from_eye = v3_sub(handle->at, space->camera.eye);
    double cosine = v3_dot(handle->direction, ray);
    return (cosine * v3_dot(from_eye, ray) - v3_dot(from_eye, handle->direction)) /
           greater(1 - cosine * cosine, 1e-4);
}

static double pulled(const Space *space)
{
    const Drag *drag = &space->drag;
    Vec3 first = camera_ray(&space->camera, space->size, drag->from);
    return space_snapped(space, along_line(space, &drag->handle, space->ray) -
                                    along_line(space, &drag->handle, first));
}

/* On the level, or with Shift up and down. */
static Vec3 slid(const Space *space, Vec3 so_far)
{
    const Handle *handle = &space->drag.handle;
    Vec3 at;
    if (space->shop->shift)
        return v3(0, pulled(space), 0);
    if (!space_on_plane(space, handle->at, v3(0, 1, 0), &at))
        return so_far;
    return v3(space_snapped(space, at.x - handle->at.x), 0,
              space_snapped(space, at.z - handle->at.z));
}

/* By the angle on the screen, which stays steady even when the ring is seen from its edge. */
static double turned(const Space *space)
{
    const Handle *handle = &space->drag.handle;
    Vec2 centre;
    space_project(space, handle->at, &centre);
    Vec2 from = v2_sub(space->drag.from, centre), to = v2_sub(space->pointer, centre);
    double clockwise = wrap_angle(atan2(to.y, to.x) - atan2(from.y, from.x)) * 180 / PI;
    double step = space->shop->ctrl ? 1 : tuning.turn_step;
    bool points_away = v3_dot(handle->direction, v3_sub(handle->at, space->camera.eye)) > 0;
    return round((points_away ? clockwise : -clockwise) / step) * step + 0.0;
}

static void drag_waypoint(Space *space, int passage)
{
    Manuscript *manuscript = space->shop->sheet->manuscript;
    const Handle *handle = &space->drag.handle;
    Vec3 offset = v3_sub(handle->at, thing_in(manuscript, passage)->at);
    Vec3 now = thing_in(manuscript, passage)->path.through.items[handle->index];
    char path[32];
    snprintf(path, sizeof path, "path.through.%d", handle->index);
    manuscript_set_vector(manuscript, passage, path,
                          v3_add(offset, slid(space, v3_sub(now, offset))));
    workshop_commit(space->shop);
}

void handles_drag(Space *space)
{
    Drag *drag = &space->drag;
    const Handle *handle = &drag->handle;
    if (handle->kind == HANDLE_ARROW || handle->kind == HANDLE_SLIDE) {
        drag->shift = handle->kind == HANDLE_SLIDE ? slid(space, drag->shift)
                                                   : v3_scale(handle->direction, pulled(space));
        return;
    }
    int only = space_only_thing(space);
    if (handle->kind != HANDLE_RING && only < 0)
        return;
    if (handle->kind == HANDLE_WAYPOINT) {
        drag_waypoint(space, only);
        return;
    }
    double amount = handle->kind == HANDLE_RING ? turned(space) : pulled(space);
    if (amount == drag->amount)
        return;
    drag->amount = amount;
    manuscript_retract(space->shop->sheet->manuscript, space->shop->gesture);
    if (amount != 0 && handle->kind == HANDLE_RING)
        arrange_turn(&space->figures, handle->at, quat_about(handle->direction, radians(amount)));
    else if (amount != 0)
        arrange_resize(&space->figures, space_only_thing(space), handle->index, handle->side,
                       amount);
    workshop_commit(space->shop);
}

static void draw_handle(const Space *space, const Handle *handle, bool lit)
{
    Canvas *canvas = space->shop->kit->canvas;
    Vec2 points[RING_POINTS + 1];
    int count = outline_of(space, handle, points);
    Color dark = color_fade(THEME_BACKGROUND, 0.75F);
    Color color = lit                               ? THEME_TEXT
                  : handle->kind == HANDLE_WAYPOINT ? THEME_WARNING
                                                    : rgb(axis_colors[handle->index]);
    if (count == 1) {
        canvas_circle(canvas, points[0], 10, dark);
        canvas_circle(canvas, points[0], 7.5, color);
    } else if (count == 2) {
        canvas_line(canvas, points[0], v2_lerp(points[0], points[1], 0.85), 7, dark);
        canvas_arrow(canvas, points[0], points[1], 4.5, color);
        canvas_text(canvas, v2_add_scaled(points[1], v2_unit(v2_sub(points[1], points[0])), 11),
                    (TextStyle){.size = 15,
                                .color = color,
                                .weight = WEIGHT_HEAVY,
                                .align = ALIGN_CENTRE,
                                .shadow = true},
                    (const char *[]){"x", "y", "z"}[handle->index]);
    } else if (count > 0) {
        canvas_polygon_outline(canvas, points, count, 6, dark);
        canvas_polygon_outline(canvas, points, count, 3.5, color);
    }
}

void handles_draw(const Space *space)
{
    const Handle *held = space->drag.kind == DRAG_HANDLE ? &space->drag.handle : NULL;
    for (int i = 0; i < space->handle_count; i++) {
        const Handle *handle = &space->handles[i];
        draw_handle(space, handle,
                    held ? held->kind == handle->kind && held->index == handle->index &&
                               held->side == handle->side
                         : i == space->hot_handle);
    }
}
