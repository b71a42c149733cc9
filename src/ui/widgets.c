#include "ui/widget.h"

#include <stdio.h>

static double widget_radius(const Ui *ui)
{
    return ui->compact ? RADIUS_SMALL : RADIUS_CONTROL;
}

double widget_padding(const Ui *ui)
{
    return ui->compact ? SPACE_S : SPACE_M;
}

Color widget_color(const Ui *ui, Color color)
{
    return ui->enabled ? color : color_fade(color, 0.35F);
}

void ui_focus_ring(Ui *ui, Rect box, double radius, double glow)
{
    Color color = color_fade(color_mix(ui->accent, THEME_TEXT, 0.2F), (float)glow);
    double out = ui->compact ? -0.5 : 0.5 + 3 * (1 - glow);
    canvas_round_rect_outline(ui->canvas, rect_inset(box, -out, -out), radius + out,
                              ui->compact ? 1.25 : 2.5, color);
}

static void draw_plate(Ui *ui, Rect box, UiArea area, Color color, double radius)
{
    Canvas *canvas = ui->canvas;
    if (!area.visible)
        return;
    color = color_mix(color, color_mix(THEME_RAISED, ui->accent, 0.14F), (float)area.glow);
    color = widget_color(ui, area.held ? color_mix(color, THEME_BACKGROUND, 0.25F) : color);
    canvas_push(canvas);
    canvas_gradient(canvas, v2(0, box.y + box.h), v2(0, box.y),
                    color_mix(color, color_fade(THEME_TEXT, color.a), 0.03F));
    canvas_round_rect(canvas, box, radius, color);
    canvas_pop(canvas);
    ui_focus_ring(ui, box, radius, area.glow);
}

static void widget_plate(Ui *ui, Rect box, UiArea area)
{
    draw_plate(ui, box, area, THEME_CONTROL, widget_radius(ui));
}

UiArea ui_card(Ui *ui, Rect box, const char *name)
{
    UiArea area = ui_area(ui, box, name);
    widget_plate(ui, box, area);
    return area;
}

Rect widget_labelled(Ui *ui, Rect box, UiArea area, const char *label, double share)
{
    widget_plate(ui, box, area);
    Rect inside = rect_inset(box, widget_padding(ui), 0);
    if (!*label || *label == '#')
        return inside;
    Rect control = rect_cut_right(&inside, inside.w * share, SPACE_XS);
    canvas_text_fitted(ui->canvas, inside, ui_text(ui, TEXT_BODY), label);
    return control;
}

static void draw_caption(Ui *ui, Rect box, Icon icon, const char *label, Color color)
{
    TextStyle style = ui_text(ui, TEXT_LABEL);
    style.color = widget_color(ui, color);
    double side = icon ? style.size * 1.1 : 0, gap = icon && *label ? style.size / 2 : 0;
    double room = greater(box.w - widget_padding(ui) - side - gap, 1);
    /* A long label shrinks a little before it is cut. */
    style.size *= clamp(room / (canvas_text_width(ui->canvas, style, label) + 1), 0.75, 1);
    style.width = room;
    Vec2 at = rect_centre(box);
    at.x -= (side + gap + canvas_text_width(ui->canvas, style, label)) / 2;
    icon_draw(ui->canvas, icon, v2(at.x + side / 2, at.y), side, style.color);
    canvas_text(ui->canvas, v2(at.x + side + gap, at.y), style, label);
}

bool ui_button(Ui *ui, Rect box, Icon icon, const char *label)
{
    UiArea area = ui_card(ui, box, label);
    draw_caption(ui, box, icon, label, THEME_TEXT);
    return area.pressed;
}

static void draw_accented(Ui *ui, Rect box, UiArea area)
{
    Color color = color_mix(ui->accent, THEME_TEXT, area.held ? 0 : (float)area.glow * 0.2F);
    double radius = widget_radius(ui), out = ui->compact ? 1.5 : 3.5;
    canvas_round_rect(ui->canvas, box, radius, widget_color(ui, color));
    canvas_round_rect_outline(ui->canvas, rect_inset(box, -out, -out), radius + out,
                              ui->compact ? 1 : 2.5, color_fade(THEME_TEXT, (float)area.glow));
}

bool ui_main_button(Ui *ui, Rect box, Icon icon, const char *label)
{
    UiArea area = ui_area(ui, box, label);
    draw_accented(ui, box, area);
    draw_caption(ui, box, icon, label, THEME_BACKGROUND);
    return area.pressed;
}

