#include "editor/space/parts.h"
#include "scene/bearing.h"
#include "stage/bindings.h"
#include "world/unfold.h"

#include <string.h>

static const struct {
    double pitch;        /* radians, at first */
    double first_view;   /* m from the start that is in sight at first */
    double grid_reach;   /* m within which the empty grid can be pointed at */
    double live_seconds; /* of each frame that the physics may take */
} tuning = {.pitch = 0.62, .first_view = 40, .grid_reach = 400, .live_seconds = 0.02};

bool space_on_plane(const Space *space, Vec3 point, Vec3 normal, Vec3 *at)
{
    double slope = v3_dot(space->ray, normal);
    double distance =
        fabs(slope) > 1e-9 ? v3_dot(v3_sub(point, space->camera.eye), normal) / slope : -1;
    *at = v3_add_scaled(space->camera.eye, space->ray, distance);
    return distance > 0 && distance < tuning.grid_reach + 4 * v3_distance(point, space->camera.eye);
}

bool space_project(const Space *space, Vec3 point, Vec2 *on_screen)
{
    return camera_project(&space->camera, space->size, point, on_screen);
}

bool space_flatten(const Space *space, Vec3 from, Vec3 to, Vec2 ends[2])
{
    Vec3 ahead = v3_unit(v3_sub(space->camera.target, space->camera.eye));
    double a = v3_dot(v3_sub(from, space->camera.eye), ahead) - 0.1,
           b = v3_dot(v3_sub(to, space->camera.eye), ahead) - 0.1;
    Vec3 crossing = (a < 0) != (b < 0) ? v3_lerp(from, to, a / (a - b)) : from;
    return (a >= 0 || b >= 0) && space_project(space, a < 0 ? crossing : from, &ends[0]) &&
           space_project(space, b < 0 ? crossing : to, &ends[1]);
}

int space_only_thing(const Space *space)
{
    const Sheet *sheet = space->shop->sheet;
    int first = sheet_next_selected(sheet, -1);
    return thing_in(sheet->manuscript, first) && sheet_next_selected(sheet, first) < 0 ? first : -1;
}

void space_set_live(Space *space, bool live)
{
    ff_run_close(space->live);
    ff_level_close(space->live_level);
    space->live = NULL;
    space->live_level = NULL;
    const Level *level = live ? sheet_settle(space->shop->sheet) : NULL;
    if (!level)
        return;
    space->live_level = level_copy(level);
    space->live = ff_run_start(space->live_level, 0);
    space->live_owed = 0;
}

static void run_live(Space *space)
{
    double until = clock_seconds() + tuning.live_seconds;
    for (space->live_owed += space->shop->seconds; space->live_owed >= TICK_SECONDS;
         space->live_owed -= TICK_SECONDS)
        if (clock_seconds() < until && space->live->outcome == FF_PLAYING)
            ff_run_step(space->live, &(Command){0}, &(Error){0});
    space->shop->moving = true;
}

void space_choose_stock(Space *space, const Stock *stock)
{
    Figure *ghost = &space->ghost;
    arena_release(&ghost->arena);
    *ghost = (Figure){.bounds = bounds_around(v3(0, 0, 0), v3(1.5, 1.5, 1.5))};
    space->placing = stock;
    if (!stock)
        return;
    space->mode = SPACE_MOVE;
    space_set_live(space, false);
    Error error;
    Thing thing;
    const Node *node =
        document_parse(arena_format(&ghost->arena, "{%s}", stock->keys), &ghost->arena, &error);
    if (node && schema_read(&thing_schema, node, &thing, &ghost->arena, &error) &&
        things_unfold((ThingList){&thing, 1}, &ghost->things, &ghost->arena, &error))
        ghost->bounds = thing_bounds(ghost->things.items, ghost->things.items->pose);
}

static void follow_level(Space *space)
{
    const Manuscript *manuscript = space->shop->sheet->manuscript;
    if (space->version == manuscript->version)
        return;
    space->version = manuscript->version;
    figures_bounds(&space->figures, false, &space->bounds);
    space->figures.shell = space->bounds;
    space->figures.cuts_away = *(const Sky *)manuscript_value(manuscript, "sky") == SKY_INDOORS;
    space->grid_height =
        ((const Vec3 *)manuscript_value(manuscript, "start"))->y - space->rules->player->half.y;
    space->grid_height = round(space->grid_height * 2) / 2;
    if (space->live)
        space_set_live(space, true);
}

static void name_flying_keys(Space *space)
{
    Binding keys = binding_parse("key:W key:A key:S key:D key:Q key:E", NULL);
    for (int i = 0; i < keys.count; i++)
        text_add(&space->flying_keys, "%s ", key_glyph(keys.keys[i]).text);
}

void *space_open(Workshop *shop)
{
    Space *space = NEW(Space, 1);
    const Manuscript *manuscript = shop->sheet->manuscript;
    space->shop = shop;
    space->rules = shop->table->rules;
    space->figures = (Figures){.sheet = shop->sheet, .player_half = space->rules->player->half};
    space->snap = 3;
    space->shows_bubbles = true;
    double facing = radians(*(const double *)manuscript_value(manuscript, "facing"));
    space->eye = (Eye){.yaw = facing - 0.35, .pitch = tuning.pitch};
    name_flying_keys(space);
    follow_level(space);
    Vec3 start = *(const Vec3 *)manuscript_value(manuscript, "start");
    Bounds near =
        bounds_around(start, v3(tuning.first_view, tuning.first_view / 4, tuning.first_view));
    near = (Bounds){v3_greater(near.least, space->bounds.least),
                    v3_lesser(near.most, space->bounds.most)};
    /* An open level needs room ahead of the start to build in. */
    Vec3 ahead = v3_add_scaled(start, way_along(facing), space->figures.cuts_away ? 0 : 16);
    eye_frame(space, bounds_join(near, bounds_around(ahead, v3(4, 1, 4))));
    return space;
}

