/* What is drawn only for the maker: the grid, paths, jump arcs and routes. */
#include "editor/space/parts.h"
#include "scene/bearing.h"

enum { MOST_ARC_TICKS = 480, ARC_STRIDE = 6 };
static const double arc_drop = 8; /* m */

Color route_color(int route)
{
    static const unsigned colors[MOST_ROUTES] = {0x62dc9c, 0x5cc8ff, 0xc9a0ff};
    return rgb(colors[route]);
}

static void draw_over(const Space *space, Vec3 from, Vec3 to, double width, Color color)
{
    Vec2 ends[2];
    if (space_flatten(space, from, to, ends))
        canvas_line(space->shop->kit->canvas, ends[0], ends[1], width, color);
}

void guides_box(const Space *space, Pose pose, Vec3 half, double width, Color color)
{
    Bounds own = bounds_around(v3(0, 0, 0), half);
    Vec3 eye = pose_to_local(pose, space->camera.eye);
    for (int corner = 0; corner < 8; corner++)
        for (int axis = 0; axis < 3; axis++) {
            if (corner & 1 << axis)
                continue;
            Vec3 a = bounds_corner(own, corner), b = bounds_corner(own, corner | 1 << axis);
            bool seen = false;
            for (int face = 0; face < 3; face++)
                seen |=
                    face != axis && (v3_axis(eye, face) - v3_axis(a, face)) * v3_axis(a, face) > 0;
            draw_over(space, pose_to_world(pose, a), pose_to_world(pose, b), width,
                      color_fade(color, seen ? 1 : 0.25F));
        }
}

/* Its squares grow with the eye's height, and it fades toward its edge. */
static void draw_grid(const Space *space)
{
    enum { REACH = 12 };
    Renderer *renderer = space->shop->kit->renderer;
    double height = fabs(space->eye.at.y - space->grid_height),
           step = exp2(ceil(log2(greater(height / 8, 1))));
    Vec3 middle = v3_add_scaled(space->eye.at, way_along(space->eye.yaw), 1.6 * height);
    middle =
        v3(round(middle.x / step) * step, space->grid_height - 0.02, round(middle.z / step) * step);
    for (int line = -REACH; line <= REACH; line++)
        for (int axis = 0; axis < 2; axis++) {
            Vec3 along = axis ? v3(REACH * step, 0, 0) : v3(0, 0, REACH * step);
            Vec3 centre = v3_add(middle, axis ? v3(0, 0, line * step) : v3(line * step, 0, 0));
            Color color = color_fade(THEME_TEXT, 0.3F * (float)(1 - fabs((double)line) / REACH));
            RibbonPoint points[] = {{v3_sub(centre, along), 0.04 * step, color_fade(color, 0)},
                                    {centre, 0.04 * step, color},
                                    {v3_add(centre, along), 0.04 * step, color_fade(color, 0)}};
            renderer_ribbon(renderer, points, COUNT_OF(points), 0);
        }
}

static void draw_path(const Space *space, const Thing *thing, Vec3 shift)
{
    Renderer *renderer = space->shop->kit->renderer;
    const PointList *through = &thing->path.through;
    Vec3 start = v3_add(thing->pose.at, shift), last = start;
    for (int i = 0; i < through->count + (through->count && thing->path.loop); i++) {
        Vec3 next = i < through->count ? v3_add(start, through->items[i]) : start;
        renderer_line(renderer, last, next, 0.12, THEME_WARNING, 0.3F);
        if (i < through->count && thing->shape == SHAPE_BOX)
            renderer_phantom(renderer, &(Prop){.at = next,
                                               .turn = thing->pose.turn,
                                               .size = thing->size,
                                               .tint = color_fade(THEME_WARNING, 0.16F)});
        last = next;
    }
    if (v3_length(thing->door) > 0)
        renderer_line(renderer, start, v3_add(start, quat_apply(thing->pose.turn, thing->door)),
                      0.12, THEME_GOOD, 0.3F);
}

