/* What all the views in one window, or in one run without a window, share. */
#pragma once

#include "base/thread.h"
#include "stage/view.h"

/* What is done while the window opens. */
typedef struct HeadStart {
    Thread *thread;
    Quality quality;
    const Level *level; /* or NULL; once the thread has ended, it is only compared */
    const GameView *view;
    void *scene;
} HeadStart;

typedef struct Kit {
    Renderer *renderer; /* NULL, with the canvas, when nothing is drawn */
    Canvas *canvas;
    Mixer *mixer;
    Preferences preferences;
    Device device; /* last used, for prompts */
    bool captions;
    HeadStart head_start;
} Kit;

Kit kit_open(bool picture, bool sound);
/* For a host that is about to wait for its window: a thread gets the first frame ready meanwhile.
 * The level may be NULL. It and the kit must stay where they are until the canvas is added. */
void kit_expect(Kit *kit, Quality quality, const Level *level);
/* Frees that work, unless it has been used. */
void kit_stop_expecting(Kit *kit);
/* What the view's `open_scene` makes of a level, or NULL. The caller closes it. */
void *kit_open_scene(Kit *kit, const Level *level);
/* One for pictures also needs this, once a GL context is current. */
bool kit_add_canvas(Kit *kit, Error *error);
void kit_close(Kit *kit);
