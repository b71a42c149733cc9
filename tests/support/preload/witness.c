/* Preloaded, it sees a window draw and then closes it as a player would. Once a frame shows a
 * picture, it taps the keys named in WITNESS_KEYS, one a frame. At the next picture it adds the
 * window's title to the file WITNESS, and asks the program to quit. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <GLES3/gl3.h>
#include <SDL.h>
#include <dlfcn.h>
#include <stdbool.h>

/* Programs without SDL inherit this library too, so it links to none of it. */
#define OF_SDL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

enum { LEAST_COLORS = 32 };

static bool shows_a_picture(SDL_Window *window)
{
    int width, height, count = 0;
    OF_SDL(SDL_GL_GetDrawableSize)(window, &width, &height);
    uint32_t *pixels = calloc((size_t)width * height, sizeof *pixels), colors[LEAST_COLORS];
    PFNGLREADPIXELSPROC read = (PFNGLREADPIXELSPROC)OF_SDL(SDL_GL_GetProcAddress)("glReadPixels");
    read(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int i = 0; i < width * height && count < LEAST_COLORS; i++) {
        int known = 0;
        while (known < count && colors[known] != pixels[i])
            known++;
        if (known == count)
            colors[count++] = pixels[i];
    }
    free(pixels);
    return count == LEAST_COLORS;
}

static bool tap_next_key(void)
{
    static size_t used;
    const char *keys = getenv("WITNESS_KEYS");
    char name[32];
    int length;
    if (!keys || sscanf(keys + used, "%31s%n", name, &length) != 1)
        return false;
    used += length;
    SDL_Keysym key = {.scancode = OF_SDL(SDL_GetScancodeFromName)(name)};
    OF_SDL(SDL_PushEvent)(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
    OF_SDL(SDL_PushEvent)(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
    return true;
}

void SDL_GL_SwapWindow(SDL_Window *window)
{
    static bool done;
    if (!done && shows_a_picture(window) && !tap_next_key()) {
        done = true;
        FILE *seen = fopen(getenv("WITNESS"), "a");
        fprintf(seen, "%s\n", OF_SDL(SDL_GetWindowTitle)(window));
        fclose(seen);
        OF_SDL(SDL_PushEvent)(&(SDL_Event){.type = SDL_QUIT});
    }
    OF_SDL(SDL_GL_SwapWindow)(window);
}
