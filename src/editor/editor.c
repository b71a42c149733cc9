#include "editor/screens.h"

#include <string.h>

static const struct {
    double palette, panel; /* widths, in rows' heights */
    double patience;       /* seconds for a solver that runs after every change */
} tuning = {.palette = 7, .panel = 10.5, .patience = 20};

static const GameEditor *table_of(const Game *game)
{
    return view_of(game)->editor ? view_of(game)->editor : &preview_editor;
}

Sheet *sheet_blank(const Game *game, Error *error)
{
    TextBuilder text = {0};
    text_add(&text, "format: %d\ngame: %s\nname: ", LEVEL_FORMAT, game->name);
    text_add_quoted(&text, _("Untitled"));
    text_add(&text, "\n%s", table_of(game)->blank);
    Sheet *sheet = sheet_new(text.text, error);
    free(text.text);
    return sheet;
}

Sheet *editor_read(const char *level, Error *error)
{
    const Game *game = file_exists(level) ? NULL : game_named(level);
    return game ? sheet_blank(game, error) : sheet_open(level, error);
}

void editor_show_error(Editor *editor, const Error *error)
{
    /* The text being edited is not on show, so a line of it would mean nothing. */
    const Sheet *sheet = editor->shop.sheet;
    bool in_text = sheet && error != &sheet->file_fault && error->line > 0 &&
                   strcmp(error->file, sheet->path) == 0;
    ui_toast(editor->shop.ui, TOAST_BAD, in_text ? error->what : error_text(error).text);
}

void editor_take_sheet(Editor *editor, Sheet *sheet)
{
    Workshop *shop = &editor->shop;
    trial_end(editor);
    finder_clear(&shop->finder);
    if (editor->tool)
        shop->table->close(editor->tool);
    sheet_close(shop->sheet);
    replay_close(shop->last_play);
    library_free(&editor->library);
    memset(shop->folds, 0, sizeof shop->folds);
    shop->last_play = NULL;
    shop->sheet = sheet;
    shop->table = sheet ? table_of(sheet->manuscript->game) : NULL;
    shop->moving = true;
    editor->tool = sheet ? shop->table->open(shop) : NULL;
    editor->question = sheet && sheet->recovered ? ASK_RESTORE : ASK_NOTHING;
}

Editor *editor_open(Kit *kit, Ui *ui, Sheet *sheet, EditorSetup setup)
{
    Editor *editor = NEW(Editor, 1);
    editor->setup = setup;
    editor->shop.kit = kit;
    editor->shop.ui = ui;
    editor_take_sheet(editor, sheet);
    return editor;
}

ShortText editor_title(const Editor *editor)
{
    const Sheet *sheet = editor->shop.sheet;
    const char *name = sheet ? *(const char *const *)manuscript_value(sheet->manuscript, "name")
                             : _("Make a level");
    ShortText title;
    snprintf(title.text, sizeof title.text, "%s%.90s", sheet && sheet_is_unsaved(sheet) ? "* " : "",
             text_excerpt(name).text);
    return title;
}

void editor_pause(Editor *editor)
{
    trial_end(editor);
    ui_set_compact(editor->shop.ui, false);
}

bool editor_keep_work(Editor *editor, Error *error)
{
    return !editor->shop.sheet || sheet_keep_draft(editor->shop.sheet, error);
}

void editor_close(Editor *editor)
{
    editor_take_sheet(editor, NULL);
    editor_pause(editor);
    free(editor->shop.clipboard.text);
    free(editor);
}

/* Returns whether the search has anything new to show. */
static bool tend_finder(Editor *editor)
{
    Workshop *shop = &editor->shop;
    Finder *finder = &shop->finder;
    const Level *level = shop->sheet->level;
    bool news = task_collect(&finder->task, false) || task_is_busy(&finder->task);
    editor->routes_taken = lesser_int(editor->routes_taken, finder->route_count);
    for (; editor->routes_taken < finder->route_count; editor->routes_taken++)
        if (finder->routes[editor->routes_taken].replay)
            sheet_offer_proof(shop->sheet, finder->routes[editor->routes_taken].replay);
    if (finder_is_about(finder, level))
        return news;
    finder_call_off(finder);
    if (!shop->table->solves_at_once || !level || task_is_busy(&finder->task))
        return news;
    finder_start(finder, level, tuning.patience, shop->table->solver_options);
    editor->routes_taken = 0;
    return true;
}

bool editor_look_out(Editor *editor)
{
    Sheet *sheet = editor->shop.sheet;
    if (!sheet)
        return false;
    unsigned checked = sheet->checked_version;
    uint64_t file = sheet->watch.hash;
    SheetNews news = sheet_update(sheet);
    if (news == SHEET_DRAFT_FAILED)
        editor_show_error(editor, &sheet->drafter.error);
    if (news == SHEET_RELOADED)
        ui_toast(editor->shop.ui, TOAST_NOTE,
                 _("The file changed, and is reloaded. Undo takes that back."));
    if (news == SHEET_RELOADED && editor->trial.stage)
        trial_begin(editor, false);
    if (editor->trial.stage && sheet->file_faulty && file != sheet->watch.hash)
        editor_show_error(editor, &sheet->file_fault);
    return tend_finder(editor) || checked != sheet->checked_version || file != sheet->watch.hash;
}

