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

Kit kit_open(bool picture, bool sound);
/* One for pictures also needs this, once a GL context is current. */
bool kit_add_canvas(Kit *kit, Error *error);
void kit_close(Kit *kit);
