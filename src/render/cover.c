#include "render/cover.h"

#include "base/widest.h"

#include <string.h>

enum { TILE = COVER_TILE, EDGES = 5 };

static const float seam = 0.02F; /* pixels by which faces overlap, so that rounding leaves no gap */
static const float snap = 1.0F / 16; /* pixels by which a driver may move a corner */
static const float margin = 1.002F;  /* a face hides neither itself nor what lies on it */

typedef struct Tiles {
    int left, low, right, high; /* the last two are past the end */
} Tiles;

typedef struct Face {
    struct Edge {
        double x, slant; /* where it crosses the lowest line of pixels, and moves with each line */
        bool is_left;
    } edges[EDGES];
    Vec3 nearness; /* (a, b, c) of a x + b y + c at a pixel */
    float least_nearness;
} Face;

/* For each line of a row of tiles, the first pixel within a face and the first past it. */
typedef struct Spans {
    int starts[TILE], ends[TILE];
} Spans;

void cover_begin(Cover *cover, mat4 to_screen, int width, int height, float least_depth)
{
    cover->columns = lesser_int((width + TILE - 1) / TILE, COVER_COLUMNS);
    cover->rows = lesser_int((height + TILE - 1) / TILE, COVER_ROWS);
    cover->nearest = 1 / least_depth;
    vec3 half = {(float)cover->columns * TILE / 2, (float)cover->rows * TILE / 2, 1};
    glm_vec2_div((vec2){(float)width / 2, (float)height / 2}, half, cover->true_pixels);
    mat4 onto_tiles;
    glm_translate_make(onto_tiles, (vec3){half[0], half[1], 0});
    glm_scale(onto_tiles, half);
    glm_mat4_mul(onto_tiles, to_screen, cover->to_pixels);
    memset(cover->closed, 0, (size_t)cover->rows * sizeof cover->closed[0]);
    memset(cover->filling, 0, (size_t)cover->rows * sizeof cover->filling[0]);
}

/* `w` is 1 for a place, and 0 for a step. */
static void project(const Cover *cover, const float *vector, float w, vec4 projected)
{
    glm_mat4_mulv((vec4 *)cover->to_pixels, (vec4){vector[0], vector[1], vector[2], w}, projected);
}

static Extent extent_of(const Cover *cover, vec4 *points, int count)
{
    Extent extent = {FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX, 0};
    for (int i = 0; i < count; i++) {
        if (points[i][3] * cover->nearest < 1)
            return (Extent){-FLT_MAX, -FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX};
        float nearness = 1 / points[i][3], x = points[i][0] * nearness, y = points[i][1] * nearness;
        extent = (Extent){glm_min(extent.left, x), glm_min(extent.low, y), glm_max(extent.right, x),
                          glm_max(extent.high, y), glm_max(extent.nearness, nearness)};
    }
    return extent;
}

static int within(float value, int most)
{
    return (int)glm_clamp(value, 0, (float)most);
}

static Tiles tiles_of(const Cover *cover, Extent extent)
{
    return (Tiles){within(extent.left / TILE, cover->columns),
                   within(extent.low / TILE, cover->rows),
                   within(extent.right / TILE + 0.999F, cover->columns),
                   within(extent.high / TILE + 0.999F, cover->rows)};
}

/* The bits from one up to, but without, another; none if that is not the higher. */
INLINED unsigned bits_between(int first, int end)
{
    return ~(~0U << end) & ~0U << first;
}

/* Whether a tile that is not yet full has all of an extent's pixels marked, by nearer faces. */
static bool is_marked_over(const Cover *cover, int row, int column, Extent extent)
{
    const struct Filling *tile = &cover->filling[row][column];
    if (tile->nearness <= extent.nearness * margin)
        return false;
    float left = (float)(column * TILE), low = (float)(row * TILE);
    unsigned wanted =
        bits_between(within(extent.left - left, TILE), within(extent.right - left + 1, TILE));
    int end = within(extent.high - low + 1, TILE);
    for (int line = within(extent.low - low, TILE); line < end; line++)
        if (wanted & ~tile->marked[line])
            return false;
    return true;
}

