#include "audio/master.h"

#include "base/maths.h"

/* Frames; primes, so that echoes do not pile up. */
static const unsigned delays[ROOM_LINES + ROOM_DIFFUSERS] = {1433, 1777, 2111, 2473, 2843, 3203,
                                                             3571, 3989, 211,  337,  557,  863};
/* Keeps decaying sums out of the denormal numbers, which are slow. */
static const float floor_noise = 1e-18F;

static float diffuse(Room *room, float sample)
{
    for (int i = ROOM_LINES; i < ROOM_LINES + ROOM_DIFFUSERS; i++) {
        float delayed = room->lines[i][(room->frame - delays[i]) % ROOM_LONGEST];
        float fed = sample + 0.62F * delayed;
        room->lines[i][room->frame % ROOM_LONGEST] = fed;
        sample = delayed - 0.62F * fed;
    }
    return sample;
}

/* A Hadamard transform: each line gets some of every other, and no energy is gained. */
static void scatter(float *lines)
{
    for (int span = 1; span < ROOM_LINES; span *= 2)
        for (int i = 0; i < ROOM_LINES; i++)
            if (!(i & span)) {
                float a = lines[i], b = lines[i + span];
                lines[i] = (a + b) * 0.70710678F;
                lines[i + span] = (a - b) * 0.70710678F;
            }
}

void room_render(Room *room, const float *sent, double seconds, double damping, Block *out)
{
    for (int i = 0; i < BLOCK; i++)
        if (sent[i] != 0)
            room->blocks_to_ring = (int)(2 * seconds / BLOCK_SECONDS) + ROOM_LONGEST / BLOCK;
    if (room->blocks_to_ring == 0)
        return;
    room->blocks_to_ring--;
    float kept[ROOM_LINES], openness = (float)lerp(0.9, 0.15, damping);
    for (int line = 0; line < ROOM_LINES; line++)
        kept[line] = (float)pow(0.001, delays[line] / (seconds * SAMPLE_RATE));
    for (int i = 0; i < BLOCK; i++, room->frame++) {
        float input = diffuse(room, sent[i] + floor_noise) * 0.4F, echo[ROOM_LINES];
        for (int line = 0; line < ROOM_LINES; line++) {
            float delayed = room->lines[line][(room->frame - delays[line]) % ROOM_LONGEST];
            room->dulled[line] += (delayed - room->dulled[line]) * openness;
            echo[line] = room->dulled[line] * kept[line];
        }
        out->left[i] += (echo[0] - echo[3] + echo[4] - echo[7]) * 0.7F;
        out->right[i] += (echo[1] - echo[2] + echo[6] - echo[5]) * 0.7F;
        scatter(echo);
        for (int line = 0; line < ROOM_LINES; line++)
            room->lines[line][room->frame % ROOM_LONGEST] = echo[line] + input;
    }
}

/* Returns the peak. */
static float remove_drift(float *samples, float *drift)
{
    float peak = 0;
    for (int i = 0; i < BLOCK; i++) {
        samples[i] -= *drift;
        *drift += samples[i] * 0.0012F;
        peak = fabsf(samples[i]) > peak ? fabsf(samples[i]) : peak;
    }
    if (fabsf(*drift) < 1e-12F)
        *drift = 0;
    return peak;
}

void limiter_apply(Limiter *limiter, Block *block)
{
    static const double release = 1 - BLOCK_SECONDS / 0.25;
    float peak = remove_drift(block->left, &limiter->drift_left);
    peak = fmaxf(peak, remove_drift(block->right, &limiter->drift_right));
    double needed =
        1 - LIMITER_CEILING / greater(fmaxf(peak, limiter->waiting_peak), LIMITER_CEILING);
    float from = limiter->reduction, to = (float)greater(needed, from * release - 1e-9);
    Block due = limiter->waiting;
    limiter->waiting = *block;
    limiter->waiting_peak = peak;
    limiter->reduction = to;
    for (int i = 0; i < BLOCK; i++) {
        float gain = 1 - (from + (to - from) * (float)(i + 1) / BLOCK);
        block->left[i] = due.left[i] * gain;
        block->right[i] = due.right[i] * gain;
    }
}
