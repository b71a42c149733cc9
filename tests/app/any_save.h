/* What must hold of any bytes in a settings file or a profile. */
#pragma once

#include "app/profile.h"
#include "app/settings.h"
#include "base/file.h"

static inline void require(bool holds)
{
    if (!holds)
        abort();
}

static inline void put_save(const char *path, const void *bytes, size_t size, Arena *arena)
{
    Error error;
    remove(arena_format(arena, "%s.damaged", path));
    remove(arena_format(arena, "%s.good", path));
    require(file_write(path, bytes, size, &error));
}

/* Whatever was read can be used and saved, and then reads back the same. */
static inline void check_any_settings(const char *folder)
{
    static const Game game = {.name = "cube"};
    static const Action actions[] = {{"jump", "", "key:Space"}, {"left", "", "key:A"}};
    static const GameView view = {.game = &game, .actions = actions, .action_count = 2};
    Settings settings, again;
    Error error;
    if (settings_load(&settings, folder, &error) == SAVE_GOOD) {
        Settings before = settings;
        Bindings bindings = settings_bindings(&settings, &view);
        bindings_assign(&bindings, 0, KEY_PAD);
        settings_set_bindings(&settings, &view, &bindings);
        require(settings_save(&settings, &before, folder, &error));
        require(settings_load(&again, folder, &error) == SAVE_GOOD);
        require(again.speed == settings.speed && again.bindings.count == settings.bindings.count);
        settings_free(&again);
    }
    settings_free(&settings);
}

static inline void check_any_profile(const char *folder)
{
    Profile profile, again;
    Error error;
    if (profile_load(&profile, folder, 1, &error) == SAVE_GOOD) {
        profile_set_value(&profile, "runner", "hat", 3);
        profile_add_record(&profile,
                           (Record){.level = "cube", .hash = "1", .name = "", .text = ""});
        require(profile_save(&profile, &error));
        require(profile_load(&again, folder, 1, &error) == SAVE_GOOD);
        require(again.records.count == profile.records.count &&
                profile_value(&again, "runner", "hat") == 3);
        profile_free(&again);
    }
    profile_free(&profile);
}

static inline void check_any_save(const char *folder, const void *bytes, size_t size)
{
    Arena arena = {0};
    Error error;
    require(folder_make(arena_format(&arena, "%s/profiles/1", folder), &error));
    put_save(arena_format(&arena, "%s/settings.yaml", folder), bytes, size, &arena);
    put_save(arena_format(&arena, "%s/profiles/1/profile.yaml", folder), bytes, size, &arena);
    check_any_settings(folder);
    check_any_profile(folder);
    arena_release(&arena);
}
