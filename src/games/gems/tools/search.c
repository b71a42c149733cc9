#include "games/gems/tools/search.h"

#include "base/maths.h"
#include "base/thread.h"

#include <stdatomic.h>
#include <stdio.h>

/* A slice is one thread's piece of a round: as many boards as cannot overfill it. */
enum { ROUND_SLICES = 96, SLICE_WORDS = 8192, MOST_THREADS = 32 };

typedef struct Slice {
    uint32_t first, end;
    uint64_t *parents; /* copies, since the set may move its own while they are expanded */
    uint64_t *keys;
    size_t count;
    uint32_t winning_board;
    Move winning_move;
} Slice;

typedef struct Round {
    Search *search;
    uint32_t slice_boards;
    size_t slice_words;
    Slice slices[ROUND_SLICES];
    int count;
    atomic_int taken;
    const struct Round *earlier; /* or NULL; one worker adds its boards while the others start */
    atomic_bool is_set_free;
    bool had_room;
} Round;

static void unpack_board(const Search *search, Walker *walker)
{
    key_to_board(&search->code, walker->key, &walker->board);
    walker->move_count = board_moves(&walker->board, walker->moves);
}

void search_visit(const Search *search, Walker *walker, uint32_t number)
{
    key_set_get(&search->seen, number, walker->key);
    unpack_board(search, walker);
}

uint32_t search_find_result(const Search *search, const Walker *walker)
{
    uint64_t key[KEY_MOST_WORDS];
    key_after_turn(&search->code, walker->key, &walker->turn, &walker->board, key);
    return key_set_find(&search->seen, key);
}

static bool is_allowed(const Search *search, const Turn *turn)
{
    return !search->limits.chain || turn->fired <= search->limits.chain;
}

/* Two moves in either order often give one board, from parents that lie close together. Forgetting
 * such a twin here spares a look into the set, which is far too large for the cache. */
static bool is_recent(const Search *search, Walker *walker, const uint64_t *key)
{
    if (search->code.words > 1)
        return false;
    uint64_t *slot = &walker->recent[*key * 0x9e3779b97f4a7c15U >> (64 - RECENT_BITS)];
    bool is_there = *slot == ~*key;
    *slot = ~*key;
    return is_there;
}

/* Returns a move that wins, or else 0 once the results of all are in the slice. */
static Move try_moves(const Search *search, Walker *walker, Slice *slice)
{
    for (int i = 0; i < walker->move_count; i++) {
        turn_play(&walker->turn, &walker->board, walker->moves[i]);
        if (is_allowed(search, &walker->turn)) {
            if (!search->limits.exhaustive && goals_are_met(&search->puzzle.goals, &walker->board))
                return walker->moves[i];
            uint64_t *key = slice->keys + slice->count * (size_t)search->code.words;
            key_after_turn(&search->code, walker->key, &walker->turn, &walker->board, key);
            slice->count += !is_recent(search, walker, key);
        }
        turn_take_back(&walker->turn, &walker->board);
    }
    return 0;
}

static bool is_worth_trying(const Search *search, const Board *board)
{
    return search->limits.exhaustive ? !goals_are_met(&search->puzzle.goals, board)
                                     : !routes_are_cut(&search->routes, board);
}

static Slice expand(const Search *search, Walker *walker, Slice slice)
{
    const uint64_t *parent = slice.parents;
    for (uint32_t number = slice.first; number < slice.end && !slice.winning_move; number++) {
        walker->key[0] = *parent++;
        for (int word = 1; word < search->code.words; word++)
            walker->key[word] = *parent++;
        unpack_board(search, walker);
        slice.winning_board = number;
        if (is_worth_trying(search, &walker->board))
            slice.winning_move = try_moves(search, walker, &slice);
    }
    return slice;
}

/* False if there is no room. It works on a copy of the set's fields, which lie in the same cache
 * lines as others that the workers are reading. */
