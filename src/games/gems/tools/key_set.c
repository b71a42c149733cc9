#include "games/gems/tools/key_set.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "keys are cut to their low bytes");

enum { FIRST_SLOTS = 1024, GROUP = 128 };

static inline uint64_t hash_key(const KeySet *set, const uint64_t *key)
{
    uint64_t hash = key[0];
    for (int word = 1; word < set->words; word++)
        hash = (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9U + key[word];
    hash = (hash ^ hash >> 31) * 0x9e3779b97f4a7c15U;
    return (hash ^ hash >> 32) * 0x94d049bb133111ebU >> 32;
}

static inline uint8_t *stored(const KeySet *set, uint32_t number)
{
    return set->keys + number * set->key_bytes;
}

static inline uint64_t stored_word(const KeySet *set, uint32_t number, int word)
{
    uint64_t bits;
    memcpy(&bits, stored(set, number) + sizeof bits * (size_t)word, sizeof bits);
    return word == set->words - 1 ? bits & set->last_mask : bits;
}

static inline bool is_stored_at(const KeySet *set, uint32_t number, const uint64_t *key)
{
    uint64_t difference = stored_word(set, number, 0) ^ key[0];
    for (int word = 1; word < set->words; word++)
        difference |= stored_word(set, number, word) ^ key[word];
    return !difference;
}

/* The first slot from `at` on that is free or has the hash's tag. */
static inline uint32_t next_likely(const KeySet *set, uint32_t hash, uint32_t at)
{
    at &= set->slot_mask;
    while ((set->slots[at] != 0) & ((set->slots[at] ^ hash) > set->slot_mask))
        at = (at + 1) & set->slot_mask;
    return at;
}

static inline uint32_t number_in(const KeySet *set, uint32_t at)
{
    return (set->slots[at] & set->slot_mask) - 1;
}

/* The key's slot, or the free one where it belongs. */
static inline uint32_t slot_of(const KeySet *set, const uint64_t *key, uint32_t hash, uint32_t at)
{
    at = next_likely(set, hash, at);
    while (set->slots[at] && !is_stored_at(set, number_in(set, at), key))
        at = next_likely(set, hash, at + 1);
    return at;
}

static inline uint32_t hash_and_fetch(const KeySet *set, const uint64_t *key)
{
    uint32_t hash = (uint32_t)hash_key(set, key);
    __builtin_prefetch(&set->slots[hash & set->slot_mask]);
    return hash;
}

static void index_keys(KeySet *set)
{
    uint64_t key[KEY_MOST_WORDS] = {0};
    uint32_t hashes[GROUP];
    for (uint32_t first = 0; first < set->count; first += GROUP) {
        uint32_t count = set->count - first < GROUP ? set->count - first : GROUP;
        for (uint32_t i = 0; i < count; i++) {
            key_set_get(set, first + i, key);
            hashes[i] = hash_and_fetch(set, key);
        }
        for (uint32_t i = 0; i < count; i++) {
            uint32_t at = hashes[i] & set->slot_mask;
            while (set->slots[at])
                at = (at + 1) & set->slot_mask;
            set->slots[at] = (hashes[i] & ~set->slot_mask) | (first + i + 1);
        }
    }
}

/* The table is made again from the keys, so the old one and the new are never both in memory. */
static bool resize(KeySet *set, uint64_t slots)
{
    uint64_t table_bytes = slots * sizeof *set->slots, room = slots / 8 * 5;
    if (slots > 1U << 31 || table_bytes >= set->most_bytes)
        return false;
    if (room > (set->most_bytes - table_bytes) / set->key_bytes)
        room = (set->most_bytes - table_bytes) / set->key_bytes;
    if (room <= set->count)
        return false;
    free(set->slots);
    set->keys = reallocate(set->keys, room * set->key_bytes + sizeof(uint64_t), 1);
    set->slots = NEW(uint32_t, slots);
    memory_prefer_huge_pages(set->slots, table_bytes);
    set->slot_mask = (uint32_t)(slots - 1);
    set->room = (uint32_t)room;
    index_keys(set);
    return true;
}

void key_set_open(KeySet *set, const KeyCode *code, size_t most_bytes)
{
    size_t least_bytes = FIRST_SLOTS * sizeof *set->slots + (size_t)code->bytes;
    *set = (KeySet){.words = code->words,
                    .key_bytes = (size_t)code->bytes,
                    .last_mask = UINT64_MAX >> (64 * code->words - 8 * code->bytes),
                    .most_bytes = most_bytes > least_bytes ? most_bytes : least_bytes};
    resize(set, FIRST_SLOTS);
}

void key_set_close(KeySet *set)
{
    free(set->keys);
    free(set->slots);
}

void key_set_get(const KeySet *set, uint32_t number, uint64_t *key)
{
    for (int word = 0; word < set->words; word++)
        key[word] = stored_word(set, number, word);
}

uint32_t key_set_find(const KeySet *set, const uint64_t *key)
{
    uint32_t hash = (uint32_t)hash_key(set, key);
    return number_in(set, slot_of(set, key, hash, hash));
}

size_t key_set_sift(const KeySet *set, uint64_t *keys, size_t count)
{
    size_t words = (size_t)set->words, left = 0;
    uint32_t hashes[GROUP], likely[GROUP];
    for (size_t first = 0; first < count; first += GROUP) {
        size_t size = count - first < GROUP ? count - first : GROUP;
        const uint64_t *group = keys + first * words;
        for (size_t i = 0; i < size; i++)
            hashes[i] = hash_and_fetch(set, group + i * words);
        for (size_t i = 0; i < size; i++) {
            likely[i] = next_likely(set, hashes[i], hashes[i]);
            __builtin_prefetch(stored(set, set->slots[likely[i]] & set->slot_mask));
        }
        for (size_t i = 0; i < size; i++) {
            const uint64_t *key = group + i * words;
            if (set->slots[slot_of(set, key, hashes[i], likely[i])])
                continue;
            keys[left * words] = key[0];
            for (size_t word = 1; word < words; word++)
                keys[left * words + word] = key[word];
            left++;
        }
    }
    return left;
}

static inline bool add(KeySet *set, const uint64_t *key, uint32_t hash)
{
    uint32_t at = slot_of(set, key, hash, hash);
    if (set->slots[at])
        return true;
    if (set->count == set->room) {
        if (!resize(set, 2 * ((uint64_t)set->slot_mask + 1)))
            return false;
        at = slot_of(set, key, hash, hash);
    }
    for (int word = 0; word < set->words; word++)
        memcpy(stored(set, set->count) + sizeof *key * (size_t)word, &key[word], sizeof *key);
    set->slots[at] = (hash & ~set->slot_mask) | ++set->count;
    return true;
}

bool key_set_add(KeySet *set, const uint64_t *keys, size_t count)
{
    size_t words = (size_t)set->words;
    uint32_t hashes[GROUP];
    for (size_t first = 0; first < count; first += GROUP) {
        size_t size = count - first < GROUP ? count - first : GROUP;
        const uint64_t *group = keys + first * words;
        for (size_t i = 0; i < size; i++)
            hashes[i] = hash_and_fetch(set, group + i * words);
        for (size_t i = 0; i < size; i++)
            if (!add(set, group + i * words, hashes[i]))
                return false;
    }
    return true;
}
