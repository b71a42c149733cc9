#include "games/gems/view/view.h"
#include "gems/puzzles.h"

typedef struct Harvest {
    GemsOrder order;
    TextBuilder all;
    ARRAY_OF(uint64_t) fingerprints;
} Harvest;

static void assert_every_gem_matters(const Puzzle *puzzle, int moves)
{
    for (int gem = 0; gem < puzzle->board.gems; gem++) {
        Puzzle without = *puzzle;
        Letters letters;
        board_to_letters(&puzzle->board, &letters);
        int cell = puzzle->board.cell_of[gem];
        letters.rows[cell_row(cell)][cell_column(cell)] = '.';
        board_from_letters(&without.board, &letters);
        assert_int_not_equal(shortest(&without, (SearchLimits){.moves = moves}), moves);
    }
}

static void assert_as_ordered(const Puzzle *puzzle, const GemsOrder *order)
{
    assert_int_equal(puzzle->board.width, order->width);
    assert_int_equal(puzzle->board.height, order->height);
    for (int gem = 0; gem < puzzle->board.gems; gem++)
        assert_non_null(strchr(order->colors, GEM_LETTERS[puzzle->board.kind_of[gem]]));
    assert_int_equal(shortest(puzzle, (SearchLimits){0}), order->moves);
    if (order->chain > 1)
        assert_int_equal(
            shortest(puzzle, (SearchLimits){.moves = order->moves, .chain = order->chain - 1}), -1);
    if (order->max_chain)
        assert_int_equal(shortest(puzzle, (SearchLimits){.chain = order->max_chain}), order->moves);
    assert_every_gem_matters(puzzle, order->moves);
}

static bool inspect(void *context, const char *stem, const char *yaml, const Script *proof,
                    Error *error)
{
    Harvest *harvest = context;
    text_add(&harvest->all, "%s\n%s", stem, yaml);
    Level *level = level_of("%s", yaml);
    const Puzzle *puzzle = &((const GemsLevel *)level->definition)->puzzle;
    assert_as_ordered(puzzle, &harvest->order);
    for (int i = 0; i < harvest->fingerprints.count; i++)
        assert_true(harvest->fingerprints.items[i] != puzzle_fingerprint(puzzle));
    ARRAY_PUSH(&harvest->fingerprints, puzzle_fingerprint(puzzle));
    Replay *replay = replay_of_script(level, 0, proof, proof->ticks, error);
    assert_int_equal(replay->outcome, FF_WON);
    replay_close(replay);
    ff_level_close(level);
    return true;
}

/* All of the levels as one text; free it. */
static char *generate(GemsOrder order, int count, int threads, Verdict expected)
{
    Harvest harvest = {.order = order};
    Job job = {.threads = threads, .seed = 7, .options = &order};
    assert_int_equal(gems_generate(&job, count, inspect, &harvest, &(Error){0}), expected);
    assert_true((harvest.fingerprints.count == count) == (expected == VERDICT_YES));
    free(harvest.fingerprints.items);
    return harvest.all.text;
}

static void levels_are_as_ordered(void **state)
{
    (void)state;
    const GemsOrder orders[] = {
        {NULL, 6, 6, GEM_LETTERS, .moves = 6, .chain = 3, .patience = 60},
        {NULL, 5, 4, "RYB", .moves = 4, .chain = 4, .patience = 60},
        {NULL, 5, 5, "RYW", .moves = 7, .max_chain = 1, .patience = 60},
        {NULL, 4, 5, "PGR", .moves = 5, .chain = 2, .max_chain = 2, .patience = 60},
        {NULL, 26, 26, GEM_LETTERS, .moves = 3, .chain = 3, .patience = 60},
        {NULL, 7, 1, "RY", .moves = 1, .patience = 60},
    };
    for (int i = 0; i < COUNT_OF(orders); i++)
        free(generate(orders[i], i < 5 ? soaked(8) : 8, 2, VERDICT_YES));
}

static void threads_do_not_change_the_levels(void **state)
{
    (void)state;
    GemsOrder order = {NULL, 5, 5, GEM_LETTERS, .moves = 4, .chain = 3, .patience = 60};
    char *one = generate(order, 15, 1, VERDICT_YES), *three = generate(order, 15, 3, VERDICT_YES);
    assert_string_equal(one, three);
    free(one), free(three);
}

static void a_small_board_runs_out_of_new_levels(void **state)
{
    (void)state;
    free(generate((GemsOrder){NULL, 2, 2, "R", .moves = 1, .patience = 0.1}, 100, 2,
                  VERDICT_GAVE_UP));
}

static void mirror_images_share_a_fingerprint(void **state)
{
    (void)state;
    Puzzle plain = puzzle_of("R.#/.W.", ".../..W"), mirrored = puzzle_of("#.R/.W.", ".../W..");
    Puzzle turned = puzzle_of(".R/W./.#", "../../W."), other = puzzle_of("R.#/.W.", ".../W..");
    assert_true(puzzle_fingerprint(&plain) == puzzle_fingerprint(&mirrored));
    assert_true(puzzle_fingerprint(&plain) == puzzle_fingerprint(&turned));
    assert_true(puzzle_fingerprint(&plain) != puzzle_fingerprint(&other));
}

static void every_mode_makes_the_same_fair_puzzle_from_a_seed(void **state)
{
    (void)state;
    Error error;
    for (const Mode *mode = gems_modes; mode < gems_modes + GEMS_MODES; mode++) {
        Level *level = mode->make(mode, 20270101, &error);
        const GemsLevel *gems = level->definition;
        assert_int_equal(shortest(&gems->puzzle, (SearchLimits){0}), gems->par);
        if (mode->daily) {
            Level *again = mode->make(mode, 20270101, &error);
            assert_true(again->hash == level->hash);
            ff_level_close(again);
        }
        ff_level_close(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_as_ordered),
        cmocka_unit_test(threads_do_not_change_the_levels),
        cmocka_unit_test(a_small_board_runs_out_of_new_levels),
        cmocka_unit_test(mirror_images_share_a_fingerprint),
        cmocka_unit_test(every_mode_makes_the_same_fair_puzzle_from_a_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
