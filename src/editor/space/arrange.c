#include "editor/space/arrange.h"

#include "editor/patch.h"
#include "scene/bearing.h"
#include "world/roles.h"

#include <string.h>

static const double thinnest = 0.05; /* m */

const Thing *thing_in(const Manuscript *manuscript, int passage)
{
    const Passage *item = passage >= 0 ? manuscript->passages.items[passage] : NULL;
    return item && item->kind == PASSAGE_ITEM && item->property->item->schema == &thing_schema
               ? item->value
               : NULL;
}

static double in_degrees(double angle)
{
    double degrees = round(wrap_angle(angle) * 180 / PI * 1000) / 1000;
    return degrees == -180 ? 180 : degrees;
}

Vec3 degrees_of(Quat turn)
{
    Basis axes = quat_basis(turn);
    double y = asin(clamp(-axes.x.z, -1, 1));
    if (fabs(axes.x.z) > 1 - 1e-12)
        return v3(in_degrees(atan2(-axes.z.y, axes.y.y)), in_degrees(y), 0);
    double x = atan2(axes.y.z, axes.z.z), z = atan2(axes.x.y, axes.x.x);
    if (fabs(x) + fabs(z) > PI + 1e-9)
        return v3(in_degrees(x + PI), in_degrees(PI - y), in_degrees(z + PI));
    return v3(in_degrees(x), in_degrees(y), in_degrees(z));
}

/* A list on several lines is changed a number at a time, to keep the comments in it. */
static void put_vector(Manuscript *manuscript, int where, const char *key, Vec3 old, Vec3 new)
{
    const Node *written = manuscript_node(manuscript, where, key);
    if (v3_distance(old, new) < 1e-7)
        return;
    if (!written || !written->block) {
        manuscript_set_vector(manuscript, where, key, new);
        return;
    }
    for (int axis = 0; axis < 3; axis++) {
        char path[32];
        snprintf(path, sizeof path, "%s.%d", key, axis);
        manuscript_set_number(manuscript, where, path, v3_axis(new, axis));
    }
}

static void put_at(Figures *figures, int passage, Vec3 at)
{
    const Figure *figure = figure_at(figures, passage);
    bool is_start = figure->kind == FIGURE_START;
    put_vector(figures->sheet->manuscript, is_start ? AT_LEVEL : passage, is_start ? "start" : "at",
               figure->at, at);
}

static int next_figure(Figures *figures, int after)
{
    do
        after = sheet_next_selected(figures->sheet, after);
    while (after >= 0 && !figure_at(figures, after));
    return after;
}

void arrange_move(Figures *figures, Vec3 by)
{
    for (int i = -1; (i = next_figure(figures, i)) >= 0;)
        put_at(figures, i, v3_add(figure_at(figures, i)->at, by));
}

static void put_turn(Manuscript *manuscript, int passage, Quat turn)
{
    Vec3 degrees = degrees_of(turn);
    if (v3_length(degrees) == 0)
        manuscript_set(manuscript, passage, "turn", NULL);
    /* Even then it may have a turn that it inherits. */
    put_vector(manuscript, passage, "turn", thing_in(manuscript, passage)->turn, degrees);
}

/* What is given in the world's axes turns with a thing. */
static void turn_offsets(Manuscript *manuscript, int passage, Quat turn)
{
    const Thing *thing = thing_in(manuscript, passage);
    put_vector(manuscript, passage, "velocity", thing->velocity, quat_apply(turn, thing->velocity));
    put_vector(manuscript, passage, "spin", thing->spin, quat_apply(turn, thing->spin));
    put_vector(manuscript, passage, "repeat.step", thing->repeat.step,
               quat_apply(turn, thing->repeat.step));
    for (int i = 0; i < thing->path.through.count; i++) {
        char path[32];
        snprintf(path, sizeof path, "path.through.%d", i);
        Vec3 point = thing->path.through.items[i];
        put_vector(manuscript, passage, path, point, quat_apply(turn, point));
    }
}

static void turn_thing(Manuscript *manuscript, int passage, Quat turn)
{
    put_turn(manuscript, passage,
             quat_then(quat_from_degrees(thing_in(manuscript, passage)->turn), turn));
    turn_offsets(manuscript, passage, turn);
}

void arrange_turn(Figures *figures, Vec3 pivot, Quat turn)
{
    Manuscript *manuscript = figures->sheet->manuscript;
    bool has_start = false;
    for (int i = -1; (i = next_figure(figures, i)) >= 0;) {
        has_start |= figure_at(figures, i)->kind == FIGURE_START;
        put_at(figures, i,
               v3_add(pivot, quat_apply(turn, v3_sub(figure_at(figures, i)->at, pivot))));
        if (thing_in(manuscript, i))
            turn_thing(manuscript, i, turn);
    }
    if (!has_start)
        return;
    double facing = radians(*(const double *)manuscript_value(manuscript, "facing"));
    Vec3 ahead = quat_apply(turn, way_along(facing));
    manuscript_set_number(manuscript, AT_LEVEL, "facing", in_degrees(bearing_of(ahead)));
}

