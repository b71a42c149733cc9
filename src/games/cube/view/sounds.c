#include "games/cube/view/sounds.h"

#include "base/translate.h"

static const Patch wind = {.layers = {{.wave = WAVE_NOISE,
                                       .gain = 0.16,
                                       .pan = -0.6,
                                       .sputter = 0.3,
                                       .flutter_rate = 1.3,
                                       .filter = FILTER_BAND,
                                       .cutoff = 420,
                                       .resonance = 0.35},
                                      {.wave = WAVE_NOISE,
                                       .gain = 0.16,
                                       .pan = 0.6,
                                       .sputter = 0.3,
                                       .flutter_rate = 1.7,
                                       .filter = FILTER_BAND,
                                       .cutoff = 560,
                                       .resonance = 0.35}}};
static const Patch slide = {
    .hertz = 70,
    .layers = {{.wave = WAVE_NOISE,
                .gain = 0.14,
                .sputter = 0.5,
                .flutter_rate = 24,
                .filter = FILTER_LOW,
                .cutoff = 420},
               {.wave = WAVE_TRIANGLE, .gain = 0.02, .flutter = 0.4, .flutter_rate = 9}}};
static const Patch scrape = {.layers = {{.wave = WAVE_NOISE,
                                         .gain = 0.088,
                                         .sputter = 0.8,
                                         .flutter_rate = 45,
                                         .filter = FILTER_BAND,
                                         .cutoff = 3200,
                                         .resonance = 0.55}}};

static const Patch jump = {.hertz = 330,
                           .spread = 0.6,
                           .reverb = 0.12,
                           .layers = {{.wave = WAVE_TRIANGLE,
                                       .gain = 0.21,
                                       .decay = 0.3,
                                       .sweep = -12,
                                       .sweep_time = 0.05,
                                       .glide = 16},
                                      {.wave = WAVE_NOISE,
                                       .gain = 0.12,
                                       .decay = 0.16,
                                       .filter = FILTER_BAND,
                                       .cutoff = 1500,
                                       .cutoff_sweep = -1.5,
                                       .cutoff_time = 0.05}}};
static const Patch kick_off = {
    .reverb = 0.25,
    .layers = {
        {.gain = 0.19,
         .decay = 0.45,
         .sweep = -5,
         .sweep_time = 0.025,
         .fm_ratio = 2,
         .fm_depth = 2.2,
         .fm_time = 0.06},
        {.wave = WAVE_NOISE, .gain = 0.16, .decay = 0.1, .filter = FILTER_BAND, .cutoff = 2800}}};
static const Patch thud = {
    .hertz = 72,
    .spread = 1.2,
    .reverb = 0.12,
    .layers = {
        {.gain = 0.38, .decay = 0.24, .sweep = 14, .sweep_time = 0.02},
        {.wave = WAVE_NOISE, .gain = 0.33, .decay = 0.13, .filter = FILTER_LOW, .cutoff = 1100},
        {.gain = 0.037,
         .ratio = 7.3,
         .decay = 0.22,
         .fm_ratio = 1.41,
         .fm_depth = 2,
         .fm_time = 0.05}}};
static const Patch spring = {.hertz = 300,
                             .reverb = 0.25,
                             .layers = {{.wave = WAVE_TRIANGLE,
                                         .gain = 0.28,
                                         .decay = 0.8,
                                         .sweep = -19,
                                         .sweep_time = 0.09,
                                         .glide = 12,
                                         .vibrato = 0.9,
                                         .vibrato_rate = 17},
                                        {.gain = 0.25, .ratio = 0.25, .decay = 0.25}}};
static const Patch warp = {.hertz = 700,
                           .reverb = 0.5,
                           .layers = {{.gain = 0.16,
                                       .attack = 0.02,
                                       .decay = 0.7,
                                       .sweep = -24,
                                       .sweep_time = 0.09,
                                       .fm_ratio = 1.5,
                                       .fm_depth = 2,
                                       .fm_time = 0.3,
                                       .tremolo = 0.6,
                                       .tremolo_rate = 26}}};
static const Patch shatter = {.hertz = 260,
                              .reverb = 0.35,
                              .layers = {{.wave = WAVE_SAW,
                                          .gain = 0.19,
                                          .decay = 0.6,
                                          .glide = -60,
                                          .filter = FILTER_LOW,
                                          .cutoff = 1800},
                                         {.wave = WAVE_NOISE,
                                          .gain = 0.33,
                                          .decay = 0.55,
                                          .sputter = 0.7,
                                          .flutter_rate = 50,
                                          .filter = FILTER_LOW,
                                          .cutoff = 900,
                                          .cutoff_sweep = 3,
                                          .cutoff_time = 0.1},
                                         {.gain = 0.28, .ratio = 0.22, .decay = 0.4}}};
