/* The level as it is written, drawn thing by thing with nothing baked. */
#include "editor/space/parts.h"
#include "scene/bearing.h"
#include "scene/scene.h"
#include "world/dynamics.h"

static const struct {
    int dressed, drawn; /* the most things in a frame, in full and as plain boxes */
    int outlined;
} budget = {.dressed = 250, .drawn = 2500, .outlined = 300};

enum { SIZE_CLASSES = 64 };

/* How large a thing looks, on a scale on which each step is a fifth larger. */
static int size_class(const Space *space, Vec3 centre, double radius)
{
    double apparent = radius / greater(v3_distance(centre, space->camera.eye), 1e-3);
    return (int)clamp(SIZE_CLASSES + 4 * log2(apparent), 0, SIZE_CLASSES - 1);
}

/* In a crowd, those that look largest are dressed, the next are plain, and the rest are left out.
 */
typedef struct Crowd {
    int counts[SIZE_CLASSES];
    bool counted;
    int least_dressed, least_drawn;
} Crowd;

static int least_class(const Crowd *crowd, int most)
{
    int class = SIZE_CLASSES - 1;
    for (int sum = crowd->counts[class]; class > 0 && sum + crowd->counts[class - 1] <= most;)
        sum += crowd->counts[--class];
    return class;
}

static void draw_plainly(Renderer *renderer, const Thing *thing, Pose pose)
{
    Bounds bounds = thing_bounds(thing, pose);
    Color tint = thing->goal          ? COLOR_GOAL
                 : thing->deadly      ? COLOR_DEADLY
                 : thing->color.a > 0 ? thing->color
                                      : rgb(0x8d9099);
    Prop prop = {.at = pose.at,
                 .turn = pose.turn,
                 .size = thing->size,
                 .tint = tint,
                 .flags = PROP_DISTANT | PROP_NO_BEVEL};
    if (thing->shape == SHAPE_COMPOUND)
        prop = (Prop){.at = bounds_centre(bounds), .size = bounds_size(bounds), .tint = tint};
    else if (thing->shape != SHAPE_BOX)
        prop = (Prop){FORM_CAPSULE, pose.at, pose.turn, shape_size(thing), .tint = tint};
    renderer_prop(renderer, &prop);
}

static void draw_charge(const Space *space, const Thing *thing, Pose pose, Charge charge)
{
    Renderer *renderer = space->shop->kit->renderer;
    if (charge == CHARGE_NONE)
        return;
    Bounds own = thing_bounds(thing, (Pose){.turn = QUAT_IDENTITY});
    Pose middle = {pose_to_world(pose, bounds_centre(own)), pose.turn};
    scene_mark_charge(renderer, middle, bounds_size(own), charge);
    if (space->shows_bubbles)
        scene_mark_bubble(renderer, thing, pose, color_fade(charge_color(charge), 0.45F));
}

/* In play, arrows and conveyors show their way by moving. */
static void draw_direction(Renderer *renderer, const Thing *thing, Pose pose)
{
    Vec3 up = quat_apply(pose.turn, v3(0, 1, 0));
    Vec3 way = v3_length(thing->belt) > 0 ? v3_unit(thing->belt) : v3(0, 0, 1);
    renderer_sprite(renderer,
                    &(Sprite){SPRITE_CHEVRON, v3_add_scaled(pose.at, up, thing->size.y / 2 + 0.05),
                              0.4 * lesser(thing->size.x, thing->size.z), THEME_WARNING,
                              .normal = up, .along = quat_apply(pose.turn, way)});
}

static void sketch(const Space *space, const Thing *thing, Pose pose, bool plays, Charge charge)
{
    Renderer *renderer = space->shop->kit->renderer;
    if (plays && thing->enemy != ENEMY_NONE && space->rules->draw_enemy)
        space->rules->draw_enemy(renderer, thing, pose, charge);
    else
        scene_sketch(renderer, space->sky, thing, pose, plays);
}

