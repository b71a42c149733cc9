/* The gems' side of `solve`, `generate` and `study`. */
#pragma once

#include "games/gems/tools/compose.h"

extern const Tools gems_tools;
extern const Schema gems_order_schema;

/* `job->options` is a GemsOrder. */
Verdict gems_generate(const Job *job, int count, KeepLevel *keep, void *context, Error *error);
/* Adds one move a tick. */
void moves_to_script(Moves moves, Script *script);
