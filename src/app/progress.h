/* How far a player has come through a pack. A few levels are always open, so that one which is too
 * hard never bars the way. */
#pragma once

#include "app/profile.h"
#include "engine/pack.h"
#include "stage/view.h"

typedef struct Progress {
    int done, total; /* of the levels that can be won */
    int gold;
    int ticks; /* the best runs, added up */
} Progress;

Progress progress_of(const Profile *profile, const Pack *pack);
bool progress_is_done(const Profile *profile, const PackEntry *entry);
/* How many of the pack's first levels are open. */
int progress_open_count(const Profile *profile, const Pack *pack);
void progress_skip(Profile *profile, const char *level_id);
/* Where to go on: the level last played, if it is in this pack, or else the first that is left. */
int progress_next(const Profile *profile, const Pack *pack);

/* An endless level has best runs only if its game scores them, and does not just take them up
 * again. */
bool runs_are_ranked(const GameView *view, bool endless);
