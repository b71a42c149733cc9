#include "games/garden/view/spectrum.h"

#include "base/maths.h"

static const struct {
    double lowest, highest; /* hertz, with room for a voice that drops below its range */
    double octave_cost;     /* clarity that a pitch must gain to win over its octave above */
    double jump_cost;       /* and to win at an octave from the last pitch */
} tuning = {
    .lowest = 56,
    .highest = 1060,
    .octave_cost = 0.035,
    .jump_cost = 0.06,
};

/* How like itself a sound is at each lag: the transform of its power. */
static void likeness_of(const Analyser *analyser, const float *power, int first, float *likeness)
{
    kiss_fft_cpx bins[LAG_STEPS * TRANSFORM / 2 + 1] = {{0}};
    for (int bin = first; bin < BINS; bin++)
        bins[bin].r = power[bin];
    kiss_fftri(analyser->back, bins, likeness);
}

void analyser_open(Analyser *analyser)
{
    analyser->forward = kiss_fftr_alloc(TRANSFORM, 0, NULL, NULL);
    analyser->back = kiss_fftr_alloc(LAG_STEPS * TRANSFORM, 1, NULL, NULL);
    float ones[WINDOW];
    for (int i = 0; i < WINDOW; i++) {
        analyser->window[i] = (float)(0.5 - 0.5 * cos(TAU * (i + 0.5) / WINDOW));
        ones[i] = 1;
    }
    Spectrum spectrum;
    analyser_spectrum(analyser, ones, &spectrum);
    likeness_of(analyser, spectrum.power, 0, analyser->window_likeness);
}

void analyser_close(Analyser *analyser)
{
    kiss_fftr_free(analyser->forward);
    kiss_fftr_free(analyser->back);
}

void analyser_spectrum(const Analyser *analyser, const float samples[WINDOW], Spectrum *spectrum)
{
    float windowed[TRANSFORM] = {0};
    kiss_fft_cpx bins[TRANSFORM / 2 + 1];
    for (int i = 0; i < WINDOW; i++)
        windowed[i] = samples[i] * analyser->window[i];
    kiss_fftr(analyser->forward, windowed, bins);
    const float scale = 2 / (0.375F * WINDOW * TRANSFORM);
    for (int bin = 0; bin < BINS; bin++) {
        spectrum->bins[bin] = bins[bin];
        spectrum->power[bin] = scale * (bins[bin].r * bins[bin].r + bins[bin].i * bins[bin].i);
    }
}

/* Boersma's method: dividing by the window's own likeness undoes the fading at long lags. */
Pitch analyser_pitch(const Analyser *analyser, const float power[BINS], double last_hertz)
{
    float likeness[LAG_STEPS * TRANSFORM];
    likeness_of(analyser, power, FIRST_BIN, likeness);
    const double lag_rate = LAG_STEPS * VOICE_RATE;
    int longest = (int)(lag_rate / tuning.lowest);
    float scale = analyser->window_likeness[0] / (likeness[0] + 1e-20F);
    for (int lag = 0; lag <= longest + 1; lag++)
        likeness[lag] *= scale / analyser->window_likeness[lag];

    Pitch best = {0};
    double best_score = -INFINITY, valley = 1;
    for (int lag = 1; lag <= longest; lag++) {
        double before = likeness[lag - 1], here = likeness[lag], after = likeness[lag + 1];
        valley = lesser(valley, here);
        if (here <= before || here < after || here < 0.3 || valley > 0.1)
            continue;
        double shift = 0.5 * (before - after) / (before - 2 * here + after);
        Pitch pitch = {lag_rate / (lag + shift), lesser(here - 0.25 * (before - after) * shift, 1)};
        double jump = last_hertz > 0 ? lesser(fabs(log2(pitch.hertz / last_hertz)), 1) : 0;
        double score =
            pitch.clarity + tuning.octave_cost * log2(pitch.hertz) - tuning.jump_cost * jump;
        if (score > best_score) {
            best = pitch;
            best_score = score;
        }
    }
    return best.hertz <= tuning.highest ? best : (Pitch){0};
}
