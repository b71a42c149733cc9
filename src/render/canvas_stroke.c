/* A stroke is a ribbon of ribs. Each rib has a point on the path and a direction to either edge, so
 * that straight runs, round corners and round ends are all the same thing. */
#include "render/canvas_batch.h"

typedef struct Ribbon {
    Canvas *canvas;
    Color color;
    double core, edge; /* pixels from the path to each side of the fringe */
    bool begun;
    Vec2 at, left, right; /* the last rib */
} Ribbon;

static void add_rib_vertices(const Ribbon *ribbon)
{
    Canvas *canvas = ribbon->canvas;
    batch_vertex(canvas, v2_add_scaled(ribbon->at, ribbon->left, ribbon->edge), ribbon->color, 0);
    batch_vertex(canvas, v2_add_scaled(ribbon->at, ribbon->left, ribbon->core), ribbon->color, 1);
    batch_vertex(canvas, v2_add_scaled(ribbon->at, ribbon->right, ribbon->core), ribbon->color, 1);
    batch_vertex(canvas, v2_add_scaled(ribbon->at, ribbon->right, ribbon->edge), ribbon->color, 0);
}

static void add_rib(Ribbon *ribbon, Vec2 at, Vec2 left, Vec2 right)
{
    Canvas *canvas = ribbon->canvas;
    bool last_rib_is_gone = batch_reserve(canvas, 8, 18) == 0;
    if (ribbon->begun && last_rib_is_gone)
        add_rib_vertices(ribbon);
    ribbon->at = at;
    ribbon->left = left;
    ribbon->right = right;
    int first = canvas->vertex_count;
    add_rib_vertices(ribbon);
    if (last_rib_is_gone || !ribbon->begun)
        batch_use(canvas, INK_BLENDED);
    for (int i = first; ribbon->begun && i < first + 3; i++)
        if (i != first + 1 || ribbon->core > 0)
            batch_quad(canvas, i - 4, i - 3, i + 1, i);
    ribbon->begun = true;
}

/* Angles run from -PI/2, the tip behind the start, to PI/2, the tip beyond the end. */
static void add_cap(Ribbon *ribbon, Vec2 at, Vec2 direction, double from)
{
    int steps = ribbon->edge < 1.6 ? 1 : arc_steps(ribbon->edge, PI / 2);
    for (int i = 0; i <= steps; i++) {
        double angle = from + PI / 2 * i / steps;
        Vec2 ahead = v2_scale(direction, sin(angle));
        Vec2 aside = v2_scale(left_of(direction), cos(angle));
        add_rib(ribbon, at, v2_add(ahead, aside), v2_sub(ahead, aside));
    }
}

static void add_corner(Ribbon *ribbon, Vec2 before, Vec2 at, Vec2 after, bool only_its_end)
{
    Vec2 in = v2_unit(v2_sub(at, before)), out = v2_unit(v2_sub(after, at));
    Vec2 mitre = corner_offset(in, out);
    if (v2_dot(in, out) > 0.85) {
        add_rib(ribbon, at, mitre, v2_scale(mitre, -1));
        return;
    }
    double turn = atan2(turn_between(in, out), v2_dot(in, out));
    double room = lesser(v2_distance(before, at), v2_distance(at, after)) / ribbon->edge;
    Vec2 inner = v2_limit(mitre, greater(room, 1));
    int steps = arc_steps(ribbon->edge, turn);
    for (int i = only_its_end ? steps : 0; i <= steps; i++) {
        double angle = turn * i / steps;
        Vec2 outer = v2_add_scaled(v2_scale(left_of(in), cos(angle)), in, sin(angle));
        if (turn > 0)
            add_rib(ribbon, at, outer, v2_scale(inner, -1));
        else
            add_rib(ribbon, at, inner, v2_scale(outer, -1));
    }
}

