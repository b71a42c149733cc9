#include "ui/drawing.h"

#include <stdlib.h>

enum { GRID = 24, MOST_NUMBERS = 48 };

static void draw_part(Canvas *canvas, char kind, const double *numbers, int count, double pen,
                      Color ink)
{
    Vec2 points[MOST_NUMBERS / 2] = {0};
    for (int i = 0; i < count / 2; i++)
        points[i] = v2(numbers[2 * i], numbers[2 * i + 1]);
    if (kind == 'F')
        canvas_polygon(canvas, points, count / 2, ink);
    if (kind == 'P' || (kind == 'F' && ink.a >= 1))
        canvas_polygon_outline(canvas, points, count / 2, pen, ink);
    if (kind == 'L')
        canvas_polyline(canvas, points, count / 2, pen, ink);
    if (kind == 'O')
        canvas_ring(canvas, points[0], numbers[2], pen, ink);
    if (kind == 'D')
        canvas_circle(canvas, points[0], numbers[2], ink);
    if (kind == 'E')
        canvas_ellipse(canvas, points[0], points[1], ink);
    if (kind == 'A')
        canvas_arc(canvas, points[0], numbers[2], radians(numbers[3]), radians(numbers[4]), pen,
                   ink);
    if (kind == 'R')
        canvas_round_rect_outline(canvas, rect(numbers[0], numbers[1], numbers[2], numbers[3]),
                                  numbers[4], pen, ink);
}

void drawing_draw(Canvas *canvas, const char *drawing, Vec2 centre, double size, const Color *inks)
{
    canvas_push(canvas);
    canvas_translate(canvas, v2(centre.x - size / 2, centre.y - size / 2));
    canvas_scale(canvas, size / GRID, size / GRID);
    Color ink = inks[0];
    double pen = 2.2;
    while (*drawing) {
        char kind = *drawing++, *end = NULL;
        double numbers[MOST_NUMBERS] = {0};
        int count = 0;
        for (; kind != ' ' && count < MOST_NUMBERS; count++, drawing = end) {
            numbers[count] = strtod(drawing, &end);
            if (end == drawing)
                break;
        }
        ink = kind == 'I' ? inks[(int)numbers[0]] : ink;
        pen = kind == 'W' ? numbers[0] : pen;
        draw_part(canvas, kind, numbers, count, pen, ink);
    }
    canvas_pop(canvas);
}
