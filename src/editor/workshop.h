/* What a game's editing tool works with, and what it supplies. The editor owns the file, the
 * history, the property panel, play-testing and the solver; the tool owns the picture in the middle
 * and the palette on the left, and changes the level only through the manuscript. */
#pragma once

#include "base/translate.h"
#include "editor/finder.h"
#include "editor/sheet.h"
#include "stage/kit.h"
#include "ui/ui.h"

enum { MOST_CHORDS = 8, MOST_HINTS = 10, MOST_FOLDS = 64 };

typedef struct KeyHint {
    const char *glyphs, *label;
} KeyHint;

typedef struct Workshop {
    Kit *kit;
    Ui *ui;
    Sheet *sheet;
    const struct GameEditor *table;
    Finder finder;
    Replay *last_play;     /* may be NULL */
    TextBuilder clipboard; /* outlives the level */

    /* This frame's. The input is idle while a field or a dialog has it. */
    const Input *input;
    Vec2 pointer;
    double seconds;
    bool ctrl, shift;
    ShortText chords[MOST_CHORDS];
    int chord_count;
    KeyHint hints[MOST_HINTS];
    int hint_count;
    const char *help; /* shown instead of the hints */
    bool moving;      /* asks for another frame */

    uint64_t gesture;           /* one for each press of the pointer, and 0 between them */
    uint64_t folds[MOST_FOLDS]; /* the panel's sections that were opened or shut */
} Workshop;

typedef struct GameEditor {
    const char *blank; /* a new level, after its format, game and name */
    const void *rules; /* the game's part of a tool that games share */
    bool solves_at_once;
    const char *solver_options; /* YAML, such as "memory: 256"; may be NULL */

    void *(*open)(Workshop *shop);
    void (*close)(void *tool);
    /* Takes the input and draws, in a canvas that is `room`'s own. `pointer` is in that canvas. */
    void (*work)(void *tool, Vec2 pointer, bool hovered);
    /* Cuts its rows from the column. */
    void (*palette)(void *tool, Rect *column);

    /* The rest are optional. */
    /* Whether the panel leaves a property of some record to the tool, or has no use for it. */
    bool (*hides)(const Schema *schema, const void *record, const Property *property);
    /* After the panel has set a key of an item: changes whatever must go with it. */
    void (*mend)(void *tool, int passage, const char *path);
    /* Changes the manuscript so that play starts at the cursor; false if it is nowhere. */
    bool (*start_here)(void *tool);
} GameEditor;

/* For a game that has no tool of its own. */
extern const GameEditor preview_editor;

/* Reads this frame's keys. */
void workshop_listen(Workshop *shop, const Input *input);
/* Whether keys such as "Ctrl+Shift+Z" or "Delete" were pressed in this frame. */
bool workshop_chord(const Workshop *shop, const char *chord);
/* Adds to this frame's row of hints. Both texts must last. */
void workshop_hint(Workshop *shop, const char *glyphs, const char *label);
/* Commits the manuscript's changes, or says why not. One drag is one step of the history. */
bool workshop_commit(Workshop *shop);
/* The first winning route of the level as it is now, or NULL. */
const Replay *workshop_solution(const Workshop *shop);