/* The game's own controller, jumping at top speed from the edge of a floor. */
static void draw_arc(const Space *space, Vec3 ahead, int held_ticks, Color color)
{
    const CharacterTuning *tuning = space->rules->player;
    Renderer *renderer = space->shop->kit->renderer;
    Obstacle floor = {
        .solid = solid_of(&(Thing){.size = {2, 1, 2}}, (Pose){v3(0, -0.5, 0), QUAT_IDENTITY})};
    Intent intent = {
        .gravity = *(const double *)manuscript_value(space->shop->sheet->manuscript, "gravity")};
    Character body = character_at(v3(0, tuning->half.y + 0.001, 0));
    for (int tick = 0; tick < 4; tick++)
        character_tick(&body, tuning, intent, (Obstacles){&floor, 1}, NULL);
    Vec3 origin = v3_sub(space->ground.at, body.at), last = space->ground.at;
    body.velocity = v3_scale(ahead, tuning->top_speed);
    intent.move = ahead;
    for (int tick = 0; tick < MOST_ARC_TICKS && last.y > space->ground.at.y - arc_drop; tick++) {
        intent.jump = tick < held_ticks;
        character_tick(&body, tuning, intent, (Obstacles){&floor, tick == 0}, NULL);
        Vec3 at = v3_add(origin, body.at);
        bool comes_level = last.y > space->ground.at.y && at.y <= space->ground.at.y;
        if (comes_level)
            renderer_sprite(renderer,
                            &(Sprite){SPRITE_RING, v3(at.x, space->ground.at.y + 0.04, at.z), 0.7,
                                      color, .normal = {0, 1, 0}});
        if (tick % ARC_STRIDE == ARC_STRIDE - 1 || comes_level) {
            renderer_line(renderer, last, at, 0.14,
                          color_fade(color, at.y < space->ground.at.y - 0.5 ? 0.5F : 1), 0);
            last = at;
        }
    }
}

static void draw_track(const Space *space, const Replay *replay, Color color)
{
    Renderer *renderer = space->shop->kit->renderer;
    const Vec3 *track = replay->track.items;
    /* A respawn or a teleport is a gap, not a line. */
    for (int i = 1; i < replay->track.count; i++)
        if (v3_distance(track[i - 1], track[i]) < 6 && v3_distance(track[i - 1], track[i]) > 0.01)
            renderer_line(renderer, track[i - 1], track[i], 0.2, color, 0);
}

void guides_draw(Space *space)
{
    const Workshop *shop = space->shop;
    const Manuscript *manuscript = shop->sheet->manuscript;
    draw_grid(space);
    for (int i = 0; i < manuscript->passages.count; i++) {
        const Figure *figure = figure_at(&space->figures, i);
        for (int copy = 0; figure && !figure->hidden && copy < lesser_int(figure->things.count, 64);
             copy++)
            draw_path(space, &figure->things.items[copy],
                      sheet_is_selected(shop->sheet, i) ? space->drag.shift : v3(0, 0, 0));
    }
    if (space->shows_arcs && space->ground.passage >= 0) {
        /* Toward the nearest eighth of a turn from where the eye looks, as gaps usually run. */
        double yaw = round(space->eye.yaw / (PI / 4)) * (PI / 4);
        draw_arc(space, way_along(yaw), 1, THEME_ACCENT);
        draw_arc(space, way_along(yaw), MOST_ARC_TICKS, THEME_TEXT);
    }
    if (shop->last_play)
        draw_track(space, shop->last_play, color_fade(THEME_TEXT, 0.55F));
    bool current = finder_is_about(&shop->finder, shop->sheet->level);
    for (int i = 0; i < shop->finder.route_count; i++) {
        const Route *route = &shop->finder.routes[i];
        Color color = route->verdict == VERDICT_YES ? route_color(i) : THEME_BAD;
        if (route->replay)
            draw_track(space, route->replay, color_fade(color, current ? 1 : 0.3F));
    }
}
