#include "render/cover_parts.h"

#include <string.h>

static const float snap = 1.0F / 16; /* pixels by which a driver may move a corner */
static const float margin = 1.002F;  /* a face hides neither itself nor what lies on it */

void cover_begin(Cover *cover, mat4 to_screen, int width, int height, float least_depth)
{
    cover->columns = lesser_int((width + TILE - 1) / TILE, COVER_COLUMNS);
    cover->rows = lesser_int((height + TILE - 1) / TILE, COVER_ROWS);
    cover->nearest = 1 / least_depth;
    float across = (float)(cover->columns * TILE), up = (float)(cover->rows * TILE);
    cover->limits = (Lanes){across, up, across, up};
    cover->true_pixels = (Lanes){(float)width / across, (float)height / up, 0, 0};
    for (int i = 0; i < 4; i++) {
        const float *column = to_screen[i];
        cover->to_pixels[i] = (Lanes){(column[0] + column[3]) * across / 2,
                                      (column[1] + column[3]) * up / 2, i == 3, column[3]};
    }
    memset(cover->closed, 0, (size_t)cover->rows * sizeof cover->closed[0]);
    memset(cover->filling, 0, (size_t)cover->rows * sizeof cover->filling[0]);
}

static bool is_marked_over(const struct Filling *tile, int row, int column, Box pixels)
{
    int left = column * TILE, low = row * TILE;
    unsigned wanted =
        bits_between(greater_int(pixels.left - left, 0), lesser_int(pixels.right - left, TILE));
    int end = lesser_int(pixels.high - low, TILE);
    for (int line = greater_int(pixels.low - low, 0); line < end; line++)
        if (wanted & ~tile->marked[line])
            return false;
    return true;
}

INLINED bool hides(const Cover *cover, Extent extent)
{
    Box pixels = pixels_of(cover, extent), tiles = tiles_of(pixels);
    float nearness = extent.most[2], nearer = nearness * margin;
    for (int row = tiles.high - 1; row >= tiles.low; row--)
        for (int column = tiles.left; column < tiles.right; column++) {
            const struct Filling *tile = &cover->filling[row][column];
            if (cover->closed[row][column] <= nearer &&
                (tile->nearness <= nearer || !is_marked_over(tile, row, column, pixels)))
                return false;
        }
    return true;
}

INLINED Box true_box_of(const Cover *cover, Extent extent, Lanes by)
{
    return box_of((Extent){extent.least * cover->true_pixels, extent.most * cover->true_pixels}, by,
                  lanes_of(INT16_MAX));
}

/* Only the middle of a pixel counts, so a sliver between two rows or columns draws nothing. */
INLINED bool misses_middles(const Cover *cover, Extent extent)
{
    Box middles = true_box_of(cover, extent, 0.5F + (Lanes){-snap, -snap, snap, snap});
    return middles.left == middles.right || middles.low == middles.high;
}

bool cover_hides(const Cover *cover, Extent extent)
{
    return misses_middles(cover, extent) || hides(cover, extent);
}

Extent cover_box_extent(const Cover *cover, const float *centre, const float *half)
{
    Lanes corners[8] = {project(cover, centre, 1)};
    for (int axis = 0; axis < 3; axis++)
        spread(corners, 1 << axis, cover->to_pixels[axis] * half[axis]);
    return extent_of(cover, corners, COUNT_OF(corners));
}

Extent cover_extent(const Cover *cover, const Patch *patch)
{
    if (!patch->is_rectangle)
        return cover_box_extent(cover, patch->centre, patch->half);
    Lanes corners[4];
    find_corners(cover, patch, corners);
    return extent_of(cover, corners, COUNT_OF(corners));
}

bool cover_hides_much(const Cover *cover, const Patch *patch, Extent extent)
{
    const float least_area = 5000; /* pixels */
    Lanes size = extent.most - extent.least;
    if (!patch->is_rectangle || size[0] * size[1] < least_area)
        return false;
    Lanes middle = project(cover, patch->centre, 1);
    Lanes across = 0.7F * project(cover, patch->sides[0], 0),
          up = 0.7F * project(cover, patch->sides[1], 0);
    int in_sight = 0, hidden = 0;
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++) {
            Lanes point = middle + across * (float)column + up * (float)row;
            Extent spot = extent_of(cover, &point, 1);
            if (spot.least[0] < 0 || spot.least[0] > cover->limits[0] || spot.least[1] < 0 ||
                spot.least[1] > cover->limits[1])
                continue;
            in_sight++;
            hidden += hides(cover, spot);
        }
    return 5 * hidden > 2 * in_sight;
}

PixelBox cover_true_pixels(const Cover *cover, Extent extent)
{
    Box box = true_box_of(cover, extent, (Lanes){0, 0, 1, 1});
    return (PixelBox){box.left, box.low, box.right - box.left, box.high - box.low};
}

bool cover_hides_quad(const Cover *cover, const float *const corners[4])
{
    Lanes points[4];
    for (int i = 0; i < 4; i++)
        points[i] = project(cover, corners[i], 1);
    return hides(cover, extent_of(cover, points, 4));
}

static bool cell_shows(const Cover *cover, const Lanes *low, const Lanes *high)
{
    Lanes rising = high[1] - low[0], falling = high[0] - low[1];
    if (rising[0] * falling[1] <= rising[1] * falling[0])
        return false;
    Extent extent =
        extent_with(extent_with(extent_with((Extent){low[0], low[0]}, low[1]), high[0]), high[1]);
    return !cover_hides(cover, extent);
}

void cover_sift_cells(const Cover *cover, const Patch *patch, const vec3 *places, bool *shows)
{
    Lanes points[MOST_PROP_VERTICES];
    bool all_ahead = true;
    for (int i = 0; i < patch->rows * patch->columns; i++) {
        Lanes projected = project(cover, places[patch->first_vertex + i], 1);
        all_ahead &= is_ahead(cover, projected);
        points[i] = projected / projected[3];
    }
    for (int row = 0; row + 1 < patch->rows; row++)
        for (int column = 0; column + 1 < patch->columns; column++) {
            const Lanes *low = &points[row * patch->columns + column];
            *shows++ = !all_ahead || cell_shows(cover, low, low + patch->columns);
        }
}

bool cover_hides_area(const Cover *cover, Vec2 from, Vec2 to, float depth)
{
    float across = cover->limits[0], up = cover->limits[1];
    return hides(cover, (Extent){{(float)from.x * across, (float)from.y * up, 1 / depth, 1},
                                 {(float)to.x * across, (float)to.y * up, 1 / depth, 1}});
}
