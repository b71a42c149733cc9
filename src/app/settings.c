#include "app/settings.h"

#include "app/profile.h"

#include <string.h>

static const Property rebinding_properties[] = {
    {FIELD(Rebinding, game, TEXT), .help = "the game's name", .flags = REQUIRED},
    {FIELD(Rebinding, action, TEXT), .help = "the action's name", .flags = REQUIRED},
    {FIELD(Rebinding, keys, TEXT), .help = "such as \"key:Space pad:a\""},
};
static const Schema rebinding_schema = {"binding", SCHEMA_OF(Rebinding, rebinding_properties)};
static const Property rebinding_item = {.type = PROPERTY_RECORD, .schema = &rebinding_schema};

static const char *const qualities[] = {"low", "medium", "high", "automatic", NULL};

static const char *const ghosts[] = {"none", "best", "fast", NULL};

static const Property properties[] = {
    {FIELD(Settings, format, INT), .help = "the version of this file's layout"},
    {FIELD(Settings, profile, INT), .help = "the number of the profile last used", .least = 1,
     .most = MOST_PROFILES},
    {FIELD(Settings, width, INT), .help = "of the window", .least = 1, .most = 100000},
    {FIELD(Settings, height, INT), .help = "of the window", .least = 1, .most = 100000},
    {FIELD(Settings, fullscreen, BOOL), .help = "fill the desktop"},
    {FIELD(Settings, quality, KEYWORD), .help = "of the 3D picture", .keywords = qualities},
    {FIELD(Settings, found_quality, KEYWORD), .help = "what automatic has settled on",
     .keywords = qualities},
    {FIELD(Settings, field_of_view, NUMBER), .help = "vertical, degrees", .least = 50, .most = 100},
    {FIELD(Settings, volume, NUMBER), .help = "of everything", .most = 1},
    {FIELD(Settings, effects_volume, NUMBER), .help = "of the games' sounds", .most = 1},
    {FIELD(Settings, music_volume, NUMBER), .help = "of the music", .most = 1},
    {FIELD(Settings, menu_volume, NUMBER), .help = "of the menus' clicks", .most = 1},
    {FIELD(Settings, microphone, TEXT), .help = "a device's name; otherwise the system's choice"},
    {FIELD(Settings, sensitivity_x, NUMBER), .help = "of looking sideways", .least = 0.2,
     .most = 3},
    {FIELD(Settings, sensitivity_y, NUMBER), .help = "of looking up and down", .least = 0.2,
     .most = 3},
    {FIELD(Settings, invert_x, BOOL), .help = "swap left and right when looking"},
    {FIELD(Settings, invert_y, BOOL), .help = "swap up and down when looking"},
    {FIELD(Settings, speed, NUMBER), .help = "of the games", .least = 0.5, .most = 1},
    {FIELD(Settings, text_size, NUMBER), .help = "times the usual", .least = 1, .most = 1.5},
    {FIELD(Settings, captions, BOOL), .help = "name sounds in words"},
    {FIELD(Settings, shake, BOOL), .help = "let the picture shake"},
    {FIELD(Settings, flashes, BOOL), .help = "let the picture flash"},
    {FIELD(Settings, camera_motion, BOOL), .help = "let the camera sway and zoom by itself"},
    {FIELD(Settings, open_all_levels, BOOL), .help = "lock no level"},
    {FIELD(Settings, ghost, KEYWORD), .help = "whom to race", .keywords = ghosts},
    {FIELD(Settings, show_inputs, BOOL), .help = "in replays"},
    {FIELD(Settings, bindings, LIST), .help = "those that differ from the usual",
     .item = &rebinding_item},
};

