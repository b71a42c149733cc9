/* A hint is searched for on a thread of its own; no call here waits for it but the last. */
#pragma once

#include "base/task.h"
#include "games/gems/tools/search.h"

enum { HINT_BYTES = 64 << 20 };

typedef enum HintKind {
    HINT_NONE,
    HINT_THINKING,
    HINT_MOVE,       /* `move` begins a shortest solution, of `count` moves */
    HINT_GO_BACK,    /* the board is lost, and `count` moves ago it was not */
    HINT_IMPOSSIBLE, /* it was lost from the start */
    HINT_TOO_DEEP,
} HintKind;

typedef struct Hint {
    HintKind kind;
    Move move;
    int count;
} Hint;

/* Starts as {0}. */
typedef struct Hinter {
    Task task;
    atomic_bool unwanted;
    const Puzzle *puzzle;
    Moves played;
    Hint answer;
} Hinter;

/* For the board after the script's moves. False while a question is still in hand. */
bool hinter_ask(Hinter *hinter, const Puzzle *puzzle, const Script *played);
Hint hinter_poll(Hinter *hinter);
void hinter_forget(Hinter *hinter);
void hinter_close(Hinter *hinter);
