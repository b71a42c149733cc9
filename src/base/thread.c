#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity
#include "base/thread.h"

#include "base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

struct Thread {
    pthread_t handle;
    void (*work)(void *context);
    void *context;
};

static void *enter(void *argument)
{
    const Thread *thread = argument;
    thread->work(thread->context);
    return NULL;
}

Thread *thread_start(void (*work)(void *context), void *context)
{
    Thread *thread = NEW(Thread, 1);
    *thread = (Thread){.work = work, .context = context};
    if (pthread_create(&thread->handle, NULL, enter, thread) != 0) {
        fputs("fivefold: the system refused another thread\n", stderr);
        exit(3);
    }
    return thread;
}

void thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

typedef struct Worker {
    void (*work)(void *context, int worker);
    void *context;
    int number;
    Thread *thread;
} Worker;

static void enter_worker(void *argument)
{
    const Worker *worker = argument;
    worker->work(worker->context, worker->number);
}

void threads_run(int workers, void (*work)(void *context, int worker), void *context)
{
    Worker *others = NEW(Worker, workers);
    for (int i = 1; i < workers; i++) {
        others[i] = (Worker){.work = work, .context = context, .number = i};
        others[i].thread = thread_start(enter_worker, &others[i]);
    }
    work(context, 0);
    for (int i = 1; i < workers; i++)
        thread_join(others[i].thread);
    free(others);
}

typedef struct Shared {
    void (*work)(void *context, int index);
    void *context;
    int count;
    atomic_int next;
} Shared;

static void take_shares(void *context, int worker)
{
    (void)worker;
    Shared *shared = context;
    for (int index; (index = shared->next++) < shared->count;)
        shared->work(shared->context, index);
}

void threads_share(int count, void (*work)(void *context, int index), void *context)
{
    threads_run(count < processor_count() ? count : processor_count(), take_shares,
                &(Shared){.work = work, .context = context, .count = count});
}

int processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
