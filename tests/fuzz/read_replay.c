/* A replay that is accepted can be raced as a ghost, saved again and verified. */
#include "fuzz.h"

#include "engine/replay.h"

const Schema *fuzz_schema(const char *text)
{
    (void)text;
    return NULL;
}

static void check_saving(const Replay *replay)
{
    Error error;
    Vec3 at;
    for (int part = -1; part <= 5; part++)
        replay_locate(replay, replay->ticks * part / 4.0, &at);
    PROMISE(replay_save(replay, "/dev/null", &error));
}

static void verify(Replay *replay)
{
    Error error = {0};
    Level *level = replay_open_level(replay, &error);
    if (!level) {
        check_refusal(&error);
        return;
    }
    /* As a forger would: the hashes are no secret, so they must guard nothing but the verdict. */
    replay->level_hash = level->hash;
    Run *run = ff_run_start(level, replay->seed);
    replay->ticks = affordable_ticks(run, lesser_int(replay->ticks, 300));
    if (!replay_verify(replay, run, &error))
        check_refusal(&error);
    ff_run_close(run);
    ff_level_close(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Error error = {0};
    char *text = text_decode((const char *)bytes, size, &error);
    Replay *replay = text ? replay_parse(text, &error) : NULL;
    if (replay) {
        check_saving(replay);
        verify(replay);
    } else {
        check_refusal(&error);
    }
    replay_close(replay);
    free(text);
    return 0;
}
