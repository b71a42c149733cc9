#include "gems/puzzles.h"

static Rows after_moves(const char *board, const char *moves)
{
    Puzzle puzzle = puzzle_of(board, ".");
    Level *level = level_of_puzzle(&puzzle);
    Run *run = ff_run_start(level, 0);
    char word[8], setting[16];
    for (int used; sscanf(moves, "%7s%n", word, &used) == 1; moves += used) {
        snprintf(setting, sizeof setting, "gem=%s", word);
        play_ticks(run, 1, setting);
    }
    Rows rows = rows_of(&((GemsState *)run->state)->board, "/");
    close_with_level(run);
    return rows;
}

static void every_listed_turn_ends_as_listed(void **state)
{
    (void)state;
    FILE *file = fopen("tests/gems/turns.txt", "r");
    assert_non_null(file);
    char line[256], before[100], move[8], after[100];
    int turns = 0;
    while (fgets(line, sizeof line, file))
        if (strncmp(line, "# ", 2) != 0 &&
            sscanf(line, "%99s %7s %99s", before, move, after) == 3) {
            assert_string_equal(after_moves(before, move).text, after);
            turns++;
        }
    fclose(file);
    assert_int_equal(turns, 212);
}

static void either_wire_works_an_or_gate(void **state)
{
    (void)state;
    const char *gate = "B.GG###/###GRW./B.GG###", *fired = "B.GG###/###GR.W/B.GG###";
    assert_string_equal(after_moves(gate, "a1E").text, fired);
    assert_string_equal(after_moves(gate, "a3E").text, fired);
}

static void an_and_gate_needs_both_wires(void **state)
{
    (void)state;
    const char *gate = "B.GGR#/####W#/B.GR..";
    assert_string_equal(after_moves(gate, "a1E a1E").text, "B.GGR#/####.#/B.GRW.");
    assert_string_equal(after_moves(gate, "a3E a3E").text, gate);
    assert_string_equal(after_moves(gate, "a1E a3E").text, "B.GGR#/####.#/B.GR.W");
}

static void nothing_reaches_round_a_corner(void **state)
{
    (void)state;
    assert_string_equal(after_moves("R..../...../..W../.....", "a1E b1S b2N b1E c1E d1S d2E").text,
                        "...../....R/..W../.....");
}

static void taking_a_turn_back_restores_every_byte(void **state)
{
    (void)state;
    static Turn turn;
    static Move moves[HEADINGS * MOST_GEMS];
    Random random = {4};
    for (int trial = 0; trial < soaked(200); trial++) {
        int side = trial % 20 ? 6 : BOARD_MOST_SIDE;
        Board board = random_puzzle(&random, side, side, side * side * 2 / 3).board, before = board;
        for (int i = board_moves(&board, moves) - 1; i >= 0; i--) {
            turn_play(&turn, &board, moves[i]);
            turn_take_back(&turn, &board);
            assert_true(memcmp(&board, &before, sizeof board) == 0);
        }
    }
}

static void a_goal_counts_only_when_the_turn_is_over(void **state)
{
    (void)state;
    Puzzle puzzle = puzzle_of("B..", ".B.");
    Run *run = ff_run_start(level_of_puzzle(&puzzle), 0);
    play_ticks(run, 1, "gem=a1E");
    assert_int_equal(run->outcome, FF_PLAYING);
    close_with_level(run);
}

static void spelling_does_not_change_a_level(void **state)
{
    (void)state;
    Level *plain = level_of(
        "format: 1\ngame: gems\nname: A\nboard: |\n  #R.\n  .W.\ngoals: |\n  ..r\n  ...\n");
    Level *messy =
        level_of("format: 1\r\ngame: gems\r\nname: B\r\npar: 1\r\nboard: |\r\n\r\n  #r. \r\n"
                 "  .w.\r\n\r\ngoals: |\r\n  #.R\r\n  ...");
    assert_true(plain->hash == messy->hash);
    ff_level_close(plain);
    ff_level_close(messy);
}

static void moves_read_back_as_they_are_spelled(void **state)
{
    (void)state;
    Move move;
    Error error;
    assert_true(move_parse("Z26w", &move, &error));
    assert_string_equal(move_spell(move).text, "z26W");
    const char *wrong[] = {"",    "a",   "a1",   "a0E", "a27E",
                           "1aE", "a1X", "a1EE", "é1E", "a99999999999E"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(move_parse(wrong[i], &move, &error));
    Puzzle puzzle = puzzle_of("R.", ".R");
    const Move numbers[] = {-1, 1, INT32_MAX, INT32_MIN};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        assert_false(board_allows(&puzzle.board, numbers[i], &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listed_turn_ends_as_listed),
        cmocka_unit_test(either_wire_works_an_or_gate),
        cmocka_unit_test(an_and_gate_needs_both_wires),
        cmocka_unit_test(nothing_reaches_round_a_corner),
        cmocka_unit_test(taking_a_turn_back_restores_every_byte),
        cmocka_unit_test(a_goal_counts_only_when_the_turn_is_over),
        cmocka_unit_test(spelling_does_not_change_a_level),
        cmocka_unit_test(moves_read_back_as_they_are_spelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
