/* What makes a puzzle hard, measured by search: all of its shortest solutions, and its dead ends.
 */
#pragma once

#include "games/gems/tools/search.h"

typedef struct Survey {
    SearchEnd end; /* the rest is known only after SEARCH_WON */
    uint32_t boards;
    Moves solution;      /* of the shortest ones, one whose longest chain is least */
    double solutions;    /* shortest ones */
    int least_chain;     /* every shortest solution has a turn in which this many fire... */
    int most_chain;      /* ...and none has a turn with more than this */
    double greedy_wrong; /* how often bringing gems nearest to their goals wastes a move */
    double plainly_lost; /* share of the boards seen with a goal that no gem can come to */
    double difficulty;   /* an estimate from the above, 1 to 10 */
} Survey;

/* Free `solution.items`. */
Survey survey_puzzle(const Puzzle *puzzle, SearchLimits limits);

typedef struct DeadEnds {
    uint32_t boards, lost;
    bool exact; /* otherwise the limits cut the count short, and both are "at least" */
} DeadEnds;

/* The boards that play can reach, and those from which there is no win. */
DeadEnds survey_dead_ends(const Puzzle *puzzle, SearchLimits limits);
