#include "games/gems/rules/turn.h"

static inline void put(Board *board, int gem, int cell)
{
    board->cell_of[gem] = (int16_t)cell;
    board->holds[cell] = (int16_t)gem;
}

static inline void note(Turn *turn, StepKind kind, int actor, int gem, int from, int to)
{
    turn->steps[turn->step_count++] =
        (Step){(int16_t)kind, (int16_t)actor, (int16_t)gem, (int16_t)from, (int16_t)to};
}

static inline void prime(Turn *turn, int gem, int cause, int home)
{
    turn->primed[gem] = true;
    turn->links[turn->fired++] = (Link){(int16_t)gem, (int16_t)cause, (int16_t)home};
}

/* Moves a gem to an empty cell, or to the actor's in a swap, and primes it. */
static inline void shift(Turn *turn, Board *board, StepKind kind, int actor, int gem, int to)
{
    int from = board->cell_of[gem];
    note(turn, kind, actor, gem, from, to);
    if (kind == STEP_SWAP)
        put(board, actor, from);
    else
        board->holds[from] = CELL_EMPTY;
    put(board, gem, to);
    if (!turn->primed[gem] && board->kind_of[gem] != GEM_WHITE)
        prime(turn, gem, actor, from);
}

static inline void wake(Turn *turn, const Board *board, int actor, int gem)
{
    GemKind kind = board->kind_of[gem];
    if (turn->primed[gem] || kind == GEM_WHITE || kind == GEM_PURPLE)
        return;
    note(turn, STEP_WAKE, actor, gem, board->cell_of[gem], board->cell_of[gem]);
    prime(turn, gem, actor, board->cell_of[gem]);
}

/* The headings, a bit each, in which a gem stands so many cells away. Gathering them without a
 * branch is most of the solver's speed. */
static inline unsigned gems_around(const int16_t *cell, int distance)
{
    return (
        unsigned)((cell[-distance * BOARD_STRIDE] >= 0) << NORTH | (cell[distance] >= 0) << EAST |
                  (cell[distance * BOARD_STRIDE] >= 0) << SOUTH | (cell[-distance] >= 0) << WEST);
}

static inline int first_step(unsigned headings)
{
    return heading_step((Heading)__builtin_ctz(headings));
}

static inline void reach_neighbours(Turn *turn, Board *board, int gem)
{
    int cell = board->cell_of[gem];
    bool pushes = board->kind_of[gem] == GEM_RED;
    for (unsigned left = gems_around(&board->holds[cell], 1); left; left &= left - 1) {
        int step = first_step(left), neighbour = board->holds[cell + step];
        if (pushes && board->holds[cell + 2 * step] == CELL_EMPTY)
            shift(turn, board, STEP_PUSH, gem, neighbour, cell + 2 * step);
        else
            wake(turn, board, gem, neighbour);
    }
}

static inline void pull_in(Turn *turn, Board *board, int gem)
{
    int cell = board->cell_of[gem];
    for (unsigned left = gems_around(&board->holds[cell], 2); left; left &= left - 1) {
        int step = first_step(left);
        if (board->holds[cell + step] == CELL_EMPTY)
            shift(turn, board, STEP_PULL, gem, board->holds[cell + 2 * step], cell + step);
    }
}

/* -1 if no gem is in sight. */
static int nearest_in_line(const Board *board, int cell)
{
    int nearest = -1, least = BOARD_MOST_SIDE;
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        int step = heading_step(heading), distance = 1;
        while (board->holds[cell + distance * step] == CELL_EMPTY)
            distance++;
        int held = board->holds[cell + distance * step];
        if (held >= 0 && distance < least) {
            nearest = held;
            least = distance;
        }
    }
    return nearest;
}

static inline void fire(Turn *turn, Board *board, Link link)
{
    GemKind kind = board->kind_of[link.gem];
    if (kind == GEM_PURPLE) {
        int cell = board->cell_of[link.gem];
        int partner = link.cause >= 0 ? link.cause : nearest_in_line(board, cell);
        if (partner >= 0)
            shift(turn, board, STEP_SWAP, link.gem, partner, cell);
        return;
    }
    reach_neighbours(turn, board, link.gem);
    if (kind == GEM_YELLOW)
        pull_in(turn, board, link.gem);
}

static inline void settle(Turn *turn, Board *board, Link link)
{
    if (board->kind_of[link.gem] == GEM_BLUE && board->holds[link.home] == CELL_EMPTY)
        shift(turn, board, STEP_HOME, link.gem, link.gem, link.home);
    turn->primed[link.gem] = false;
}

void turn_play(Turn *turn, Board *board, Move move)
{
    turn->fired = turn->step_count = 0;
    shift(turn, board, STEP_SLIDE, -1, board->holds[move_from(move)], move_to(move));
    for (int i = 0; i < turn->fired; i++)
        fire(turn, board, turn->links[i]);
    for (int i = 0; i < turn->fired; i++)
        settle(turn, board, turn->links[i]);
}

void turn_take_back(const Turn *turn, Board *board)
{
    for (int i = turn->step_count - 1; i >= 0; i--) {
        Step step = turn->steps[i];
        if (step.kind == STEP_SWAP)
            put(board, step.actor, step.to);
        else
            board->holds[step.to] = CELL_EMPTY;
        put(board, step.gem, step.from);
    }
}
