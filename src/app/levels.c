/* The choice of level: a list by chapters, and beside it the chosen one alive, with its best runs.
 */
#include "app/page.h"
#include "base/file.h"
#include "base/thread.h"

#include <string.h>

static const double preview_delay = 0.2; /* seconds, so that scrolling loads nothing */
static const double reading_time = 0.03; /* seconds of a frame */

enum { READ_AT_ONCE = 4 }; /* so few levels are listed in the first frame, however long it takes */

typedef struct Levels {
    const GameView *view; /* NULL for a folder of the player's own */
    Pack own;
    const char *folder;
    ARRAY_OF(const char *) files; /* of the folder; they are read into `own` over several frames */
    int files_read;

    /* A level by its index; below zero, the run of all levels and then the game's modes. */
    int chosen;
    double dwell;
    Showcase preview;
    int next; /* where the player has got to; the focus follows when that changes */
} Levels;

enum { CHOSEN_CAMPAIGN = -1, CHOSEN_MODE = -2 };

static const Pack *pack_of(App *app, const Levels *levels)
{
    return levels->view ? app_pack(app, levels->view->game) : &levels->own;
}

static int open_count(App *app, const Levels *levels)
{
    const Pack *pack = pack_of(app, levels);
    return app->settings.open_all_levels ? pack->entries.count
                                         : progress_open_count(&app->profile, pack);
}

static void note_focus(Levels *levels, bool focused, int chosen)
{
    if (!focused || levels->chosen == chosen)
        return;
    levels->chosen = chosen;
    levels->dwell = 0;
    showcase_close(&levels->preview);
}

static void draw_mark(App *app, Vec2 at, const PackEntry *entry, Records best, bool open)
{
    Canvas *canvas = app->kit.canvas;
    if (!open)
        icon_draw(canvas, ICON_LOCK, at, 20, THEME_MUTED);
    else if (best.count && best.items->medal)
        medal_draw(canvas, best.items->medal, at, 30);
    else if (progress_is_done(&app->profile, entry))
        icon_draw(canvas, ICON_CHECK, at, 22, THEME_GOOD);
    else if (entry->endless)
        icon_draw(canvas, ICON_STAR, at, 20, ui_accent(app->ui));
    else
        canvas_ring(canvas, at, 8, 2, color_fade(THEME_MUTED, 0.5F));
}

static void draw_level_row(App *app, Rect row, const PackEntry *entry, bool open)
{
    Canvas *canvas = app->kit.canvas;
    Records best = profile_records(&app->profile, entry->hash);
    TextStyle name = ui_text(app->ui, TEXT_LABEL), small = ui_text(app->ui, TEXT_SMALL);
    name.color = open ? name.color : THEME_MUTED;
    row = rect_inset(row, SPACE_M, 0);
    draw_mark(app, rect_centre(rect_cut_left(&row, 30, SPACE_S + SPACE_XS)), entry, best, open);
    const char *detail = best.count  ? best.items->text
                         : entry->id ? ""
                                     : _(view_of(entry->game)->title);
    double width = canvas_text_width(canvas, small, detail) + 2;
    if (width + canvas_text_width(canvas, name, page_name(entry->name)) + SPACE_M < row.w)
        canvas_text_in(canvas, rect_cut_right(&row, width, SPACE_S), small, detail);
    page_fitted(app, row, name, entry->id ? page_name(entry->name) : entry->name);
}

static void show_level_rows(App *app, Levels *levels, Rect *column)
{
    const Pack *pack = pack_of(app, levels);
    int open = open_count(app, levels), next = progress_next(&app->profile, pack);
    const char *chapter = "";
    for (int i = 0; i < pack->entries.count; i++) {
        const PackEntry *entry = &pack->entries.items[i];
        if (entry->chapter && strcmp(entry->chapter, chapter) != 0)
            ui_section(app->ui, rect_cut_top(column, 0.8 * ui_row_height(app->ui), SPACE_XS),
                       page_name(chapter = entry->chapter));
        if (levels->view && next != levels->next && i == next)
            ui_focus_next(app->ui);
        Rect row = ui_row(app->ui, column);
        ui_push_scope(app->ui, i);
        UiArea area = ui_card(app->ui, row, entry->name);
        ui_pop_scope(app->ui);
        note_focus(levels, area.focused, i);
        bool is_open = i < open || progress_is_done(&app->profile, entry);
        if (area.visible)
            draw_level_row(app, row, entry, is_open);
        if (area.pressed && is_open)
            open_play_at(app, entry->path, (Outing){0});
        else if (area.pressed)
            ui_toast(app->ui, TOAST_NOTE, _("Finish or skip an earlier level to open this one."));
    }
    levels->next = next;
}

