#include "platform/folders.h"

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
