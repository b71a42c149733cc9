#include "games/gems/tools/hint.h"

static bool is_wanted(void *context, double share, const char *doing)
{
    (void)share, (void)doing;
    Hinter *hinter = context;
    return !atomic_load(&hinter->unwanted);
}

static Hint look_after(Hinter *hinter, int moves)
{
    Puzzle puzzle = *hinter->puzzle;
    Turn *turn = NEW(Turn, 1);
    for (int i = 0; i < moves; i++)
        turn_play(turn, &puzzle.board, hinter->played.items[i]);
    free(turn);

    Job job = {.progress = is_wanted, .context = hinter};
    Search *search = search_run(&puzzle, (SearchLimits){.bytes = HINT_BYTES, .job = &job});
    Hint hint = {.kind = search->end == SEARCH_EXHAUSTED ? HINT_IMPOSSIBLE : HINT_TOO_DEEP};
    if (search->end == SEARCH_WON) {
        Moves solution = search_solution(search);
        hint = (Hint){HINT_MOVE, solution.items[0], solution.count};
        free(solution.items);
    }
    search_close(search);
    return hint;
}

/* A lost board stays lost, so the last that could be won is found by halving. */
static Hint find_way_back(Hinter *hinter)
{
    Hint start = look_after(hinter, 0);
    if (start.kind != HINT_MOVE)
        return start;
    int sound = 0;
    for (int lost = hinter->played.count; lost - sound > 1;) {
        int middle = (sound + lost) / 2;
        if (look_after(hinter, middle).kind == HINT_MOVE)
            sound = middle;
        else
            lost = middle;
    }
    return (Hint){.kind = HINT_GO_BACK, .count = hinter->played.count - sound};
}

static void think(void *context)
{
    Hinter *hinter = context;
    hinter->answer = look_after(hinter, hinter->played.count);
    if (hinter->answer.kind == HINT_IMPOSSIBLE && hinter->played.count)
        hinter->answer = find_way_back(hinter);
    free(hinter->played.items);
}

bool hinter_ask(Hinter *hinter, const Puzzle *puzzle, const Script *played)
{
    hinter_poll(hinter);
    if (task_is_busy(&hinter->task))
        return false;
    hinter->puzzle = puzzle;
    hinter->played = (Moves){NEW(Move, played->ticks + 1), 0};
    for (int tick = 0; tick < played->ticks; tick++) {
        Move move = script_command(played, tick).slots[GEMS_SLOT_MOVE];
        if (move)
            hinter->played.items[hinter->played.count++] = move;
    }
    atomic_store(&hinter->unwanted, false);
    task_start(&hinter->task, think, hinter);
    return true;
}

Hint hinter_poll(Hinter *hinter)
{
    task_collect(&hinter->task, false);
    if (atomic_load(&hinter->unwanted))
        return (Hint){.kind = HINT_NONE};
    return task_is_busy(&hinter->task) ? (Hint){.kind = HINT_THINKING} : hinter->answer;
}

void hinter_forget(Hinter *hinter)
{
    atomic_store(&hinter->unwanted, true);
}

void hinter_close(Hinter *hinter)
{
    hinter_forget(hinter);
    task_collect(&hinter->task, true);
}
