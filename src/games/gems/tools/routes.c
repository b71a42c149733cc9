#include "games/gems/tools/routes.h"

#include <string.h>

/* Whether a gem of this kind could be brought from `to - step` to `to`. A swap can cross the board,
 * but never leaves the open cells that join the two gems. */
static bool could_step(const Board *board, const bool *present, GemKind kind, int to, int step)
{
    if (board->holds[to - step] == CELL_STONE)
        return false;
    return kind < GEM_WHITE || present[GEM_PURPLE] ||
           (present[GEM_RED] && board->holds[to - 2 * step] != CELL_STONE) ||
           (present[GEM_YELLOW] && board->holds[to + step] != CELL_STONE);
}

static void trace_back(Routes *routes, const Board *board, const bool *present, Goal goal,
                       uint32_t bit)
{
    uint32_t *marks = routes->goals_from[goal.kind];
    int queue[MOST_GEMS] = {goal.cell}, count = 1;
    marks[goal.cell] |= bit;
    for (int i = 0; i < count; i++)
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            int step = heading_step(heading), from = queue[i] - step;
            if (marks[from] & bit ||
                !could_step(board, present, (GemKind)goal.kind, queue[i], step))
                continue;
            marks[from] |= bit;
            queue[count++] = from;
        }
}

void routes_find(Routes *routes, const Puzzle *puzzle)
{
    bool present[GEM_KINDS] = {false};
    for (int gem = 0; gem < puzzle->board.gems; gem++)
        present[puzzle->board.kind_of[gem]] = true;
    memset(routes, 0, sizeof *routes);
    for (int i = 0; i < puzzle->goals.count && i < ROUTES_MOST_GOALS; i++) {
        routes->all |= 1U << i;
        trace_back(routes, &puzzle->board, present, puzzle->goals.items[i], 1U << i);
    }
}
