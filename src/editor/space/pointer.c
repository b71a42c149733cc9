/* What the left button does: select, drag, draw a box, place and link. */
#include "editor/patch.h"
#include "editor/space/parts.h"

static const double least_drag = 4; /* canvas units */

static int main_axis(Vec3 normal)
{
    Vec3 size = v3_abs(normal);
    return size.y >= size.x && size.y >= size.z ? 1 : size.x >= size.z ? 0 : 2;
}

/* The surface's normal, as the nearest of the world's six directions. */
static Vec3 squared_off(Vec3 normal)
{
    int axis = main_axis(normal);
    return v3_scale(v3_of_axis(axis), v3_axis(normal, axis) < 0 ? -1 : 1);
}

/* On the grid along a surface, and exactly on the surface across it. */
static Vec3 snapped_on(const Space *space, Vec3 at, Vec3 out)
{
    Vec3 snapped = {space_snapped(space, at.x), space_snapped(space, at.y),
                    space_snapped(space, at.z)};
    return v3_add_scaled(v3_across(snapped, out), out, v3_dot(at, out));
}

Vec3 pointer_rest(const Space *space, Bounds bounds)
{
    Vec3 out = squared_off(space->ground.normal), half = v3_scale(bounds_size(bounds), 0.5);
    /* On the empty grid, a slab's top comes level with the floor that the player starts on. */
    bool hangs = space->ground.passage < 0 && 3 * half.y <= lesser(half.x, half.z);
    double lift = hangs ? -half.y : v3_dot(half, v3_abs(out));
    Vec3 shift = v3_sub(v3_add_scaled(space->ground.at, out, lift), bounds_centre(bounds));
    return snapped_on(space, shift, out);
}

static void add_item(Space *space, const char *list, Vec3 at, const char *keys)
{
    TextBuilder line = {0};
    text_add(&line, "%s {at: %s, %s}\n", list ? list : "things", tidy_vector(at).text, keys);
    arrange_paste(&space->figures, line.text);
    workshop_commit(space->shop);
    free(line.text);
}

static void place(Space *space)
{
    const Stock *stock = space->placing;
    add_item(space, stock->list, pointer_rest(space, space->ghost.bounds), stock->keys);
    if (!space->shop->shift)
        space_choose_stock(space, NULL);
}

static void link_to_pick(Space *space)
{
    Sheet *sheet = space->shop->sheet;
    int from = space_only_thing(space), to = space->pick.passage;
    const Thing *source = thing_in(sheet->manuscript, from),
                *target = thing_in(sheet->manuscript, to);
    bool starts_anew = !target || !thing_starts_links(source) || from == to ||
                       (target->plate > 0 && !source->teleport);
    Error error;
    if (!starts_anew && !arrange_link(&space->figures, from, to, &error)) {
        ui_toast(space->shop->ui, TOAST_NOTE, error.what);
        return;
    }
    workshop_commit(space->shop);
    sheet_select_none(sheet);
    if (starts_anew)
        sheet_select(sheet, to, true);
}

static void press(Space *space)
{
    Drag *drag = &space->drag;
    const Workshop *shop = space->shop;
    *drag = (Drag){.from = space->pointer, .pick = space->pick};
    if (space->placing) {
        if (space->has_ground)
            place(space);
    } else if (space->hot_handle >= 0) {
        drag->kind = DRAG_HANDLE;
        drag->handle = space->handles[space->hot_handle];
    } else if (space->mode == SPACE_LINK) {
        link_to_pick(space);
    } else if (space->mode == SPACE_DRAW) {
        *drag = (Drag){space->has_ground ? DRAG_BOX : DRAG_NONE, .from = space->pointer,
                       .pick = space->ground, .amount = 1};
    } else if (drag->pick.passage >= 0 && sheet_is_selected(shop->sheet, drag->pick.passage) &&
               !shop->ctrl) {
        drag->kind = DRAG_HANDLE;
        drag->handle = (Handle){HANDLE_SLIDE, drag->pick.at, v3(0, 1, 0), 0, 1};
    } else {
        drag->kind = DRAG_MARQUEE;
    }
}

