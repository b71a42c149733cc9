/* What a game offers to `solve`, `generate` and `study`, and to the editor. Each tool has its own
 * options: a schema, whose keys the command line takes as `--key VALUE`. */
#pragma once

#include "engine/level.h"
#include "engine/script.h"

/* These are also the program's exit statuses. */
typedef enum Verdict { VERDICT_YES, VERDICT_NO, VERDICT_BAD_INPUT, VERDICT_GAVE_UP } Verdict;

typedef struct Job {
    int threads;
    double seconds; /* 0 leaves the limit to the tool */
    uint64_t seed;
    const void *options;  /* a record of the tool's schema; NULL for its defaults */
    const Script *script; /* for `study`: the commands of a run to look at, or NULL */
    /* Optional. Called often, by one thread at a time, with the share done (negative if unknown).
     * The tool stops, keeping what is finished, once this returns false. */
    bool (*progress)(void *context, double share, const char *doing);
    void *context;
} Job;

static inline double job_seconds(const Job *job, double usual)
{
    return job->seconds > 0 ? job->seconds : usual;
}

static inline bool job_goes_on(const Job *job, double share, const char *doing)
{
    return !job->progress || job->progress(job->context, share, doing);
}

/* The caller makes all three members, and frees them. */
typedef struct Solution {
    Script script;   /* wins; after giving up, it may show how far the search got */
    uint64_t states; /* looked at */
    json_t *report;  /* the game adds "moves" or "ticks", and whatever else it learned */
} Solution;

/* 0 where a report has no such number. */
static inline double report_number(const json_t *report, const char *key)
{
    return json_number_value(json_object_get(report, key));
}

/* Takes one level that a generator has made, with the commands that win it. */
typedef bool KeepLevel(void *context, const char *file_stem, const char *yaml, const Script *proof,
                       Error *error);

/* Any tool may be NULL. With a verdict other than yes, `error` says why. */
typedef struct Tools {
    const Schema *solve_options;
    Verdict (*solve)(const Level *level, const Job *job, Solution *solution, Error *error);

    const Schema *generate_options;
    Verdict (*generate)(const Job *job, int count, KeepLevel *keep, void *context, Error *error);

    /* Adds measures to `report`; the game's view draws the picture from it. Keys that start with
     * "plot" are for the picture alone, and are left out of the printed text. */
    const Schema *study_options;
    Verdict (*study)(const Level *level, const Job *job, json_t *report, Error *error);
} Tools;