static void show_mode_rows(App *app, Levels *levels, Rect *column)
{
    const GameView *view = levels->view;
    for (int i = 0; i < view->mode_count; i++) {
        const Mode *mode = &view->modes[i];
        if (ui_item(app->ui, ui_row(app->ui, column), mode->daily ? ICON_CALENDAR : ICON_DICE,
                    _(mode->label), ""))
            open_mode(app, view->game, mode);
        note_focus(levels, ui_last_focused(app->ui), CHOSEN_MODE - i);
    }
    const Pack *pack = pack_of(app, levels);
    int first = pack_next_winnable(pack, -1);
    if (!(view->traits & VIEW_HAS_CAMPAIGN) || first < 0)
        return;
    if (ui_item(app->ui, ui_row(app->ui, column), ICON_FLAG, _("All in one run"), ""))
        open_play_at(app, pack->entries.items[first].path, (Outing){.campaign = true});
    note_focus(levels, ui_last_focused(app->ui), CHOSEN_CAMPAIGN);
}

static void show_best_runs(App *app, Rect column, uint64_t hash, bool watchable)
{
    Records best = profile_records(&app->profile, hash);
    double height = lesser((column.h + SPACE_XS) / BEST_RUNS - SPACE_XS, ui_row_height(app->ui));
    for (int i = 0; i < best.count; i++) {
        Rect row = rect_cut_top(&column, height, SPACE_XS);
        ui_push_scope(app->ui, i);
        bool pressed = watchable && ui_card(app->ui, row, "best run").pressed;
        ui_pop_scope(app->ui);
        page_record(app, row, &best.items[i], i, false);
        if (pressed)
            open_viewer_at(app, profile_replay_path(&app->profile, &best.items[i], &app->scratch));
    }
    for (int i = best.count; i < BEST_RUNS; i++) {
        Rect row = rect_cut_top(&column, height, SPACE_XS);
        page_empty_record(app, row);
        if (i == 0)
            page_fitted(app, rect_inset(row, SPACE_M, 0), ui_text(app->ui, TEXT_SMALL),
                        _("Your five best runs will stand here."));
    }
}

static void show_preview(App *app, Levels *levels, const PackEntry *entry, Rect box)
{
    /* A puzzle's proof would give it away. */
    bool plays = !(view_of(entry->game)->traits & VIEW_RESUMES) || entry->endless;
    if (levels->dwell < preview_delay) {
        levels->dwell += app->seconds;
        app->wishes.motion = true;
        if (levels->dwell >= preview_delay)
            showcase_open(app, &levels->preview, entry, plays);
    }
    showcase_show(app, &levels->preview, box);
    canvas_mask_corners(app->kit.canvas, box, RADIUS_CONTROL, THEME_PANEL);
}

static void show_chosen(App *app, Levels *levels, Rect box)
{
    const Pack *pack = pack_of(app, levels);
    const GameView *view = levels->view;
    ui_panel(app->ui, box);
    Rect column = rect_inset(box, SPACE_M, SPACE_M);
    const PackEntry *entry =
        &pack->entries.items[levels->chosen >= 0 ? levels->chosen : pack->entries.count / 2];
    show_preview(app, levels, entry,
                 rect_cut_top(&column, lesser(column.w * 9 / 16, 0.56 * column.h), SPACE_M));
    if (levels->chosen <= CHOSEN_MODE) {
        page_text(app, &column, TEXT_BODY, ALIGN_LEFT,
                  _(view->modes[CHOSEN_MODE - levels->chosen].about));
    } else if (levels->chosen == CHOSEN_CAMPAIGN) {
        page_text(app, &column, TEXT_SMALL, ALIGN_LEFT, _("Every level in turn, on one clock."));
        show_best_runs(app, column, pack_hash(pack), false);
    } else if (runs_are_ranked(view_of(entry->game), entry->endless)) {
        show_best_runs(app, column, entry->hash, true);
    } else if (view) {
        page_text(app, &column, TEXT_BODY, ALIGN_LEFT, _(view->tagline));
    }
}

