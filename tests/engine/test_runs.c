/* What holds for every game: snapshots, threads, seeking and writing levels out. */
#include "base/file.h"
#include "base/random.h"
#include "base/thread.h"
#include "engine/pack.h"
#include "engine/replay.h"
#include "engine/timeline.h"
#include "support/support.h"

#include <string.h>

enum { LONGEST = 1500 };

typedef struct Sample {
    Level *level;
    Replay *replay;
} Sample;

/* A game's last proof or, if it has none, its script for endless levels. */
static Sample sample_of(const Game *game)
{
    Error error;
    Pack pack = {0};
    assert_true(pack_add_shipped(&pack, game, &error));
    const PackEntry *entry = &pack.entries.items[pack.entries.count - 1];
    while (entry > pack.entries.items && !entry->proof)
        entry--;
    Sample sample = {ff_level_open(entry->id, &error),
                     entry->proof ? replay_open(entry->proof, &error) : NULL};
    if (!entry->proof) {
        Script script = {.channels = game->channels};
        char *text = file_read_text(
            arena_format(&pack.arena, "tests/determinism/%s.txt", game->name), 1 << 20, &error);
        assert_true(text && script_parse(&script, text, (Place){1, 1}, &error));
        sample.replay = replay_of_script(sample.level, 3, &script, LONGEST, &error);
        script_free(&script);
        free(text);
    }
    assert_non_null(sample.replay);
    pack_free(&pack);
    return sample;
}

static void close_sample(Sample sample)
{
    replay_close(sample.replay);
    ff_level_close(sample.level);
}

static int length_of(Sample sample)
{
    return lesser_int(sample.replay->ticks, LONGEST);
}

static bool step(Run *run, Sample sample)
{
    Command command = script_command(&sample.replay->script, run->ticks);
    Error error;
    return ff_run_step(run, &command, &error);
}

static void hash_every_tick(Sample sample, uint64_t *hashes)
{
    Run *run = ff_run_start(sample.level, sample.replay->seed);
    hashes[0] = ff_run_hash(run);
    while (run->ticks < length_of(sample) && step(run, sample))
        hashes[run->ticks] = ff_run_hash(run);
    ff_run_close(run);
}

static void a_snapshot_gives_the_same_future_in_another_run(void **unused)
{
    for (int game = 0; game < game_count(); game++) {
        Sample sample = sample_of(game_at(game));
        uint64_t hashes[LONGEST + 1];
        hash_every_tick(sample, hashes);
        Run *first = ff_run_start(sample.level, sample.replay->seed),
            *second = ff_run_start(sample.level, 99);
        void *snapshot = allocate(1, ff_run_snapshot_size(first));
        while (first->ticks < length_of(sample) / 2)
            assert_true(step(first, sample));
        ff_run_snapshot(first, snapshot);
        for (int viewing = 0; viewing < 2; viewing++) {
            ff_run_restore(second, snapshot);
            while (second->ticks < length_of(sample)) {
                assert_true(step(second, sample));
                assert_int_equal(ff_run_hash(second), hashes[second->ticks]);
            }
        }
        assert_int_not_equal(hashes[0], hashes[length_of(sample)]);
        free(snapshot);
        ff_run_close(first);
        ff_run_close(second);
        close_sample(sample);
    }
}

typedef struct Race {
    Sample sample;
    uint64_t hashes[3][LONGEST + 1];
} Race;

static void race(void *context, int worker)
{
    Race *shared = context;
    hash_every_tick(shared->sample, shared->hashes[worker]);
}

static void two_threads_give_what_each_gives_alone(void **unused)
{
    for (int game = 0; game < game_count(); game++) {
        Race shared = {.sample = sample_of(game_at(game))};
        race(&shared, 2);
        threads_run(2, race, &shared);
        assert_memory_equal(shared.hashes[0], shared.hashes[2], sizeof shared.hashes[2]);
        assert_memory_equal(shared.hashes[1], shared.hashes[2], sizeof shared.hashes[2]);
        close_sample(shared.sample);
    }
}

