#include "render/canvas_batch.h"

/* An upright rectangle this many pixels across needs no fringe, and leaves no seam by the next. */
enum { CRISP_RECT = 24 };

static bool path_shows(Canvas *canvas)
{
    path_close(canvas);
    return canvas->path_count >= 3 && pixels_show(canvas, path_bounds(canvas), 1);
}

/* Adds two vertices for each corner, half a pixel inside and outside, and returns the first. */
static int add_rim(Canvas *canvas, double area, Color color)
{
    const Vec2 *path = canvas->path;
    int count = canvas->path_count;
    int first = batch_reserve(canvas, 2 * count + 1, 9 * count);
    Vec2 in = v2_unit(v2_sub(path[0], path[count - 1]));
    for (int i = 0; i < count; i++) {
        Vec2 out = v2_unit(v2_sub(path[(i + 1) % count], path[i]));
        Vec2 outward = v2_scale(corner_offset(in, out), area > 0 ? 0.5 : -0.5);
        batch_vertex(canvas, v2_sub(path[i], outward), color, 1);
        batch_vertex(canvas, v2_add(path[i], outward), color, 0);
        in = out;
    }
    return first;
}

static void add_fringe(Canvas *canvas, int first)
{
    batch_use(canvas, INK_BLENDED);
    for (int i = 0, last = canvas->path_count - 1; i < canvas->path_count; last = i++)
        batch_quad(canvas, first + 2 * last, first + 2 * last + 1, first + 2 * i + 1,
                   first + 2 * i);
}

/* Halving the corners each round gives fat triangles, which rasterise faster than a fan's. */
static void add_convex(Canvas *canvas, int first)
{
    int count = canvas->path_count;
    for (int step = 1; 2 * step < count; step *= 2)
        for (int i = 0; i + step < count; i += 2 * step) {
            int third = i + 2 * step < count ? i + 2 * step : 0;
            batch_triangle(canvas, first + 2 * i, first + 2 * (i + step), first + 2 * third);
        }
}

static bool is_ear(const Canvas *canvas, const int *next, int before, double way)
{
    int tip = next[before], after = next[tip];
    Vec2 a = canvas->path[before], b = canvas->path[tip], c = canvas->path[after];
    if (turn_between(v2_sub(b, a), v2_sub(c, b)) * way < 0)
        return false;
    for (int i = next[after]; i != before; i = next[i]) {
        Vec2 p = canvas->path[i];
        if (turn_between(v2_sub(a, c), v2_sub(p, c)) * way >= 0 &&
            turn_between(v2_sub(b, a), v2_sub(p, a)) * way > 0 &&
            turn_between(v2_sub(c, b), v2_sub(p, b)) * way > 0)
            return false;
    }
    return true;
}

static void add_concave(Canvas *canvas, int first, double way)
{
    int next[CANVAS_MOST_POINTS] = {0};
    for (int i = 0; i + 1 < canvas->path_count; i++)
        next[i] = i + 1;
    for (int left = canvas->path_count, at = 0, misses = 0; left >= 3; at = next[at]) {
        /* An outline that crosses itself may have no ear; cutting anyway makes sure of an end. */
        if (!is_ear(canvas, next, at, way) && ++misses <= left)
            continue;
        int tip = next[at];
        batch_triangle(canvas, first + 2 * at, first + 2 * tip, first + 2 * next[tip]);
        next[at] = next[tip];
        left--;
        misses = 0;
    }
}

static void fill_path(Canvas *canvas, Color color, bool convex)
{
    if (color.a <= 0 && !canvas->state.has_gradient)
        return;
    if (!path_shows(canvas))
        return;
    double area = path_area(canvas);
    Rect bounds = path_bounds(canvas);
    /* A sliver would otherwise be drawn a whole pixel thick. */
    double thickness = fabs(area) / greater(greater(bounds.w, bounds.h), 1);
    int first = add_rim(canvas, area, color_fade(color, (float)lesser(thickness, 1)));
    batch_use(canvas, batch_ink(canvas, color, fabs(area)));
    if (convex)
        add_convex(canvas, first);
    else
        add_concave(canvas, first, area);
    add_fringe(canvas, first);
}

static bool add_crisp_rect(Canvas *canvas, Rect box, Color top, Color bottom)
{
    double scale = canvas->state.scale;
    if (!is_upright(canvas) || lesser(box.w, box.h) * scale < CRISP_RECT)
        return false;
    Vec2 a = to_pixels(canvas, v2(box.x, box.y));
    Vec2 b = to_pixels(canvas, v2(box.x + box.w, box.y + box.h));
    if (!pixels_show(canvas, rect_between(a, b), 0))
        return true;
    int first = batch_reserve(canvas, 4, 6);
    batch_use(canvas,
              batch_ink(canvas, top.a < bottom.a ? top : bottom, box.w * box.h * scale * scale));
    batch_vertex(canvas, a, top, 1);
    batch_vertex(canvas, v2(b.x, a.y), top, 1);
    batch_vertex(canvas, b, bottom, 1);
    batch_vertex(canvas, v2(a.x, b.y), bottom, 1);
    batch_quad(canvas, first, first + 1, first + 2, first + 3);
    return true;
}

