/* Each look fills its box closely, because the player collides with the box. */
#include "scene/dress.h"

Fitting fitting_of(Wardrobe *wardrobe, const Thing *shape, Pose pose)
{
    return (Fitting){wardrobe, pose, shape_size(shape)};
}

Finish finish_of(const Fitting *fitting, const Thing *shape)
{
    static const Surface surfaces[] = {
        [MATERIAL_CONCRETE] = SURFACE_CONCRETE, [MATERIAL_METAL] = SURFACE_METAL,
        [MATERIAL_WOOD] = SURFACE_WOOD,         [MATERIAL_BRICK] = SURFACE_BRICK,
        [MATERIAL_RUST] = SURFACE_RUST,         [MATERIAL_PANEL] = SURFACE_PANEL,
        [MATERIAL_GRATE] = SURFACE_GRATE,       [MATERIAL_RIBBED] = SURFACE_RIBBED,
        [MATERIAL_PAINT] = SURFACE_PAINT,       [MATERIAL_HAZARD] = SURFACE_HAZARD,
    };
    /* A clean plant has its concrete tiled. */
    if (shape->material == MATERIAL_CONCRETE && fitting->wardrobe->district->indoors) {
        Color tint = shape->color.a > 0 ? shape->color : rgb(0xffffff);
        return (Finish){
            SURFACE_PANEL, {0.69F * tint.r, 0.67F * tint.g, 0.64F * tint.b, 1}, .glow = 0};
    }
    bool coated = shape->material == MATERIAL_PAINT || shape->material == MATERIAL_RIBBED;
    Color tint = coated && shape->color.a == 0 ? fitting->wardrobe->district->paint : shape->color;
    return (Finish){.surface = surfaces[shape->material], .tint = tint};
}

/* Concrete is what a thing is made of when its level does not say. */
static Finish finish_or(const Fitting *fitting, const Thing *shape, Finish usual)
{
    usual.tint = color_or(shape, usual.tint);
    bool usual_will_do = shape->material == MATERIAL_CONCRETE ||
                         (shape->material == MATERIAL_PAINT && usual.surface == SURFACE_PAINT);
    return usual_will_do ? usual : finish_of(fitting, shape);
}

static const District *district(const Fitting *fitting)
{
    return fitting->wardrobe->district;
}

static Finish steel(const Fitting *fitting)
{
    return painted(district(fitting)->steel);
}

static Finish either_pipe(const Fitting *fitting)
{
    return painted(district(fitting)->pipes[fitting_chance(fitting, 0) < 0.4]);
}

static void hoops(const Fitting *upright, double spacing, double height, Finish finish)
{
    Vec3 size = upright->size;
    int gaps = repeats(size.y, spacing);
    height = lesser(height, size.y / 3);
    for (int i = 0; i <= gaps; i++)
        fit(upright, FORM_CYLINDER, v3(0, post_at(size.y - height - 0.02, i, gaps), 0),
            v3(size.x * 1.03 + 0.05, height, size.z * 1.03 + 0.05),
            flagged(finish, PROP_SKIN | PROP_HOOP));
}

static void pipe(const Fitting *fitting, const Thing *shape)
{
    Fitting along = fitting_along(fitting, longest_axis(fitting->size));
    fit(&along, FORM_CYLINDER, v3(0, 0, 0), along.size,
        finish_or(fitting, shape, either_pipe(fitting)));
    hoops(&along, 5 + 2 * along.size.x, 0.12 + 0.1 * along.size.x, steel(fitting));
}

static void girder(const Fitting *fitting, const Thing *shape)
{
    Fitting along = fitting_along(fitting, longest_axis(fitting->size));
    Finish finish = finish_or(fitting, shape, steel(fitting));
    Vec3 size = along.size;
    double flange = 0.14 * size.z;
    fit(&along, FORM_BOX, v3(0, 0, 0), v3(0.25 * size.x, size.y - 0.02, size.z - flange), finish);
    for (int side = -1; side <= 1; side += 2)
        fit(&along, FORM_BOX, v3(0, 0, side * (size.z - flange) / 2), v3(size.x, size.y, flange),
            finish);
    for (int i = 0, gaps = repeats(size.y, 4); i <= gaps; i++)
        fit(&along, FORM_BOX, v3(0, post_at(size.y - 0.2, i, gaps), 0),
            v3(0.9 * size.x, 0.1, size.z - flange), flagged(finish, PROP_SKIN));
}

