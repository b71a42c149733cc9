/* A bed's plants as a 3D model with their colours: glTF, PLY or OBJ, by the file's ending. */
#pragma once

#include "games/garden/rules/bed.h"

/* Whether the path ends as one of the formats does. */
bool model_path_check(const char *path, Error *error);
bool model_save(const char *path, const GardenLevel *level, const Bed *bed, Error *error);
