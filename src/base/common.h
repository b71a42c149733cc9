/* What nearly every file needs. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* Game state is hashed as bytes, so its structs stand between these two: a hole in one would hold
 * whatever the compiler left there. */
#define PADDING_FORBIDDEN \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define PADDING_ALLOWED _Pragma("GCC diagnostic pop")
