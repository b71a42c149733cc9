#include "base/task.h"

static void run(void *context)
{
    Task *task = context;
    task->work(task->context);
    task->done = true;
}

void task_start(Task *task, void (*work)(void *context), void *context)
{
    task->work = work;
    task->context = context;
    task->done = false;
    task->thread = thread_start(run, task);
}

bool task_collect(Task *task, bool wait)
{
    if (!task->thread || !(wait || task->done))
        return false;
    thread_join(task->thread);
    task->thread = NULL;
    return true;
}
