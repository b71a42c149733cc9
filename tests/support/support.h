/* What every C test includes: cmocka, and levels and runs made from text. */
#pragma once

#include "engine/run.h"

#include <setjmp.h>
#include <stdarg.h>

/* cmocka's fail() would hide ours; tests use fail_msg. */
#include <cmocka.h>
#undef fail
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

#define assert_near(value, wanted, tolerance) \
    check_near(value, wanted, tolerance, #value, __FILE__, __LINE__)
void check_near(double value, double wanted, double tolerance, const char *what, const char *file,
                int line);

/* Fails the test if the level is refused. */
Level *level_of(const char *format, ...) PRINTF_LIKE(1, 2);
/* Plays so many ticks with settings as a script spells them, such as "move=0,1 jump=1". */
void play_ticks(Run *run, int ticks, const char *settings);
/* Closes a run and its level. */
void close_with_level(Run *run);
/* A count of trials, times the SOAK environment variable. */
int soaked(int count);
