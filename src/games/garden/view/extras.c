#include "games/garden/view/extras.h"

#include "audio/synth.h"
#include "games/garden/rules/garden.h"
#include "games/garden/view/ear.h"
#include "games/garden/view/model.h"
#include "games/garden/view/recording.h"

enum {
    TICK_FRAMES = SAMPLE_RATE / TICKS_PER_SECOND,
    ECHO_TICKS = 6, /* 50 ms, one of which has passed when a tick's sound is handed back */
};

typedef struct Options {
    const Node *origin;
    const char *voice, *model;
    double feedback;
} Options;

#define NO_FEEDBACK (-200.0)

static const Property properties[] = {
    {FIELD(Options, voice, TEXT), .help = "a sound file to hear in place of the microphone",
     .flags = READS_FILE},
    {FIELD(Options, feedback, NUMBER), .least = NO_FEEDBACK, .most = 20,
     .help = "mix the run's own sound into what it hears, 50 ms late, at these decibels"},
    {FIELD(Options, model, TEXT), .help = "save the plant as a .glb, .gltf, .ply or .obj file",
     .flags = WRITES_FILE},
};
static const Options defaults = {.feedback = NO_FEEDBACK};
static const Schema schema = {"garden options", SCHEMA_OF(Options, properties),
                              .defaults = &defaults};

typedef struct Extras {
    Options options;
    Recording *recording;
    Ear *ear;
    float played[ECHO_TICKS][TICK_FRAMES];
    int ticks, voiced_ticks;
} Extras;

static void *open_extras(const Level *level, const void *record, Error *error)
{
    (void)level;
    const Options *options = record ? record : &defaults;
    if (options->model && !model_path_check(options->model, error))
        return NULL;
    Recording *recording = options->voice ? recording_open(options->voice, error) : NULL;
    if (options->voice && !recording)
        return NULL;
    Extras *extras = NEW(Extras, 1);
    extras->options = *options;
    extras->recording = recording;
    extras->ear = ear_open();
    return extras;
}

static bool listens(const void *context)
{
    const Extras *extras = context;
    return extras->options.feedback > NO_FEEDBACK;
}

static bool feeds(const void *context)
{
    const Extras *extras = context;
    return extras->recording || listens(extras);
}

static bool feed(void *context, const float *sound, Command *command)
{
    Extras *extras = context;
    float heard[TICK_FRAMES] = {0};
    bool more = extras->recording && recording_read(extras->recording, heard, TICK_FRAMES);
    float *played = extras->played[extras->ticks++ % ECHO_TICKS];
    if (listens(extras)) {
        const float *echo = extras->played[extras->ticks % ECHO_TICKS];
        float gain = (float)pow(10, extras->options.feedback / 20);
        for (int i = 0; i < TICK_FRAMES; i++) {
            played[i] = sound ? 0.5F * (sound[2 * i] + sound[2 * i + 1]) : 0;
            heard[i] += gain * echo[i];
        }
    }
    ear_hear(extras->ear, heard, played, TICK_FRAMES);
    ear_tell(extras->ear, command);
    extras->voiced_ticks += command->slots[SLOT_VOICE] > 0;
    return more;
}

/* On standard error, which leaves the output to the run's result. */
static void tell_what_was_heard(const Extras *extras, const Garden *garden)
{
    fprintf(stderr, "%s: ", extras->options.voice);
    if (extras->voiced_ticks)
        fprintf(stderr, "heard a voice for %.1f of %.1f s", extras->voiced_ticks * TICK_SECONDS,
                extras->ticks * TICK_SECONDS);
    else
        fputs("heard no voice", stderr);
    if (garden_length(garden) > 0)
        fprintf(stderr, "; %.2f m grew\n", garden_length(garden));
    else
        fputs("; nothing grew (noise, a whisper and a machine's even tone do not count)\n", stderr);
}

static bool finish(void *context, const Run *run, Error *error)
{
    const Extras *extras = context;
    const Garden *garden = run->state;
    if (extras->recording && !recording_was_whole(extras->recording, error))
        return false;
    if (extras->recording)
        tell_what_was_heard(extras, garden);
    return !extras->options.model ||
           model_save(extras->options.model, run->level->definition, &garden->bed, error);
}

static void close_extras(void *context)
{
    Extras *extras = context;
    if (extras->recording)
        recording_close(extras->recording);
    ear_close(extras->ear);
    free(extras);
}

const RunExtras garden_extras = {&schema, open_extras, feeds, listens, feed, finish, close_extras};
