/* The picture for `study`: the level from above, with each route on it. */
#include "engine/tools.h"
#include "games/cube/rules/cube.h"
#include "games/cube/view/extras.h"
#include "render/plot.h"
#include "ui/theme.h"

/* The level's longer side runs across the page. */
typedef struct Map {
    Canvas *canvas;
    const World *world;
    Vec2 centre;
    double scale;
    bool long_in_z;
} Map;

static Vec2 on_map(const Map *map, Vec3 at)
{
    Vec3 offset = v3_sub(at, bounds_centre(map->world->bounds));
    return v2_add_scaled(
        map->centre, map->long_in_z ? v2(offset.z, -offset.x) : v2(offset.x, offset.z), map->scale);
}

static Map map_in(Canvas *canvas, const World *world, Rect box)
{
    Vec3 size = bounds_size(world->bounds);
    double across = greater(size.x, size.z), down = lesser(size.x, size.z);
    return (Map){canvas, world, rect_centre(box), lesser(box.w / across, box.h / down),
                 size.z > size.x};
}

static Color color_of(const World *world, const Piece *piece)
{
    unsigned mask = world->masks[piece->thing];
    double height = (solid_bounds(&piece->solid).most.y - world->bounds.least.y) /
                    (world->bounds.most.y - world->bounds.least.y);
    if (mask & (IS_GOAL | IS_CHECKPOINT | IS_TELEPORTER))
        return color_fade(mask & IS_GOAL         ? THEME_GOOD
                          : mask & IS_CHECKPOINT ? THEME_WARNING
                                                 : rgb(0xb58cff),
                          0.6F);
    if (mask & IS_DEADLY)
        return color_fade(THEME_BAD, 0.3F);
    return mask & IS_BOUNCY ? rgb(0x3f8f8a)
                            : color_mix(rgb(0x283048), rgb(0x7884a6), (float)height);
}

static void draw_piece(const Map *map, const Piece *piece)
{
    const Solid *solid = &piece->solid;
    Color color = color_of(map->world, piece);
    if (solid->radius > 0) {
        Vec3 spine = v3_scale(solid->axes.y, solid->half.y);
        canvas_line(map->canvas, on_map(map, v3_sub(solid->at, spine)),
                    on_map(map, v3_add(solid->at, spine)), 2 * solid->radius * map->scale, color);
        return;
    }
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        Vec3 local = {i == 0 || i == 3 ? -solid->half.x : solid->half.x, 0,
                      i < 2 ? -solid->half.z : solid->half.z};
        corners[i] = on_map(map, v3_add(solid->at, basis_to_world(&solid->axes, local)));
    }
    canvas_polygon(map->canvas, corners, 4, color);
    canvas_polygon_outline(map->canvas, corners, 4, 1,
                           map->world->masks[piece->thing] & IS_MOVING ? THEME_TEXT
                                                                       : THEME_BACKGROUND);
}

static int by_height(const void *first, const void *second)
{
    const Piece *a = *(const Piece *const *)first, *b = *(const Piece *const *)second;
    double above = solid_bounds(&a->solid).most.y - solid_bounds(&b->solid).most.y;
    return above != 0 ? (above > 0) - (above < 0) : a->thing - b->thing;
}

static void draw_level(const Map *map)
{
    const World *world = map->world;
    int count = world->fixed.count + world->movers.count;
    const Piece **pieces = NEW(const Piece *, count);
    for (int i = 0; i < count; i++)
        pieces[i] = i < world->fixed.count ? &world->fixed.items[i]
                                           : &world->movers.items[i - world->fixed.count];
    qsort(pieces, (size_t)count, sizeof *pieces, by_height);
    for (int i = 0; i < count; i++)
        draw_piece(map, pieces[i]);
    free(pieces);
}

static Vec2 point_of(const Map *map, const json_t *at)
{
    return on_map(map, v3(json_number_value(json_array_get(at, 0)), 0,
                          json_number_value(json_array_get(at, 2))));
}

static void draw_route(const Map *map, const json_t *points, Color color)
{
    for (size_t i = 1; i < json_array_size(points); i++) {
        Vec2 from = point_of(map, json_array_get(points, i - 1)),
             to = point_of(map, json_array_get(points, i));
        if (v2_distance(from, to) > 10 * map->scale)
            canvas_dashes(map->canvas, from, to, 1, 5, color);
        else
            canvas_line(map->canvas, from, to, 2.5, color);
    }
}

static void draw_entry(const Map *map, Rect box, const json_t *route, int number)
{
    Color color = plot_color(number);
    const json_t *hardest = json_object_get(route, "hardest_jump_to");
    TextStyle label = theme_text(TEXT_LABEL, 1);
    label.color = color;
    canvas_textf(map->canvas, v2(box.x, box.y + 12), label, "%d  %s, %.2f s", number + 1,
                 json_string_value(json_object_get(route, "style")),
                 report_number(route, "seconds"));
    if (!json_is_array(hardest))
        return;
    canvas_textf(map->canvas, v2(box.x, box.y + 36), theme_text(TEXT_SMALL, 1),
                 "hardest jump: %.0f ms to press in", report_number(route, "hardest_jump_ms"));
    Vec2 at = point_of(map, hardest);
    canvas_circle(map->canvas, at, 10, color);
    canvas_textf(
        map->canvas, at,
        (TextStyle){
            .size = 14, .color = THEME_BACKGROUND, .weight = WEIGHT_HEAVY, .align = ALIGN_CENTRE},
        "%d", number + 1);
}

void cube_draw_study(Canvas *canvas, const Level *level, const json_t *report)
{
    const json_t *routes = json_object_get(report, "routes");
    int count = (int)json_array_size(routes);
    Rect page = plot_page(canvas, level->header->name,
                          count ? "The different ways that were found, from above. A number marks "
                                  "where each one's hardest jump lands."
                                : "No way was found. The line shows how far the search got.");
    Rect legend = rect_cut_bottom(&page, count > 4 ? 112 : 52, SPACE_M);
    Map map = map_in(canvas, level->definition, page);
    draw_level(&map);
    draw_route(&map, json_object_get(report, "plot_nearest"), THEME_WARNING);
    for (int i = count - 1; i >= 0; i--)
        draw_route(&map, json_object_get(json_array_get(routes, (size_t)i), "plot"), plot_color(i));
    canvas_ring(canvas, on_map(&map, map.world->start), 7, 3, THEME_TEXT);
    for (int i = count - 1; i >= 0; i--)
        draw_entry(&map, rect_cell(legend, 4, 52, SPACE_S, i), json_array_get(routes, (size_t)i),
                   i);
}
