#pragma once

#include "editor/workshop.h"

extern const GameEditor cube_editor;
