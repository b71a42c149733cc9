#include "ui/widget.h"

#include <string.h>

static Spot *focus_of(Ui *ui)
{
    Memory *screen = widget_memory(ui, ui->screen);
    screen->frame = ui->frame;
    return &screen->focus;
}

/* In a tool the arrows and Enter belong to the work, until Tab is pressed. */
static bool keys_roam(const Ui *ui)
{
    return !ui->compact || ui->has_modal || ui->keys_lead;
}

bool widget_is_live(const Ui *ui)
{
    return ui->enabled && (ui->in_modal || !ui->had_modal);
}

void ui_prefer_next(Ui *ui)
{
    ui->prefers_next = true;
}

void ui_focus_next(Ui *ui)
{
    ui->focuses_next = true;
}

bool ui_last_focused(const Ui *ui)
{
    return ui->last != 0 && ui->last == ui->last_focused;
}

static WidgetId unused_id(const Ui *ui, WidgetId id)
{
    for (int i = 0; i < ui->spot_count; i++)
        if (ui->spots[i].id == id)
            id = id * 31 + 1;
    return id;
}

/* A list too long to hold leaves room for its rows that matter now, and for what follows it. */
static bool has_room_for(Ui *ui, Spot spot)
{
    bool matters = !spot.scroll || ui_is_near_sight(ui, spot.box) || ui->focuses_next ||
                   ui->prefers_next || spot.id == focus_of(ui)->id;
    return ui->spot_count < (matters ? MOST_SPOTS : MOST_SPOTS / 2);
}

static void offer_focus(Ui *ui, Spot spot)
{
    if (has_room_for(ui, spot))
        ui->spots[ui->spot_count++] = spot;
    if (ui->prefers_next)
        ui->preferred = spot.id;
    if (ui->focuses_next) {
        *focus_of(ui) = spot;
        ui->reveals_focus = ui->moving = true;
    }
}

static void follow_pointer(Ui *ui, Spot spot, bool hovered)
{
    const UiInput *input = &ui->input;
    if (!hovered || ui->dragged || !(input->pointer_moved || input->pointer_pressed))
        return;
    if (focus_of(ui)->id != spot.id && !ui->compact)
        widget_sound(ui, UI_SOUND_MOVE);
    *focus_of(ui) = spot;
    if (input->pointer_pressed) {
        ui->dragged = spot.id;
        ui->drag_from = input->pointer;
        ui->drag_moved = false;
    }
}

UiArea ui_area(Ui *ui, Rect box, const char *name)
{
    Rect shown = ui->scroll ? rect_common(box, ui->scroll_box) : box;
    Spot spot = {.id = unused_id(ui, widget_id(ui, name)),
                 .scroll = ui->scroll,
                 .box = box,
                 .visible = shown.w > 0 && shown.h > 0};
    memcpy(spot.name, name, strnlen(name, sizeof spot.name - 1));
    UiArea area = {.visible = spot.visible};
    if (ui->enabled)
        offer_focus(ui, spot);
    ui->last = spot.id;
    ui->prefers_next = ui->focuses_next = false;
    if (widget_is_live(ui)) {
        area.hovered = rect_holds(shown, ui->input.pointer);
        follow_pointer(ui, spot, area.hovered);
        bool dragged = ui->dragged == spot.id;
        area.held = dragged && ui->input.pointer_held;
        area.focused = focus_of(ui)->id == spot.id && (keys_roam(ui) || area.hovered || dragged);
        area.pressed = (dragged && area.hovered && ui->input.pointer_released) ||
                       (area.focused && keys_roam(ui) && !ui->typing.id && ui_take(ui, UI_ACCEPT));
    }
    ui->last_focused = area.focused ? spot.id : 0;
    if (area.visible)
        area.glow = widget_ease(ui, spot.id, area.focused);
    if (area.pressed)
        widget_sound(ui, UI_SOUND_PRESS);
    return area;
}

int widget_nudge(Ui *ui, UiArea area)
{
    if (!area.focused || !keys_roam(ui) || ui->typing.id)
        return 0;
    return ui_take(ui, UI_RIGHT) ? 1 : ui_take(ui, UI_LEFT) ? -1 : 0;
}

