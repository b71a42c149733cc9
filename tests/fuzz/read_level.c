/* A level that is accepted can be played, observed and put back to a snapshot. */
#include "fuzz.h"

#include <time.h>

const Schema *fuzz_schema(const char *text)
{
    const Game *game = game_mentioned(text);
    return game ? game->schema : NULL;
}

static Command any_command(Channels channels, Random *random)
{
    Command command = {0};
    for (const Channel *channel = channels.items; channel < channels.items + channels.count;
         channel++) {
        int32_t *slots = command.slots + channel->slot;
        int width = channel->type == CHANNEL_STICK ? 2 : channel->width;
        double reach = channel->type == CHANNEL_STICK ? 0.7 : fmin(channel->limit, 20);
        if (channel->type == CHANNEL_BUTTON)
            *slots = random_below(random, 2);
        else if (channel->type == CHANNEL_WORD)
            *slots = random_below(random, 512);
        else
            for (int i = 0; i < width; i++)
                slots[i] = to_thousandths(random_between(random, -reach, reach));
    }
    return command;
}

static uint64_t play(Run *run, int ticks)
{
    Random random = {run->level->hash};
    Command command;
    for (int tick = 0; tick < ticks; tick++) {
        command = tick % 4 ? command_held(run->level->game->channels, &command)
                           : any_command(run->level->game->channels, &random);
        Error error;
        if (!ff_run_step(run, &command, &error))
            check_refusal(&error);
    }
    return ff_run_hash(run);
}

static void check_playing(const Level *level, uint64_t seed)
{
    Run *run = ff_run_start(level, seed);
    void *snapshot = allocate(1, ff_run_snapshot_size(run));
    ff_run_snapshot(run, snapshot);
    int ticks = affordable_ticks(run, 24);
    uint64_t hash = play(run, ticks);
    PROMISE(ff_run_observe(run));
    ff_run_restore(run, snapshot);
    PROMISE(play(run, ticks) == hash);
    free(snapshot);
    ff_run_close(run);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Error error = {0};
    clock_t began = clock();
    Level *level = ff_level_parse((const char *)bytes, size, "level", &error);
    if (!level) {
        check_refusal(&error);
        return 0;
    }
    /* One number can ask for 100000 things, and playing those would take the fuzzer's whole day. */
    if (clock() - began < CLOCKS_PER_SEC / 30)
        check_playing(level, size);
    ff_level_close(level);
    return 0;
}
