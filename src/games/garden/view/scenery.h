/* All that surrounds the plants. None of it is stored: each star, stone and blade follows from its
 * own number, so the garden is as wide as any window. */
#pragma once

#include "base/random.h"
#include "games/garden/view/painter.h"

/* The sky, the hills and the ground, on the canvas. */
void draw_landscape(Canvas *canvas, const Evening *evening);
/* The face of the cut-away soil, below the canvas's `top`. */
void draw_soil(Canvas *canvas, const Evening *evening, double top);
void add_grass(Mesh *mesh, const Evening *evening);
void add_motes(Mesh *mesh, const Evening *evening);

/* Trees take one more for each range of hills, and grass for each row. */
enum {
    KIND_STAR,
    KIND_CLOUD,
    KIND_TREE,
    KIND_STONE = 10,
    KIND_GRIT,
    KIND_GRASS = 100,
    KIND_POLLEN = 200,
    KIND_FIREFLY,
};

/* The chance that belongs to one thing of one kind. */
static inline Random scenery_random(int kind, int number)
{
    return random_stream((uint64_t)kind, (uint64_t)(int64_t)number);
}

static inline Vec2 evening_project(const Evening *evening, Vec3 at)
{
    Vec2 on_canvas;
    camera_project(&evening->camera, evening->size, at, &on_canvas);
    return on_canvas;
}
