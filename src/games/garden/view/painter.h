/* Draws the garden's meshes. Light is worked out at the vertices, of which a plant has plenty, so
 * a pixel costs almost nothing. At `high`, solids are drawn at twice the size and shrunk, to smooth
 * them.  */
#pragma once

#include "games/garden/view/mesh.h"
#include "render/camera.h"
#include "render/canvas.h"
#include "render/quality.h"

/* The evening of one frame. The camera always looks along -z; it is the plants that turn. */
typedef struct Evening {
    Camera camera;
    Vec2 size; /* canvas units */
    Quality quality;
    double seconds;
    double span;  /* metres from the top of the picture to its foot, at z = 0 */
    double turn;  /* radians by which the player has turned the view */
    bool cutaway; /* the ground ends at z = 0 and shows the roots */
    Vec3 light;
    double feed; /* 0 to 1: light runs up a plant while it grows */
    Color sky, horizon;
} Evening;

/* A mesh on the graphics card. Starts as {0}. */
typedef struct Shape {
    unsigned array, buffers[2];
    int solid_indices, glow_indices;
} Shape;

typedef struct Placing {
    Vec3 at;
    double turn; /* radians about y */
    double feed, haze;
} Placing;

typedef struct Painter Painter;

Painter *painter_open(void);
void painter_close(Painter *painter);

/* Turns the mesh's glows into sprites, and leaves it empty. */
void shape_fill(Shape *shape, Mesh *mesh);
void shape_close(Shape *shape);

/* Draws over what the canvas holds. Glows may come both before the solids and after them. */
void painter_begin(Painter *painter, Canvas *canvas, const Evening *evening);
void painter_begin_solids(Painter *painter);
void painter_solid(Painter *painter, const Shape *shape, Placing placing);
void painter_begin_glows(Painter *painter);
void painter_glows(Painter *painter, const Shape *shape, Placing placing);
void painter_end(Painter *painter);

/* painter_solid or painter_glows. */
typedef void Paint(Painter *painter, const Shape *shape, Placing placing);

/* The colour that far things fade to. */
static inline Color evening_haze(const Evening *evening)
{
    return color_mix(color_mix(evening->sky, rgb(0x35789c), 0.62F), evening->horizon, 0.06F);
}
