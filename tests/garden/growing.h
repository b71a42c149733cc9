/* What the garden's tests share. */
#pragma once

#include "support/support.h"

#include "games/garden/rules/garden.h"

static const char *const every_species[] = {"free", "blossom", "fern",   "vine",
                                            "reed", "willow",  "lantern"};

#define TALKING "voice=0.6 pitch=200 bright=0.6 steady=0.4"

static inline Run *start_garden(const char *name, uint64_t seed)
{
    char path[64];
    Error error;
    snprintf(path, sizeof path, "levels/garden/%s.yaml", name);
    Level *level = ff_level_open(path, &error);
    if (!level)
        fail_msg("%s", error_text(&error).text);
    return ff_run_start(level, seed);
}

static inline const Garden *garden_of(const Run *run)
{
    return run->state;
}

static inline const Bed *bed_of(const Run *run)
{
    return &garden_of(run)->bed;
}

static inline void play_seconds(Run *run, double seconds, const char *settings)
{
    play_ticks(run, (int)(seconds * TICKS_PER_SECOND), settings);
}
