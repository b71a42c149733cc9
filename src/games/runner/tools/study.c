/* Compares the predictors over many simulated runs. */
#include "base/file.h"
#include "base/thread.h"
#include "engine/watch.h"
#include "games/runner/tools/tools.h"
#include "games/runner/tools/trial.h"

typedef struct StudyOptions {
    const Node *origin;
    int seeds;
    double minutes;
    int player; /* a Temper, plus one; 0 is all */
    bool own_only;
    const char *save_inputs;
} StudyOptions;

static const char *const player_names[] = {"all",     "steady", "erratic", "slow",
                                           "mashing", "idle",   NULL};
static const StudyOptions usual = {.seeds = 200, .minutes = 2};

static const Property study_properties[] = {
    {FIELD(StudyOptions, seeds, INT), .least = 1, .most = 100000,
     .help = "how many runs for each row, on seeds counted up from --seed"},
    {FIELD(StudyOptions, minutes, NUMBER), .least = 0.1, .most = 1440,
     .help = "the longest that a run lasts"},
    {FIELD(StudyOptions, player, KEYWORD), .keywords = player_names,
     .help = "which simulated player"},
    {KEYED_FIELD("own-only", StudyOptions, own_only, BOOL),
     .help = "only the level's own predictors, with no comparison"},
    {KEYED_FIELD("save-inputs", StudyOptions, save_inputs, TEXT),
     .help = "write the first run's presses to this file, for `run --inputs`",
     .flags = WRITES_FILE},
};

const Schema runner_study_options = {"study options", SCHEMA_OF(StudyOptions, study_properties),
                                     .defaults = &usual};

enum { BATCH = 32, MOST_VARIANTS = 1 + LANDING_BLIND + JUMPS_BLIND + 1 };

/* Each seed is measured apart and summed in order, so the threads do not change the sums. */
typedef struct Batch {
    Trial first;
    int count, workers;
    Measures measures[BATCH];
} Batch;

static void run_share_of_batch(void *context, int worker)
{
    Batch *batch = context;
    for (int i = worker; i < batch->count; i += batch->workers) {
        Trial trial = batch->first;
        trial.seed += (uint64_t)i;
        batch->measures[i] = no_measures();
        trial_run(trial, &batch->measures[i]);
    }
}

typedef struct Study {
    const Job *job;
    const StudyOptions *options;
    Watch watch;
    int rows_done, row_count;
} Study;

static bool measure_row(Study *study, Trial trial, Measures *sum)
{
    int seeds = study->options->seeds;
    for (int done = 0; done < seeds; done += BATCH) {
        study->watch.share = (study->rows_done + (double)done / seeds) / study->row_count;
        if (!watch_goes_on(&study->watch))
            return false;
        Batch batch = {trial, .count = lesser_int(BATCH, seeds - done)};
        batch.first.seed += (uint64_t)done;
        batch.workers = clamp_int(study->job->threads, 1, batch.count);
        threads_run(batch.workers, run_share_of_batch, &batch);
        for (int i = 0; i < batch.count; i++)
            measures_add(sum, &batch.measures[i]);
    }
    return true;
}

/* The level's own pair first; then each other predictor in turn; then neither. */
static int list_variants(const RunnerLevel *level, RunnerLevel *variants)
{
    int count = 1;
    for (int i = 0; i < MOST_VARIANTS; i++)
        variants[i] = *level;
    for (LandingPredictor other = 0; other < LANDING_BLIND; other++)
        if (other != level->platforms)
            variants[count++].platforms = other;
    for (JumpPredictor other = 0; other < JUMPS_BLIND; other++)
        if (other != level->pickups)
            variants[count++].pickups = other;
    variants[count].platforms = LANDING_BLIND;
    variants[count].pickups = JUMPS_BLIND;
    return count + (level->platforms != LANDING_BLIND || level->pickups != JUMPS_BLIND);
}

static json_t *ratio(double part, double whole)
{
    return whole > 0 && isfinite(part) ? json_real(round(part / whole * 1000) / 1000) : json_null();
}

