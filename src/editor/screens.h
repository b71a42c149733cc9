/* The editor's own parts. */
#pragma once

#include "editor/editor.h"
#include "editor/workshop.h"
#include "engine/pack.h"
#include "stage/stage.h"

/* Play-testing, on a copy of the level. */
typedef struct Trial {
    Level *level;
    Stage *stage; /* NULL while editing */
    Bindings bindings;
} Trial;

typedef struct Listing {
    const char *path, *name; /* no name until it has been read */
    const Game *game;
    bool is_draft;
} Listing;

/* What the first page offers. */
typedef struct Library {
    bool loaded;
    int shelf; /* 0 for the player's own levels, and then one for each game's shipped ones */
    ARRAY_OF(Listing) listings;
    Arena arena;
} Library;

typedef enum Question { ASK_NOTHING, ASK_RESTORE, ASK_LEAVE, ASK_SHARED } Question;

struct Editor {
    EditorSetup setup;
    Workshop shop; /* its sheet is NULL on the first page */
    void *tool;
    Rect room; /* the tool's */
    Trial trial;
    Library library;
    Question question;
    const char *shared_path;
    int routes_taken; /* of the finder's */
    uint64_t presses;
    bool shows_level; /* in the panel, rather than the selection */
    int first_selected;
    bool saves, closes; /* asked for in this frame */
    bool leaving;
};

void editor_show_error(Editor *editor, const Error *error);
/* Takes over the sheet; NULL goes back to the first page. */
void editor_take_sheet(Editor *editor, Sheet *sheet);
Sheet *sheet_blank(const Game *game, Error *error);

void library_show(Editor *editor);
void library_free(Library *library);

void toolbar_show(Editor *editor, Rect bar);
/* Last in a frame, since it may close the level. */
void toolbar_conclude(Editor *editor);
/* Whether the level is sound, and proved. */
void verdict_show(Editor *editor, Rect room);
void panel_show(Editor *editor, Rect box);

void trial_begin(Editor *editor, bool from_cursor);
void trial_end(Editor *editor);
EditorWishes trial_show(Editor *editor, const Input *input);
