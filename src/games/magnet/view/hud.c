#include "games/magnet/view/view.h"

#include "base/translate.h"
#include "ui/icons.h"
#include "ui/theme.h"

#include <stdio.h>

static void edged_line(Canvas *canvas, Vec2 from, Vec2 to, Color color)
{
    canvas_line(canvas, from, to, 5.5, color_fade(COLOR_INK, 0.7F));
    canvas_line(canvas, from, to, 2.5, color);
}

static void edged_arc(Canvas *canvas, Vec2 at, double radius, double from, double to, Color color)
{
    canvas_arc(canvas, at, radius, from, to, 5.5, color_fade(COLOR_INK, 0.7F));
    canvas_arc(canvas, at, radius, from, to, 2.5, color);
}

/* Over metal it opens into a plus on the left and a minus on the right, as the triggers are. */
static void draw_reticle(const MagnetView *view, Vec2 size, const Camera *camera)
{
    Canvas *canvas = view->equipment.canvas;
    const Aim *aim = &view->aim;
    Vec2 at = v2_scale(size, 0.5);
    canvas_circle(canvas, at, 4, color_fade(COLOR_INK, 0.7F));
    canvas_circle(canvas, at, 2.3, COLOR_WHITE);
    if (aim->displaced && !camera_project(camera, size, aim->landing.at, &at))
        return;
    double radius = (aim->landing.on_metal ? 15 : 9) + 7 * view->robot.recoil;
    if (!aim->landing.on_metal) {
        for (int i = 0; i < 4; i++)
            edged_arc(canvas, at, radius, PI / 2 * i + 0.55, PI / 2 * i + 1.02, COLOR_WHITE);
        return;
    }
    edged_arc(canvas, at, radius, PI - 1.05, PI + 1.05, COLOR_PLUS);
    edged_arc(canvas, at, radius, -1.05, 1.05, COLOR_MINUS);
    double out = radius + 13;
    edged_line(canvas, v2(at.x + out - 5, at.y), v2(at.x + out + 5, at.y), COLOR_WHITE);
    edged_line(canvas, v2(at.x - out, at.y - 5), v2(at.x - out, at.y + 5), COLOR_WHITE);
    edged_line(canvas, v2(at.x - out - 5, at.y), v2(at.x - out + 5, at.y), COLOR_WHITE);
    canvas_line(canvas, v2(at.x - out, at.y - 5), v2(at.x - out, at.y + 5), 2.5, COLOR_WHITE);
}

/* Its silhouette alone is faint against a pale floor. What only passes before it gets no pointer.
 */
static void point_to_robot(const MagnetView *view, const Room *room, Vec2 size,
                           const Camera *camera)
{
    Canvas *canvas = view->equipment.canvas;
    Vec2 at;
    if (view->hidden <= 0.5 ||
        !camera_project(camera, size, v3_add(room_robot_at(room), v3(0, 0.65, 0)), &at))
        return;
    canvas_push(canvas);
    canvas_fade(canvas, smoothstep(0.5, 1, view->hidden));
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, at, v2(at.x + 12 * side, at.y - 14), 10, COLOR_INK);
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, at, v2(at.x + 12 * side, at.y - 14), 5, magnet_view.accent);
    canvas_pop(canvas);
}

/* Fades in from the top and the bottom. */
static void draw_veil(Canvas *canvas, Vec2 size, Color color)
{
    if (color.a < 0.01F)
        return;
    canvas_rect_shaded(canvas, rect(0, 0, size.x, 130), color, color_fade(color, 0));
    canvas_rect_shaded(canvas, rect(0, size.y - 130, size.x, 130), color_fade(color, 0), color);
}

/* Cuts a pill with an icon and some text off the right of a row. */
static void draw_pill(Canvas *canvas, Rect *row, Icon icon, TextStyle style, const char *text)
{
    double width = canvas_text_width(canvas, style, text) + row->h + SPACE_M;
    Rect pill = rect_cut_right(row, width, SPACE_S);
    double middle = rect_centre(pill).y;
    canvas_round_rect(canvas, pill, pill.h / 2, color_fade(THEME_BACKGROUND, 0.66F));
    icon_draw(canvas, icon, v2(pill.x + 0.55 * pill.h, middle), style.size, THEME_MUTED);
    canvas_text(canvas, v2(pill.x + pill.h, middle), style, text);
}

