/* What all the views in one window, or in one run without a window, share. */
#pragma once

#include "stage/view.h"

typedef struct Kit {
    Renderer *renderer; /* NULL, with the canvas, when nothing is drawn */
    Canvas *canvas;
    Mixer *mixer;
    Preferences preferences;
    Device device; /* last used, for prompts */
    bool captions;
} Kit;

/* Drawing needs a current GL context. */
bool kit_open(Kit *kit, bool picture, bool sound, Error *error);
void kit_close(Kit *kit);
