#include "games/runner/view/sounds.h"

// clang-format off
static const Patch tuba = {.layers = {
    {WAVE_SAW, 0.2, .attack = 0.015, .hold = 0.04, .decay = 0.22, .sweep = -1.5, .sweep_time = 0.03,
     .filter = FILTER_LOW, .cutoff = 420, .resonance = 0.3, .cutoff_sweep = 0.8, .cutoff_time = 0.06}}};
static const Patch ukulele = {.reverb = 0.1, .layers = {
    {WAVE_TRIANGLE, 0.07, .attack = 0.003, .decay = 0.3, .fm_ratio = 2, .fm_depth = 0.8, .fm_time = 0.04}}};
static const Patch marimba = {.reverb = 0.18, .layers = {
    {WAVE_SINE, 0.18, .attack = 0.003, .decay = 0.7},
    {WAVE_SINE, 0.05, .ratio = 4, .attack = 0.002, .decay = 0.12}}};
static const Patch whistle = {.reverb = 0.25, .layers = {
    {WAVE_SINE, 0.045, .attack = 0.03, .decay = 0.2, .sweep = -2, .sweep_time = 0.04,
     .vibrato = 0.25, .vibrato_rate = 6}}};
static const Patch block = {.hertz = 900, .layers = {{WAVE_SINE, 0.05, .attack = 0.001, .decay = 0.07}}};
static const Patch shaker = {.layers = {
    {WAVE_NOISE, 0.025, .attack = 0.008, .decay = 0.07, .filter = FILTER_HIGH, .cutoff = 6000}}};

static const Song tune = {
    .beats_per_minute = 126, .steps_per_beat = 2, .steps_per_bar = 8, .swing = 0.18,
    .root = 65, .scale = {0, 2, 4, 5, 7, 9, 11},
    .chords = {0, 0, 3, 0, 0, 0, -3, 0, 3, 3, 0, 0, 1, 1, -3, -3}, .chord_count = 16,
    .tracks = {
        {&tuba, "0! . . . -3 . . . | 0! . . . -3 . -2? -1?", .octave = -2},
        {&ukulele, ". . 0+2+4 . . . 0+2+4 0+2+4?", .pan = -0.3, .octave = -1},
        {&marimba, "0 . 2 4 . 4 5 4 | 2 . 0 . 4 . . . | 5 . 7 5 . 3 5 . | 4 . 2 . 0 . . . |"
                   "0 . 2 4 . 4 5 4 | 7 . 4 . 2 . . . | 1 2 3 1 . -1 1 . | 0 . 4 . 0 . . . |"
                   "5 5 . 5 7 . 5 . | 3 . 5 . 3 . . . | 4 4 . 4 7 . 4 . | 2 . 4 . 2 . . . |"
                   "1 . 3 5 . 3 1 . | 5 . 3 . 1 . . . | 4 . 6 8 . 6 4 . | 4 3 2 1 -1 . . .",
         .pan = 0.15, .ignores_chords = true},
        {&block, ". . x . . . x x?", .pan = 0.4, .enters = 0.2},
        {&shaker, "x! x x x", .pan = -0.4, .enters = 0.45},
        {&whistle, "4 - - - 7 - - . | . . 4 - 2 - - .", .octave = 1, .enters = 0.8},
    },
};

