/* Notices when another program changes a file. It goes by what the file holds, so it works however
 * a text editor saves, and on any file system. */
#pragma once

#include "base/common.h"

#define WATCH_SECONDS 0.2

/* Starts as {0}: the first look only learns what the file holds. */
typedef struct FileWatch {
    uint64_t hash;
    double next_look;
} FileWatch;

/* Call it every frame: it looks once in WATCH_SECONDS. A missing or empty file is no change, since
 * some programs pass through that as they save. */
bool file_watch_changed(FileWatch *watch, const char *path);
/* Takes what the file holds now as known. */
void file_watch_accept(FileWatch *watch, const char *path);
