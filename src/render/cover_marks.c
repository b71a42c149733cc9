/* Marks the pixels that a face covers. */
#include "render/cover_parts.h"

enum { EDGES = 5 };

static const float seam = 0.02F; /* pixels by which faces overlap, so that rounding leaves no gap */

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

/* `line` is (a, b, c) of a x + b y + c, which is positive inside. */
static struct Edge edge_along(Vec3 line)
{
    double scale = -1 / copysign(greater(fabs(line.x), 1e-9 * fabs(line.y) + 1e-20), line.x);
    return (struct Edge){(line.y / 2 + line.z) * scale, line.y * scale, scale < 0};
}

/* Worked out before dividing by depth, so that corners behind the eye need no clipping. */
static bool face_of(const Cover *cover, const Lanes corners[4], Face *face)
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

INLINED void cover_rows(Cover *cover, const Face *face, Box tiles)
{
    for (int row = tiles.low; row < tiles.high; row++)
        cover_row(cover, face, row);
}

WIDEST(cover_face, cover_rows, (Cover * cover, const Face *face, Box tiles), (cover, face, tiles))

bool cover_add(Cover *cover, const Patch *patch, float least_side, Extent *found)
{
    Extent extent = *found = cover_extent(cover, patch);
    if (cover_hides(cover, extent))
        return false;
    Lanes size = extent.most - extent.least, corners[4];
    if (!patch->is_rectangle || size[0] < least_side || size[1] < least_side / 3)
        return true;
    Face face;
    find_corners(cover, patch, corners);
    if (face_of(cover, corners, &face))
        cover_face(cover, &face, tiles_of(pixels_of(cover, extent)));
    return true;
}