static void draw_counts(const MagnetView *view, const Room *room, Rect row, TextStyle style)
{
    Canvas *canvas = view->equipment.canvas;
    const MagnetLevel *level = room->level;
    const MagnetState *state = room->state;
    ShortText text;
    if (!view->level->header->endless) {
        draw_pill(canvas, &row, host_is_assisted(view->equipment.host) ? ICON_REWIND : ICON_CLOCK,
                  style, text_of_time((double)state->dynamics.tick * TICK_SECONDS).text);
        snprintf(text.text, sizeof text.text, PLURAL("%d shot", "%d shots", state->shots_fired),
                 state->shots_fired);
        draw_pill(canvas, &row, ICON_PLUS, style, text.text);
    }
    int left = state->dynamics.enemies_left;
    snprintf(text.text, sizeof text.text, PLURAL("%d guard", "%d guards", left), left);
    if (level->enemies.count > 0 && left > 0)
        draw_pill(canvas, &row, ICON_EYE, style, text.text);
}

static void draw_health(Canvas *canvas, Rect row, double share)
{
    Rect pill = rect_cut_left(&row, 220, 0),
         bar = rect(pill.x + pill.h, rect_centre(pill).y - 5, 0, 10);
    double width = pill.w - pill.h - SPACE_M;
    Color color = share < 0.4 ? COLOR_WAITING : THEME_TEXT;
    canvas_round_rect(canvas, pill, pill.h / 2, color_fade(THEME_BACKGROUND, 0.66F));
    icon_draw(canvas, ICON_HEART, v2(pill.x + 0.55 * pill.h, rect_centre(pill).y), 20, color);
    canvas_round_rect(canvas, rect(bar.x, bar.y, width, bar.h), 5, THEME_RAISED);
    if (share > 0)
        canvas_round_rect(canvas, rect(bar.x, bar.y, greater(width * share, bar.h), bar.h), 5,
                          color);
}

static void draw_name(const MagnetView *view, Rect row, double scale)
{
    Canvas *canvas = view->equipment.canvas;
    TextStyle style = theme_text(TEXT_HEADING, scale);
    const char *name = _(view->level->header->name);
    style.width = lesser(canvas_text_width(canvas, style, name) + 2, row.w / 2);
    Rect plate = rect(row.x, row.y, style.width + 2 * SPACE_L, 1.8 * style.size);
    canvas_push(canvas);
    canvas_fade(canvas, smoothstep(0, 0.5, view->naming));
    canvas_round_rect(canvas, plate, RADIUS_CONTROL, color_fade(THEME_BACKGROUND, 0.66F));
    canvas_text(canvas, v2(plate.x + SPACE_L, rect_centre(plate).y), style, name);
    canvas_pop(canvas);
}

static void draw_banner(const MagnetView *view, Vec2 size, Icon icon, const char *text)
{
    Canvas *canvas = view->equipment.canvas;
    TextStyle style = theme_text(TEXT_HEADING, view->equipment.preferences->text_scale);
    double height = 2 * style.size,
           width = canvas_text_width(canvas, style, text) + height + SPACE_M;
    Rect row = rect_around(v2(size.x / 2, 0.24 * size.y), width, height);
    draw_pill(canvas, &row, icon, style, text);
}

void magnet_hud_draw(const MagnetView *view, const Moment *moment, const Camera *camera)
{
    Canvas *canvas = view->equipment.canvas;
    const Preferences *preferences = view->equipment.preferences;
    Room room = room_during(moment);
    TextStyle style = theme_text(TEXT_LABEL, preferences->text_scale);
    style.tabular = true;
    Rect row = rect(SPACE_L, SPACE_L, moment->size.x - 2 * SPACE_L, 2 * style.size);
    double health = room.state->health / magnet_tuning.health;

    if (view->rewinding || moment->run->outcome == FF_LOST) {
        draw_veil(canvas, moment->size, color_fade(COLOR_INK, 0.8F));
        draw_banner(view, moment->size, view->rewinding ? ICON_REWIND : ICON_WARNING,
                    view->rewinding ? _("Rewinding") : _("Unit offline"));
    } else if (preferences->flashes) {
        draw_veil(canvas, moment->size, color_fade(COLOR_WAITING, 0.6F * (float)view->robot.pain));
    }
    point_to_robot(view, &room, moment->size, camera);
    if (view_is_live(view) && moment->run->outcome == FF_PLAYING && !view->rewinding)
        draw_reticle(view, moment->size, camera);
    if (health < 1)
        draw_health(canvas, row, health);
    else if (view->naming > 0)
        draw_name(view, row, preferences->text_scale);
    draw_counts(view, &room, row, style);
}
