/* Plays a script through on another thread, so that a seek finds snapshots waiting for it. */
#pragma once

#include "engine/timeline.h"

typedef struct Scout Scout;

/* Takes the level and seed of `run`. The timeline, and the script's commands, must outlive it. */
Scout *scout_send(Timeline *timeline, const Run *run, Script script);
void scout_recall(Scout *scout);
