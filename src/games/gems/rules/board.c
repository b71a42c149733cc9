#include "games/gems/rules/board.h"

#include <stdio.h>
#include <string.h>

static const char heading_letters[] = "NESW";

/* Where a letter of either case stands among some capitals, or else their number. */
static int letter_index(const char *capitals, char letter)
{
    int index = 0;
    while (capitals[index] && capitals[index] != letter && capitals[index] - 'A' != letter - 'a')
        index++;
    return index;
}

GemKind gem_kind_of_letter(char letter)
{
    return (GemKind)letter_index(GEM_LETTERS, letter);
}

const char *gem_kind_name(GemKind kind)
{
    static const char *const names[] = {"red", "yellow", "blue", "purple", "white", "grey"};
    return names[kind];
}

void letters_clear(Letters *letters, int width, int height)
{
    *letters = (Letters){.width = width, .height = height};
    for (int row = 0; row < height; row++)
        memset(letters->rows[row], '.', (size_t)width);
}

static void add_gems(Board *board, const Letters *letters, GemKind kind)
{
    for (int row = 0; row < letters->height; row++)
        for (int column = 0; column < letters->width; column++)
            if (letters->rows[row][column] == GEM_LETTERS[kind]) {
                board->cell_of[board->gems] = (int16_t)cell_at(column, row);
                board->kind_of[board->gems] = (uint8_t)kind;
                board->holds[cell_at(column, row)] = board->gems++;
            }
}

void board_from_letters(Board *board, const Letters *letters)
{
    *board = (Board){.width = (int16_t)letters->width, .height = (int16_t)letters->height};
    for (int cell = 0; cell < BOARD_CELLS; cell++) {
        int column = cell_column(cell), row = cell_row(cell);
        bool open = board_has_cell(board, column, row) && letters->rows[row][column] != '#';
        board->holds[cell] = open ? CELL_EMPTY : CELL_STONE;
    }
    for (GemKind kind = 0; kind < GEM_KINDS; kind++) {
        if (kind == GEM_WHITE)
            board->movable = board->gems;
        add_gems(board, letters, kind);
    }
}

void board_to_letters(const Board *board, Letters *letters)
{
    letters_clear(letters, board->width, board->height);
    for (int row = 0; row < board->height; row++)
        for (int column = 0; column < board->width; column++) {
            int held = board->holds[cell_at(column, row)];
            if (held != CELL_EMPTY)
                letters->rows[row][column] = held < 0 ? '#' : GEM_LETTERS[board->kind_of[held]];
        }
}

void goals_from_letters(Goals *goals, const Letters *letters)
{
    goals->count = 0;
    for (int row = 0; row < letters->height; row++)
        for (int column = 0; column < letters->width; column++) {
            GemKind kind = gem_kind_of_letter(letters->rows[row][column]);
            if (kind != GEM_KINDS)
                goals->items[goals->count++] = (Goal){(int16_t)cell_at(column, row), (int16_t)kind};
        }
}

void goals_to_letters(const Goals *goals, const Board *board, Letters *letters)
{
    letters_clear(letters, board->width, board->height);
    for (const Goal *goal = goals->items; goal < goals->items + goals->count; goal++)
        letters->rows[cell_row(goal->cell)][cell_column(goal->cell)] = GEM_LETTERS[goal->kind];
}

int board_moves(const Board *board, Move *moves)
{
    int count = 0;
    for (int gem = 0; gem < board->movable; gem++) {
        int cell = board->cell_of[gem];
#pragma GCC unroll 4
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            moves[count] = move_of(cell, heading);
            count += board->holds[cell + heading_step(heading)] == CELL_EMPTY;
        }
    }
    return count;
}

bool board_allows(const Board *board, Move move, Error *error)
{
    int from = move_from(move), to = move_to(move);
    if (!board_has_cell(board, cell_column(from), cell_row(from)))
        return fail(error, "illegal move %s: the board ends at %s", move_spell(move).text,
                    cell_spell(cell_at(board->width - 1, board->height - 1)).text);
    int gem = board->holds[from];
    if (gem < 0)
        return fail(error, "illegal move %s: there is no gem at %s", move_spell(move).text,
                    cell_spell(from).text);
    if (gem >= board->movable)
        return fail(error, "illegal move %s: a %s gem cannot be moved by hand",
                    move_spell(move).text, gem_kind_name(board->kind_of[gem]));
    if (!board_has_cell(board, cell_column(to), cell_row(to)))
        return fail(error, "illegal move %s: it leaves the board", move_spell(move).text);
    if (board->holds[to] != CELL_EMPTY)
        return fail(error, "illegal move %s: there is a %s at %s", move_spell(move).text,
                    board->holds[to] == CELL_STONE ? "stone" : "gem", cell_spell(to).text);
    return true;
}

ShortText cell_spell(int cell)
{
    ShortText word;
    int column = cell_column(cell);
    snprintf(word.text, sizeof word.text, "%c%d",
             column >= 0 && column < BOARD_MOST_SIDE ? 'a' + column : '?', cell_row(cell) + 1);
    return word;
}

ShortText move_spell(Move move)
{
    ShortText word = cell_spell(move_from(move));
    size_t length = strlen(word.text);
    word.text[length] = heading_letters[move_heading(move)];
    word.text[length + 1] = '\0';
    return word;
}

bool move_parse(const char *word, Move *move, Error *error)
{
    int column = letter_index("ABCDEFGHIJKLMNOPQRSTUVWXYZ", word[0]), row = 0;
    const char *rest = word + (column < BOARD_MOST_SIDE);
    for (; *rest >= '0' && *rest <= '9' && row <= BOARD_MOST_SIDE; rest++)
        row = row * 10 + *rest - '0';
    int heading = letter_index(heading_letters, *rest);
    if (column == BOARD_MOST_SIDE || row < 1 || row > BOARD_MOST_SIDE || heading == HEADINGS ||
        rest[1])
        return fail(error,
                    "\"%s\" is not a move: write the column's letter, the row from 1 to %d, and "
                    "N, E, S or W, as in c1E",
                    text_excerpt(word).text, BOARD_MOST_SIDE);
    *move = move_of(cell_at(column, row - 1), (Heading)heading);
    return true;
}
