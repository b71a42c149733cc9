/* The cube game's view, and how its camera follows. */
#pragma once

#include "scene/follow.h"
#include "stage/view.h"

extern const GameView cube_view;
extern const FollowTuning cube_leash;