static bool hides(const Cover *cover, Extent extent)
{
    /* The picture's own pixels may lie between ours, so those to each side of it must be marked. */
    extent = (Extent){extent.left - 0.5F, extent.low - 0.5F, extent.right + 0.5F,
                      extent.high + 0.5F, extent.nearness};
    Tiles tiles = tiles_of(cover, extent);
    for (int row = tiles.high - 1; row >= tiles.low; row--)
        for (int column = tiles.left; column < tiles.right; column++)
            if (cover->closed[row][column] <= extent.nearness * margin &&
                !is_marked_over(cover, row, column, extent))
                return false;
    return true;
}

/* A rectangle's own four, or the eight of anything else's bounds. Returns how many. */
static int find_corners(const Cover *cover, const Patch *patch, vec4 corners[8])
{
    int count = 1;
    project(cover, patch->centre, 1, corners[0]);
    for (int axis = 0; axis < (patch->is_rectangle ? 2 : 3); axis++, count *= 2) {
        vec3 along = {0};
        along[axis] = patch->half[axis];
        vec4 step;
        project(cover, patch->is_rectangle ? patch->sides[axis] : along, 0, step);
        for (int i = 0; i < count; i++) {
            glm_vec4_add(corners[i], step, corners[count + i]);
            glm_vec4_sub(corners[i], step, corners[i]);
        }
    }
    return count;
}

static bool misses_middles(float from, float to, float pixels)
{
    return to - from < 1 &&
           floorf(from * pixels + 0.5F - snap) == floorf(to * pixels + 0.5F + snap);
}

/* Only the middle of a pixel counts, so a sliver between two rows or columns draws nothing. */
bool cover_hides(const Cover *cover, Extent extent)
{
    return misses_middles(extent.low, extent.high, cover->true_pixels[1]) ||
           misses_middles(extent.left, extent.right, cover->true_pixels[0]) || hides(cover, extent);
}

Extent cover_extent(const Cover *cover, const Patch *patch)
{
    vec4 corners[8];
    return extent_of(cover, corners, find_corners(cover, patch, corners));
}

bool cover_hides_much(const Cover *cover, const Patch *patch, Extent extent)
{
    const float least_area = 5000; /* pixels */
    if (!patch->is_rectangle ||
        (extent.right - extent.left) * (extent.high - extent.low) < least_area)
        return false;
    vec4 middle, across, up;
    project(cover, patch->centre, 1, middle);
    project(cover, patch->sides[0], 0, across);
    project(cover, patch->sides[1], 0, up);
    int in_sight = 0, hidden = 0;
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++) {
            vec4 point;
            glm_vec4_copy(middle, point);
            glm_vec4_muladds(across, 0.7F * (float)column, point);
            glm_vec4_muladds(up, 0.7F * (float)row, point);
            Extent spot = extent_of(cover, &point, 1);
            if (spot.left < 0 || spot.left > (float)(cover->columns * TILE) || spot.low < 0 ||
                spot.low > (float)(cover->rows * TILE))
                continue;
            in_sight++;
            hidden += hides(cover, spot);
        }
    return 5 * hidden > 2 * in_sight;
}

PixelBox cover_true_pixels(const Cover *cover, Extent extent)
{
    const float *scale = cover->true_pixels;
    int left = within(extent.left * scale[0], INT16_MAX),
        low = within(extent.low * scale[1], INT16_MAX);
    return (PixelBox){left, low, within(extent.right * scale[0], INT16_MAX) + 1 - left,
                      within(extent.high * scale[1], INT16_MAX) + 1 - low};
}

