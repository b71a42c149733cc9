#include "base/file.h"
#include "base/thread.h"
#include "cli/job.h"
#include "cli/performance.h"
#include "engine/pack.h"

enum { TICKS_IN_A_FRAME = 2, IDLE_TICKS = 10 * TICKS_PER_SECOND };

typedef struct BenchOptions {
    PerformanceOptions performance;
    int frames;
} BenchOptions;

static const Property bench_properties[] = {
    {FIELD(BenchOptions, frames, INT), .help = "to draw, spread over the run; 200 by default",
     .most = 1e6},
};

static const Schema bench_schema = {
    .name = "options",
    SCHEMA_OF(BenchOptions, bench_properties),
    .defaults = &(const BenchOptions){.frames = 200},
    .base = &performance_options_schema,
};

static bool goes_on(const Performance *performance)
{
    return performance_has_length(performance)
               ? !performance_is_over(performance)
               : performance->run->outcome == FF_PLAYING && performance->run->ticks < IDLE_TICKS;
}

/* A run that ends before --ticks are played starts again. */
static bool time_ticks(const Call *call, const char *inputs, int *length, json_t *report,
                       Error *error)
{
    Performance performance;
    bool fine = performance_open(&performance, call, inputs, false, false, error);
    int ticks = 0;
    double start = clock_seconds();
    while (fine && goes_on(&performance) && ticks != performance.options->ticks) {
        fine = performance_step(&performance, error);
        *length = greater_int(*length, performance.run->ticks);
        if (++ticks < performance.options->ticks && performance.run->outcome != FF_PLAYING)
            run_restart(performance.run, performance.run->seed);
    }
    double seconds = clock_seconds() - start;
    json_object_update_new(
        report, json_pack("{si sf}", "ticks", ticks, "tick_us", ticks ? seconds * 1e6 / ticks : 0));
    performance_close(&performance);
    return fine;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void describe_picture(const Performance *performance, json_t *report)
{
    const Target *target = studio_target(performance->studio);
    json_object_update_new(
        report, json_pack("{ss? ss si si}", "driver", glGetString(GL_RENDERER), "quality",
                          quality_names[performance_quality(performance->options)], "width",
                          target->width, "height", target->height));
}

/* A frame is its two ticks and its drawing. Ticks between the frames sampled are not counted. */
static bool time_frames(const Call *call, const char *inputs, int length, json_t *report,
                        Error *error)
{
    int frames = ((const BenchOptions *)call->options)->frames;
    double *times = ARENA_NEW(call->arena, double, frames), start = clock_seconds();
    Performance performance;
    bool fine = performance_open(&performance, call, inputs, true, false, error);
    if (fine) {
        studio_draw(performance.studio);
        describe_picture(&performance, report);
    }
    double first_frame = clock_seconds() - start;
    for (int frame = 0; fine && frame < frames; frame++) {
        int tick = (int)((int64_t)length * (frame + 1) / frames);
        while (fine && performance.run->ticks < tick - TICKS_IN_A_FRAME && goes_on(&performance))
            fine = performance_step(&performance, error);
        start = clock_seconds();
        while (fine && performance.run->ticks < tick && goes_on(&performance))
            fine = performance_step(&performance, error);
        studio_draw(performance.studio);
        times[frame] = (clock_seconds() - start) * 1000;
    }
    performance_close(&performance);
    qsort(times, (size_t)frames, sizeof *times, ascending);
    json_object_update_new(report, json_pack("{sf sf sf}", "frame_ms", times[frames / 2],
                                             "frame_ms_p99", times[(frames * 99 - 1) / 100],
                                             "first_frame_ms", first_frame * 1000));
    return fine;
}

static ExitStatus bench(const Call *call)
{
    const BenchOptions *options = call->options;
    const char *inputs = options->performance.inputs,
               *proof = proof_path(call->level->path, call->arena);
    if (!inputs && file_exists(proof))
        inputs = proof;
    json_t *report =
        json_pack("{si sn sn sn sn sn sn sn}", "frames", options->frames, "frame_ms",
                  "frame_ms_p99", "first_frame_ms", "driver", "quality", "width", "height");
    int length = 0;
    Error error;
    if (!time_ticks(call, inputs, &length, report, &error) ||
        (options->frames && !time_frames(call, inputs, length, report, &error))) {
        json_decref(report);
        return refuse(&error);
    }
    print_report(report, call->json);
    return EXIT_YES;
}

const CliCommand bench_command = {
    .name = "bench",
    .operands = "LEVEL",
    .summary = "Time ticks and frames, by default along the level's proof",
    .least_operands = 1,
    .most_operands = 1,
    .options = &bench_schema,
    .takes_extras = true,
    .takes_json = true,
    .run = bench,
};
