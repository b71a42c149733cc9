/* Simulated players. One sees only what is in the view, with no help from the markers, and sees it
 * a reaction time late; it knows what it has pressed since, and roughly how a jump goes. */
#pragma once

#include "games/runner/rules/runner.h"

typedef enum Temper {
    TEMPER_STEADY,  /* hops at every landing */
    TEMPER_ERRATIC, /* hops badly, dawdles and flies for fun */
    TEMPER_SLOW,    /* runs a few steps between jumps, so never hops */
    TEMPER_MASHING, /* presses at random, without looking */
    TEMPER_IDLE,    /* never presses */
    TEMPER_COUNT,
} Temper;

extern const char *const temper_names[];

enum { GLANCE_TICKS = 3, GLANCES_LATE = 26, MOST_DANGERS = 4 };

/* A stretch not to come down on: water, spikes or an enemy. */
typedef struct Danger {
    double left, right;
    bool bouncy; /* so it is only not to be run into */
} Danger;

typedef struct Glance {
    int tick;
    Stance stance;
    int stance_ticks;
    Vec2 at, velocity;
    Danger dangers[MOST_DANGERS];
    int danger_count;
} Glance;

typedef struct Simulated {
    Temper temper;
    Random random;
    Glance glances[GLANCES_LATE + 1];
    int glance_count;
    int jumped_at, flew_until, release_at, press_at; /* ticks */
    double pause;                                    /* s from the next landing to the next tap */
    double slip;                                     /* s by which the next dodge is mistimed */
} Simulated;

Simulated simulated_player(Temper temper, uint64_t seed);
/* Call once before each tick. */
bool simulated_button(Simulated *player, const RunnerLevel *level, const RunnerState *state);
