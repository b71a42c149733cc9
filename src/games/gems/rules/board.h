/* A board is a grid with a border two stones thick, so that no step needs a bounds check, and a
 * list of gems. Gems are numbered by colour and keep their numbers as they move. */
#pragma once

#include "base/text.h"

enum {
    BOARD_MOST_SIDE = 26,
    BOARD_STRIDE = 32,
    BOARD_CELLS = BOARD_STRIDE * (BOARD_MOST_SIDE + 4),
    MOST_GEMS = BOARD_MOST_SIDE * BOARD_MOST_SIDE,
};

/* The player can move the kinds before white. */
typedef enum GemKind {
    GEM_RED,
    GEM_YELLOW,
    GEM_BLUE,
    GEM_PURPLE,
    GEM_WHITE,
    GEM_GREY,
    GEM_KINDS,
} GemKind;

#define GEM_LETTERS "RYBPWG"

/* What a cell holds when it is not a gem's number. */
enum { CELL_EMPTY = -1, CELL_STONE = -2 };

typedef enum Heading { NORTH, EAST, SOUTH, WEST, HEADINGS } Heading;

/* A cell and a heading; 0 is no move. */
typedef int32_t Move;

PADDING_FORBIDDEN
typedef struct Board {
    int16_t width, height;
    int16_t gems, movable; /* the movable ones come first */
    int16_t holds[BOARD_CELLS];
    int16_t cell_of[MOST_GEMS];
    uint8_t kind_of[MOST_GEMS];
} Board;
PADDING_ALLOWED

typedef struct Goal {
    int16_t cell, kind;
} Goal;

typedef struct Goals {
    int count;
    Goal items[MOST_GEMS];
} Goals;

/* A board or its goals as a level spells them: one letter a cell, in capitals. */
typedef struct Letters {
    int width, height;
    char rows[BOARD_MOST_SIDE][BOARD_MOST_SIDE + 1];
} Letters;

static inline int cell_at(int column, int row)
{
    return (row + 2) * BOARD_STRIDE + column + 2;
}

static inline int cell_column(int cell)
{
    return cell % BOARD_STRIDE - 2;
}

static inline int cell_row(int cell)
{
    return cell / BOARD_STRIDE - 2;
}

static inline int heading_step(Heading heading)
{
    static const int steps[HEADINGS] = {-BOARD_STRIDE, 1, BOARD_STRIDE, -1};
    return steps[heading];
}

static inline Move move_of(int cell, Heading heading)
{
    return cell * HEADINGS + (int)heading;
}

static inline int move_from(Move move)
{
    return (int)((unsigned)move / HEADINGS);
}

static inline Heading move_heading(Move move)
{
    return (Heading)((unsigned)move % HEADINGS);
}

static inline int move_to(Move move)
{
    return move_from(move) + heading_step(move_heading(move));
}

static inline bool board_has_cell(const Board *board, int column, int row)
{
    return column >= 0 && column < board->width && row >= 0 && row < board->height;
}

static inline bool goal_is_met(Goal goal, const Board *board)
{
    int gem = board->holds[goal.cell];
    return gem >= 0 && board->kind_of[gem] == goal.kind;
}

/* A board without goals is a sandbox: it is never won. */
static inline bool goals_are_met(const Goals *goals, const Board *board)
{
    for (int i = 0; i < goals->count; i++)
        if (!goal_is_met(goals->items[i], board))
            return false;
    return goals->count > 0;
}

/* In either letter case; GEM_KINDS if it names no gem. */
GemKind gem_kind_of_letter(char letter);
/* "red" */
const char *gem_kind_name(GemKind kind);

void letters_clear(Letters *letters, int width, int height);
void board_from_letters(Board *board, const Letters *letters);
void board_to_letters(const Board *board, Letters *letters);
void goals_from_letters(Goals *goals, const Letters *letters);
void goals_to_letters(const Goals *goals, const Board *board, Letters *letters);

/* Lists the legal moves, at most HEADINGS * MOST_GEMS of them, and returns their number. */
int board_moves(const Board *board, Move *moves);
/* Takes any number; `error` says what stands in the way. */
bool board_allows(const Board *board, Move move, Error *error);

/* "c1" and "c1E" */
ShortText cell_spell(int cell);
ShortText move_spell(Move move);
bool move_parse(const char *word, Move *move, Error *error);
