#include "games/garden/view/voice.h"

#include "base/maths.h"
#include "base/memory.h"
#include "games/garden/view/spectrum.h"

#include <string.h>

/* Counts are hops of a sixtieth of a second, and rates are shares for each hop. */
enum { QUICK_STRIDE = 4, SLOW_STRIDE = 13, HISTORY = 2 * SLOW_STRIDE + 1, LEARNING_DELAY = 4 };

static const struct {
    double faintest;             /* dBFS */
    double prominence;           /* times the noise beneath it */
    double clear, still_clear;   /* clarity to begin a pitched run, and to go on with one */
    double glide;                /* most octaves between two hops of one run */
    int confirmed;               /* hops of pitch before it counts */
    int grace;                   /* hops for which a new pitch counts without wavering */
    int waver_holds;             /* hops for which a waver vouches for the run */
    double waver_rate;           /* of the averages that it is judged from */
    double waver_least;          /* square radians */
    double waver_ratio;          /* of the phase's change to the level's */
    double waver_sure;           /* square radians that no noise gives */
    double noise_rate, hum_rate; /* how fast the floor learns sound without a pitch, and with */
    double echo_fade;            /* of the speakers' power */
    double syllable;             /* decibels of rise that make an onset */
    double new_note;             /* octaves of step that make one */
    int onset_gap;
} tuning = {
    .faintest = -70,
    .prominence = 7,
    .clear = 0.72,
    .still_clear = 0.55,
    .glide = 0.13,
    .confirmed = 3,
    .grace = 20,
    .waver_holds = 40,
    .waver_rate = 0.025,
    .waver_least = 0.0006,
    .waver_ratio = 2.6,
    .waver_sure = 0.5,
    .noise_rate = 0.1,
    .hum_rate = 0.001,
    .echo_fade = 0.88,
    .syllable = 4,
    .new_note = 0.1,
    .onset_gap = 8,
};

/* Mean squares, of how unevenly the strongest partial moves over strides of one length. */
typedef struct Waver {
    double phase, level;
} Waver;

struct VoiceFinder {
    Analyser analyser;
    float heard[WINDOW], played[WINDOW];
    Spectrum history[HISTORY];
    int newest;
    float noise[BINS], speakers[BINS];

    double hertz;
    int run, gap; /* hops of unbroken pitch, and hops without one */
    Waver quick, slow;
    int vouched;
    bool machine; /* the last long pitch was steady, so new ones get no grace */
    double valley, note, usual_octave, wander;
    int since_onset;
    int unheard; /* hops since a pitch last held */
    bool voiced;
};

VoiceFinder *voice_finder_open(void)
{
    VoiceFinder *finder = NEW(VoiceFinder, 1);
    analyser_open(&finder->analyser);

    return finder;
}

void voice_finder_close(VoiceFinder *finder)
{
    analyser_close(&finder->analyser);
    free(finder);
}

static const Spectrum *hops_ago(const VoiceFinder *finder, int hops)
{
    return &finder->history[(finder->newest + HISTORY - hops) % HISTORY];
}

static void slide(float window[WINDOW], const float *hop)
{
    memmove(window, window + VOICE_HOP, (WINDOW - VOICE_HOP) * sizeof *window);
    memcpy(window + WINDOW - VOICE_HOP, hop, VOICE_HOP * sizeof *window);
}

/* Sums of four samples leave out the hiss that only some rates carry. */
double voice_power(const float *samples, int count)
{
    double sum = 0;
    for (int i = 0; i + 3 < count; i += 2) {
        double mean = (samples[i] + samples[i + 1] + samples[i + 2] + samples[i + 3]) / 4;
        sum += mean * mean;
    }
    return 2 * sum / count;
}

static double sum_of(const float power[BINS])
{
    double sum = 0;
    for (int bin = FIRST_BIN; bin < BINS; bin++)
        sum += power[bin];
    return sum;
}

/* The speakers' recent peaks, since their echo comes late and rings on. */
static void follow_speakers(VoiceFinder *finder, const float *played)
{
    slide(finder->played, played);
    Spectrum spectrum = {0};
    if (voice_power(finder->played, WINDOW) > 0)
        analyser_spectrum(&finder->analyser, finder->played, &spectrum);
    for (int bin = FIRST_BIN; bin < BINS; bin++) {
        double fading = tuning.echo_fade * finder->speakers[bin];
        finder->speakers[bin] = (float)greater(spectrum.power[bin], fading > 1e-14 ? fading : 0);
    }
}

