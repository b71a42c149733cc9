/* A renderer that draws off screen. */
#pragma once

#include "support/support.h"

#include "platform/window.h"
#include "render/gl.h"
#include "render/renderer.h"

typedef struct Easel {
    Window *context;
    Target target;
    Renderer *renderer;
    Backdrop *backdrop; /* a test's own, or NULL */
} Easel;

static inline int open_easel_of(void **state, int width, int height)
{
    Easel *easel = *state = NEW(Easel, 1);
    Error error;
    easel->context = window_open_offscreen(&error);
    if (!easel->context || !target_open(&easel->target, width, height, &error))
        return -1;
    easel->renderer = renderer_open();
    target_bind(&easel->target);
    renderer_set_viewport(easel->renderer, (PixelBox){0, 0, width, height});
    return 0;
}

static inline int close_easel(void **state)
{
    Easel *easel = *state;
    if (easel->backdrop)
        backdrop_close(easel->backdrop);
    renderer_close(easel->renderer);
    target_close(&easel->target);
    window_close(easel->context);
    free(easel);
    return 0;
}
