/* Memory is grouped by lifetime: what lives as long as a level comes from one Arena and goes with
 * it. Every allocation is zeroed, and running out ends the process with a message. */
#pragma once

#include "base/common.h"

#include <stdlib.h>

void *allocate(size_t count, size_t size);
void *reallocate(void *memory, size_t count, size_t size);
/* For a large table that is read at random. It is only a hint. */
void memory_prefer_huge_pages(void *memory, size_t size);
/* For a process that opens and closes one large thing after another: large blocks go back to the
 * system as they are freed, and `memory_give_back` returns the gaps between the small ones. */
void memory_keep_large_blocks_apart(void);
void memory_give_back(void);
#define NEW(Type, count) ((Type *)allocate((size_t)(count), sizeof(Type)))

/* Starts as {0}. */
typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

void *arena_take(Arena *arena, size_t count, size_t size);
char *arena_text(Arena *arena, const char *text, size_t length);
/* NULL stays NULL. */
char *arena_copy(Arena *arena, const char *text);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
void arena_release(Arena *arena);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_take(arena, (size_t)(count), sizeof(Type)))

/* A growing array. Starts as {0}; free its `items`. */
#define ARRAY_OF(Type)                                        \
    struct {                                                  \
        Type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        int count, capacity;                                  \
    }

void *array_grown(void *items, int count, int *capacity, size_t size);
#define ARRAY_PUSH(array, ...)                                                                    \
    ((array)->items =                                                                             \
         array_grown((array)->items, (array)->count, &(array)->capacity, sizeof *(array)->items), \
     (void)((array)->items[(array)->count] = __VA_ARGS__), (void)(array)->count++)
