#include "support/support.h"

#include <stdio.h>
#include <string.h>

void check_near(double value, double wanted, double tolerance, const char *what, const char *file,
                int line)
{
    if (fabs(value - wanted) <= tolerance)
        return;
    print_error("%s is %g, not within %g of %g\n", what, value, tolerance, wanted);
    _fail(file, line);
}

Level *level_of(const char *format, ...)
{
    va_list measured, written;
    va_start(measured, format);
    va_copy(written, measured);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measured);
    char *text = allocate(size + 1, 1);
    vsnprintf(text, size + 1, format, written);
    va_end(written);
    va_end(measured);
    Error error;
    Level *level = ff_level_parse(text, size, "test.yaml", &error);
    free(text);
    if (!level)
        fail_msg("%s", error_text(&error).text);
    return level;
}

void play_ticks(Run *run, int ticks, const char *settings)
{
    Command command = {0};
    Error error;
    bool fine = ff_command_set(run->level, &command, settings, &error);
    for (int tick = 0; fine && tick < ticks; tick++) {
        fine = ff_run_step(run, &command, &error);
        command = command_held(run->level->game->channels, &command);
    }
    if (!fine)
        fail_msg("%s", error_text(&error).text);
}

void close_with_level(Run *run)
{
    Level *level = (Level *)run->level;
    ff_run_close(run);
    ff_level_close(level);
}

int soaked(int count)
{
    const char *times = getenv("SOAK");
    return times ? count * greater_int(atoi(times), 1) : count;
}
