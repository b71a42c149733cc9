#include "base/thread.h"
#include "cli/job.h"
#include "engine/replay.h"

typedef struct SolveOptions {
    JobOptions job;
    const char *record;
} SolveOptions;

static const Property solve_properties[] = {
    {FIELD(SolveOptions, record, TEXT), .help = "write the win as a replay", .flags = WRITES_FILE},
};

static const Schema solve_schema = {
    .name = "options", SCHEMA_OF(SolveOptions, solve_properties), .base = &job_options_schema};

static const Schema *game_solve_options(const Game *game)
{
    return game->tools ? game->tools->solve_options : NULL;
}

/* No search is taken at its word: its commands are played from the start. */
static bool confirm(const Level *level, const Job *job, const Script *script, const char *record,
                    Error *error)
{
    Replay *replay = replay_of_script(level, job->seed, script, script->ticks, error);
    bool confirmed =
        replay && (replay->outcome == FF_WON || fail(error, "the solution found does not win")) &&
        (!record || replay_save(replay, record, error));
    replay_close(replay);
    return confirmed;
}

static ExitStatus solve(const Call *call)
{
    const SolveOptions *options = call->options;
    const Tools *tools = call->game->tools;
    Job job;
    Error error;
    if (!((tools && tools->solve) || fail(&error, "%s has nothing to solve", call->game->name)) ||
        !job_begin(&job, &options->job, call, &error))
        return refuse(&error);

    Solution solution = {.script = {.channels = call->game->channels}, .report = json_object()};
    double start = clock_seconds();
    Verdict verdict = tools->solve(call->level, &job, &solution, &error);
    double seconds = clock_seconds() - start;
    job_end();
    if (verdict == VERDICT_YES &&
        !confirm(call->level, &job, &solution.script, options->record, &error))
        verdict = VERDICT_BAD_INPUT;
    if (verdict != VERDICT_YES && !fail_in(&error, call->level->path))
        error_print(&error);
    if (verdict != VERDICT_BAD_INPUT) {
        json_t *solved =
            verdict == VERDICT_GAVE_UP ? json_null() : json_boolean(verdict == VERDICT_YES);
        json_t *report = json_pack("{so sI sf}", "solved", solved, "states",
                                   (json_int_t)solution.states, "seconds", seconds);
        json_object_update(report, solution.report);
        print_report(report, call->json);
    }
    json_decref(solution.report);
    script_free(&solution.script);
    return (ExitStatus)verdict;
}

const CliCommand solve_command = {
    .name = "solve",
    .operands = "LEVEL",
    .summary = "Search for a win",
    .least_operands = 1,
    .most_operands = 1,
    .options = &solve_schema,
    .game_options = game_solve_options,
    .takes_json = true,
    .run = solve,
};
