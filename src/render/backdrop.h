/* What the renderer keeps of props that never move. */
#pragma once

#include "render/baker.h"
#include "render/batch.h"

struct Backdrop {
    Batch batch;
    Baker *baker;          /* kept to light what moves */
    struct Baking *baking; /* until it is finished */
};

/* Waits for its light. Before this, only the surfaces of its geometry may be read. */
void backdrop_finish(Backdrop *backdrop);
