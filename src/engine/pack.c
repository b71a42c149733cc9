#include "engine/pack.h"

#include "base/file.h"
#include "base/hash.h"

#include <string.h>

const char *shipped_folder(const Game *game, Arena *arena)
{
    return arena_format(arena, "%s/levels/%s", folder_of_data(arena), game->name);
}

static int stem_length(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? (int)(dot - path) : (int)strlen(path);
}

const char *shipped_path(const char *id, Arena *arena)
{
    const char *slash = strchr(id, '/');
    const Game *game = slash ? game_named(arena_text(arena, id, (size_t)(slash - id))) : NULL;
    if (!game)
        return NULL;
    /* Matched against the folder's list, so that no id can lead out of it. */
    const char *folder = shipped_folder(game, arena);
    const char *wanted = arena_format(arena, "%s.yaml", slash + 1);
    Names names = folder_list(folder, ".yaml", arena);
    for (int i = 0; i < names.count; i++)
        if (text_same(names.items[i], wanted))
            return arena_format(arena, "%s/%s", folder, names.items[i]);
    return NULL;
}

const char *shipped_id(const char *path, Arena *arena)
{
    const char *name = path_name(path);
    const char *data = folder_of_data(arena);
    for (int i = 0; i < game_count(); i++) {
        const char *game = game_at(i)->name;
        if (file_same(arena_format(arena, "%s/levels/%s/%s", data, game, name), path))
            return arena_format(arena, "%s/%.*s", game, stem_length(name), name);
    }
    return NULL;
}

void suggest_shipped(const char *typed, Error *error)
{
    Arena arena = {0};
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; i < game_count() && !strchr(typed, '.'); i++) {
        suggestion_offer(&suggestion, game_at(i)->name);
        Names names = folder_list(shipped_folder(game_at(i), &arena), ".yaml", &arena);
        for (const char **name = names.items; name < names.items + names.count; name++)
            suggestion_offer(&suggestion, arena_format(&arena, "%s/%.*s", game_at(i)->name,
                                                       stem_length(*name), *name));
    }
    if (game_named(typed))
        fail(error, "this is a game; `fivefold levels %s` lists its levels",
             game_named(typed)->name);
    else
        fail(error, "%s%s", error->what, suggestion.hint);
    fail_in(error, typed);
    arena_release(&arena);
}

const char *proof_path(const char *level_path, Arena *arena)
{
    return arena_format(arena, "%.*s.replay", stem_length(level_path), level_path);
}

static PackEntry entry_of(const Level *level, Arena *arena)
{
    const char *proof = proof_path(level->path, arena);
    return (PackEntry){
        .game = level->game,
        .id = arena_copy(arena, level->id),
        .path = arena_copy(arena, level->path),
        .name = arena_copy(arena, level->header->name),
        .chapter = arena_copy(arena, level->header->chapter),
        .proof = file_exists(proof) ? proof : NULL,
        .order = level->header->order,
        .endless = level->header->endless,
        .hash = level->hash,
    };
}

static int folder_length(const char *path)
{
    return (int)(path_name(path) - path);
}

static int by_folder(const char *a, const char *b)
{
    int by_start = strncmp(a, b, (size_t)lesser_int(folder_length(a), folder_length(b)));
    return by_start ? by_start : folder_length(a) - folder_length(b);
}

static int by_order(const void *first, const void *second)
{
    const PackEntry *a = first, *b = second;
    int folders = by_folder(a->path, b->path);
    if (folders)
        return folders;
    return a->order != b->order ? (a->order > b->order) - (a->order < b->order)
                                : strcmp(a->path, b->path);
}

Names pack_paths(const char *folder, Arena *arena)
{
    Names names = folder_list(folder, "", arena), paths = {.items = names.items};
    for (int i = 0; i < names.count; i++)
        if (text_ends_with(names.items[i], ".yaml") || text_ends_with(names.items[i], ".yml"))
            paths.items[paths.count++] = arena_format(arena, "%s/%s", folder, names.items[i]);
    return paths;
}

bool pack_add_level(Pack *pack, const char *path, Error *error)
{
    Level *level = ff_level_open(path, error);
    if (!level)
        return false;
    ARRAY_PUSH(&pack->entries, entry_of(level, &pack->arena));
    ff_level_close(level);
    return true;
}

void pack_sort(Pack *pack, int first)
{
    if (pack->entries.count > first)
        qsort(pack->entries.items + first, (size_t)(pack->entries.count - first), sizeof(PackEntry),
              by_order);
}

bool pack_add_folder(Pack *pack, const char *folder, Error *error)
{
    bool all_read = true;
    int first = pack->entries.count;
    Names paths = pack_paths(folder, &pack->arena);
    Error later;
    for (int i = 0; i < paths.count; i++)
        all_read &= pack_add_level(pack, paths.items[i], all_read ? error : &later);
    pack_sort(pack, first);
    return all_read;
}

bool pack_add_shipped(Pack *pack, const Game *game, Error *error)
{
    return pack_add_folder(pack, shipped_folder(game, &pack->arena), error);
}

void pack_free(Pack *pack)
{
    free(pack->entries.items);
    arena_release(&pack->arena);
    *pack = (Pack){0};
}

int pack_index_of(const Pack *pack, const char *level_id)
{
    for (int i = 0; level_id && i < pack->entries.count; i++)
        if (pack->entries.items[i].id && strcmp(pack->entries.items[i].id, level_id) == 0)
            return i;
    return -1;
}

int pack_next_winnable(const Pack *pack, int index)
{
    for (int i = index + 1; i < pack->entries.count; i++)
        if (!pack->entries.items[i].endless)
            return i;
    return -1;
}

uint64_t pack_hash(const Pack *pack)
{
    uint64_t hash = 0;
    for (int i = pack_next_winnable(pack, -1); i >= 0; i = pack_next_winnable(pack, i))
        hash = hash_bytes(&pack->entries.items[i].hash, sizeof hash, hash);
    return hash;
}
