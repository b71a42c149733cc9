#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for realpath
#include "base/file.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_stream(FILE *stream, size_t limit, TextBuilder *bytes, Error *error)
{
    struct stat about;
    bool too_large = fstat(fileno(stream), &about) == 0 && S_ISREG(about.st_mode) &&
                     (uintmax_t)about.st_size > limit;
    char chunk[16384];
    for (size_t got = 1; got > 0 && !too_large;) {
        got = fread(chunk, 1, sizeof chunk, stream);
        text_append(bytes, chunk, got);
        too_large = bytes->length > limit;
    }
    if (too_large)
        return fail(error, "the file is larger than the limit of %g MiB",
                    (double)limit / (1 << 20));
    return !ferror(stream) || fail(error, "cannot read: %s", strerror(errno));
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error)
{
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        fail_on_file(error, path, "read");
        return NULL;
    }
    TextBuilder bytes = {0};
    bool read = read_stream(stream, limit, &bytes, error) || fail_in(error, path);
    fclose(stream);
    if (!read) {
        free(bytes.text);
        return NULL;
    }
    *size = bytes.length;
    return bytes.text;
}

char *file_read_text(const char *path, size_t limit, Error *error)
{
    size_t size;
    char *bytes = file_read(path, limit, &size, error);
    char *text = bytes ? text_decode(bytes, size, error) : NULL;
    free(bytes);
    if (!text)
        fail_in(error, path);
    return text;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    FileDraft draft;
    if (!draft_open(&draft, path, error))
        return false;
    if (size)
        fwrite(bytes, 1, size, draft.stream);
    return draft_keep(&draft, error);
}

bool file_exists(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && !S_ISDIR(about.st_mode);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_unused(const char *start, const char *ending, Arena *arena)
{
    const char *path = arena_format(arena, "%s%s", start, ending);
    for (int number = 2; file_exists(path) || folder_exists(path); number++)
        path = arena_format(arena, "%s-%d%s", start, number, ending);
    return path;
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool file_same(const char *a, const char *b)
{
    struct stat about_a, about_b;
    return stat(a, &about_a) == 0 && stat(b, &about_b) == 0 && is_same_file(&about_a, &about_b);
}

/* A new file in the target's folder, under a short name that no other writer has. */
static FILE *open_beside(FileDraft *draft)
{
    int folder_length = (int)(path_name(draft->path) - draft->path);
    for (int attempt = 0;; attempt++) {
        TextBuilder name = {0};
        text_add(&name, "%.*s.fivefold-%ld-%d.part", folder_length, draft->path, (long)getpid(),
                 attempt);
        FILE *stream = fopen(name.text, "wbx");
        if (stream) {
            draft->beside = name.text;
            return stream;
        }
        free(name.text);
        if (errno != EEXIST)
            return NULL;
    }
}

/* Standard output or error, if it is this file; else -1. */
static int standard_stream_of(const struct stat *file)
{
    struct stat about;
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
        if (fstat(stream, &about) == 0 && is_same_file(&about, file))
            return stream;
    return -1;
}

bool draft_open(FileDraft *draft, const char *path, Error *error)
{
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    int standard = replaces ? standard_stream_of(&old) : -1;
    bool is_file = !replaces || (S_ISREG(old.st_mode) && standard < 0);
    /* A link is written through, and a pipe, a device or a file that the shell has opened for
     * output is written to: none is replaced. */
    char *target = replaces && is_file ? realpath(path, NULL) : NULL;
    *draft = (FileDraft){.path = target ? target : strdup(path)};
    if (standard >= 0)
        draft->stream = fdopen(dup(standard), "wb");
    else if (!is_file)
        draft->stream = fopen(path, "wb");
    else if (!replaces || access(path, W_OK) == 0)
        draft->stream = open_beside(draft);
    if (!draft->stream) {
        fail_on_file(error, path, "write");
        draft_drop(draft);
        return false;
    }
    if (replaces && is_file)
        fchmod(fileno(draft->stream), old.st_mode & 0777);
    return true;
}

/* A rename survives a power cut only once its folder is flushed. */
static void flush_folder_of(char *path)
{
    int folder = open(dirname(path), O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool draft_keep(FileDraft *draft, Error *error)
{
    bool kept = fflush(draft->stream) == 0 && !ferror(draft->stream);
    if (kept && draft->beside)
        kept = fsync(fileno(draft->stream)) == 0 && rename(draft->beside, draft->path) == 0;
    if (!kept)
        fail_on_file(error, draft->path, "write");
    else if (draft->beside) {
        flush_folder_of(draft->beside);
        free(draft->beside);
        draft->beside = NULL;
    }
    draft_drop(draft);
    return kept;
}

void draft_drop(FileDraft *draft)
{
    if (draft->stream)
        fclose(draft->stream);
    if (draft->beside)
        unlink(draft->beside);
    free(draft->beside);
    free(draft->path);
    *draft = (FileDraft){0};
}

bool stream_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

const char *file_absolute(const char *path, Arena *arena)
{
    char *folder = realpath(dirname(arena_copy(arena, path)), NULL);
    const char *absolute =
        folder ? arena_format(arena, "%s/%s", folder, path_name(path)) : arena_copy(arena, path);
    free(folder);
    return absolute;
}
