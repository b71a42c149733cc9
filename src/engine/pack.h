/* A pack is a folder of levels. NAME.yaml is proved by NAME.replay beside it; NAME.ANY.replay are
 * other ways through. The shipped packs are levels/GAME. */
#pragma once

#include "base/file.h"
#include "engine/level.h"

typedef struct PackEntry {
    const Game *game;
    const char *id; /* NULL unless shipped */
    const char *path, *name, *chapter;
    const char *proof; /* NULL if there is none */
    int order;
    bool endless;
    uint64_t hash;
} PackEntry;

/* Starts as {0}. */
typedef struct Pack {
    ARRAY_OF(PackEntry) entries;
    Arena arena;
} Pack;

/* The level files in a folder, by name. */
Names pack_paths(const char *folder, Arena *arena);
bool pack_add_level(Pack *pack, const char *path, Error *error);
/* Puts the entries from `first` on in order: by folder, then by `order`, then by file name. */
void pack_sort(Pack *pack, int first);
/* Adds a folder's levels, in order. If one cannot be read, the rest
 * are still added, and the first fault is returned. */
bool pack_add_folder(Pack *pack, const char *folder, Error *error);
bool pack_add_shipped(Pack *pack, const Game *game, Error *error);
void pack_free(Pack *pack);

const char *shipped_folder(const Game *game, Arena *arena);
/* The file of a shipped level, or NULL if the text is not such an id. */
const char *shipped_path(const char *id, Arena *arena);
/* The id of a file that is a shipped level, or NULL. */
const char *shipped_id(const char *path, Arena *arena);
/* Adds to an error the shipped id that was probably meant, if one is close. */
void suggest_shipped(const char *typed, Error *error);
/* Where a level's proof belongs. */
const char *proof_path(const char *level_path, Arena *arena);

/* -1 if it is not there. */
int pack_index_of(const Pack *pack, const char *level_id);
/* The first level after `index` that can be won, or -1. */
int pack_next_winnable(const Pack *pack, int index);
/* Stands for a run through every level of the pack, as a level's hash does for one. */
uint64_t pack_hash(const Pack *pack);
