/* A damped spring about zero, for whatever squashes and wobbles back. */
#pragma once

#include "base/maths.h"

typedef struct SpringTuning {
    double stiffness, damping; /* 1/s² and 1/s */
    double longest_step; /* s: a frame is cut into steps, or a slow one would make it unstable */
} SpringTuning;

typedef struct Spring {
    double value, rate;
} Spring;

static inline void spring_advance(Spring *spring, SpringTuning tuning, double seconds)
{
    int steps = (int)ceil(seconds / tuning.longest_step);
    for (int i = 0; i < steps; i++) {
        double step = seconds / steps;
        spring->rate -= (tuning.stiffness * spring->value + tuning.damping * spring->rate) * step;
        spring->value += spring->rate * step;
    }
}
