#include "platform/window.h"

#include "base/maths.h"
#include "base/memory.h"

#include <SDL.h>

static const Size least_size = {320, 240};

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
};

static Window *open_with_context(Size size, Uint32 flags, Error *error)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    /* For drop shadows. Without it Mesa also gives 32 bits of depth, which are slower to test. */
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    Window *window = NEW(Window, 1);
    window->handle = SDL_CreateWindow("Fivefold", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.width, size.height, SDL_WINDOW_OPENGL | flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (window->context)
        return window;
    fail(error, "OpenGL ES 3.0 is needed: install or update the graphics driver, such as Mesa (%s)",
         SDL_GetError());
    window_close(window);
    return NULL;
}

/* With no display SDL falls back on a driver that shows nothing, and play would be invisible. */
static bool start_display(Error *error)
{
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        const char *driver = SDL_GetCurrentVideoDriver();
        bool blind = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
        if (!blind || SDL_GetHint(SDL_HINT_VIDEODRIVER))
            return true;
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    return fail(error, "there is no display: playing needs an X11 or Wayland desktop "
                       "(`fivefold run` plays without one)");
}

static Size room_of_display(int display)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(display, &room) != 0)
        return (Size){1280, 720};
    return (Size){room.w, room.h};
}

Window *window_open(WindowSetup setup, Error *error)
{
    /* The click that gives the window its focus back should also press what it is on. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (!start_display(error))
        return NULL;
    if (setup.fit) {
        Size room = room_of_display(0);
        setup.size.width = clamp_int(setup.size.width, least_size.width, room.width);
        setup.size.height = clamp_int(setup.size.height, least_size.height, room.height);
    }
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (setup.fullscreen)
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    Window *window = open_with_context(setup.size, flags, error);
    if (!window)
        return NULL;
    SDL_SetWindowMinimumSize(window->handle, lesser_int(least_size.width, setup.size.width),
                             lesser_int(least_size.height, setup.size.height));
    SDL_GL_SetSwapInterval(setup.uncapped ? 0 : 1);
    /* Otherwise an input method may swallow held keys to offer accents. */
    SDL_StopTextInput();
    return window;
}

Window *window_open_offscreen(Error *error)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        fail(error, "cannot draw without a display: EGL is needed (%s)", SDL_GetError());
        return NULL;
    }
    return open_with_context((Size){16, 16}, SDL_WINDOW_HIDDEN, error);
}

void window_close(Window *window)
{
    if (!window)
        return;
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_Quit();
    free(window);
}

Size window_pixels(const Window *window)
{
    Size size;
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return size;
}

Size window_points(const Window *window)
{
    Size size;
    SDL_GetWindowSize(window->handle, &size.width, &size.height);
    return size;
}

void window_resize(Window *window, Size points)
{
    SDL_SetWindowSize(window->handle, points.width, points.height);
}

Size window_room(const Window *window)
{
    return room_of_display(SDL_GetWindowDisplayIndex(window->handle));
}

bool window_is_fullscreen(const Window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    if (fullscreen != window_is_fullscreen(window))
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

double window_frame_seconds(const Window *window)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0;
    return 1.0 / (known && mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

void window_capture_mouse(Window *window, bool captured)
{
    (void)window;
    if (captured != (SDL_GetRelativeMouseMode() == SDL_TRUE))
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void window_set_title(Window *window, const char *title)
{
    SDL_SetWindowTitle(window->handle, title);
}

void window_present(Window *window)
{
    SDL_GL_SwapWindow(window->handle);
}
