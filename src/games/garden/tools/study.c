/* Plays a run again, and sets what was heard beside what grew. */
#include "engine/run.h"
#include "engine/tools.h"
#include "games/garden/rules/garden.h"

enum { MOST_SAMPLES = 1000, KEY_SECONDS = 60 };

typedef struct Tally {
    int voiced, onsets;
    double octaves, loudness, steadiness, brightness;
} Tally;

static void count(Tally *tally, const Command *command)
{
    tally->onsets += command->slots[SLOT_ONSET];
    if (command->slots[SLOT_VOICE] <= 0)
        return;
    tally->voiced++;
    tally->octaves += log2(greater(from_thousandths(command->slots[SLOT_PITCH]), 1));
    tally->loudness += from_thousandths(command->slots[SLOT_VOICE]);
    tally->steadiness += from_thousandths(command->slots[SLOT_STEADY]);
    tally->brightness += from_thousandths(command->slots[SLOT_BRIGHT]);
}

static double mean(const Tally *tally, double sum)
{
    return tally->voiced ? round(100 * sum / tally->voiced) / 100 : 0;
}

static double mean_pitch(const Tally *tally)
{
    return tally->voiced ? round(10 * exp2(tally->octaves / tally->voiced)) / 10 : 0;
}

static json_t *sample(const Run *run, const Tally *tally)
{
    const Garden *garden = run->state;
    return json_pack("{sf sf sf sf sf si sf sf}", "seconds", run->ticks * TICK_SECONDS, "loudness",
                     mean(tally, tally->loudness), "pitch", mean_pitch(tally), "steadiness",
                     mean(tally, tally->steadiness), "feed", garden->feed, "onsets", tally->onsets,
                     "length", garden_length(garden), "root_length", garden_root_length(garden));
}

static void summarise(json_t *report, const Run *run, const Tally *tally)
{
    const Garden *garden = run->state;
    int shoots = 0;
    for (int i = 0; i < garden->bed.shoot_count; i++)
        shoots += !garden->bed.shoots[i].root;
    json_object_update_new(
        report,
        json_pack("{sf sf sf sf sf sf si sf sf si si sb}", "seconds", run->ticks * TICK_SECONDS,
                  "voiced_seconds", tally->voiced * TICK_SECONDS, "pitch", mean_pitch(tally),
                  "loudness", mean(tally, tally->loudness), "steadiness",
                  mean(tally, tally->steadiness), "brightness", mean(tally, tally->brightness),
                  "onsets", tally->onsets, "length", garden_length(garden), "root_length",
                  garden_root_length(garden), "shoots", shoots, "pockets", garden->pockets.reached,
                  "grown", garden->ripe > 0));
}

/* With no run to look at, it holds the key for a minute. */
static Verdict study(const Level *level, const Job *job, json_t *report, Error *error)
{
    bool scripted = job->script && job->script->ticks > 0;
    int ticks = scripted ? job->script->ticks : KEY_SECONDS * TICKS_PER_SECOND;
    int stride = greater_int(ticks / MOST_SAMPLES + 1, 2);
    Run *run = ff_run_start(level, job->seed);
    json_t *samples = json_array();
    Tally whole = {0}, recent = {0};
    Verdict verdict = VERDICT_YES;
    while (run->ticks < ticks && verdict == VERDICT_YES) {
        Command command = {.slots[SLOT_GROW] = 1};
        if (scripted)
            command = script_command(job->script, run->ticks);
        count(&whole, &command);
        count(&recent, &command);
        if (!ff_run_step(run, &command, error))
            verdict = VERDICT_BAD_INPUT;
        if (run->ticks % stride && run->ticks < ticks)
            continue;
        json_array_append_new(samples, sample(run, &recent));
        recent = (Tally){0};
        if (!job_goes_on(job, (double)run->ticks / ticks, "growing")) {
            fail(error, "stopped after %.1f seconds of the run", run->ticks * TICK_SECONDS);
            verdict = VERDICT_GAVE_UP;
        }
    }
    summarise(report, run, &whole);
    json_object_set_new(report, "plot", samples);
    ff_run_close(run);
    return verdict;
}

const Tools garden_tools = {.study = study};
