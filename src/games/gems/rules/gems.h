/* Gems: move one gem one cell, and watch the chain reaction. A tick with a move in it is one whole
 * turn; any other tick changes nothing. */
#pragma once

#include "engine/game.h"
#include "games/gems/rules/turn.h"

typedef struct Puzzle {
    Board board;
    Goals goals;
} Puzzle;

typedef struct GemsLevel {
    LevelHeader header;
    const char *board, *goals; /* tidied by `prepare`, so that spelling leaves the hash alone */
    int par;
    const char *tip;
    double difficulty;
    Puzzle puzzle;
} GemsLevel;

PADDING_FORBIDDEN
typedef struct GemsState {
    int32_t moves;
    Board board;
} GemsState;
PADDING_ALLOWED

enum { GEMS_SLOT_MOVE };

/* `subject` is the move, and `amount` the number of gems that fired. */
enum { GEMS_EVENT_TURN = EVENT_OF_GAME };

extern const Game gems_game;
extern const Schema gems_level_schema;

bool gems_level_prepare(void *definition, Arena *arena, Error *error);
/* Adds the `board` and `goals` keys of a level file. */
void puzzle_write(const Puzzle *puzzle, TextBuilder *yaml);
