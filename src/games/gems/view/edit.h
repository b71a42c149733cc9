#pragma once

#include "editor/workshop.h"

extern const GameEditor gems_editor;
