#include "games/gems/tools/compose.h"

#include "base/hash.h"
#include "games/gems/tools/scatter.h"

enum {
    TARGETS = 12,
    BOARDS_AN_ATTEMPT = 300000,
    BOARDS_HALF_WAY = 5000,
    WORK_OF_A_SEARCH = 200,
    WORK_OF_AN_ATTEMPT = 4000000
};

/* A far board, and the goals laid on it so far. */
typedef struct Target {
    Board board;
    Goals goals;
    bool spoiled; /* it is itself a board that must not win */
} Target;

static SearchLimits limits_for(const GemsOrder *order)
{
    return (SearchLimits){.bytes = 64 << 20, .moves = order->moves, .boards = BOARDS_AN_ATTEMPT};
}

static Search *run_counted(Composition *composition, const Puzzle *puzzle, SearchLimits limits)
{
    Search *search = search_run(puzzle, limits);
    composition->work += WORK_OF_A_SEARCH + search->seen.count * (uint64_t)search->code.words;
    return search;
}

/* Every board within the order's moves, by turns in which at most `chain` gems fire. */
static Search *list_boards(const GemsOrder *order, Composition *composition, int chain)
{
    SearchLimits limits = limits_for(order);
    limits.chain = chain;
    limits.exhaustive = true;
    return run_counted(composition, &composition->puzzle, limits);
}

/* Adds a goal that `other` misses. One that the player cannot simply walk to is the better. */
static void add_goal(Target *target, const Board *other, Random *random)
{
    int best = -1;
    Goal chosen = {0};
    for (int gem = 0; gem < target->board.gems; gem++) {
        Goal goal = {target->board.cell_of[gem], target->board.kind_of[gem]};
        int merit =
            random_below(random, goal.kind >= GEM_WHITE || goal.kind == GEM_BLUE ? 400 : 100);
        if (merit > best && !goal_is_met(goal, other)) {
            best = merit;
            chosen = goal;
        }
    }
    target->spoiled = best < 0;
    if (!target->spoiled)
        target->goals.items[target->goals.count++] = chosen;
}

/* Sees to it that none of a search's first boards meets the goals of any target. */
static void rule_out(Target *targets, Search *search, uint32_t end, Random *random)
{
    Walker *walker = search->walkers;
    for (uint32_t number = 0; number < end; number++) {
        key_set_get(&search->seen, number, walker->key);
        key_to_board(&search->code, walker->key, &walker->board);
        for (Target *target = targets; target < targets + TARGETS; target++)
            if (!target->spoiled &&
                (!target->goals.count || goals_are_met(&target->goals, &walker->board)))
                add_goal(target, &walker->board, random);
    }
}

static Target *pick_targets(Search *search, int distance, Random *random)
{
    uint32_t first = search_layer_end(search, distance - 1);
    Target *targets = NEW(Target, TARGETS);
    for (int i = 0; i < TARGETS; i++) {
        int offset = random_below(random, (int)(search->seen.count - first));
        search_visit(search, search->walkers, first + (uint32_t)offset);
        targets[i].board = search->walkers->board;
    }
    return targets;
}

static bool take_fewest_goals(const Target *targets, Goals *goals)
{
    const Target *best = NULL;
    for (const Target *target = targets; target < targets + TARGETS; target++)
        if (!target->spoiled && (!best || target->goals.count < best->goals.count))
            best = target;
    if (best)
        *goals = best->goals;
    return best;
}

/* A board with this many others within half of the moves is likely to run out of room. */
static bool branches_too_fast(const GemsOrder *order, Composition *composition)
{
    SearchLimits limits = limits_for(order);
    limits.moves = order->moves / 2;
    limits.boards = BOARDS_HALF_WAY;
    limits.exhaustive = true;
    if (limits.moves < 2)
        return false;
    Search *search = run_counted(composition, &composition->puzzle, limits);
    bool too_fast = search->seen.count > BOARDS_HALF_WAY;
    search_close(search);
    return too_fast;
}

static bool lay_goals(const GemsOrder *order, Composition *composition, Random *random)
{
    Search *allowed = list_boards(order, composition, order->max_chain);
    if (allowed->end != SEARCH_OUT_OF_MOVES) {
        search_close(allowed);
        return false;
    }
    Target *targets = pick_targets(allowed, order->moves, random);
    Search *all = order->max_chain ? list_boards(order, composition, 0) : allowed;
    rule_out(targets, all, search_layer_end(all, order->moves - 1), random);
    if (order->chain > 1) {
        Search *quiet = list_boards(order, composition, order->chain - 1);
        rule_out(targets, quiet, quiet->seen.count, random);
        search_close(quiet);
    }
    bool laid = take_fewest_goals(targets, &composition->puzzle.goals);
    if (all != allowed)
        search_close(all);
    search_close(allowed);
    free(targets);
    return laid;
}

