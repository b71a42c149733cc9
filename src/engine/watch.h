/* Tells any number of threads whether their job goes on: by its time limit, and by asking whoever
 * shows its progress. */
#pragma once

#include "engine/tools.h"

#include <stdatomic.h>

typedef struct Watch {
    const Job *job;
    const char *doing;
    double start;
    /* of the work that is done; while it is negative, the share of the time is shown */
    double share;
    _Atomic double deadline;
    atomic_bool asking;
} Watch;

void watch_start(Watch *watch, const Job *job, double seconds, const char *doing);
/* Brings the deadline forward, if it is further off than this. */
void watch_end_within(Watch *watch, double seconds);
/* `watch` is a Watch. */
bool watch_goes_on(void *watch);
