/* The six gems, cut and lit. Each has an outline of its own, so colour is never needed to tell them
 * apart. All is drawn in units of one cell. */
#pragma once

#include "games/gems/rules/board.h"
#include "render/canvas.h"

/* {.at = centre} is a gem at rest. */
typedef struct JewelPose {
    Vec2 at;
    Vec2 stretch; /* added to its scale along each axis */
    double lift;  /* above its shadow */
    double turn;  /* radians */
    double flash; /* 0 to 1: lit from within */
    double glint; /* 0 to 1: a star on its upper corner */
    double faded; /* 0 to 1 */
} JewelPose;

Color jewel_color(GemKind kind);
/* Its shadow, and the light that it throws on the floor. Draw all of these before any gem. */
void jewel_draw_shadow(Canvas *canvas, GemKind kind, JewelPose pose);
void jewel_draw(Canvas *canvas, GemKind kind, JewelPose pose);
/* Its outline alone, at a share of its size. */
void jewel_draw_outline(Canvas *canvas, GemKind kind, Vec2 at, double scale, Color fill,
                        Color line);
/* A four-pointed star of light. */
void sparkle_draw(Canvas *canvas, Vec2 at, double radius, Color color);