bool ui_icon_button(Ui *ui, Rect box, Icon icon, const char *tip, bool on)
{
    UiArea area = ui_area(ui, box, tip);
    (on ? draw_accented : widget_plate)(ui, box, area);
    icon_draw(ui->canvas, icon, rect_centre(box), lesser(box.w, box.h) * (ui->compact ? 0.62 : 0.5),
              widget_color(ui, on ? THEME_BACKGROUND : THEME_TEXT));
    if (area.focused) {
        snprintf(ui->tip, sizeof ui->tip, "%s", tip);
        ui->tip_box = box;
    }
    return area.pressed;
}

bool ui_item(Ui *ui, Rect box, Icon icon, const char *label, const char *detail)
{
    UiArea area = ui_card(ui, box, label);
    if (!area.visible)
        return area.pressed;
    Rect inside = rect_inset(box, widget_padding(ui), 0);
    TextStyle style = ui_text(ui, TEXT_BODY);
    style.color = widget_color(ui, color_mix(THEME_MUTED, THEME_TEXT, (float)area.glow));
    if (icon)
        icon_draw(ui->canvas, icon,
                  rect_centre(rect_cut_left(&inside, style.size * 1.2, style.size * 0.6)),
                  style.size * 1.1, style.color);
    if (detail && *detail) {
        style.align = ALIGN_RIGHT;
        style.tabular = true;
        Rect room = rect(inside.x + inside.w * 0.4, inside.y, inside.w * 0.6, inside.h);
        inside.w -= canvas_text_in(ui->canvas, room, style, detail) + SPACE_S;
    }
    ui_label(ui, inside, TEXT_BODY, ALIGN_LEFT, label);
    return area.pressed;
}

bool ui_binding(Ui *ui, Rect box, const char *label, const char *bindings)
{
    UiArea area = ui_card(ui, box, label);
    Rect inside = rect_inset(box, widget_padding(ui), 0);
    TextStyle style = ui_text(ui, TEXT_BODY);
    style.align = ALIGN_RIGHT;
    Vec2 end = {inside.x + inside.w, rect_centre(box).y};
    inside.w -= prompt_draw(ui->canvas, bindings, "", end, style) + SPACE_S;
    ui_label(ui, inside, TEXT_BODY, ALIGN_LEFT, label);
    return area.pressed;
}

bool ui_toggle(Ui *ui, Rect box, const char *label, bool *value)
{
    UiArea area = ui_area(ui, box, label);
    int nudge = widget_nudge(ui, area);
    bool before = *value;
    *value = nudge ? nudge > 0 : before != area.pressed;
    if (nudge && *value != before)
        widget_sound(ui, UI_SOUND_STEP);
    double height = box.h * 0.54, width = height * 1.8, on = widget_ease(ui, ~ui->last, *value);
    Rect control = widget_labelled(ui, box, area, label, width / (box.w - 2 * widget_padding(ui)));
    Rect track =
        rect(control.x + control.w - width, rect_centre(box).y - height / 2, width, height);
    Vec2 knob = {track.x + lerp(height / 2, width - height / 2, on), rect_centre(box).y};
    canvas_round_rect(ui->canvas, track, height,
                      widget_color(ui, color_mix(THEME_BACKGROUND, ui->accent, (float)on)));
    canvas_circle(ui->canvas, knob, height * lerp(0.3, 0.4, on),
                  widget_color(ui, color_mix(THEME_MUTED, THEME_TEXT, (float)on)));
    icon_draw(ui->canvas, ICON_CHECK, knob, height * 0.55, color_fade(THEME_BACKGROUND, (float)on));
    return *value != before;
}

double widget_snap(double value, UiRange range)
{
    /* Dividing by a whole number gives 0.3, where multiplying gives 0.30000000000000004. */
    double parts = range.step > 0 ? round(1 / range.step) : 0;
    if (parts >= 1 && fabs(parts * range.step - 1) < 1e-9)
        value = round(value * parts) / parts;
    else if (range.step > 0)
        value = round(value / range.step) * range.step;
    return clamp(value, range.least, range.most) + 0.0;
}