void arrange_resize(Figures *figures, int passage, int axis, double side, double by)
{
    Manuscript *manuscript = figures->sheet->manuscript;
    Thing thing = role_completed(thing_in(manuscript, passage));
    Vec3 own = v3_of_axis(axis);
    if (thing.shape == SHAPE_BOX) {
        by = greater(by, lesser(thinnest - v3_axis(thing.size, axis), 0));
        put_vector(manuscript, passage, "size", thing.size, v3_add_scaled(thing.size, own, by));
    } else if (thing.shape == SHAPE_CAPSULE && axis == 1) {
        by = greater(by, 2 * thing.radius - thing.length);
        manuscript_set_number(manuscript, passage, "length", thing.length + by);
    } else {
        double radius = clamp(thing.radius + by, thinnest,
                              thing.shape == SHAPE_CAPSULE ? thing.length / 2 : INFINITY);
        manuscript_set_number(manuscript, passage, "radius", radius);
        return;
    }
    put_at(figures, passage,
           v3_add_scaled(thing.at, quat_apply(quat_from_degrees(thing.turn), own), side * by / 2));
}

void arrange_delete(Figures *figures)
{
    Manuscript *manuscript = figures->sheet->manuscript;
    for (int i = manuscript->passages.count - 1; i >= 0; i--)
        if (sheet_is_selected(figures->sheet, i) &&
            manuscript->passages.items[i]->kind == PASSAGE_ITEM)
            manuscript_remove(manuscript, i);
}

bool arrange_group(Figures *figures)
{
    Sheet *sheet = figures->sheet;
    Manuscript *manuscript = sheet->manuscript;
    const Property *list = NULL;
    for (int i = -1; (i = sheet_next_selected(sheet, i)) >= 0;) {
        list = list || !thing_in(manuscript, i) ? list : manuscript->passages.items[i]->property;
        sheet_select(sheet, i,
                     thing_in(manuscript, i) && manuscript->passages.items[i]->property == list);
    }
    Bounds bounds;
    if (!list || !figures_bounds(figures, true, &bounds))
        return false;
    Vec3 middle = bounds_centre(bounds), at = {round(middle.x), round(middle.y), round(middle.z)};
    TextBuilder group = {0};
    text_add(&group, "{shape: group, at: %s, things: [", tidy_vector(at).text);
    for (int i = -1, count = 0; (i = sheet_next_selected(sheet, i)) >= 0;) {
        text_add(&group, "%s\n        ", count++ ? "," : "");
        node_write_changed(manuscript->passages.items[i]->root, "at",
                           tidy_vector(v3_sub(thing_in(manuscript, i)->at, at)).text, &group);
    }
    text_add(&group, "]}");
    arrange_delete(figures);
    sheet_select(sheet, manuscript_add(manuscript, list->key, group.text), true);
    free(group.text);
    return true;
}

static void set_free(Figures *figures, const Thing *group, const Thing *member, const char *list)
{
    Manuscript *manuscript = figures->sheet->manuscript;
    Quat turn = quat_from_degrees(group->turn);
    TextBuilder item = {0};
    node_write_changed(member->origin, "at",
                       tidy_vector(v3_add(group->at, quat_apply(turn, member->at))).text, &item);
    int added = manuscript_add(manuscript, list, item.text);
    if (added >= 0 && v3_length(group->turn) > 0)
        turn_thing(manuscript, added, turn);
    sheet_select(figures->sheet, added, true);
    free(item.text);
}

bool arrange_ungroup(Figures *figures)
{
    Manuscript *manuscript = figures->sheet->manuscript;
    bool any = false;
    for (int i = manuscript->passages.count - 1; i >= 0; i--) {
        const Thing *group = sheet_is_selected(figures->sheet, i) ? thing_in(manuscript, i) : NULL;
        if (!group || group->shape != SHAPE_GROUP || group->repeat.count > 1)
            continue;
        for (int member = 0; member < group->things.count; member++)
            set_free(figures, group, &group->things.items[member],
                     manuscript->passages.items[i]->property->key);
        manuscript_remove(manuscript, i);
        any = true;
    }
    return any;
}

static void need_key(Manuscript *manuscript, int passage, const char *key, bool needed,
                     const char *value)
{
    if (needed != (manuscript_node(manuscript, passage, key) != NULL))
        manuscript_set(manuscript, passage, key, needed ? value : NULL);
}

void arrange_mend(Manuscript *manuscript, int passage, const char *path)
{
    const Thing *thing = thing_in(manuscript, passage);
    if (thing && strcmp(path, "charge") == 0 && thing->charge != CHARGE_NONE &&
        thing->enemy == ENEMY_NONE)
        manuscript_set(manuscript, passage, "material", "metal");
    if (!thing || strcmp(path, "shape") != 0)
        return;
    Shape shape = thing->shape;
    double width = thing->radius > 0 ? 2 * thing->radius : thing->size.x > 0 ? thing->size.x : 1;
    need_key(manuscript, passage, "size", shape == SHAPE_BOX,
             tidy_vector(v3(width, width, width)).text);
    need_key(manuscript, passage, "radius", shape == SHAPE_SPHERE || shape == SHAPE_CAPSULE,
             tidy_number(width / 2).text);
    need_key(manuscript, passage, "length", shape == SHAPE_CAPSULE, tidy_number(2 * width).text);
    need_key(manuscript, passage, "parts", shape == SHAPE_COMPOUND, "[{size: [1, 1, 1]}]");
    need_key(manuscript, passage, "things", shape == SHAPE_GROUP, "[{size: [1, 1, 1]}]");
}
