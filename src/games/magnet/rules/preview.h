/* What a shot would do, found by playing a copy of the run. It can be worked out a few ticks at a
 * time, so that a crowded room never holds up a frame. */
#pragma once

#include "games/magnet/rules/magnet.h"

enum {
    PREVIEW_TICKS = 180,
    PREVIEW_STRIDE = 6, /* ticks between two poses of a track */
    PREVIEW_POSES = PREVIEW_TICKS / PREVIEW_STRIDE + 1,
    PREVIEW_TRACKS = 12,
};

typedef struct PreviewTrack {
    int thing;       /* NO_THING for the robot */
    double furthest; /* m from its first pose */
    bool gone;       /* it breaks, falls out or dies */
    Pose poses[PREVIEW_POSES];
} PreviewTrack;

typedef struct Preview {
    /* The robot, then the loose things nearest to where the shot lands. */
    PreviewTrack tracks[PREVIEW_TRACKS];
    int track_count;
    int pose_count; /* so far; the first is the present */
    int ticks;

    const MagnetLevel *level;
    MagnetState *state; /* the copy, as far as it has been played */
    void *scratch;
    Command command;
    Outcome outcome;
} Preview;

Preview *preview_open(const MagnetLevel *level);
void preview_close(Preview *preview);
/* The copy plays `command` once, and then goes on with its stick and jump held. */
void preview_begin(Preview *preview, const MagnetState *state, const Command *command);
/* Plays up to `ticks` more, and returns whether the preview is complete. */
bool preview_advance(Preview *preview, int ticks);
