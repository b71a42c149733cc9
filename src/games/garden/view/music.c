#include "games/garden/view/music.h"

#include "base/translate.h"
#include "games/garden/rules/garden.h"
#include "stage/host.h"

enum { TUNE_TICKS = 8, CHIME_TICKS = 50, ECHO_HERTZ = 220 };

/* No tone here wavers, so that what the microphone hears of them is not taken for a voice. */
static const Patch pad = {
    .reverb = 0.3,
    .layers = {{.gain = 0.05, .attack = 2.5, .decay = 7, .pan = 0.12},
               {.gain = 0.016, .ratio = 2, .attack = 3.5, .decay = 6, .pan = 0.4},
               {.gain = 0.006, .ratio = 3, .attack = 4, .decay = 5, .pan = -0.5}}};
static const Patch harp = {.reverb = 0.7,
                           .layers = {{.gain = 0.06, .attack = 0.012, .decay = 4.5},
                                      {.gain = 0.014, .ratio = 2, .attack = 0.008, .decay = 2},
                                      {.gain = 0.005, .ratio = 4, .attack = 0.005, .decay = 0.6}}};
static const Patch bell = {
    .reverb = 0.8,
    .layers = {{.gain = 0.085, .attack = 0.02, .decay = 6},
               {.gain = 0.025, .ratio = 2, .attack = 0.01, .decay = 3.5},
               {.gain = 0.01, .ratio = 3, .attack = 0.01, .decay = 1.5},
               {.gain = 0.004, .ratio = 5.4, .attack = 0.004, .decay = 0.5}}};
static const Patch crack = {.hertz = 900,
                            .reverb = 0.5,
                            .layers = {{.wave = WAVE_NOISE,
                                        .gain = 0.08,
                                        .attack = 0.003,
                                        .decay = 0.12,
                                        .filter = FILTER_BAND,
                                        .cutoff = 2200,
                                        .resonance = 0.5},
                                       {.gain = 0.03, .attack = 0.003, .decay = 0.15}}};
static const Patch rustle = {.reverb = 0.5,
                             .layers = {{.wave = WAVE_NOISE,
                                         .gain = 0.012,
                                         .decay = 1,
                                         .sputter = 0.7,
                                         .flutter_rate = 5,
                                         .filter = FILTER_BAND,
                                         .cutoff = 5200,
                                         .resonance = 0.3}}};
static const Patch hum = {
    .hertz = ECHO_HERTZ,
    .reverb = 0.9,
    .layers = {
        {.wave = WAVE_TRIANGLE, .gain = 0.06, .decay = 1, .filter = FILTER_LOW, .cutoff = 900}}};

static const Song song = {
    .beats_per_minute = 48,
    .steps_per_beat = 2,
    .steps_per_bar = 16,
    .root = 62,
    .scale = {0, 2, 4, 7, 9},
    .chords = {0, -1, -2, 1, 0, 2, -1, -2},
    .chord_count = 8,
    .tracks = {
        {&pad, "0+3 - - - - - - .", .octave = -1, .stride = 2},
        {&pad, ". . 2 - - - 4 - - . .", .gain = 0.6, .pan = 0.3, .stride = 2},
        {&harp, "5 . . 3? . . . 4 . 2? . . . . 0? . . . 3 . . . .", .gain = 0.8, .pan = -0.25},
        {&harp, ". 7? . . 5 . 6? . . . 8? . 5? . . . .", .gain = 0.5, .pan = 0.4, .enters = 0.35},
        {&bell, ". . . . . . 10? . . . . . . . . . . . 9?", .gain = 0.3, .enters = 0.7},
    }};

void music_start(Music *music, const Equipment *equipment)
{
    Mixer *mixer = equipment->mixer;
    *music = (Music){.mixer = mixer, .host = equipment->host, .echoed = -1};
    mixer_set_room(mixer, 6, 0.55);
    mixer_play_song(mixer, &song);
    music->shimmer = mixer_start_voice(mixer, &rustle, BUS_EFFECTS);
    music->echo = mixer_start_voice(mixer, &hum, BUS_EFFECTS);
}

