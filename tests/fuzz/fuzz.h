/* Each read_NAME.c hands any bytes to one reader, and uses what it accepts. libFuzzer drives it in
 * scripts/soak.d/fuzz; in the tests, seeded.c does. A fault is a crash, a sanitizer's report or a
 * broken promise. */
#pragma once

#include "base/random.h"
#include "engine/run.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
/* The keys that a text like this one may hold, or NULL. Each reader supplies it. */
const Schema *fuzz_schema(const char *text);

/* Changes text in a way that often leaves it readable, and returns its new size. */
size_t mutate(uint8_t *bytes, size_t size, size_t most, Random *random);

#define PROMISE(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "broken promise: %s\n", #condition), abort()))

/* The game that a line "game: NAME" names, or NULL. */
const Game *game_mentioned(const char *text);
/* A file for readers that take a path, in a folder that this process made under TMPDIR. */
const char *scratch_folder(void);
const char *scratch_file(const char *name, const uint8_t *bytes, size_t size, Arena *arena);
/* A refusal must say what is wrong, in text that is safe to print. */
void check_refusal(const Error *error);
/* Few enough for the fuzzer to get on, however large the level's state is. */
int affordable_ticks(const Run *run, int wanted);
