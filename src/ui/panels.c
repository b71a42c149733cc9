/* Backgrounds, scrolling lists, modal panels, toasts and tips. */
#include "ui/widget.h"

#include <stdio.h>
#include <string.h>

static Rect whole_canvas(const Ui *ui)
{
    Vec2 size = canvas_size(ui->canvas);
    return rect(0, 0, size.x, size.y);
}

void ui_backdrop(Ui *ui)
{
    canvas_rect_shaded(ui->canvas, whole_canvas(ui), color_mix(rgb(0x131829), ui->accent, 0.07F),
                       THEME_BACKGROUND);
}

void ui_dim(Ui *ui, double share)
{
    canvas_rect(ui->canvas, whole_canvas(ui), color_fade(rgb(0x070910), (float)share));
}

static void draw_panel(Ui *ui, Rect box, double radius, Color color)
{
    if (!ui->compact)
        canvas_shadow(ui->canvas, rect_moved(box, 0, 8), radius, 18, (Color){0, 0, 0, 0.35F});
    canvas_round_rect(ui->canvas, box, radius, color);
    canvas_round_rect_outline(ui->canvas, rect_inset(box, 0.5, 0.5), radius, 1,
                              color_fade(THEME_TEXT, 0.08F));
}

void ui_panel(Ui *ui, Rect box)
{
    draw_panel(ui, box, ui->compact ? RADIUS_CONTROL : RADIUS_PANEL, THEME_PANEL);
}

void ui_label(Ui *ui, Rect box, TextRole role, Align align, const char *text)
{
    TextStyle style = ui_text(ui, role);
    style.align = align;
    canvas_text_in(ui->canvas, box, style, text);
}

void ui_section(Ui *ui, Rect box, const char *text)
{
    TextStyle style = ui_text(ui, TEXT_SMALL);
    style.weight = WEIGHT_HEAVY;
    style.tracking = 0.04;
    style.color = color_mix(ui->accent, THEME_TEXT, 0.25F);
    box = rect_inset(box, SPACE_XS, 0);
    rect_cut_left(&box, canvas_text_in(ui->canvas, box, style, text), widget_padding(ui));
    canvas_rect(ui->canvas, rect(box.x, round(rect_centre(box).y), box.w, 1), THEME_RAISED);
}

void ui_meter(Ui *ui, Rect box, double share, Color color)
{
    canvas_round_rect(ui->canvas, box, box.h, color_fade(THEME_BACKGROUND, 0.8F));
    box.w = share > 0 ? lerp(box.h, box.w, lesser(share, 1)) : 0;
    canvas_round_rect(ui->canvas, box, box.h, color);
}

/* Room inside a list's clip for focus rings. */
static double list_margin(const Ui *ui)
{
    return ui->compact ? 2 : 6;
}

Rect ui_scroll_begin(Ui *ui, Rect box, const char *name)
{
    ui->scroll = widget_id(ui, name) + 1;
    ui->scroll_box = rect_inset(box, -list_margin(ui), -list_margin(ui));
    Memory *list = widget_memory(ui, ui->scroll);
    if (widget_is_live(ui) && rect_holds(box, ui->input.pointer))
        list->target -= ui->input.wheel * 2 * ui_row_height(ui);
    list->target = clamp(list->target, 0, greater(list->extent - box.h, 0));
    list->focus.box = box;
    ui->scroll_top = box.y - round(widget_ease(ui, ui->scroll, list->target));
    canvas_push(ui->canvas);
    canvas_clip(ui->canvas, ui->scroll_box);
    return rect(box.x, ui->scroll_top, box.w - (list->extent > box.h ? 14 : 0), box.h);
}

bool ui_is_near_sight(const Ui *ui, Rect row)
{
    Rect near = rect_inset(ui->scroll_box, 0, -ui->scroll_box.h);
    return row.y + row.h > near.y && row.y < near.y + near.h;
}

static void scroll_bar(Ui *ui, Memory *list)
{
    Rect box = list->focus.box, track = rect(box.x + box.w - 6, box.y, 6, box.h);
    double thumb = greater(box.h * box.h / list->extent, 32), hidden = list->extent - box.h;
    bool hovered = widget_is_live(ui) && rect_holds(rect_inset(track, -6, 0), ui->input.pointer);
    if (hovered && ui->input.pointer_pressed)
        ui->dragged = list->id;
    if (ui->dragged == list->id)
        list->target =
            hidden * clamp((ui->input.pointer.y - box.y - thumb / 2) / (box.h - thumb), 0, 1);
    canvas_round_rect(ui->canvas, track, 3, color_fade(THEME_TEXT, 0.06F));
    track.y += (box.h - thumb) * clamp(list->value / hidden, 0, 1);
    track.h = thumb;
    canvas_round_rect(ui->canvas, track, 3,
                      hovered || ui->dragged == list->id ? ui->accent
                                                         : color_fade(THEME_MUTED, 0.6F));
}

