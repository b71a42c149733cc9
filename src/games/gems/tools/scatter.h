/* The raw material of the generator: stones at random, and gems near enough to each other to meet.
 */
#pragma once

#include "games/gems/tools/compose.h"

void scatter_board(const GemsOrder *order, Random *random, Board *board);
