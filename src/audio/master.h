/* What happens to the sum of all sounds: the room's reverb, and a limiter. */
#pragma once

#include "audio/tone.h"

enum { ROOM_LINES = 8, ROOM_DIFFUSERS = 4, ROOM_LONGEST = 4096 };

/* Starts as {0}. Eight delay lines feed each other, behind filters that blur each echo. */
typedef struct Room {
    float lines[ROOM_LINES + ROOM_DIFFUSERS][ROOM_LONGEST];
    float dulled[ROOM_LINES];
    unsigned frame;
    int blocks_to_ring;
} Room;

/* Adds the reverb of `sent` to `out`. It rests once it has rung out. */
void room_render(Room *room, const float *sent, double seconds, double damping, Block *out);

#define LIMITER_CEILING 0.89F /* -1 dBFS */

/* Starts as {0}. It plays one block late, so that it can turn down before a peak arrives. */
typedef struct Limiter {
    Block waiting;
    float waiting_peak, reduction;
    float drift_left, drift_right; /* taken out, since any offset wastes headroom */
} Limiter;

void limiter_apply(Limiter *limiter, Block *block);
