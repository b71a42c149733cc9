/* The renderer's programs, and the one block of values that they all read. They are few and short,
 * because a software driver takes tens of milliseconds to compile each. */
#pragma once

#include "render/gl.h"
#include "render/viewpoint.h"

#include <cglm/cglm.h>

enum { CASCADES = 2, SKY_COLUMNS = 10, SKY_ROWS = 17 };

/* The sine of the angle under the horizon from which on the sky is all one colour. */
#define DEPTHS_BELOW 0.36

typedef enum Program {
    PROGRAM_DROP_SHADOW,
    PROGRAM_DAY_SKY,
    PROGRAM_NIGHT_SKY,
    PROGRAM_AIR, /* the sky below the horizon */
    PROGRAM_CLEAR_THINGS,
    PROGRAM_SHELLS,
    PROGRAM_DEPTH,
    PROGRAM_SMOOTH,
    PROGRAM_SOLIDS,
    PROGRAM_COUNT = PROGRAM_SOLIDS + (QUALITY_HIGH + 1) * PATCH_FORMS,
} Program;

static inline Program solid_program(Quality quality, PatchKind kind)
{
    return (Program)(PROGRAM_SOLIDS + quality * PATCH_FORMS + kind % PATCH_FORMS);
}

/* Laid out as the shaders' block. Places are given from the eye, and light in linear colour. */
typedef struct Uniforms {
    mat4 to_screen; /* from the world */
    mat4 to_shadow[CASCADES];
    vec4 eye;              /* w: the angle that a pixel covers */
    vec4 right, up, ahead; /* to the middles of the picture's edges, and to its centre */
    vec4 sun;
    vec4 sunlight; /* w: how many point lights there are */
    vec4 zenith;   /* w: stars */
    vec4 horizon;  /* w: 1 / the haze's distance */
    vec4 glow;     /* w: seconds */
    vec4 cloud;    /* w: cover */
    vec4 depths;
    vec4 mist; /* 1 / its depth; how far the eye is out of it; then, of the drop shadow, 1 / half
                  its height and how dark it is */
    vec4 cascades; /* the size of a texel of each, m; then as a share of a map */
    vec4 picture;  /* its size in pixels; 1 / the size of the texture that it is smoothed from */
    vec4 drop;     /* the middle of the drop shadow's column; 1 / its radius */
    vec4 sky_rows; /* where the lowest starts, and the height of each, in a picture 2 high */
    vec4 light_at[MOST_LIGHTS]; /* w: 1 / reach */
    vec4 light_color[MOST_LIGHTS];
    vec4 washes[WASHES];
} Uniforms;

/* Reads the block at binding 0, and textures on units 0 (colours), 1 (light), 2 (slopes) and 3
 * (shadows). */
GLuint program_make(Program program);