static void seeking_anywhere_gives_that_ticks_state(void **unused)
{
    Random random = {5};
    for (int game = 0; game < game_count(); game++) {
        Sample sample = sample_of(game_at(game));
        uint64_t hashes[LONGEST + 1];
        hash_every_tick(sample, hashes);
        Run *run = ff_run_start(sample.level, sample.replay->seed);
        Timeline *timeline = timeline_open(run);
        for (int i = 0; i < 40; i++) {
            int tick = random_below(&random, length_of(sample) + 1);
            timeline_seek(timeline, run, &sample.replay->script, tick);
            assert_int_equal(run->ticks, tick);
            assert_int_equal(ff_run_hash(run), hashes[tick]);
        }
        timeline_close(timeline);
        ff_run_close(run);
        close_sample(sample);
    }
}

static void a_long_timeline_thins_and_still_reaches_every_tick(void **unused)
{
    Level *level = level_of("{format: 1, game: cube, name: T, gravity: 0, start: [0, 0, 0]}");
    Script script = {.channels = level->game->channels};
    Error error;
    assert_true(script_parse(&script, "0 move=0,1", (Place){1, 1}, &error));
    Run *run = ff_run_start(level, 0), *plain = ff_run_start(level, 0);
    Timeline *timeline = timeline_open(run);
    timeline_seek(timeline, run, &script, 200000);
    for (int tick = 7; tick < 200000; tick += 19997) {
        timeline_seek(timeline, run, &script, tick);
        play_ticks(plain, tick - plain->ticks, "move=0,1");
        assert_int_equal(ff_run_hash(run), ff_run_hash(plain));
        /* Where it has just been, a step back replays little, however thin the snapshots were. */
        timeline_approach(timeline, run, tick - 1);
        assert_in_range(run->ticks, greater_int(tick - 16, 0), tick - 1);
    }
    timeline_close(timeline);
    script_free(&script);
    ff_run_close(plain);
    close_with_level(run);
}

static void every_shipped_level_written_out_reads_back_the_same(void **unused)
{
    Error error;
    Pack pack = {0};
    for (int game = 0; game < game_count(); game++)
        assert_true(pack_add_shipped(&pack, game_at(game), &error));
    for (int i = 0; i < pack.entries.count; i++) {
        Level *level = ff_level_open(pack.entries.items[i].id, &error);
        TextBuilder yaml = {0};
        schema_write(level->game->schema, level->definition, &yaml);
        Level *again = level_of("%s", yaml.text);
        assert_int_equal(again->hash, level->hash);
        assert_string_equal(again->header->name, level->header->name);
        free(yaml.text);
        ff_level_close(again);
        ff_level_close(level);
    }
    pack_free(&pack);
}

static uint64_t hash_with(const char *head, const char *thing)
{
    Level *level =
        level_of("{format: 1, game: cube, start: [0, 1, 0], %s, things: [{size: [1, 1, 1], %s}]}",
                 head, thing);
    uint64_t hash = level->hash;
    ff_level_close(level);
    return hash;
}

static void the_hash_covers_only_what_plays(void **unused)
{
    uint64_t plain = hash_with("name: A", "");
    assert_int_equal(hash_with("name: B, author: C, sky: night, lights: [{at: [1, 2, 3]}]", ""),
                     plain);
    assert_int_equal(
        hash_with("name: A, gravity: 20.0, magnetism: {strength: 40}", "at: [-0, 0, 0]"), plain);
    assert_int_equal(hash_with("name: A", "material: wood, color: '#102030', look: crate"), plain);
    assert_int_not_equal(hash_with("name: A, gravity: 19", ""), plain);
    assert_int_not_equal(hash_with("name: A, gravity: 0", ""), plain);
    assert_int_not_equal(hash_with("name: A", "material: metal"), plain);
    assert_int_not_equal(hash_with("name: A", "at: [0, 0.001, 0]"), plain);
    assert_int_not_equal(hash_with("name: A", "deadly: true"), hash_with("name: A", "goal: true"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_gives_the_same_future_in_another_run),
        cmocka_unit_test(two_threads_give_what_each_gives_alone),
        cmocka_unit_test(seeking_anywhere_gives_that_ticks_state),
        cmocka_unit_test(a_long_timeline_thins_and_still_reaches_every_tick),
        cmocka_unit_test(every_shipped_level_written_out_reads_back_the_same),
        cmocka_unit_test(the_hash_covers_only_what_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
