/* Tells a voice from everything else, sixty times a second. A voice has a pitch, stands above the
 * room's noise and the game's own sound, and wavers. A machine may have a pitch, but holds it. */
#pragma once

#include "base/common.h"

enum { VOICE_RATE = 12000, VOICE_HOP = 200 };

typedef struct Utterance {
    bool voiced, onset;
    double decibels;               /* RMS of full scale, without the noise */
    double hertz;                  /* while voiced */
    double brightness, steadiness; /* 0 to 1 */
} Utterance;

typedef struct VoiceFinder VoiceFinder;

VoiceFinder *voice_finder_open(void);
void voice_finder_close(VoiceFinder *finder);
/* Takes the next VOICE_HOP samples of the microphone, and of the most echo that may be left in
 * them. */
Utterance voice_find(VoiceFinder *finder, const float *heard, const float *played);
/* The mean square of the samples, in the range of a voice's pitch. */
double voice_power(const float *samples, int count);
