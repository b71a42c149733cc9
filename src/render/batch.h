/* Patches on the graphics card. Each pass picks those that it can see, nearest first, and draws
 * them in one call: the software driver pays for every pixel that is shaded and then hidden. */
#pragma once

#include "render/cover.h"
#include "render/gl.h"
#include "render/renderer.h"
#include "render/viewpoint.h"

typedef struct Batch {
    Geometry geometry;
    GLuint layout, vertices, indices;
    GLuint light_map;           /* lent by its owner */
    vec3 *places;               /* of the vertices, which need not be kept once they are uploaded */
    const Cover *cover;         /* of this pass, or NULL */
    const bool *buried_cells;   /* the same */
    uint32_t *picked;           /* indices, rewritten by each pass */
    int *next_in_rank;          /* for each patch */
    uint16_t *kinds;            /* for each patch that is seen */
    bool has_kind[PATCH_KINDS]; /* false only if none of them is of it */
    int *seen, seen_count;      /* patches, nearest first */
    bool *unjoined;             /* for each patch; all false, except while bars are being joined */
    Patch *clusters;            /* each stands for a run of patches; NULL if they change */
    Extent *extents; /* of those, between adding them to the cover and dropping the hidden */
} Batch;

/* Makes room for this much in `geometry`, without charts. It needs no GL. */
Batch batch_open(int most_vertices, int most_patches);
/* Makes its buffers, before it is first uploaded or drawn. */
void batch_equip(Batch *batch);
void batch_close(Batch *batch);
size_t batch_upload(Batch *batch, GLenum usage);
/* For patches that will stay as they are: looking can then pass over many at a time. */
void batch_cluster(Batch *batch);
/* Chooses the patches that are drawn from now on. */
void batch_look(Batch *batch, const Viewpoint *viewpoint);
/* Nearest first, dropping those that earlier ones hide. A later one may hide more. */
void batch_add_cover(Batch *batch, Cover *cover);
void batch_drop_hidden(Batch *batch, const Cover *cover);
/* Finds the pairs of slivers that can be drawn as PATCH_JOINED. */
void batch_join_bars(Batch *batch, const Viewpoint *viewpoint);
/* Returns how many indices it takes to draw those of one kind, which `batch_draw` then does. */
int batch_pick(Batch *batch, PatchKind kind);
/* The same, for those within reach that may face up. */
int batch_pick_floors(Batch *batch, const Reach *reach);
/* A triangle of no size: a driver may finish making a program only when it first draws. */
void batch_draw_nothing(Batch *batch);
void batch_draw(Batch *batch, int count, RenderCounts *counts);
