#include "app/shell.h"
#include "base/file.h"
#include "platform/calendar.h"
#include "render/gl.h"

#include <string.h>

static const double reading_seconds = 2;
static const double autosave_seconds = 15; /* that a change to the profile may wait */

/* A toast has room for the file's name; the whole path goes to the terminal. */
static const char *brief(App *app, const Error *error)
{
    Error shown = *error;
    snprintf(shown.file, sizeof shown.file, "%s", path_name(error->file));
    return arena_copy(&app->scratch, error_text(&shown).text);
}

static void show_fault(App *app, const char *lead, const Error *error)
{
    ui_toast(app->ui, TOAST_BAD, arena_format(&app->scratch, "%s %s", lead, brief(app, error)));
}

void app_show_error(App *app, const Error *error)
{
    error_print(error);
    show_fault(app, _("Could not open it."), error);
}

bool app_report_write(App *app, bool written, const Error *error)
{
    if (!written) {
        error_print(error);
        show_fault(app, _("Not saved."), error);
        app->failure_unread = reading_seconds;
    }
    return written;
}

void app_show_save_state(App *app, SaveState state, const Error *error)
{
    if (state == SAVE_MENDED)
        show_fault(app, _("A damaged file was set aside, and its last good copy is in use."),
                   error);
    else if (state != SAVE_GOOD)
        show_fault(app, _("Changes will not be saved."), error);
}

static double recall(void *context, const Game *game, const char *key)
{
    return profile_value(&((App *)context)->profile, game->name, key);
}

static void remember(void *context, const Game *game, const char *key, double value)
{
    profile_set_value(&((App *)context)->profile, game->name, key, value);
}

static void remember_most(void *context, const Game *game, const char *key, double value)
{
    profile_raise_value(&((App *)context)->profile, game->name, key, value);
}

static void remember_bits(void *context, const Game *game, const char *key, unsigned bits)
{
    profile_add_bits(&((App *)context)->profile, game->name, key, bits);
}

static const char *folder_of_game(void *context, const Game *game)
{
    App *app = context;
    const char *path = arena_format(&app->arena, "%s/%s", app->profile.folder, game->name);
    Error error;
    return app_report_write(app, folder_make(path, &error), &error) ? path : NULL;
}

static void notice(void *context, const char *text)
{
    ui_toast(((App *)context)->ui, TOAST_STATUS, text);
}

static void load_profile(App *app, int number)
{
    Error error;
    SaveState state = profile_load(&app->profile, app->saves, number, &error);
    if (state != SAVE_GOOD)
        error_print(&error);
    app_show_save_state(app, state, &error);
    app->settings.profile = number;
}

void household_open(App *app)
{
    app->keeper =
        (Keeper){app, recall, remember, remember_most, remember_bits, folder_of_game, notice};
    app->packs = NEW(Pack, game_count());
    app->saved_settings = app->settings;
    load_profile(app, app->settings.profile);
}

void household_choose(App *app, int profile_number)
{
    app_save_profile(app);
    profile_free(&app->profile);
    load_profile(app, profile_number);
    app_save_settings(app);
}

void household_close(App *app)
{
    app_save_profile(app);
    app_save_settings(app);
    profile_free(&app->profile);
    settings_free(&app->settings);
    for (int i = 0; i < game_count(); i++)
        pack_free(&app->packs[i]);
    free(app->packs);
}

static void save_copy(void *context)
{
    Autosave *autosave = context;
    autosave->saved = profile_save(&autosave->copy, &autosave->error);
}

static bool collect_autosave(App *app, bool wait)
{
    if (!task_collect(&app->autosave.task, wait))
        return false;
    profile_take_back(&app->profile, &app->autosave.copy);
    return true;
}

void household_tend(App *app)
{
    Autosave *autosave = &app->autosave;
    if (collect_autosave(app, false))
        app->save_failed = !app_report_write(app, autosave->saved, &autosave->error);
    autosave->waited = app->profile.changed ? autosave->waited + app->seconds : 0;
    if (autosave->waited <= autosave_seconds || app->save_failed || task_is_busy(&autosave->task))
        return;
    autosave->waited = 0;
    autosave->copy = profile_hand_over(&app->profile);
    task_start(&autosave->task, save_copy, autosave);
}

void app_save_profile_soon(App *app)
{
    app->autosave.waited = INFINITY;
    app->save_failed = false;
}

bool app_save_profile(App *app)
{
    collect_autosave(app, true);
    Error error;
    app->save_failed = app->profile.changed && !profile_save(&app->profile, &error);
    return app_report_write(app, !app->save_failed, &error);
}

bool app_save_settings(App *app)
{
    bool same = schema_hash(&settings_schema, &app->settings, 0) ==
                schema_hash(&settings_schema, &app->saved_settings, 0);
    Error error;
    bool saved =
        same || settings_save(&app->settings, &app->saved_settings, app->settings_folder, &error);
    if (saved)
        app->saved_settings = app->settings;
    return app_report_write(app, saved, &error);
}

bool app_save_replay(App *app, const Replay *replay, const char *path)
{
    Error error;
    return app_report_write(app, folder_make_for(path, &error) && replay_save(replay, path, &error),
                            &error);
}

/* The stem may come from a stranger's level, so only its letters and digits reach the path. */
static const char *new_path(App *app, const char *folder, const char *stem, const char *ending)
{
    char *plain = arena_format(&app->scratch, "%.60s", stem);
    for (char *letter = plain; *letter; letter++)
        if (!strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", *letter))
            *letter = '-';
    const char *start = arena_format(&app->scratch, "%s/%s-%s", app_folder(app, folder), plain,
                                     calendar_text(calendar_now(), "%Y%m%d-%H%M%S").text);
    return path_unused(start, ending, &app->scratch);
}

static void show_saved(App *app, const char *path)
{
    const char *name = path_name(path);
    const char *saved = arena_format(&app->scratch, _("Saved as %s"), name);
    ui_toast(app->ui, TOAST_GOOD,
             arena_format(&app->scratch, "%s\n%.*s", saved, (int)(name - path), path));
}

void app_keep_replay(App *app, const Replay *replay)
{
    const char *path = new_path(
        app, "replays", replay->level_id ? replay->level_id : replay->game->name, ".replay");
    if (app_save_replay(app, replay, path))
        show_saved(app, path);
}

void app_save_picture(App *app, const char *stem)
{
    const char *path = new_path(app, "pictures", stem, ".png");
    Size size = window_pixels(app->window);
    Error error;
    canvas_flush(app->kit.canvas);
    bool saved =
        folder_make_for(path, &error) && gl_save_picture(path, size.width, size.height, &error);
    if (app_report_write(app, saved, &error))
        show_saved(app, path);
}

const char *app_folder(App *app, const char *name)
{
    return arena_format(&app->scratch, "%s/%s", app->saves, name);
}

const Pack *app_pack(App *app, const Game *game)
{
    int index = 0;
    while (game_at(index) != game)
        index++;
    Pack *pack = &app->packs[index];
    Error error;
    bool unread = !pack->arena.newest;
    if (unread && !pack_add_shipped(pack, game, &error))
        app_show_error(app, &error);
    return pack;
}

ShortText profile_title(const Profile *profile)
{
    ShortText title = text_excerpt(profile->name);
    if (!*title.text)
        snprintf(title.text, sizeof title.text, _("Player %d"), profile->number);
    return title;
}
