/* Where the player's files belong, by the XDG rules. The folders may not exist yet. */
#pragma once

#include "base/memory.h"

const char *folder_of_settings(Arena *arena);
const char *folder_of_saves(Arena *arena);

/* Keeps other copies of the program out of a folder until it is unlocked, or this one ends. Where
 * locking is impossible, so is writing, and that is where the failure shows. */
typedef struct FolderLock {
    int descriptor;
} FolderLock;

FolderLock folder_lock(const char *path);
void folder_unlock(FolderLock lock);

/* Takes one of a folder's many numbered claims, without waiting. False if someone else holds it,
 * in this copy of the program or another. It ends as a lock does. */
bool folder_claim(const char *path, uint64_t number, FolderLock *claim);
