/* Props as triangles. Each side of a prop is a patch, a small grid of vertices, and patches are
 * what is culled, sorted and given a place in the light map. */
#pragma once

#include "render/prop.h"

enum { MOST_PROP_PATCHES = 6, MOST_PROP_VERTICES = 256 };

typedef struct Vertex {
    float at[3];
    float tile[2];
    uint16_t chart[2];    /* across its patch's chart, and once that is placed, across the map */
    float from_middle[2]; /* of its face, m; zeros where there is no bevel */
    int8_t normal[3], surface;
    int8_t tangent[4];
    uint8_t tint[3], glow;
} Vertex;

/* Some patches can be drawn by a cheaper program. */
enum PatchKind { PATCH_USUAL = 1, PATCH_PANEL = 2, PATCH_DISTANT = 4 };

typedef struct Patch {
    float centre[3], half[3]; /* its bounds */
    float normal[3];          /* zero if it is curved */
    float girth;              /* m; under a pixel, it is not worth drawing */
    int first_vertex;
    uint8_t columns, rows; /* of vertices */
    uint8_t kind;
    bool casts, buried;
    bool fills_bounds; /* a rectangle along the world's axes */
} Patch;

/* The rectangle over which a patch's light is worked out. Curved ones make do with a line. */
typedef struct Chart {
    Vec3 corner, across, up;
    Vec3 normal;   /* zero if it is curved */
    double radius; /* of what is curved about it */
    int prop;
    bool distant;
} Chart;

/* The caller makes room. */
typedef struct Geometry {
    Vertex *vertices;
    Patch *patches;
    Chart *charts; /* one for each patch; may be NULL */
    int vertex_count, patch_count;
    unsigned surfaces, kinds; /* a bit for each that is used */
} Geometry;

/* Round forms take 6 to 20 sides, an even number. */
void geometry_add(Geometry *geometry, const Prop *prop, int sides);
int prop_most_vertices(const Prop *prop, int sides);

static inline void pack_floats(float *floats, Vec3 vector)
{
    floats[0] = (float)vector.x;
    floats[1] = (float)vector.y;
    floats[2] = (float)vector.z;
}

static inline uint8_t to_byte(float share)
{
    return (uint8_t)(share < 0 ? 0 : share > 1 ? 255 : share * 255);
}
