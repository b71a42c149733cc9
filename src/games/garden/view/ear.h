/* The one path from sound to a command, for the microphone and for a recording alike: resampled,
 * rid of the game's own echo, analysed, and rounded to a few numbers. No sound is kept. */
#pragma once

#include "engine/command.h"

typedef struct Ear Ear;

Ear *ear_open(void);
void ear_close(Ear *ear);
/* Any number of mono frames at SAMPLE_RATE; `played` is what the speakers were given meanwhile. */
void ear_hear(Ear *ear, const float *heard, const float *played, int frames);
/* Sets the voice's slots to what is heard now. Each onset is told once. */
void ear_tell(Ear *ear, Command *command);
/* As if the voice had stopped: for a microphone that has. */
void ear_hush(Ear *ear);
