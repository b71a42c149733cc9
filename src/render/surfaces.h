/* The made materials. Each is painted into a layer of two textures by the time that it is first
 * seen: colour with glow, and slope with gloss. */
#pragma once

#include "render/gl.h"
#include "render/prop.h"

/* A layer is a sheet with every size of a tile, one above another: the size of 2^n texels starts at
 * row 2^n + 2n. Shaders choose among them, which a software driver does far more slowly with
 * mipmaps. */
enum {
    SURFACE_DOUBLINGS = 8,
    SURFACE_SIDE = 1 << SURFACE_DOUBLINGS,
    SHEET_ROWS = 2 * (SURFACE_SIDE + SURFACE_DOUBLINGS) + 1,
};

typedef struct Texel {
    Color color;
    float height; /* in texels */
    float gloss, glow;
} Texel;

/* The noise that painters share. */
typedef struct Grain {
    float clouds[SURFACE_SIDE][SURFACE_SIDE];
} Grain;

typedef struct SurfaceKind {
    Texel (*paint)(const Grain *grain, int x, int y);
    double metres; /* the side of one tile */
    int cells;     /* across a tile; a face is stretched a little to hold whole ones. 0 for none */
    bool glows;    /* some of its texels do */
} SurfaceKind;

const SurfaceKind *surface_kind(Surface surface);
/* It must be all zeros before. */
void grain_fill(Grain *grain);

typedef struct Surfaces {
    GLuint colors, slopes;
    GLuint unfiltered;                       /* a sampler that reads one texel instead of four */
    unsigned colors_painted, slopes_painted; /* a bit for each Surface */
    Grain *grain;
    struct Sitting *sitting; /* only while some are being painted */
} Surfaces;

/* They start as all zeros. Before anything else, all of them may be painted, which needs no GL. */
void surfaces_paint_ahead(Surfaces *surfaces, bool slopes);
/* Frees what was painted ahead, unless it has been bound. */
void surfaces_drop_unused(Surfaces *surfaces);
void surfaces_close(Surfaces *surfaces);
/* Binds them to units 0 and 2, painting any of `wanted` that are new. Returns the bytes sent. */
size_t surfaces_bind(Surfaces *surfaces, unsigned wanted, bool slopes);
