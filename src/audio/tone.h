/* A patch while it sounds. Envelopes, pitch and filters are worked out once a block; gain and pitch
 * then slide across the block, so nothing steps. */
#pragma once

#include "audio/synth.h"
#include "base/random.h"

enum { BLOCK = 40 }; /* frames */
#define BLOCK_SECONDS ((double)BLOCK / SAMPLE_RATE)

typedef struct Block {
    float left[BLOCK], right[BLOCK];
} Block;

/* A value from -1 to 1 that drifts between random points. */
typedef struct Wander {
    double from, to, share;
} Wander;

typedef struct LayerState {
    float phase, fm_phase; /* turns */
    float step;            /* turns a frame, at the end of the last block */
    float band, low;       /* the filter's memory */
    float left, right;     /* gains at the end of the last block */
    Wander flutter, sputter;
} LayerState;

typedef struct Tone {
    Patch patch;
    double hertz, pan, brighter, gain;
    double age, length; /* seconds; the age is negative while it waits */

    Random random;
    LayerState layers[PATCH_LAYERS];
} Tone;

/* Adds the next block to `out`. Returns false once it has died away. */
bool tone_render(Tone *tone, Block *out);
/* Ends the hold of a tone that had no end. */
void tone_release(Tone *tone);
