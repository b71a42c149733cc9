/* The parts of the cube's view that stand on its route finder. */
#pragma once

#include "stage/view.h"

enum { CUBE_MODE_COUNT = 2 };
extern const Mode cube_modes[CUBE_MODE_COUNT];

void cube_draw_study(Canvas *canvas, const Level *level, const json_t *report);
