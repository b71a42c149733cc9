#include "app/session.h"

static const struct {
    double deaf;   /* seconds in which a key meant for the game presses nothing here */
    double lively; /* seconds for which the level behind goes on moving */
} tuning = {.deaf = 0.35, .lively = 6};

static const char *verdict_of(const Session *session)
{
    if (session->place >= 0 && !session->saved)
        return _("Not saved");
    if (session->place == 0)
        return _("Your best!");
    return session->stage->run->outcome == FF_WON ? _("Done!") : _("That's it for this run");
}

static void draw_result(App *app, const Session *session, Rect *box)
{
    Canvas *canvas = app->kit.canvas;
    const Result *result = &session->result;
    TextStyle title = theme_text(TEXT_TITLE, 1), label = ui_text(app->ui, TEXT_LABEL),
              small = ui_text(app->ui, TEXT_SMALL);
    Rect top = rect_cut_top(box, 1.4 * (label.size + small.size) + 1.25 * title.size, SPACE_M);
    if (result->medal) {
        double grown = smoothstep(0.15, 0.45, session->phase_seconds);
        double size = 96 * grown * (1 + 0.25 * sin(PI * grown));
        Vec2 centre = rect_centre(rect_cut_right(&top, 112, SPACE_M));
        if (size > 1)
            medal_draw(canvas, result->medal, centre, size);
    }
    label.color = session->saved || session->place < 0 ? session->view->accent : THEME_BAD;
    title.tabular = true;
    const char *name = page_name(session->outing.level->header->name);
    page_fitted(app, rect_cut_top(&top, 1.4 * label.size, 0), label,
                arena_format(&app->scratch, "%s  ·  %s", name, verdict_of(session)));
    page_fitted(app, rect_cut_top(&top, 1.25 * title.size, 0), title, result->text);
    page_fitted(app, top, small,
                session->stage->host->assisted
                    ? arena_format(&app->scratch, "%s%s%s", _("assisted"),
                                   *result->note ? "  ·  " : "", result->note)
                    : result->note);
}

static void draw_best_runs(App *app, const Session *session, Records best, Rect column)
{
    for (int i = 0; i < best.count; i++) {
        Rect row = ui_row(app->ui, &column);
        if (i == session->place)
            canvas_round_rect(app->kit.canvas, row, RADIUS_CONTROL,
                              color_fade(session->view->accent, 0.12F));
        page_record(app, row, &best.items[i], i, i == session->place);
    }
    for (int i = best.count; i < BEST_RUNS; i++)
        page_empty_record(app, ui_row(app->ui, &column));
}

static void watch_it(App *app, const Session *session)
{
    const char *path = arena_format(&app->scratch, "%s/last.replay", app->profile.folder);
    if (app_save_replay(app, session->stage->recording, path))
        open_viewer_at(app, path);
}

/* Returns whether there is a way on. */
static bool show_way_on(App *app, Session *session, Rect *column)
{
    const Outing *outing = &session->outing;
    const PackEntry *next = session_next_level(app, session);
    bool is_last = !next && outing->level->id && !outing->level->header->endless;
    bool another = outing->mode && !outing->mode->daily;
    if (session->stage->run->outcome != FF_WON || !(next || is_last || another))
        return false;
    if (!ui_main_button(app->ui, ui_row(app->ui, column), ICON_PLAY,
                        next      ? _("Next level")
                        : another ? _("Another")
                                  : _("The end")))
        return true;
    if (next) {
        session_go_to(app, session, next->path);
        return true;
    }
    app_pop(app);
    if (another)
        open_mode(app, outing->level->game, outing->mode);
    else
        open_ending(app, outing->level->game, 0, -1);
    return true;
}

static void show_buttons(App *app, Session *session, Rect column)
{
    Ui *ui = app->ui;
    if (session->phase_seconds < tuning.deaf)
        ui_focus_next(ui);
    bool goes_on = show_way_on(app, session, &column);
    bool again = (goes_on ? ui_button : ui_main_button)(ui, ui_row(ui, &column), ICON_RESTART,
                                                        _("Play again"));
    if (ui_button(ui, ui_row(ui, &column), ICON_EYE, _("Watch")))
        watch_it(app, session);
    if (ui_button(ui, ui_row(ui, &column), ICON_SAVE, _("Keep replay")))
        app_keep_replay(app, session->stage->recording);
    bool leaves =
        ui_button(ui, ui_row(ui, &column), ICON_GRID, _("Leave level")) || ui_take(ui, UI_BACK);
    if (app->turned)
        return;
    if (leaves)
        app_pop(app);
    else if (again || binding_pressed(&session->bindings.restart, &app->input))
        session_restart(app, session);
}

void show_results(App *app, Session *session)
{
    Canvas *canvas = app->kit.canvas;
    double arrived = ui_screen(app->ui, "results"), scale = app->settings.text_size;
    Records best = profile_records(&app->profile, session->outing.level->hash);
    Rect room = page_room(app), rows = room;
    int extras = best.count ? rival_row_count(app, session) : 0;
    for (int i = 0; i < BEST_RUNS + (extras > 0); i++)
        ui_row(app->ui, &rows);
    Rect box = rect_around(rect_centre(room), lesser((best.count ? 760 : 500) * scale, room.w),
                           rows.y - room.y + 50 * scale + 125);
    ui_dim(app->ui, 0.45 * arrived);
    canvas_push(canvas);
    canvas_translate(canvas, v2(0, (1 - arrived) * SPACE_XL));
    canvas_fade(canvas, arrived);
    ui_panel(app->ui, box);
    box = rect_inset(box, SPACE_L + SPACE_S, SPACE_L);
    draw_result(app, session, &box);
    Rect foot = rect_cut_bottom(&box, ui_row_height(app->ui), 0);
    if (best.count)
        draw_best_runs(app, session, best, rect_cut_right(&box, (box.w - SPACE_L) / 2, SPACE_L));
    show_buttons(app, session, box);
    for (int i = 0; i < extras; i++)
        show_rival_row(app, session, i, rect_cell(foot, extras, foot.h, SPACE_L, i));
    canvas_pop(canvas);
    if (session->phase == PHASE_RESULTS && session->phase_seconds < tuning.lively) {
        host_update(session->stage->host, NULL, app->seconds);
        app->wishes.motion = true;
        app->wishes.deaf = session->phase_seconds < tuning.deaf;
    }
}
