/* The fixed props that a patch is partly inside. What lies within one of them is seen only from
 * there. */
#pragma once

#include "render/baker.h"

enum { MOST_HOLDERS = 16 };

typedef struct Holders {
    const struct Blocker *props[MOST_HOLDERS];
    int count;
} Holders;

/* `prop` is the patch's own. Small ones are passed over. */
Holders holders_of(Baker *baker, const Patch *patch, int prop);
/* A bit for each that a place on the patch is within. They are convex, so one that holds the
 * corners of a cell holds all of it. */
unsigned holders_about(const Holders *holders, const Patch *patch, const float *place);
/* Whether a place is in, or within `reach` of, any prop that buries things. `except` is a prop to
 * pass over, or -1. */
bool holders_are_near(Baker *baker, Vec3 place, double reach, int except);
/* Keeps the four sides of a piece of a bar from being joined, if it is sunk in something. The
 * joined quad passes through its middle, and so would be partly hidden. */
void holders_part_sunk_bar(Baker *baker, Patch *side, int prop);
/* Sets `buried_cells` for a round patch. */
void holders_bury_cells(const Holders *holders, const Patch *patch, Geometry *geometry);