static void draw_thing(const Space *space, Crowd *crowd, const Thing *thing, Pose pose, bool plays,
                       Charge charge)
{
    Renderer *renderer = space->shop->kit->renderer;
    double radius = thing->shape == SHAPE_COMPOUND
                        ? v3_length(bounds_size(thing_bounds(thing, pose)))
                        : v3_length(thing->size) / 2 + thing->radius + thing->length / 2;
    if (!renderer_sees(renderer, pose.at, radius + (charge ? thing->field : 0)) ||
        figures_cut(&space->figures, thing))
        return;
    int class = size_class(space, pose.at, radius);
    if (!crowd->counted) {
        crowd->counts[class]++;
    } else if (class >= crowd->least_dressed) {
        sketch(space, thing, pose, plays, charge);
        draw_charge(space, thing, pose, charge);
        if (thing->look == LOOK_ARROW || v3_length(thing->belt) > 0)
            draw_direction(renderer, thing, pose);
    } else if (class >= crowd->least_drawn) {
        draw_plainly(renderer, thing, pose);
    }
}

static void outline(const Space *space, const Figure *figure, Vec3 shift, Color color, double width)
{
    const Thing *thing = figure->things.items;
    bool is_one_box = figure->things.count == 1 && thing->shape == SHAPE_BOX;
    Pose pose = is_one_box ? thing->pose : (Pose){bounds_centre(figure->bounds), QUAT_IDENTITY};
    Vec3 size = is_one_box ? thing->size : bounds_size(figure->bounds);
    pose.at = v3_add(pose.at, shift);
    guides_box(space, pose, v3_scale(size, 0.5), width, color);
}

static void draw_start(const Space *space, Vec3 at)
{
    Renderer *renderer = space->shop->kit->renderer;
    double facing =
        radians(*(const double *)manuscript_value(space->shop->sheet->manuscript, "facing"));
    Vec3 ahead = way_along(facing), half = space->rules->player->half;
    renderer_prop(renderer, &(Prop){.at = at, .size = v3_scale(half, 2), .surface = SURFACE_CUBE});
    renderer_sprite(renderer,
                    &(Sprite){SPRITE_CHEVRON,
                              v3_add_scaled(v3(at.x, at.y - half.y + 0.05, at.z), ahead, 1.5), 0.7,
                              THEME_ACCENT, .normal = {0, 1, 0}, .along = ahead});
}

static void draw_marker(const Space *space, const Figure *figure, Vec3 at)
{
    Renderer *renderer = space->shop->kit->renderer;
    const Light *light =
        figure->passage->property->item->schema == &light_schema ? figure->passage->value : NULL;
    if (light)
        renderer_light(renderer, (PointLight){at, light->color, light->reach, light->power});
    renderer_prop(renderer,
                  &(Prop){light ? FORM_SPHERE : FORM_CONE, at, .size = figure->things.items->size,
                          .tint = light ? light->color : THEME_WARNING, .glow = 1,
                          .flags = PROP_NO_SHADOW});
}

static void draw_figures(Space *space, Crowd *crowd)
{
    const Sheet *sheet = space->shop->sheet;
    for (int i = 0; i < sheet->manuscript->passages.count; i++) {
        const Figure *figure = figure_at(&space->figures, i);
        bool plays = figure && !(figure->passage->property->flags & COSMETIC);
        if (!figure || figure->hidden || (space->live && plays))
            continue;
        Vec3 shift = sheet_is_selected(sheet, i) ? space->drag.shift : v3(0, 0, 0);
        for (int copy = 0; figure->kind == FIGURE_THING && copy < figure->things.count; copy++) {
            const Thing *thing = &figure->things.items[copy];
            draw_thing(space, crowd, thing, (Pose){v3_add(thing->pose.at, shift), thing->pose.turn},
                       plays, thing->charge);
        }
        if (crowd->counted && figure->kind == FIGURE_START)
            draw_start(space, v3_add(figure->at, shift));
        if (crowd->counted && figure->kind == FIGURE_MARKER)
            draw_marker(space, figure, v3_add(figure->at, shift));
    }
}