static Rect transposed(Rect box)
{
    return rect(box.y, box.x, box.h, box.w);
}

/* How far the focus would travel: infinite for a box that is not in that direction. With `wraps`,
 * it is as if the focus had gone round to the opposite edge of the screen. */
static double travel(Rect from, Rect to, UiKey key, bool wraps)
{
    if (key == UI_UP || key == UI_DOWN) {
        from = transposed(from);
        to = transposed(to);
    }
    double ahead =
        key == UI_DOWN || key == UI_RIGHT ? to.x - from.x - from.w : from.x - to.x - to.w;
    double aside = greater(greater(to.y - from.y - from.h, from.y - to.y - to.h) + 1, 0);
    if (!wraps && ahead < -lesser(from.w, to.w) / 4)
        return INFINITY;
    return ahead + 4 * aside + (aside > 0 ? 200 : 0) +
           0.05 * fabs(rect_centre(to).y - rect_centre(from).y);
}

static const Spot *neighbour(const Ui *ui, const Spot *from, UiKey key, bool wraps)
{
    const Spot *best = NULL;
    double least = INFINITY;
    for (const Spot *spot = ui->spots; spot < ui->spots + ui->spot_count; spot++) {
        bool same_list = spot->scroll == from->scroll;
        if (spot == from || !(spot->visible || same_list))
            continue;
        /* A list is walked to its end before the focus leaves it. */
        bool stays = same_list && spot->scroll && !wraps && (key == UI_UP || key == UI_DOWN);
        double cost = travel(from->box, spot->box, key, wraps) - (stays ? 1e4 : 0);
        if (cost < least) {
            least = cost;
            best = spot;
        }
    }
    return best;
}

static const Spot *spot_for(const Ui *ui, const Spot *focus)
{
    const Spot *best = ui->spots;
    double least = INFINITY;
    for (const Spot *spot = ui->spots; spot < ui->spots + ui->spot_count; spot++) {
        double distance = focus->id ? v2_distance(rect_centre(spot->box), rect_centre(focus->box))
                                    : spot->id != ui->preferred;
        if (spot->id == focus->id)
            return spot;
        if (distance < least) {
            least = distance;
            best = spot;
        }
    }
    return best;
}

static const Spot *moved_by_keys(Ui *ui, const Spot *from)
{
    int step = ui_take(ui, UI_NEXT) ? 1 : ui_take(ui, UI_PREVIOUS) ? -1 : 0;
    ui->keys_lead |= step != 0;
    if (step)
        return &ui->spots[(from - ui->spots + step + ui->spot_count) % ui->spot_count];
    for (int key = UI_UP; key <= UI_RIGHT && keys_roam(ui); key++) {
        if (!ui->keys[key])
            continue;
        const Spot *to = neighbour(ui, from, (UiKey)key, false);
        if (!to && key <= UI_DOWN && ui->input.pressed[key])
            to = neighbour(ui, from, (UiKey)key, true);
        if (to && ui_take(ui, (UiKey)key))
            return to;
    }
    return from;
}

static void reveal(Ui *ui, const Spot *spot)
{
    Memory *list = widget_memory(ui, spot->scroll);
    Rect window = list->focus.box;
    double top = spot->box.y - window.y + list->value;
    double margin = clamp((window.h - spot->box.h) / 2, 0, 1.2 * ui_row_height(ui));
    list->target = clamp(list->target, top + spot->box.h + margin - window.h, top - margin);
    ui->moving = true;
}

void widget_settle_focus(Ui *ui)
{
    if (ui->spot_count == 0 || (ui->had_modal && !ui->has_modal))
        return;
    Spot *focus = focus_of(ui);
    const Spot *from = spot_for(ui, focus);
    const Spot *to = ui->typing.id ? from : moved_by_keys(ui, from);
    if (to != from)
        widget_sound(ui, UI_SOUND_MOVE);
    if (to->scroll && (to != from || ui->reveals_focus))
        reveal(ui, to);
    ui->moving |= to->id != focus->id;
    ui->reveals_focus = false;
    *focus = *to;
}
