/* The parts of a tick, for the rules' own files. */
#pragma once

#include "games/magnet/rules/magnet.h"

extern const Schema magnet_schema;
extern const struct Tools magnet_tools;

bool magnet_prepare(void *definition, Arena *arena, Error *error);
void magnet_shoot(const MagnetLevel *level, MagnetState *state, const Command *command,
                  Events *events);
/* Sets the drive of each enemy's body, and of no other. */
void enemies_think(const MagnetLevel *level, MagnetState *state, Drive *drives, Events *events);
