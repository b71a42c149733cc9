#include "games/gems/view/chimes.h"

// clang-format off
static const Patch pad = {.reverb = 0.6, .layers = {
    {.wave = WAVE_TRIANGLE, .gain = 0.03, .attack = 1.2, .decay = 4, .pan = -0.4,
     .filter = FILTER_LOW, .cutoff = 900, .tremolo = 0.2, .tremolo_rate = 0.23},
    {.gain = 0.022, .ratio = 1.004, .attack = 1.6, .decay = 4, .pan = 0.4}}};
static const Patch bass = {.reverb = 0.2, .layers = {
    {.gain = 0.05, .attack = 0.08, .decay = 3},
    {.gain = 0.015, .ratio = 2, .attack = 0.05, .decay = 1.5}}};
static const Patch harp = {.reverb = 0.6, .layers = {
    {.gain = 0.05, .attack = 0.004, .decay = 2.2, .fm_ratio = 2, .fm_depth = 0.7, .fm_time = 0.2}}};

static const Song song = {
    .beats_per_minute = 66, .steps_per_beat = 2, .steps_per_bar = 16, .root = 62,
    .scale = {0, 2, 4, 7, 9}, .chords = {0, -1, -3, -2, 0, 1, -1, -2}, .chord_count = 8,
    .tracks = {
        {.patch = &pad, .octave = -1, .pattern = "0+2+3 - - - - - - - - - - - - - . ."},
        {.patch = &bass, .octave = -1, .pattern = "0 - - - - - . . . . -2? - - . . ."},
        {.patch = &harp, .pan = -0.3, .pattern = "0 . 3 . 5? . . 4? . . 2 . . . . . . 3? . 1? . ."},
        {.patch = &harp, .pan = 0.4, .octave = 1, .gain = 0.5,
         .pattern = ". . . . . . . 2? . . . . . 0? . . . . . . . . . . 3? . ."}}};

/* Each gem has a voice of its own. White never fires. */
static const Patch voices[GEM_KINDS] = {
    [GEM_RED] = {.reverb = 0.35, .layers = {
        {.gain = 0.17, .attack = 0.002, .decay = 1.1, .fm_ratio = 3.5, .fm_depth = 1.6, .fm_time = 0.06},
        {.gain = 0.09, .ratio = 0.5, .attack = 0.002, .decay = 0.3}}},
    [GEM_YELLOW] = {.reverb = 0.4, .layers = {
        {.gain = 0.16, .attack = 0.02, .decay = 1.2, .sweep = -2, .sweep_time = 0.04},
        {.gain = 0.05, .ratio = 3, .attack = 0.01, .decay = 0.5}}},
    [GEM_BLUE] = {.reverb = 0.55, .layers = {
        {.gain = 0.17, .attack = 0.004, .decay = 1.3, .vibrato = 0.12, .vibrato_rate = 6},
        {.gain = 0.04, .ratio = 2, .delay = 0.08, .attack = 0.004, .decay = 0.7}}},
    [GEM_PURPLE] = {.reverb = 0.5, .layers = {
        {.gain = 0.12, .attack = 0.005, .decay = 1.2, .pan = -0.4, .fm_ratio = 2, .fm_depth = 1.2, .fm_time = 0.3},
        {.gain = 0.1, .ratio = 1.5, .delay = 0.07, .attack = 0.005, .decay = 1.2, .pan = 0.4}}},
    [GEM_GREY] = {.reverb = 0.25, .layers = {
        {.gain = 0.17, .attack = 0.002, .decay = 0.5},
        {.gain = 0.05, .ratio = 4, .attack = 0.001, .decay = 0.12}}},
};

