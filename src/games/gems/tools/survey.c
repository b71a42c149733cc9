#include "games/gems/tools/survey.h"

#include "base/maths.h"

/* The shortest solutions onward from one board. */
typedef struct Prospect {
    double ways;
    int least_chain, most_chain;
} Prospect;

typedef struct Surveyor {
    Search *search;
    Walker *walker;
    int length;
    /* Few boards are on a shortest solution, so those that are have a set of their own. */
    KeySet useful;
    ARRAY_OF(Prospect) prospects;
    uint32_t next_first, next_end; /* the useful boards that are one move farther */
} Surveyor;

/* The prospect of the move that the walker has just played, so many moves from the start. */
static Prospect weigh_turn(const Surveyor *surveyor, int distance)
{
    const Walker *walker = surveyor->walker;
    int fired = walker->turn.fired;
    if (distance == surveyor->length - 1)
        return (Prospect){goals_are_met(&surveyor->search->puzzle.goals, &walker->board), fired,
                          fired};
    uint64_t key[KEY_MOST_WORDS];
    key_after_turn(&surveyor->search->code, walker->key, &walker->turn, &walker->board, key);
    uint32_t number = key_set_find(&surveyor->useful, key);
    if (number < surveyor->next_first || number >= surveyor->next_end)
        return (Prospect){0};
    Prospect next = surveyor->prospects.items[number];
    return (Prospect){next.ways, greater_int(fired, next.least_chain),
                      greater_int(fired, next.most_chain)};
}

static Prospect weigh_board(const Surveyor *surveyor, int distance)
{
    Walker *walker = surveyor->walker;
    Prospect all = {.least_chain = MOST_GEMS};
    for (int i = 0; i < walker->move_count; i++) {
        turn_play(&walker->turn, &walker->board, walker->moves[i]);
        Prospect one = weigh_turn(surveyor, distance);
        turn_take_back(&walker->turn, &walker->board);
        if (one.ways > 0)
            all = (Prospect){all.ways + one.ways, lesser_int(all.least_chain, one.least_chain),
                             greater_int(all.most_chain, one.most_chain)};
    }
    return all;
}

/* Works back from the last move to the first. `ends` gets the count of useful boards after each. */
static bool weigh_layers(Surveyor *surveyor, uint32_t *ends, Survey *survey)
{
    Search *search = surveyor->search;
    uint32_t lost = 0;
    for (int distance = surveyor->length - 1; distance >= 0; distance--) {
        surveyor->next_first = surveyor->next_end;
        surveyor->next_end = surveyor->useful.count;
        for (uint32_t number = search->layers.items[distance];
             number < search_layer_end(search, distance); number++) {
            if (!search_goes_on_at(search, number))
                return false;
            search_visit(search, surveyor->walker, number);
            bool is_lost = routes_are_cut(&search->routes, &surveyor->walker->board);
            Prospect prospect = is_lost ? (Prospect){0} : weigh_board(surveyor, distance);
            lost += is_lost;
            if (prospect.ways > 0) {
                key_set_add(&surveyor->useful, surveyor->walker->key, 1);
                ARRAY_PUSH(&surveyor->prospects, prospect);
            }
        }
        ends[distance] = surveyor->useful.count;
    }
    survey->plainly_lost = (double)lost / search_layer_end(search, surveyor->length - 1);
    return true;
}

/* How far the goals are from the nearest gems of their colours. */
static int distance_from_goals(const Goals *goals, const Board *board)
{
    int sum = 0;
    for (const Goal *goal = goals->items; goal < goals->items + goals->count; goal++) {
        int nearest = 2 * BOARD_MOST_SIDE;
        for (int gem = 0; gem < board->gems; gem++)
            if (board->kind_of[gem] == goal->kind)
                nearest = lesser_int(
                    nearest, abs(cell_column(board->cell_of[gem]) - cell_column(goal->cell)) +
                                 abs(cell_row(board->cell_of[gem]) - cell_row(goal->cell)));
        sum += nearest;
    }
    return sum;
}

/* The quietest move of a shortest solution. Adds the share of greedy moves that are on none. */
static Move choose_move(const Surveyor *surveyor, int distance, double *greedy_wrong)
{
    Walker *walker = surveyor->walker;
    Move best = 0;
    int quietest = MOST_GEMS + 1, nearest = INT32_MAX, greedy = 0, wrong = 0;
    for (int i = 0; i < walker->move_count; i++) {
        turn_play(&walker->turn, &walker->board, walker->moves[i]);
        Prospect prospect = weigh_turn(surveyor, distance);
        int away = distance_from_goals(&surveyor->search->puzzle.goals, &walker->board);
        turn_take_back(&walker->turn, &walker->board);
        if (prospect.ways > 0 && prospect.least_chain < quietest) {
            quietest = prospect.least_chain;
            best = walker->moves[i];
        }
        if (away < nearest) {
            nearest = away;
            greedy = wrong = 0;
        }
        greedy += away == nearest;
        wrong += away == nearest && prospect.ways == 0;
    }
    *greedy_wrong += (double)wrong / greedy;
    return best;
}

