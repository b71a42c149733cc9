#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for F_OFD_SETLK
#include "platform/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

static const char *home(void)
{
    const char *set = getenv("HOME");
    if (set && *set)
        return set;
    const struct passwd *account = getpwuid(getuid());
    return account ? account->pw_dir : ".";
}

/* The rules say to ignore a relative path. */
static const char *xdg_folder(const char *variable, const char *usual, Arena *arena)
{
    const char *set = getenv(variable);
    if (set && set[0] == '/')
        return arena_format(arena, "%s/fivefold", set);
    return arena_format(arena, "%s/%s/fivefold", home(), usual);
}

const char *folder_of_settings(Arena *arena)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config", arena);
}

const char *folder_of_saves(Arena *arena)
{
    return xdg_folder("XDG_DATA_HOME", ".local/share", arena);
}

FolderLock folder_lock(const char *path)
{
    FolderLock lock = {open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (lock.descriptor >= 0)
        flock(lock.descriptor, LOCK_EX);
    return lock;
}

void folder_unlock(FolderLock lock)
{
    if (lock.descriptor >= 0)
        close(lock.descriptor);
}

/* Each claim is a lock on one byte of a file that stays empty, so a crash leaves nothing behind. */
bool folder_claim(const char *path, uint64_t number, FolderLock *claim)
{
    Arena arena = {0};
    *claim = (FolderLock){
        open(arena_format(&arena, "%s/.claims", path), O_RDWR | O_CREAT | O_CLOEXEC, 0666)};
    arena_release(&arena);
    struct flock byte = {.l_type = F_WRLCK, .l_start = (off_t)(number % INT32_MAX), .l_len = 1};
    if (claim->descriptor < 0 || fcntl(claim->descriptor, F_OFD_SETLK, &byte) == 0 ||
        (errno != EAGAIN && errno != EACCES))
        return true;
    folder_unlock(*claim);
    return false;
}
