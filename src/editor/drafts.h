/* Unsaved work is kept in a folder of its own as it changes, so that a crash loses nothing. A draft
 * is the level's text, after one comment line that says which file it belongs to. Each
 * editor claims a draft of its own, so two on one level never share one. */
#pragma once

#include "base/file.h"
#include "base/task.h"
#include "platform/folders.h"

typedef struct Draft {
    const char *file;
    const char *origin; /* empty for a level that was never saved */
    const char *text;
} Draft;

/* Those that no open editor has claimed, oldest first. */
Names drafts_list(Arena *arena);
bool drafts_read(const char *file, Draft *draft, Arena *arena, Error *error);

/* Starts as {0}. Writes in the background, since flushing a disk can take several frames. */
typedef struct Drafter {
    Task task;
    const char *file; /* NULL until one is claimed */
    FolderLock claim;
    char *contents;
    bool failed;
    Error error;
} Drafter;

/* Removes its own draft for an existing one; false, with nothing changed, if that is claimed. */
bool drafter_adopt(Drafter *drafter, const char *file);
/* Waits for the last draft to be written. A NULL text removes the draft. */
void drafter_keep(Drafter *drafter, const char *origin, const char *text, Arena *arena);
void drafter_finish(Drafter *drafter);
/* Leaves the draft on disk, for anyone to take up. The next one goes to a new file. */
void drafter_let_go(Drafter *drafter);
