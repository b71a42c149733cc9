#include "engine/timeline.h"

#include <pthread.h>
#include <string.h>

enum { TICKS_BETWEEN = 15, MOST_SNAPSHOTS = 4096, AMPLE_SNAPSHOTS = 128, LEAST_SNAPSHOTS = 4 };
enum { USUAL_BYTES = 8 << 20, MOST_BYTES = 32 << 20 };

typedef struct Snapshot {
    int tick;
    size_t size;
    void *bytes;
} Snapshot;

struct Timeline {
    Snapshot snapshots[MOST_SNAPSHOTS]; /* by tick; the first is always of tick 0 */
    int count;
    size_t used, room;
    const Run *followed;
    int focus; /* the tick of that run, about which snapshots stay close together */
    pthread_mutex_t lock;
};

static void drop(Timeline *timeline, Snapshot snapshot)
{
    timeline->used -= snapshot.size;
    free(snapshot.bytes);
}

/* Drops a quarter of them, so that the gaps left are in proportion to their distance from the
 * focus. The first and the last stay. */
static void thin(Timeline *timeline)
{
    int wanted = greater_int(timeline->count * 3 / 4, 2);
    for (double gap_for_distance = 1.0 / MOST_SNAPSHOTS; timeline->count > wanted;
         gap_for_distance *= 1.5) {
        int count = timeline->count;
        timeline->count = 1;
        for (int i = 1; i < count; i++) {
            Snapshot snapshot = timeline->snapshots[i];
            int gap = snapshot.tick - timeline->snapshots[timeline->count - 1].tick;
            if (i + 1 < count &&
                gap < gap_for_distance * (abs(timeline->focus - snapshot.tick) + 1))
                drop(timeline, snapshot);
            else
                timeline->snapshots[timeline->count++] = snapshot;
        }
    }
}

static int count_up_to(const Timeline *timeline, int tick)
{
    int least = 0, most = timeline->count;
    while (least < most) {
        int middle = (least + most) / 2;
        if (timeline->snapshots[middle].tick <= tick)
            least = middle + 1;
        else
            most = middle;
    }
    return least;
}

static const Snapshot *snapshot_before(const Timeline *timeline, int tick)
{
    return &timeline->snapshots[greater_int(count_up_to(timeline, tick) - 1, 0)];
}

static void keep(Timeline *timeline, const Run *run)
{
    size_t size = run_snapshot_live_size(run);
    while (timeline->count == MOST_SNAPSHOTS || timeline->used + size > timeline->room)
        thin(timeline);
    int earlier = count_up_to(timeline, run->ticks), later = timeline->count++ - earlier;
    Snapshot *snapshot = &timeline->snapshots[earlier];
    memmove(snapshot + 1, snapshot, (size_t)later * sizeof *snapshot);
    *snapshot = (Snapshot){run->ticks, size, reallocate(NULL, size, 1)};
    ff_run_snapshot(run, snapshot->bytes);
    timeline->used += size;
}

static size_t room_for(const Run *run)
{
    double largest = (double)ff_run_snapshot_size(run);
    double wanted = run->level->game->has_slow_ticks ? AMPLE_SNAPSHOTS * largest : 0;
    return (size_t)greater(clamp(wanted, USUAL_BYTES, MOST_BYTES), LEAST_SNAPSHOTS * largest);
}

Timeline *timeline_open(const Run *run)
{
    Timeline *timeline = NEW(Timeline, 1);
    timeline->room = room_for(run);
    timeline->followed = run;
    pthread_mutex_init(&timeline->lock, NULL);
    keep(timeline, run);
    return timeline;
}

void timeline_note(Timeline *timeline, const Run *run)
{
    pthread_mutex_lock(&timeline->lock);
    if (run == timeline->followed)
        timeline->focus = run->ticks;
    if (run->ticks >= snapshot_before(timeline, run->ticks)->tick + TICKS_BETWEEN)
        keep(timeline, run);
    pthread_mutex_unlock(&timeline->lock);
}

void timeline_approach(Timeline *timeline, Run *run, int tick)
{
    pthread_mutex_lock(&timeline->lock);
    const Snapshot *nearest = snapshot_before(timeline, tick);
    if (run->ticks > tick || run->ticks < nearest->tick)
        ff_run_restore(run, nearest->bytes);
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
        drop(timeline, timeline->snapshots[--timeline->count]);
}

void timeline_close(Timeline *timeline)
{
    if (!timeline)
        return;
    pthread_mutex_destroy(&timeline->lock);
    for (int i = 0; i < timeline->count; i++)
        free(timeline->snapshots[i].bytes);
    free(timeline);
}
