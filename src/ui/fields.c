/* Text and number fields. One is typed in at a time, in a copy of its value. */
#include "base/text.h"
#include "ui/widget.h"

#include <stdio.h>
#include <string.h>

static const char pad_letters[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz-.0123456789";

static int step_caret(const Typing *typing, int step)
{
    int at = typing->caret + step, length = (int)strlen(typing->text);
    while (at > 0 && at < length && continues_character(typing->text[at]))
        at += step;
    return clamp_int(at, 0, length);
}

/* Replaces the selection, or else the bytes between the caret and `to`. */
static void replace(Typing *typing, int to, const char *with, size_t capacity)
{
    size_t length = strlen(typing->text), added = strlen(with);
    size_t start = typing->all_selected ? 0 : (size_t)lesser_int(typing->caret, to);
    size_t end = typing->all_selected ? length : (size_t)greater_int(typing->caret, to);
    if (length - (end - start) + added >= (capacity < TYPING_ROOM ? capacity : TYPING_ROOM))
        return;
    memmove(typing->text + start + added, typing->text + end, length - end + 1);
    memcpy(typing->text + start, with, added);
    typing->caret = (int)(start + added);
    typing->all_selected = false;
}

/* As on an arcade machine: up and down turn the last letter, right adds one, left takes one. */
static void type_with_pad(Ui *ui, size_t capacity)
{
    Typing *typing = &ui->typing;
    int turn = ui_take(ui, UI_DOWN) ? 1 : ui_take(ui, UI_UP) ? -1 : 0;
    int count = (int)strlen(pad_letters);
    typing->all_selected = false;
    if (ui_take(ui, UI_RIGHT) || (turn && typing->caret == 0)) {
        replace(typing, typing->caret, typing->caret ? "a" : "A", capacity);
    } else if (turn) {
        const char *now = strchr(pad_letters, typing->text[typing->caret - 1]);
        char next[2] = {pad_letters[now ? (now - pad_letters + turn + count) % count : 0]};
        replace(typing, step_caret(typing, -1), next, capacity);
    } else if (ui_take(ui, UI_LEFT)) {
        replace(typing, step_caret(typing, -1), "", capacity);
    }
}

static void type_with_keys(Ui *ui, size_t capacity)
{
    Typing *typing = &ui->typing;
    if (ui->input.typed[0])
        replace(typing, typing->caret, ui->input.typed, capacity);
    if (ui_take(ui, UI_BACKSPACE))
        replace(typing, step_caret(typing, -1), "", capacity);
    if (ui_take(ui, UI_DELETE))
        replace(typing, step_caret(typing, 1), "", capacity);
    int to = ui_take(ui, UI_LEFT)    ? step_caret(typing, -1)
             : ui_take(ui, UI_RIGHT) ? step_caret(typing, 1)
             : ui_take(ui, UI_HOME)  ? 0
             : ui_take(ui, UI_END)   ? (int)strlen(typing->text)
                                     : -1;
    if (to >= 0) {
        typing->caret = to;
        typing->all_selected = false;
    }
}

static void begin_typing(Ui *ui, const char *text)
{
    ui->typing = (Typing){.id = ui->last, .all_selected = true, .drawn = true};
    snprintf(ui->typing.text, sizeof ui->typing.text, "%s", text);
    ui->typing.caret = (int)strlen(ui->typing.text);
}

void ui_end_typing(Ui *ui)
{
    ui->typing.ending = true;
}

/* Returns true when the typing ends and is to be kept. */
static bool go_on_typing(Ui *ui, UiArea area, size_t capacity)
{
    ui->typing.drawn = true;
    (ui->input.from_pad ? type_with_pad : type_with_keys)(ui, capacity);
    bool entered = ui_take(ui, UI_ACCEPT) && !strchr(ui->input.typed, ' ');
    bool kept = entered || ui->typing.ending || ui->keys[UI_NEXT] || ui->keys[UI_PREVIOUS] ||
                (ui->input.pointer_pressed && !area.hovered);
    if (kept || ui_take(ui, UI_BACK))
        ui->typing.id = 0;
    return kept;
}

static void draw_typing(Ui *ui, Rect box, TextStyle style)
{
    Canvas *canvas = ui->canvas;
    const Typing *typing = &ui->typing;
    char before[TYPING_ROOM];
    snprintf(before, sizeof before, "%.*s", typing->caret, typing->text);
    double caret = canvas_text_width(canvas, style, before);
    Vec2 at = {box.x - greater(caret + 2 - box.w, 0), rect_centre(box).y};
    Rect line = rect(at.x, at.y - style.size * 0.62, caret, style.size * 1.24);
    canvas_push(canvas);
    canvas_clip(canvas, rect_inset(box, -2, 0));
    if (typing->all_selected)
        canvas_round_rect(canvas, rect_inset(line, -2, 0), 3, color_fade(ui->accent, 0.4F));
    canvas_text(canvas, at, style, typing->text);
    canvas_rect(canvas, rect(at.x + caret, line.y, 1.5, line.h), ui->accent);
    canvas_pop(canvas);
}

static void draw_field(Ui *ui, Rect box, UiArea area, const char *label, const char *text,
                       Align align)
{
    bool typing = ui->typing.id == ui->last;
    /* Where letters are shortcuts, only a field that takes them may look lit. */
    area.glow = typing ? 1 : ui->compact ? 0.2 * area.glow : area.glow;
    Rect well = box;
    if (*label && *label != '#') {
        Rect control = widget_labelled(ui, box, area, label, 0.6);
        double margin = box.h * 0.12;
        well =
            rect(control.x, box.y + margin, box.x + box.w - margin - control.x, box.h - 2 * margin);
    }
    canvas_round_rect(ui->canvas, well, RADIUS_SMALL, widget_color(ui, THEME_BACKGROUND));
    if (well.w == box.w)
        ui_focus_ring(ui, box, RADIUS_SMALL, area.glow);
    TextStyle style = ui_text(ui, TEXT_BODY);
    Rect inside = rect_inset(well, align == ALIGN_LEFT ? SPACE_S : 3, 0);
    style.align = typing ? ALIGN_LEFT : align;
    /* A number that is cut short says nothing, so it shrinks first. */
    if (style.align == ALIGN_CENTRE)
        style.size *= clamp(inside.w / (canvas_text_width(ui->canvas, style, text) + 1), 0.7, 1);
    if (typing)
        draw_typing(ui, inside, style);
    else
        canvas_text_in(ui->canvas, inside, style, text);
}

bool ui_text_field(Ui *ui, Rect box, const char *label, char *text, size_t capacity)
{
    UiArea area = ui_area(ui, box, label);
    bool changed = false;
    if (ui->typing.id == ui->last)
        changed = go_on_typing(ui, area, capacity) && strcmp(text, ui->typing.text) != 0;
    else if (area.pressed)
        begin_typing(ui, text);
    if (changed)
        snprintf(text, capacity, "%s", ui->typing.text);
    draw_field(ui, box, area, label, text, ALIGN_LEFT);
    return changed;
}

static void read_typed_number(Ui *ui, double *value, UiRange range)
{
    char *comma = strchr(ui->typing.text, ',');
    if (comma)
        *comma = '.';
    double typed;
    if (text_to_number(ui->typing.text, &typed))
        *value = clamp(typed, range.least, range.most);
}

static void scrub(Ui *ui, double *value, UiRange range)
{
    enum { UNITS_A_STEP = 6 };
    double across = ui->input.pointer.x - ui->drag_from.x;
    if (!ui->drag_moved)
        ui->drag_value = *value;
    ui->drag_moved |= fabs(across) >= UNITS_A_STEP;
    if (ui->drag_moved)
        *value = widget_snap(ui->drag_value + trunc(across / UNITS_A_STEP) * range.step, range);
}

bool ui_number_field(Ui *ui, Rect box, const char *label, double *value, UiRange range)
{
    return ui_number_or_word(ui, box, label, value, range, NULL);
}

bool ui_number_or_word(Ui *ui, Rect box, const char *label, double *value, UiRange range,
                       const char *zero)
{
    UiArea area = ui_area(ui, box, label);
    double before = *value;
    int nudge = widget_nudge(ui, area);
    bool dragged = ui->dragged == ui->last;
    if (ui->typing.id == ui->last) {
        if (go_on_typing(ui, area, 32))
            read_typed_number(ui, value, range);
    } else if (area.pressed && !(dragged && ui->drag_moved)) {
        begin_typing(ui, text_of_number(before).text);
    } else if (dragged) {
        scrub(ui, value, range);
    } else if (nudge) {
        *value = widget_snap(before + nudge * range.step, range);
    }
    char text[32];
    snprintf(text, sizeof text, "%.6g", *value);
    draw_field(ui, box, area, label, *value == 0 && zero ? zero : text, ALIGN_CENTRE);
    return *value != before;
}