static const Patch noises[] = {
    [NOISE_HOP] = {.reverb = 0.1, .layers = {
        {WAVE_TRIANGLE, 0.16, .attack = 0.004, .hold = 0.03, .decay = 0.25, .sweep = -9, .sweep_time = 0.04}}},
    [NOISE_LAND] = {.hertz = 110, .spread = 2, .layers = {
        {WAVE_SINE, 0.2, .attack = 0.003, .decay = 0.14, .sweep = 10, .sweep_time = 0.025},
        {WAVE_NOISE, 0.06, .attack = 0.002, .decay = 0.07, .filter = FILTER_LOW, .cutoff = 1100}}},
    [NOISE_MUNCH] = {.reverb = 0.2, .layers = {
        {WAVE_SINE, 0.1, .ratio = 2, .attack = 0.003, .decay = 0.25, .sweep = -5, .sweep_time = 0.015},
        {WAVE_NOISE, 0.09, .attack = 0.002, .decay = 0.06, .filter = FILTER_BAND, .cutoff = 1900}}},
    [NOISE_BOING] = {.hertz = 190, .spread = 2, .layers = {
        {WAVE_TRIANGLE, 0.26, .attack = 0.004, .hold = 0.08, .decay = 0.6, .glide = 22,
         .vibrato = 3, .vibrato_rate = 19}}},
    [NOISE_SQUEAL] = {.hertz = 880, .spread = 2, .reverb = 0.15, .layers = {
        {WAVE_SAW, 0.2, .attack = 0.02, .hold = 0.25, .decay = 0.3, .sweep = -12, .sweep_time = 0.05,
         .glide = -7, .vibrato = 0.9, .vibrato_rate = 24, .filter = FILTER_BAND, .cutoff = 1600,
         .resonance = 0.4}}},
    [NOISE_SPLASH] = {.hertz = 240, .reverb = 0.25, .layers = {
        {WAVE_NOISE, 0.3, .attack = 0.01, .decay = 0.8, .filter = FILTER_LOW, .cutoff = 1000,
         .cutoff_sweep = 2, .cutoff_time = 0.15},
        {WAVE_SINE, 0.22, .attack = 0.004, .decay = 0.3, .glide = 90}}},
    [NOISE_BUBBLES] = {.hertz = 260, .spread = 3, .reverb = 0.2, .layers = {
        {WAVE_SINE, 0.16, .attack = 0.02, .hold = 0.5, .decay = 0.25, .glide = 18, .flutter = 7,
         .flutter_rate = 30, .tremolo = 1, .tremolo_rate = 13}}},
    [NOISE_POP] = {.hertz = 500, .layers = {
        {WAVE_SINE, 0.28, .attack = 0.002, .decay = 0.09, .glide = 260}}},
    [NOISE_EMPTY] = {.hertz = 700, .spread = 3, .layers = {
        {WAVE_NOISE, 0.13, .attack = 0.02, .decay = 0.35, .filter = FILTER_BAND, .cutoff = 1500},
        {WAVE_SQUARE, 0.04, .duty = 0.2, .delay = 0.1, .attack = 0.01, .hold = 0.05, .decay = 0.1,
         .glide = 40, .filter = FILTER_LOW, .cutoff = 2500}}},
    [NOISE_ROCKET] = {.hertz = 330, .reverb = 0.15, .layers = {
        {WAVE_NOISE, 0.22, .attack = 0.15, .hold = 2, .decay = 1, .filter = FILTER_LOW, .cutoff = 900,
         .cutoff_sweep = 1.5, .cutoff_time = 0.4},
        {WAVE_SINE, 0.07, .attack = 0.05, .hold = 0.7, .decay = 0.5, .glide = 26, .vibrato = 0.4,
         .vibrato_rate = 8}}},
    [NOISE_DANGER] = {.hertz = 698, .layers = {
        {WAVE_SQUARE, 0.06, .attack = 0.005, .hold = 0.05, .decay = 0.06, .filter = FILTER_LOW, .cutoff = 2200},
        {WAVE_SQUARE, 0.06, .ratio = 0.75, .delay = 0.11, .attack = 0.005, .hold = 0.07, .decay = 0.1,
         .filter = FILTER_LOW, .cutoff = 2200}}},
    [NOISE_DRIP] = {.hertz = 950, .spread = 1, .reverb = 0.3, .layers = {
        {WAVE_SINE, 0.07, .attack = 0.003, .decay = 0.14, .glide = 110}}},
    [NOISE_FANFARE] = {.reverb = 0.3, .layers = {
        {WAVE_SAW, 0.09, .attack = 0.01, .hold = 0.05, .decay = 0.35, .vibrato = 0.15, .vibrato_rate = 6,
         .filter = FILTER_LOW, .cutoff = 2400}}},
};
// clang-format on

void sound_music(Mixer *mixer)
{
    mixer_set_room(mixer, 0.9, 0.5);
    mixer_play_song(mixer, &tune);
}

void sound_noise(Mixer *mixer, Noise noise, int step)
{
    static const int pentatonic[] = {0, 1, 2, 4, 5, 7, 8, 9, 11};
    static const int bugle[] = {0, 2, 4, 7};
    const Patch *patch = &noises[noise];
    Sound sound = {.pan = noise == NOISE_DANGER || noise == NOISE_DRIP ? 0.6 : 0};
    if (noise == NOISE_FANFARE) {
        for (int i = 0; i < COUNT_OF(bugle); i++)
            mixer_play(mixer, patch,
                       (Sound){.hertz = song_hertz(&tune, bugle[i] + step),
                               .delay = 0.1 * i,
                               .length = i + 1 == COUNT_OF(bugle) ? 0.25 : 0});
        return;
    }
    if (patch->hertz == 0)
        sound.hertz = song_hertz(&tune, pentatonic[lesser_int(step, COUNT_OF(pentatonic) - 1)]);
    mixer_play(mixer, patch, sound);
}

/* A reed that flaps unevenly, through a resonance, over some breath. One in six is a squeak. */
void sound_toot(Mixer *mixer, Random *random, double seconds)
{
    bool squeak = random_below(random, 6) == 0;
    Patch patch = {.hertz = random_between(random, 62, 135) * (squeak ? 3.2 : 1) / (0.85 + seconds),
                   .reverb = 0.06};
    Layer *reed = &patch.layers[0];
    *reed = (Layer){WAVE_SQUARE,          squeak ? 0.13 : 0.2, .attack = 0.008,
                    .hold = seconds,      .decay = 0.14,       .sweep_time = 0.05,
                    .filter = FILTER_LOW, .cutoff_time = 0.08, .drive = 2};
    reed->duty = random_between(random, 0.06, 0.22);
    reed->sweep = random_between(random, -4, 9);
    reed->glide = random_between(random, -7, squeak ? 12 : 5) / (seconds + 0.2);
    reed->flutter = random_between(random, 1, 4.5);
    reed->flutter_rate = random_between(random, 18, 55);
    reed->sputter = random_between(random, 0.2, 0.8);
    reed->tremolo = random_between(random, 0, 0.7);
    reed->tremolo_rate = random_between(random, 14, 32);
    reed->cutoff = random_between(random, 520, 1300) * (squeak ? 2 : 1);
    reed->resonance = random_between(random, 0.45, 0.8);
    reed->cutoff_sweep = random_between(random, -0.8, 1);

    Layer *breath = &patch.layers[1];
    *breath = (Layer){WAVE_NOISE,      .attack = 0.01,     .hold = seconds,       .decay = 0.18,
                      .sputter = 0.95, .flutter_rate = 60, .filter = FILTER_BAND, .resonance = 0.4};
    breath->gain = random_between(random, 0.02, 0.14);
    breath->cutoff = random_between(random, 600, 1700);
    mixer_play(mixer, &patch, (Sound){.pan = -0.15});
}
