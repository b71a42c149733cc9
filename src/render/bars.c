/* A thin bar shows two sides, and each costs two long triangles. One quad from the left edge of the
 * one to the right edge of the other covers the same pixels, and its shader finds the corner. */
#include "render/batch.h"

/* The quad cuts across the bar's ends, and blends its light more coarsely. */
static const float widest_side = 4; /* pixels */

static bool may_join(const Batch *batch, const Viewpoint *viewpoint, int index)
{
    const Patch *side = &batch->geometry.patches[index];
    return batch->kinds[index] & PATCH_SLIVER && side->to_next_side &&
           2 * glm_vec3_norm((float *)side->sides[0]) <
               widest_side * viewpoint->pixel * viewpoint_distance(viewpoint, side);
}

void batch_join_bars(Batch *batch, const Viewpoint *viewpoint)
{
    const int *seen = batch->seen, *end = seen + batch->seen_count;
    for (const int *side = seen; side < end; side++)
        batch->unjoined[*side] = may_join(batch, viewpoint, *side);
    for (const int *left = seen; left < end; left++) {
        const Patch *side = &batch->geometry.patches[*left];
        int right = *left + side->to_next_side;
        if (!batch->unjoined[*left] || !batch->unjoined[right])
            continue;
        batch->unjoined[*left] = batch->unjoined[right] = false;
        batch->kinds[*left] |= PATCH_JOINED;
        batch->has_kind[batch->kinds[*left]] = true;
        batch->kinds[right] = PATCH_NOT_DRAWN;
    }
    for (const int *side = seen; side < end; side++)
        batch->unjoined[*side] = false;
}
