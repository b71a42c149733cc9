#include "games/gems/tools/key.h"

void key_code_init(KeyCode *code, const Board *board)
{
    int open = 0, bits = 1;
    for (int cell = 0; cell < BOARD_CELLS; cell++)
        if (board->holds[cell] != CELL_STONE) {
            code->cell_of[open] = (int16_t)cell;
            code->number_of[cell] = (uint16_t)open++;
        }
    while (1 << bits < open)
        bits++;

    int word = 0, shift = 0;
    for (int gem = 0; gem < board->gems; gem++, shift += bits) {
        if (shift + bits > 64) {
            word++;
            shift = 0;
        }
        const uint8_t *kind = &board->kind_of[gem];
        code->fields[gem] = (KeyField){.word = (uint8_t)word,
                                       .shift = (uint8_t)shift,
                                       .first = gem == 0 || kind[-1] != *kind,
                                       .last = gem == board->gems - 1 || kind[1] != *kind};
    }
    code->gems = board->gems;
    code->words = word + 1;
    code->bytes = 8 * word + (shift ? (shift + 7) / 8 : 1);
    code->mask = (1U << bits) - 1;
}

void key_of_board(const KeyCode *code, const Board *board, uint64_t *key)
{
    int16_t sorted[MOST_GEMS];
    for (int gem = 0, first = 0; gem < code->gems; gem++) {
        int16_t cell = board->cell_of[gem];
        first = code->fields[gem].first ? gem : first;
        /* An insertion without a branch on the cells: they are too random to predict. */
        for (int other = first; other < gem; other++) {
            int16_t held = sorted[other];
            sorted[other] = held < cell ? held : cell;
            cell = held < cell ? cell : held;
        }
        sorted[gem] = cell;
    }
    uint64_t bits = key[0] = 0;
    for (int gem = 0; gem < code->gems; gem++) {
        KeyField field = code->fields[gem];
        bits = (field.shift ? bits : 0) | (uint64_t)code->number_of[sorted[gem]] << field.shift;
        key[field.word] = bits;
    }
}

void key_to_board(const KeyCode *code, const uint64_t *key, Board *board)
{
    for (int gem = 0; gem < code->gems; gem++)
        board->holds[board->cell_of[gem]] = CELL_EMPTY;
    for (int gem = 0; gem < code->gems; gem++) {
        KeyField field = code->fields[gem];
        int16_t cell = code->cell_of[key[field.word] >> field.shift & code->mask];
        board->cell_of[gem] = cell;
        board->holds[cell] = (int16_t)gem;
    }
}
