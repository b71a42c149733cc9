/* What turns a plain box into part of a building. All of it lies flat on the box, or nearly. */
#include "scene/dress.h"

static int bays_of(const Fitting *wall)
{
    return lesser_int(repeats(wall->size.x, 6), 24);
}

static double bay_edge(const Fitting *wall, double edge)
{
    return (wall->size.x - 0.7) * (edge / bays_of(wall) - 0.5);
}

static void add_piers(const Fitting *wall, Finish finish)
{
    for (int i = 0; i <= bays_of(wall); i++)
        fit(wall, FORM_BOX, v3(bay_edge(wall, i), -0.02, wall->size.z / 2),
            v3(0.6, wall->size.y - 0.08, 0.2), flagged(finish, PROP_SKIN | PROP_NO_ENDS));
}

static void add_windows(const Fitting *wall)
{
    const District *district = wall->wardrobe->district;
    int storeys = (int)lesser((wall->size.y - 1) / 6, 5), bays = bays_of(wall);
    for (int i = 0; i < storeys * bays; i++) {
        int storey = i / bays;
        Vec2 at = {bay_edge(wall, i % bays + 0.5), wall->size.y / 2 - 3 - 6 * storey};
        bool lit = fitting_chance(wall, 10 + i) < 0.55;
        fit_decal(wall, at, v2(2.65, 2.65), 1, (Finish){.surface = SURFACE_CONCRETE});
        fit_decal(wall, at, v2(2.25, 2.25), 2,
                  (Finish){SURFACE_GLAZING, lit ? district->windows : rgb(0x38405c),
                           .flags = PROP_NO_BEVEL});
    }
}

static void add_conduit(const Fitting *wall)
{
    Finish finish =
        flagged(painted(wall->wardrobe->district->pipes[fitting_chance(wall, 1) < 0.5]), PROP_SKIN);
    for (int i = 0; i < 2; i++) {
        Pose pose = {v3(0, wall->size.y / 2 - 0.85 - 0.4 * i, wall->size.z / 2 + 0.04),
                     quat_about(v3(0, 0, 1), PI / 2)};
        fit_turned(wall, FORM_CYLINDER, pose, v3(0.3 - 0.1 * i, wall->size.x - 0.2, 0.3 - 0.1 * i),
                   finish);
    }
}

static void dress_outer_wall(const Fitting *wall, const Thing *shape)
{
    bool masonry = shape->material == MATERIAL_BRICK || shape->material == MATERIAL_CONCRETE;
    add_piers(wall, masonry ? (Finish){.surface = SURFACE_CONCRETE, .tint = rgb(0xd8d0c8)}
                            : painted(wall->wardrobe->district->steel));
    if (shape->material == MATERIAL_BRICK || shape->material == MATERIAL_RIBBED)
        add_windows(wall);
    if (shape->material != MATERIAL_WOOD && wall->size.x > 8 && fitting_chance(wall, 2) < 0.6)
        add_conduit(wall);
}

static void dress_inner_wall(const Fitting *wall)
{
    const District *district = wall->wardrobe->district;
    double top = wall->size.y / 2;
    fit_decal(wall, v2(0, top - 1.2), v2(wall->size.x, 0.5), 1, painted(district->trim));
    for (int i = 0; i < bays_of(wall); i++)
        fit_decal(wall, v2(bay_edge(wall, i + 0.5), top - 1.2), v2(3, 0.18), 2,
                  shining(district->windows));
    for (int i = 1; i < bays_of(wall); i++)
        fit_decal(wall, v2(bay_edge(wall, i), 0), v2(0.35, wall->size.y), 2,
                  (Finish){.tint = district->steel});
}

static void add_ceiling_lights(const Fitting *slab)
{
    Fitting under = fitting_along(slab, 2);
    int across = (int)lesser(under.size.x / 6, 12), along = (int)lesser(under.size.y / 6, 12);
    for (int i = 0; i < across * along; i++) {
        Vec2 cell = grid_middle(i, across, along);
        Vec2 at = {under.size.x * cell.x, under.size.y * cell.y};
        fit_decal(&under, at, v2(2.4, 0.8), 1, shining(slab->wardrobe->district->lamps));
    }
}

void dress_brink(const Fitting *platform, Finish finish)
{
    for (int side = 0; side < 4; side++) {
        Fitting face = fitting_facing(platform, side);
        Pose pose = {v3(0.11, face.size.y / 2, face.size.z / 2 - 0.11),
                     quat_about(v3(1, 0, 0), -PI / 2)};
        fit_turned(&face, FORM_BOX, pose, v3(face.size.x - 0.22, 0.22, 0.024),
                   flagged(finish, PROP_FRONT_ONLY | PROP_SKIN | PROP_NO_BEVEL));
    }
}

void dress_trims(const Fitting *fitting, const Thing *shape)
{
    const District *district = fitting->wardrobe->district;
    Vec3 size = fitting->size;
    bool to_stand_on = lesser(size.x, size.z) >= 1.8;
    /* Where metal can be charged, nothing may hide that it is metal. */
    if (district->indoors && shape->material == MATERIAL_METAL)
        return;
    if (to_stand_on && !district->indoors)
        dress_brink(fitting, painted(district->trim));
    if (to_stand_on || (size.y >= 3 && !district->indoors))
        fit_band(fitting, 0, lesser(0.3, 0.6 * size.y),
                 painted(district->indoors ? district->trim : district->steel));
    if (district->indoors)
        add_ceiling_lights(fitting);
    for (int side = 0; side < 4 && size.y >= 4; side++) {
        Fitting wall = fitting_facing(fitting, side);
        if (wall.size.x >= 5 && district->indoors)
            dress_inner_wall(&wall);
        else if (wall.size.x >= 5)
            dress_outer_wall(&wall, shape);
    }
}
