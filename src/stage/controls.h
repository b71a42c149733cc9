/* A game names its actions and their default bindings, and reads them without knowing the device.
 */
#pragma once

#include "platform/input.h"

enum { MOST_ACTIONS = 24 };
/* The two that every game has, beside the indices into its own table. */
enum { ACTION_PAUSE = -1, ACTION_RESTART = -2 };

typedef struct Action {
    const char *id;    /* as saved in the settings */
    const char *label; /* N_() */
    /* Separated by spaces: "key:W key:Up pad:a pad:-lefty pad:+righttrigger mouse:left". Keys go by
     * position, with SDL's scancode names and _ for a space. "any" is every key and button that is
     * not pause. */
    const char *bindings;
} Action;

typedef struct Button {
    bool held;
    /* Since the last frame in `update`; since the last tick in `command`. So a tap shorter than
     * either still counts. */
    bool pressed, released;
    double amount; /* 0 to 1, before any dead zone */
} Button;

typedef struct Controls {
    Button actions[MOST_ACTIONS]; /* in the order of the game's table */
    Vec2 pointer;                 /* in canvas units */
    bool pointer_moved;
    Button pointer_main, pointer_other;
    Vec2 look;    /* radians this frame, right and up, after sensitivity and inversion */
    double wheel; /* notches this frame */
    Device last_used;
} Controls;

/* Four actions as a stick with a round dead zone: x is right, y is up, and at most 1 long. */
Vec2 controls_stick(const Controls *controls, int left, int right, int down, int up);
