#include "engine/run.h"

#include "base/hash.h"
#include "engine/script.h"

#include <string.h>

/* The state's live bytes follow it. */
typedef struct SnapshotHead {
    uint64_t seed, size;
    int32_t ticks, outcome;
    /* Copies to just a few bytes further into a page are ten times slower on some processors. */
    char to_a_cache_line[40];
} SnapshotHead;

static size_t state_size(const Level *level)
{
    return level->game->state_size(level->definition);
}

Run *ff_run_start(const Level *level, uint64_t seed)
{
    const Game *game = level->game;
    Run *run = NEW(Run, 1);
    run->level = level;
    run->state = allocate(1, state_size(level));
    run->scratch = game->scratch_open ? game->scratch_open(level->definition) : NULL;
    run->seed = seed;
    game->start(level->definition, run->state, run->scratch, seed);
    return run;
}

void run_restart(Run *run, uint64_t seed)
{
    run->seed = seed;
    run->ticks = run->events.count = 0;
    run->outcome = FF_PLAYING;
    memset(run->state, 0, state_size(run->level));
    run->level->game->start(run->level->definition, run->state, run->scratch, seed);
}

void ff_run_close(Run *run)
{
    if (!run)
        return;
    if (run->scratch)
        run->level->game->scratch_close(run->scratch);
    free(run->state);
    free(run->observed);
    free(run);
}

bool ff_run_step(Run *run, const Command *command, Error *error)
{
    const Game *game = run->level->game;
    const void *definition = run->level->definition;
    run->events.count = 0;
    if (run->outcome != FF_PLAYING)
        return true;
    if (run->ticks >= MOST_TICKS)
        return fail(error, "the run has reached the limit of %d ticks (24 hours)", MOST_TICKS);
    if (!command_check(game->channels, command, error) ||
        (game->accepts && !game->accepts(definition, run->state, command, error)))
        return false;
    run->outcome = game->tick(definition, run->state, run->scratch, command, &run->events);
    run->ticks++;
    return true;
}

int64_t ff_run_ticks(const Run *run)
{
    return run->ticks;
}

Outcome ff_run_outcome(const Run *run)
{
    return run->outcome;
}

const char *outcome_name(Outcome outcome)
{
    return outcome_names[outcome];
}

const char *const outcome_names[] = {"playing", "won", "lost", NULL};

size_t run_live_size(const Run *run)
{
    const Level *level = run->level;
    return level->game->live_size ? level->game->live_size(level->definition, run->state)
                                  : state_size(level);
}

uint64_t ff_run_hash(const Run *run)
{
    return hash_bytes(run->state, run_live_size(run), 0);
}

json_t *run_observe(const Run *run)
{
    json_t *line = json_pack("{si ss}", "tick", run->ticks, "outcome", outcome_name(run->outcome));
    run->level->game->observe(run->level->definition, run->state, line);
    return line;
}

const char *ff_run_observe(Run *run)
{
    json_t *line = run_observe(run);
    free(run->observed);
    run->observed = json_dumps(line, JSON_REAL_PRECISION(12));
    json_decref(line);
    return run->observed;
}

size_t ff_run_snapshot_size(const Run *run)
{
    return sizeof(SnapshotHead) + state_size(run->level);
}

size_t run_snapshot_live_size(const Run *run)
{
    return sizeof(SnapshotHead) + run_live_size(run);
}

void ff_run_snapshot(const Run *run, void *snapshot)
{
    SnapshotHead head = {run->seed, run_live_size(run), run->ticks, (int32_t)run->outcome, {0}};
    memcpy(snapshot, &head, sizeof head);
    memcpy((char *)snapshot + sizeof head, run->state, head.size);
}

void ff_run_restore(Run *run, const void *snapshot)
{
    SnapshotHead head;
    memcpy(&head, snapshot, sizeof head);
    memcpy(run->state, (const char *)snapshot + sizeof head, head.size);
    run->seed = head.seed;
    run->ticks = head.ticks;
    run->outcome = (Outcome)head.outcome;
    run->events.count = 0;
}
