/* A level that is open in the editor: its text, its file, the last version that was sound, and the
 * proof that it can be won. Nothing here draws. */
#pragma once

#include "editor/drafts.h"
#include "editor/manuscript.h"
#include "engine/replay.h"
#include "stage/file_watch.h"

/* Reading a large level whole takes several frames, so it is done on the side. */
typedef struct Check {
    Task task;
    char *text;
    const char *name;
    unsigned version;
    Level *level;
    Error fault;
} Check;

typedef struct Sheet {
    Manuscript *manuscript;
    const char *path; /* empty until a new level is saved */
    bool needs_home;  /* new or shipped: saving makes a file in the player's folder */
    bool has_crlf, has_mark;
    unsigned saved_version;
    bool recovered; /* it opened with unsaved work from last time */

    Level *level;             /* the last sound version; NULL if there has been none */
    unsigned level_version;   /* of that one */
    unsigned checked_version; /* which `fault` is about */
    bool faulty, file_faulty;
    Error fault, file_fault;
    Replay *proof; /* of some version */

    Check check;
    Drafter drafter;
    unsigned drafted_version;
    const char *displaced_file; /* the draft of the unsaved work that a reload last replaced */
    unsigned displaced_version;
    bool draft_failed;
    FileWatch watch;
    ARRAY_OF(bool) selected; /* by serial */
    Arena arena;
} Sheet;

/* A level's path or id, or a shared replay. Any unsaved work on it is applied as one step. */
Sheet *sheet_open(const char *path_or_id, Error *error);
Sheet *sheet_new(const char *text, Error *error);
Sheet *sheet_of_draft(const char *file, Error *error);
/* Waits until what is unsaved is in a draft. */
bool sheet_keep_draft(Sheet *sheet, Error *error);
/* Leaves a draft of what is unsaved. */
void sheet_close(Sheet *sheet);
/* Before closing: gives up what is unsaved. */
void sheet_abandon(Sheet *sheet);

typedef enum SheetNews { SHEET_QUIET, SHEET_RELOADED, SHEET_DRAFT_FAILED } SheetNews;

/* Once a frame: checks the level, keeps its draft, and follows changes to its file. */
SheetNews sheet_update(Sheet *sheet);
/* Waits for the check. Returns the level as it is now, or NULL if it has a fault. */
const Level *sheet_settle(Sheet *sheet);

/* Where the levels that the player makes for a game are saved, each beside its proof. */
const char *folder_of_home_made(const Game *game, Arena *arena);
bool sheet_is_unsaved(const Sheet *sheet);
bool sheet_save(Sheet *sheet, Error *error);
/* Keeps a copy of a recording if it wins the last sound version, and is the best that does. */
void sheet_offer_proof(Sheet *sheet, const Replay *replay);
bool sheet_is_proved(const Sheet *sheet);
/* Writes one file that holds the level and its proof, and returns its path. */
const char *sheet_share(Sheet *sheet, Error *error);

bool sheet_is_selected(const Sheet *sheet, int passage);
void sheet_select(Sheet *sheet, int passage, bool selected);
void sheet_select_none(Sheet *sheet);
/* The index of the first selected passage after `after`, or -1. Start from -1. */
int sheet_next_selected(const Sheet *sheet, int after);
int sheet_selected_count(const Sheet *sheet);