/* Fills `clean` with what stands above the noise and the echo, and returns by how many times. */
static double take_away_noise(const VoiceFinder *finder, float clean[BINS])
{
    const float *power = hops_ago(finder, 0)->power;
    double sum = 0, beneath = 1e-20;
    for (int bin = FIRST_BIN; bin < BINS; bin++) {
        double noise = finder->noise[bin] + finder->speakers[bin];
        clean[bin] = (float)greater(power[bin] - 2 * noise, 0);
        sum += clean[bin];
        beneath += clean[bin] * noise / (power[bin] + 1e-20);
    }
    return sum / beneath;
}

/* A click rings with a pitch too, but is gone before the window has passed. */
static bool is_sustained(const VoiceFinder *finder)
{
    double middle = voice_power(finder->heard + VOICE_HOP, VOICE_HOP);
    return voice_power(finder->heard + 2 * VOICE_HOP, VOICE_HOP) > 0.2 * middle &&
           middle > 0.2 * voice_power(finder->heard, VOICE_HOP);
}

static void follow_pitch(VoiceFinder *finder, const float clean[BINS], bool audible)
{
    Pitch pitch = {0};
    if (audible && is_sustained(finder))
        pitch = analyser_pitch(&finder->analyser, clean, finder->run ? finder->hertz : 0);
    if (pitch.clarity < (finder->voiced ? tuning.still_clear : tuning.clear)) {
        finder->run = 0;
        finder->gap = lesser_int(finder->gap + 1, 1000);
        return;
    }
    bool glides = finder->run > 0 && fabs(log2(pitch.hertz / finder->hertz)) < tuning.glide;
    finder->run = glides ? lesser_int(finder->run + 1, 1000) : 1;
    finder->hertz = pitch.hertz;
    finder->gap = 0;
}

/* A steady partial's phase advances evenly. Noise and beats disturb its phase and its level alike;
 * only a change of pitch disturbs the phase alone. */
static bool wavers(const VoiceFinder *finder, int peak, int stride, Waver *waver)
{
    int measures = finder->run - 2 * stride - 2;
    if (measures < 1)
        return false;
    double phase = 0, level = 0;
    for (int i = 0; i < 3; i++) {
        const Spectrum *spectrum = hops_ago(finder, i * stride);
        double weight = i == 1 ? -2 : 1;
        phase += weight * atan2(spectrum->bins[peak].i, spectrum->bins[peak].r);
        level += weight * 0.5 * log(spectrum->power[peak] + 1e-20);
    }
    phase = wrap_angle(phase);
    double rate = greater(tuning.waver_rate, 1.0 / measures);
    waver->phase = lerp(waver->phase, phase * phase, rate);
    waver->level = lerp(waver->level, level * level, rate);
    /* Few measures can be uneven by chance. */
    double ratio = tuning.waver_ratio * (1 + 20.0 / measures);
    double needed = lesser(tuning.waver_least + ratio * waver->level, tuning.waver_sure);
    return measures > 5 && waver->phase > needed;
}

/* The highest of the strong harmonics, which a waver moves the most. */
static int telling_bin(const float clean[BINS], double hertz)
{
    int peak = FIRST_BIN;
    for (int bin = FIRST_BIN; bin < BINS; bin++)
        peak = clean[bin] > clean[peak] ? bin : peak;
    for (int harmonic = 6; harmonic > 1; harmonic--) {
        int bin = (int)(harmonic * hertz / BIN_HERTZ + 0.5);
        if (bin > peak && bin < BINS && clean[bin] > 0.08 * clean[peak])
            return bin;
    }
    return peak;
}