static const Settings defaults = {.profile = 1,
                                  .width = 1280,
                                  .height = 720,
                                  .quality = QUALITY_AUTOMATIC,
                                  .found_quality = QUALITY_AUTOMATIC,
                                  .field_of_view = 70,
                                  .volume = 1,
                                  .effects_volume = 1,
                                  .music_volume = 1,
                                  .menu_volume = 1,
                                  .sensitivity_x = 1,
                                  .sensitivity_y = 1,
                                  .speed = 1,
                                  .text_size = 1,
                                  .shake = true,
                                  .flashes = true,
                                  .camera_motion = true,
                                  .ghost = GHOST_BEST};

const Schema settings_schema = {"settings file", SCHEMA_OF(Settings, properties),
                                .defaults = &defaults};

SaveState settings_load(Settings *settings, const char *folder, Error *error)
{
    Arena arena = {0};
    const char *path = arena_format(&arena, "%s/settings.yaml", folder);
    SaveState state = save_read(path, &settings_schema, settings, &arena, error);
    settings->format = SAVE_FORMAT;
    settings->arena = arena;
    return state;
}

static void take_changes(Settings *into, const Settings *settings, const Settings *before)
{
    for (int i = 0; i < COUNT_OF(properties); i++) {
        size_t offset = properties[i].offset, size = property_size(&properties[i]);
        if (memcmp((const char *)settings + offset, (const char *)before + offset, size) != 0)
            memcpy((char *)into + offset, (const char *)settings + offset, size);
    }
}

bool settings_save(const Settings *settings, const Settings *before, const char *folder,
                   Error *error)
{
    Settings present;
    bool saved = save_is_writable(settings_load(&present, folder, error));
    take_changes(&present, settings, before);
    saved = saved && save_write(arena_format(&present.arena, "%s/settings.yaml", folder),
                                &settings_schema, &present, error);
    settings_free(&present);
    return saved;
}

void settings_free(Settings *settings)
{
    arena_release(&settings->arena);
}

Bindings settings_bindings(const Settings *settings, const GameView *view)
{
    Bindings bindings = bindings_default(view->actions, view->action_count);
    for (int i = 0; i < settings->bindings.count; i++) {
        const Rebinding *saved = &settings->bindings.items[i];
        for (int action = -STAGE_ACTIONS; action < view->action_count; action++) {
            if (!text_same(saved->game, view->game->name) ||
                !text_same(saved->action, action_at(view->actions, action)->id))
                continue;
            /* A name that means nothing must not leave an action without a key. */
            bool whole;
            Binding binding = binding_parse(saved->keys ? saved->keys : "", &whole);
            if (whole || binding.count)
                *bindings_at(&bindings, action) = binding;
        }
    }
    return bindings;
}

static const char *names_of(const Binding *binding, Arena *arena)
{
    TextBuilder names = {0};
    binding_write(binding, &names);
    const char *kept = arena_text(arena, names.text, names.length);
    free(names.text);
    return kept;
}

void settings_set_bindings(Settings *settings, const GameView *view, const Bindings *bindings)
{
    Arena *arena = &settings->arena;
    Rebinding *kept =
        ARENA_NEW(arena, Rebinding, settings->bindings.count + MOST_ACTIONS + STAGE_ACTIONS);
    int count = 0;
    for (int i = 0; i < settings->bindings.count; i++)
        if (!text_same(settings->bindings.items[i].game, view->game->name))
            kept[count++] = settings->bindings.items[i];
    Bindings usual = bindings_default(view->actions, view->action_count);
    for (int action = -STAGE_ACTIONS; action < view->action_count; action++) {
        const char *keys = names_of(bindings_get(bindings, action), arena);
        if (strcmp(keys, names_of(bindings_get(&usual, action), arena)) != 0)
            kept[count++] = (Rebinding){.game = view->game->name,
                                        .action = action_at(view->actions, action)->id,
                                        .keys = keys};
    }
    settings->bindings.items = kept;
    settings->bindings.count = count;
}

Looking settings_looking(const Settings *settings)
{
    return (Looking){v2(settings->sensitivity_x, settings->sensitivity_y), settings->invert_x,
                     settings->invert_y};
}
