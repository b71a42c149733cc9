/* Words and arrows on the canvas, which nothing hides: names, links, routes and measures. */
#include "editor/space/parts.h"
#include "scene/scene.h"
#include "world/roles.h"

#include <string.h>

static const double label_reach = 90; /* m */

static void tag(Space *space, Vec3 at, Color color, const char *text)
{
    Canvas *canvas = space->shop->kit->canvas;
    TextStyle style = {
        .size = 14, .color = color, .weight = WEIGHT_BOLD, .align = ALIGN_CENTRE, .width = 220};
    Vec2 place;
    if (!space_project(space, at, &place))
        return;
    place.y -= 16;
    Rect box = rect_around(place, canvas_text_width(canvas, style, text) + 14, 22);
    /* It climbs over any tag that is in its way. */
    for (int i = 0; i < space->tag_count; i++)
        if (rect_common(box, space->tags[i]).w * rect_common(box, space->tags[i]).h > 0)
            box.y = space->tags[i].y - box.h - 1;
    if (space->tag_count < MOST_TAGS)
        space->tags[space->tag_count++] = box;
    place = rect_centre(box);
    canvas_round_rect(canvas, box, 11, color_fade(THEME_BACKGROUND, 0.72F));
    canvas_text(canvas, place, style, text);
}

static void draw_link(Space *space, const char *id, Vec3 other, bool leads_to_id, Color color)
{
    const Manuscript *manuscript = space->shop->sheet->manuscript;
    for (int i = 0; id && i < manuscript->passages.count; i++) {
        const Figure *figure = figure_at(&space->figures, i);
        for (int copy = 0; figure && copy < figure->things.count; copy++) {
            const Thing *thing = &figure->things.items[copy];
            Vec2 ends[2];
            if (thing->id && strcmp(thing->id, id) == 0 &&
                space_flatten(space, thing->pose.at, other, ends))
                canvas_arrow(space->shop->kit->canvas, ends[leads_to_id], ends[!leads_to_id], 3,
                             color);
        }
    }
}

static const char *name_of(const Thing *thing)
{
    if (thing->id || thing->goal)
        return thing->id ? thing->id : _("Goal");
    if (thing->enemy != ENEMY_NONE)
        return schema_find(&thing_schema, "enemy")->keywords[thing->enemy];
    return thing->plate > 0 ? _("Plate") : thing_is_railed(thing) ? _("Door") : NULL;
}

/* Returns whether it drew anything. */
static bool label_thing(Space *space, const Thing *thing)
{
    bool named =
        name_of(thing) && (thing->goal || v3_distance(thing->pose.at, space->eye.at) < label_reach);
    for (int i = 0; i < thing->needs.count; i++)
        draw_link(space, thing->needs.items[i], thing->pose.at, false, THEME_GOOD);
    draw_link(space, thing->teleport, thing->pose.at, true, COLOR_TELEPORT);
    if (named)
        tag(space, v3(thing->pose.at.x, thing_bounds(thing, thing->pose).most.y, thing->pose.at.z),
            thing->goal    ? COLOR_GOAL
            : thing->enemy ? THEME_BAD
                           : THEME_TEXT,
            name_of(thing));
    return named || thing->needs.count || thing->teleport;
}

static void label_routes(Space *space)
{
    const Finder *finder = &space->shop->finder;
    for (int i = 0; finder_is_about(finder, space->shop->sheet->level) && i < finder->route_count;
         i++) {
        const Route *route = &finder->routes[i];
        int count = route->replay ? route->replay->track.count : 0;
        char text[160];
        if (count == 0)
            continue;
        snprintf(text, sizeof text, "%s %s", route->style ? route->style : "",
                 text_of_time(route->replay->ticks * TICK_SECONDS).text);
        if (route->verdict == VERDICT_YES)
            tag(space, route->replay->track.items[count * (i + 1) / (MOST_ROUTES + 1)],
                route_color(i), text);
        else
            tag(space, route->replay->track.items[count - 1], THEME_BAD,
                _("The search got this far"));
    }
}

static void label_drag(const Space *space)
{
    Canvas *canvas = space->shop->kit->canvas;
    const Drag *drag = &space->drag;
    TextStyle style = {
        .size = 18, .color = THEME_TEXT, .weight = WEIGHT_BOLD, .tabular = true, .shadow = true};
    Vec2 at = v2_add(space->pointer, v2(20, 24));
    Vec3 size = bounds_size(drag->box);
    if (!drag->moved)
        return;
    if (drag->kind == DRAG_MARQUEE) {
        canvas_rect(canvas, rect_between(drag->from, space->pointer),
                    color_fade(THEME_ACCENT, 0.15F));
        canvas_round_rect_outline(canvas, rect_between(drag->from, space->pointer), 0, 1.5,
                                  THEME_ACCENT);
    } else if (drag->kind == DRAG_BOX) {
        guides_box(space, (Pose){bounds_centre(drag->box), QUAT_IDENTITY}, v3_scale(size, 0.5), 2,
                   THEME_WARNING);
        canvas_textf(canvas, at, style, "%g × %g × %g m", size.x, size.y, size.z);
    } else if (drag->handle.kind == HANDLE_RING || drag->handle.kind == HANDLE_FACE) {
        canvas_textf(canvas, at, style, drag->handle.kind == HANDLE_RING ? "%+g°" : "%+g m",
                     drag->amount);
    } else if (drag->handle.kind != HANDLE_WAYPOINT) {
        canvas_textf(canvas, at, style, "%g, %g, %g m", drag->shift.x + 0.0, drag->shift.y + 0.0,
                     drag->shift.z + 0.0);
    }
}

void labels_draw(Space *space)
{
    const Manuscript *manuscript = space->shop->sheet->manuscript;
    space->tag_count = 0;
    for (int i = 0, labels = 0; !space->live && i < manuscript->passages.count; i++) {
        const Figure *figure = figure_at(&space->figures, i);
        if (!figure || figure->hidden)
            continue;
        if (figure->kind == FIGURE_START)
            tag(space, v3(figure->at.x, figure->bounds.most.y, figure->at.z), THEME_ACCENT,
                _("Start"));
        ThingList things = figure->things;
        for (int copy = 0; copy < things.count && labels < MOST_TAGS; copy++)
            labels += label_thing(space, &things.items[copy]);
    }
    const Thing *source = thing_in(manuscript, space_only_thing(space));
    Vec2 from;
    if (space->mode == SPACE_LINK && thing_starts_links(source) && space->hovered &&
        space_project(space, source->at, &from))
        canvas_dashes(space->shop->kit->canvas, from, space->pointer, 2.5, 7, THEME_WARNING);
    label_routes(space);
    label_drag(space);
}
