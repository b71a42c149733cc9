/* The level editor, as one screen that a window's loop runs a frame at a time. */
#pragma once

#include "stage/bindings.h"
#include "stage/kit.h"
#include "ui/ui.h"

typedef struct Editor Editor;

typedef struct EditorSetup {
    /* A path or a shipped id. NULL starts at the choice of a new or an old level. */
    const char *level;
    /* The player's own keys, for play-testing. NULL gives each game's defaults. */
    Bindings (*bindings)(void *context, const GameView *view);
    void *context;
    Looking looking;
} EditorSetup;

Editor *editor_open(Kit *kit, Ui *ui, EditorSetup setup, Error *error);
/* Unsaved work is kept, and offered back the next time. */
void editor_close(Editor *editor);

typedef struct EditorWishes {
    bool leave;
    bool capture_mouse;
    /* How long the next frame may wait for input: the level's file is watched between them. */
    double rest_seconds;
} EditorWishes;

/* Draws the whole canvas, between ui_begin and ui_end. */
EditorWishes editor_frame(Editor *editor, const Input *input, double seconds);

/* Where the levels that the player makes for a game are saved, each beside its proof. */
const char *editor_folder(const Game *game, Arena *arena);