void dress_truss(const Fitting *upright, Finish finish)
{
    double bar = clamp(0.12 * lesser(upright->size.x, upright->size.z), 0.04, 0.5);
    int bays =
        lesser_int(repeats(upright->size.y, 1.3 * greater(upright->size.x, upright->size.z)), 20);
    for (int side = 0; side < 4; side++) {
        Fitting face = fitting_facing(upright, side);
        double x = (face.size.x - bar) / 2, z = (face.size.z - bar) / 2, height = face.size.y;
        fit(&face, FORM_BOX, v3(x, 0, z), v3(bar, height, bar), flagged(finish, PROP_BAR));
        for (int i = 0; i < bays; i++, x = -x)
            fit_bar(&face, v3(x, post_at(height, i, bays), z),
                    v3(-x, post_at(height, i + 1, bays), z), 0.7 * bar, finish);
    }
}

static void truss(const Fitting *fitting, const Thing *shape)
{
    Fitting along = fitting_along(fitting, longest_axis(fitting->size));
    dress_truss(&along, finish_or(fitting, shape, steel(fitting)));
}

static void crate(const Fitting *fitting, const Thing *shape)
{
    Finish boards = finish_or(fitting, shape, (Finish){.surface = SURFACE_WOOD});
    Finish batten = boards.surface == SURFACE_WOOD ? painted(rgb(0x8c6840)) : steel(fitting);
    Vec3 size = fitting->size;
    double width = clamp(0.12 * lesser(size.x, size.y), 0.05, 0.3);
    fit(fitting, FORM_BOX, v3(0, 0, 0), size, boards);
    fit_band(fitting, 0, width, batten);
    fit_band(fitting, size.y - width, width, batten);
    for (int side = 0; side < 4; side++) {
        Fitting face = fitting_facing(fitting, side);
        Vec2 span = {face.size.x - width, size.y - width};
        for (int end = -1; end <= 1; end += 2)
            fit_decal(&face, v2(end * span.x / 2, 0), v2(width, size.y - 2 * width), 1, batten);
        fit_turned(
            &face, FORM_BOX,
            (Pose){v3(0, 0, face.size.z / 2), quat_about(v3(0, 0, 1), atan2(span.y, span.x))},
            v3(v2_length(span) - width, width, 0.02), flagged(batten, PROP_FRONT_ONLY | PROP_SKIN));
    }
}

static void barrel(const Fitting *fitting, const Thing *shape)
{
    fit(fitting, FORM_CYLINDER, v3(0, 0, 0), fitting->size,
        finish_or(fitting, shape, either_pipe(fitting)));
    hoops(fitting, fitting->size.y / 3, 0.05 * fitting->size.y, steel(fitting));
}

static void tank(const Fitting *fitting, const Thing *shape)
{
    Vec3 size = fitting->size;
    Finish finish = finish_or(fitting, shape, either_pipe(fitting));
    if (greater(size.x, size.z) > 1.5 * lesser(size.x, size.z)) {
        Fitting along = fitting_along(fitting, size.x > size.z ? 0 : 2);
        fit(&along, FORM_CAPSULE, v3(0, 0, 0), along.size, finish);
        along.size.y = greater(along.size.y - along.size.x, 0.5);
        hoops(&along, 4, 0.3, steel(fitting));
        return;
    }
    fit(fitting, FORM_CYLINDER, v3(0, 0, 0), size, finish);
    hoops(fitting, 3.5, 0.25, steel(fitting));
    fit(fitting, FORM_CYLINDER, v3(0, size.y / 2, 0), v3(size.x / 4, 0.12, size.z / 4),
        steel(fitting));
}

static void chimney(const Fitting *fitting, const Thing *shape)
{
    Vec3 size = fitting->size;
    fit(fitting, FORM_CYLINDER, v3(0, 0, 0), size,
        finish_or(fitting, shape, (Finish){.surface = SURFACE_BRICK}));
    hoops(fitting, 4 * size.x, 0.15 * size.x, painted(rgb(0xb0a8a0)));
    fit(fitting, FORM_CYLINDER, v3(0, size.y / 2, 0), v3(size.x * 0.75, 0.06, size.z * 0.75),
        painted(rgb(0x181414)));
    fit_smoke(fitting, v3(0, size.y / 2, 0));
}

