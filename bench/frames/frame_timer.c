/* Times the frames of any SDL2 and OpenGL program from outside, with GL finished before each swap.
 * Preload it; after SKIP frames and FRAMES more it prints a line to standard error and ends the
 * program: the median frame, its 99th percentile, the median processor time of a frame, and the
 * clock and processor time to the first frame, all in milliseconds. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { MOST_FRAMES = 100000 };

static double started, clocks[MOST_FRAMES], processors[MOST_FRAMES];
static int seen;

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

__attribute__((constructor)) static void start(void)
{
    started = milliseconds(CLOCK_MONOTONIC);
}

static int setting(const char *name, int usual)
{
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : usual;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Turns the times at which frames ended into their lengths, shortest first. */
static void sort_lengths(double *times, int count)
{
    for (int i = 0; i < count; i++)
        times[i] = times[i + 1] - times[i];
    qsort(times, (size_t)count, sizeof *times, ascending);
}

void SDL_GL_SwapWindow(void *window)
{
    void *(*look_up)(const char *) = dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress");
    ((void (*)(void))look_up("glFinish"))();
    ((void (*)(void *))dlsym(RTLD_NEXT, "SDL_GL_SwapWindow"))(window);
    clocks[seen] = milliseconds(CLOCK_MONOTONIC) - started;
    processors[seen++] = milliseconds(CLOCK_PROCESS_CPUTIME_ID);

    int skip = setting("SKIP", 40), count = seen - skip - 1;
    if (count < setting("FRAMES", 150) && seen < MOST_FRAMES)
        return;
    double first = clocks[0], first_processor = processors[0];
    sort_lengths(clocks + skip, count);
    sort_lengths(processors + skip, count);
    fprintf(stderr, "frame %.1f p99 %.1f cpu %.1f first %.0f first_cpu %.0f\n",
            clocks[skip + count / 2], clocks[skip + count * 99 / 100], processors[skip + count / 2],
            first, first_processor);
    _exit(0);
}
