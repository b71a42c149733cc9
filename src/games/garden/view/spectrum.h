/* The last 50 ms of a sound as a spectrum, and the pitch that a spectrum holds. */
#pragma once

#include "games/garden/view/voice.h"

#include <kiss_fftr.h>

enum {
    WINDOW = 3 * VOICE_HOP,
    TRANSFORM = 1024,
    /* 47 to 2800 hertz: what a telephone's rate still carries, so every rate sounds the same. */
    FIRST_BIN = 4,
    BINS = 240,
    LAG_STEPS = 2, /* for each sample */
};

#define BIN_HERTZ ((double)VOICE_RATE / TRANSFORM)

typedef struct Spectrum {
    kiss_fft_cpx bins[BINS];
    float power[BINS]; /* sums to the mean square of the sound */
} Spectrum;

typedef struct Analyser {
    kiss_fftr_cfg forward, back;
    float window[WINDOW];
    float window_likeness[LAG_STEPS * TRANSFORM];
} Analyser;

typedef struct Pitch {
    double hertz;
    double clarity; /* 1 for a sound that repeats exactly, 0 for no pitch at all */
} Pitch;

void analyser_open(Analyser *analyser);
void analyser_close(Analyser *analyser);
void analyser_spectrum(const Analyser *analyser, const float samples[WINDOW], Spectrum *spectrum);
/* From 70 to 1000 hertz. Of two pitches nearly as likely, it keeps to the one near `last_hertz`. */
Pitch analyser_pitch(const Analyser *analyser, const float power[BINS], double last_hertz);
