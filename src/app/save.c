#include "app/save.h"

#include "base/file.h"

#include <string.h>

static const char *copy_path(const char *path, Arena *arena)
{
    return arena_format(arena, "%s.good", path);
}

/* A later version may hold keys that this one has never heard of, so its format is read first. */
static bool is_newer(const Node *map, Error *error)
{
    const Node *format = map->kind == NODE_MAP ? node_get(map, "format") : NULL;
    int64_t number;
    if (!format || format->kind != NODE_SCALAR || !text_to_integer(format->text, &number) ||
        number <= SAVE_FORMAT)
        return false;
    fail_at(error, format->place, "it was written by a newer version of Fivefold");
    return true;
}

static bool says_nothing(const char *text)
{
    for (text += strspn(text, " \t\n"); *text == '#'; text += strspn(text, " \t\n"))
        text += strcspn(text, "\n");
    return !*text;
}

/* Frees the text, which is NULL if there was none to be had. */
static SaveState read_text(char *text, const char *path, const Schema *schema, void *record,
                           Arena *arena, Error *error)
{
    const Node *map = text ? document_parse(says_nothing(text) ? "{}" : text, arena, error) : NULL;
    free(text);
    bool newer = map && is_newer(map, error);
    if (map && !newer && schema_read(schema, map, record, arena, error))
        return SAVE_GOOD;
    fail_in(error, path);
    schema_set_defaults(schema, record);
    return newer ? SAVE_NEWER : SAVE_UNUSABLE;
}

static SaveState read_as_it_is(const char *path, const Schema *schema, void *record, Arena *arena,
                               Error *error)
{
    return read_text(file_read_text(path, SAVE_MOST_BYTES, error), path, schema, record, arena,
                     error);
}

/* The file and its good copy get the same bytes, so bytes that do not read would lose both. */
static bool reads_back(const TextBuilder *yaml, const char *path, const Schema *schema,
                       Arena *arena, Error *error)
{
    if (yaml->length > SAVE_MOST_BYTES) {
        fail(error, "it would be larger than the limit of %d MiB", SAVE_MOST_BYTES >> 20);
        return fail_in(error, path);
    }
    return read_text(text_decode(yaml->text, yaml->length, error), path, schema,
                     arena_take(arena, 1, schema->size), arena, error) == SAVE_GOOD;
}

/* By copying, so that there is no moment at which the file is missing. */
static bool set_aside(const char *path, Arena *arena)
{
    const char *aside = path_unused(arena_format(arena, "%s.damaged", path), "", arena);
    Error ignored;
    size_t size;
    char *bytes = file_read(path, SAVE_MOST_BYTES, &size, &ignored);
    bool done = bytes ? file_write(aside, bytes, size, &ignored) : rename(path, aside) == 0;
    free(bytes);
    return done;
}

SaveState save_read(const char *path, const Schema *schema, void *record, Arena *arena,
                    Error *error)
{
    schema_set_defaults(schema, record);
    if (!file_exists(path))
        return SAVE_GOOD;
    SaveState state = read_as_it_is(path, schema, record, arena, error);
    if (state != SAVE_UNUSABLE)
        return state;
    Error ignored;
    if (read_as_it_is(copy_path(path, arena), schema, record, arena, &ignored) == SAVE_NEWER)
        return SAVE_NEWER;
    bool mended = set_aside(path, arena) && save_write(path, schema, record, &ignored);
    return mended ? SAVE_MENDED : SAVE_UNUSABLE;
}

bool save_write(const char *path, const Schema *schema, const void *record, Error *error)
{
    Arena arena = {0};
    TextBuilder yaml = {0};
    schema_write(schema, record, &yaml);
    bool written = reads_back(&yaml, path, schema, &arena, error) && folder_make_for(path, error) &&
                   file_write(path, yaml.text, yaml.length, error);
    Error ignored;
    if (written)
        file_write(copy_path(path, &arena), yaml.text, yaml.length, &ignored);
    free(yaml.text);
    arena_release(&arena);
    return written;
}
