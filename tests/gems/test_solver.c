#include "../../bench/gems_baseline.h"
#include "engine/pack.h"
#include "engine/replay.h"
#include "games/gems/tools/hint.h"
#include "gems/puzzles.h"

static long plain_length(const Puzzle *puzzle, size_t limit)
{
    Letters letters;
    goals_to_letters(&puzzle->goals, &puzzle->board, &letters);
    Rows goals = rows_joined(&letters, "");
    for (char *letter = goals.text; *letter; letter++)
        *letter = *letter == '.' ? '.' : (char)(*letter - 'A' + 'a');
    return plain_solve(letters.width, rows_of(&puzzle->board, "").text, goals.text, limit);
}

static void assert_solved_in(const Puzzle *puzzle, long length)
{
    Search *search = search_run(puzzle, (SearchLimits){.bytes = 64 << 20});
    assert_int_equal(search->end, length < 0 ? SEARCH_EXHAUSTED : SEARCH_WON);
    if (length >= 0) {
        Moves moves = search_solution(search);
        Board board = puzzle->board;
        play_moves(&board, moves);
        assert_int_equal(moves.count, length);
        assert_true(goals_are_met(&puzzle->goals, &board));
        free(moves.items);
    }
    search_close(search);
}

static void agrees_with_the_plain_solver(void **state)
{
    (void)state;
    Random random = {1};
    int solvable = 0, unsolvable = 0;
    for (int trial = 0; solvable + unsolvable < soaked(3000); trial++) {
        /* One in ten is crowded enough to need keys of several words. */
        int columns = 2 + random_below(&random, trial % 10 ? 4 : 7),
            rows = 1 + random_below(&random, 5);
        Puzzle puzzle =
            random_puzzle(&random, columns, rows, trial % 10 ? 2 + trial % 5 : columns * rows);
        long length = puzzle.goals.count ? plain_length(&puzzle, 4000) : PLAIN_GAVE_UP;
        if (length == PLAIN_GAVE_UP)
            continue;
        assert_solved_in(&puzzle, length);
        solvable += length >= 0;
        unsolvable += length < 0;
    }
    print_message("%d solvable, %d not\n", solvable, unsolvable);
    assert_true(solvable > unsolvable / 4 && unsolvable > solvable / 4);
}

static void solves_the_largest_board(void **state)
{
    (void)state;
    Letters board, goals;
    letters_clear(&board, BOARD_MOST_SIDE, BOARD_MOST_SIDE);
    goals = board;
    memset(board.rows[0], 'G', BOARD_MOST_SIDE);
    memset(board.rows[1], '#', BOARD_MOST_SIDE);
    memset(board.rows[25], 'Y', 2);
    goals.rows[25][24] = goals.rows[25][25] = 'Y';
    Puzzle puzzle = puzzle_of(rows_joined(&board, "/").text, rows_joined(&goals, "/").text);
    assert_solved_in(&puzzle, 24);
}

static void threads_do_not_change_the_answer(void **state)
{
    (void)state;
    Puzzle puzzle = puzzle_of("..####/.####./GB#.../....P./Y..YW./#...G.",
                              "....../....../....../.G..../.Y.W../.B.G..");
    Search *one = search_run(&puzzle, (SearchLimits){.bytes = 64 << 20, .threads = 1});
    Search *three = search_run(&puzzle, (SearchLimits){.bytes = 64 << 20, .threads = 3});
    Moves first = search_solution(one), second = search_solution(three);
    assert_int_equal(one->seen.count, three->seen.count);
    assert_int_equal(first.count, second.count);
    assert_memory_equal(first.items, second.items, sizeof(Move) * (size_t)first.count);
    free(first.items), free(second.items);
    search_close(one), search_close(three);
}

typedef struct Tally {
    int ways, least_chain, most_chain;
} Tally;

static void try_every_line(const Puzzle *puzzle, const Board *board, int left, int chain,
                           Tally *tally)
{
    static Turn turn;
    if (!left && goals_are_met(&puzzle->goals, board))
        *tally = (Tally){tally->ways + 1, lesser_int(tally->least_chain, chain),
                         greater_int(tally->most_chain, chain)};
    Move moves[64];
    for (int i = left ? board_moves(board, moves) : 0; i > 0; i--) {
        Board next = *board;
        turn_play(&turn, &next, moves[i - 1]);
        try_every_line(puzzle, &next, left - 1, greater_int(chain, turn.fired), tally);
    }
}

static void the_survey_agrees_with_trying_every_line(void **state)
{
    (void)state;
    Random random = {2};
    for (int checked = 0; checked < soaked(150);) {
        Puzzle puzzle = random_puzzle(&random, 4, 4, 5);
        Survey survey = survey_puzzle(&puzzle, (SearchLimits){.bytes = 1 << 20, .moves = 4});
        if (survey.solution.count > 1) {
            Tally tally = {.least_chain = MOST_GEMS};
            try_every_line(&puzzle, &puzzle.board, survey.solution.count, 0, &tally);
            assert_int_equal((int)survey.solutions, tally.ways);
            assert_int_equal(survey.least_chain, tally.least_chain);
            assert_int_equal(survey.most_chain, tally.most_chain);
            assert_int_equal(play_moves(&puzzle.board, survey.solution), tally.least_chain);
            assert_true(goals_are_met(&puzzle.goals, &puzzle.board));
            checked++;
        }
        free(survey.solution.items);
    }
}

