#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for madvise
#include "base/memory.h"

#include <malloc.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

enum { FIRST_BLOCK_BYTES = 16 << 10, LARGEST_SHARED_BLOCK_BYTES = 1 << 20 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static void *or_stop(void *memory)
{
    if (!memory) {
        fputs("fivefold: out of memory\n", stderr);
        exit(3);
    }
    return memory;
}

static size_t bytes_for(size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 2 / size)
        or_stop(NULL);
    return count && size ? count * size : 1;
}

void *allocate(size_t count, size_t size)
{
    return or_stop(calloc(1, bytes_for(count, size)));
}

void *reallocate(void *memory, size_t count, size_t size)
{
    return or_stop(realloc(memory, bytes_for(count, size)));
}

static ArenaBlock *block_with_room(Arena *arena, size_t bytes)
{
    ArenaBlock *newest = arena->newest;
    if (newest && newest->size - newest->used >= bytes)
        return newest;
    size_t size = newest ? newest->size * 2 : FIRST_BLOCK_BYTES;
    if (size > LARGEST_SHARED_BLOCK_BYTES)
        size = LARGEST_SHARED_BLOCK_BYTES;
    if (size < bytes)
        size = bytes;
    ArenaBlock *block = allocate(1, sizeof *block + size);
    block->size = size;
    block->older = newest;
    return arena->newest = block;
}

void *arena_take(Arena *arena, size_t count, size_t size)
{
    size_t unit = alignof(max_align_t);
    size_t bytes = (bytes_for(count, size) + unit - 1) / unit * unit;
    ArenaBlock *block = block_with_room(arena, bytes);
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_take(arena, length + 1, 1), text, length);
}

char *arena_copy(Arena *arena, const char *text)
{
    return text ? arena_text(arena, text, strlen(text)) : NULL;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list measured, written;
    va_start(measured, format);
    va_copy(written, measured);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measured) + 1;
    char *text = arena_take(arena, size, 1);
    vsnprintf(text, size, format, written);
    va_end(written);
    va_end(measured);
    return text;
}

void arena_release(Arena *arena)
{
    /* The arena may itself live in one of its blocks. */
    ArenaBlock *block = arena->newest;
    arena->newest = NULL;
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}

void *array_grown(void *items, int count, int *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    if (*capacity > INT32_MAX / 2)
        or_stop(NULL);
    *capacity = *capacity ? *capacity * 2 : 16;
    return reallocate(items, (size_t)*capacity, size);
}

void memory_prefer_huge_pages(void *memory, size_t size)
{
    const size_t huge_page = 2 << 20;
    size_t before = -(uintptr_t)memory % huge_page;
    if (size >= before + huge_page)
        madvise((char *)memory + before, (size - before) / huge_page * huge_page, MADV_HUGEPAGE);
}

void memory_keep_large_blocks_apart(void)
{
    /* Both are above what a graphics driver takes and frees in every frame. */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
}

void memory_give_back(void)
{
    malloc_trim(0);
}
