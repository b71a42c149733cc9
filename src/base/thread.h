/* Threads and the clock, for tools and benchmarks. Rules use neither. */
#pragma once

#include "base/common.h"

typedef struct Thread Thread;

Thread *thread_start(void (*work)(void *context), void *context);
void thread_join(Thread *thread);
/* Calls `work` once for each worker number, side by side, and waits for them all. */
void threads_run(int workers, void (*work)(void *context, int worker), void *context);
/* Calls `work` once for each index below `count`, on all processors. */
void threads_share(int count, void (*work)(void *context, int index), void *context);
int processor_count(void);

/* Seconds since some fixed moment. */
double clock_seconds(void);
