/* A kept plant is a JSON file: its level's text, and the shape that it grew to. It holds no
 * commands, so it outlives any change to the rules. */
#pragma once

#include "engine/level.h"
#include "games/garden/rules/bed.h"

#define KEPT_ENDING ".plant.json"

bool keep_save(const char *path, const Level *level, const Bed *bed, Error *error);
/* Fills the bed, and returns its level for the caller to close. */
Level *keep_open(const char *path, Bed *bed, Error *error);
