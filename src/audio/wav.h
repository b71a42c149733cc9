/* Writes the mixer's output to a 16-bit WAV file, which is whole or absent like any other save. */
#pragma once

#include "base/error.h"

typedef struct WavWriter WavWriter;

WavWriter *wav_open(const char *path, Error *error);
bool wav_write(WavWriter *writer, const float *stereo, int frames, Error *error);
/* Both free the writer. */
bool wav_keep(WavWriter *writer, Error *error);
void wav_drop(WavWriter *writer);
