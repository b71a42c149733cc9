/* From things as they are written to things as they stand: checked, with groups and repeats laid
 * out. */
#pragma once

#include "world/thing.h"

bool things_unfold(ThingList written, ThingList *unfolded, Arena *arena, Error *error);
