/* One simulated run, and what is measured of it. */
#pragma once

#include "engine/script.h"
#include "games/runner/tools/player.h"

/* Sums over any number of runs. Starts as no_measures(). */
typedef struct Measures {
    int64_t runs, ticks, jumps, falls, pickups, spikes, islands, food_on_path, food_scattered;
    int64_t spawned_in_view, predictions;
    double error_sum, distance, over_land;
    double least_warning; /* s from a hazard's marking to the player's reaching it */
} Measures;

typedef struct Trial {
    const RunnerLevel *level;
    Temper temper;
    uint64_t seed;
    int ticks;
    int attempt;    /* changes the player's luck, and not the level's seed */
    Script *script; /* optional: takes the commands */
} Trial;

Measures no_measures(void);
void measures_add(Measures *sum, const Measures *more);
Outcome trial_run(Trial trial, Measures *sum);