static const Patch steps[] = {
    [STEP_SLIDE] = {.layers = {
        {.wave = WAVE_NOISE, .gain = 0.1, .attack = 0.03, .decay = 0.12, .filter = FILTER_BAND, .cutoff = 1900}}},
    [STEP_PUSH] = {.hertz = 120, .spread = 1, .layers = {
        {.gain = 0.13, .attack = 0.002, .decay = 0.16, .sweep = 12, .sweep_time = 0.02}}},
    [STEP_PULL] = {.layers = {
        {.wave = WAVE_NOISE, .gain = 0.09, .attack = 0.11, .decay = 0.1, .filter = FILTER_BAND,
         .cutoff = 3000, .resonance = 0.5, .cutoff_sweep = -2, .cutoff_time = 0.08}}},
    [STEP_SWAP] = {.hertz = 500, .reverb = 0.4, .layers = {
        {.gain = 0.04, .attack = 0.08, .decay = 0.35, .glide = 40, .pan = -0.5},
        {.gain = 0.04, .ratio = 2, .attack = 0.08, .decay = 0.35, .glide = -40, .pan = 0.5}}},
    [STEP_HOME] = {.hertz = 880, .reverb = 0.5, .layers = {
        {.gain = 0.1, .delay = 0.14, .attack = 0.004, .decay = 0.2, .sweep = -14, .sweep_time = 0.035}}},
};

static const Patch tap = {.hertz = 1760, .spread = 0.4, .layers = {
    {.gain = 0.05, .attack = 0.001, .decay = 0.08}}};
static const Patch knock = {.hertz = 147, .layers = {
    {.wave = WAVE_TRIANGLE, .gain = 0.14, .attack = 0.002, .decay = 0.12},
    {.wave = WAVE_TRIANGLE, .gain = 0.1, .ratio = 0.9, .delay = 0.08, .attack = 0.002, .decay = 0.14}}};
static const Patch unwind = {.hertz = 440, .reverb = 0.2, .layers = {
    {.gain = 0.09, .attack = 0.04, .decay = 0.18, .sweep = 7, .sweep_time = 0.06}}};
static const Patch bell = {.reverb = 0.6, .layers = {
    {.gain = 0.09, .attack = 0.002, .decay = 2},
    {.gain = 0.025, .ratio = 2.76, .attack = 0.002, .decay = 0.7}}};
// clang-format on

/* Degrees of the scale; a chain longer than this goes round the top octave. */
enum { HIGHEST_LINK = 15, OCTAVE = 5 };

void chimes_start(Mixer *mixer)
{
    mixer_set_room(mixer, 2.8, 0.4);
    mixer_play_song(mixer, &song);
}

static void ring_bells(Mixer *mixer, int degree, int count)
{
    for (int i = 0; i < count; i++)
        mixer_play(mixer, &bell,
                   (Sound){.hertz = song_hertz(&song, degree + i * 3 / 2), .delay = 0.075 * i});
}

void chimes_cue(Mixer *mixer, Cue cue)
{
    if (cue == CUE_PICK || cue == CUE_STEP)
        mixer_play(mixer, &tap, (Sound){.semitones = cue == CUE_STEP ? -12 : 0});
    else if (cue == CUE_REFUSE || cue == CUE_UNDO)
        mixer_play(mixer, cue == CUE_UNDO ? &unwind : &knock, (Sound){0});
    else
        ring_bells(mixer,
                   cue == CUE_WIN    ? 2
                   : cue == CUE_HINT ? 7
                                     : 10,
                   cue == CUE_WIN    ? 8
                   : cue == CUE_HINT ? 2
                                     : 1);
}

static double pan_of(const Board *board, int cell)
{
    return cell_centre(cell).x / board->width - 0.5;
}

void chimes_follow(Mixer *mixer, const Playback *playback, double since)
{
    const Turn *turn = &playback->last.turn;
    const Board *board = &playback->last.before;
    /* The links of a long chain crowd together, so each is softer. */
    double decibels = 1.5 - 5 * log10(greater(turn->fired / 4.0, 1));
    for (int i = 0; i < turn->fired; i++) {
        double time = playback_link_time(playback, i);
        int degree = i < HIGHEST_LINK ? i : HIGHEST_LINK - OCTAVE + i % OCTAVE;
        if (time >= since && time < playback->clock)
            mixer_play(mixer, &voices[board->kind_of[turn->links[i].gem]],
                       (Sound){.hertz = song_hertz(&song, degree + 2),
                               .decibels = decibels,
                               .pan = pan_of(board, turn->links[i].home)});
    }
    for (const Step *step = turn->steps; step < turn->steps + turn->step_count; step++) {
        double time = playback_step_time(playback, *step);
        if (step->kind != STEP_WAKE && time >= since && time < playback->clock)
            mixer_play(mixer, &steps[step->kind],
                       (Sound){.decibels = decibels, .pan = pan_of(board, step->to)});
    }
}
