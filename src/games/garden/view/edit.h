#pragma once

#include "editor/workshop.h"

extern const GameEditor garden_editor;