bool ui_slider(Ui *ui, Rect box, const char *label, double *value, UiRange range, const char *shown)
{
    UiArea area = ui_area(ui, box, label);
    Rect track = widget_labelled(ui, box, area, label, ui->compact ? 0.66 : 0.54);
    TextStyle style = ui_text(ui, TEXT_BODY);
    style.align = ALIGN_RIGHT;
    style.tabular = true;
    canvas_text_in(
        ui->canvas,
        rect_cut_right(&track, style.size * (ui->compact ? 1.3 : 3.2), widget_padding(ui)), style,
        shown ? shown : "");
    double before = *value, span = range.most - range.least;
    int nudge = widget_nudge(ui, area);
    if (nudge)
        *value = widget_snap(before + nudge * (range.step > 0 ? range.step : span / 20), range);
    if (ui->dragged == ui->last && ui->drag_from.x > track.x - SPACE_M)
        *value = widget_snap(range.least + span * (ui->input.pointer.x - track.x) / track.w, range);
    if (*value != before && range.step > 0)
        widget_sound(ui, UI_SOUND_STEP);

    double share = widget_ease(ui, ~ui->last, clamp((*value - range.least) / span, 0, 1));
    track = rect_around(rect_centre(track), track.w, box.h * 0.13);
    ui_meter(ui, track, share, widget_color(ui, ui->accent));
    canvas_circle(ui->canvas, v2(track.x + track.w * share, rect_centre(track).y),
                  box.h * (0.17 + 0.04 * area.glow), widget_color(ui, THEME_TEXT));
    return *value != before;
}

bool ui_choice(Ui *ui, Rect box, const char *label, int *chosen, const char *const *options,
               int count)
{
    UiArea area = ui_area(ui, box, label);
    Rect control = widget_labelled(ui, box, area, label, ui->compact ? 0.6 : 0.54);
    if (count < 1)
        return false;
    TextStyle style = ui_text(ui, TEXT_LABEL);
    style.align = ALIGN_CENTRE;
    Rect left = rect_cut_left(&control, style.size, 0),
         right = rect_cut_right(&control, style.size, 0);
    int step = widget_nudge(ui, area), before = *chosen;
    if (step)
        widget_sound(ui, UI_SOUND_STEP);
    if (area.pressed)
        step = ui->input.pointer_released &&
                       rect_holds(rect_inset(left, -SPACE_M, 0), ui->input.pointer)
                   ? -1
                   : 1;
    int now = (clamp_int(before, 0, count - 1) + step + count) % count;
    if (step)
        *chosen = now;
    Color arrows = widget_color(ui, color_mix(THEME_MUTED, ui->accent, (float)area.glow));
    icon_draw(ui->canvas, ICON_LEFT, rect_centre(left), style.size, arrows);
    icon_draw(ui->canvas, ICON_RIGHT, rect_centre(right), style.size, arrows);
    canvas_text_fitted(ui->canvas, control, style, options[now]);
    return *chosen != before;
}

bool ui_tabs(Ui *ui, Rect box, int *chosen, const char *const *labels, int count)
{
    UiArea area = ui_area(ui, box, "#tabs");
    int before = *chosen, step = widget_nudge(ui, area);
    if (widget_is_live(ui) && !ui->typing.id && !ui->compact)
        step += ui_take(ui, UI_TAB_RIGHT) ? 1 : ui_take(ui, UI_TAB_LEFT) ? -1 : 0;
    Rect inside = rect_inset(box, ui->compact ? 2 : SPACE_XS, ui->compact ? 2 : SPACE_XS);
    double width = inside.w / count, radius = widget_radius(ui);
    int pointed = clamp_int((int)((ui->input.pointer.x - inside.x) / width), 0, count - 1);
    *chosen =
        area.pressed && ui->input.pointer_released ? pointed : (before + step + count) % count;
    if (step)
        widget_sound(ui, UI_SOUND_STEP);

    canvas_round_rect(ui->canvas, box, radius, color_mix(THEME_BACKGROUND, THEME_CONTROL, 0.3F));
    double at = widget_ease(ui, ~ui->last, *chosen);
    canvas_round_rect(ui->canvas, rect(inside.x + at * width, inside.y, width, inside.h),
                      radius * 0.7, ui->compact ? THEME_RAISED : ui->accent);
    ui_focus_ring(ui, box, radius, area.glow);
    for (int i = 0; i < count; i++) {
        TextStyle style = ui_text(ui, TEXT_LABEL);
        Color idle = area.hovered && i == pointed ? THEME_TEXT : THEME_MUTED;
        style.color = color_mix(ui->compact ? THEME_TEXT : THEME_BACKGROUND, idle,
                                (float)lesser(fabs(at - i), 1));
        style.align = ALIGN_CENTRE;
        canvas_text_in(ui->canvas, rect(inside.x + i * width + 2, box.y, width - 4, box.h), style,
                       labels[i]);
    }
    return *chosen != before;
}