/* A box stands on the surface that it is drawn on; on the empty grid, it hangs below it. */
static void stretch_box(Space *space)
{
    Drag *drag = &space->drag;
    double step = greater(space_step(space), 0.1);
    drag->amount = greater(drag->amount + space->shop->input->now.wheel * step, step);
    Vec3 out = squared_off(drag->pick.normal), first = snapped_on(space, drag->pick.at, out), last;
    if (!space_on_plane(space, first, out, &last))
        return;
    last = v3_add_scaled(snapped_on(space, last, out), out,
                         drag->pick.passage < 0 ? -drag->amount : drag->amount);
    drag->box.least = v3_lesser(first, last);
    drag->box.most =
        v3_greater(v3_greater(first, last), v3_add(drag->box.least, v3(step, step, step)));
}

static void add_drawn_box(Space *space)
{
    Bounds box = space->drag.box;
    TextBuilder keys = {0};
    text_add(&keys, "size: %s%s%s", tidy_vector(bounds_size(box)).text,
             space->rules->drawn_keys ? ", " : "",
             space->rules->drawn_keys ? space->rules->drawn_keys : "");
    add_item(space, NULL, bounds_centre(box), keys.text);
    free(keys.text);
}

static bool is_framed(const Space *space, Bounds bounds, Rect frame)
{
    for (int corner = 0; corner < 8; corner++) {
        Vec2 at;
        if (!space_project(space, bounds_corner(bounds, corner), &at) || !rect_holds(frame, at))
            return false;
    }
    return true;
}

static void select_framed(Space *space)
{
    Sheet *sheet = space->shop->sheet;
    Rect frame = rect_between(space->drag.from, space->pointer);
    for (int i = 0; i < sheet->manuscript->passages.count; i++) {
        const Figure *figure = figure_at(&space->figures, i);
        if (figure && !figure->hidden && is_framed(space, figure->bounds, frame))
            sheet_select(sheet, i, true);
    }
}

static void let_go(Space *space)
{
    Drag *drag = &space->drag;
    Sheet *sheet = space->shop->sheet;
    bool selects = drag->kind == DRAG_MARQUEE ||
                   (drag->kind == DRAG_HANDLE && drag->handle.kind == HANDLE_SLIDE && !drag->moved);
    if (selects && !space->shop->ctrl && !space->shop->shift)
        sheet_select_none(sheet);
    if (selects && drag->moved)
        select_framed(space);
    else if (selects && drag->pick.passage >= 0 &&
             drag->pick.passage < sheet->manuscript->passages.count)
        sheet_select(sheet, drag->pick.passage, !sheet_is_selected(sheet, drag->pick.passage));
    else if (drag->kind == DRAG_BOX && drag->moved)
        add_drawn_box(space);
    else if (v3_length(drag->shift) > 0)
        arrange_move(&space->figures, drag->shift);
    workshop_commit(space->shop);
    *drag = (Drag){0};
}

void pointer_work(Space *space)
{
    const Input *input = space->shop->input;
    Drag *drag = &space->drag;
    if (input->now.pressed[KEY_MOUSE_LEFT] && space->hovered) {
        if (space->live)
            space_set_live(space, false);
        else
            press(space);
    }
    if (drag->kind == DRAG_NONE)
        return;
    if (workshop_chord(space->shop, "Escape")) {
        manuscript_retract(space->shop->sheet->manuscript, space->shop->gesture);
        *drag = (Drag){0};
        return;
    }
    drag->moved |= v2_distance(space->pointer, drag->from) >= least_drag;
    if (drag->kind == DRAG_HANDLE && drag->moved)
        handles_drag(space);
    if (drag->kind == DRAG_BOX)
        stretch_box(space);
    if (!input->held[KEY_MOUSE_LEFT])
        let_go(space);
}