static void ring(const Music *music, const Patch *patch, int degree, Sound sound)
{
    sound.hertz = song_hertz(&song, degree);
    mixer_play(music->mixer, patch, sound);
}

/* Each further pocket in quick succession adds a note to the chord. */
static void ring_pocket(Music *music, const Event *event, double pan)
{
    int notes = (int)event->amount;
    for (int i = 0; i < notes; i++)
        ring(music, &bell, event->subject + (i % 2 ? -1 - i : i),
             (Sound){.decibels = i ? -7 : 0, .pan = pan, .delay = 0.11 * i});
    bool echoes = event->other && music->tune_count == TUNE_STEPS;
    if (echoes)
        music->echoed = 0;
    host_caption(music->host, echoes      ? _("Your own tune echoes")
                              : notes > 1 ? _("A chord rings")
                                          : _("A note rings"));
}

static void answer(Music *music, const Event *event, const Garden *garden)
{
    double pan = clamp(0.6 * event->at.x / garden_scale(garden), -0.7, 0.7);
    bool rested = abs(garden->ticks - music->last_chime) > CHIME_TICKS;
    if (event->kind == EVENT_POCKET) {
        ring_pocket(music, event, pan);
    } else if (event->kind == EVENT_CRACK && garden->bed.plant_count == 1) {
        mixer_play(music->mixer, &crack, (Sound){0});
        host_caption(music->host, _("The seed cracks"));
    } else if ((event->kind == EVENT_BUD || event->kind == EVENT_SOWN) && rested) {
        int degree = 4 + (int)(4 * garden->look.tone) + music->chimes++ * 3 % 5;
        ring(music, &harp, degree, (Sound){.decibels = -9, .pan = pan});
        music->last_chime = garden->ticks;
    } else if (event->kind == EVENT_BLOOM && garden->bed.plant_count == 1) {
        for (int i = 0; i < 8; i++)
            ring(music, &bell, i + i / 2,
                 (Sound){.decibels = -8, .pan = 0.15 * i - 0.5, .delay = 0.28 * i});
        host_caption(music->host, _("Bells rise: the plant is in full flower"));
    }
}

/* The echo is made from the pitches in the commands, on the song's scale, never from sound. */
static void remember_tune(Music *music, const Command *command)
{
    double hertz = from_thousandths(command->slots[SLOT_PITCH]);
    if (command->slots[SLOT_VOICE] <= 0 || hertz < 50 || music->echoed >= 0)
        return;
    int degree = -8;
    while (degree < 10 && song_hertz(&song, degree) * song_hertz(&song, degree + 1) < hertz * hertz)
        degree++;
    music->tune[music->tune_end] = 12 * log2(song_hertz(&song, degree) / ECHO_HERTZ);
    music->tune_end = (music->tune_end + 1) % TUNE_STEPS;
    music->tune_count = lesser_int(music->tune_count + 1, TUNE_STEPS);
}

static void sing_back(Music *music)
{
    if (music->echoed < 0)
        return;
    double semitones = music->tune[(music->tune_end + (int)music->echoed) % TUNE_STEPS];
    music->echoed += 0.8;
    double gain = sin(PI * lesser(music->echoed / TUNE_STEPS, 1));
    mixer_set_voice(music->mixer, music->echo, (VoiceLevels){.gain = gain, .semitones = semitones});
    if (music->echoed >= TUNE_STEPS)
        music->echoed = -1;
}

void music_follow(Music *music, const Moment *moment)
{
    const Garden *garden = moment->run->state;
    const Events *events = &moment->run->events;
    for (int i = 0; i < events->count; i++)
        answer(music, &events->items[i], garden);
    if (garden->ticks % TUNE_TICKS)
        return;
    remember_tune(music, &moment->command);
    sing_back(music);
    mixer_set_voice(music->mixer, music->shimmer, (VoiceLevels){.gain = garden->feed});
    mixer_set_intensity(music->mixer, clamp(garden_scale(garden) / 2.2, 0, 1));
}
