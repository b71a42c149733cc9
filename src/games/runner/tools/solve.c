/* Lets a simulated player find a way to a level's finish. */
#include "base/thread.h"
#include "games/runner/tools/tools.h"
#include "games/runner/tools/trial.h"

typedef enum Style { STYLE_FAST, STYLE_CASUAL } Style;

typedef struct SolveOptions {
    const Node *origin;
    Style style;
} SolveOptions;

static const char *const style_names[] = {"fast", "casual", NULL};
static const Property solve_properties[] = {
    {FIELD(SolveOptions, style, KEYWORD), .keywords = style_names,
     .help = "fast hops all the way; casual never does"},
};
const Schema runner_solve_options = {"solve options", SCHEMA_OF(SolveOptions, solve_properties)};

/* The world answers the player, so another attempt is the same seed with other slips of timing. */
Verdict runner_solve(const Level *level, const Job *job, Solution *solution, Error *error)
{
    const int most_attempts = 200;
    const SolveOptions *options = job->options;
    if (level->header->endless) {
        fail(error, "this level is endless: give it a `length` to have a finish");
        return VERDICT_NO;
    }
    double deadline = clock_seconds() + job_seconds(job, 60);
    Temper temper = options && options->style == STYLE_CASUAL ? TEMPER_SLOW : TEMPER_STEADY;
    Trial trial = {level->definition, temper, job->seed, MOST_TICKS, .script = &solution->script};
    for (; trial.attempt < most_attempts && clock_seconds() < deadline &&
           job_goes_on(job, -1, "running");
         trial.attempt++) {
        Measures measures = no_measures();
        script_cut(&solution->script, 0);
        Outcome outcome = trial_run(trial, &measures);
        solution->states += (uint64_t)measures.ticks;
        if (outcome == FF_WON) {
            json_object_set_new(solution->report, "ticks", json_integer(measures.ticks));
            return VERDICT_YES;
        }
    }
    fail(error, "the simulated player did not reach the finish in %d attempts", trial.attempt);
    return VERDICT_GAVE_UP;
}
