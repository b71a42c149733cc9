#include "audio/desk.h"
#include "base/memory.h"

#include <string.h>

struct Mixer {
    Desk *desk; /* NULL when nobody hears it */
    int branch; /* 0 is the root, which owns the desk */
};

static void take_branch(Branch *branch)
{
    branch->taken = true;
    branch->gain = 1;
    branch->intensity = 0;
}

Mixer *mixer_open(bool heard)
{
    Mixer *mixer = NEW(Mixer, 1);
    if (!heard)
        return mixer;
    mixer->desk = NEW(Desk, 1);
    take_branch(&mixer->desk->branches[0]);
    for (int bus = 0; bus < BUS_COUNT; bus++)
        mixer_set_volume(mixer, (Bus)bus, 1);
    mixer_set_room(mixer, 1.6, 0.5);
    return mixer;
}

Mixer *mixer_branch(Mixer *parent, bool heard)
{
    Mixer *mixer = NEW(Mixer, 1);
    Desk *desk = heard ? parent->desk : NULL;
    /* Taking them in turn leaves the last one closed in peace while it fades. */
    for (int tries = 0; desk && !mixer->desk && tries < DESK_BRANCHES; tries++) {
        int branch = (int)(desk->branches_opened++ % DESK_BRANCHES);
        if (!desk->branches[branch].taken) {
            take_branch(&desk->branches[branch]);
            *mixer = (Mixer){desk, branch};
        }
    }
    return mixer;
}

void mixer_close(Mixer *mixer)
{
    Desk *desk = mixer ? mixer->desk : NULL;
    if (desk && mixer->branch == 0) {
        free(desk);
    } else if (desk) {
        for (int i = 0; i < DESK_VOICES; i++)
            if (desk->voices[i].branch == mixer->branch)
                desk->voices[i].id = 0;
        mixer_play_song(mixer, NULL);
        mixer_hush(mixer);
        desk->branches[mixer->branch].taken = false;
    }
    free(mixer);
}

void mixer_render(Mixer *root, float *stereo, int frames)
{
    if (root->desk)
        desk_render(root->desk, stereo, frames);
    else
        memset(stereo, 0, 2 * sizeof *stereo * (size_t)frames);
}

void mixer_set_volume(Mixer *root, Bus bus, double volume)
{
    if (root->desk)
        root->desk->volumes[bus] = clamp(volume, 0, 1);
}

void mixer_set_gain(Mixer *mixer, double gain)
{
    if (mixer->desk)
        mixer->desk->branches[mixer->branch].gain = clamp(gain, 0, 4);
}

void mixer_hush(Mixer *mixer)
{
    if (mixer->desk)
        mixer->desk->branches[mixer->branch].era++;
}

bool mixer_is_heard(const Mixer *mixer)
{
    return mixer->desk != NULL;
}

static void enqueue(Mixer *mixer, Playing playing)
{
    Desk *desk = mixer->desk;
    if (desk->queued - desk->taken >= DESK_QUEUE)
        return;
    playing.era = desk->branches[mixer->branch].era;
    desk->queue[desk->queued % DESK_QUEUE] = playing;
    desk->queued++;
}

void mixer_play(Mixer *mixer, const Patch *patch, Sound sound)
{
    if (mixer->desk)
        enqueue(mixer, playing_of(patch, sound, mixer->branch));
}

double decibels_of(double gain)
{
    return 20 * log10(greater(gain, 1e-10));
}

Sound sound_from(Sound sound, Listener listener, Vec3 source)
{
    Vec3 away = v3_sub(source, listener.at);
    double distance = v3_length(away), reach = listener.reach > 0 ? listener.reach : 10;
    sound.decibels += decibels_of(reach / (reach + distance));
    sound.pan += 0.8 * v3_dot(away, listener.right) / (distance + 1);
    sound.brighter -= lesser(distance / reach / 3, 1.5);
    return sound;
}

Voice mixer_start_voice(Mixer *mixer, const Patch *patch, Bus bus)
{
    Desk *desk = mixer->desk;
    for (int tries = 0; desk && tries < DESK_VOICES; tries++) {
        Voice voice = {++desk->voices_started};
        VoiceSetting *setting = &desk->voices[voice.id % DESK_VOICES];
        if (setting->id)
            continue;
        setting->branch = mixer->branch;
        setting->id = voice.id;
        mixer_set_voice(mixer, voice, (VoiceLevels){0});
        Playing playing = playing_of(patch, (Sound){.bus = bus}, mixer->branch);
        playing.voice = voice.id;
        playing.gain = 0;
        playing.tone.length = INFINITY;
        enqueue(mixer, playing);
        return voice;
    }
    return (Voice){0};
}

static VoiceSetting *setting_of(Mixer *mixer, Voice voice)
{
    VoiceSetting *setting = mixer->desk ? &mixer->desk->voices[voice.id % DESK_VOICES] : NULL;
    return setting && voice.id && setting->id == voice.id ? setting : NULL;
}

void mixer_set_voice(Mixer *mixer, Voice voice, VoiceLevels levels)
{
    VoiceSetting *setting = setting_of(mixer, voice);
    if (!setting)
        return;
    setting->semitones = clamp(levels.semitones, -120, 120);
    setting->pan = clamp(levels.pan, -1, 1);
    setting->brighter = clamp(levels.brighter, -10, 10);
    setting->gain = clamp(levels.gain, 0, 100);
}

void mixer_stop_voice(Mixer *mixer, Voice voice)
{
    VoiceSetting *setting = setting_of(mixer, voice);
    if (setting)
        setting->id = 0;
}

void mixer_play_song(Mixer *mixer, const Song *song)
{
    if (mixer->desk)
        mixer->desk->branches[mixer->branch].song = song;
}

void mixer_set_intensity(Mixer *mixer, double intensity)
{
    if (mixer->desk)
        mixer->desk->branches[mixer->branch].intensity = clamp(intensity, 0, 1);
}

void mixer_set_room(Mixer *mixer, double seconds, double damping)
{
    if (!mixer->desk)
        return;
    mixer->desk->room_seconds = clamp(seconds, 0.1, 30);
    mixer->desk->room_damping = clamp(damping, 0, 1);
}
