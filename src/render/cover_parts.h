/* The cover's insides, shared by marking it and asking it. */
#pragma once

#include "render/cover.h"

enum { TILE = COVER_TILE };

/* Of pixels, or of tiles. */
typedef struct Box {
    int left, low, right, high; /* the last two are past the end */
} Box;

/* Gives x, y and nearness, each times the depth, and the depth. `w` is 1 for a place, and 0 for a
 * step. */
INLINED Lanes project(const Cover *cover, const float *vector, float w)
{
    const Lanes *columns = cover->to_pixels;
    return columns[0] * vector[0] + columns[1] * vector[1] + columns[2] * vector[2] +
           columns[3] * w;
}

INLINED bool is_ahead(const Cover *cover, Lanes projected)
{
    return projected[3] * cover->nearest >= 1;
}

INLINED Extent extent_with(Extent extent, Lanes point)
{
    return (Extent){lanes_lesser(extent.least, point), lanes_greater(extent.most, point)};
}

INLINED Extent extent_of(const Cover *cover, const Lanes *projected, int count)
{
    Extent extent = {lanes_of(FLT_MAX), lanes_of(-FLT_MAX)};
    for (int i = 0; i < count; i++) {
        if (!is_ahead(cover, projected[i]))
            return (Extent){lanes_of(-FLT_MAX), lanes_of(FLT_MAX)};
        extent = extent_with(extent, projected[i] / projected[i][3]);
    }
    return extent;
}

/* Doubles `count` corners, a step to each side. */
INLINED void spread(Lanes *corners, int count, Lanes step)
{
    for (int i = 0; i < count; i++) {
        corners[count + i] = corners[i] + step;
        corners[i] -= step;
    }
}

INLINED void find_corners(const Cover *cover, const Patch *rectangle, Lanes corners[4])
{
    corners[0] = project(cover, rectangle->centre, 1);
    spread(corners, 1, project(cover, rectangle->sides[0], 0));
    spread(corners, 2, project(cover, rectangle->sides[1], 0));
}

/* An extent's left, low, right and high, each moved by something, kept within limits and rounded
 * down. */
INLINED Box box_of(Extent extent, Lanes by, Lanes limits)
{
    Lanes sides = __builtin_shufflevector(extent.least, extent.most, 0, 1, 4, 5) + by;
    sides = lanes_lesser(lanes_greater(sides, lanes_of(0)), limits);
    LaneMask whole = __builtin_convertvector(sides, LaneMask);
    return (Box){whole[0], whole[1], whole[2], whole[3]};
}

/* Of our pixels, those that an extent touches. The picture's own may lie between ours, so this
 * takes in half of one to each side. */
INLINED Box pixels_of(const Cover *cover, Extent extent)
{
    return box_of(extent, (Lanes){-0.5F, -0.5F, 1.5F, 1.5F}, cover->limits);
}

INLINED Box tiles_of(Box pixels)
{
    return (Box){pixels.left / TILE, pixels.low / TILE, (pixels.right + TILE - 1) / TILE,
                 (pixels.high + TILE - 1) / TILE};
}

/* The bits from one up to, but without, another; none if that is not the higher. */
INLINED unsigned bits_between(int first, int end)
{
    return ~(~0U << end) & ~0U << first;
}