static void stroke_path(Canvas *canvas, double width, Color color, bool closed)
{
    if (closed)
        path_close(canvas);
    const Vec2 *path = canvas->path;
    int count = canvas->path_count;
    double thick = width * canvas->state.scale;
    if (count == 0 || !(thick > 0) || !pixels_show(canvas, path_bounds(canvas), thick + 1))
        return;
    if (color.a <= 0 && !canvas->state.has_gradient)
        return;
    Ribbon ribbon = {.canvas = canvas,
                     .color = color_fade(color, (float)lesser(thick, 1)),
                     .core = greater(thick - 1, 0) / 2,
                     .edge = greater(thick + 1, 2) / 2};
    if (closed && count >= 3) {
        for (int i = 0; i <= count; i++)
            add_corner(&ribbon, path[(i + count - 1) % count], path[i % count],
                       path[(i + 1) % count], i == 0);
        return;
    }
    Vec2 first = count > 1 ? v2_unit(v2_sub(path[1], path[0])) : v2(1, 0);
    Vec2 last = count > 1 ? v2_unit(v2_sub(path[count - 1], path[count - 2])) : first;
    add_cap(&ribbon, path[0], first, -PI / 2);
    for (int i = 1; i < count - 1; i++)
        add_corner(&ribbon, path[i - 1], path[i], path[i + 1], false);
    add_cap(&ribbon, path[count - 1], last, 0);
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color)
{
    canvas_polyline(canvas, (Vec2[]){from, to}, 2, width, color);
}

void canvas_dashes(Canvas *canvas, Vec2 from, Vec2 to, double width, double dash, Color color)
{
    int count = (int)clamp(v2_distance(from, to) / (2 * dash + width) + 0.5, 1, 256);
    for (int i = 0; i < count; i++)
        canvas_line(canvas, v2_lerp(from, to, (i + 0.25) / count),
                    v2_lerp(from, to, (i + 0.7) / count), width, color);
}

void canvas_arrow(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color)
{
    double head = lesser(3.6 * width, v2_distance(from, to));
    Vec2 ahead = v2_scale(v2_unit(v2_sub(to, from)), head);
    Vec2 neck = v2_sub(to, ahead), wing = v2_scale(left_of(ahead), 0.55);
    canvas_line(canvas, from, neck, width, color);
    canvas_triangle(canvas, to, v2_add(neck, wing), v2_sub(neck, wing), color);
}

void canvas_polyline(Canvas *canvas, const Vec2 *points, int count, double width, Color color)
{
    for (int first = 0; first == 0 || first < count - 1; first += CANVAS_MOST_POINTS - 1) {
        path_of_points(canvas, points + first, lesser_int(count - first, CANVAS_MOST_POINTS));
        stroke_path(canvas, width, color, false);
    }
}

void canvas_curve(Canvas *canvas, Vec2 from, Vec2 pull, Vec2 to, double width, Color color)
{
    int steps = arc_steps(v2_distance(pull, v2_lerp(from, to, 0.5)) * canvas->state.scale, 2.5);
    canvas->path_count = 0;
    for (int i = 0; i <= steps; i++) {
        double share = (double)i / steps;
        path_add(canvas, v2_lerp(v2_lerp(from, pull, share), v2_lerp(pull, to, share), share));
    }
    stroke_path(canvas, width, color, false);
}

void canvas_arc(Canvas *canvas, Vec2 centre, double radius, double from, double to, double width,
                Color color)
{
    path_of_arc(canvas, centre, v2(radius, radius), from, to);
    stroke_path(canvas, width, color, false);
}

void canvas_ring(Canvas *canvas, Vec2 centre, double radius, double width, Color color)
{
    canvas_ellipse_outline(canvas, centre, v2(radius, radius), width, color);
}

void canvas_ellipse_outline(Canvas *canvas, Vec2 centre, Vec2 radii, double width, Color color)
{
    path_of_arc(canvas, centre, radii, 0, TAU);
    stroke_path(canvas, width, color, true);
}

void canvas_round_rect_outline(Canvas *canvas, Rect box, double radius, double width, Color color)
{
    path_of_round_rect(canvas, box, radius);
    stroke_path(canvas, width, color, true);
}

void canvas_polygon_outline(Canvas *canvas, const Vec2 *points, int count, double width,
                            Color color)
{
    path_of_points(canvas, points, count);
    stroke_path(canvas, width, color, true);
}
