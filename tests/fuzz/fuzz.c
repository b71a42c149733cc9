#include "fuzz.h"

#include "base/file.h"

#include <string.h>
#include <unistd.h>

const Game *game_mentioned(const char *text)
{
    const char *line = strstr(text, "game: ");
    ShortText name = {0};
    return line && sscanf(line, "game: %20s", name.text) == 1 ? game_named(name.text) : NULL;
}

const char *scratch_folder(void)
{
    static char folder[4096];
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/fuzz-%ld", temporary ? temporary : "/tmp", (long)getpid());
    return folder;
}

const char *scratch_file(const char *name, const uint8_t *bytes, size_t size, Arena *arena)
{
    char *path = arena_format(arena, "%s/%s", scratch_folder(), name);
    Error error;
    PROMISE(folder_make(arena_text(arena, path, (size_t)(strrchr(path, '/') - path)), &error));
    /* Not file_write, whose flushing would take most of the time. */
    FILE *file = fopen(path, "wb");
    PROMISE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    return path;
}

void check_refusal(const Error *error)
{
    PROMISE(error->what[0]);
    for (const char *letter = error->what; *letter; letter++)
        PROMISE((unsigned char)*letter >= ' ');
    json_t *as_utf8 = json_string(error->what);
    PROMISE(as_utf8);
    json_decref(as_utf8);
}

int affordable_ticks(const Run *run, int wanted)
{
    return lesser_int(wanted, 1 + (int)((4 << 20) / run_snapshot_live_size(run)));
}