static void dead_ends_are_counted(void **state)
{
    (void)state;
    /* With the white at c1 the red has a1, a2 and b2, and from b1 it wins. */
    Puzzle puzzle = puzzle_of("R.W./..##", "...W/....");
    DeadEnds ends = survey_dead_ends(&puzzle, (SearchLimits){.bytes = 1 << 20});
    assert_true(ends.exact);
    assert_int_equal(ends.boards, 4);
    assert_int_equal(ends.lost, 0);
    /* The red wins by going west. Going east spoils the white, and leaves the red four cells. */
    puzzle = puzzle_of(".R.W.", "R..W.");
    ends = survey_dead_ends(&puzzle, (SearchLimits){.bytes = 1 << 20});
    assert_int_equal(ends.boards, 6);
    assert_int_equal(ends.lost, 4);
}

static Hint hint_after(const char *board, const char *goals, const char *script_text)
{
    Puzzle puzzle = puzzle_of(board, goals);
    Script script = {.channels = gems_game.channels};
    assert_true(script_parse(&script, script_text, (Place){1, 1}, &(Error){0}));
    Hinter hinter = {0};
    assert_true(hinter_ask(&hinter, &puzzle, &script));
    while (hinter_poll(&hinter).kind == HINT_THINKING)
        continue;
    Hint hint = hinter_poll(&hinter);
    hinter_close(&hinter);
    script_free(&script);
    return hint;
}

static void a_hint_leads_on_or_back(void **state)
{
    (void)state;
    const char *board = "...../R.W../.....", *goals = "...../...../...W.";
    Hint hint = hint_after(board, goals, "0 gem=a2E\n1 gem=b2N\n");
    assert_int_equal(hint.kind, HINT_MOVE);
    assert_string_equal(move_spell(hint.move).text, "b1E");
    assert_int_equal(hint.count, 2);
    /* The second move pushes the white against the east wall. */
    hint = hint_after(board, goals, "0 gem=a2E\n1 gem=b2E\n2 gem=c2W\n3 gem=b2W\n");
    assert_int_equal(hint.kind, HINT_GO_BACK);
    assert_int_equal(hint.count, 3);
    assert_int_equal(hint_after("R.W", "W..", "0 gem=a1E\n").kind, HINT_IMPOSSIBLE);
}

static void asking_for_a_hint_does_not_wait_for_it(void **state)
{
    (void)state;
    Random random = {3};
    Puzzle puzzle = random_puzzle(&random, 26, 26, 40);
    for (puzzle.goals.count = 0; puzzle.goals.count < 8; puzzle.goals.count++)
        puzzle.goals.items[puzzle.goals.count] =
            (Goal){puzzle.board.cell_of[20 + puzzle.goals.count], GEM_RED};
    Hinter hinter = {0};
    assert_true(hinter_ask(&hinter, &puzzle, &(Script){.channels = gems_game.channels}));
    assert_int_equal(hinter_poll(&hinter).kind, HINT_THINKING);
    hinter_forget(&hinter);
    assert_int_equal(hinter_poll(&hinter).kind, HINT_NONE);
    hinter_close(&hinter);
}

static void every_shipped_par_is_proved_and_played(void **state)
{
    (void)state;
    Pack pack = {0};
    Error error;
    assert_true(pack_add_folder(&pack, "levels/gems", &error));
    assert_true(pack.entries.count >= 60);
    uint64_t *fingerprints = NEW(uint64_t, pack.entries.count);
    for (int i = 0; i < pack.entries.count; i++) {
        Level *level = ff_level_open(pack.entries.items[i].path, &error);
        Replay *proof = replay_open(pack.entries.items[i].proof, &error);
        const GemsLevel *gems = level->definition;
        assert_int_equal(shortest(&gems->puzzle, (SearchLimits){0}), gems->par);
        assert_int_equal(proof->ticks, gems->par);
        fingerprints[i] = puzzle_fingerprint(&gems->puzzle);
        for (int other = 0; other < i; other++) {
            assert_true(fingerprints[other] != fingerprints[i]);
            assert_string_not_equal(pack.entries.items[other].name, level->header->name);
        }
        replay_close(proof);
        ff_level_close(level);
    }
    free(fingerprints);
    pack_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_plain_solver),
        cmocka_unit_test(solves_the_largest_board),
        cmocka_unit_test(threads_do_not_change_the_answer),
        cmocka_unit_test(the_survey_agrees_with_trying_every_line),
        cmocka_unit_test(dead_ends_are_counted),
        cmocka_unit_test(a_hint_leads_on_or_back),
        cmocka_unit_test(asking_for_a_hint_does_not_wait_for_it),
        cmocka_unit_test(every_shipped_par_is_proved_and_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
