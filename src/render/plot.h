/* Charts for the pictures that `study` makes: a panel with axes, then any number of series. */
#pragma once

#include "render/canvas.h"

typedef struct PlotAxis {
    const char *label;
    double least, most;
    /* If set, the axis shows these names at 0, 1, 2... and works out its own range. */
    const char *const *names;
    int name_count;
} PlotAxis;

typedef struct Plot {
    Canvas *canvas;
    Rect area; /* inside the axes */
    PlotAxis x, y;
} Plot;

/* Fills the canvas, writes a heading, and returns the room that is left for plots. */
Rect plot_page(Canvas *canvas, const char *title, const char *subtitle);
Plot plot_begin(Canvas *canvas, Rect box, const char *title, PlotAxis x, PlotAxis y);
/* Where a value lies on the canvas. */
Vec2 plot_point(const Plot *plot, Vec2 value);
void plot_line(const Plot *plot, const Vec2 *values, int count, Color color);
void plot_dots(const Plot *plot, const Vec2 *values, int count, Color color);
/* `x` and `width` are in the x axis's units. */
void plot_bar(const Plot *plot, double x, double width, double value, Color color);
/* One row of names in `box`, coloured by plot_color in order. */
void plot_legend(Canvas *canvas, Rect box, const char *const *names, int count);
/* Colours that stay distinct for colour-blind readers. */
Color plot_color(int series);
