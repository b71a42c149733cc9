#include "base/file.h"
#include "cli/job.h"
#include "cli/performance.h"

#include <string.h>

typedef struct StudyOptions {
    PerformanceOptions performance;
    double seconds;
    int threads;
    const char *shot;
} StudyOptions;

static const Property study_properties[] = {
    {FIELD(StudyOptions, seconds, NUMBER), .help = "to spend searching", .least = 0.001,
     .most = 1e7},
    {FIELD(StudyOptions, threads, INT), .help = "to work on; by default one for each processor",
     .least = 1, .most = 256},
    {FIELD(StudyOptions, shot, TEXT), .help = "the picture to write; NAME.study.png by default",
     .flags = WRITES_FILE},
};

static const Schema study_schema = {.name = "options",
                                    SCHEMA_OF(StudyOptions, study_properties),
                                    .base = &performance_options_schema};

static const Schema *game_study_options(const Game *game)
{
    return game->tools ? game->tools->study_options : NULL;
}

/* Plays what the options give, to learn the commands that the game's own options add. */
static bool gather_commands(const Call *call, Script *script, bool *given, Error *error)
{
    const StudyOptions *options = call->options;
    Performance performance;
    bool fine =
        performance_open(&performance, call, options->performance.inputs, false, false, error);
    *given = fine && performance_has_length(&performance);
    while (fine && *given && !performance_is_over(&performance)) {
        fine = performance_step(&performance, error);
        script_append(script, &performance.command);
    }
    fine = fine && (!*given || performance_finish(&performance, error));
    performance_close(&performance);
    return fine;
}

static const char *picture_path(const Call *call)
{
    const StudyOptions *options = call->options;
    const char *name = path_name(call->level->path);
    return options->shot
               ? options->shot
               : arena_format(call->arena, "%.*s.study.png", (int)strcspn(name, "."), name);
}

static bool draw_report(const Call *call, json_t *report, Error *error)
{
    const char *path = picture_path(call);
    Performance performance;
    bool drawn = performance_open(&performance, call, NULL, true, false, error);
    if (drawn)
        studio_draw_study(performance.studio, report);
    drawn = drawn && studio_save_picture(performance.studio, path, error);
    performance_close(&performance);
    json_object_set_new(report, "picture", json_text(path));
    return drawn;
}

static ExitStatus study(const Call *call)
{
    const StudyOptions *options = call->options;
    const Tools *tools = call->game->tools;
    JobOptions job_options = {.seconds = options->seconds,
                              .threads = options->threads,
                              .seed = options->performance.seed};
    Script script = {.channels = call->game->channels};
    bool has_script = false;
    Job job;
    Error error;
    json_t *report = json_object();
    Verdict verdict = VERDICT_BAD_INPUT;
    if (((tools && tools->study) || fail(&error, "%s has no study", call->game->name)) &&
        check_ending("--shot", options->shot, ".png", &error) &&
        job_begin(&job, &job_options, call, &error) &&
        gather_commands(call, &script, &has_script, &error)) {
        job.script = has_script ? &script : NULL;
        verdict = tools->study(call->level, &job, report, &error);
        job_end();
    }
    if (verdict != VERDICT_YES)
        error_print(&error);
    if (verdict != VERDICT_BAD_INPUT && json_object_size(report)) {
        if (!draw_report(call, report, &error))
            verdict = (Verdict)refuse(&error);
        print_report(json_incref(report), call->json);
    }
    json_decref(report);
    script_free(&script);
    return (ExitStatus)verdict;
}

const CliCommand study_command = {
    .name = "study",
    .operands = "LEVEL",
    .summary = "Measure a level for its designer, with a picture",
    .least_operands = 1,
    .most_operands = 1,
    .options = &study_schema,
    .game_options = game_study_options,
    .takes_extras = true,
    .takes_json = true,
    .run = study,
};
