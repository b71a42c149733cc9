#include "audio/synth.h"
#include "audio/wav.h"
#include "base/file.h"
#include "cli/job.h"
#include "cli/performance.h"
#include "render/video.h"

typedef struct RunOptions {
    PerformanceOptions performance;
    const char *trace, *record, *shot, *sound, *video;
    int fps;
} RunOptions;

static const Property run_properties[] = {
    {FIELD(RunOptions, trace, TEXT), .help = "write the state after each tick, as JSON Lines",
     .flags = WRITES_FILE},
    {FIELD(RunOptions, record, TEXT), .help = "write a replay", .flags = WRITES_FILE},
    {FIELD(RunOptions, shot, TEXT), .help = "write the last moment as a PNG", .flags = WRITES_FILE},
    {FIELD(RunOptions, sound, TEXT), .help = "write the sound as a WAV", .flags = WRITES_FILE},
    {FIELD(RunOptions, video, TEXT), .help = "write the frames as a .y4m file, for ffmpeg",
     .flags = WRITES_FILE},
    {FIELD(RunOptions, fps, INT), .help = "of the video: 60 by default; it must divide 120",
     .least = 1, .most = TICKS_PER_SECOND},
};

static const Schema run_schema = {
    .name = "options", SCHEMA_OF(RunOptions, run_properties), .base = &performance_options_schema};

typedef struct Outputs {
    FileDraft trace;
    Replay *replay;
    WavWriter *wav;
    Video video;
} Outputs;

static bool open_video(Video *video, const RunOptions *options, Studio *studio, Error *error)
{
    int rate = options->fps ? options->fps : 60;
    if (!options->video)
        return !options->fps || fail(error, "--fps goes with --video");
    if (TICKS_PER_SECOND % rate)
        return fail(error, "--fps must divide %d, as 24, 30 and 60 do", TICKS_PER_SECOND);
    return video_open(video, options->video, studio_target(studio), rate, error);
}

/* A frame shows the first tick of the time that it covers, so the last tick is covered too. */
static bool film(Video *video, Performance *performance, Error *error)
{
    if ((performance->run->ticks - 1) % (TICKS_PER_SECOND / video->rate))
        return true;
    studio_draw(performance->studio);
    return video_add_frame(video, error);
}

static bool open_outputs(Outputs *outputs, const RunOptions *options,
                         const Performance *performance, Error *error)
{
    if (options->record) {
        outputs->replay = replay_begin(performance->run);
        outputs->replay->assisted = performance->assisted;
    }
    if (options->trace && !draft_open(&outputs->trace, options->trace, error))
        return false;
    if (options->sound)
        outputs->wav = wav_open(options->sound, error);
    return !options->sound || outputs->wav;
}

static bool play(Performance *performance, Outputs *outputs, Error *error)
{
    while (!performance_is_over(performance) && !interrupted()) {
        if (!performance_step(performance, error))
            return false;
        if (outputs->replay)
            replay_record(outputs->replay, performance->run, &performance->command);
        if (outputs->trace.stream &&
            fprintf(outputs->trace.stream, "%s\n", ff_run_observe(performance->run)) < 0)
            return fail_on_file(error, outputs->trace.path, "write");
        if (outputs->wav &&
            !wav_write(outputs->wav, performance->sound, SAMPLE_RATE / TICKS_PER_SECOND, error))
            return false;
        if (outputs->video.draft.stream && !film(&outputs->video, performance, error))
            return false;
    }
    return true;
}

static bool keep_outputs(Outputs *outputs, const RunOptions *options, Studio *studio, Error *error)
{
    WavWriter *wav = outputs->wav;
    outputs->wav = NULL;
    if (options->shot)
        studio_draw(studio);
    return (!wav || wav_keep(wav, error)) &&
           (!options->trace || draft_keep(&outputs->trace, error)) &&
           (!options->video || draft_keep(&outputs->video.draft, error)) &&
           (!options->record || replay_save(outputs->replay, options->record, error)) &&
           (!options->shot || studio_save_picture(studio, options->shot, error));
}

static void print_result(const Run *run, const Call *call)
{
    ShortText hash = text_of_hash(ff_run_hash(run));
    if (call->json)
        print_json(json_pack("{ss si ss ss so}", "game", call->game->name, "ticks", run->ticks,
                             "outcome", outcome_name(run->outcome), "hash", hash.text, "state",
                             run_observe(run)));
    else
        printf("%s after %d tick%s (%s), hash %s\n", outcome_name(run->outcome), run->ticks,
               run->ticks == 1 ? "" : "s", text_of_time(run->ticks * TICK_SECONDS).text, hash.text);
}

static ExitStatus run_level(const Call *call)
{
    const RunOptions *options = call->options;
    Performance performance;
    Outputs outputs = {0};
    Error error;
    if (!check_ending("--shot", options->shot, ".png", &error) ||
        !check_ending("--sound", options->sound, ".wav", &error))
        return refuse(&error);
    catch_interrupt();
    bool done = performance_open(&performance, call, options->performance.inputs,
                                 options->shot || options->video, options->sound, &error) &&
                (performance_has_length(&performance) ||
                 fail(&error, "nothing says how long to run: give --inputs or --ticks")) &&
                open_outputs(&outputs, options, &performance, &error) &&
                open_video(&outputs.video, options, performance.studio, &error) &&
                play(&performance, &outputs, &error) &&
                keep_outputs(&outputs, options, performance.studio, &error) &&
                performance_finish(&performance, &error);
    if (done)
        print_result(performance.run, call);
    if (outputs.wav)
        wav_drop(outputs.wav);
    draft_drop(&outputs.trace);
    draft_drop(&outputs.video.draft);
    replay_close(outputs.replay);
    performance_close(&performance);
    return !done ? refuse(&error) : interrupted() ? EXIT_GAVE_UP : EXIT_YES;
}

const CliCommand run_command = {
    .name = "run",
    .operands = "LEVEL",
    .summary = "Play without a window",
    .least_operands = 1,
    .most_operands = 1,
    .options = &run_schema,
    .takes_extras = true,
    .takes_json = true,
    .run = run_level,
};
