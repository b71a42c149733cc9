/* The 3D tool's commands, each with a key and most with a button, and its ready things. */
#include "editor/space/parts.h"

#include <stdio.h>

static const struct {
    Icon icon;
    const char *label;
} modes[SPACE_MODES] = {
    {ICON_MOVE, N_("Select and move")}, {ICON_RESIZE, N_("Resize")}, {ICON_RESTART, N_("Turn")},
    {ICON_BOX, N_("Draw a box")},       {ICON_LINK, N_("Link")},
};

static const double steps[] = {0, 0.1, 0.25, 0.5, 1, 2, 4}; /* m */

double space_step(const Space *space)
{
    return steps[space->snap];
}

double space_snapped(const Space *space, double value)
{
    double step = space_step(space) > 0 ? space_step(space) : 0.01;
    return round(value / step) * step + 0.0;
}

static void copy(Space *space)
{
    if (sheet_next_selected(space->shop->sheet, -1) < 0)
        return;
    free(space->shop->clipboard.text);
    space->shop->clipboard = (TextBuilder){0};
    arrange_copy(&space->figures, &space->shop->clipboard);
}

static void erase(Space *space)
{
    arrange_delete(&space->figures);
}

static void cut(Space *space)
{
    copy(space);
    erase(space);
}

static void paste(Space *space)
{
    Bounds bounds;
    if (!space->shop->clipboard.text)
        return;
    arrange_paste(&space->figures, space->shop->clipboard.text);
    if (space->has_ground && figures_bounds(&space->figures, true, &bounds))
        arrange_move(&space->figures, pointer_rest(space, bounds));
}

/* The world's level axis that is nearest to a direction. */
static Vec3 level_axis(Vec3 way)
{
    return fabs(way.x) > fabs(way.z) ? v3(copysign(1, way.x), 0, 0) : v3(0, 0, copysign(1, way.z));
}

/* The copy stands to the right of its original, touching it. */
static void duplicate(Space *space)
{
    Bounds bounds;
    TextBuilder lines = {0};
    arrange_copy(&space->figures, &lines);
    if (lines.text && figures_bounds(&space->figures, true, &bounds)) {
        Vec3 right = level_axis(camera_axes(&space->camera).x);
        arrange_paste(&space->figures, lines.text);
        arrange_move(&space->figures, v3_scale(right, v3_dot(bounds_size(bounds), v3_abs(right))));
    }
    free(lines.text);
}

static void group(Space *space)
{
    if (!arrange_group(&space->figures))
        ui_toast(space->shop->ui, TOAST_NOTE, _("Select the things to group."));
}

static void ungroup(Space *space)
{
    if (!arrange_ungroup(&space->figures))
        ui_toast(space->shop->ui, TOAST_NOTE, _("Select a group that is not repeated."));
}

static void select_all(Space *space)
{
    for (int i = 0; i < space->shop->sheet->manuscript->passages.count; i++)
        if (figure_at(&space->figures, i) && !figure_at(&space->figures, i)->hidden)
            sheet_select(space->shop->sheet, i, true);
}

static void step_back(Space *space)
{
    if (!space->placing && !space->live && sheet_next_selected(space->shop->sheet, -1) < 0)
        space->mode = SPACE_MOVE;
    if (!space->placing && !space->live)
        sheet_select_none(space->shop->sheet);
    space_choose_stock(space, NULL);
    space_set_live(space, false);
}

static void look_at_selection(Space *space)
{
    Bounds bounds = space->bounds;
    figures_bounds(&space->figures, true, &bounds);
    eye_frame(space, bounds);
}

/* With nothing selected, it shows all again. */
static void hide(Space *space)
{
    Sheet *sheet = space->shop->sheet;
    bool hides = sheet_next_selected(sheet, -1) >= 0;
    for (int i = 0; i < sheet->manuscript->passages.count; i++) {
        Figure *figure = figure_at(&space->figures, i);
        if (figure)
            figure->hidden = hides && (figure->hidden || sheet_is_selected(sheet, i));
    }
    sheet_select_none(sheet);
}

static void toggle_arcs(Space *space)
{
    space->shows_arcs = !space->shows_arcs;
}

static void toggle_bubbles(Space *space)
{
    space->shows_bubbles = !space->shows_bubbles;
}

static void toggle_live(Space *space)
{
    space_set_live(space, !space->live);
}

typedef struct Order {
    const char *chord;
    void (*obey)(Space *space);
    Icon icon; /* with none, it has no button */
    const char *label;
} Order;

