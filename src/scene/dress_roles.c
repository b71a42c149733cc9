/* One look for each thing that matters to the player, the same in every level. Each has a shape of
 * its own as well as a colour. */
#include "scene/dress.h"

#include "scene/scene.h"

static const Finish dark = {.surface = SURFACE_PAINT, .tint = COLOR_INIT(0x30343c)};
static const Finish stripes = {.surface = SURFACE_HAZARD};

Fitting as_gate(const Fitting *fitting)
{
    Fitting gate = fitting_facing(fitting, fitting->size.z > fitting->size.x);
    double lacking = greater(2.6 - gate.size.y, 0);
    gate.pose.at = fitting_point(&gate, v3(0, lacking / 2, 0));
    gate.size = v3(greater(gate.size.x, 2), gate.size.y + lacking, gate.size.z);
    return gate;
}

static void add_posts(const Fitting *gate, Color color)
{
    Vec3 size = gate->size;
    for (int side = -1; side <= 1; side += 2) {
        double x = side * (size.x / 2 + 0.1);
        fit(gate, FORM_BOX, v3(x, 0, 0), v3(0.26, size.y, 0.26), dark);
        fit(gate, FORM_BOX, v3(x, 0.2 - size.y / 2, 0), v3(0.5, 0.4, 0.5), dark);
        fit(gate, FORM_BOX, v3(x - side * 0.04, 0.1, 0), v3(0.24, size.y - 0.9, 0.3),
            shining(color));
    }
}

static void dress_goal(const Fitting *fitting)
{
    Fitting gate = as_gate(fitting);
    Finish chequer = {.surface = SURFACE_CHEQUER, .flags = PROP_NO_BEVEL};
    add_posts(&gate, COLOR_GOAL);
    fit(&gate, FORM_BOX, v3(0, gate.size.y / 2 + 0.4, 0), v3(gate.size.x + 0.8, 0.8, 0.4), chequer);
    fit(&gate, FORM_BOX, v3(0, -gate.size.y / 2, 0),
        v3(gate.size.x, 0.07, lesser(gate.size.z, 1.2)), flagged(chequer, PROP_SKIN));
    fit_lamp(fitting, v3(0, 0, 0), COLOR_GOAL, 7 + gate.size.x, 0.8);
}

static void dress_checkpoint(const Fitting *fitting)
{
    Fitting gate = as_gate(fitting);
    add_posts(&gate, COLOR_CHECKPOINT);
    fit_lamp(fitting, v3(0, 0, 0), COLOR_CHECKPOINT, 5 + gate.size.x / 2, 0.4);
}

static void dress_deadly(const Fitting *fitting, const Thing *shape)
{
    Vec3 size = fitting->size;
    fit(fitting, shape->shape == SHAPE_BOX ? FORM_BOX : FORM_CAPSULE, v3(0, 0, 0), size,
        (Finish){.surface = SURFACE_MOLTEN, .flags = PROP_NO_SHADOW});
    if (shape->shape == SHAPE_BOX && lesser(size.x, size.z) > 2 * size.y)
        fit_band(fitting, -0.04, lesser(size.y, 0.4) + 0.04, stripes);
    int across = (int)clamp(size.x / 7, 1, 6), along = (int)clamp(size.z / 7, 1, 6);
    for (int i = 0; i < across * along; i++) {
        Vec2 cell = grid_middle(i, across, along);
        Vec3 at = {size.x * cell.x, lesser(size.y / 2, 1) + 0.3, size.z * cell.y};
        fit_lamp(fitting, at, COLOR_DEADLY, clamp(3 + greater(size.x, size.z), 5, 13), 0.9);
    }
}

static void dress_pad(const Fitting *fitting)
{
    Vec3 size = fitting->size;
    fit(fitting, FORM_BOX, v3(0, 0, 0), size, dark);
    fit_band(fitting, 0.2 * lesser(size.y, 0.5), 0.4 * lesser(size.y, 0.5), shining(COLOR_BOUNCE));
    for (int ring = 0; ring < 3; ring++) {
        double across = lesser(size.x, size.z) * (0.9 - 0.24 * ring);
        fit(fitting, FORM_CYLINDER, v3(0, size.y / 2, 0), v3(across, 0.04 + 0.04 * ring, across),
            ring == 1 ? flagged(dark, PROP_SKIN) : shining(COLOR_BOUNCE));
    }
    fit_lamp(fitting, v3(0, size.y / 2 + 1, 0), COLOR_BOUNCE, 6, 0.6);
}

static void dress_teleporter(const Fitting *fitting)
{
    Vec3 size = fitting->size;
    double across = greater(size.x, size.z);
    for (int end = -1; end <= (size.y > 1.5 ? 1 : -1); end += 2) {
        fit(fitting, FORM_CYLINDER, v3(0, end * size.y / 2, 0),
            v3(across * 1.15, 0.16, across * 1.15), dark);
        fit(fitting, FORM_CYLINDER, v3(0, end * size.y / 2, 0),
            v3(across * 0.9, 0.22, across * 0.9), shining(COLOR_TELEPORT));
    }
    fit_lamp(fitting, v3(0, 0.5, 0), COLOR_TELEPORT, 5 + across, 0.9);
}

static void dress_grille(const Fitting *fitting, const Thing *shape)
{
    int thinnest = shortest_axis(fitting->size);
    Fitting face =
        thinnest == 1 ? fitting_along(fitting, 2) : fitting_facing(fitting, thinnest == 0);
    Vec3 size = face.size;
    Finish finish = shape->material == MATERIAL_METAL ? finish_of(fitting, shape) : dark;
    int gaps = (int)clamp(size.x / 0.55, 1, 80);
    for (int i = 0; i <= gaps; i++) {
        double x = post_at(size.x - 0.08, i, gaps);
        fit_bar(&face, v3(x, -size.y / 2, 0), v3(x, size.y / 2, 0), 0.07,
                flagged(finish, PROP_SKIN));
    }
    for (int end = -1; end <= 1; end += 2)
        fit(&face, FORM_BOX, v3(0, end * (size.y / 2 - 0.08), 0), v3(size.x, 0.16, size.z), finish);
}

bool is_belt(const Thing *thing)
{
    return v3_length(thing->belt) > 0;
}

bool dress_role(const Fitting *fitting, const Thing *thing, const Thing *shape)
{
    if (thing->goal)
        dress_goal(fitting);
    else if (thing->deadly)
        dress_deadly(fitting, shape);
    else if (thing->checkpoint)
        dress_checkpoint(fitting);
    else if (thing->teleport)
        dress_teleporter(fitting);
    else if (thing->bounce > 0)
        dress_pad(fitting);
    else if (thing->grille)
        dress_grille(fitting, shape);
    else if (is_belt(thing) && shape->material != MATERIAL_METAL)
        fit(fitting, FORM_BOX, v3(0, 0, 0), fitting->size, dark);
    else
        return false;
    return true;
}

void dress_mover(const Fitting *fitting)
{
    fit_band(fitting, 0, lesser(fitting->size.y, 0.5), stripes);
    if (lesser(fitting->size.x, fitting->size.z) >= 1.8)
        dress_brink(fitting, (Finish){SURFACE_HAZARD, .glow = 0.25F});
}
