/* Every sound is a patch: up to four layers, each an oscillator through a filter and an envelope.
 * Zero always means "off" or "the usual", so a patch names only what it uses:
 *
 *     static const Patch chime = {.hertz = 880, .reverb = 0.3, .layers = {
 *         {.gain = 0.2, .decay = 1.2, .fm_ratio = 3.5, .fm_depth = 1.5, .fm_time = 0.1}}};
 *     static const Patch thud = {.hertz = 60, .layers = {
 *         {.gain = 0.4, .decay = 0.25, .sweep = 18, .sweep_time = 0.03},
 *         {.wave = WAVE_NOISE, .gain = 0.3, .decay = 0.1, .filter = FILTER_LOW, .cutoff = 900}}};
 *
 * A held sine of gain 0.1 is -23 dBFS RMS in each channel. */
#pragma once

#include "base/common.h"

enum { SAMPLE_RATE = 48000, PATCH_LAYERS = 4 };

typedef enum Wave { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SQUARE, WAVE_NOISE } Wave;
typedef enum Filter { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_HIGH } Filter;

/* Times are seconds. A `_time` is how long its effect takes to fall to a third. */
typedef struct Layer {
    Wave wave;
    double gain;  /* a layer with none is unused */
    double ratio; /* to the patch's pitch; 0 is 1 */
    double duty;  /* of a square wave; 0 is a half */
    double pan;   /* added to the sound's, for width */

    /* After `delay` it rises for `attack`, stays for `hold` and the sound's `length`, and dies away
     * by 60 dB over `decay`. A layer of a continuous voice stays for as long as the voice. */
    double delay, attack, hold, decay;

    double sweep, sweep_time;           /* starts this many semitones off, and settles */
    double glide;                       /* semitones a second, without end */
    double vibrato, vibrato_rate;       /* semitones, hertz */
    double flutter, flutter_rate;       /* the same, wandering at random */
    double tremolo, tremolo_rate;       /* share of the gain, hertz */
    double sputter;                     /* share of the gain that wanders at `flutter_rate` */
    double fm_ratio, fm_depth, fm_time; /* a sine bends the phase by `fm_depth` radians */

    Filter filter;
    double cutoff;                    /* hertz */
    double resonance;                 /* 0 to 1 */
    double cutoff_sweep, cutoff_time; /* starts this many octaves off, and settles */
    double drive;                     /* soft distortion after the filter; 1 to 10 is useful */
} Layer;

typedef struct Patch {
    double hertz;  /* 0 is 440 */
    double spread; /* each playing is up to this many semitones off, at random */
    double reverb; /* share sent to the room */
    Layer layers[PATCH_LAYERS];
} Patch;

/* Of a MIDI note: 60 is middle C, and 69 is 440 hertz. */
double note_hertz(double note);