static void show_tool(Editor *editor, Rect room)
{
    Workshop *shop = &editor->shop;
    Canvas *canvas = shop->kit->canvas;
    Vec2 pointer = v2_scale(v2_sub(shop->pointer, v2(room.x, room.y)), CANVAS_HEIGHT / room.h);
    canvas_push(canvas);
    canvas_enter(canvas, room);
    shop->table->work(editor->tool, pointer, rect_holds(room, shop->pointer) && !editor->question);
    canvas_pop(canvas);
}

static Rect side_panel(Workshop *shop, Rect box)
{
    canvas_rect(shop->kit->canvas, box, THEME_PANEL);
    return rect_inset(box, SPACE_S, SPACE_S);
}

static void show_hints(Workshop *shop, Rect bar)
{
    Canvas *canvas = shop->kit->canvas;
    TextStyle style = ui_text(shop->ui, TEXT_SMALL);
    canvas_rect(canvas, bar, THEME_BACKGROUND);
    bar = rect_inset(bar, SPACE_M, 0);
    if (shop->help) {
        style.color = THEME_TEXT;
        style.align = ALIGN_RIGHT;
        canvas_text_in(canvas, bar, style, shop->help);
        return;
    }
    for (const KeyHint *hint = shop->hints; hint < shop->hints + shop->hint_count; hint++) {
        double width = prompt_width(canvas, hint->glyphs, hint->label, style);
        if (width > bar.w)
            break;
        Rect place = rect_cut_left(&bar, width, SPACE_M + SPACE_XS);
        prompt_draw(canvas, hint->glyphs, hint->label, v2(place.x, rect_centre(bar).y), style);
    }
}

static void show_workshop(Editor *editor, const Input *input)
{
    static const Input idle = {0};
    Workshop *shop = &editor->shop;
    Ui *ui = shop->ui;
    const Manuscript *manuscript = shop->sheet->manuscript;
    unsigned version = manuscript->version;
    ui_set_accent(ui, view_of(manuscript->game)->accent);
    ui_screen(ui, "editor");
    workshop_listen(shop, input);
    /* What is being typed is saved too, so this one chord is heard even then. */
    editor->saves = workshop_chord(shop, "Ctrl+S") && !editor->question;
    if (editor->saves)
        ui_end_typing(ui);
    if (ui_is_typing(ui) || editor->question)
        workshop_listen(shop, &idle);
    if (input->now.pressed[KEY_MOUSE_LEFT] || input->now.pressed[KEY_MOUSE_RIGHT])
        shop->gesture = ++editor->presses;

    Vec2 size = canvas_size(shop->kit->canvas);
    double row = ui_row_height(ui);
    Rect room = rect(0, 0, size.x, size.y);
    Rect top = rect_cut_top(&room, row + SPACE_M, 0), foot = rect_cut_bottom(&room, row + 2, 0);
    Rect left = rect_cut_left(&room, lesser(tuning.palette * row, size.x * 0.2), 0);
    Rect right = rect_cut_right(&room, lesser(tuning.panel * row, size.x * 0.31), 0);
    /* A field that a click ends is read before that click can change the selection. */
    panel_show(editor, side_panel(shop, right));
    editor->room = room;
    show_tool(editor, room);
    verdict_show(editor, room);
    Rect column = ui_scroll_begin(ui, side_panel(shop, left), "palette");
    shop->table->palette(editor->tool, &column);
    ui_scroll_end(ui, column.y);
    canvas_rect(shop->kit->canvas, top, THEME_BACKGROUND);
    show_hints(shop, foot);
    toolbar_show(editor, rect_inset(top, SPACE_S, SPACE_S));
    shop->moving |= version != manuscript->version;
    if (!input->held[KEY_MOUSE_LEFT] && !input->held[KEY_MOUSE_RIGHT])
        shop->gesture = 0;
    toolbar_conclude(editor);
}

EditorWishes editor_frame(Editor *editor, const Input *input, Vec2 pointer, double seconds)
{
    Workshop *shop = &editor->shop;
    shop->pointer = pointer;
    shop->seconds = seconds;
    shop->moving = false;
    ui_set_compact(shop->ui, shop->sheet != NULL);
    if (editor->trial.stage)
        return trial_show(editor, input);
    if (shop->sheet)
        show_workshop(editor, input);
    else
        library_show(editor);
    bool plays = editor->trial.stage;
    return (EditorWishes){
        .leave = editor->leaving, .motion = shop->moving || plays, .plays = plays};
}
