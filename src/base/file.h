/* Files and folders. A write is whole or absent: it goes beside the old file, is flushed, and is
 * then renamed over it. */
#pragma once

#include "base/error.h"
#include "base/memory.h"

#include <stdio.h>

/* The bytes with a NUL after them, or NULL if there are more than `limit`. Free the result. */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);
/* The same, through text_decode. */
char *file_read_text(const char *path, size_t limit, Error *error);
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
bool file_exists(const char *path);
/* What follows the last slash; all of a path that has none. */
const char *path_name(const char *path);
/* `start` and `ending`, with "-2", "-3" and so on between them until nothing has that name. */
const char *path_unused(const char *start, const char *ending, Arena *arena);
/* Whether two paths lead to one existing file. */
bool file_same(const char *a, const char *b);
/* The same path from any working folder. The file need not exist yet, but its folder must. */
const char *file_absolute(const char *path, Arena *arena);
bool stream_is_terminal(FILE *stream);

/* A long write: fill `stream`, then keep or drop the draft. */
typedef struct FileDraft {
    FILE *stream;
    char *path, *beside;
} FileDraft;

bool draft_open(FileDraft *draft, const char *path, Error *error);
bool draft_keep(FileDraft *draft, Error *error);
void draft_drop(FileDraft *draft);

typedef struct Names {
    const char **items;
    int count;
} Names;

bool folder_exists(const char *path);
/* Makes the folder and any above it that are missing. */
bool folder_make(const char *path, Error *error);
/* The same for the folder that a file is to be in. */
bool folder_make_for(const char *file, Error *error);
/* The names in a folder that end as given, in byte order; none if it cannot be read. */
Names folder_list(const char *path, const char *ending, Arena *arena);
/* The `share/fivefold` that belongs to this program or library, wherever it is installed. */
const char *folder_of_data(Arena *arena);