static void building(const Fitting *fitting, const Thing *shape)
{
    Color walls = color_or(shape, district(fitting)->walls[fitting_chance(fitting, 0) < 0.4]);
    Vec3 size = fitting->size;
    fit(fitting, FORM_BOX, v3(0, 0, 0), size,
        (Finish){SURFACE_FACADE, walls, .flags = PROP_NO_ENDS});
    for (int end = -1; end <= 1; end += 2)
        fit(fitting, FORM_BOX, v3(0, end * (size.y / 2 - 0.2), 0),
            v3(size.x + 0.12, 0.4, size.z + 0.12), (Finish){.surface = SURFACE_CONCRETE});
    if (lesser(size.x, size.z) >= 2)
        dress_brink(fitting, painted(district(fitting)->trim));
}

static void machine(const Fitting *fitting, const Thing *shape)
{
    Vec3 size = fitting->size;
    fit(fitting, FORM_BOX, v3(0, 0, 0), size, finish_or(fitting, shape, either_pipe(fitting)));
    fit_band(fitting, 0.9 * size.y, 0.1 * size.y, steel(fitting));
    for (int side = 0; side < 4; side++) {
        Fitting face = fitting_facing(fitting, side);
        double width = face.size.x, light = lesser(0.07 * lesser(width, size.y), 0.25);
        fit_decal(&face, v2(0, -0.1 * size.y), v2(0.76 * width, 0.4 * size.y), 1,
                  (Finish){.surface = SURFACE_GRATE});
        fit_decal(&face, v2(0, 0.3 * size.y), v2(0.76 * width, 2.4 * light), 1,
                  painted(rgb(0x282c30)));
        for (int i = 0; i < 3; i++)
            fit_decal(
                &face, v2((i * 2 - 4) * light, 0.3 * size.y), v2(light, light), 2,
                shining(rgb(fitting_chance(fitting, side * 3 + i) < 0.5 ? 0xffc040 : 0xe0ffe8)));
    }
}

static void window(const Fitting *fitting, const Thing *shape)
{
    Color color = color_or(shape, district(fitting)->windows);
    Fitting across = fitting_along(fitting, shortest_axis(fitting->size));
    Vec3 size = across.size;
    fit(&across, FORM_BOX, v3(0, 0, 0), size, steel(fitting));
    fit(&across, FORM_BOX, v3(0, 0, 0), v3(size.x * 0.94, size.y + 0.04, size.z * 0.94),
        (Finish){SURFACE_GLAZING, color, .flags = PROP_SKIN | PROP_NO_BEVEL});
    for (int side = -1; side <= 1; side += 2)
        fit_lamp(&across, v3(0, side * (size.y / 2 + 1), 0), color, 4 + greater(size.x, size.z),
                 0.3);
}

static bool is_post(Vec3 size)
{
    return size.y > 2.5 * greater(size.x, size.z);
}

Vec3 bulb_of(Vec3 size)
{
    return v3(0, is_post(size) ? size.y / 2 - 0.35 : 0, 0);
}

static void lamp(const Fitting *fitting, const Thing *shape)
{
    Color color = color_or(shape, district(fitting)->lamps);
    Finish bright = shining(color_mix(color, rgb(0xffffff), 0.5F));
    Vec3 size = fitting->size, bulb = bulb_of(size);
    if (is_post(size)) {
        fit(fitting, FORM_CYLINDER, v3(0, -0.25, 0), v3(0.14, greater(size.y - 0.5, 0.1), 0.14),
            steel(fitting));
        fit(fitting, FORM_CYLINDER, v3(0, 0.25 - size.y / 2, 0), v3(0.3, 0.5, 0.3), steel(fitting));
        fit(fitting, FORM_CYLINDER, bulb, v3(0.36, 0.4, 0.36), bright);
        fit(fitting, FORM_CONE, v3(0, size.y / 2, 0), v3(0.9, 0.32, 0.9), steel(fitting));
    } else {
        fit(fitting, FORM_BOX, bulb, size, bright);
        fit_band(fitting, 0, size.y / 4, steel(fitting));
    }
    fit_lamp(fitting, bulb, color, 10 + size.y, 1);
}

