/* The search: remember each kind of situation once, return to a rare or promising one, and try a
 * few deeds at random from there. */
#pragma once

#include "games/magnet/tools/deed.h"

typedef struct Exploration {
    Actor *actor;
    Random random;
    size_t most_bytes;
    int most_deeds;
    Permit permit;

    /* The result. Without a win, the deeds lead to the most promising situation. */
    Deeds deeds;
    bool won;
    double promise;
    int deeds_done;
} Exploration;

void explore(Exploration *exploration);
