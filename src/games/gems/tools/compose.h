/* One attempt at a puzzle made to order. Gems are scattered, every board within the wanted number
 * of moves is listed, and goals are laid on one of the farthest boards until no nearer board meets
 * them. Then the gems that make no difference are taken away, and what is left is measured. */
#pragma once

#include "base/random.h"
#include "games/gems/tools/survey.h"

typedef struct GemsOrder {
    const Node *origin;
    int width, height;
    const char *colors;
    int moves;
    int chain, max_chain; /* 0 for any */
    int gems;             /* 0 for any */
    double patience;
} GemsOrder;

typedef struct Composition {
    bool made;
    uint64_t work; /* boards seen: a measure of effort that is the same on every machine */
    Puzzle puzzle;
    Survey survey; /* free `solution.items` */
} Composition;

void compose_puzzle(const GemsOrder *order, Random random, Composition *composition);
/* The same for a puzzle's turns and mirror images. */
uint64_t puzzle_fingerprint(const Puzzle *puzzle);