static bool gather(Search *search, const Round *round)
{
    KeySet seen = search->seen;
    bool fits = true;
    for (const Slice *slice = round->slices; fits && slice < round->slices + round->count;
         slice++) {
        ARRAY_PUSH(&search->broods, (Brood){slice->first, seen.count});
        fits = key_set_add(&seen, slice->keys, slice->count);
    }
    search->seen = seen;
    return fits;
}

/* Sifting only spares `gather` work, so a slice that is left unsifted gives the same result. */
static void work(void *context, int worker)
{
    Round *round = context;
    Search *search = round->search;
    if (worker == 0) {
        round->had_room = !round->earlier || gather(search, round->earlier);
        atomic_store(&round->is_set_free, true);
    }
    Slice *unsifted[ROUND_SLICES];
    for (int i, waiting = 0; (i = atomic_fetch_add(&round->taken, 1)) < round->count;) {
        round->slices[i] = expand(search, &search->walkers[worker], round->slices[i]);
        unsifted[waiting++] = &round->slices[i];
        while (waiting > 0 && atomic_load(&round->is_set_free)) {
            Slice *slice = unsifted[--waiting];
            slice->count = key_set_sift(&search->seen, slice->keys, slice->count);
        }
    }
}

/* Cuts the next boards into slices, and returns the number after the last of them. */
static uint32_t deal(Round *round, uint32_t next, uint32_t end)
{
    atomic_store(&round->taken, 0);
    atomic_store(&round->is_set_free, false);
    for (round->count = 0; round->count < ROUND_SLICES && next < end; round->count++) {
        Slice *slice = &round->slices[round->count];
        uint32_t size = end - next < round->slice_boards ? end - next : round->slice_boards;
        size_t words = (size_t)round->search->code.words;
        if (!slice->keys)
            slice->keys = reallocate(NULL, round->slice_words + round->slice_boards * words, 8);
        *slice = (Slice){.first = next,
                         .end = next + size,
                         .keys = slice->keys,
                         .parents = slice->keys + round->slice_words};
        for (uint32_t i = 0; i < size; i++)
            key_set_get(&round->search->seen, next++, slice->parents + i * words);
    }
    return next;
}

static bool stop(Search *search, SearchEnd end)
{
    search->end = end;
    return false;
}

static bool review(Search *search, const Round *round)
{
    if (!round->had_room)
        return stop(search, SEARCH_OUT_OF_ROOM);
    for (const Slice *slice = round->slices; slice < round->slices + round->count; slice++)
        if (slice->winning_move) {
            search->last_board = slice->winning_board;
            search->last_move = slice->winning_move;
            return stop(search, SEARCH_WON);
        }
    return true;
}

static bool goes_on(Search *search)
{
    const Job *job = search->limits.job;
    if (!job)
        return true;
    if (job->seconds > 0 && clock_seconds() - search->started > job->seconds)
        return stop(search, SEARCH_OUT_OF_TIME);
    char doing[64];
    snprintf(doing, sizeof doing, "move %d, %u boards", search_least_moves(search),
             search->seen.count);
    return job_goes_on(job, -1, doing) || stop(search, SEARCH_STOPPED);
}

bool search_goes_on_at(Search *search, uint32_t number)
{
    return number % 16384 || goes_on(search);
}

/* Tries every move from the farthest boards; false when the search has ended. */
static bool deepen(Search *search, Round rounds[2])
{
    uint32_t next = search->layers.items[search->layers.count - 1], end = search->seen.count;
    if (next == end)
        return stop(search, SEARCH_EXHAUSTED);
    if (search->limits.moves && search->layers.count > search->limits.moves)
        return stop(search, SEARCH_OUT_OF_MOVES);
    ARRAY_PUSH(&search->layers, end);
    const Round *earlier = NULL;
    while (next < end) {
        Round *round = &rounds[earlier == rounds];
        round->earlier = earlier;
        if (search->limits.boards && search->seen.count > search->limits.boards)
            return stop(search, SEARCH_OUT_OF_ROOM);
        if (!goes_on(search))
            return false;
        next = deal(round, next, end);
        int workers = lesser_int(search->limits.threads, round->count / 2);
        if (workers > 1)
            threads_run(workers, work, round);
        else
            work(round, 0);
        if (!review(search, round))
            return false;
        earlier = round;
    }
    return !earlier || gather(search, earlier) || stop(search, SEARCH_OUT_OF_ROOM);
}

