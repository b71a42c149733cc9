/* Work on another thread, which a frame can ask after without waiting. */
#pragma once

#include "base/thread.h"

#include <stdatomic.h>

/* Starts as {0}. */
typedef struct Task {
    Thread *thread;
    void (*work)(void *context);
    void *context;
    atomic_bool done;
} Task;

void task_start(Task *task, void (*work)(void *context), void *context);
/* True once for each start, when the work is over and its results may be read. */
bool task_collect(Task *task, bool wait);

static inline bool task_is_busy(const Task *task)
{
    return task->thread != NULL;
}
