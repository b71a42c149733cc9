#include "app/pace.h"

#include "base/maths.h"

#include <string.h>

static const struct {
    double stretch;     /* seconds of play for each verdict */
    int least_frames;   /* so that one stall is never a verdict */
    double good_enough; /* seconds; a faster display need not be matched */
    double slack;
} tuning = {.stretch = 1.5, .least_frames = 8, .good_enough = 1.0 / 60, .slack = 1.25};

Quality pace_first_guess(const char *renderer)
{
    static const char *const without_a_gpu[] = {"llvmpipe", "softpipe", "SwiftShader"};
    for (int i = 0; renderer && i < COUNT_OF(without_a_gpu); i++)
        if (strstr(renderer, without_a_gpu[i]))
            return QUALITY_LOW;
    return QUALITY_HIGH;
}

bool pace_is_too_slow(Pace *pace, double frame_seconds, double display_seconds)
{
    pace->frames++;
    pace->seconds += frame_seconds;
    pace->late_frames +=
        frame_seconds > greater(display_seconds, tuning.good_enough) * tuning.slack;
    if (pace->seconds < tuning.stretch || pace->frames < tuning.least_frames)
        return false;
    bool too_slow = 2 * pace->late_frames > pace->frames;
    *pace = (Pace){0};
    return too_slow;
}
