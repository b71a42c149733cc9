#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dladdr1 and realpath
#include "base/file.h"
#include "base/text.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <link.h>
#include <string.h>
#include <sys/stat.h>

bool folder_exists(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool folder_make(const char *path, Error *error)
{
    char *partial = strdup(path);
    for (char *slash = partial; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(partial, 0777);
        *slash = '/';
    }
    free(partial);
    if (mkdir(path, 0777) == 0 || (errno == EEXIST && folder_exists(path)))
        return true;
    return fail_on_file(error, path, "make the folder");
}

bool folder_make_for(const char *file, Error *error)
{
    char *copy = strdup(file);
    bool made = folder_make(dirname(copy), error);
    free(copy);
    return made;
}

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

Names folder_list(const char *path, const char *ending, Arena *arena)
{
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, by_bytes);
    if (count < 0)
        return (Names){0};
    Names names = {.items = ARENA_NEW(arena, const char *, count)};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (name[0] != '.' && text_ends_with(name, ending))
            names.items[names.count++] = arena_copy(arena, name);
        free(entries[i]);
    }
    free(entries);
    return names;
}

/* The program or shared library that holds this code. */
static const char *own_binary(void)
{
    static const char marker = 0;
    Dl_info about;
    struct link_map *module = NULL;
    dladdr1(&marker, &about, (void **)&module, RTLD_DL_LINKMAP);
    return module && module->l_name[0] ? module->l_name : "/proc/self/exe";
}

const char *folder_of_data(Arena *arena)
{
    /* Beside the binary in a build folder, one up from bin or lib, two up from lib/ARCHITECTURE. */
    char above[PATH_MAX];
    char *slash = realpath(own_binary(), above) ? strrchr(above, '/') : NULL;
    for (int up = 0; up < 3 && slash; up++, slash = strrchr(above, '/')) {
        *slash = '\0';
        const char *data = arena_format(arena, "%s/share/fivefold", above);
        if (folder_exists(data))
            return data;
    }
    return "/usr/share/fivefold";
}
