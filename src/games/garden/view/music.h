/* The garden's sound: slow pentatonic tones in a long room, which the plant and the pockets join.
 */
#pragma once

#include "audio/mixer.h"
#include "stage/view.h"

enum { TUNE_STEPS = 36 };

typedef struct Music {
    Mixer *mixer;
    Host *host;
    Voice shimmer, echo;
    /* The last seconds of the player's tune, in semitones from the echo's own pitch. */
    double tune[TUNE_STEPS];
    int tune_end, tune_count;
    double echoed; /* steps of it that have been sung back; negative while it is silent */
    int last_chime, chimes;
} Music;

void music_start(Music *music, const Equipment *equipment);
/* After each tick. */
void music_follow(Music *music, const Moment *moment);