static void show_where_levels_go(App *app, const Levels *levels, Rect *column)
{
    page_text(app, column, TEXT_BODY, ALIGN_LEFT,
              _("Drop a level on this window, or put it in this folder:"));
    page_text(app, column, TEXT_SMALL, ALIGN_LEFT, levels->folder);
}

/* Returns whether all have been read. Only the first that is faulty is mentioned. */
static bool read_some_files(App *app, Levels *levels)
{
    double until = clock_seconds() + reading_time;
    while (levels->files_read < levels->files.count) {
        if (levels->files_read >= READ_AT_ONCE && clock_seconds() > until)
            return false;
        bool all_sound = levels->own.entries.count == levels->files_read;
        Error error;
        if (!pack_add_level(&levels->own, levels->files.items[levels->files_read++], &error) &&
            all_sound)
            app_show_error(app, &error);
        if (levels->files_read == levels->files.count)
            pack_sort(&levels->own, 0);
    }
    return true;
}

static void show_reading(App *app, const Levels *levels, Rect room)
{
    ui_meter(app->ui, rect_around(rect_centre(room), room.w / 3, SPACE_S),
             (double)levels->files_read / levels->files.count, ui_accent(app->ui));
    app->wishes.motion = true;
}

static void show_list(App *app, Levels *levels, Rect room)
{
    const GameView *view = levels->view;
    bool empty = !pack_of(app, levels)->entries.count;
    Rect list = empty ? page_column(app, room) : rect_cut_left(&room, 0.46 * room.w, SPACE_M);
    Rect column = ui_scroll_begin(app->ui, list, view ? view->game->name : "own");
    if (view)
        show_mode_rows(app, levels, &column);
    show_level_rows(app, levels, &column);
    if (!view)
        show_where_levels_go(app, levels, &column);
    ui_scroll_end(app->ui, column.y);
    if (!empty)
        show_chosen(app, levels, room);
}

static void show(App *app, void *state)
{
    Levels *levels = state;
    const GameView *view = levels->view;
    if (view)
        ui_set_accent(app->ui, view->accent);
    Rect room = page_begin(app, view ? _(view->title) : _("Home-made levels"));
    if (read_some_files(app, levels))
        show_list(app, levels, room);
    else
        show_reading(app, levels, room);
    page_end(app);
}

static void cover(App *app, void *state)
{
    (void)app;
    Levels *levels = state;
    showcase_close(&levels->preview);
    levels->dwell = 0;
}

static void close_levels(App *app, void *state)
{
    Levels *levels = state;
    cover(app, levels);
    free(levels->files.items);
    pack_free(&levels->own);
}

void open_levels(App *app, const Game *game)
{
    Levels *levels = NEW(Levels, 1);
    *levels = (Levels){.view = view_of(game), .next = -1};
    app_push(app, (Screen){.name = "levels",
                           .state = levels,
                           .show = show,
                           .cover = cover,
                           .close = close_levels});
}

static void list_levels_in(Levels *levels, const char *folder)
{
    Names paths = pack_paths(folder, &levels->own.arena);
    for (int i = 0; i < paths.count; i++)
        ARRAY_PUSH(&levels->files, paths.items[i]);
}

void open_folder_of_levels(App *app, const char *folder)
{
    Levels *levels = NEW(Levels, 1);
    Pack *own = &levels->own;
    levels->folder = arena_copy(&own->arena, folder);
    Error error;
    if (!folder_make(folder, &error))
        app_show_error(app, &error);
    list_levels_in(levels, folder);
    Names inside = folder_list(folder, "", &own->arena);
    for (int i = 0; i < inside.count; i++)
        list_levels_in(levels, arena_format(&own->arena, "%s/%s", folder, inside.items[i]));
    app_push(app, (Screen){.name = "home-made",
                           .state = levels,
                           .show = show,
                           .cover = cover,
                           .close = close_levels});
}
