/* One turn: the player's move and the chain that follows it. The turn keeps a record of its steps,
 * which the solver walks backwards to take it back and the view plays forwards to show it. */
#pragma once

#include "games/gems/rules/board.h"

typedef enum StepKind {
    STEP_SLIDE, /* the player's own move */
    STEP_PUSH,
    STEP_PULL,
    STEP_SWAP, /* `gem` goes from `from` to `to`, and `actor` the other way */
    STEP_HOME,
    STEP_WAKE, /* primed without being moved */
} StepKind;

typedef struct Step {
    int16_t kind;
    int16_t actor, gem; /* who did it, and to whom */
    int16_t from, to;
} Step;

/* A primed gem. Its steps are those that name it as their actor. */
typedef struct Link {
    int16_t gem;
    int16_t cause; /* the gem that primed it, or -1 for the player */
    int16_t home;  /* where it began the turn */
} Link;

/* Starts as {0}, and can be used again and again. */
typedef struct Turn {
    int fired, step_count;
    Link links[MOST_GEMS];
    Step steps[1 + (HEADINGS + 1) * MOST_GEMS];
    bool primed[MOST_GEMS]; /* all false between turns */
} Turn;

/* The move must be legal. */
void turn_play(Turn *turn, Board *board, Move move);
void turn_take_back(const Turn *turn, Board *board);
