/* Courses made from a seed. Work is counted in legs, never in time, so a seed gives the same course
 * on any machine. */
#pragma once

#include "engine/tools.h"
#include "games/cube/tools/route.h"

enum { USUAL_STRETCHES = 7 };

extern const Schema course_options_schema;
Verdict generate_courses(const Job *job, int count, KeepLevel *keep, void *context, Error *error);

/* A level's text, with medals, and commands that win it. False if it was told to stop. */
bool course_make(uint64_t seed, int stretches, Patience patience, TextBuilder *yaml, Script *proof);
/* A course that nobody has tried yet. */
void course_lay_out(Random *random, int stretches, TextBuilder *yaml);
