/* The ways in: from the command line, and from a file dropped on the window. */
#include "app/shell.h"
#include "base/file.h"

void app_start_menu(App *app)
{
    open_front(app);
    int numbers[MOST_PROFILES];
    if (profile_numbers(app->saves, numbers) > 1)
        open_profiles(app);
}

void app_start_opening(App *app, const char *path)
{
    open_front(app);
    open_dropped(app, path);
}

void app_start_play(App *app, Outing outing)
{
    if (!outing.for_child)
        open_front(app);
    if (!outing.for_child && outing.level->id)
        open_levels(app, outing.level->game);
    open_play(app, outing);
}

static int first_endless(const Pack *pack)
{
    for (int i = 0; i < pack->entries.count; i++)
        if (pack->entries.items[i].endless)
            return i;
    return 0;
}

bool app_start_game(App *app, const Game *game, Outing outing, Error *error)
{
    const Pack *pack = app_pack(app, game);
    if (!pack->entries.count)
        return fail(error, "no levels of %s are installed", game->name);
    int index = outing.for_child ? first_endless(pack) : progress_next(&app->profile, pack);
    outing.level = ff_level_open(pack->entries.items[index].path, error);
    if (outing.level)
        app_start_play(app, outing);
    return outing.level;
}

void app_start_watching(App *app, Replay *replay, Level *level)
{
    open_viewer(app, replay, level);
}

bool open_play_at(App *app, const char *path_or_id, Outing outing)
{
    Error error;
    outing.level = ff_level_open(path_or_id, &error);
    if (outing.level)
        open_play(app, outing);
    else
        app_show_error(app, &error);
    return outing.level;
}

void open_play_of_replay(App *app, Replay *replay, Level *level)
{
    open_play(app, (Outing){.level = level, .seeded = true, .seed = replay->seed});
    replay_close(replay);
}

static bool open_replay_at(App *app, const char *path, bool unseen)
{
    Error error;
    Replay *replay = replay_open(path, &error);
    Level *level = replay ? replay_open_level(replay, &error) : NULL;
    if (level) {
        (unseen && replay->level_source ? open_offer : open_viewer)(app, replay, level);
        return true;
    }
    fail_in(&error, path);
    app_show_error(app, &error);
    replay_close(replay);
    return false;
}

bool open_viewer_at(App *app, const char *path)
{
    return open_replay_at(app, path, false);
}

/* What is already open stays beneath, so a slip of the hand loses nothing. */
void open_dropped(App *app, const char *path)
{
    if (app->for_child)
        return;
    if (folder_exists(path)) {
        open_folder_of_levels(app, path);
        return;
    }
    Error error;
    char *text = file_read_text(path, DOCUMENT_MOST_BYTES, &error);
    if (!text)
        app_show_error(app, &error);
    else if (text_is_replay(text))
        open_replay_at(app, path, true);
    else
        open_play_at(app, path, (Outing){0});
    free(text);
}