static void judge_waver(VoiceFinder *finder, const float clean[BINS])
{
    int peak = telling_bin(clean, finder->hertz);
    bool quickly = wavers(finder, peak, QUICK_STRIDE, &finder->quick);
    bool slowly = wavers(finder, peak, SLOW_STRIDE, &finder->slow);
    finder->vouched -= finder->vouched > 0;
    if (quickly || slowly) {
        finder->vouched = tuning.waver_holds;
        finder->machine = false;
    } else if (finder->run > HISTORY + tuning.grace && !finder->vouched) {
        finder->machine = true;
    }
}

static bool is_voiced(const VoiceFinder *finder)
{
    bool goes_on = finder->voiced && finder->gap < 2;
    bool trusted = finder->vouched || (!finder->machine && finder->run < tuning.grace);
    return trusted && (finder->run >= tuning.confirmed || goes_on);
}

/* The floor learns from a little while ago, so that a voice's first moments are not part of it. */
static void learn_the_room(VoiceFinder *finder)
{
    const float *power = hops_ago(finder, LEARNING_DELAY)->power;
    bool quiet = finder->unheard > 3 * LEARNING_DELAY;
    double rise = quiet ? tuning.noise_rate : finder->voiced ? 0 : tuning.hum_rate;
    double fall = quiet ? tuning.noise_rate : 0.1 * tuning.noise_rate;

    for (int bin = FIRST_BIN; bin < BINS; bin++) {
        double noise = finder->noise[bin];
        double rate = power[bin] > noise ? rise : fall;
        finder->noise[bin] = (float)lerp(noise, power[bin] + 1e-14, rate);
    }
}

static bool is_onset(VoiceFinder *finder, const Utterance *now)
{
    double octave = log2(finder->hertz);
    bool rises = !finder->voiced || now->decibels > finder->valley + tuning.syllable;
    bool steps = fabs(octave - finder->note) > tuning.new_note;
    finder->note = lerp(finder->note, octave, 0.15);
    finder->valley = lesser(finder->valley + 0.25, now->decibels);
    if (!(rises || steps) || finder->since_onset < tuning.onset_gap) {
        finder->valley =
            finder->since_onset < tuning.onset_gap / 2 ? now->decibels : finder->valley;
        return false;
    }
    finder->since_onset = 0;
    finder->note = octave;
    return true;
}

static double steadiness(VoiceFinder *finder)
{
    double octave = log2(finder->hertz);
    if (finder->usual_octave == 0)
        finder->usual_octave = octave;
    finder->wander = lerp(finder->wander, lesser(fabs(octave - finder->usual_octave), 0.4), 0.04);
    finder->usual_octave = lerp(finder->usual_octave, octave, 0.04);
    return 1 - clamp((finder->wander - 0.01) / 0.2, 0, 1);
}

/* The middle of the spectrum, from 150 hertz to 1700. */
static double brightness(const float clean[BINS])
{
    double sum = 1e-20, moment = 1e-20;
    for (int bin = FIRST_BIN; bin < BINS; bin++) {
        double weight = sqrt(clean[bin]) * sqrt(sqrt(clean[bin]));
        sum += weight;
        moment += weight * bin * BIN_HERTZ;
    }
    return clamp(log2(moment / sum / 150) / 3.5, 0, 1);
}

Utterance voice_find(VoiceFinder *finder, const float *heard, const float *played)
{
    slide(finder->heard, heard);
    finder->newest = (finder->newest + 1) % HISTORY;
    analyser_spectrum(&finder->analyser, finder->heard, &finder->history[finder->newest]);
    follow_speakers(finder, played);

    float clean[BINS] = {0};
    double prominence = take_away_noise(finder, clean);
    Utterance now = {.decibels = 10 * log10(sum_of(clean) + 1e-12)};
    follow_pitch(finder, clean, now.decibels > tuning.faintest && prominence > tuning.prominence);
    judge_waver(finder, clean);
    now.voiced = is_voiced(finder);
    finder->since_onset = lesser_int(finder->since_onset + 1, 1000);
    if (now.voiced) {
        now.hertz = finder->hertz;
        now.onset = is_onset(finder, &now);
        now.steadiness = steadiness(finder);
        now.brightness = brightness(clean);
    }
    finder->voiced = now.voiced;
    bool holds = now.voiced || finder->run >= tuning.confirmed;
    finder->unheard = holds ? 0 : lesser_int(finder->unheard + 1, 1000);
    learn_the_room(finder);
    return now;
}
