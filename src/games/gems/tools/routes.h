/* From which cells a gem could ever come to each goal, if the other gems stood wherever it needed
 * them. A goal with no gem of its colour on a route proves a board lost without a search: the white
 * gem in a corner that no red can get behind. */
#pragma once

#include "games/gems/rules/gems.h"

/* Goals past this many are not looked at, which only means that less is proved. */
enum { ROUTES_MOST_GOALS = 32 };

typedef struct Routes {
    uint32_t all;                                /* a bit for each goal */
    uint32_t goals_from[GEM_KINDS][BOARD_CELLS]; /* those that a gem there could come to */
} Routes;

void routes_find(Routes *routes, const Puzzle *puzzle);

static inline bool routes_are_cut(const Routes *routes, const Board *board)
{
    uint32_t served = 0;
    for (int gem = 0; gem < board->gems; gem++)
        served |= routes->goals_from[board->kind_of[gem]][board->cell_of[gem]];
    return served != routes->all;
}
