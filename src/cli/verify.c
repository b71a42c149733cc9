#include "base/file.h"
#include "base/thread.h"
#include "cli/cli.h"
#include "engine/replay.h"

enum { BATCH = 64 }; /* replays that are played side by side, and then reported in order */

typedef struct Finding {
    ExitStatus status;
    Outcome outcome;
    int ticks;
    bool played, assisted;
    Error error;
} Finding;

static void play_again(const Replay *replay, Finding *finding)
{
    Level *level = replay_open_level(replay, &finding->error);
    if (!level)
        return;
    Run *run = ff_run_start(level, replay->seed);
    finding->status = replay_verify(replay, run, &finding->error) ? EXIT_YES : EXIT_NO;
    finding->played = true;
    finding->outcome = run->outcome;
    finding->ticks = run->ticks;
    finding->assisted = replay->assisted;
    ff_run_close(run);
    ff_level_close(level);
}

static Finding verify_file(const char *path)
{
    Finding finding = {.status = EXIT_BAD_INPUT};
    char *text = file_read_text(path, REPLAY_MOST_BYTES, &finding.error);
    Replay *replay = text ? replay_parse(text, &finding.error) : NULL;
    if (replay)
        play_again(replay, &finding);
    else if (text && text_is_cut_replay(text))
        finding.status = EXIT_NO;
    replay_close(replay);
    free(text);
    if (finding.status != EXIT_YES)
        fail_in(&finding.error, path);
    return finding;
}

typedef struct Batch {
    const char *const *paths;
    Finding findings[BATCH];
} Batch;

static void verify_in_batch(void *context, int index)
{
    Batch *batch = context;
    batch->findings[index] = verify_file(batch->paths[index]);
}

static ExitStatus verify(const Call *call)
{
    ExitStatus worst = EXIT_YES;
    json_t *results = json_array();
    Batch *batch = ARENA_NEW(call->arena, Batch, 1);
    for (int i = 0; i < call->operand_count; i++) {
        if (i % BATCH == 0) {
            batch->paths = &call->operands[i];
            threads_share(lesser_int(BATCH, call->operand_count - i), verify_in_batch, batch);
        }
        const char *path = call->operands[i];
        Finding finding = batch->findings[i % BATCH];
        bool ok = finding.status == EXIT_YES;
        worst = finding.status > worst ? finding.status : worst;
        if (!ok)
            error_print(&finding.error);
        else if (!call->json)
            printf("%s: ok, %s after %d tick%s (%s)%s\n", path, outcome_name(finding.outcome),
                   finding.ticks, finding.ticks == 1 ? "" : "s",
                   text_of_time(finding.ticks * TICK_SECONDS).text,
                   finding.assisted ? ", assisted" : "");
        json_array_append_new(
            results, json_pack("{so sb ss? si sb so}", "file", json_text(path), "ok", ok, "outcome",
                               finding.played ? outcome_name(finding.outcome) : NULL, "ticks",
                               finding.ticks, "assisted", finding.assisted, "error",
                               json_text(ok ? NULL : finding.error.what)));
    }
    print_json_if(call->json, results);
    return worst;
}

const CliCommand verify_command = {
    .name = "verify",
    .operands = "FILE...",
    .summary = "Play replays again, and compare with what they claim",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .takes_json = true,
    .run = verify,
};
