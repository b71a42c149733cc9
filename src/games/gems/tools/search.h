/* Breadth-first search over boards, so the first win found is a shortest. Each round, the threads
 * play every move of a run of boards and sift out the results already seen; then one thread adds
 * the rest in order. So the boards get the same numbers, and the same solution is found, at any
 * number of threads. */
#pragma once

#include "engine/tools.h"
#include "games/gems/tools/key_set.h"
#include "games/gems/tools/routes.h"

typedef struct SearchLimits {
    size_t bytes;
    int threads;     /* 0 is 1 */
    int moves;       /* 0 for any number */
    int chain;       /* turns in which more gems fire are not played; 0 allows all */
    uint32_t boards; /* stops soon after it has seen this many; 0 for any number */
    bool exhaustive; /* goes on past wins, and into boards that are plainly lost */
    const Job *job;  /* optional: its time limit and its progress */
} SearchLimits;

typedef enum SearchEnd {
    SEARCH_WON,
    SEARCH_EXHAUSTED,    /* every board that can be reached was seen */
    SEARCH_OUT_OF_MOVES, /* every board within the limit of moves was seen */
    SEARCH_OUT_OF_ROOM,
    SEARCH_OUT_OF_TIME,
    SEARCH_STOPPED,
} SearchEnd;

typedef struct Moves {
    Move *items;
    int count;
} Moves;

enum { RECENT_BITS = 12 };

/* What one thread needs to stand on a board and try its moves. */
typedef struct Walker {
    Board board;
    Turn turn;
    uint64_t key[KEY_MOST_WORDS];
    Move moves[HEADINGS * MOST_GEMS];
    int move_count;
    uint64_t recent[1 << RECENT_BITS]; /* keys, inverted so that zero is none */
} Walker;

/* Consecutive boards, and the number of the first board that they led to. */
typedef struct Brood {
    uint32_t first_parent, first_child;
} Brood;

typedef struct Search {
    Puzzle puzzle;
    SearchLimits limits;
    KeyCode code;
    Routes routes;
    KeySet seen;
    ARRAY_OF(uint32_t) layers; /* the number of the first board at each distance */
    ARRAY_OF(Brood) broods;
    Walker *walkers;
    double started;
    SearchEnd end;
    uint32_t last_board; /* of a win... */
    Move last_move;      /* ...and 0 if the start is already won */
} Search;

Search *search_run(const Puzzle *puzzle, SearchLimits limits);
void search_close(Search *search);

/* Sets the walker on a board that has been seen, and lists its moves. */
void search_visit(const Search *search, Walker *walker, uint32_t number);
/* The number of the board that the walker's last turn led to, or KEY_ABSENT. */
uint32_t search_find_result(const Search *search, const Walker *walker);
/* The number after the last board that is at most so many moves away. */
uint32_t search_layer_end(const Search *search, int distance);
/* For a long walk over the boards: now and then asks the job, and sets `end` if it says no. */
bool search_goes_on_at(Search *search, uint32_t number);
/* After SEARCH_WON. Free its items. */
Moves search_solution(Search *search);
/* No solution has fewer moves than this. */
int search_least_moves(const Search *search);
