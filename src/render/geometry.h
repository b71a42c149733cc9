/* Props as triangles. Each side of a prop, or each piece of a large one, is a patch: a small grid
 * of vertices. Patches are what is culled, sorted and given a place in the light map. */
#pragma once

#include "render/prop.h"

/* For a prop that is not cut into pieces. */
enum { MOST_PROP_PATCHES = 6, MOST_PROP_VERTICES = 256 };

typedef struct Vertex {
    float at[3];
    float tile[2];
    uint16_t chart[2]; /* across its patch's chart, and once that is placed, across the map */
    float from_middle[2], half[2]; /* of its face, m */
    float tiles_a_metre;
    float least_facing; /* the cosine that is taken where a round thing's normal is edge on */
    int8_t normal[3], surface;
    int8_t tangent[3], wash;
    uint8_t tint[3], glow;
} Vertex;

/* Patches that can be drawn in the place of another: see facets.h. */
typedef struct Facets {
    int first, count;
    float worth; /* the m² that they make quicker, for each patch that they add; 0 for none */
} Facets;

typedef struct Patch {
    float centre[3], half[3]; /* its bounds */
    float normal[3];          /* zero if it is curved */
    float sides[2][3];        /* of a rectangle: half of each */
    float girth;              /* m; under a pixel, it is not worth drawing */
    float patterned_from;     /* m of it that a pixel must be under, for its pattern to show */
    float edged_from;         /* the same, for its worn edges */
    int first_vertex;
    Facets facets;
    uint8_t columns, rows; /* of vertices */
    uint8_t surface;
    int8_t to_next_side; /* of a bar: in patches, to the one along its right edge; otherwise 0 */
    bool casts, shines, buried, is_rectangle, is_distant, has_seams, is_evenly_lit;
    bool has_lit_spots; /* such as windows, which glow where the rest of it does not */
    bool is_vast;       /* its vertices lie far apart */
    bool is_wall;       /* part of a room's long wall or ceiling of panels */
    bool is_summable;   /* it is flat and does not glow, so one map can hold all its fixed light */
} Patch;

/* The rectangle over which a patch's light is worked out. Curved ones make do with a line. */
typedef struct Chart {
    Vec3 corner, across, up;
    Vec3 normal;    /* zero if it is curved */
    double radius;  /* of what is curved about it */
    float paleness; /* how much of a change in its light would show, from 0 to 1 */
    int prop;
    bool distant;
} Chart;

/* The caller makes room. */
typedef struct Geometry {
    Vertex *vertices;
    Patch *patches;
    Chart *charts;      /* one for each patch; may be NULL */
    bool *buried_cells; /* of round patches, by their first vertex; may be NULL */
    int vertex_count, patch_count;
    int facet_count;   /* more patches, after those */
    unsigned surfaces; /* a bit for each that is used */
} Geometry;

typedef struct Fineness {
    int sides;    /* of round forms: 6 to 20, an even number */
    double piece; /* m; longer sides are cut up. 0 leaves them whole */
} Fineness;

void geometry_add(Geometry *geometry, const Prop *prop, Fineness fineness);
int prop_most_vertices(const Prop *prop, Fineness fineness);
int prop_most_patches(const Prop *prop, Fineness fineness);

static inline void pack_floats(float *floats, Vec3 vector)
{
    floats[0] = (float)vector.x;
    floats[1] = (float)vector.y;
    floats[2] = (float)vector.z;
}

static inline Vec3 unpack_floats(const float *floats)
{
    return v3(floats[0], floats[1], floats[2]);
}
