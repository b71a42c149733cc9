/* Times the frames of any SDL2 and OpenGL program from outside, with GL finished before each swap.
 * Preload it. It taps the keys named in KEYS, one a frame ("Wait" is none), lets the program
 * settle, watches it for WATCH_MS, and then ends it, having printed a line of JSON: the median
 * frame, its 99th percentile, a frame's median processor time, the time to the first frame, and
 * memory at its peak and at the end. It prints nothing if the window's title then lacks TITLE. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <SDL2/SDL.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { MOST_FRAMES = 100000, SETTLE_MS = 600, LEAST_FRAMES = 10 };

static double started, first_frame, first_processor, settled;
static double clocks[MOST_FRAMES], processors[MOST_FRAMES];
static int seen;
static const char *keys = "";

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static const char *setting(const char *name, const char *usual)
{
    const char *text = getenv(name);
    return text ? text : usual;
}

__attribute__((constructor)) static void start(void)
{
    started = milliseconds(CLOCK_MONOTONIC);
    keys = setting("KEYS", "");
}

static bool tap_next_key(void)
{
    char name[32];
    int length = 0;
    if (sscanf(keys, "%31s%n", name, &length) != 1)
        return false;
    keys += length;
    if (SDL_strcmp(name, "Wait") == 0)
        return true;
    SDL_Keysym key = {.scancode = SDL_GetScancodeFromName(name)};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
    return true;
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

static long resident_megabytes(void)
{
    char sizes[100] = "", *after_first = sizes;
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file || !fgets(sizes, sizeof sizes, file))
        _exit(1);
    fclose(file);
    strtol(sizes, &after_first, 10);
    return strtol(after_first, NULL, 10) * sysconf(_SC_PAGESIZE) >> 20;
}

static void report(int count)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    sort_lengths(clocks, count);
    sort_lengths(processors, count);
    dprintf(STDOUT_FILENO,
            "{\"frame\": %.2f, \"p99\": %.2f, \"cpu\": %.2f, \"first\": %.0f, \"first_cpu\": %.0f, "
            "\"megabytes\": %ld, \"resident\": %ld}\n",
            clocks[count / 2], clocks[(count * 99 - 1) / 100], processors[count / 2], first_frame,
            first_processor, usage.ru_maxrss / 1024, resident_megabytes());
}

void SDL_GL_SwapWindow(SDL_Window *window)
{
    ((void (*)(void))SDL_GL_GetProcAddress("glFinish"))();
    ((void (*)(SDL_Window *))dlsym(RTLD_NEXT, "SDL_GL_SwapWindow"))(window);
    double now = milliseconds(CLOCK_MONOTONIC) - started;
    double processor = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    if (first_frame == 0) {
        first_frame = now;
        first_processor = processor;
    }
    if (tap_next_key() || settled == 0)
        settled = now + SETTLE_MS;
    if (now < settled)
        return;
    clocks[seen] = now;
    processors[seen++] = processor;
    bool done = now > settled + strtod(setting("WATCH_MS", "2500"), NULL) && seen > LEAST_FRAMES;
    if (done || seen == MOST_FRAMES) {
        if (SDL_strstr(SDL_GetWindowTitle(window), setting("TITLE", "")))
            report(seen - 1);
        _exit(0);
    }
}
