/* Play for a child: no menus and no words, a held key to leave, and a gentle end. */
#include "app/session.h"

static const struct {
    double leave_hold; /* seconds */
    double dusk;       /* seconds over which night falls */
} tuning = {.leave_hold = 2, .dusk = 12};

static void draw_night(App *app, double depth)
{
    Canvas *canvas = app->kit.canvas;
    Color sky = rgb(0x141a3c), light = rgb(0xfff1b8);
    canvas_push(canvas);
    canvas_fade(canvas, depth);
    canvas_rect(canvas, rect(0, 0, app->size.x, app->size.y), sky);
    Random places = random_stream(0, 0);
    for (int i = 0; i < 40; i++) {
        double x = random_unit(&places);
        double y = random_unit(&places);
        icon_draw(canvas, ICON_STAR, v2(x * app->size.x, y * app->size.y), 8 + 5 * (i % 3),
                  color_fade(light, 0.7F));
    }
    Vec2 moon = {app->size.x / 2, lerp(0.8, 0.45, depth) * app->size.y};
    canvas_glow(canvas, moon, v2(260, 260), color_fade(light, 0.3F));
    canvas_circle(canvas, moon, 120, light);
    for (int side = -1; side <= 1; side += 2) {
        canvas_arc(canvas, v2(moon.x + 44 * side, moon.y - 18), 20, 0.3, PI - 0.3, 7, sky);
        canvas_circle(canvas, v2(moon.x + 70 * side, moon.y + 28), 16, rgb(0xffc9a8));
    }
    canvas_arc(canvas, v2(moon.x, moon.y + 30), 24, 0.6, PI - 0.6, 7, sky);
    canvas_pop(canvas);
}

static void show_bedtime(App *app, Session *session)
{
    double left = 60 * session->outing.child_minutes - app->child_seconds;
    if (session->outing.child_minutes <= 0 || left > tuning.dusk)
        return;
    double depth = smoothstep(tuning.dusk, 0, left);
    draw_night(app, depth);
    if (session->phase == PHASE_LIVE)
        mixer_set_gain(session->stage->host->equipment.mixer, 1 - depth);
    if (left <= 0 && session->phase != PHASE_ASLEEP)
        session_enter(app, session, PHASE_ASLEEP);
}

static void show_way_out(App *app, Session *session)
{
    Canvas *canvas = app->kit.canvas;
    bool held = app->input.held[KEY_ESCAPE] || app->input.held[KEY_PAD_START];
    session->pause_held = held ? session->pause_held + app->seconds : 0;
    app->leaving |= session->pause_held >= tuning.leave_hold;
    if (!held)
        return;
    Vec2 centre = {app->size.x / 2, 120};
    canvas_circle(canvas, centre, 48, color_fade(THEME_BACKGROUND, 0.8F));
    canvas_arc(canvas, centre, 40, -PI / 2,
               -PI / 2 + TAU * lesser(session->pause_held / tuning.leave_hold, 1), 7, THEME_TEXT);
    icon_draw(canvas, ICON_EXIT, centre, 36, THEME_TEXT);
    app->wishes.motion = true;
}

void show_child_guard(App *app, Session *session)
{
    ui_screen(app->ui, "child");
    if (session->phase == PHASE_LIVE)
        app->child_seconds += app->seconds;
    if (session->phase == PHASE_PAUSED) {
        Vec2 centre = v2_scale(app->size, 0.5);
        ui_dim(app->ui, 0.4);
        canvas_circle(app->kit.canvas, centre, 90, THEME_TEXT);
        icon_draw(app->kit.canvas, ICON_PLAY, centre, 96, THEME_BACKGROUND);
        if (session->phase_seconds > 0 && input_first_pressed(&app->input) != KEY_NONE)
            session_enter(app, session, PHASE_LIVE);
    }
    show_bedtime(app, session);
    show_way_out(app, session);
}