static void draw_live(const Space *space, Crowd *crowd)
{
    const Level *level = space->live_level;
    const Dynamics *dynamics =
        (const void *)((const char *)level->definition + space->rules->dynamics_offset);
    const DynamicsState *state =
        (const void *)((const char *)space->live->state + space->rules->state_offset);
    for (int i = 0; i < dynamics->world->things.count; i++)
        if (!dynamics_is_gone(dynamics, state, i))
            draw_thing(space, crowd, &dynamics->world->things.items[i],
                       dynamics_pose(dynamics, state, i), true,
                       dynamics_charge(dynamics, state, i));
    if (crowd->counted)
        draw_start(space, level->game->locate(level->definition, space->live->state));
}

static void outline_selection(Space *space)
{
    const Sheet *sheet = space->shop->sheet;
    int faulty = sheet->faulty && sheet->checked_version == sheet->manuscript->version
                     ? manuscript_passage_of_line(sheet->manuscript, sheet->fault.line)
                     : -1;
    if (faulty >= 0 && figure_at(&space->figures, faulty))
        outline(space, figure_at(&space->figures, faulty), v3(0, 0, 0), THEME_BAD, 4);
    if (space->pick.passage >= 0 && space->drag.kind == DRAG_NONE && space->hot_handle < 0 &&
        !space->placing && space->mode != SPACE_DRAW)
        outline(space, figure_at(&space->figures, space->pick.passage), v3(0, 0, 0),
                color_fade(THEME_TEXT, 0.45F), 1.3);
    Figure all = {.things = {&(Thing){.shape = SHAPE_GROUP}, 1}};
    if (sheet_selected_count(sheet) > budget.outlined &&
        figures_bounds(&space->figures, true, &all.bounds)) {
        outline(space, &all, space->drag.shift, THEME_WARNING, 2);
        return;
    }
    for (int i = -1; (i = sheet_next_selected(sheet, i)) >= 0;)
        if (figure_at(&space->figures, i))
            outline(space, figure_at(&space->figures, i), space->drag.shift, THEME_WARNING, 2);
}

static void draw_unborn(Space *space)
{
    Renderer *renderer = space->shop->kit->renderer;
    Bounds box = space->drag.box;
    if (space->drag.kind == DRAG_BOX && space->drag.moved)
        renderer_phantom(renderer, &(Prop){.at = bounds_centre(box),
                                           .size = bounds_size(box),
                                           .tint = color_fade(THEME_WARNING, 0.5F)});
    if (!space->placing || !space->has_ground)
        return;
    Vec3 at = pointer_rest(space, space->ghost.bounds);
    for (int i = 0; i < space->ghost.things.count; i++) {
        const Thing *thing = &space->ghost.things.items[i];
        sketch(space, thing, (Pose){v3_add(thing->pose.at, at), thing->pose.turn}, true,
               thing->charge);
    }
}

void picture_draw(Space *space)
{
    const Kit *kit = space->shop->kit;
    const Manuscript *manuscript = space->shop->sheet->manuscript;
    PixelBox box = canvas_viewport(kit->canvas);
    space->sky = *(const Sky *)manuscript_value(manuscript, "sky");
    Atmosphere air = scene_atmosphere(
        space->sky, *(const double *)manuscript_value(manuscript, "facing"), space->bounds.least.y);
    /* A maker needs to see further, and into more corners, than a player does. */
    air.haze_distance *= 3;
    air.mist_depth = 0;
    air.ambient = color_mix(air.ambient, rgb(0xd0d4e0), 0.3F);
    canvas_flush(kit->canvas);
    renderer_set_viewport(kit->renderer, box);
    renderer_begin(kit->renderer, &(Frame){.camera = space->camera,
                                           .atmosphere = &air,
                                           .quality = (Quality)lesser_int(
                                               (int)kit->preferences.quality, QUALITY_MEDIUM)});
    Crowd crowd = {0};
    for (int pass = 0; pass < 2; pass++) {
        draw_figures(space, &crowd);
        if (space->live)
            draw_live(space, &crowd);
        crowd.least_dressed = least_class(&crowd, budget.dressed);
        crowd.least_drawn = least_class(&crowd, budget.drawn);
        crowd.counted = true;
    }
    draw_unborn(space);
    guides_draw(space);
    renderer_end(kit->renderer);
    if (!space->live)
        outline_selection(space);
    labels_draw(space);
    handles_draw(space);
}
