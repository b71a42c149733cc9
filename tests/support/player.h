/* A player at the whole program: presses keys or a virtual pad, and finds things in menus by their
 * labels. Frames count for a fixed time, so nothing depends on the speed of the machine. */
#pragma once

#include "app/session.h"
#include "support/support.h"

#define PLAYER_FRAME 0.05 /* seconds */

typedef enum Hands {
    HANDS_ON_EVENTS, /* keys go straight into SDL's queue */
    HANDS_ON_X11,    /* keys come through the X server */
    HANDS_ON_PAD,
} Hands;

typedef struct Player {
    App *app;
    bool present; /* false once the program has asked to end */
    Hands hands;
    Size size;
    struct _SDL_Joystick *pad; // NOLINT(bugprone-reserved-identifier)
    FILE *typist;
    int faults; /* for a test that lists them all before it fails */
    Arena arena;
    const char *home; /* a new folder, with a space and an accent in its name */
} Player;

/* A cmocka setup and teardown; the state is the Player. */
int player_arrive(void **state);
int player_leave(void **state);
#define PLAYER_TEST(test) cmocka_unit_test_setup_teardown(test, player_arrive, player_leave)

/* Starts the program with no screen yet, or ends it. */
App *player_start(Player *player);
void player_quit(Player *player);
/* For when a last write may fail; false if the exit status would say so. */
bool player_close(Player *player);
void player_start_at_menu(Player *player);
/* With a level's text, a path or an id. */
void player_start_level(Player *player, const char *level, Outing outing);
void player_plug_pad(Player *player);
void player_unplug_pad(Player *player);

void player_wait(Player *player, double seconds);
/* Keys go by their names in the settings: "key:Space", "pad:a", "pad:-lefty". */
void player_set(Player *player, const char *name, bool down);
void player_tap(Player *player, const char *key);
void player_hold(Player *player, const char *key, double seconds);
/* A menu's key, on whichever device is in hand. */
void player_press(Player *player, UiKey key);
void player_pause(Player *player);
/* Moves the focus there by the four directions alone; false if they do not lead there. */
bool player_find(Player *player, const char *label);
void player_choose(Player *player, const char *label);
bool player_sees(const Player *player, const char *label);
void player_point_at(Player *player, const char *label);
void player_drop(Player *player, const char *path);
void player_window_event(Player *player, int event);

void player_wait_for_results(Player *player);
/* Of the level `one_move`, below. */
void player_win_one_move(Player *player);

/* The level being played, which must be the top screen. */
Session *player_session(const Player *player);
bool player_sees_toast(const Player *player, const char *part);
/* A path in the player's home; with `text`, the file is written. */
const char *player_file(Player *player, const char *name, const char *text);
#define assert_screen(player, name) assert_string_equal(app_screen_name((player)->app), name)

/* Won by holding forward; and by Tab and then Right. */
extern const char *const short_run, *const one_move;
