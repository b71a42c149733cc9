/* Sounds are asked for on one thread and mixed on whichever pulls the samples. Requests cross in a
 * queue, so neither side ever waits. Every change is smoothed and the sum is limited, so nothing
 * clicks or clips, and the same requests between the same pulls give the same samples. */
#pragma once

#include "audio/music.h"
#include "base/vector.h"

typedef struct Mixer Mixer;
typedef enum Bus { BUS_EFFECTS, BUS_MUSIC, BUS_MENU, BUS_COUNT } Bus;

/* ---- For the host ---- */

/* A mixer that nobody hears accepts every call and does no work. */
Mixer *mixer_open(bool heard);
/* A mixer for one view, which plays into its parent's output. A branch that is not heard is how a
 * tile in the menu is muted. Close branches before their parent. */
Mixer *mixer_branch(Mixer *parent, bool heard);
/* A branch's sounds fade out. Before closing the root, stop pulling from it. */
void mixer_close(Mixer *mixer);
/* Fills `frames` pairs of left and right. The only call that another thread may make. */
void mixer_render(Mixer *root, float *stereo, int frames);
/* From 0 to 1; each starts at 1. */
void mixer_set_volume(Mixer *root, Bus bus, double volume);
/* Of all that this branch plays: 0 for a pause, 1 to come back. */
void mixer_set_gain(Mixer *mixer, double gain);
/* Fades out all of this branch's one-shot sounds, as after a seek. Voices and music go on. */
void mixer_hush(Mixer *mixer);

/* ---- For games ---- */

bool mixer_is_heard(const Mixer *mixer);

/* How a patch is played this time; {0} plays it as written. */
typedef struct Sound {
    double decibels; /* louder or softer than written */
    double semitones;
    double hertz;    /* instead of the patch's */
    double pan;      /* -1 left to 1 right */
    double brighter; /* octaves added to each filter's cutoff */
    double delay;    /* seconds before it starts */
    double length;   /* seconds added to each layer's hold */
    Bus bus;
} Sound;

/* The patch is copied, so it may be made up on the spot. */
void mixer_play(Mixer *mixer, const Patch *patch, Sound sound);

/* A gain as the decibels that a Sound takes. */
double decibels_of(double gain);

typedef struct Listener {
    Vec3 at, right;
    double reach; /* metres at which a sound is half as strong */
} Listener;

/* The same sound, panned, softened and dulled for where it is. */
Sound sound_from(Sound sound, Listener listener, Vec3 source);

/* A continuous sound, such as wind or a hum. It starts silent and costs nothing while it is. */
typedef struct Voice {
    unsigned id; /* 0 is no voice, which is safe to use */
} Voice;

typedef struct VoiceLevels {
    double gain; /* 0 is silent, 1 is as written */
    double semitones, pan, brighter;
} VoiceLevels;

Voice mixer_start_voice(Mixer *mixer, const Patch *patch, Bus bus);
/* Call it as often as you like: the voice glides to the new levels within about 50 ms. */
void mixer_set_voice(Mixer *mixer, Voice voice, VoiceLevels levels);
/* It dies away over each layer's `decay`. Closing the mixer stops its voices too. */
void mixer_stop_voice(Mixer *mixer, Voice voice);

/* The song and its patches must be static. NULL ends the music, and the song that is already
 * playing goes on undisturbed. */
void mixer_play_song(Mixer *mixer, const Song *song);
/* From 0 to 1: which tracks play. It starts at 0. */
void mixer_set_intensity(Mixer *mixer, double intensity);
/* The reverb that all sounds share: seconds to die away, and 0 (bright) to 1 (dark). */
void mixer_set_room(Mixer *mixer, double seconds, double damping);
