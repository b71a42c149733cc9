/* The shelf of replays: the player's best runs, and those kept or given by others. */
#include "app/page.h"
#include "base/file.h"

#include <string.h>

enum { TAB_BEST, TAB_KEPT };

typedef struct Kept {
    const char *path, *label, *detail; /* no label until it has been read */
} Kept;

typedef struct Shelf {
    int tab;
    const char *folder;
    Kept *kept;
    int count;
    Arena arena;
} Shelf;

static const char *label_of(Arena *arena, const Game *game, const char *name)
{
    return arena_format(arena, "%s: %s", _(view_of(game)->title), page_name(name));
}

static void describe(Shelf *shelf, Kept *kept)
{
    Error error;
    Replay *replay = replay_open(kept->path, &error);
    kept->label =
        replay ? label_of(&shelf->arena, replay->game, replay->level_name) : path_name(kept->path);
    if (!replay)
        kept->detail = _("damaged");
    else if (replay->rules_version != replay->game->rules_version)
        kept->detail = _("made under other rules");
    else if (!(view_of(replay->game)->traits & VIEW_TURN_BASED))
        kept->detail = arena_copy(&shelf->arena, text_of_time(replay->ticks * TICK_SECONDS).text);
    replay_close(replay);
}

/* A file is read only once its row is near the screen. */
static void show_kept(App *app, Shelf *shelf, Rect *column)
{
    for (int i = 0; i < shelf->count; i++) {
        Kept *kept = &shelf->kept[i];
        Rect row = ui_row(app->ui, column);
        if (!kept->label && ui_is_near_sight(app->ui, row))
            describe(shelf, kept);
        ui_push_scope(app->ui, i);
        if (ui_item(app->ui, row, ICON_PLAY, kept->label ? kept->label : "", kept->detail))
            open_viewer_at(app, kept->path);
        ui_pop_scope(app->ui);
    }
    page_text(app, column, TEXT_BODY, ALIGN_LEFT,
              _("Drop a replay on this window, or put it in this folder:"));
    page_text(app, column, TEXT_SMALL, ALIGN_LEFT, shelf->folder);
}

static bool is_best_of(const Profile *profile, int index, const Game *game)
{
    const Record *record = &profile->records.items[index];
    size_t length = strlen(game->name);
    bool is_campaign = !*record->name;
    return !is_campaign && strncmp(record->level, game->name, length) == 0 &&
           (!record->level[length] || record->level[length] == '/') &&
           (index == 0 || strcmp(record[-1].hash, record->hash) != 0);
}

static void show_best(App *app, Rect *column)
{
    const Profile *profile = &app->profile;
    for (int game = 0; game < game_count(); game++)
        for (int i = 0; i < profile->records.count; i++) {
            const Record *record = &profile->records.items[i];
            if (!is_best_of(profile, i, game_at(game)))
                continue;
            ui_push_scope(app->ui, i);
            if (ui_item(app->ui, ui_row(app->ui, column), ICON_PLAY,
                        label_of(&app->scratch, game_at(game), record->name), record->text))
                open_viewer_at(app, profile_replay_path(profile, record, &app->scratch));
            ui_pop_scope(app->ui);
        }
    if (!profile->records.count)
        page_text(app, column, TEXT_BODY, ALIGN_LEFT,
                  _("Finish a level, and your best run of it will stand here."));
}

static void show(App *app, void *state)
{
    Shelf *shelf = state;
    Rect room = page_column(app, page_begin(app, _("Replays")));
    const char *const tabs[] = {_("Best runs"), _("Kept")};
    ui_tabs(app->ui, rect_cut_top(&room, ui_row_height(app->ui), SPACE_M), &shelf->tab, tabs,
            COUNT_OF(tabs));
    Rect column = ui_scroll_begin(app->ui, room, tabs[shelf->tab]);
    if (shelf->tab == TAB_BEST)
        show_best(app, &column);
    else
        show_kept(app, shelf, &column);
    ui_scroll_end(app->ui, column.y);
    page_end(app);
}

static void close_shelf(App *app, void *state)
{
    (void)app;
    arena_release(&((Shelf *)state)->arena);
}

void open_shelf(App *app)
{
    Shelf *shelf = NEW(Shelf, 1);
    shelf->folder = arena_copy(&shelf->arena, app_folder(app, "replays"));
    Names names = folder_list(shelf->folder, ".replay", &shelf->arena);
    shelf->kept = ARENA_NEW(&shelf->arena, Kept, names.count + 1);
    shelf->count = names.count;
    for (int i = 0; i < names.count; i++)
        shelf->kept[i] =
            (Kept){.path = arena_format(&shelf->arena, "%s/%s", shelf->folder, names.items[i]),
                   .detail = ""};
    app_push(app, (Screen){.name = "shelf", .state = shelf, .show = show, .close = close_shelf});
}
