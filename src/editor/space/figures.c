#include "editor/space/figures.h"

#include "world/unfold.h"

#include <string.h>

static const double marker_side = 0.6, skin = 1.6, furthest = 1e6; /* m */

static void stand_in(Figure *figure, Vec3 size, Arena *arena)
{
    figure->things = (ThingList){ARENA_NEW(arena, Thing, 1), 1};
    figure->things.items[0] = (Thing){.size = size, .pose = {figure->at, QUAT_IDENTITY}};
}

static void work_out(Figures *figures, Figure *figure)
{
    const Passage *passage = figure->passage;
    const Schema *schema = passage->kind == PASSAGE_ITEM ? passage->property->item->schema : NULL;
    Arena *arena = &figures->sheet->manuscript->arena;
    if (schema == &thing_schema) {
        Thing thing = *(const Thing *)passage->value;
        bool is_many = thing.repeat.count > 1 || thing.shape == SHAPE_GROUP;
        figure->kind = FIGURE_THING;
        figure->at = thing.at;
        Arena *room = is_many ? &figure->arena : arena;
        /* Unfolding writes to a thing's parts, so it gets parts of its own. */
        if (thing.parts.count || thing.things.count)
            schema_read(&thing_schema, passage->root, &thing, room, &(Error){0});
        figure->faulty = !things_unfold((ThingList){&thing, 1}, &figure->things, room, &(Error){0});
        if (figure->faulty || figure->things.count == 0)
            stand_in(figure, v3_length(thing.size) > 0 ? thing.size : v3(1, 1, 1), arena);
    } else if (schema && node_get(passage->root, "at")) {
        figure->kind = FIGURE_MARKER;
        memcpy(&figure->at, (const char *)passage->value + schema_find(schema, "at")->offset,
               sizeof(Vec3));
        stand_in(figure, v3(marker_side, marker_side, marker_side), arena);
    } else if (passage->kind == PASSAGE_ENTRY && strcmp(passage->property->key, "start") == 0) {
        figure->kind = FIGURE_START;
        figure->at = *(const Vec3 *)passage->value;
        stand_in(figure, v3_scale(figures->player_half, 2), arena);
    }
    for (int i = 0; i < figure->things.count; i++) {
        const Thing *thing = &figure->things.items[i];
        Bounds bounds = thing_bounds(thing, thing->pose);
        figure->bounds = i ? bounds_join(figure->bounds, bounds) : bounds;
    }
}

Figure *figure_at(Figures *figures, int passage)
{
    const Passage *now = figures->sheet->manuscript->passages.items[passage];
    while (figures->by_serial.count <= now->serial)
        ARRAY_PUSH(&figures->by_serial, (Figure){0});
    Figure *figure = &figures->by_serial.items[now->serial];
    if (figure->passage != now) {
        arena_release(&figure->arena);
        *figure = (Figure){.passage = now, .hidden = figure->hidden};
        work_out(figures, figure);
    }
    return figure->kind == FIGURE_NONE ? NULL : figure;
}

void figures_free(Figures *figures)
{
    for (int i = 0; i < figures->by_serial.count; i++)
        arena_release(&figures->by_serial.items[i].arena);
    free(figures->by_serial.items);
}

bool figures_cut(const Figures *figures, const Thing *placed)
{
    if (!figures->cuts_away || placed->goal || placed->mass > 0)
        return false;
    Bounds bounds = thing_bounds(placed, placed->pose),
           inside = bounds_grown(figures->shell, -skin);
    Vec3 eye = figures->eye, size = bounds_size(bounds);
    /* Small things along a wall are the room's furniture, and stay. */
    bool is_long = greater(size.x, greater(size.y, size.z)) > 3;
    for (int axis = 0; axis < 3; axis++) {
        double least = v3_axis(bounds.least, axis), most = v3_axis(bounds.most, axis);
        if ((is_long || axis == 1) && least > v3_axis(inside.most, axis) &&
            v3_axis(eye, axis) > least && v3_axis(inside.most, axis) > v3_axis(inside.least, axis))
            return true;
        if (is_long && axis != 1 && most < v3_axis(inside.least, axis) && v3_axis(eye, axis) < most)
            return true;
    }
    return false;
}

bool figures_bounds(Figures *figures, bool selected, Bounds *bounds)
{
    bool any = false;
    for (int i = 0; i < figures->sheet->manuscript->passages.count; i++) {
        const Figure *figure =
            selected && !sheet_is_selected(figures->sheet, i) ? NULL : figure_at(figures, i);
        if (!figure || (!selected && (figure->passage->property->flags & COSMETIC)))
            continue;
        *bounds = any ? bounds_join(*bounds, figure->bounds) : figure->bounds;
        any = true;
    }
    return any;
}

static bool ray_meets(Bounds bounds, Vec3 from, Vec3 direction, double reach)
{
    Vec3 to_centre = v3_sub(bounds_centre(bounds), from);
    double radius = v3_distance(bounds.least, bounds.most) / 2,
           along = v3_dot(to_centre, direction);
    return along > -radius && along < reach + radius &&
           v3_dot(to_centre, to_centre) - along * along <= radius * radius;
}

Pick figures_pick(Figures *figures, Vec3 from, Vec3 direction, bool only_solid)
{
    Pick pick = {.passage = -1};
    double reach = furthest;
    for (int i = 0; i < figures->sheet->manuscript->passages.count; i++) {
        const Figure *figure = figure_at(figures, i);
        if (!figure || figure->hidden || (only_solid && figure->kind != FIGURE_THING) ||
            !ray_meets(figure->bounds, from, direction, reach))
            continue;
        for (int copy = 0; copy < figure->things.count; copy++) {
            const Thing *thing = &figure->things.items[copy];
            if ((only_solid && (thing->goal || thing->checkpoint || thing->teleport)) ||
                (figure->kind == FIGURE_THING && figures_cut(figures, thing)))
                continue;
            for (int shape = 0; shape < thing_shape_count(thing); shape++) {
                Solid solid = thing_solid(thing, thing_shape(thing, shape), thing->pose);
                Gap hit;
                if (solid_ray(&solid, from, direction, reach, 0, &hit) && hit.distance > 0) {
                    reach = hit.distance;
                    pick = (Pick){i, v3_add_scaled(from, direction, reach), hit.normal};
                }
            }
        }
    }
    return pick;
}
