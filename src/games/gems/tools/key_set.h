/* The boards that a search has seen, numbered in the order they came. Keys lie end to end, cut to
 * the bytes they use. A table of their numbers finds them; the bits that a number does not need
 * hold more of the hash, so that a miss seldom has to read a key. */
#pragma once

#include "games/gems/tools/key.h"

#define KEY_ABSENT UINT32_MAX

typedef struct KeySet {
    int words;
    size_t key_bytes;
    uint64_t last_mask; /* the bits of a key's last word that are kept */
    size_t most_bytes;
    uint32_t count, room;
    uint8_t *keys;
    uint32_t *slots; /* 0, or a number plus 1 under a tag */
    uint32_t slot_mask;
} KeySet;

void key_set_open(KeySet *set, const KeyCode *code, size_t most_bytes);
void key_set_close(KeySet *set);
void key_set_get(const KeySet *set, uint32_t number, uint64_t *key);
uint32_t key_set_find(const KeySet *set, const uint64_t *key);

/* These two take many keys, end to end, so that they can wait for memory once for all of them. */

/* Drops the keys that the set has, and returns how many are left. Threads may share the set. */
size_t key_set_sift(const KeySet *set, uint64_t *keys, size_t count);
/* Adds those that it lacks; false once that would take more than its memory. */
bool key_set_add(KeySet *set, const uint64_t *keys, size_t count);
