/* Every call of the public header. Those on a run are timed at the end of the romp. */
#include "base/file.h"
#include "paths.h"

#include <string.h>

static const double least_seconds = 0.02;

typedef struct Subject {
    const char *path, *long_replay;
    Level *level;
    Replay *romp;
    Run *run;
    Command command;
    TextBuilder settings;
    void *snapshot;
    Error error;
} Subject;

static void open_level(Subject *subject)
{
    ff_level_close(ff_level_open(subject->path, &subject->error));
}

static void parse_level(Subject *subject)
{
    const char *text = subject->level->header->source;
    ff_level_close(ff_level_parse(text, strlen(text), "level", &subject->error));
}

static void start_run(Subject *subject)
{
    ff_run_close(ff_run_start(subject->level, 1));
}

static void set_command(Subject *subject)
{
    insist(
        ff_command_set(subject->level, &subject->command, subject->settings.text, &subject->error),
        &subject->error);
    ff_command_hold(subject->level, &subject->command);
}

static void hash(Subject *subject)
{
    ff_run_hash(subject->run);
}

static void observe(Subject *subject)
{
    ff_run_observe(subject->run);
}

static void snapshot(Subject *subject)
{
    ff_run_snapshot(subject->run, subject->snapshot);
}

static void restore(Subject *subject)
{
    ff_run_restore(subject->run, subject->snapshot);
}

static void ask(Subject *subject)
{
    ff_version();
    ff_level_game(subject->level);
    ff_level_name(subject->level);
    ff_run_ticks(subject->run);
    ff_run_outcome(subject->run);
    ff_run_snapshot_size(subject->run);
}

static void verify(Subject *subject)
{
    Outcome outcome;
    int64_t ticks;
    insist(ff_replay_verify(subject->long_replay, &outcome, &ticks, &subject->error),
           &subject->error);
}

static const struct {
    const char *name;
    void (*call)(Subject *subject);
} calls[] = {
    {"`ff_level_open` and `ff_level_close`", open_level},
    {"`ff_level_parse` and `ff_level_close`", parse_level},
    {"`ff_run_start` and `ff_run_close`", start_run},
    {"`ff_command_set` and `ff_command_hold`", set_command},
    {"`ff_run_hash`", hash},
    {"`ff_run_observe`", observe},
    {"`ff_run_snapshot`", snapshot},
    {"`ff_run_restore`", restore},
    {"`ff_run_ticks` and five other getters", ask},
    {"`ff_replay_verify`, a long replay", verify},
};

static double mean_seconds(void (*call)(Subject *subject), Subject *subject)
{
    for (int count = 1;; count *= 4) {
        double start = timer_seconds();
        for (int i = 0; i < count; i++)
            call(subject);
        double seconds = timer_seconds() - start;
        if (seconds > least_seconds)
            return seconds / count;
    }
}

static void play_romp(Subject *subject)
{
    run_restart(subject->run, subject->romp->seed);
    while (subject->run->ticks < subject->romp->ticks) {
        Command command = script_command(&subject->romp->script, subject->run->ticks);
        insist(ff_run_step(subject->run, &command, &subject->error), &subject->error);
    }
}

void time_library(Inputs *inputs, const Game *game)
{
    Subject subject = {.path = input_path(inputs, game, "yaml"),
                       .long_replay = input_path(inputs, game, "long.replay")};
    subject.level = ff_level_open(subject.path, &subject.error);
    subject.romp = replay_open(input_path(inputs, game, "romp.replay"), &subject.error);
    insist(subject.level && subject.romp, &subject.error);
    subject.run = ff_run_start(subject.level, 0);
    subject.snapshot = allocate(1, ff_run_snapshot_size(subject.run));
    command_write_changes(game->channels, &subject.command,
                          &subject.romp->script.steps.items->command, &subject.settings);
    report("`ff_run_step`", game, mean_seconds(play_romp, &subject) / subject.romp->ticks);
    for (int i = 0; i < COUNT_OF(calls); i++)
        report(calls[i].name, game, mean_seconds(calls[i].call, &subject));
    free(subject.settings.text);
    free(subject.snapshot);
    ff_run_close(subject.run);
    replay_close(subject.romp);
    ff_level_close(subject.level);
}
