/* Patches on the graphics card. Each pass picks those that it can see, nearest first, and draws
 * them in one call: the software driver pays for every pixel that is shaded and then hidden. */
#pragma once

#include "render/geometry.h"
#include "render/gl.h"
#include "render/renderer.h"
#include "render/viewpoint.h"

typedef struct Batch {
    Geometry geometry;
    GLuint layout, vertices, indices, light_map;
    uint32_t *picked;  /* indices, rewritten by each pass */
    int *next_in_rank; /* for each patch */
} Batch;

/* Makes room for this much in `geometry`, without charts. */
Batch batch_open(int most_vertices, int most_patches);
void batch_close(Batch *batch);
size_t batch_upload(Batch *batch, GLenum usage);
/* Only the patches of some kinds. */
void batch_draw(Batch *batch, const Viewpoint *viewpoint, unsigned kinds, RenderCounts *counts);
