/* What the renderer keeps of props that never move. */
#pragma once

#include "render/baker.h"
#include "render/batch.h"

struct Backdrop {
    Batch batch;
    Baker *baker; /* kept to light what moves */
};
