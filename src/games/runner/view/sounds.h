/* Toots that are never twice the same, a few other noises, and an oom-pah tune. */
#pragma once

#include "audio/mixer.h"
#include "base/random.h"

typedef enum Noise {
    NOISE_HOP, /* `step` climbs the scale, as it does for food */
    NOISE_LAND,
    NOISE_MUNCH,
    NOISE_BOING,
    NOISE_SQUEAL,
    NOISE_SPLASH,
    NOISE_BUBBLES,
    NOISE_POP,
    NOISE_EMPTY,
    NOISE_ROCKET,
    NOISE_DANGER,
    NOISE_DRIP,
    NOISE_FANFARE,
} Noise;

void sound_music(Mixer *mixer);
void sound_noise(Mixer *mixer, Noise noise, int step);
/* About so many seconds long; the longer, the lower. */
void sound_toot(Mixer *mixer, Random *random, double seconds);
