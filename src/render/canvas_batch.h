/* Inside the canvas. Shapes are turned into pixels' coordinates first, so that a fringe is one
 * pixel wide under any transform, and are then added to the batch as indexed triangles. */
#pragma once

#include "render/canvas.h"
#include "render/font.h"

enum {
    BATCH_VERTICES = 32768,
    BATCH_INDICES = 5 * BATCH_VERTICES,
    BATCH_DRAWS = 512,
    CANVAS_DEPTH = 32,
    MOST_ARC_STEPS = 128,
};

/* In rising order of what a pixel costs. */
typedef enum Ink { INK_OPAQUE, INK_BLENDED, INK_TEXT } Ink;

typedef struct BatchVertex {
    float x, y;
    uint16_t u, v;
    uint8_t color[4]; /* premultiplied */
} BatchVertex;

typedef struct BatchDraw {
    Ink ink;
    PixelBox scissor;
    int first_index;
} BatchDraw;

typedef struct CanvasState {
    Vec2 x_axis, y_axis, origin; /* units to pixels */
    double scale;
    Rect clip, viewport; /* whole pixels */
    double opacity;
    bool additive, has_gradient;
    Vec2 gradient_from, gradient_slope;
    Color gradient_far;
} CanvasState;

struct Canvas {
    int width, height;
    CanvasState state, saved[CANVAS_DEPTH];
    int depth;

    Font *font;
    int cut_lines; /* how many have had to end in an ellipsis, for checking layouts */
    unsigned shape_program, text_program, vertex_array, buffers[2];
    int vertex_count, index_count, draw_count;
    BatchDraw draws[BATCH_DRAWS];
    BatchVertex vertices[BATCH_VERTICES];
    uint16_t indices[BATCH_INDICES];

    /* The outline being drawn, in pixels. */
    Vec2 path[CANVAS_MOST_POINTS];
    int path_count;
};

/* Makes room for a shape, and returns the number that its first vertex will have. */
int batch_reserve(Canvas *canvas, int vertices, int indices);
void batch_use(Canvas *canvas, Ink ink);
/* Applies the gradient and the opacity; `cover` is 0 on the outside of a fringe. */
BatchVertex *batch_vertex(Canvas *canvas, Vec2 pixel, Color color, double cover);
/* Opaque if that is right for this colour, and the shape is large enough to repay a change. */
Ink batch_ink(const Canvas *canvas, Color color, double area);
PixelBox batch_pixels(const Canvas *canvas, Rect box);

static inline void batch_triangle(Canvas *canvas, int a, int b, int c)
{
    uint16_t *next = &canvas->indices[canvas->index_count];
    next[0] = (uint16_t)a;
    next[1] = (uint16_t)b;
    next[2] = (uint16_t)c;
    canvas->index_count += 3;
}

static inline void batch_quad(Canvas *canvas, int a, int b, int c, int d)
{
    batch_triangle(canvas, a, b, c);
    batch_triangle(canvas, a, c, d);
}

static inline Vec2 to_pixels(const Canvas *canvas, Vec2 at)
{
    const CanvasState *state = &canvas->state;
    return v2_add_scaled(v2_add_scaled(state->origin, state->x_axis, at.x), state->y_axis, at.y);
}

static inline bool is_upright(const Canvas *canvas)
{
    return canvas->state.x_axis.y == 0 && canvas->state.y_axis.x == 0;
}

/* Whether any of a box of pixels is inside the clip. False for a box that is not a number. */
bool pixels_show(const Canvas *canvas, Rect box, double margin);

/* Each of these starts a new path. */
void path_of_points(Canvas *canvas, const Vec2 *points, int count);
void path_of_arc(Canvas *canvas, Vec2 centre, Vec2 radii, double from, double to);
void path_of_round_rect(Canvas *canvas, Rect box, double radius);
/* Points too near the last one, and any past the limit, are dropped. */
void path_add(Canvas *canvas, Vec2 at);
/* Drops a last point that repeats the first. */
void path_close(Canvas *canvas);
Rect path_bounds(const Canvas *canvas);
/* Positive when the path runs clockwise. */
double path_area(const Canvas *canvas);
/* The offset from a corner that lies one pixel to the left of both its edges, within reason. */
Vec2 corner_offset(Vec2 unit_in, Vec2 unit_out);
/* How many straight pieces make an arc look round. */
int arc_steps(double radius_in_pixels, double angle);

static inline Vec2 left_of(Vec2 direction)
{
    return (Vec2){direction.y, -direction.x};
}

static inline double turn_between(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
