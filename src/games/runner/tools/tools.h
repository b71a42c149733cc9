/* The runner's side of `solve` and `study`. */
#pragma once

#include "engine/tools.h"

extern const Schema runner_solve_options, runner_study_options;

Verdict runner_solve(const Level *level, const Job *job, Solution *solution, Error *error);
Verdict runner_study(const Level *level, const Job *job, json_t *report, Error *error);
