/* A run's picture and sound, made without a window or a device: for `run`, `study` and `bench`. */
#pragma once

#include "render/gl.h"
#include "stage/view.h"

typedef struct StudioSetup {
    bool picture, sound;
    int width, height;
    Quality quality;
} StudioSetup;

typedef struct Studio Studio;

/* For a run that is at tick 0. */
Studio *studio_open(const Run *run, StudioSetup setup, Error *error);
/* Call after each step. Returns the tick's stereo sound, SAMPLE_RATE / TICKS_PER_SECOND frames of
 * it, or NULL if none was asked for. */
const float *studio_follow(Studio *studio, const Command *command);
/* Draws the present moment, and returns once GL has finished. */
void studio_draw(Studio *studio);
void studio_draw_study(Studio *studio, const json_t *report);
/* Where it draws. */
const Target *studio_target(const Studio *studio);
/* Saves what was last drawn. */
bool studio_save_picture(Studio *studio, const char *path, Error *error);
void studio_close(Studio *studio);
