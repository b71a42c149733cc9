/* A sound file of any rate, depth and channel count, read a little at a time as mono at
 * SAMPLE_RATE. */
#pragma once

#include "base/error.h"

typedef struct Recording Recording;

/* Refuses a file that is not sound, or that holds less than its header promises. */
Recording *recording_open(const char *path, Error *error);
void recording_close(Recording *recording);
/* Fills all the frames, with silence after the end. Returns whether there is more. */
bool recording_read(Recording *recording, float *mono, int frames);
/* False if reading stopped early, at damage that the header did not show. */
bool recording_was_whole(const Recording *recording, Error *error);
