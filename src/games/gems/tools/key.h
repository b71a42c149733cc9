/* A board as a few bits: the number of each gem's cell among the open cells, sorted within each
 * colour, since gems of one colour are alike. Equal keys are equal boards, exactly. */
#pragma once

#include "games/gems/rules/turn.h"

enum { KEY_MOST_WORDS = MOST_GEMS / 6 + 1 };

typedef struct KeyField {
    uint8_t word, shift;
    bool first, last; /* of its colour */
} KeyField;

/* Serves every board with the same stones and gems. */
typedef struct KeyCode {
    int gems, words;
    int bytes; /* that are not always zero */
    uint64_t mask;
    KeyField fields[MOST_GEMS];
    uint16_t number_of[BOARD_CELLS];
    int16_t cell_of[MOST_GEMS];
} KeyCode;

void key_code_init(KeyCode *code, const Board *board);
void key_of_board(const KeyCode *code, const Board *board, uint64_t *key);
/* Moves the gems of `board` to the key's cells, numbering them in order within each colour. */
void key_to_board(const KeyCode *code, const uint64_t *key, Board *board);

static inline void key_flip(const KeyCode *code, uint64_t *key, int gem, int from, int to)
{
    KeyField field = code->fields[gem];
    key[field.word] ^= (uint64_t)(code->number_of[from] ^ code->number_of[to]) << field.shift;
}

/* The key after a turn on a board that key_to_board made from `before`. While the gems that moved
 * stay in order, only their own fields change. */
static inline void key_after_turn(const KeyCode *code, const uint64_t *before, const Turn *turn,
                                  const Board *board, uint64_t *key)
{
    bool disordered = false;
    key[0] = before[0];
    for (int word = 1; word < code->words; word++)
        key[word] = before[word];
    for (const Step *step = turn->steps; step < turn->steps + turn->step_count; step++) {
        const int16_t *cell = &board->cell_of[step->gem];
        KeyField field = code->fields[step->gem];
        key_flip(code, key, step->gem, step->from, step->to);
        disordered |=
            (cell[-!field.first] > *cell) | (cell[!field.last] < *cell) | (step->kind == STEP_SWAP);
    }
    if (disordered)
        key_of_board(code, board, key);
}
