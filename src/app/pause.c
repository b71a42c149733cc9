#include "app/session.h"
#include "base/file.h"

/* The panel stands at the side, so that the level can still be studied. */
static Rect begin_panel(App *app, const Session *session, double arrived)
{
    Canvas *canvas = app->kit.canvas;
    ui_dim(app->ui, 0.35 * arrived);
    Rect box = rect(0, 0, 400 * app->settings.text_size, app->size.y);
    canvas_push(canvas);
    canvas_translate(canvas, v2((arrived - 1) * SPACE_XL, 0));
    canvas_fade(canvas, arrived);
    canvas_rect(canvas, box, THEME_PANEL);
    box = rect_inset(box, SPACE_XL, SPACE_L);
    const Level *level = session->outing.level;
    TextStyle heading = ui_text(app->ui, TEXT_HEADING), small = ui_text(app->ui, TEXT_SMALL);
    page_fitted(app, rect_cut_top(&box, 1.3 * heading.size, 0), heading, _("Paused"));
    page_fitted(app, rect_cut_top(&box, 1.5 * small.size, SPACE_M), small,
                page_name(level->header->name));
    return box;
}

static void show_assists(App *app, Session *session, Rect *column)
{
    const Level *level = session->outing.level;
    if (session->outing.campaign)
        return;
    if (session->has_proof &&
        ui_item(app->ui, ui_row(app->ui, column), ICON_BULB, _("Show me"), ""))
        open_viewer_at(app, proof_path(level->path, &app->scratch));
    const PackEntry *next = session_next_level(app, session);
    if (next && ui_item(app->ui, ui_row(app->ui, column), ICON_SKIP, _("Skip this level"), "")) {
        progress_skip(&app->profile, level->id);
        session_go_to(app, session, next->path);
    }
}

static void show_rows(App *app, Session *session, Rect *column)
{
    Ui *ui = app->ui;
    if (session->phase_seconds <= app->seconds)
        ui_focus_next(ui);
    if (ui_item(ui, ui_row(ui, column), ICON_PLAY, _("Resume"), ""))
        session_enter(app, session, PHASE_LIVE);
    if (ui_item(ui, ui_row(ui, column), ICON_RESTART, _("Restart"), ""))
        session_restart(app, session);
    show_assists(app, session, column);
    for (int i = 0; i < rival_row_count(app, session); i++)
        show_rival_row(app, session, i, ui_row(ui, column));
    bool agreed = microphone_consent(app) > 0;
    if (session->stage->host->wants_microphone &&
        ui_toggle(ui, ui_row(ui, column), _("Microphone"), &agreed))
        microphone_set_consent(app, agreed);
    if (session->stage->run->ticks > 0 &&
        ui_item(ui, ui_row(ui, column), ICON_SAVE, _("Keep replay"), ""))
        app_keep_replay(app, session->stage->recording);
    if (ui_item(ui, ui_row(ui, column), ICON_SETTINGS, _("Settings"), ""))
        open_settings(app);
    if (ui_item(ui, ui_row(ui, column), ICON_GRID, _("Leave level"), ""))
        app_pop(app);
    if (ui_item(ui, ui_row(ui, column), ICON_EXIT, _("Quit"), ""))
        app->leaving = true;
}

/* A reminder of the game's keys on the device in hand, where there is room for it. */
static void draw_controls(App *app, const Session *session, Rect room)
{
    Canvas *canvas = app->kit.canvas;
    TextStyle style = theme_text(TEXT_SMALL, app->settings.text_size);
    style.color = THEME_TEXT;
    double row = 2 * style.size, glyph = 1.5 * style.size, widest_glyph = 0, widest_label = 0;
    int shown[MOST_ACTIONS + 1], count = 0;
    for (int i = 0; i <= session->view->action_count; i++) {
        int action = i < session->view->action_count ? i : ACTION_RESTART;
        ShortText key = host_glyph(session->stage->host, action);
        if (!*key.text)
            continue;
        shown[count++] = action;
        widest_glyph = greater(widest_glyph, glyph_width(canvas, key.text, glyph));
        widest_label = greater(
            widest_label,
            canvas_text_width(canvas, style, _(action_at(session->view->actions, action)->label)));
    }
    Vec2 size = {widest_glyph + widest_label + SPACE_M + 2 * SPACE_L, count * row + 2 * SPACE_M};
    if (size.x > room.w || size.y > room.h)
        return;
    Rect box = rect(room.x + room.w - size.x, rect_centre(room).y - size.y / 2, size.x, size.y);
    ui_panel(app->ui, box);
    for (int i = 0; i < count; i++) {
        Vec2 at = {box.x + SPACE_L, box.y + SPACE_M + (i + 0.5) * row};
        glyph_draw(canvas, host_glyph(session->stage->host, shown[i]).text, at, glyph);
        canvas_text(canvas, v2(at.x + widest_glyph + SPACE_M, at.y), style,
                    _(action_at(session->view->actions, shown[i])->label));
    }
}

void show_pause(App *app, Session *session)
{
    Rect box = begin_panel(app, session, ui_screen(app->ui, "pause"));
    Rect column = ui_scroll_begin(app->ui, box, "pause");
    show_rows(app, session, &column);
    ui_scroll_end(app->ui, column.y);
    Rect room = rect_inset(rect(0, 0, app->size.x, app->size.y), SPACE_XL, SPACE_L);
    rect_cut_left(&room, box.w + SPACE_XL, SPACE_M);
    draw_controls(app, session, room);
    canvas_pop(app->kit.canvas);
    const Input *input = &app->input;
    bool back =
        ui_take(app->ui, UI_BACK) || input->now.pressed[KEY_PAD_START] ||
        input->now.pressed[KEY_ESCAPE] ||
        (binding_pressed(&session->bindings.pause, input) && !devices_menu_key_pressed(app));
    if (back && !app->turned)
        session_enter(app, session, PHASE_LIVE);
}

void show_microphone_question(App *app, Session *session)
{
    ui_screen(app->ui, "microphone");
    const char *const answers[] = {_("Use the microphone"), _("Play without")};
    int answer = ui_dialog(app->ui, _("May this game listen?"),
                           _("It can be played with your voice. The microphone is open only here, "
                             "and a sign shows when it is. Sound is never stored or sent."),
                           answers, COUNT_OF(answers));
    if (answer < 0)
        return;
    microphone_set_consent(app, answer == 0);
    session_enter(app, session, PHASE_LIVE);
}
