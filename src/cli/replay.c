#include "cli/windowed.h"

static ExitStatus watch_replay(const Call *call)
{
    Error error;
    Replay *replay = replay_open(call->operands[0], &error);
    Level *level = replay ? replay_open_level(replay, &error) : NULL;
    if (!level)
        fail_in(&error, call->operands[0]);
    App *app = level ? windowed_open(call->options, level, &error) : NULL;
    if (!app) {
        ff_level_close(level);
        replay_close(replay);
        return refuse(&error);
    }
    app_start_watching(app, replay, level);
    return windowed_run(app);
}

const CliCommand replay_command = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Watch a replay, with pause, seeking and slow motion",
    .least_operands = 1,
    .most_operands = 1,
    .options = &window_options_schema,
    .run = watch_replay,
};
