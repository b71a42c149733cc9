/* What the faces of a frame hide. Even a hidden pixel costs a software driver time, and a
 * hidden triangle costs any driver some. The picture is cut into tiles; faces mark the pixels that
 * they cover, and those pixels hide all that is beyond the farthest face in their tile.
 * It needs no GL. */
#pragma once

#include "base/lanes.h"
#include "render/geometry.h"
#include "render/pixel_box.h"

#include <cglm/cglm.h>

enum { COVER_TILE = 16, COVER_COLUMNS = 80, COVER_ROWS = 45 };

/* Nearness is 1 / depth, which changes evenly across a face's picture. */
typedef struct Cover {
    Lanes true_pixels;  /* of the picture, to one of ours along x and y */
    Lanes limits;       /* our width and height, twice over */
    Lanes to_pixels[4]; /* the columns of a matrix */
    int columns, rows;
    float nearest;                           /* the nearness at which the camera cuts things away */
    float closed[COVER_ROWS][COVER_COLUMNS]; /* all that is less near is hidden */
    struct Filling {
        uint16_t marked[COVER_TILE]; /* a bit for each pixel */
        float nearness;              /* the least of any of them; 0 while there are none */
    } filling[COVER_ROWS][COVER_COLUMNS];
} Cover;

/* The bounds of something: x and y in pixels, and then nearness. */
typedef struct Extent {
    Lanes least, most;
} Extent;

/* The size is the picture's, and `least_depth` is the camera's, in m. */
void cover_begin(Cover *cover, mat4 to_screen, int width, int height, float least_depth);
/* Finds a patch's extent, and returns false if that is hidden already. The patch hides others only
 * if it is a rectangle `least_side` pixels wide; they hide most if the near come first. */
bool cover_add(Cover *cover, const Patch *patch, float least_side, Extent *found);
Extent cover_extent(const Cover *cover, const Patch *patch);
Extent cover_box_extent(const Cover *cover, const float *centre, const float *half);
/* From the picture's bottom left. They may reach past its top and right. */
PixelBox cover_true_pixels(const Cover *cover, Extent extent);

/* Also true of a sliver that lies between the middles of the pixels. */
bool cover_hides(const Cover *cover, Extent extent);
/* A guess, from a few of its points, and only for a rectangle that looks large. */
bool cover_hides_much(const Cover *cover, const Patch *patch, Extent extent);
bool cover_hides_quad(const Cover *cover, const float *const corners[4]);
/* For each cell of a patch's grid, row by row: whether it faces the camera, and is neither hidden
 * nor such a sliver. */
void cover_sift_cells(const Cover *cover, const Patch *patch, const vec3 *places, bool *shows);
/* Between two corners of the picture, from 0 to 1 and from its bottom left, at a depth in m. */
bool cover_hides_area(const Cover *cover, Vec2 from, Vec2 to, float depth);
