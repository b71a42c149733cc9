/* A rival, drawn from its track alone. */
#pragma once

#include "engine/replay.h"
#include "render/renderer.h"

void cube_ghost_draw(Renderer *renderer, const Replay *rival, double tick, Vec3 player);