static void neon(const Fitting *fitting, const Thing *shape)
{
    Color color = color_or(shape, district(fitting)->lamps);
    Fitting along = fitting_along(fitting, longest_axis(fitting->size));
    fit(fitting, FORM_BOX, v3(0, 0, 0), fitting->size, shining(color));
    for (int i = 0, count = lesser_int(repeats(along.size.y, 3), 12); i < count; i++)
        fit_lamp(&along, v3(0, post_at(along.size.y, 2 * i + 1, 2 * count), 0), color, 5.5, 0.6);
}

static void fan(const Fitting *fitting, const Thing *shape)
{
    Fitting across = fitting_along(fitting, shortest_axis(fitting->size));
    Vec3 size = across.size;
    fit(&across, FORM_BOX, v3(0, 0, 0), v3(size.x, size.y * 0.8, size.z),
        finish_or(fitting, shape, steel(fitting)));
    fit(&across, FORM_CYLINDER, v3(0, 0, 0), v3(size.x * 0.9, size.y * 0.8 + 0.03, size.z * 0.9),
        shining(color_mix(district(fitting)->windows, rgb(0), 0.35F)));
    fit(&across, FORM_CYLINDER, v3(0, 0, 0), v3(size.x * 0.2, size.y + 0.14, size.z * 0.2),
        steel(fitting));
}

static void railing(const Fitting *fitting, const Thing *shape)
{
    Fitting face = fitting_facing(fitting, fitting->size.z > fitting->size.x);
    Finish finish = finish_or(fitting, shape, painted(district(fitting)->trim));
    Vec3 size = face.size;
    for (int i = 0, gaps = repeats(size.x, 2.2); i <= gaps; i++) {
        double x = post_at(size.x - 0.1, i, gaps);
        fit_bar(&face, v3(x, -size.y / 2, 0), v3(x, size.y / 2, 0), 0.09, finish);
    }
    for (int rail = 0; rail < 2; rail++)
        fit(&face, FORM_BOX, v3(0, rail * size.y / 2, 0),
            v3(size.x, 0.07 + 0.04 * rail, 0.07 + 0.04 * rail), flagged(finish, PROP_NO_BEVEL));
}

static void board(const Fitting *fitting, const Thing *shape)
{
    (void)shape;
    fit(fitting, FORM_BOX, v3(0, 0, 0), fitting->size,
        flagged(painted(rgb(0x30343c)), PROP_NO_SHADOW));
}

static void bare(const Fitting *fitting, const Thing *shape)
{
    Form form = shape->shape == SHAPE_BOX ? FORM_BOX : FORM_CAPSULE;
    Vec3 size = fitting->size;
    /* Indoors the sun stands for the ceiling's lights, so no ceiling may hide it. */
    bool roof = district(fitting)->indoors && size.x >= 4 && size.z >= 4 && size.x * size.z >= 36;
    fit(fitting, form, v3(0, 0, 0), size,
        flagged(finish_of(fitting, shape), roof ? PROP_NO_SHADOW : 0));
}

void dress_look(const Fitting *fitting, const Thing *shape)
{
    static void (*const looks[])(const Fitting *, const Thing *) = {
        [LOOK_PLAIN] = bare,        [LOOK_BARE] = bare,       [LOOK_PIPE] = pipe,
        [LOOK_GIRDER] = girder,     [LOOK_TRUSS] = truss,     [LOOK_CRATE] = crate,
        [LOOK_BARREL] = barrel,     [LOOK_TANK] = tank,       [LOOK_CHIMNEY] = chimney,
        [LOOK_BUILDING] = building, [LOOK_MACHINE] = machine, [LOOK_WINDOW] = window,
        [LOOK_LAMP] = lamp,         [LOOK_NEON] = neon,       [LOOK_FAN] = fan,
        [LOOK_RAILING] = railing,   [LOOK_ARROW] = board,     [LOOK_HIDDEN] = NULL,
    };
    if (looks[shape->look])
        looks[fitting->wardrobe->props.count < MANY_PROPS ? shape->look : LOOK_BARE](fitting,
                                                                                     shape);
}
