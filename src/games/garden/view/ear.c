#include "games/garden/view/ear.h"

#include "audio/synth.h"
#include "games/garden/rules/garden.h"
#include "games/garden/view/voice.h"

#include <speex/speex_echo.h>
#include <speex/speex_resampler.h>

enum {
    HEARD,
    PLAYED,
    ECHO_TAIL = 16 * VOICE_HOP, /* 267 ms, for the devices' delay and the room */
    RESAMPLER_QUALITY = 2,
    TOLD_EVERY = 4, /* hops: a voice that goes on is told less often, which keeps replays small */
};

/* The decibels of full scale that a command's loudness runs between. */
#define SOFTEST (-70.0)
#define LOUDEST (-10.0)

/* The share of an echo's power that is allowed for after the canceller. */
#define UNCANCELLED 0.5

struct Ear {
    SpeexResamplerState *resampler;
    SpeexEchoState *canceller;
    VoiceFinder *finder;
    float hop[2][VOICE_HOP];
    unsigned filled;
    double power[2]; /* lately */
    double coupling; /* share of the speakers' power that reaches the microphone */
    int untold;      /* hops */
    Utterance told;
    bool onset;
};

Ear *ear_open(void)
{
    Ear *ear = NEW(Ear, 1);
    int rate = VOICE_RATE;
    ear->resampler = speex_resampler_init(2, SAMPLE_RATE, VOICE_RATE, RESAMPLER_QUALITY, NULL);
    ear->canceller = speex_echo_state_init(VOICE_HOP, ECHO_TAIL);
    speex_echo_ctl(ear->canceller, SPEEX_ECHO_SET_SAMPLING_RATE, &rate);
    ear->finder = voice_finder_open();
    ear->coupling = 0.3;
    return ear;
}

void ear_close(Ear *ear)
{
    speex_resampler_destroy(ear->resampler);
    speex_echo_state_destroy(ear->canceller);
    voice_finder_close(ear->finder);
    free(ear);
}

/* Half scale leaves the canceller, which stops learning when it clips, room for a shout. */
static void cancel_echo(Ear *ear)
{
    spx_int16_t whole[2][VOICE_HOP], left[VOICE_HOP];
    for (int side = HEARD; side <= PLAYED; side++)
        for (int i = 0; i < VOICE_HOP; i++)
            whole[side][i] = (spx_int16_t)lrint(clamp(ear->hop[side][i], -1.9, 1.9) * 16384);
    speex_echo_cancellation(ear->canceller, whole[HEARD], whole[PLAYED], left);
    for (int i = 0; i < VOICE_HOP; i++)
        ear->hop[HEARD][i] = (float)left[i] / 16384;
}

/* A voice only adds to the microphone, so the lowest that it gets against the speakers is the echo.
 */
static void measure_coupling(Ear *ear)
{
    for (int side = HEARD; side <= PLAYED; side++)
        ear->power[side] =
            lerp(ear->power[side], voice_power(ear->hop[side], VOICE_HOP) + 1e-14, 0.05);
    if (ear->power[PLAYED] < 1e-6)
        return;
    double ratio = clamp(ear->power[HEARD] / ear->power[PLAYED], 1e-4, 10);
    if (ratio < ear->coupling)
        ear->coupling = lerp(ear->coupling, ratio, 0.02);
    else
        ear->coupling *= ear->told.voiced ? 1.001 : 1.02;
}

/* The canceller knows the room only at pitches that it has heard, so a new note gets through it at
 * first. The finder is told how strong such a note can be. */
static void analyse_hop(Ear *ear)
{
    measure_coupling(ear);
    cancel_echo(ear);
    for (int i = 0; i < VOICE_HOP; i++)
        ear->hop[PLAYED][i] *= (float)sqrt(UNCANCELLED * ear->coupling);
    Utterance now = voice_find(ear->finder, ear->hop[HEARD], ear->hop[PLAYED]);
    ear->onset |= now.onset;
    ear->untold += now.voiced;
    if (now.voiced != ear->told.voiced || now.onset || ear->untold >= TOLD_EVERY) {
        ear->told = now;
        ear->untold = 0;
    }
}

void ear_hear(Ear *ear, const float *heard, const float *played, int frames)
{
    const float *sides[2] = {heard, played};
    for (unsigned done = 0; done < (unsigned)frames;) {
        unsigned taken = 0, made = 0;
        for (unsigned side = HEARD; side <= PLAYED; side++) {
            taken = (unsigned)frames - done;
            made = VOICE_HOP - ear->filled;
            speex_resampler_process_float(ear->resampler, side, sides[side] + done, &taken,
                                          ear->hop[side] + ear->filled, &made);
        }
        done += taken;
        ear->filled = (ear->filled + made) % VOICE_HOP;
        if (made > 0 && ear->filled == 0)
            analyse_hop(ear);
    }
}

static int32_t in_steps_of(double step, double value)
{
    return to_thousandths(step * floor(value / step + 0.5));
}

void ear_tell(Ear *ear, Command *command)
{
    const Utterance *told = &ear->told;
    double loudness = clamp((told->decibels - SOFTEST) / (LOUDEST - SOFTEST), 0.02, 1);
    command->slots[SLOT_VOICE] = told->voiced ? in_steps_of(0.02, loudness) : 0;
    command->slots[SLOT_PITCH] = in_steps_of(0.5, told->hertz);
    command->slots[SLOT_BRIGHT] = in_steps_of(0.05, told->brightness);
    command->slots[SLOT_STEADY] = in_steps_of(0.05, told->steadiness);
    command->slots[SLOT_ONSET] = ear->onset;
    ear->onset = false;
}

void ear_hush(Ear *ear)
{
    ear->told = (Utterance){0};
}
