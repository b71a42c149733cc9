/* Recording a replay, and checking one. */
#include "engine/replay.h"

#include "base/hash.h"
#include "engine/pack.h"

#include <string.h>

/* A track is stored in whole centimetres. */
static const double track_tolerance = 0.01;

static uint16_t mark_of(uint64_t state_hash, const Command *command)
{
    return (uint16_t)(hash_bytes(command, sizeof *command, state_hash) & 0xfff);
}

/* Covers the seed and commands too, so that a change to one shows even where it moves nothing. */
static uint64_t hash_of_second(const Replay *replay, const Run *run)
{
    uint64_t hash = ff_run_hash(run) ^ replay->seed;
    for (int tick = run->ticks - TICKS_PER_SECOND; tick < run->ticks; tick++) {
        Command command = script_command(&replay->script, tick);
        hash = hash_bytes(&command, sizeof command, hash);
    }
    return hash;
}

static bool is_tracked(const Run *run)
{
    return run->level->game->locate && run->ticks % TRACK_TICKS == 0;
}

static Vec3 locate(const Run *run)
{
    return run->level->game->locate(run->level->definition, run->state);
}

static void note_end(Replay *replay, const Run *run)
{
    replay->ticks = run->ticks;
    replay->outcome = run->outcome;
    replay->last_hash = ff_run_hash(run);
}

Replay *replay_begin(const Run *run)
{
    const Level *level = run->level;
    Replay *replay = NEW(Replay, 1);
    *replay = (Replay){.game = level->game,
                       .rules_version = level->game->rules_version,
                       .level_hash = level->hash,
                       .seed = run->seed,
                       .script = {.channels = level->game->channels}};
    replay->level_name = arena_copy(&replay->arena, level->header->name);
    if (level->id)
        replay->level_id = arena_copy(&replay->arena, level->id);
    else
        replay->level_source = arena_copy(&replay->arena, level->header->source);
    if (is_tracked(run))
        ARRAY_PUSH(&replay->track, locate(run));
    note_end(replay, run);
    return replay;
}

void replay_record(Replay *replay, const Run *run, const Command *command)
{
    if (run->ticks == replay->ticks)
        return;
    note_end(replay, run);
    script_append(&replay->script, command);
    ARRAY_PUSH(&replay->marks, mark_of(replay->last_hash, command));
    if (run->ticks % TICKS_PER_SECOND == 0)
        ARRAY_PUSH(&replay->hashes, hash_of_second(replay, run));
    if (is_tracked(run))
        ARRAY_PUSH(&replay->track, locate(run));
    for (int i = 0; i < run->events.count; i++)
        if (run->events.items[i].kind == EVENT_SPLIT)
            ARRAY_PUSH(&replay->splits, run->ticks);
}

void replay_cut(Replay *replay, const Run *run)
{
    note_end(replay, run);
    script_cut(&replay->script, run->ticks);
    replay->marks.count = lesser_int(replay->marks.count, run->ticks);
    replay->hashes.count = lesser_int(replay->hashes.count, run->ticks / TICKS_PER_SECOND);
    replay->track.count = lesser_int(replay->track.count, run->ticks / TRACK_TICKS + 1);
    while (replay->splits.count && replay->splits.items[replay->splits.count - 1] > run->ticks)
        replay->splits.count--;
}

Replay *replay_of_script(const Level *level, uint64_t seed, const Script *script, int ticks,
                         Error *error)
{
    Run *run = ff_run_start(level, seed);
    Replay *replay = replay_begin(run);
    while (replay && run->ticks < ticks && run->outcome == FF_PLAYING) {
        Command command = script_command(script, run->ticks);
        if (ff_run_step(run, &command, error)) {
            replay_record(replay, run, &command);
        } else {
            fail_at(error, script_place(script, run->ticks), "%s", error->what);
            replay_close(replay);
            replay = NULL;
        }
    }
    ff_run_close(run);
    return replay;
}

static void *copy_of(const void *items, int count, size_t size)
{
    return count ? memcpy(allocate((size_t)count, size), items, (size_t)count * size) : NULL;
}

#define MAKE_OWN(array)                                                            \
    ((array).items = copy_of((array).items, (array).count, sizeof *(array).items), \
     (array).capacity = (array).count)

Replay *replay_copy(const Replay *replay)
{
    Replay *copy = NEW(Replay, 1);
    *copy = *replay;
    copy->arena = (Arena){0};
    copy->level_id = arena_copy(&copy->arena, replay->level_id);
    copy->level_source = arena_copy(&copy->arena, replay->level_source);
    copy->level_name = arena_copy(&copy->arena, replay->level_name);
    MAKE_OWN(copy->script.steps);
    MAKE_OWN(copy->splits);
    MAKE_OWN(copy->track);
    MAKE_OWN(copy->marks);
    MAKE_OWN(copy->hashes);
    return copy;
}

void replay_close(Replay *replay)
{
    if (!replay)
        return;
    script_free(&replay->script);
    free(replay->splits.items);
    free(replay->track.items);
    free(replay->marks.items);
    free(replay->hashes.items);
    arena_release(&replay->arena);
    free(replay);
}

