#include "platform/sound.h"

#include "base/maths.h"

#include <SDL.h>
#include <string.h>

enum { BLOCK = 512, RING = 16384 };

struct SoundDevices {
    int sample_rate;
    SoundSource *source;
    void *context;
    SDL_AudioDeviceID speaker, microphone;
    bool listening;
    char *microphone_name; /* while listening */
    double owed_frames;

    SDL_mutex *lock; /* over all that follows */
    float played[RING];
    int64_t played_count, played_taken;
    struct {
        float heard, played;
    } pairs[RING];
    int64_t pair_count, pairs_taken;
    SoundLevel level;
};

static void fill_speaker(void *context, Uint8 *bytes, int size)
{
    SoundDevices *sound = context;
    float *stereo = (void *)bytes;
    int frames = size / (int)(2 * sizeof *stereo);
    sound->source(sound->context, stereo, frames);
    SDL_LockMutex(sound->lock);
    for (int i = 0; i < frames; i++)
        sound->played[sound->played_count++ % RING] = (stereo[2 * i] + stereo[2 * i + 1]) / 2;
    SDL_UnlockMutex(sound->lock);
}

/* An echo canceller needs the delay between the two to stay put, so the streams advance together
 * and are lined up anew only when the devices' clocks have drifted apart. */
static void take_microphone(void *context, Uint8 *bytes, int size)
{
    SoundDevices *sound = context;
    const float *heard = (void *)bytes;
    int frames = size / (int)sizeof *heard;
    SDL_LockMutex(sound->lock);
    int64_t waiting = sound->played_count - sound->played_taken;
    if (waiting < frames || waiting > frames + 8 * BLOCK)
        sound->played_taken = sound->played_count - frames - BLOCK;
    for (int i = 0; i < frames; i++) {
        int64_t from = sound->played_taken++, to = sound->pair_count++ % RING;
        float sample = isfinite(heard[i]) ? heard[i] : 0;
        sound->pairs[to].heard = sample;
        sound->pairs[to].played = from >= 0 ? sound->played[from % RING] : 0;
        sound->level.peak = greater(sound->level.peak * 0.9998, lesser(fabsf(sample), 1));
        sound->level.silent_seconds =
            sample == 0 ? sound->level.silent_seconds + 1.0 / sound->sample_rate : 0;
    }
    SDL_UnlockMutex(sound->lock);
}

SoundDevices *sound_open(int sample_rate, SoundSource *source, void *context)
{
    SoundDevices *sound = NEW(SoundDevices, 1);
    sound->sample_rate = sample_rate;
    sound->source = source;
    sound->context = context;
    sound->lock = SDL_CreateMutex();
    return sound;
}

static void close_device(SDL_AudioDeviceID *device)
{
    if (*device)
        SDL_CloseAudioDevice(*device);
    *device = 0;
}

void sound_close(SoundDevices *sound)
{
    if (!sound)
        return;
    sound_stop_listening(sound);
    close_device(&sound->speaker);
    SDL_DestroyMutex(sound->lock);
    free(sound);
}

static bool is_working(SDL_AudioDeviceID device)
{
    return device && SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING;
}

static SDL_AudioDeviceID open_device(SoundDevices *sound, const char *name, bool capture)
{
    SDL_AudioSpec wanted = {.freq = sound->sample_rate,
                            .format = AUDIO_F32SYS,
                            .channels = capture ? 1 : 2,
                            .samples = BLOCK,
                            .callback = capture ? take_microphone : fill_speaker,
                            .userdata = sound};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(name, capture, &wanted, NULL, 0);
    if (device)
        SDL_PauseAudioDevice(device, 0);
    return device;
}

static bool start_audio(void)
{
    return SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

void sound_connect(SoundDevices *sound)
{
    if (!start_audio())
        return;
    if (!is_working(sound->speaker)) {
        close_device(&sound->speaker);
        sound->speaker = open_device(sound, NULL, false);
    }
    if (sound->listening && !is_working(sound->microphone)) {
        close_device(&sound->microphone);
        if (*sound->microphone_name)
            sound->microphone = open_device(sound, sound->microphone_name, true);
        if (!sound->microphone)
            sound->microphone = open_device(sound, NULL, true);
    }
}

bool sound_has_speaker(const SoundDevices *sound)
{
    return is_working(sound->speaker);
}

void sound_pass_time(SoundDevices *sound, double seconds)
{
    if (sound->speaker)
        return;
    float unheard[2 * BLOCK];
    sound->owed_frames += seconds * sound->sample_rate;
    while (sound->owed_frames >= BLOCK) {
        sound->source(sound->context, unheard, BLOCK);
        sound->owed_frames -= BLOCK;
    }
}

int sound_microphone_count(void)
{
    return start_audio() ? greater_int(SDL_GetNumAudioDevices(1), 0) : 0;
}

const char *sound_microphone_name(int index)
{
    const char *name = SDL_GetAudioDeviceName(index, 1);
    return name ? name : "";
}

void sound_start_listening(SoundDevices *sound, const char *microphone)
{
    if (sound->listening && strcmp(sound->microphone_name, microphone) == 0)
        return;
    sound_stop_listening(sound);
    sound->microphone_name = strdup(microphone);
    sound->listening = true;
    sound_connect(sound);
}

void sound_stop_listening(SoundDevices *sound)
{
    if (!sound->listening)
        return;
    sound->listening = false;
    free(sound->microphone_name);
    close_device(&sound->microphone);
    memset(sound->pairs, 0, sizeof sound->pairs);
    sound->pairs_taken = sound->pair_count;
    sound->level = (SoundLevel){0};
}

bool sound_has_microphone(const SoundDevices *sound)
{
    return is_working(sound->microphone);
}

int sound_listen(SoundDevices *sound, float *heard, float *played, int most)
{
    SDL_LockMutex(sound->lock);
    if (sound->pair_count - sound->pairs_taken > RING)
        sound->pairs_taken = sound->pair_count - BLOCK;
    int count = lesser_int((int)(sound->pair_count - sound->pairs_taken), most);
    for (int i = 0; i < count; i++) {
        heard[i] = sound->pairs[sound->pairs_taken % RING].heard;
        played[i] = sound->pairs[sound->pairs_taken++ % RING].played;
    }
    SDL_UnlockMutex(sound->lock);
    return count;
}

SoundLevel sound_level(SoundDevices *sound)
{
    SDL_LockMutex(sound->lock);
    SoundLevel level = sound->level;
    SDL_UnlockMutex(sound->lock);
    return level;
}
