/* The board as a slab of slate with the goals cut into it. Nothing here knows of play, so the game,
 * the study and the editor all draw with it. Inside slate_enter a unit is one cell, and the centre
 * of a1 is at (0.5, 0.5). */
#pragma once

#include "games/gems/rules/gems.h"
#include "games/gems/view/jewel.h"

/* Where a board lies on the canvas. */
typedef struct SlateFit {
    Vec2 corner;
    double cell;
} SlateFit;

SlateFit slate_fit(const Board *board, Rect room);
/* Pushes the canvas; pop it when done. */
void slate_enter(Canvas *canvas, SlateFit fit);

/* A point of the canvas, in cells. */
static inline Vec2 slate_point(SlateFit fit, Vec2 at)
{
    return v2_scale(v2_sub(at, fit.corner), 1 / fit.cell);
}

static inline Vec2 cell_centre(int cell)
{
    return v2(cell_column(cell) + 0.5, cell_row(cell) + 0.5);
}

/* The cell that holds a point, or 0 off the board. */
int cell_under(const Board *board, Vec2 point);

/* The rock face behind everything, in canvas units, brightest at `light`. */
void slate_draw_backdrop(Canvas *canvas, Vec2 size, Vec2 light, Color tint);
/* The floor and the stones. */
void slate_draw_floor(Canvas *canvas, const Board *board);
/* `met` runs from 0 to 1. */
void slate_draw_goal(Canvas *canvas, Goal goal, double met);
/* Shows small, in the corner of its cell, the shape of each goal that the wrong gem hides. */
void slate_draw_covered_goals(Canvas *canvas, const Board *board, const Goals *goals);
/* A tick in the corner of a cell, over its gem. */
void slate_draw_tick(Canvas *canvas, int cell, double size);
/* A whole board at rest. */
void slate_draw(Canvas *canvas, const Board *board, const Goals *goals);
