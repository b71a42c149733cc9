/* The player's hand: what it is on, and the move that it is about to make.
 *
 * The pointer picks the gem that it passes over; drag that to a neighbouring cell, or click there.
 * Keys and pads move a cursor and pick a gem up; then a tap moves it, and a longer press only shows
 * what the move would do. */
#pragma once

#include "games/gems/view/slate.h"
#include "stage/controls.h"

/* The first four are in the order of Heading. */
typedef enum GemsAction {
    GEMS_UP,
    GEMS_RIGHT,
    GEMS_DOWN,
    GEMS_LEFT,
    GEMS_GRAB,
    GEMS_DROP,
    GEMS_NEXT,
    GEMS_UNDO,
    GEMS_REDO,
    GEMS_HINT,
    GEMS_ACTIONS,
} GemsAction;

typedef struct Hand {
    int gem;    /* picked, or -1 */
    int cursor; /* a cell */
    bool by_keys;
    bool dragging;
    Vec2 grip, pull; /* where the drag began, and how far the gem is drawn from its cell */
    int heading;     /* of the key that is down, or -1 */
    double held;     /* seconds that it has been */
    Move aim;        /* to be previewed, or 0 */
} Hand;

/* What came of a frame's input. */
typedef struct Gesture {
    Move move;
    bool picked, stepped;
    int refused; /* a gem that cannot do what was asked of it, or -1 */
} Gesture;

Hand hand_start(const Board *board);
/* `pointer` is in cells. */
Gesture hand_update(Hand *hand, const Board *board, const Controls *controls, Vec2 pointer,
                    double seconds);
/* Whether a key that has been down so long, and this much longer than last frame, repeats now. */
bool key_repeats(double held, double seconds);
