/* Rectangles on the canvas, where y points down. Layout is done by cutting pieces off them. */
#pragma once

#include "base/vector.h"

typedef struct Rect {
    double x, y, w, h;
} Rect;

static inline Rect rect(double x, double y, double w, double h)
{
    return (Rect){x, y, w, h};
}

static inline Rect rect_around(Vec2 centre, double w, double h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Rect rect_between(Vec2 a, Vec2 b)
{
    return (Rect){lesser(a.x, b.x), lesser(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

static inline Vec2 rect_centre(Rect box)
{
    return (Vec2){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Rect rect_inset(Rect box, double x, double y)
{
    return (Rect){box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}

static inline Rect rect_moved(Rect box, double x, double y)
{
    return (Rect){box.x + x, box.y + y, box.w, box.h};
}

static inline bool rect_holds(Rect box, Vec2 at)
{
    return at.x >= box.x && at.x < box.x + box.w && at.y >= box.y && at.y < box.y + box.h;
}

/* What two rectangles share; it has no size if they share nothing. */
static inline Rect rect_common(Rect a, Rect b)
{
    double x = greater(a.x, b.x), y = greater(a.y, b.y);
    return (Rect){x, y, greater(lesser(a.x + a.w, b.x + b.w) - x, 0),
                  greater(lesser(a.y + a.h, b.y + b.h) - y, 0)};
}

/* Each of these returns a piece of `box`, and takes that piece and a gap away from it. */
static inline Rect rect_cut_top(Rect *box, double h, double gap)
{
    Rect piece = {box->x, box->y, box->w, h};
    box->y += h + gap;
    box->h -= h + gap;
    return piece;
}

static inline Rect rect_cut_bottom(Rect *box, double h, double gap)
{
    Rect piece = {box->x, box->y + box->h - h, box->w, h};
    box->h -= h + gap;
    return piece;
}

static inline Rect rect_cut_left(Rect *box, double w, double gap)
{
    Rect piece = {box->x, box->y, w, box->h};
    box->x += w + gap;
    box->w -= w + gap;
    return piece;
}

static inline Rect rect_cut_right(Rect *box, double w, double gap)
{
    Rect piece = {box->x + box->w - w, box->y, w, box->h};
    box->w -= w + gap;
    return piece;
}

/* A cell of a grid that starts at the top of `box`, fills its width and runs down without end. */
static inline Rect rect_cell(Rect box, int columns, double h, double gap, int index)
{
    double w = (box.w + gap) / columns - gap;
    int row = index / columns;
    return (Rect){box.x + (w + gap) * (index % columns), box.y + (h + gap) * row, w, h};
}
