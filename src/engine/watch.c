#include "engine/watch.h"

#include "base/thread.h"

void watch_start(Watch *watch, const Job *job, double seconds, const char *doing)
{
    double now = clock_seconds();
    *watch =
        (Watch){.job = job, .doing = doing, .start = now, .share = -1, .deadline = now + seconds};
}

void watch_end_within(Watch *watch, double seconds)
{
    double sooner = clock_seconds() + seconds, deadline = watch->deadline;
    while (sooner < deadline &&
           !atomic_compare_exchange_weak(&watch->deadline, &deadline, sooner)) {
    }
}

bool watch_goes_on(void *context)
{
    Watch *watch = context;
    double now = clock_seconds(), deadline = watch->deadline;
    if (now < deadline && !atomic_exchange(&watch->asking, true)) {
        double share =
            watch->share >= 0 ? watch->share : (now - watch->start) / (deadline - watch->start);
        if (!job_goes_on(watch->job, share, watch->doing))
            watch_end_within(watch, -1);
        watch->asking = false;
    }
    return now < watch->deadline;
}