static bool has_gems_for_goals(const Puzzle *puzzle)
{
    int spare[GEM_KINDS] = {0};
    for (int gem = 0; gem < puzzle->board.gems; gem++)
        spare[puzzle->board.kind_of[gem]]++;
    for (int i = 0; i < puzzle->goals.count; i++)
        if (--spare[puzzle->goals.items[i].kind] < 0)
            return false;
    return true;
}

/* Puts a letter in a gem's place, and takes away any goal there that it would cover or orphan. */
static void replace_gem(Puzzle *puzzle, int gem, char letter)
{
    int column = cell_column(puzzle->board.cell_of[gem]),
        row = cell_row(puzzle->board.cell_of[gem]);
    char own = GEM_LETTERS[puzzle->board.kind_of[gem]];
    Letters letters;
    board_to_letters(&puzzle->board, &letters);
    letters.rows[row][column] = letter;
    board_from_letters(&puzzle->board, &letters);
    goals_to_letters(&puzzle->goals, &puzzle->board, &letters);
    if (letter == '#' || (letters.rows[row][column] == own && !has_gems_for_goals(puzzle)))
        letters.rows[row][column] = '.';
    goals_from_letters(&puzzle->goals, &letters);
}

/* Makes the change unless it alters the length of the shortest solution. A search that runs out of
 * room has not shown that the gem matters, so the gem goes, and the last measurement decides. */
static bool try_without(const GemsOrder *order, Composition *composition, int gem, char letter)
{
    Puzzle changed = composition->puzzle;
    replace_gem(&changed, gem, letter);
    if (!has_gems_for_goals(&changed))
        return false;
    Search *search = run_counted(composition, &changed, limits_for(order));
    bool same = search->end == SEARCH_OUT_OF_ROOM ||
                (search->end == SEARCH_WON && search_least_moves(search) == order->moves);
    search_close(search);
    if (same)
        composition->puzzle = changed;
    return same;
}

static bool has_enough_gems(const GemsOrder *order, const Board *board)
{
    return board->gems >= order->chain && board->gems >= (order->gems ? order->gems : 2);
}

/* A gem goes if the puzzle is as long without it, and turns to stone if it only stands in the way.
 * False if too few are left, or if it takes too long to tell. */
static bool trim_gems(const GemsOrder *order, Composition *composition)
{
    const Board *board = &composition->puzzle.board;
    for (int gem = 0, needed = 0; needed < board->gems; gem++) {
        if (!has_enough_gems(order, board) || composition->work > WORK_OF_AN_ATTEMPT)
            return false;
        gem %= board->gems;
        bool gone =
            try_without(order, composition, gem, '.') || try_without(order, composition, gem, '#');
        needed = gone ? 0 : needed + 1;
    }
    return board->gems > 0;
}

static bool meets_order(const GemsOrder *order, const Composition *composition)
{
    const Survey *survey = &composition->survey;
    return survey->end == SEARCH_WON && survey->solution.count == order->moves &&
           survey->least_chain >= order->chain &&
           (!order->max_chain || survey->least_chain <= order->max_chain);
}

void compose_puzzle(const GemsOrder *order, Random random, Composition *composition)
{
    *composition = (Composition){0};
    scatter_board(order, &random, &composition->puzzle.board);
    if (branches_too_fast(order, composition) || !lay_goals(order, composition, &random) ||
        !trim_gems(order, composition))
        return;
    composition->survey = survey_puzzle(&composition->puzzle, limits_for(order));
    composition->work += composition->survey.boards;
    composition->made = meets_order(order, composition);
}

/* The three bits of `symmetry` mirror the columns, mirror the rows, and exchange the two. */
static uint64_t hash_seen_as(const Letters *letters, int symmetry, uint64_t seed)
{
    Letters seen;
    int width = letters->width, height = letters->height;
    letters_clear(&seen, symmetry & 4 ? height : width, symmetry & 4 ? width : height);
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++) {
            int x = symmetry & 1 ? width - 1 - column : column;
            int y = symmetry & 2 ? height - 1 - row : row;
            *(symmetry & 4 ? &seen.rows[x][y] : &seen.rows[y][x]) = letters->rows[row][column];
        }
    return hash_bytes(seen.rows, sizeof seen.rows, seed);
}

uint64_t puzzle_fingerprint(const Puzzle *puzzle)
{
    Letters board, goals;
    board_to_letters(&puzzle->board, &board);
    goals_to_letters(&puzzle->goals, &puzzle->board, &goals);
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        uint64_t hash = hash_seen_as(&goals, symmetry, hash_seen_as(&board, symmetry, 0));
        least = hash < least ? hash : least;
    }
    return least;
}
