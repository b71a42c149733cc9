/* The speakers and the microphone. Either may be missing, go away or come back, and the program
 * goes on without it meanwhile. */
#pragma once

#include "base/text.h"

typedef struct SoundDevices SoundDevices;

/* Called on the device's own thread. */
typedef void SoundSource(void *context, float *stereo, int frames);

/* Opens nothing yet: finding devices takes a while, so that waits for `sound_connect`. */
SoundDevices *sound_open(int sample_rate, SoundSource *source, void *context);
void sound_close(SoundDevices *sound);
/* Opens whatever is wanted and not working. Call it again whenever a device comes or goes. */
void sound_connect(SoundDevices *sound);
bool sound_has_speaker(const SoundDevices *sound);
/* With no speaker the source must still be drawn on, or its sounds would wait for one. */
void sound_pass_time(SoundDevices *sound, double seconds);

int sound_microphone_count(void);
const char *sound_microphone_name(int index);
/* An empty name, or one that is gone, means the system's own choice. */
void sound_start_listening(SoundDevices *sound, const char *microphone);
void sound_stop_listening(SoundDevices *sound);
bool sound_has_microphone(const SoundDevices *sound);
/* Takes the oldest frames heard, each beside what the speakers were given at that time. Only a
 * fraction of a second is ever kept. */
int sound_listen(SoundDevices *sound, float *heard, float *played, int most);

typedef struct SoundLevel {
    double peak;           /* 0 to 1, falling off quickly */
    double silent_seconds; /* of nothing but zeros, which no working microphone gives */
} SoundLevel;

SoundLevel sound_level(SoundDevices *sound);