Level *replay_open_level(const Replay *replay, Error *error)
{
    Arena arena = {0};
    const char *source = replay->level_source;
    const char *path = source ? NULL : shipped_path(replay->level_id, &arena);
    Level *level = NULL;
    if (source)
        level = ff_level_parse(source, strlen(source), "the level in the replay", error);
    else if (path)
        level = ff_level_open(path, error);
    else
        fail(error, "its level \"%s\" is not one that this version of Fivefold ships",
             text_excerpt(replay->level_id).text);
    arena_release(&arena);
    if (level && level->game != replay->game) {
        fail(error, "it is a replay of %s, but its level is for %s", replay->game->name,
             level->game->name);
        ff_level_close(level);
        return NULL;
    }
    return level;
}

bool replay_is_current(const Replay *replay, const Level *level)
{
    return replay->rules_version == level->game->rules_version && replay->level_hash == level->hash;
}

bool replay_locate(const Replay *replay, double tick, Vec3 *at)
{
    int last = replay->track.count - 1;
    if (last < 0)
        return false;
    double place = clamp(tick / TRACK_TICKS, 0, last);
    Vec3 from = replay->track.items[(int)place];
    Vec3 to = replay->track.items[lesser_int((int)place + 1, last)];
    /* A leap that no motion could make is a return or a teleport: the ghost does not fly it. */
    *at = v3_distance(from, to) > 8 ? from : v3_lerp(from, to, fraction(place));
    return true;
}

static bool track_agrees(const Replay *replay, const Run *run)
{
    int point = run->ticks / TRACK_TICKS;
    if (!is_tracked(run))
        return true;
    return point < replay->track.count
               ? v3_distance(replay->track.items[point], locate(run)) <= track_tolerance
               : replay->cut_short;
}

/* Whether the tick just played matches all that the replay holds about it. */
static bool tick_agrees(const Replay *replay, const Run *run, const Command *command, int *splits)
{
    int ticks = run->ticks, second = ticks / TICKS_PER_SECOND - 1;
    if (ticks <= replay->marks.count
            ? replay->marks.items[ticks - 1] != mark_of(ff_run_hash(run), command)
            : !replay->cut_short)
        return false;
    if (ticks % TICKS_PER_SECOND == 0 && second < replay->hashes.count &&
        replay->hashes.items[second] != hash_of_second(replay, run))
        return false;
    for (int i = 0; i < run->events.count; i++)
        if (run->events.items[i].kind == EVENT_SPLIT && !replay->cut_short &&
            (*splits == replay->splits.count || replay->splits.items[(*splits)++] != ticks))
            return false;
    return track_agrees(replay, run);
}

static bool end_agrees(const Replay *replay, const Run *run, int splits, Error *error)
{
    if (replay->cut_short)
        return fail(error, "the file is cut short; it plays for %d tick%s", run->ticks,
                    run->ticks == 1 ? "" : "s");
    if (run->ticks != replay->ticks || run->outcome != replay->outcome)
        return fail(error, "differs at tick %d: it is %s there, but claims to be %s at tick %d",
                    run->ticks, outcome_name(run->outcome), outcome_name(replay->outcome),
                    replay->ticks);
    if (ff_run_hash(run) != replay->last_hash || splits != replay->splits.count ||
        replay->marks.count != run->ticks || replay->script.ticks > run->ticks)
        return fail(error, "differs at tick %d, its last", run->ticks);
    return true;
}

bool replay_verify(const Replay *replay, Run *run, Error *error)
{
    if (replay->rules_version != replay->game->rules_version)
        return fail(error, "made under other rules: version %d of %s, and this is version %d",
                    replay->rules_version, replay->game->name, replay->game->rules_version);
    if (replay->level_hash != run->level->hash)
        return fail(error, "differs at tick 0: the level has changed since it was recorded");
    if (!track_agrees(replay, run))
        return fail(error, "differs at tick 0");
    int splits = 0;
    while (run->ticks < replay->ticks && run->outcome == FF_PLAYING) {
        Command command = script_command(&replay->script, run->ticks);
        if (!ff_run_step(run, &command, error))
            return fail(error, "differs at tick %d: %s", run->ticks, error->what);
        if (!tick_agrees(replay, run, &command, &splits))
            return fail(error, "differs at tick %d", run->ticks - 1);
    }
    return end_agrees(replay, run, splits, error);
}

bool ff_replay_verify(const char *path, Outcome *outcome, int64_t *ticks, Error *error)
{
    Replay *replay = replay_open(path, error);
    Level *level = replay ? replay_open_level(replay, error) : NULL;
    Run *run = level ? ff_run_start(level, replay->seed) : NULL;
    bool holds = run && replay_verify(replay, run, error);
    *outcome = run ? run->outcome : FF_PLAYING;
    *ticks = run ? run->ticks : 0;
    ff_run_close(run);
    ff_level_close(level);
    replay_close(replay);
    return holds || fail_in(error, path);
}
