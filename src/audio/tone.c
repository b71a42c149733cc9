#include "audio/tone.h"

#include "base/maths.h"

static const double shortest_attack = 0.002, shortest_decay = 0.02;
static const double sixty_decibels = 6.907755278982137; /* ln 1000 */

double note_hertz(double note)
{
    return 440 * exp2((note - 69) / 12);
}

static double settling(double amount, double time, double age)
{
    return amount == 0 ? 0 : amount * exp(-age / (time > 0 ? time : 0.1));
}

static double swing(double amount, double rate, double age)
{
    return amount == 0 ? 0 : amount * sin(TAU * (rate > 0 ? rate : 5) * age);
}

static double wander(Wander *state, double rate, Random *random)
{
    state->share += clamp((rate > 0 ? rate : 12) * BLOCK_SECONDS, 0, 1);
    if (state->share >= 1)
        *state = (Wander){state->to, random_between(random, -1, 1), state->share - 1};
    return lerp(state->from, state->to, smoothstep(0, 1, state->share));
}

static double attack_of(const Layer *layer)
{
    return greater(layer->attack, shortest_attack);
}

/* From 0 as the decay begins, to 1 when it is 60 dB down. */
static double decayed(const Layer *layer, double age, double length)
{
    return (age - attack_of(layer) - layer->hold - length) / greater(layer->decay, shortest_decay);
}

static double envelope(const Layer *layer, double age, double length)
{
    double gone = decayed(layer, age, length);
    if (gone > 0)
        return greater(exp(-sixty_decibels * gone) - 0.001, 0);
    return smoothstep(0, attack_of(layer), age);
}

static float within_cycle(float turns)
{
    float rest = turns - (float)(int)turns;
    return rest < 0 ? rest + 1 : rest;
}

/* Within 0.0001 of the sine, for 0 to 1 turns. */
static float sine(float turns)
{
    float x = 0.25F - fabsf(fabsf(turns - 0.75F) - 0.5F), squared = x * x;
    return x * (6.28128F - squared * (41.0952F - squared * 73.5855F));
}

/* Rounds off the jump in a wave, which would otherwise alias. */
static float eased_jump(float phase, float step)
{
    float after = phase / step - 1, before = (phase - 1) / step + 1;
    return after < 0 ? -after * after : before > 0 ? before * before : 0;
}

static float wave_at(Wave wave, float phase, float step, float duty)
{
    switch (wave) {
    case WAVE_TRIANGLE:
        return 1 - 4 * fabsf(fabsf(phase - 0.75F) - 0.5F);
    case WAVE_SAW:
        return 2 * phase - 1 - eased_jump(phase, step);
    case WAVE_SQUARE:
        return (phase < duty ? 2 - 2 * duty : -2 * duty) + eased_jump(phase, step) -
               eased_jump(within_cycle(phase - duty), step);
    default:
        return sine(phase);
    }
}

/* How far a phase has gone after some frames. No frame need wait for the one before it. */
static float turns_after(int frames, float step, float slide)
{
    return (float)frames * (step + slide * (float)(frames - 1) / 2);
}

static void oscillate(const Layer *layer, LayerState *state, double hertz, double age, float *out)
{
    float step = (float)clamp(hertz / SAMPLE_RATE, 1e-6, 0.45);
    float now = state->step > 0 ? state->step : step, slide = (step - now) / BLOCK;
    float duty = layer->duty > 0 ? (float)clamp(layer->duty, 0.02, 0.98) : 0.5F;
    double radians =
        layer->fm_time > 0 ? settling(layer->fm_depth, layer->fm_time, age) : layer->fm_depth;
    float depth = (float)clamp(radians / TAU, 0, 100);
    float ratio = layer->fm_ratio > 0 ? (float)lesser(layer->fm_ratio, 100) : 1;
    float phases[BLOCK], start = state->phase, fm_start = state->fm_phase;
    for (int i = 0; i < BLOCK; i++)
        phases[i] = within_cycle(start + turns_after(i, now, slide));
    for (int i = 0; depth > 0 && i < BLOCK; i++) {
        float bend = sine(within_cycle(fm_start + ratio * turns_after(i, now, slide)));
        phases[i] = within_cycle(phases[i] + depth * bend);
    }
    for (int i = 0; i < BLOCK; i++)
        out[i] = wave_at(layer->wave, phases[i], now + slide * (float)i, duty);
    state->phase = within_cycle(start + turns_after(BLOCK, now, slide));
    if (depth > 0)
        state->fm_phase = within_cycle(fm_start + ratio * turns_after(BLOCK, now, slide));
    state->step = step;
}