void ui_scroll_end(Ui *ui, double bottom)
{
    canvas_pop(ui->canvas);
    Memory *list = widget_memory(ui, ui->scroll);
    double extent = bottom - ui->scroll_top - (ui->compact ? SPACE_XS : SPACE_S);
    ui->moving |= fabs(extent - list->extent) > 0.5;
    list->extent = extent;
    if (extent > list->focus.box.h)
        scroll_bar(ui, list);
    ui->scroll = 0;
}

Rect ui_modal_begin(Ui *ui, const char *title, Vec2 inside)
{
    /* From here on the frame is the panel's own screen, which starts afresh each time. */
    ui->scope_count = ui->spot_count = 0;
    ui->screen = 2;
    ui->screen = widget_id(ui, title);
    Memory *screen = widget_memory(ui, ui->screen);
    if (screen->frame + 1 < ui->frame) {
        *screen = (Memory){.id = screen->id};
        ui->input.pointer_pressed = false;
        memset(ui->keys, 0, sizeof ui->keys);
    }
    ui->in_modal = ui->has_modal = ui->enabled = true;
    screen->frame = ui->frame;
    screen->value = lesser(screen->value + ui->seconds / 0.16, 1);
    ui->moving |= screen->value < 1;
    double entered = 1 - pow(1 - screen->value, 3);

    TextStyle heading = ui_text(ui, TEXT_HEADING);
    double head = *title ? heading.size + SPACE_L : 0, margin = ui->compact ? SPACE_L : 32;
    Rect room = rect_inset(whole_canvas(ui), SPACE_M, SPACE_M);
    Rect box = rect_around(rect_centre(room), inside.x + 2 * margin, inside.y + head + 2 * margin);
    box = rect_common(box, room);
    ui_dim(ui, 0.66 * entered);
    canvas_push(ui->canvas);
    canvas_fade(ui->canvas, entered);
    canvas_translate(ui->canvas, v2(0, round(14 * (1 - entered))));
    ui_panel(ui, box);
    box = rect_inset(box, margin, margin);
    if (*title)
        canvas_text_in(ui->canvas, rect_cut_top(&box, heading.size, SPACE_L), heading, title);
    return box;
}

void ui_modal_end(Ui *ui)
{
    canvas_pop(ui->canvas);
    ui->in_modal = false;
}

int ui_dialog(Ui *ui, const char *title, const char *text, const char *const *answers, int count)
{
    TextStyle style = ui_text(ui, TEXT_BODY);
    style.color = color_mix(THEME_TEXT, THEME_MUTED, 0.5F);
    double widest = 0;
    for (int i = 0; i < count; i++)
        widest =
            greater(widest, canvas_text_width(ui->canvas, ui_text(ui, TEXT_LABEL), answers[i]));
    style.width = greater(26 * style.size, count * (widest + SPACE_XL + SPACE_S));
    style.width = lesser(style.width, canvas_size(ui->canvas).x - 2 * SPACE_XXL);
    double height = canvas_paragraph_height(ui->canvas, style, text), row = ui_row_height(ui);
    Rect box = ui_modal_begin(ui, title, v2(style.width, height + SPACE_L + row));
    canvas_paragraph(ui->canvas, v2(box.x, box.y), style, text);
    Rect buttons = rect_cut_bottom(&box, row, 0);
    int answer = -1;
    for (int i = 0; i < count; i++) {
        Rect cell = rect_cell(buttons, count, row, SPACE_S, i);
        if ((i ? ui_button : ui_main_button)(ui, cell, ICON_NONE, answers[i]))
            answer = i;
    }
    if (ui_take(ui, UI_BACK))
        answer = count - 1;
    ui_modal_end(ui);
    return answer;
}

static void drop_toast(Ui *ui, int at)
{
    memmove(&ui->toasts[at], &ui->toasts[at + 1], sizeof(Toast) * (size_t)(--ui->toast_count - at));
}

