#pragma once

#include "base/maths.h"

/* In pixels of the bound framebuffer, from its bottom left, as GL counts them. */
typedef struct PixelBox {
    int x, y, width, height;
} PixelBox;

static inline PixelBox pixels_in_both(PixelBox a, PixelBox b)
{
    int left = greater_int(a.x, b.x), low = greater_int(a.y, b.y);
    int right = lesser_int(a.x + a.width, b.x + b.width);
    int high = lesser_int(a.y + a.height, b.y + b.height);
    return (PixelBox){left, low, greater_int(right - left, 0), greater_int(high - low, 0)};
}