/* A state-variable filter in the form that stays stable while its cutoff moves. */
static void filter(const Layer *layer, LayerState *state, double cutoff, float *samples)
{
    float g = (float)tan(PI * clamp(cutoff, 20, 20000) / SAMPLE_RATE);
    float damping = (float)lerp(1.414, 0.1, clamp(layer->resonance, 0, 1));
    float scale = 1 / (1 + g * (g + damping));
    /* Multiplied out, so that each frame waits for the one before it as little as it can. */
    float into_band = 2 * scale * g, into_low = into_band * g, band_kept = 2 * scale - 1;
    float band_state = state->band, low_state = state->low;
    for (int i = 0; i < BLOCK; i++) {
        float gap = samples[i] - low_state;
        float next_band = band_kept * band_state + into_band * gap;
        float next_low = low_state + into_band * band_state + into_low * gap;
        float band = (band_state + next_band) / 2, low = (low_state + next_low) / 2;
        band_state = next_band;
        low_state = next_low;
        samples[i] = layer->filter == FILTER_LOW    ? low
                     : layer->filter == FILTER_BAND ? band * damping
                                                    : samples[i] - damping * band - low;
    }
    state->band = band_state;
    state->low = low_state;
}

static void make_wave(Tone *tone, const Layer *layer, LayerState *state, double age, float *out)
{
    double semitones = settling(layer->sweep, layer->sweep_time, age) + layer->glide * age +
                       swing(layer->vibrato, layer->vibrato_rate, age);
    if (layer->flutter != 0)
        semitones += layer->flutter * wander(&state->flutter, layer->flutter_rate, &tone->random);
    double hertz = tone->hertz * (layer->ratio > 0 ? layer->ratio : 1) * exp2(semitones / 12);
    if (layer->wave == WAVE_NOISE)
        for (int i = 0; i < BLOCK; i++)
            out[i] = (float)random_between(&tone->random, -1, 1);
    else
        oscillate(layer, state, hertz, age, out);

    double octaves = settling(layer->cutoff_sweep, layer->cutoff_time, age) + tone->brighter;
    if (layer->filter != FILTER_NONE)
        filter(layer, state, (layer->cutoff > 0 ? layer->cutoff : 1000) * exp2(octaves), out);
    float drive = (float)clamp(layer->drive, 0, 100);
    for (int i = 0; drive > 0 && i < BLOCK; i++)
        out[i] = out[i] * (1 + drive) / (1 + drive * fabsf(out[i]));
}

static void render_layer(Tone *tone, const Layer *layer, LayerState *state, double age, Block *out)
{
    double gain = tone->gain * layer->gain * envelope(layer, age, tone->length);
    gain *= 1 - layer->tremolo / 2 + swing(layer->tremolo / 2, layer->tremolo_rate, age);
    if (layer->sputter != 0)
        gain *= 1 - layer->sputter / 2 *
                        (1 + wander(&state->sputter, layer->flutter_rate, &tone->random));
    gain = gain > 1e-6 ? lesser(gain, 100) : 0;
    if (gain == 0 && state->left == 0 && state->right == 0)
        return;
    double pan = clamp(tone->pan + layer->pan, -1, 1);
    float left = (float)(gain * sqrt(1 - pan)), right = (float)(gain * sqrt(1 + pan));
    float wave[BLOCK];
    make_wave(tone, layer, state, age, wave);
    for (int i = 0; i < BLOCK; i++) {
        float share = (float)(i + 1) / BLOCK;
        out->left[i] += wave[i] * (state->left + (left - state->left) * share);
        out->right[i] += wave[i] * (state->right + (right - state->right) * share);
    }
    state->left = left;
    state->right = right;
}

bool tone_render(Tone *tone, Block *out)
{
    tone->age += BLOCK_SECONDS;
    bool sounding = false;
    for (int i = 0; i < PATCH_LAYERS; i++) {
        const Layer *layer = &tone->patch.layers[i];
        double age = tone->age - layer->delay;
        if (layer->gain > 0 && age > 0)
            render_layer(tone, layer, &tone->layers[i], age, out);
        sounding |= layer->gain > 0 && decayed(layer, age, tone->length) < 1;
    }
    return sounding;
}

void tone_release(Tone *tone)
{
    /* A layer that is still rising falls from where it has got to. */
    for (int i = 0; i < PATCH_LAYERS; i++) {
        Layer *layer = &tone->patch.layers[i];
        double age = tone->age - layer->delay;
        layer->gain *= envelope(layer, age, tone->length);
        layer->attack = layer->hold = 0;
        layer->hold = age - attack_of(layer);
    }
    tone->length = 0;
}
