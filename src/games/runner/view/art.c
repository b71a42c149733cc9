#include "games/runner/view/art.h"

double art_chance(int64_t place, int salt)
{
    Random random = random_stream((uint64_t)place, (uint64_t)salt);
    return random_unit(&random);
}

void art_enter(Canvas *canvas, Vec2 at, double angle, double size)
{
    canvas_push(canvas);
    canvas_translate(canvas, at);
    canvas_rotate(canvas, angle);
    canvas_scale(canvas, size, size);
}

/* An outline is a larger shape underneath: half the triangles of a stroke. */
void art_oval(Canvas *canvas, Vec2 centre, double rx, double ry, Color color)
{
    canvas_ellipse(canvas, centre, v2(rx + INK_WIDTH, ry + INK_WIDTH), INK);
    canvas_ellipse(canvas, centre, v2(rx, ry), color);
}

void art_dot(Canvas *canvas, Vec2 centre, double radius, Color color)
{
    art_oval(canvas, centre, radius, radius, color);
}

void art_box(Canvas *canvas, Rect box, double radius, Color color)
{
    canvas_round_rect(canvas, rect_inset(box, -INK_WIDTH, -INK_WIDTH), radius + INK_WIDTH, INK);
    canvas_round_rect(canvas, box, radius, color);
}

void art_shape(Canvas *canvas, const Vec2 *points, int count, Color color)
{
    canvas_polygon(canvas, points, count, color);
    canvas_polygon_outline(canvas, points, count, INK_WIDTH, INK);
}

void art_stick(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color)
{
    canvas_line(canvas, from, to, width + 2 * INK_WIDTH, INK);
    canvas_line(canvas, from, to, width, color);
}

void art_hill(Canvas *canvas, const Vec2 *points, int count, double bottom, Color color)
{
    double lowest = points[0].y, left = points[0].x, right = points[count - 1].x;
    for (int i = 1; i < count; i++)
        lowest = greater(lowest, points[i].y);
    lowest += 2 * canvas_pixel(canvas);
    canvas_hill(canvas, points, count, lowest, color);
    CanvasVertex block[] = {{{left, lowest}, color},  {{right, lowest}, color},
                            {{right, bottom}, color}, {{left, lowest}, color},
                            {{right, bottom}, color}, {{left, bottom}, color}};
    if (bottom > lowest)
        canvas_triangles(canvas, block, COUNT_OF(block));
}

void art_star(Canvas *canvas, Vec2 centre, double radius, double angle, Color color)
{
    Vec2 points[10];
    for (int i = 0; i < COUNT_OF(points); i++) {
        double turn = angle + TAU * i / COUNT_OF(points);
        points[i] = v2_add_scaled(centre, v2(sin(turn), -cos(turn)), radius * (i % 2 ? 0.52 : 1));
    }
    canvas_polygon(canvas, points, COUNT_OF(points), color);
    canvas_polygon_outline(canvas, points, COUNT_OF(points), lesser(INK_WIDTH, radius / 5), INK);
}

void art_puff(Canvas *canvas, Vec2 centre, double radius, Color color, Color outline)
{
    static const Vec3 lobes[] = {{-0.5, 0.2, 0.58}, {0.5, 0.22, 0.54}, {0, -0.12, 0.78}};
    double edge = lesser(INK_WIDTH * 0.8, radius / 4);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < COUNT_OF(lobes); i++)
            canvas_circle(canvas, v2_add_scaled(centre, v2(lobes[i].x, lobes[i].y), radius),
                          lobes[i].z * radius + (pass ? 0 : edge), pass ? color : outline);
}

void art_gas(Canvas *canvas, Vec2 centre, double radius, double turn)
{
    Color dark = rgb(0x6f9426);
    Vec2 curl[14];
    for (int i = 0; i < COUNT_OF(curl); i++)
        curl[i] = v2_add_scaled(centre, v2(cos(turn + i * 0.52), sin(turn + i * 0.52)),
                                radius * (0.1 + 0.027 * i));
    art_puff(canvas, centre, radius, color_mix(GAS, rgb(0xf4f79c), (float)fabs(sin(turn / 3))),
             dark);
    if (radius > 0.25)
        canvas_polyline(canvas, curl, COUNT_OF(curl), 0.04, dark);
}

void art_eye(Canvas *canvas, Vec2 centre, double radius, Vec2 gaze, double pupil)
{
    Vec2 at = v2_add_scaled(centre, gaze, radius * (1 - pupil));
    canvas_ellipse(canvas, centre, v2(radius + 0.035, radius * 1.15 + 0.035), INK);
    canvas_ellipse(canvas, centre, v2(radius, radius * 1.15), PAPER);
    canvas_circle(canvas, at, radius * pupil, INK);
    canvas_circle(canvas, v2_add_scaled(at, v2(0.3, -0.35), radius * pupil), radius * pupil * 0.35,
                  PAPER);
}

void art_number(Canvas *canvas, Vec2 at, double size, Align align, double number)
{
    TextStyle style = {size,
                       PAPER,
                       WEIGHT_HEAVY,
                       align,
                       .tabular = true,
                       .outline = size / 9,
                       .outline_color = INK};
    canvas_textf(canvas, at, style, "%.0f", floor(number));
}
