/* Glass and bells over a slow song. Each link of a chain is a note higher, in the song's scale. */
#pragma once

#include "audio/mixer.h"
#include "games/gems/view/playback.h"

typedef enum Cue { CUE_PICK, CUE_STEP, CUE_REFUSE, CUE_UNDO, CUE_HINT, CUE_GOAL, CUE_WIN } Cue;

void chimes_start(Mixer *mixer);
void chimes_cue(Mixer *mixer, Cue cue);
/* Sounds what the playback has passed since its clock stood at `since`. */
void chimes_follow(Mixer *mixer, const Playback *playback, double since);
