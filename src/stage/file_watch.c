#include "stage/file_watch.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/thread.h"
#include "engine/document.h"

void file_watch_accept(FileWatch *watch, const char *path)
{
    size_t size = 0;
    char *bytes = file_read(path, DOCUMENT_MOST_BYTES, &size, &(Error){0});
    if (bytes && size > 0)
        watch->hash = hash_bytes(bytes, size, 0);
    watch->next_look = clock_seconds() + WATCH_SECONDS;
    free(bytes);
}

bool file_watch_changed(FileWatch *watch, const char *path)
{
    FileWatch before = *watch;
    if (clock_seconds() >= watch->next_look)
        file_watch_accept(watch, path);
    return before.next_look != 0 && watch->hash != before.hash;
}
