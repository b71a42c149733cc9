/* A level that has been read and checked, by ff_level_open or ff_level_parse. It never changes, so
 * runs and threads share it. */
#pragma once

#include "engine/game.h"

enum { LEVEL_FORMAT = 1 };

typedef struct FfLevel {
    const Game *game;
    const LevelHeader *header;
    const void *definition; /* starts with the header */
    uint64_t hash;          /* of what plays, and nothing else */
    const char *path;
    const char *id; /* "cube/first-steps"; NULL unless it is a shipped level */
    Arena arena;
} Level;

/* The game that a level or replay names. */
const Game *game_of_document(const Node *root, Arena *arena, Error *error);

/* Read again from its text, for whoever may outlive it. The copy has no id. */
Level *level_copy(const Level *level);
