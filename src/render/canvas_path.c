#include "render/canvas_batch.h"

static const double least_gap = 0.05; /* pixels */

void path_add(Canvas *canvas, Vec2 at)
{
    Vec2 pixel = to_pixels(canvas, at);
    int count = canvas->path_count;
    if (count == CANVAS_MOST_POINTS || !isfinite(pixel.x + pixel.y))
        return;
    if (count == 0 || v2_distance(pixel, canvas->path[count - 1]) > least_gap)
        canvas->path[canvas->path_count++] = pixel;
}

void path_close(Canvas *canvas)
{
    int last = canvas->path_count - 1;
    if (last > 0 && v2_distance(canvas->path[0], canvas->path[last]) <= least_gap)
        canvas->path_count--;
}

void path_of_points(Canvas *canvas, const Vec2 *points, int count)
{
    canvas->path_count = 0;
    for (int i = 0; i < count; i++)
        path_add(canvas, points[i]);
}

int arc_steps(double radius_in_pixels, double angle)
{
    /* A chord then strays from its arc by about a sixth of a pixel. */
    double steps = fabs(angle) * sqrt(fabs(radius_in_pixels) + 1) * 0.85;
    return (int)ceil(clamp(steps, 1, MOST_ARC_STEPS));
}

static void add_arc(Canvas *canvas, Vec2 centre, Vec2 radii, double from, double to)
{
    double radius = greater(fabs(radii.x), fabs(radii.y)) * canvas->state.scale;
    int steps = radius > 0 ? arc_steps(radius, to - from) : 0;
    double step = steps ? (to - from) / steps : 0;
    Vec2 out = {cos(from), sin(from)}, turn = {cos(step), sin(step)};
    for (int i = 0; i <= steps; i++) {
        path_add(canvas, v2(centre.x + out.x * radii.x, centre.y + out.y * radii.y));
        out = v2(out.x * turn.x - out.y * turn.y, out.x * turn.y + out.y * turn.x);
    }
}

void path_of_arc(Canvas *canvas, Vec2 centre, Vec2 radii, double from, double to)
{
    canvas->path_count = 0;
    add_arc(canvas, centre, radii, from, to);
}

void path_of_round_rect(Canvas *canvas, Rect box, double radius)
{
    canvas->path_count = 0;
    if (box.w <= 0 || box.h <= 0)
        return;
    radius = clamp(radius, 0, lesser(box.w, box.h) / 2);
    Rect inner = rect_inset(box, radius, radius);
    Vec2 radii = {radius, radius};
    add_arc(canvas, v2(inner.x, inner.y), radii, PI, 1.5 * PI);
    add_arc(canvas, v2(inner.x + inner.w, inner.y), radii, -PI / 2, 0);
    add_arc(canvas, v2(inner.x + inner.w, inner.y + inner.h), radii, 0, PI / 2);
    add_arc(canvas, v2(inner.x, inner.y + inner.h), radii, PI / 2, PI);
}

Rect path_bounds(const Canvas *canvas)
{
    Vec2 least = canvas->path[0], most = least;
    for (int i = 1; i < canvas->path_count; i++) {
        Vec2 at = canvas->path[i];
        least = v2(lesser(least.x, at.x), lesser(least.y, at.y));
        most = v2(greater(most.x, at.x), greater(most.y, at.y));
    }
    return rect_between(least, most);
}

double path_area(const Canvas *canvas)
{
    double twice = 0;
    for (int i = 0, last = canvas->path_count - 1; i < canvas->path_count; last = i++)
        twice += turn_between(canvas->path[last], canvas->path[i]);
    return twice / 2;
}

Vec2 corner_offset(Vec2 unit_in, Vec2 unit_out)
{
    Vec2 middle = v2_scale(left_of(v2_add(unit_in, unit_out)), 0.5);
    return v2_scale(middle, 1 / greater(v2_dot(middle, middle), 0.1));
}

bool pixels_show(const Canvas *canvas, Rect box, double margin)
{
    Rect clip = canvas->state.clip;
    return canvas->state.opacity > 0 && box.x - margin < clip.x + clip.w &&
           box.x + box.w + margin > clip.x && box.y - margin < clip.y + clip.h &&
           box.y + box.h + margin > clip.y;
}