void canvas_rect(Canvas *canvas, Rect box, Color color)
{
    if ((color.a > 0 || canvas->state.has_gradient) && !add_crisp_rect(canvas, box, color, color))
        canvas_round_rect(canvas, box, 0, color);
}

void canvas_rect_shaded(Canvas *canvas, Rect box, Color top, Color bottom)
{
    if (add_crisp_rect(canvas, box, top, bottom))
        return;
    canvas_push(canvas);
    canvas_gradient(canvas, v2(box.x, box.y), v2(box.x, box.y + box.h), bottom);
    canvas_round_rect(canvas, box, 0, top);
    canvas_pop(canvas);
}

void canvas_round_rect(Canvas *canvas, Rect box, double radius, Color color)
{
    path_of_round_rect(canvas, box, radius);
    fill_path(canvas, color, true);
}

void canvas_circle(Canvas *canvas, Vec2 centre, double radius, Color color)
{
    canvas_ellipse(canvas, centre, v2(radius, radius), color);
}

void canvas_ellipse(Canvas *canvas, Vec2 centre, Vec2 radii, Color color)
{
    path_of_arc(canvas, centre, radii, 0, TAU);
    fill_path(canvas, color, true);
}

void canvas_ball(Canvas *canvas, Vec2 centre, Vec2 radii, Vec2 highlight, Color inner, Color outer)
{
    path_of_arc(canvas, centre, radii, 0, TAU);
    if (!path_shows(canvas))
        return;
    double area = path_area(canvas);
    int count = canvas->path_count, first = add_rim(canvas, area, outer);
    batch_vertex(canvas, to_pixels(canvas, highlight), inner, 1);
    batch_use(canvas, batch_ink(canvas, inner.a < outer.a ? inner : outer, fabs(area)));
    for (int i = 0, last = count - 1; i < count; last = i++)
        batch_triangle(canvas, first + 2 * count, first + 2 * last, first + 2 * i);
    add_fringe(canvas, first);
}

void canvas_pie(Canvas *canvas, Vec2 centre, double radius, double from, double to, Color color)
{
    path_of_arc(canvas, centre, v2(radius, radius), from, from + clamp(to - from, -TAU, TAU));
    if (fabs(to - from) < TAU - 1e-3)
        path_add(canvas, centre);
    fill_path(canvas, color, false);
}

void canvas_triangle(Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Color color)
{
    path_of_points(canvas, (Vec2[]){a, b, c}, 3);
    fill_path(canvas, color, true);
}

void canvas_polygon(Canvas *canvas, const Vec2 *points, int count, Color color)
{
    path_of_points(canvas, points, count);
    fill_path(canvas, color, false);
}

void canvas_hill(Canvas *canvas, const Vec2 *points, int count, double bottom, Color color)
{
    count = lesser_int(count, CANVAS_MOST_POINTS);
    if (count < 2)
        return;
    int first = batch_reserve(canvas, 3 * count, 12 * count);
    for (int i = 0; i < count; i++) {
        Vec2 top = to_pixels(canvas, points[i]);
        Vec2 foot = to_pixels(canvas, v2(points[i].x, greater(bottom, points[i].y)));
        Vec2 along = v2_sub(points[lesser_int(i + 1, count - 1)], points[greater_int(i - 1, 0)]);
        Vec2 up = v2_unit(v2_scale(canvas->state.y_axis, -1));
        double half = 0.5 / greater(fabs(v2_unit(along).x), 0.25);
        batch_vertex(canvas, v2_add_scaled(top, up, half), color, 0);
        batch_vertex(canvas, v2_add_scaled(top, up, -half), color, 1);
        batch_vertex(canvas, foot, color, 1);
    }
    batch_use(canvas, batch_ink(canvas, color, INFINITY));
    for (int at = first; at < first + 3 * (count - 1); at += 3)
        batch_quad(canvas, at + 1, at + 4, at + 5, at + 2);
    batch_use(canvas, INK_BLENDED);
    for (int at = first; at < first + 3 * (count - 1); at += 3)
        batch_quad(canvas, at, at + 3, at + 4, at + 1);
}

