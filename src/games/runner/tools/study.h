/* `study` compares the predictors over many simulated runs; `solve` lets a simulated player find a
 * way to a level's finish. */
#pragma once

#include "engine/tools.h"
#include "games/runner/tools/trial.h"

extern const Tools runner_tools;
