/* Puzzles for tests, spelled on one line with / between the rows. */
#pragma once

#include "games/gems/tools/tools.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>

typedef struct Rows {
    char text[(BOARD_MOST_SIDE + 3) * BOARD_MOST_SIDE + 1];
} Rows;

static inline Rows rows_joined(const Letters *letters, const char *between)
{
    Rows rows = {0};
    for (int row = 0; row < letters->height; row++) {
        size_t used = strlen(rows.text);
        snprintf(rows.text + used, sizeof rows.text - used, "%s%s", row ? between : "",
                 letters->rows[row]);
    }
    return rows;
}

static inline Rows rows_of(const Board *board, const char *between)
{
    Letters letters;
    board_to_letters(board, &letters);
    return rows_joined(&letters, between);
}

static inline Letters letters_of(const char *rows)
{
    Letters letters = {.width = (int)strcspn(rows, "/")};
    for (const char *row = rows; row < rows + strlen(rows); row += letters.width + 1)
        memcpy(letters.rows[letters.height++], row, (size_t)letters.width);
    return letters;
}

/* Both in capitals. */
static inline Puzzle puzzle_of(const char *board, const char *goals)
{
    Puzzle puzzle;
    Letters letters = letters_of(board);
    board_from_letters(&puzzle.board, &letters);
    letters = letters_of(goals);
    goals_from_letters(&puzzle.goals, &letters);
    return puzzle;
}

static inline Level *level_of_puzzle(const Puzzle *puzzle)
{
    TextBuilder yaml = {0};
    puzzle_write(puzzle, &yaml);
    Level *level = level_of("format: 1\ngame: gems\nname: Test\n%s", yaml.text);
    free(yaml.text);
    return level;
}

/* Up to so many gems, some stones, and goals for the first few gems. */
static inline Puzzle random_puzzle(Random *random, int width, int height, int gems)
{
    Letters board, goals;
    letters_clear(&board, width, height);
    letters_clear(&goals, width, height);
    int stones = random_below(random, width * height / 4 + 1), wanted = 1 + random_below(random, 3);
    for (int i = 0; i < stones + gems; i++) {
        int cell = random_below(random, width * height),
            goal = random_below(random, width * height);
        char letter = i < stones ? '#' : "RRYYBPWG"[random_below(random, 8)];
        if (board.rows[cell / width][cell % width] != '.')
            continue;
        board.rows[cell / width][cell % width] = letter;
        if (i >= stones && board.rows[goal / width][goal % width] != '#' && wanted-- > 0)
            goals.rows[goal / width][goal % width] = letter;
    }
    return puzzle_of(rows_joined(&board, "/").text, rows_joined(&goals, "/").text);
}

/* Plays the moves, each of which must be legal, and returns the longest chain. */
static inline int play_moves(Board *board, Moves moves)
{
    static Turn turn;
    int longest = 0;
    for (int i = 0; i < moves.count; i++) {
        assert_true(board_allows(board, moves.items[i], &(Error){0}));
        turn_play(&turn, board, moves.items[i]);
        longest = greater_int(longest, turn.fired);
    }
    return longest;
}

/* The length of a shortest solution, or -1 if there is none within the limits. */
static inline int shortest(const Puzzle *puzzle, SearchLimits limits)
{
    limits.bytes = 256 << 20;
    Search *search = search_run(puzzle, limits);
    assert_int_not_equal(search->end, SEARCH_OUT_OF_ROOM);
    int length = search->end == SEARCH_WON ? search_least_moves(search) : -1;
    search_close(search);
    return length;
}
