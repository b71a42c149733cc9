/* A window with an OpenGL ES 3.0 context, or the same context with no display behind it. A process
 * has one at a time. */
#pragma once

#include "base/error.h"

typedef struct Size {
    int width, height;
} Size;

typedef struct WindowSetup {
    Size size;
    bool fit; /* shrink a size that the display cannot hold */
    bool fullscreen, uncapped;
} WindowSetup;

typedef struct Window Window;

Window *window_open(WindowSetup setup, Error *error);
/* For drawing into targets only. */
Window *window_open_offscreen(Error *error);
void window_close(Window *window);

/* On a dense display there are more pixels than points. */
Size window_pixels(const Window *window);
Size window_points(const Window *window);
void window_resize(Window *window, Size points);
/* The largest window that its display can hold. */
Size window_room(const Window *window);
bool window_is_fullscreen(const Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);
/* The seconds between two of the display's own frames. */
double window_frame_seconds(const Window *window);
/* Hides the pointer and keeps it in the window, so that the mouse can turn a camera. */
void window_capture_mouse(Window *window, bool captured);
void window_set_title(Window *window, const char *title);
void window_present(Window *window);
