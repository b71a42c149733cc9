/* Going back in a run: seeking in a replay, rewinding, undoing. Snapshots are kept along the way,
 * thinned far from the run to stay within a budget, and the ticks between them are played again.
 * Other runs of the same script may add to it from other threads, as long as it is not branched. */
#pragma once

#include "engine/run.h"
#include "engine/script.h"

typedef struct Timeline Timeline;

/* For a run that is at tick 0. */
Timeline *timeline_open(const Run *run);
/* Call after each step. */
void timeline_note(Timeline *timeline, const Run *run);
/* Brings the run to any tick of the script, earlier or later; it stops where the run ends. */
void timeline_seek(Timeline *timeline, Run *run, const Script *script, int tick);
/* Brings the run as near before `tick` as it can get without playing. */
void timeline_approach(Timeline *timeline, Run *run, int tick);
/* Forgets what came after the run's tick: call before playing on with other commands. */
void timeline_branch(Timeline *timeline, const Run *run);
void timeline_close(Timeline *timeline);
