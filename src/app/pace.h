/* Watches how long frames take in play, to find the quality that holds the frame rate. */
#pragma once

#include "render/quality.h"

#include <stdbool.h>

/* Starts as {0}. */
typedef struct Pace {
    int frames, late_frames;
    double seconds;
} Pace;

/* Where to start, by the name that the GL driver gives itself. */
Quality pace_first_guess(const char *renderer);
/* True when most frames of the last stretch were too slow for the display. */
bool pace_is_too_slow(Pace *pace, double frame_seconds, double display_seconds);