static json_t *describe_row(Trial trial, const Measures *sum)
{
    double runs = (double)sum->runs, kilometres = sum->distance / 1000;
    double jumps = (double)sum->jumps, falls = (double)sum->falls;
    bool predicts = trial.level->platforms != LANDING_BLIND;
    return json_pack(
        "{ss ss ss so so so so so so}", "player", temper_names[trial.temper], "platforms",
        landing_predictor_names[trial.level->platforms], "pickups_by",
        jump_predictor_names[trial.level->pickups], "error_m",
        ratio(sum->error_sum, predicts ? (double)sum->predictions : 0), "landed_%",
        ratio(100 * greater(0, jumps - falls), jumps), "falls", ratio(falls, runs), "pickups",
        ratio((double)sum->pickups, runs), "spikes_km", ratio((double)sum->spikes, kilometres),
        "screens_s",
        ratio(sum->distance / runner_tuning.screen_width, (double)sum->ticks * TICK_SECONDS));
}

static json_t *describe_world(Trial trial, const Measures *sum)
{
    double kilometres = sum->distance / 1000;
    double food = (double)(sum->food_on_path + sum->food_scattered);
    return json_pack("{ss ss so so so so so sI}", "player", temper_names[trial.temper], "platforms",
                     landing_predictor_names[trial.level->platforms], "islands_km",
                     ratio((double)sum->islands, kilometres), "land_%",
                     ratio(100 * sum->over_land, sum->distance), "food_km", ratio(food, kilometres),
                     "on_path_%", ratio(100 * (double)sum->food_on_path, food), "least_warning_s",
                     ratio(sum->least_warning, 1), "made_in_view",
                     (json_int_t)sum->spawned_in_view);
}

static bool save_inputs(Trial trial, const char *path, Error *error)
{
    Script script = {.channels = runner_game.channels};
    TextBuilder text = {0};
    Measures unused = no_measures();
    trial.script = &script;
    trial_run(trial, &unused);
    script_write(&script, "", &text);
    bool saved = file_write(path, text.text, text.length, error);
    free(text.text);
    script_free(&script);
    return saved;
}

Verdict runner_study(const Level *level, const Job *job, json_t *report, Error *error)
{
    const StudyOptions *options = job->options ? job->options : &usual;
    RunnerLevel variants[MOST_VARIANTS];
    int variant_count = list_variants(level->definition, variants);
    if (options->own_only)
        variant_count = 1;
    int first = greater_int(0, options->player - 1), tempers = options->player ? 1 : TEMPER_COUNT;
    Study study = {job, options, .row_count = tempers * variant_count};
    watch_start(&study.watch, job, job_seconds(job, HUGE_VAL), "simulating");
    Trial trial = {variants, (Temper)first, job->seed,
                   .ticks = (int)(options->minutes * 60 * TICKS_PER_SECOND)};
    if (options->save_inputs && !save_inputs(trial, options->save_inputs, error))
        return VERDICT_BAD_INPUT;

    json_t *rows = json_array(), *worlds = json_array();
    json_object_update_new(report, json_pack("{si sf so so}", "seeds", options->seeds, "minutes",
                                             options->minutes, "simulated_players", rows, "worlds",
                                             worlds));
    for (; study.rows_done < study.row_count; study.rows_done++) {
        trial.level = &variants[study.rows_done % variant_count];
        trial.temper = (Temper)(first + study.rows_done / variant_count);
        Measures sum = no_measures();
        if (!measure_row(&study, trial, &sum)) {
            fail(error, "stopped after %d of %d rows", study.rows_done, study.row_count);
            return VERDICT_GAVE_UP;
        }
        json_array_append_new(rows, describe_row(trial, &sum));
        if (trial.level == variants || trial.level->platforms == LANDING_BLIND)
            json_array_append_new(worlds, describe_world(trial, &sum));
    }
    return VERDICT_YES;
}