bool cover_hides_quad(const Cover *cover, const float *const corners[4])
{
    vec4 points[4];
    for (int i = 0; i < 4; i++)
        project(cover, corners[i], 1, points[i]);
    return hides(cover, extent_of(cover, points, 4));
}

/* `point` is x, y and nearness. False if it is behind the camera. */
static bool to_picture(const Cover *cover, const vec3 place, vec3 point)
{
    vec4 projected;
    project(cover, place, 1, projected);
    point[2] = 1 / projected[3];
    point[0] = projected[0] * point[2];
    point[1] = projected[1] * point[2];
    return projected[3] * cover->nearest >= 1;
}

static float twice_area(const vec3 a, const vec3 b, const vec3 c)
{
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

static bool cell_shows(const Cover *cover, vec3 *low, vec3 *high)
{
    if (twice_area(low[0], low[1], high[0]) + twice_area(high[0], low[1], high[1]) <= 0)
        return false;
    vec3 least, most;
    for (int k = 0; k < 3; k++) {
        least[k] = glm_min(glm_min(low[0][k], low[1][k]), glm_min(high[0][k], high[1][k]));
        most[k] = glm_max(glm_max(low[0][k], low[1][k]), glm_max(high[0][k], high[1][k]));
    }
    return !cover_hides(cover, (Extent){least[0], least[1], most[0], most[1], most[2]});
}

void cover_sift_cells(const Cover *cover, const Patch *patch, const vec3 *places, bool *shows)
{
    vec3 points[MOST_PROP_VERTICES];
    bool all_ahead = true;
    for (int i = 0; i < patch->rows * patch->columns; i++)
        all_ahead &= to_picture(cover, places[patch->first_vertex + i], points[i]);
    for (int row = 0; row + 1 < patch->rows; row++)
        for (int column = 0; column + 1 < patch->columns; column++) {
            vec3 *low = &points[row * patch->columns + column];
            *shows++ = !all_ahead || cell_shows(cover, low, low + patch->columns);
        }
}

bool cover_hides_area(const Cover *cover, Vec2 from, Vec2 to, float depth)
{
    double width = cover->columns * TILE, height = cover->rows * TILE;
    return hides(cover, (Extent){(float)(from.x * width), (float)(from.y * height),
                                 (float)(to.x * width), (float)(to.y * height), 1 / depth});
}

/* `line` is (a, b, c) of a x + b y + c, which is positive inside. */
static struct Edge edge_along(Vec3 line)
{
    double scale = -1 / copysign(greater(fabs(line.x), 1e-9 * fabs(line.y) + 1e-20), line.x);
    return (struct Edge){(line.y / 2 + line.z) * scale, line.y * scale, scale < 0};
}

/* Worked out before dividing by depth, so that corners behind the eye need no clipping. */
static bool face_of(const Cover *cover, vec4 corners[4], Face *face)
{
    static const int round_it[] = {0, 1, 3, 2};
    Vec3 points[4], lines[EDGES];
    double depth = 0;
    for (int i = 0; i < 4; i++) {
        points[i] = v3(corners[round_it[i]][0], corners[round_it[i]][1], corners[round_it[i]][3]);
        depth = greater(depth, points[i].z);
    }
    for (int i = 0; i < 4; i++)
        lines[i] = v3_cross(points[i], points[(i + 1) % 4]);
    double facing = v3_dot(lines[0], points[2]);
    if (facing < 1e-3)
        return false;
    Vec3 sum = v3_add(v3_add(lines[0], lines[1]), v3_cross(points[2], points[0]));
    face->nearness = v3_scale(sum, 1 / facing);
    face->least_nearness = (float)(1 / depth);
    lines[4] = v3_sub(v3(0, 0, cover->nearest), face->nearness);
    for (int i = 0; i < EDGES; i++)
        face->edges[i] = edge_along(lines[i]);
    return true;
}

INLINED Spans spans_of(const Face *face, int row, int width)
{
    static const float lines[TILE] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    float lefts[TILE], rights[TILE], end = (float)width;
    for (int line = 0; line < TILE; line++)
        lefts[line] = 0, rights[line] = end;
    for (const struct Edge *edge = face->edges; edge < face->edges + EDGES; edge++) {
        float first = (float)(edge->x + edge->slant * (row * TILE)), slant = (float)edge->slant;
        if (edge->is_left)
            for (int line = 0; line < TILE; line++)
                lefts[line] = glm_max(lefts[line], first + slant * lines[line]);
        else
            for (int line = 0; line < TILE; line++)
                rights[line] = glm_min(rights[line], first + slant * lines[line]);
    }
    Spans spans;
    for (int line = 0; line < TILE; line++) {
        spans.starts[line] = (int)(glm_min(lefts[line], end) + (0.5F - seam));
        spans.ends[line] = (int)(glm_max(rights[line], 0) + (0.5F + seam));
    }
    return spans;
}

/* Marks the spans in the tile that starts at `left`. Returns whether that fills it. */
INLINED bool mark(struct Filling *restrict tile, const Spans *spans, int left, float nearness)
{
    uint16_t all = UINT16_MAX, any = 0;
    for (int line = 0; line < TILE; line++) {
        uint16_t bits = (uint16_t)bits_between(clamp_int(spans->starts[line] - left, 0, TILE),
                                               clamp_int(spans->ends[line] - left, 0, TILE));
        any |= bits & ~tile->marked[line];
        all &= tile->marked[line] |= bits;
    }
    if (any)
        tile->nearness = tile->nearness > 0 ? glm_min(tile->nearness, nearness) : nearness;
    return all == UINT16_MAX;
}

INLINED void cover_row(Cover *cover, const Face *face, int row)
{
    int width = cover->columns * TILE;
    Spans spans = spans_of(face, row, width);
    int some_start = width, some_end = 0, all_start = 0, all_end = width;
    for (int line = 0; line < TILE; line++) {
        int start = spans.starts[line], end = spans.ends[line];
        all_start = greater_int(all_start, start);
        all_end = lesser_int(all_end, end);
        int has_any = start < end; /* as a factor, so that the lines are done at once */
        some_start = lesser_int(some_start, width + (start - width) * has_any);
        some_end = greater_int(some_end, end * has_any);
    }
    Vec3 slope = face->nearness;
    float farthest =
        (float)v3_dot(slope, v3(TILE * (slope.x < 0), TILE * (row + (slope.y < 0)), 1));
    for (int column = some_start / TILE; column * TILE < some_end; column++) {
        int left = column * TILE;
        float nearness = glm_max(farthest + (float)slope.x * (float)left, face->least_nearness);
        float *closed = &cover->closed[row][column];
        struct Filling *tile = &cover->filling[row][column];
        if (nearness <= *closed)
            continue;
        if (left >= all_start && left + TILE <= all_end) {
            *closed = nearness;
        } else if (mark(tile, &spans, left, nearness)) {
            *closed = glm_max(*closed, tile->nearness);
            *tile = (struct Filling){0};
        }
    }
}

INLINED void cover_rows(Cover *cover, const Face *face, Tiles tiles)
{
    for (int row = tiles.low; row < tiles.high; row++)
        cover_row(cover, face, row);
}

WIDEST(cover_face, cover_rows, (Cover * cover, const Face *face, Tiles tiles), (cover, face, tiles))

bool cover_add(Cover *cover, const Patch *patch, float least_side, Extent *found)
{
    vec4 corners[8];
    Extent extent = *found = extent_of(cover, corners, find_corners(cover, patch, corners));
    if (cover_hides(cover, extent))
        return false;
    Face face;
    if (!patch->is_rectangle || extent.right < extent.left + least_side ||
        extent.high < extent.low + least_side / 3 || !face_of(cover, corners, &face))
        return true;
    cover_face(cover, &face, tiles_of(cover, extent));
    return true;
}
