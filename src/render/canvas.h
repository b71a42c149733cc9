/* Flat shapes and text, drawn in the order given and batched into few GL calls.
 *
 * The canvas is 720 units tall at any window size, with y pointing down; angles are radians,
 * clockwise from the right. Edges are smoothed by a one-pixel fringe of triangles, so there is no
 * shader work to pay for: a large opaque fill is cheapest, and a translucent one costs about three
 * times as much. Shapes outside the clip cost almost nothing. */
#pragma once

#include "base/color.h"
#include "base/error.h"
#include "render/pixel_box.h"
#include "render/rect.h"

enum { CANVAS_HEIGHT = 720, CANVAS_MOST_POINTS = 1024 };

typedef struct Canvas Canvas;

/* Needs a current GL context. */
Canvas *canvas_open(Error *error);
void canvas_close(Canvas *canvas);

/* Starts a frame on the bound framebuffer, which is this many pixels. */
void canvas_begin(Canvas *canvas, int width, int height);
/* Draws what is batched. Call it before any other GL drawing, and at the end of the frame. It sets
 * all the GL state that it needs, and leaves blending, scissoring and depth testing off. */
void canvas_flush(Canvas *canvas);

/* ---- State. Everything here is kept by `push` and restored by `pop`, 32 deep. ---- */

void canvas_push(Canvas *canvas);
void canvas_pop(Canvas *canvas);
void canvas_translate(Canvas *canvas, Vec2 by);
void canvas_rotate(Canvas *canvas, double angle);
void canvas_scale(Canvas *canvas, double x, double y);
/* Narrows the clip to the upright box around `box`. */
void canvas_clip(Canvas *canvas, Rect box);
/* Multiplies the opacity of everything that follows. */
void canvas_fade(Canvas *canvas, double opacity);
/* What follows adds its light to the picture instead of covering it. */
void canvas_additive(Canvas *canvas, bool on);
/* Shapes that follow have their own colour at `from` and `far` at `to`. Colours are taken at a
 * shape's corners, so let the gradient span the shape. */
void canvas_gradient(Canvas *canvas, Vec2 from, Vec2 to, Color far);
/* Makes `box` a canvas of its own, 720 units tall, and returns its size. */
Vec2 canvas_enter(Canvas *canvas, Rect box);

/* The size of the whole canvas, or of the one last entered. */
Vec2 canvas_size(const Canvas *canvas);
/* How many units one pixel is, under the present transform. */
double canvas_pixel(const Canvas *canvas);

/* Where the canvas last entered lies, and what the clip leaves of it: for 3D drawn into a tile. */
PixelBox canvas_viewport(const Canvas *canvas);
PixelBox canvas_scissor(const Canvas *canvas);

/* ---- Fills ---- */

void canvas_rect(Canvas *canvas, Rect box, Color color);
void canvas_rect_shaded(Canvas *canvas, Rect box, Color top, Color bottom);
void canvas_round_rect(Canvas *canvas, Rect box, double radius, Color color);
void canvas_circle(Canvas *canvas, Vec2 centre, double radius, Color color);
void canvas_ellipse(Canvas *canvas, Vec2 centre, Vec2 radii, Color color);
/* An ellipse that goes from `inner` at a point inside it to `outer` at its edge. */
void canvas_ball(Canvas *canvas, Vec2 centre, Vec2 radii, Vec2 highlight, Color inner, Color outer);
void canvas_pie(Canvas *canvas, Vec2 centre, double radius, double from, double to, Color color);
void canvas_triangle(Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Color color);
/* Convex or concave, in either direction, but not crossing itself. */
void canvas_polygon(Canvas *canvas, const Vec2 *points, int count, Color color);
/* Everything under a line that runs left to right, down to `bottom`: hills and land. */
void canvas_hill(Canvas *canvas, const Vec2 *points, int count, double bottom, Color color);
/* Paints over the corners of `box`, to round off a picture that is already there. */
void canvas_mask_corners(Canvas *canvas, Rect box, double radius, Color color);

typedef struct CanvasVertex {
    Vec2 at;
    Color color;
} CanvasVertex;

/* Three vertices for each triangle, with no smoothing: facets that meet leave no seam. */
void canvas_triangles(Canvas *canvas, const CanvasVertex *vertices, int count);

/* ---- Strokes. They are centred on the path, with round ends and corners. ---- */

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);
void canvas_dashes(Canvas *canvas, Vec2 from, Vec2 to, double width, double dash, Color color);
void canvas_arrow(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);
void canvas_polyline(Canvas *canvas, const Vec2 *points, int count, double width, Color color);
/* A quadratic Bezier curve. */
void canvas_curve(Canvas *canvas, Vec2 from, Vec2 pull, Vec2 to, double width, Color color);
void canvas_arc(Canvas *canvas, Vec2 centre, double radius, double from, double to, double width,
                Color color);
void canvas_ring(Canvas *canvas, Vec2 centre, double radius, double width, Color color);
void canvas_ellipse_outline(Canvas *canvas, Vec2 centre, Vec2 radii, double width, Color color);
void canvas_round_rect_outline(Canvas *canvas, Rect box, double radius, double width, Color color);
void canvas_polygon_outline(Canvas *canvas, const Vec2 *points, int count, double width,
                            Color color);

/* ---- Soft shapes ---- */

/* Full at the centre and nothing at the edge: a light, or with a dark colour a shadow. */
void canvas_glow(Canvas *canvas, Vec2 centre, Vec2 radii, Color color);
/* A rounded rectangle whose edge fades over `blur` on each side. */
void canvas_shadow(Canvas *canvas, Rect box, double radius, double blur, Color color);

/* ---- Text, in UTF-8 ---- */

typedef enum Weight { WEIGHT_REGULAR, WEIGHT_BOLD, WEIGHT_HEAVY, WEIGHT_COUNT } Weight;
typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    double size; /* the font's em; capitals are 0.72 of it */
    Color color;
    Weight weight;
    Align align;
    bool tabular;    /* digits of one width, for clocks and scores */
    double tracking; /* added between letters, in ems */
    double width;    /* if set, a line is cut to it with an ellipsis, and a paragraph wraps at it */
    double outline;  /* thickness, in `outline_color` */
    Color outline_color;
    bool shadow; /* to stay legible over a busy picture */
} TextStyle;

#define TEXT_LINE_HEIGHT 1.35 /* ems */

/* One line. `at.y` is the middle of its capitals. Returns its width. */
double canvas_text(Canvas *canvas, Vec2 at, TextStyle style, const char *text);
double canvas_textf(Canvas *canvas, Vec2 at, TextStyle style, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* One line in the middle of the box's height, aligned within its width and cut to it. */
double canvas_text_in(Canvas *canvas, Rect box, TextStyle style, const char *text);
/* The same, but a line that is too long shrinks before it is cut. */
void canvas_text_fitted(Canvas *canvas, Rect box, TextStyle style, const char *text);
/* Lines broken at newlines and wrapped at `style.width`. `at.y` is the top. Returns the height. */
double canvas_paragraph(Canvas *canvas, Vec2 at, TextStyle style, const char *text);
double canvas_text_width(Canvas *canvas, TextStyle style, const char *text);
double canvas_paragraph_height(Canvas *canvas, TextStyle style, const char *text);
