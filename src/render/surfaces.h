/* The made materials. Each is painted into a layer of two textures the first time that it is seen:
 * colour with glow, and slope with gloss. */
#pragma once

#include "render/gl.h"
#include "render/prop.h"

enum { SURFACE_SIDE = 256 };

typedef struct Texel {
    Color color;
    float height; /* in texels */
    float gloss, glow;
} Texel;

typedef struct Grain Grain; /* the noise that painters share */

typedef struct SurfaceKind {
    Texel (*paint)(const Grain *grain, int x, int y);
    double metres; /* the side of one tile */
    int cells;     /* across a tile; a face is stretched a little to hold whole ones. 0 for none */
} SurfaceKind;

const SurfaceKind *surface_kind(Surface surface);
Grain *grain_make(void);

typedef struct Surfaces {
    GLuint colors, slopes;
    GLuint unfiltered;                       /* a sampler that reads one texel instead of four */
    GLuint unshrunk;                         /* one that has no smaller copies to choose among */
    unsigned colors_painted, slopes_painted; /* a bit for each Surface */
    Grain *grain;
    struct Easel *easels;
} Surfaces;

Surfaces surfaces_open(void);
void surfaces_close(Surfaces *surfaces);
/* Binds them to units 0 and 2, painting any of `wanted` that are new. Returns the bytes sent. */
size_t surfaces_bind(Surfaces *surfaces, unsigned wanted, bool slopes, bool trilinear);
