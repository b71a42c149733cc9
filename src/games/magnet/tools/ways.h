/* Wins, cut down to the deeds that they need, and told apart by what they use. */
#pragma once

#include "games/magnet/tools/deed.h"

typedef struct Way {
    Deeds deeds;
    uint8_t *uses; /* Use bits for each thing */
    int ticks, shots;
} Way;

/* From the start. Returns whether they win. */
bool deeds_play(Actor *actor, const Deeds *deeds);
/* Takes over a winning list of deeds. */
Way way_of(Actor *actor, Deeds deeds, Permit permit);
void way_free(Way *way);
/* Whether it charges and rides all that the other does, and sticks shots if the other does. */
bool way_includes(const Way *way, const Way *other, const World *world);
/* Bans one thing that the way relies on, chosen by lot. */
void way_ban_part(const Way *way, const World *world, Random *random, uint8_t *banned);
json_t *way_describe(const Way *way, const World *world);
