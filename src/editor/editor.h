/* The level editor, as one screen that a window's loop runs a frame at a time. */
#pragma once

#include "editor/sheet.h"
#include "stage/bindings.h"
#include "stage/kit.h"
#include "ui/ui.h"

typedef struct Editor Editor;

typedef struct EditorSetup {
    /* The player's own controls, for play-testing. */
    Bindings (*bindings)(void *context, const GameView *view);
    void *context;
    Looking looking;
} EditorSetup;

/* A level's path or id, a shared replay, or the name of a game for a new level. It needs no window,
 * so that a fault can be reported before one opens. */
Sheet *editor_read(const char *level, Error *error);
/* Takes over the sheet. With none, it starts at the choice of a new or an old level. */
Editor *editor_open(Kit *kit, Ui *ui, Sheet *sheet, EditorSetup setup);
/* Waits until unsaved work is on disk. */
bool editor_keep_work(Editor *editor, Error *error);
/* Unsaved work is kept, and offered back the next time. */
void editor_close(Editor *editor);

typedef struct EditorWishes {
    bool leave;
    bool motion; /* more frames, even without input */
    bool plays;  /* so the widgets should get no input */
    bool mouse;  /* captured */
} EditorWishes;

/* Call it a few times a second, even while resting. True if there is something new to show. */
bool editor_look_out(Editor *editor);
/* Draws the whole canvas, between ui_begin and ui_end. `pointer` is in canvas units. */
EditorWishes editor_frame(Editor *editor, const Input *input, Vec2 pointer, double seconds);
/* For the window: the level's name, and whether it is unsaved. */
ShortText editor_title(const Editor *editor);
/* Stops what plays, and hands the widgets back as they were, for another screen. */
void editor_pause(Editor *editor);