static const Order orders[] = {
    {"Ctrl+D", duplicate, ICON_COPY, N_("Duplicate")},
    {"Delete", erase, ICON_BIN, N_("Delete")},
    {"Ctrl+G", group, ICON_FOLDER, N_("Group")},
    {"Ctrl+Shift+G", ungroup, ICON_GRID, N_("Ungroup")},
    {"H", hide, ICON_EYE, N_("Hide the selection, or show all")},
    {"F", look_at_selection, ICON_CAMERA, N_("Look at the selection")},
    {"Backspace", .obey = erase},
    {"Ctrl+C", .obey = copy},
    {"Ctrl+X", .obey = cut},
    {"Ctrl+V", .obey = paste},
    {"Ctrl+A", .obey = select_all},
    {"Escape", .obey = step_back},
    {"J", .obey = toggle_arcs},
    {"B", .obey = toggle_bubbles},
    {"L", .obey = toggle_live},
};

static void obey(Space *space, const Order *order)
{
    order->obey(space);
    workshop_commit(space->shop);
}

static void choose_mode(Space *space, int mode)
{
    space->mode = (SpaceMode)mode;
    space_choose_stock(space, NULL);
    space_set_live(space, false);
}

static void nudge(Space *space)
{
    const Workshop *shop = space->shop;
    Vec3 right = level_axis(camera_axes(&space->camera).x), ahead = v3_cross(v3(0, 1, 0), right);
    Vec3 way = v3_scale(right, workshop_chord(shop, "Right") - workshop_chord(shop, "Left"));
    way = v3_add_scaled(way, ahead, workshop_chord(shop, "Up") - workshop_chord(shop, "Down"));
    way.y = workshop_chord(shop, "PageUp") - workshop_chord(shop, "PageDown");
    if (v3_length(way) == 0)
        return;
    arrange_move(&space->figures, v3_scale(way, greater(space_step(space), 0.01)));
    workshop_commit(space->shop);
}

void keys_work(Space *space)
{
    const Workshop *shop = space->shop;
    if (shop->chord_count == 0 || space->drag.kind != DRAG_NONE)
        return;
    for (int i = 0; i < SPACE_MODES; i++)
        if (workshop_chord(shop, text_of_number(i + 1).text))
            choose_mode(space, i);
    for (int i = 0; i < COUNT_OF(orders); i++)
        if (workshop_chord(shop, orders[i].chord))
            obey(space, &orders[i]);
    space->snap = clamp_int(space->snap + workshop_chord(shop, "]") - workshop_chord(shop, "["), 0,
                            COUNT_OF(steps) - 1);
    nudge(space);
}

static bool keyed_button(Ui *ui, Rect box, Icon icon, const char *label, const char *chord, bool on)
{
    char tip[160];
    snprintf(tip, sizeof tip, "%s  (%s)", _(label), chord);
    return ui_icon_button(ui, box, icon, tip, on);
}

static void show_buttons(Space *space, Ui *ui, Rect *column)
{
    Rect row = rect_cut_top(column, 1.2 * ui_row_height(ui), SPACE_XS);
    for (int i = 0; i < SPACE_MODES; i++)
        if (keyed_button(ui, rect_cell(row, SPACE_MODES, row.h, SPACE_XS, i), modes[i].icon,
                         modes[i].label, text_of_number(i + 1).text,
                         (int)space->mode == i && !space->placing))
            choose_mode(space, i);
    int count = 0;
    while (orders[count].icon)
        count++;
    row = ui_row(ui, column);
    for (int i = 0; i < count; i++)
        if (keyed_button(ui, rect_cell(row, count, row.h, SPACE_XS, i), orders[i].icon,
                         orders[i].label, orders[i].chord, false))
            obey(space, &orders[i]);
}

static void show_stock(Space *space, Ui *ui, Rect *column)
{
    Rect row = {0};
    for (int i = 0; i < space->rules->stock_count; i++) {
        const Stock *stock = &space->rules->stock[i];
        row = i % 2 ? row : ui_row(ui, column);
        if ((stock == space->placing ? ui_main_button : ui_button)(
                ui, rect_cell(row, 2, row.h, SPACE_XS, i % 2), ICON_NONE, _(stock->label)))
            space_choose_stock(space, stock == space->placing ? NULL : stock);
    }
}

void space_palette(void *tool, Rect *column)
{
    Space *space = tool;
    Ui *ui = space->shop->ui;
    show_buttons(space, ui, column);
    ui_section(ui, ui_row(ui, column), _("Place"));
    show_stock(space, ui, column);
    ui_section(ui, ui_row(ui, column), _("Aids"));
    const char *snaps[COUNT_OF(steps)] = {_("off"), "0.1 m", "0.25 m", "0.5 m",
                                          "1 m",    "2 m",   "4 m"};
    ui_choice(ui, ui_row(ui, column), _("Snap"), &space->snap, snaps, COUNT_OF(snaps));
    ui_toggle(ui, ui_row(ui, column), _("Jump arcs (J)"), &space->shows_arcs);
    ui_toggle(ui, ui_row(ui, column), _("Bubbles (B)"), &space->shows_bubbles);
    bool live = space->live;
    if (ui_toggle(ui, ui_row(ui, column), _("Run physics (L)"), &live))
        space_set_live(space, live);
}
