/* Cube: reach the goal, against the clock. */
#pragma once

#include "world/dynamics.h"

enum CubeSlot { CUBE_MOVE_X, CUBE_MOVE_Z, CUBE_JUMP };

typedef struct CubeCharge {
    const Node *origin;
    Charge charge;
    double field, mass;
} CubeCharge;

/* Seconds to beat; 0 when the level gives none. */
typedef struct Medals {
    const Node *origin;
    double gold, silver, bronze;
} Medals;

typedef struct CubeLevel {
    World world;
    CubeCharge player;
    Medals medals;
    Dynamics dynamics;
} CubeLevel;

PADDING_FORBIDDEN
typedef struct CubeState {
    Player player;
    DynamicsState things; /* holds the tick, and runs on past the end of the struct */
} CubeState;
PADDING_ALLOWED

extern const Game cube_game;
extern const struct Tools cube_tools;
extern const CharacterTuning cube_tuning;