static Round plan_rounds(Search *search)
{
    int board_words = greater_int(1, search->puzzle.board.movable * HEADINGS * search->code.words);
    int boards = greater_int(1, SLICE_WORDS / board_words);
    return (Round){.search = search,
                   .slice_boards = (uint32_t)boards,
                   .slice_words = (size_t)(boards * board_words)};
}

static Search *search_open(const Puzzle *puzzle, SearchLimits limits)
{
    Search *search = NEW(Search, 1);
    limits.threads = clamp_int(limits.threads, 1, MOST_THREADS);
    search->puzzle = *puzzle;
    search->limits = limits;
    search->started = clock_seconds();
    search->walkers = NEW(Walker, limits.threads);
    for (int i = 0; i < limits.threads; i++)
        search->walkers[i].board = puzzle->board;
    key_code_init(&search->code, &puzzle->board);
    routes_find(&search->routes, puzzle);
    key_set_open(&search->seen, &search->code, limits.bytes);
    key_of_board(&search->code, &puzzle->board, search->walkers->key);
    key_set_add(&search->seen, search->walkers->key, 1);
    ARRAY_PUSH(&search->layers, 0);
    return search;
}

Search *search_run(const Puzzle *puzzle, SearchLimits limits)
{
    Search *search = search_open(puzzle, limits);
    if (!limits.exhaustive && goals_are_met(&puzzle->goals, &puzzle->board)) {
        search->end = SEARCH_WON;
        return search;
    }
    Round rounds[2] = {plan_rounds(search), plan_rounds(search)};
    while (deepen(search, rounds))
        continue;
    for (int i = 0; i < 2 * ROUND_SLICES; i++)
        free(rounds[i / ROUND_SLICES].slices[i % ROUND_SLICES].keys);
    return search;
}

void search_close(Search *search)
{
    if (!search)
        return;
    key_set_close(&search->seen);
    free(search->layers.items);
    free(search->broods.items);
    free(search->walkers);
    free(search);
}

uint32_t search_layer_end(const Search *search, int distance)
{
    return distance + 1 < search->layers.count ? search->layers.items[distance + 1]
                                               : search->seen.count;
}

int search_least_moves(const Search *search)
{
    return search->layers.count - 1;
}

/* Boards do not remember their parents; the few that could be one are tried again instead. */
static Move step_back(Search *search, uint32_t *number)
{
    const Brood *brood = search->broods.items + search->broods.count - 1;
    while (brood->first_child > *number)
        brood--;
    Walker *walker = search->walkers;
    for (uint32_t parent = brood->first_parent;; parent++) {
        search_visit(search, walker, parent);
        for (int i = 0; i < walker->move_count; i++) {
            turn_play(&walker->turn, &walker->board, walker->moves[i]);
            if (is_allowed(search, &walker->turn) &&
                search_find_result(search, walker) == *number) {
                *number = parent;
                return walker->moves[i];
            }
            turn_take_back(&walker->turn, &walker->board);
        }
    }
}

Moves search_solution(Search *search)
{
    Moves moves = {.count = search_least_moves(search)};
    moves.items = NEW(Move, moves.count + 1);
    uint32_t number = search->last_board;
    for (int i = moves.count - 1; i >= 0; i--)
        moves.items[i] = i == moves.count - 1 ? search->last_move : step_back(search, &number);
    return moves;
}
