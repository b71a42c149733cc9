/* A failure travels up as `false` or NULL, with its place and cause in the caller's Error. */
#pragma once

#include "base/common.h"

#include <fivefold/fivefold.h>

typedef FfError Error;

/* Both count from 1; a line of 0 is no place. */
typedef struct Place {
    int line, column;
} Place;

/* These return false, so that a caller can write `return fail(error, ...)`. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_at(Error *error, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
/* Says which file an earlier failure was in, unless it already has one. */
bool fail_in(Error *error, const char *file);
/* A failed system call on a file: "cannot DOING: " and what errno means. */
bool fail_on_file(Error *error, const char *file, const char *doing);

/* "file:line:column: what is wrong", leaving out what is not known. */
typedef struct ErrorText {
    char text[1600];
} ErrorText;

ErrorText error_text(const Error *error);
/* To standard error; the program's name stands in for a file that is not known. */
void error_print(const Error *error);