void canvas_mask_corners(Canvas *canvas, Rect box, double radius, Color color)
{
    double spare = canvas_pixel(canvas);
    for (int corner = 0; corner < 4; corner++) {
        double middle = (corner + 0.5) * PI / 2;
        Vec2 side = {cos(middle) > 0 ? 1 : -1, sin(middle) > 0 ? 1 : -1};
        Vec2 tip = v2_add(rect_centre(box), v2(side.x * box.w / 2, side.y * box.h / 2));
        Vec2 centre = v2_add_scaled(tip, side, -radius);
        Vec2 end = {cos(middle + PI / 4), sin(middle + PI / 4)};
        path_of_arc(canvas, centre, v2(radius, radius), middle - PI / 4, middle + PI / 4);
        path_add(canvas, v2_add_scaled(centre, end, radius + spare));
        path_add(canvas, v2_add_scaled(tip, side, spare));
        path_add(canvas, v2_add_scaled(centre, left_of(end), radius + spare));
        fill_path(canvas, color, false);
    }
}

void canvas_triangles(Canvas *canvas, const CanvasVertex *vertices, int count)
{
    for (const CanvasVertex *corner = vertices; count >= 3; corner += 3, count -= 3) {
        Vec2 at[3];
        Color faintest = corner->color;
        for (int i = 0; i < 3; i++) {
            at[i] = to_pixels(canvas, corner[i].at);
            faintest.a = fminf(faintest.a, corner[i].color.a);
        }
        double area = fabs(turn_between(v2_sub(at[1], at[0]), v2_sub(at[2], at[0]))) / 2;
        int first = batch_reserve(canvas, 3, 3);
        /* A mesh of small triangles is worth going unblended as a whole. */
        batch_use(canvas, batch_ink(canvas, faintest, area * count / 3));
        for (int i = 0; i < 3; i++)
            batch_vertex(canvas, at[i], corner[i].color, 1);
        batch_triangle(canvas, first, first + 1, first + 2);
    }
}

/* Joins rings of `count` vertices each, and fills the innermost. */
static void add_rings(Canvas *canvas, int first, int rings, int count)
{
    batch_use(canvas, INK_BLENDED);
    for (int i = 2; i < count; i++)
        batch_triangle(canvas, first, first + i - 1, first + i);
    for (int inner = first; inner < first + (rings - 1) * count; inner += count)
        for (int i = 0, last = count - 1; i < count; last = i++)
            batch_quad(canvas, inner + last, inner + count + last, inner + count + i, inner + i);
}

static bool soft_shape_shows(Canvas *canvas, Rect box, Color color)
{
    path_of_round_rect(canvas, box, 0);
    return color.a * 255 >= 1 && path_shows(canvas);
}

void canvas_glow(Canvas *canvas, Vec2 centre, Vec2 radii, Color color)
{
    if (!soft_shape_shows(canvas, rect_around(centre, 2 * radii.x, 2 * radii.y), color))
        return;
    double radius = greater(radii.x, radii.y) * canvas->state.scale;
    int rings = (int)clamp(sqrt(radius) * 0.6, 2, 9);
    int count = (int)clamp(sqrt(radius) * 2.4, 8, 40);
    int first = batch_reserve(canvas, rings * count, 6 * rings * count);
    for (int ring = 0; ring < rings; ring++) {
        double reach = lerp(0.12, 1, (double)ring / (rings - 1));
        double cover = ring ? pow(1 - smoothstep(0, 1, reach), 1.3) : 1;
        for (int i = 0; i < count; i++) {
            Vec2 out = {radii.x * cos(TAU * i / count), radii.y * sin(TAU * i / count)};
            batch_vertex(canvas, to_pixels(canvas, v2_add_scaled(centre, out, reach)), color,
                         cover);
        }
    }
    add_rings(canvas, first, rings, count);
}

void canvas_shadow(Canvas *canvas, Rect box, double radius, double blur, Color color)
{
    enum { RINGS = 5, CORNER_POINTS = 5, COUNT = 4 * CORNER_POINTS };
    if (!soft_shape_shows(canvas, rect_inset(box, -blur, -blur), color))
        return;
    radius = lesser(greater(radius, blur), lesser(box.w, box.h) / 2);
    Rect inner = rect_inset(box, radius, radius);
    int first = batch_reserve(canvas, RINGS * COUNT, 6 * RINGS * COUNT);
    for (int ring = 0; ring < RINGS; ring++) {
        double share = (double)ring / (RINGS - 1);
        double reach = lerp(greater(radius - blur, 0), radius + blur, share);
        for (int i = 0; i < COUNT; i++) {
            int corner = i / CORNER_POINTS;
            double angle = (corner + (double)(i % CORNER_POINTS) / (CORNER_POINTS - 1)) * PI / 2;
            Vec2 centre = {inner.x + (corner % 3 ? 0 : inner.w),
                           inner.y + (corner < 2 ? inner.h : 0)};
            Vec2 at = v2_add_scaled(centre, v2(cos(angle), sin(angle)), reach);
            batch_vertex(canvas, to_pixels(canvas, at), color, 1 - smoothstep(0, 1, share));
        }
    }
    add_rings(canvas, first, RINGS, COUNT);
}
