#include "engine/level.h"

#include "base/file.h"
#include "base/hash.h"
#include "engine/pack.h"

#include <string.h>

static const Property header_properties[] = {
    {FIELD(LevelHeader, format, INT), .help = "the version of the file format",
     .flags = REQUIRED | COSMETIC, .least = 1, .most = INT32_MAX},
    {FIELD(LevelHeader, game, TEXT), .help = "the game that it is for",
     .flags = REQUIRED | COSMETIC},
    {FIELD(LevelHeader, name, TEXT), .help = "as players see it", .flags = REQUIRED | COSMETIC},
    {FIELD(LevelHeader, author, TEXT), .help = "who made it", .flags = COSMETIC},
    {FIELD(LevelHeader, chapter, TEXT), .help = "the heading that it stands under in its pack",
     .flags = COSMETIC},
    {FIELD(LevelHeader, order, INT), .help = "its place in its pack", .flags = COSMETIC},
};

const Schema level_header_schema = {.name = "level", SCHEMA_OF(LevelHeader, header_properties)};

/* Read before all else: a newer format may have keys and games that this version does not know. */
static bool check_format(const Node *root, Arena *arena, Error *error)
{
    const Node *node = node_get(root, "format");
    int format = LEVEL_FORMAT;
    if (node &&
        !property_read(schema_find(&level_header_schema, "format"), node, &format, arena, error))
        return false;
    return format <= LEVEL_FORMAT ||
           fail_at(error, node->place,
                   "format %d is newer than this version of Fivefold reads (%d); update it", format,
                   LEVEL_FORMAT);
}

const Game *game_of_document(const Node *root, Arena *arena, Error *error)
{
    const Node *node = node_get(root, "game");
    if (!node) {
        fail_at(error, root->place,
                "\"game\" is missing; a level starts with format, game and name");
        return NULL;
    }
    const char **names = ARENA_NEW(arena, const char *, game_count() + 1);
    for (int i = 0; i < game_count(); i++)
        names[i] = game_at(i)->name;
    Property choice = {.key = "game", .type = PROPERTY_KEYWORD, .keywords = names};
    int index;
    return property_read(&choice, node, &index, arena, error) ? game_at(index) : NULL;
}

static bool read_level(Level *level, const char *source, Error *error)
{
    Arena *arena = &level->arena;
    const Node *root = document_parse(source, arena, error);
    if (!root || !check_format(root, arena, error))
        return false;
    if (node_get(root, "replay_format"))
        return fail_at(error, root->place, "this is a replay, not a level");
    const Game *game = level->game = game_of_document(root, arena, error);
    if (!game)
        return false;
    LevelHeader *header = arena_take(arena, 1, game->schema->size);
    level->definition = level->header = header;
    if (!schema_read(game->schema, root, header, arena, error))
        return false;
    header->source = source;
    if (!game->prepare(header, arena, error))
        return false;
    level->hash = schema_hash(game->schema, header, hash_bytes(game->name, strlen(game->name), 0));
    return true;
}

Level *ff_level_parse(const char *text, size_t size, const char *name, Error *error)
{
    Level *level = NEW(Level, 1);
    level->path = arena_copy(&level->arena, name);
    char *decoded = NULL;
    if (size > DOCUMENT_MOST_BYTES)
        fail(error, "the level is larger than the limit of %d MiB", DOCUMENT_MOST_BYTES >> 20);
    else
        decoded = text_decode(text, size, error);
    const char *source = arena_copy(&level->arena, decoded);
    free(decoded);
    if (source && read_level(level, source, error))
        return level;
    fail_in(error, name);
    ff_level_close(level);
    return NULL;
}

Level *ff_level_open(const char *path_or_id, Error *error)
{
    Arena arena = {0};
    const char *shipped = file_exists(path_or_id) ? NULL : shipped_path(path_or_id, &arena);
    const char *path = shipped ? shipped : path_or_id;
    size_t size;
    char *bytes = file_read(path, DOCUMENT_MOST_BYTES, &size, error);
    Level *level = bytes ? ff_level_parse(bytes, size, path, error) : NULL;
    if (level)
        level->id = shipped_id(path, &level->arena);
    else if (!bytes && !file_exists(path))
        suggest_shipped(path_or_id, error);
    free(bytes);
    arena_release(&arena);
    return level;
}

Level *level_copy(const Level *level)
{
    const char *source = level->header->source;
    return ff_level_parse(source, strlen(source), level->path, &(Error){0});
}

void ff_level_close(Level *level)
{
    if (level)
        arena_release(&level->arena);
    free(level);
}

const char *ff_level_game(const Level *level)
{
    return level->game->name;
}

const char *ff_level_name(const Level *level)
{
    return level->header->name;
}

bool ff_command_set(const Level *level, Command *command, const char *settings, Error *error)
{
    Command changed = *command;
    if (!command_parse(level->game->channels, settings, (Place){0}, &changed, error))
        return false;
    *command = changed;
    return true;
}

void ff_command_hold(const Level *level, Command *command)
{
    *command = command_held(level->game->channels, command);
}
