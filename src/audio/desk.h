/* What the two threads of a mixer share. Only the start of a sound is queued. Everything else is a
 * setting that the mixing thread reads when it likes, so a full queue can never lose a "stop". */
#pragma once

#include "audio/master.h"
#include "audio/mixer.h"
#include "audio/sequencer.h"

#include <stdatomic.h>

enum {
    DESK_BRANCHES = 16,
    DESK_VOICES = 64,
    DESK_SOUNDS = 128,
    DESK_QUEUE = 256,
};

typedef struct Branch {
    bool taken;
    _Atomic double gain, intensity;
    _Atomic(const Song *) song;
    atomic_uint era; /* one-shot sounds of an earlier era fade out */
} Branch;

typedef struct VoiceSetting {
    atomic_uint id; /* 0 when free */
    int branch;
    _Atomic double gain, semitones, pan, brighter;
} VoiceSetting;

typedef struct Playing {
    Tone tone;
    Bus bus;
    int branch;
    unsigned era, voice;
    const Song *song;
    double gain, hertz; /* as asked for */
    double level;       /* of its bus, branch and voice, smoothed */
    double fade, fade_step;
    bool begun, released;
} Playing;

typedef struct Desk {
    _Atomic double volumes[BUS_COUNT], room_seconds, room_damping;
    Branch branches[DESK_BRANCHES];
    VoiceSetting voices[DESK_VOICES];
    Playing queue[DESK_QUEUE];
    atomic_uint queued, taken;

    /* The asking thread's. */
    unsigned voices_started, branches_opened;

    /* The mixing thread's. */
    Playing sounds[DESK_SOUNDS];
    int sound_count;
    Sequencer sequencers[DESK_BRANCHES];
    Room room;
    Limiter limiter;
    Random random;
    Block block;
    int frames_left; /* of `block` */
} Desk;

Playing playing_of(const Patch *patch, Sound sound, int branch);
void desk_render(Desk *desk, float *stereo, int frames);
