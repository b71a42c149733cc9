#include "cli/performance.h"

#include "base/file.h"

#include <string.h>

static const Property performance_properties[] = {
    {FIELD(PerformanceOptions, inputs, TEXT), .help = "an input script, or a replay, to play",
     .flags = READS_FILE},
    {FIELD(PerformanceOptions, ticks, INT), .help = "to play; there are 120 in a second",
     .most = MOST_TICKS},
    {FIELD(PerformanceOptions, seed, TEXT), .form = "N",
     .help = "of the random numbers; by default 0, or the replay's"},
};

const Schema performance_options_schema = {
    .name = "options",
    SCHEMA_OF(PerformanceOptions, performance_properties),
    .defaults = &(const PerformanceOptions){.picture = PICTURE_DEFAULTS, .ticks = -1},
    .base = &picture_options_schema,
};

bool check_ending(const char *option, const char *path, const char *ending, Error *error)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    return !dot || strchr(dot, '/') || text_ends_with(path, ending) ||
           fail(error, "%s writes only %s files", option, ending) || fail_in(error, path);
}

static bool take_replay(Performance *performance, const Game *game, const char *text,
                        uint64_t *seed, Error *error)
{
    Replay *replay = replay_parse(text, error);
    bool fits = replay && (replay->game == game || fail(error, "it is a replay of %s, not of %s",
                                                        replay->game->name, game->name));
    if (fits) {
        performance->script = replay->script;
        replay->script = (Script){0};
        performance->assisted = replay->assisted;
        *seed = replay->seed;
    }
    replay_close(replay);
    return fits;
}

static bool read_inputs(Performance *performance, const Game *game, uint64_t *seed, Error *error)
{
    char *text = file_read_text(performance->inputs, REPLAY_MOST_BYTES, error);
    if (!text)
        return false;
    bool read = text_is_replay(text)
                    ? take_replay(performance, game, text, seed, error)
                    : script_parse(&performance->script, text, (Place){1, 1}, error);
    free(text);
    return read || fail_in(error, performance->inputs);
}

static bool open_extras(Performance *performance, const Call *call, Error *error)
{
    const RunExtras *extras = view_of(call->game)->extras;
    if (!extras)
        return true;
    performance->extra_state = extras->open(call->level, call->extras, error);
    if (!performance->extra_state)
        return false;
    performance->extras = extras;
    performance->extras_have_more = extras->feeds(performance->extra_state);
    return true;
}

Quality performance_quality(const PerformanceOptions *options)
{
    return options->picture.quality < 0 ? QUALITY_HIGH : (Quality)options->picture.quality;
}

bool performance_open(Performance *performance, const Call *call, const char *inputs, bool picture,
                      bool sound, Error *error)
{
    const PerformanceOptions *options = call->options;
    *performance = (Performance){
        .options = options, .inputs = inputs, .script = {.channels = call->game->channels}};
    StudioSetup setup = {picture, sound, 1280, 720, performance_quality(options)};
    uint64_t seed = 0;
    if (!parse_size(options->picture.size, &setup.width, &setup.height, error) ||
        (inputs && !read_inputs(performance, call->game, &seed, error)) ||
        !parse_seed(options->seed, &seed, error) || !open_extras(performance, call, error))
        return false;
    performance->run = ff_run_start(call->level, seed);
    setup.sound |= performance->extras && performance->extras->listens(performance->extra_state);
    if (!setup.picture && !setup.sound)
        return true;
    performance->studio = studio_open(performance->run, setup, error);
    return performance->studio;
}

static bool is_fed(const Performance *performance)
{
    return performance->extras && performance->extras->feeds(performance->extra_state);
}

bool performance_has_length(const Performance *performance)
{
    return performance->options->ticks >= 0 || performance->inputs || is_fed(performance);
}

bool performance_is_over(const Performance *performance)
{
    const Run *run = performance->run;
    if (run->outcome != FF_PLAYING)
        return true;
    if (performance->options->ticks >= 0)
        return run->ticks >= performance->options->ticks;
    return run->ticks >= performance->script.ticks && !performance->extras_have_more;
}

bool performance_step(Performance *performance, Error *error)
{
    Run *run = performance->run;
    performance->command = script_command(&performance->script, run->ticks);
    if (is_fed(performance))
        performance->extras_have_more = performance->extras->feed(
            performance->extra_state, performance->sound, &performance->command);
    if (!ff_run_step(run, &performance->command, error)) {
        fail_at(error, script_place(&performance->script, run->ticks), "%s", error->what);
        return fail_in(error, performance->inputs ? performance->inputs : run->level->path);
    }
    if (performance->studio)
        performance->sound = studio_follow(performance->studio, &performance->command);
    return true;
}

bool performance_finish(Performance *performance, Error *error)
{
    return !performance->extras ||
           performance->extras->finish(performance->extra_state, performance->run, error);
}

void performance_close(Performance *performance)
{
    if (performance->extras)
        performance->extras->close(performance->extra_state);
    if (performance->studio)
        studio_close(performance->studio);
    ff_run_close(performance->run);
    script_free(&performance->script);
}