static const Patch chime = {
    .reverb = 0.45,
    .layers = {{.gain = 0.14, .decay = 1.1, .fm_ratio = 3, .fm_depth = 1.1, .fm_time = 0.12},
               {.wave = WAVE_TRIANGLE, .gain = 0.05, .ratio = 0.5, .decay = 0.8}}};

CubeSounds cube_sounds_open(Mixer *mixer, Sky sky)
{
    CubeSounds sounds = {.mixer = mixer, .song = cube_song(sky)};
    sounds.wind = mixer_start_voice(mixer, &wind, BUS_EFFECTS);
    sounds.slide = mixer_start_voice(mixer, &slide, BUS_EFFECTS);
    sounds.scrape = mixer_start_voice(mixer, &scrape, BUS_EFFECTS);
    mixer_set_room(mixer, 1.7, 0.5);
    mixer_play_song(mixer, sounds.song);
    return sounds;
}

void cube_sounds_close(CubeSounds *sounds)
{
    mixer_stop_voice(sounds->mixer, sounds->wind);
    mixer_stop_voice(sounds->mixer, sounds->slide);
    mixer_stop_voice(sounds->mixer, sounds->scrape);
}

/* Up the song's own chord, from one of its degrees. */
static void ring_chimes(CubeSounds *sounds, int from, int count, double decibels)
{
    for (int i = 0; i < count; i++)
        mixer_play(sounds->mixer, &chime,
                   (Sound){.hertz = song_hertz(sounds->song, from + i / 3 * 7 + i % 3 * 2),
                           .delay = 0.07 * i,
                           .decibels = decibels,
                           .pan = i % 2 ? 0.3 : -0.3});
}

const char *cube_sounds_answer(CubeSounds *sounds, const Event *event, const Player *player)
{
    Mixer *mixer = sounds->mixer;
    double force = decibels_of(clamp(event->amount / 18, 0.12, 1));
    switch (event->kind) {
    case EVENT_JUMPED:
        mixer_play(mixer, &jump, (Sound){0});
        return NULL;
    case EVENT_WALL_JUMPED:
        /* Each of a chain is a step higher. */
        mixer_play(mixer, &kick_off,
                   (Sound){.hertz = song_hertz(sounds->song,
                                               6 + lesser_int(player->body.wall_jumps, 12))});
        return NULL;
    case EVENT_LANDED:
        mixer_play(mixer, &thud, (Sound){.decibels = force});
        return NULL;
    case EVENT_HIT_WALL:
        mixer_play(mixer, &thud, (Sound){.decibels = force - 2, .semitones = 5, .brighter = 1});
        return NULL;
    case EVENT_BOUNCED:
        mixer_play(mixer, &spring, (Sound){0});
        return _("A pad springs");
    case EVENT_TELEPORTED:
        mixer_play(mixer, &warp, (Sound){0});
        return _("A teleporter hums");
    case EVENT_DIED:
        sounds->pace /= 2;
        mixer_play(mixer, &shatter, (Sound){0});
        return _("The cube shatters");
    case EVENT_RESPAWNED:
        mixer_play(mixer, &warp, (Sound){.decibels = -5, .semitones = -7});
        return NULL;
    case EVENT_SPLIT:
        ring_chimes(sounds, 7, 3, 0);
        return _("A checkpoint chimes");
    case EVENT_REACHED_GOAL:
        ring_chimes(sounds, 7, 7, 1);
        return _("The goal rings out");
    default:
        return NULL;
    }
}

void cube_sounds_update(CubeSounds *sounds, const Player *player, bool over, double seconds)
{
    const Character *cube = &player->body;
    double haste = over ? 0 : v3_length(cube->velocity) / cube_tuning.top_speed;
    double rubbing =
        over
            ? 0
            : lesser(v3_distance(cube->velocity, cube->ground_velocity) / cube_tuning.top_speed, 1);
    bool grounded = cube->ground != NO_THING;
    mixer_set_voice(sounds->mixer, sounds->wind,
                    (VoiceLevels){.gain = 0.06 + 0.94 * smoothstep(0.3, 2, haste),
                                  .brighter = lesser(haste, 2.2)});
    mixer_set_voice(
        sounds->mixer, sounds->slide,
        (VoiceLevels){.gain = grounded * rubbing, .semitones = 9 * rubbing, .brighter = rubbing});
    mixer_set_voice(sounds->mixer, sounds->scrape,
                    (VoiceLevels){.gain = (!grounded && cube->wall != NO_THING) * sqrt(rubbing)});
    sounds->pace =
        lerp(sounds->pace, lesser(haste, 1.2), ease_share(haste > sounds->pace ? 1.4 : 4, seconds));
    mixer_set_intensity(sounds->mixer, lesser(sounds->pace, 1));
}