void space_close(void *tool)
{
    Space *space = tool;
    space_set_live(space, false);
    space_choose_stock(space, NULL);
    figures_free(&space->figures);
    free(space->flying_keys.text);
    free(space);
}

static void aim(Space *space)
{
    space->camera = eye_camera(&space->eye);
    space->figures.eye = space->eye.at;
    space->ray = camera_ray(&space->camera, space->size, space->pointer);
}

static void feel(Space *space)
{
    space->pick = space->ground = (Pick){.passage = -1, .normal = {0, 1, 0}};
    space->has_ground = false;
    if (!space->hovered)
        return;
    space->pick = figures_pick(&space->figures, space->camera.eye, space->ray, false);
    Pick solid = figures_pick(&space->figures, space->camera.eye, space->ray, true);
    space->has_ground = solid.passage >= 0 || space_on_plane(space, v3(0, space->grid_height, 0),
                                                             v3(0, 1, 0), &space->ground.at);
    space->ground = solid.passage >= 0 ? solid : space->ground;
}

static void give_hints(const Space *space)
{
    Workshop *shop = space->shop;
    const char *by_mode[SPACE_MODES] = {
        _("Select; drag the selection or its arrows"), _("Select a thing, and drag its knobs"),
        _("Select, and drag a ring"), _("Drag out a box on any surface"),
        _("A plate, then its door; a teleporter, then its exit")};
    workshop_hint(shop, "mouse:left",
                  space->placing ? _("Place it; with Shift, keep placing") : by_mode[space->mode]);
    if (space->drag.kind != DRAG_NONE) {
        if (space->drag.kind == DRAG_BOX)
            workshop_hint(shop, "mouse:wheel", _("Thickness"));
        if (space->drag.kind == DRAG_HANDLE && space->drag.handle.kind >= HANDLE_WAYPOINT)
            workshop_hint(shop, "key:Shift", _("Up and down"));
        if (space->drag.kind == DRAG_HANDLE && space->drag.handle.kind == HANDLE_RING)
            workshop_hint(shop, "key:Ctrl", _("By single degrees"));
        workshop_hint(shop, "key:Escape", _("Cancel"));
        return;
    }
    workshop_hint(shop, "mouse:right", _("Orbit"));
    workshop_hint(shop, "mouse:middle", _("Pan"));
    workshop_hint(shop, "mouse:wheel", _("Zoom"));
    workshop_hint(shop, space->flying_keys.text, _("Fly"));
    workshop_hint(shop, "key:Shift key:P", _("Play from the pointer"));
}

void space_work(void *tool, Vec2 pointer, bool hovered)
{
    Space *space = tool;
    space->size = canvas_size(space->shop->kit->canvas);
    space->pointer = pointer;
    space->hovered = hovered;
    follow_level(space);
    aim(space);
    feel(space);
    eye_steer(space);
    aim(space);
    handles_lay_out(space);
    keys_work(space);
    unsigned version = space->version;
    pointer_work(space);
    follow_level(space);
    if (space->version != version || space->shop->moving)
        feel(space);
    handles_lay_out(space);
    if (space->live)
        run_live(space);
    picture_draw(space);
    give_hints(space);
}

bool space_hides(const Schema *schema, const void *record, const Property *property)
{
    if (schema != &thing_schema)
        return property->item == &thing_item ||
               (property->item && property->item->schema == &light_schema);
    static const struct {
        const char *key;
        unsigned shapes;
    } owners[] = {{"size", 1 << SHAPE_BOX},
                  {"radius", 1 << SHAPE_SPHERE | 1 << SHAPE_CAPSULE},
                  {"length", 1 << SHAPE_CAPSULE},
                  {"parts", 1 << SHAPE_COMPOUND},
                  {"things", 1 << SHAPE_GROUP},
                  {"shape", ~0U},
                  {"at", ~0U},
                  {"turn", ~0U},
                  {"repeat", ~0U}};
    const Thing *thing = record;
    unsigned shapes = ~(1U << SHAPE_GROUP);
    for (int i = 0; i < COUNT_OF(owners); i++)
        shapes = strcmp(owners[i].key, property->key) == 0 ? owners[i].shapes : shapes;
    return !(shapes & 1U << thing->shape) && !node_get(thing->origin, property->key);
}

void space_mend(void *tool, int passage, const char *path)
{
    arrange_mend(((Space *)tool)->shop->sheet->manuscript, passage, path);
}

bool space_start_here(void *tool)
{
    Space *space = tool;
    Manuscript *manuscript = space->shop->sheet->manuscript;
    if (space->ground.passage < 0)
        return false;
    /* Far enough out that the player's box clears a slope too. */
    Vec3 normal = space->ground.normal;
    double clearance = v3_dot(space->rules->player->half, v3_abs(normal)) + 0.01;
    manuscript_set_vector(manuscript, AT_LEVEL, "start",
                          v3_add_scaled(space->ground.at, normal, clearance));
    manuscript_set_number(manuscript, AT_LEVEL, "facing",
                          round(wrap_angle(space->eye.yaw) * 180 / PI));
    return true;
}
