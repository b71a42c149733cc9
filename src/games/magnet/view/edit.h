#pragma once

#include "editor/workshop.h"

extern const GameEditor magnet_editor;