static void follow_solution(Surveyor *surveyor, const uint32_t *ends, Survey *survey)
{
    const KeyCode *code = &surveyor->search->code;
    Walker *walker = surveyor->walker;
    search_visit(surveyor->search, walker, 0);
    for (int distance = 0; distance < surveyor->length; distance++) {
        surveyor->next_first = ends[distance + 2];
        surveyor->next_end = ends[distance + 1];
        Move move = choose_move(surveyor, distance, &survey->greedy_wrong);
        survey->solution.items[survey->solution.count++] = move;
        turn_play(&walker->turn, &walker->board, move);
        key_of_board(code, &walker->board, walker->key);
        key_to_board(code, walker->key, &walker->board);
        walker->move_count = board_moves(&walker->board, walker->moves);
    }
    survey->greedy_wrong /= surveyor->length;
}

/* The weights are a judgement, not a fit to players. A short puzzle is easy whatever else holds. */
static double estimate_difficulty(const Survey *survey)
{
    double length = survey->solution.count;
    double rarity = 1 / (1 + steady_log(survey->solutions) / 2);
    double traps = 3 * survey->greedy_wrong + 1.5 * rarity + survey->plainly_lost +
                   0.2 * lesser(survey->least_chain - 1, 5);
    double estimate = 0.75 + 0.25 * lesser(length, 16) + traps * lesser(length / 7, 1);
    return floor(10 * clamp(estimate, 1, 10) + 0.5) / 10;
}

static void survey_solutions(Search *search, Survey *survey)
{
    Surveyor surveyor = {search, search->walkers, .length = search_least_moves(search)};
    uint32_t *ends = NEW(uint32_t, surveyor.length + 2);
    key_set_open(&surveyor.useful, &search->code, SIZE_MAX);
    if (weigh_layers(&surveyor, ends, survey)) {
        Prospect start = surveyor.prospects.items[surveyor.prospects.count - 1];
        survey->solutions = start.ways;
        survey->least_chain = start.least_chain;
        survey->most_chain = start.most_chain;
        survey->solution.items = NEW(Move, surveyor.length);
        follow_solution(&surveyor, ends, survey);
        survey->difficulty = estimate_difficulty(survey);
    }
    key_set_close(&surveyor.useful);
    free(surveyor.prospects.items);
    free(ends);
}

Survey survey_puzzle(const Puzzle *puzzle, SearchLimits limits)
{
    Search *search = search_run(puzzle, limits);
    Survey survey = {.boards = search->seen.count, .solutions = 1, .difficulty = 1};
    if (search->end == SEARCH_WON && search->last_move)
        survey_solutions(search, &survey);
    survey.end = search->end;
    search_close(search);
    return survey;
}

/* A board that was never seen might be won. */
static bool leads_to_win(const Search *search, Walker *walker, const bool *winnable)
{
    if (goals_are_met(&search->puzzle.goals, &walker->board))
        return true;
    if (routes_are_cut(&search->routes, &walker->board))
        return false;
    for (int i = 0; i < walker->move_count; i++) {
        turn_play(&walker->turn, &walker->board, walker->moves[i]);
        uint32_t result = search_find_result(search, walker);
        if (result == KEY_ABSENT || winnable[result])
            return true;
        turn_take_back(&walker->turn, &walker->board);
    }
    return false;
}

/* Spreads "can be won" backwards, sweeping up and down the boards until a sweep adds none. */
static bool count_lost(Search *search, uint32_t *lost)
{
    uint32_t count = search->seen.count, before = 0;
    bool *winnable = NEW(bool, count), finished = true;
    *lost = count;
    for (bool downward = true; finished && *lost != before; downward = !downward) {
        before = *lost;
        for (uint32_t i = 0; i < count && (finished = search_goes_on_at(search, i)); i++) {
            uint32_t number = downward ? count - 1 - i : i;
            if (winnable[number])
                continue;
            search_visit(search, search->walkers, number);
            winnable[number] = leads_to_win(search, search->walkers, winnable);
            *lost -= winnable[number];
        }
    }
    free(winnable);
    return finished;
}

DeadEnds survey_dead_ends(const Puzzle *puzzle, SearchLimits limits)
{
    limits.exhaustive = true;
    Search *search = search_run(puzzle, limits);
    DeadEnds ends = {.boards = search->seen.count};
    if (count_lost(search, &ends.lost))
        ends.exact = search->end == SEARCH_EXHAUSTED;
    else
        ends.lost = 0;
    search_close(search);
    return ends;
}
