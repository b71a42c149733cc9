/* Which keys work which action, and the step from a frame's raw input to a game's Controls. */
#pragma once

#include "stage/controls.h"

enum { KEYS_PER_ACTION = 8, STAGE_ACTIONS = 2 };

typedef struct Binding {
    int count;
    Key keys[KEYS_PER_ACTION];
    bool any; /* every key and button that is not pause */
} Binding;

typedef struct Bindings {
    int count; /* of the game's own */
    Binding of_game[MOST_ACTIONS], pause, restart;
} Bindings;

/* From text as an Action holds it. `whole` may be NULL; it says whether every name was known. */
Binding binding_parse(const char *names, bool *whole);
void binding_write(const Binding *binding, TextBuilder *names);
bool binding_has(const Binding *binding, Key key);
void binding_remove(Binding *binding, Key key);
bool binding_pressed(const Binding *binding, const Input *input);
bool binding_held(const Binding *binding, const Input *input);
/* The key to show for a device, or KEY_NONE. The keyboard and the mouse count as one. */
Key binding_shown(const Binding *binding, Device device);
/* A key as ui/icons.h draws it. */
ShortText key_glyph(Key key);

/* These pause whatever else does, so that no rebinding can lock the player out. */
bool key_is_reserved(Key key);
/* A row of the game's table, or ACTION_PAUSE or ACTION_RESTART. */
const Action *action_at(const Action *table, int action);
Binding *bindings_at(Bindings *bindings, int action);
const Binding *bindings_get(const Bindings *bindings, int action);
Bindings bindings_default(const Action *table, int count);
/* The key replaces the action's first of the same kind of device, and an action that had it gets
 * that one in exchange. False for a reserved key. */
bool bindings_assign(Bindings *bindings, int action, Key key);

typedef struct Looking {
    Vec2 sensitivity; /* 1 is the usual */
    bool invert_x, invert_y;
} Looking;

/* A frame's controls. Where the pointer stands on the canvas is the caller's to fill in. */
Controls controls_read(const Bindings *bindings, const Input *input, Looking looking,
                       double seconds);
/* Adds a frame's controls to those that wait for the next tick. */
void controls_gather(Controls *waiting, const Controls *frame);
/* What the next tick sees: a tap that is already over still shows as held, once. */
Controls controls_take(Controls *waiting);
