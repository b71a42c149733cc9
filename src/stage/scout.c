#include "stage/scout.h"

#include "base/thread.h"

#include <stdatomic.h>

struct Scout {
    Timeline *timeline;
    Run *run;
    Script script;
    atomic_bool recalled;
    Thread *thread;
};

static void go_ahead(void *context)
{
    Scout *scout = context;
    Run *run = scout->run;
    int end = scout->script.ticks, next;
    do {
        timeline_approach(scout->timeline, run, end);
        next = run->ticks + 1;
        timeline_seek(scout->timeline, run, &scout->script, lesser_int(next, end));
    } while (run->ticks == next && !scout->recalled);
}

Scout *scout_send(Timeline *timeline, const Run *run, Script script)
{
    Scout *scout = NEW(Scout, 1);
    *scout =
        (Scout){.timeline = timeline, .run = ff_run_start(run->level, run->seed), .script = script};
    scout->thread = thread_start(go_ahead, scout);
    return scout;
}

void scout_recall(Scout *scout)
{
    if (!scout)
        return;
    scout->recalled = true;
    thread_join(scout->thread);
    ff_run_close(scout->run);
    free(scout);
}
