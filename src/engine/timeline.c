#include "engine/timeline.h"

#include <pthread.h>
#include <string.h>

enum { TICKS_BETWEEN = 15, MOST_SNAPSHOTS = 4096, LEAST_SNAPSHOTS = 4 };

typedef struct Snapshot {
    int tick;
    size_t offset, size;
} Snapshot;

/* The snapshots lie end to end in `bytes`, oldest first. The first is always tick 0. */
struct Timeline {
    char *bytes;
    size_t room;
    Snapshot snapshots[MOST_SNAPSHOTS];
    int count;
    pthread_mutex_t lock;
};

static size_t bytes_used(const Timeline *timeline)
{
    const Snapshot *last = timeline->count ? &timeline->snapshots[timeline->count - 1] : NULL;
    return last ? last->offset + last->size : 0;
}

/* Drops a quarter of them, so that the gaps left are in proportion to their age. */
static void thin(Timeline *timeline, int now)
{
    int wanted = timeline->count * 3 / 4;
    for (double gap_for_age = 1.0 / MOST_SNAPSHOTS; timeline->count > greater_int(wanted, 1);
         gap_for_age *= 1.5) {
        int count = timeline->count;
        timeline->count = 1;
        for (int i = 1; i < count; i++) {
            Snapshot snapshot = timeline->snapshots[i];
            int gap = snapshot.tick - timeline->snapshots[timeline->count - 1].tick;
            if (gap < gap_for_age * (now - snapshot.tick))
                continue;
            size_t offset = bytes_used(timeline);
            if (offset != snapshot.offset)
                memmove(timeline->bytes + offset, timeline->bytes + snapshot.offset, snapshot.size);
            timeline->snapshots[timeline->count++] =
                (Snapshot){snapshot.tick, offset, snapshot.size};
        }
    }
}

static void keep(Timeline *timeline, const Run *run)
{
    size_t size = run_snapshot_live_size(run);
    while (timeline->count == MOST_SNAPSHOTS || bytes_used(timeline) + size > timeline->room)
        thin(timeline, run->ticks);
    size_t offset = bytes_used(timeline);
    ff_run_snapshot(run, timeline->bytes + offset);
    timeline->snapshots[timeline->count++] = (Snapshot){run->ticks, offset, size};
}

Timeline *timeline_open(const Run *run)
{
    Timeline *timeline = NEW(Timeline, 1);
    size_t least = LEAST_SNAPSHOTS * ff_run_snapshot_size(run);
    timeline->room = least > TIMELINE_BYTES ? least : TIMELINE_BYTES;
    timeline->bytes = reallocate(NULL, timeline->room, 1);
    pthread_mutex_init(&timeline->lock, NULL);
    keep(timeline, run);
    return timeline;
}

void timeline_note(Timeline *timeline, const Run *run)
{
    pthread_mutex_lock(&timeline->lock);
    if (run->ticks >= timeline->snapshots[timeline->count - 1].tick + TICKS_BETWEEN)
        keep(timeline, run);
    pthread_mutex_unlock(&timeline->lock);
}

static const Snapshot *snapshot_before(const Timeline *timeline, int tick)
{
    const Snapshot *nearest = &timeline->snapshots[timeline->count - 1];
    while (nearest > timeline->snapshots && nearest->tick > tick)
        nearest--;
    return nearest;
}

void timeline_approach(Timeline *timeline, Run *run, int tick)
{
    pthread_mutex_lock(&timeline->lock);
    const Snapshot *nearest = snapshot_before(timeline, tick);
    if (run->ticks > tick || run->ticks < nearest->tick)
        ff_run_restore(run, timeline->bytes + nearest->offset);
    pthread_mutex_unlock(&timeline->lock);
}

void timeline_seek(Timeline *timeline, Run *run, const Script *script, int tick)
{
    timeline_approach(timeline, run, tick);
    Error illegal;
    while (run->ticks < tick && run->outcome == FF_PLAYING) {
        Command command = script_command(script, run->ticks);
        if (!ff_run_step(run, &command, &illegal))
            break;
        timeline_note(timeline, run);
    }
    run->events.count = 0;
}

void timeline_branch(Timeline *timeline, const Run *run)
{
    while (timeline->count > 1 && timeline->snapshots[timeline->count - 1].tick > run->ticks)
        timeline->count--;
}

void timeline_close(Timeline *timeline)
{
    if (!timeline)
        return;
    pthread_mutex_destroy(&timeline->lock);
    free(timeline->bytes);
    free(timeline);
}
