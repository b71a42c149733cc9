/* Unsaved work is kept in a folder of its own as it changes, so that a crash loses nothing. A draft
 * is the level's text, after one comment line that says which file it belongs to. */
#pragma once

#include "base/file.h"
#include "editor/task.h"

typedef struct Draft {
    const char *file;
    const char *origin; /* empty for a level that was never saved */
    const char *text;
} Draft;

Names drafts_list(Arena *arena);
bool drafts_read(const char *file, Draft *draft, Arena *arena);
/* Where the draft of a level is kept; with an empty origin, a place that is not yet used. */
const char *drafts_file_for(const char *origin, Arena *arena);

/* Starts as {0}. Writes in the background, since flushing a disk can take several frames. */
typedef struct Drafter {
    Task task;
    const char *file;
    char *contents;
    bool failed;
    Error error;
} Drafter;

/* Waits for the last draft to be written. A NULL text removes the draft. */
void drafter_keep(Drafter *drafter, Draft draft);
void drafter_finish(Drafter *drafter);
