/* One band plays in every district, each time in another key, pace and mood. */
#include "games/cube/view/sounds.h"

static const Patch kick = {
    .hertz = 50, .layers = {{.gain = 0.27, .decay = 0.32, .sweep = 22, .sweep_time = 0.025}}};
static const Patch hat = {.layers = {{.wave = WAVE_NOISE,
                                      .gain = 0.053,
                                      .decay = 0.07,
                                      .filter = FILTER_HIGH,
                                      .cutoff = 7500,
                                      .pan = 0.2}}};
static const Patch clap = {.hertz = 190,
                           .reverb = 0.3,
                           .layers = {{.wave = WAVE_NOISE,
                                       .gain = 0.2,
                                       .decay = 0.2,
                                       .filter = FILTER_BAND,
                                       .cutoff = 1700,
                                       .resonance = 0.2},
                                      {.wave = WAVE_TRIANGLE, .gain = 0.075, .decay = 0.12}}};
static const Patch anvil = {
    .hertz = 740,
    .reverb = 0.5,
    .layers = {{.gain = 0.033, .decay = 0.5, .fm_ratio = 2.76, .fm_depth = 2, .fm_time = 0.1}}};
static const Patch bass = {.layers = {{.wave = WAVE_SAW,
                                       .gain = 0.14,
                                       .decay = 0.22,
                                       .filter = FILTER_LOW,
                                       .cutoff = 260,
                                       .resonance = 0.35,
                                       .cutoff_sweep = 2.2,
                                       .cutoff_time = 0.06},
                                      {.gain = 0.08, .decay = 0.25}}};
static const Patch pad = {.reverb = 0.6,
                          .layers = {{.wave = WAVE_SAW,
                                      .gain = 0.026,
                                      .ratio = 0.997,
                                      .pan = -0.5,
                                      .attack = 0.5,
                                      .decay = 1.6,
                                      .filter = FILTER_LOW,
                                      .cutoff = 1000},
                                     {.wave = WAVE_SAW,
                                      .gain = 0.026,
                                      .ratio = 1.003,
                                      .pan = 0.5,
                                      .attack = 0.5,
                                      .decay = 1.6,
                                      .filter = FILTER_LOW,
                                      .cutoff = 1000}}};
static const Patch pluck = {.reverb = 0.35,
                            .layers = {{.wave = WAVE_SQUARE,
                                        .gain = 0.056,
                                        .duty = 0.3,
                                        .decay = 0.28,
                                        .filter = FILTER_LOW,
                                        .cutoff = 1100,
                                        .cutoff_sweep = 2,
                                        .cutoff_time = 0.07}}};
static const Patch lead = {.reverb = 0.5,
                           .layers = {{.wave = WAVE_SAW,
                                       .gain = 0.057,
                                       .attack = 0.02,
                                       .decay = 0.5,
                                       .vibrato = 0.12,
                                       .vibrato_rate = 5.5,
                                       .filter = FILTER_LOW,
                                       .cutoff = 2200}}};

#define BAND(bass_line, figure, tune)                                                        \
    .chord_count = 8,                                                                        \
    .tracks = {                                                                              \
        {.patch = &pad, .pattern = "0+2+4 - - - - - - -", .stride = 2},                      \
        {.patch = &bass, .pattern = (bass_line), .octave = -2},                              \
        {.patch = &kick,                                                                     \
         .pattern = "x! . . . x . . . x . . . x . . . | x! . . . x . . . x . . . x . x? ."}, \
        {.patch = &anvil,                                                                    \
         .pattern = ". . . . . . x . . . . . . . . . . . . x? . . . .",                      \
         .pan = -0.4},                                                                       \
        {.patch = &hat, .pattern = ". x? x! . . x? x! x?", .enters = 0.2},                   \
        {.patch = &pluck, .pattern = (figure), .octave = 1, .pan = 0.3, .enters = 0.35},     \
        {.patch = &clap, .pattern = ". . . . x . . . . . . . x . . x?", .enters = 0.55},     \
        {.patch = &lead,                                                                     \
         .pattern = (tune),                                                                  \
         .octave = 1,                                                                        \
         .stride = 2,                                                                        \
         .pan = -0.2,                                                                        \
         .ignores_chords = true,                                                             \
         .enters = 0.75}}

static const Song dusk = {
    .beats_per_minute = 126,
    .root = 57,
    .scale = {0, 2, 3, 5, 7, 8, 10},
    .chords = {0, 0, -2, -2, 2, 2, -1, -1},
    BAND(". . 0! 0 . . 0 . . . 0! 0 . 7? 0 .", "0 . 4 . 7 . 4 2 . 4 . 7? 9 . 7 .",
         "4 - - 2 0 - 2 4 | 7 - - - 6 - 4 - | 5 - - 4 2 - 0 2 | 0 - - - . . . . | 2 - - 4 6 - 4 6 "
         "| 9 - - - 8 - 6 - | 8 - - 6 3 - 1 3 | 1 - - - . . . .")};
static const Song furnace = {
    .beats_per_minute = 134,
    .root = 52,
    .scale = {0, 1, 3, 5, 7, 8, 10},
    .chords = {0, 0, 1, 0, 0, 0, 3, 1},
    BAND(". 0 0! . 0 . 0! 0 . 0 0! . 0 . 7 0", "0 . . 4 . . 7 . . 4 . . 2 . 4? .",
         "7 - . 7 8 - 7 - | 4 - - - . . . . | 5 - . 5 8 - 5 - | 4 - - - . . . . | 7 - . 7 9 - 8 7 "
         "| 11 - - - 9 - 7 - | 10 - - 7 5 - 7 - | 8 - - - . . . .")};
static const Song night = {
    .beats_per_minute = 140,
    .root = 54,
    .scale = {0, 2, 3, 5, 7, 9, 10},
    .chords = {0, 0, 2, 3, 0, 0, -1, 3},
    BAND(". 0 0! 0 . 0 0! 0 . 0 0! 0 . 0 7 4?", "0 4 7 . 9 . 7 4 . 7 11? .",
         "7 - - - - - 6 4 | 6 - 4 - 2 - - - | 4 - - - 6 - 9 - | 7 - - - 5 - - - | 7 - - - - - 8 9 "
         "| 11 - 9 - 7 - - - | 8 - - - 6 - 3 - | 5 - - - . . . .")};
static const Song dawn = {
    .beats_per_minute = 132,
    .root = 55,
    .scale = {0, 2, 4, 5, 7, 9, 11},
    .chords = {0, 0, 4, 4, -2, -2, 3, 3},
    BAND(". . 0! . . 0 0 . . . 0! . . 0 7? 0", "0 2 4 . 7 . 4 . 2 4 7 . 9? . 7 .",
         "4 - 7 - 8 - 9 - | 9 - - 8 7 - - - | 8 - - - 6 - 4 - | 6 - - - . . 4 6 | 7 - - 9 12 - 11 "
         "- | 9 - - - 7 - 9 - | 10 - - 9 7 - 5 - | 7 - - - . . . .")};

const Song *cube_song(Sky sky)
{
    static const Song *const songs[] = {[SKY_DUSK] = &dusk,
                                        [SKY_FURNACE] = &furnace,
                                        [SKY_NIGHT] = &night,
                                        [SKY_DAWN] = &dawn,
                                        [SKY_INDOORS] = &night};
    return songs[sky];
}