void ui_toast(Ui *ui, ToastKind kind, const char *text)
{
    Toast toast = {.kind = kind};
    snprintf(toast.text, sizeof toast.text, "%s", text);
    toast.life = 2 + (double)strlen(toast.text) * 0.05 + (kind == TOAST_BAD ? 2 : 0);
    for (int i = 0; i < ui->toast_count; i++)
        if (strcmp(ui->toasts[i].text, toast.text) == 0 ||
            (kind == TOAST_STATUS && ui->toasts[i].kind == kind)) {
            toast.age = ui->toasts[i].age;
            toast.life += toast.age;
            ui->toasts[i] = toast;
            return;
        }
    if (ui->toast_count == MOST_TOASTS)
        drop_toast(ui, 0);
    ui->toasts[ui->toast_count++] = toast;
}

static const double toast_foot = CANVAS_HEIGHT - SPACE_XXL;

void ui_keep_toasts_above(Ui *ui, double y)
{
    ui->wanted_toast_lift = greater(ui->wanted_toast_lift, toast_foot - y);
}

void ui_clear_toasts(Ui *ui)
{
    ui->toast_count = 0;
}

/* Returns the height that it takes. */
static double draw_toast(Ui *ui, const Toast *toast, double bottom)
{
    const Color colors[] = {ui->accent, THEME_GOOD, THEME_BAD, ui->accent};
    static const Icon icons[] = {ICON_INFO, ICON_CHECK, ICON_WARNING, ICON_INFO};
    Canvas *canvas = ui->canvas;
    TextStyle style = theme_text(TEXT_BODY, 0.9 * ui->text_scale);
    double one_line = canvas_text_width(canvas, style, toast->text);
    style.width = lesser(one_line + 1, lesser(640, canvas_size(canvas).x - 140));
    double height = canvas_paragraph_height(canvas, style, toast->text) + SPACE_L;
    double shown = smoothstep(0, 0.2, lesser(toast->age, toast->life - toast->age));
    Rect box = rect_around(v2(canvas_size(canvas).x / 2, bottom - height / 2 + 16 * (1 - shown)),
                           style.width + 72, height);
    canvas_push(canvas);
    canvas_fade(canvas, shown);
    draw_panel(ui, box, RADIUS_CONTROL, color_mix(THEME_CONTROL, colors[toast->kind], 0.1F));
    icon_draw(canvas, icons[toast->kind], v2(box.x + 28, rect_centre(box).y), 22,
              colors[toast->kind]);
    canvas_paragraph(canvas, v2(box.x + 52, box.y + SPACE_L / 2.0), style, toast->text);
    canvas_pop(canvas);
    return (height + SPACE_S) * shown;
}

static void draw_tip(Ui *ui)
{
    TextStyle style = ui_text(ui, TEXT_SMALL);
    style.color = THEME_BACKGROUND;
    style.weight = WEIGHT_BOLD;
    style.align = ALIGN_CENTRE;
    Vec2 room = canvas_size(ui->canvas);
    Rect by = ui->tip_box;
    Rect box = {.w = canvas_text_width(ui->canvas, style, ui->tip) + SPACE_M, .h = style.size + 12};
    box.x = clamp(rect_centre(by).x - box.w / 2, SPACE_XS, room.x - box.w - SPACE_XS);
    box.y = by.y + by.h + box.h + SPACE_M < room.y ? by.y + by.h + SPACE_S : by.y - box.h - SPACE_S;
    canvas_round_rect(ui->canvas, box, RADIUS_SMALL, THEME_TEXT);
    canvas_text_in(ui->canvas, box, style, ui->tip);
}

void widget_draw_overlays(Ui *ui)
{
    if (ui->tip[0] && !(ui->has_modal && !ui->had_modal))
        draw_tip(ui);
    /* They make way at once, and sink back gently. */
    double sunk = ui->toast_count > 0 ? ui->toast_lift - 300 * ui->seconds : 0;
    ui->toast_lift = greater(ui->wanted_toast_lift, sunk);
    ui->wanted_toast_lift = 0;
    double bottom = toast_foot - ui->toast_lift;
    for (int i = ui->toast_count - 1; i >= 0; i--) {
        Toast *toast = &ui->toasts[i];
        toast->age += ui->seconds;
        bottom -= draw_toast(ui, toast, bottom);
        if (toast->age >= toast->life)
            drop_toast(ui, i);
    }
}
