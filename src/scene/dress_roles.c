/* One look for each thing that matters to the player, the same in every level. Each has a shape of
 * its own as well as a colour. */
#include "scene/dress.h"

#include "scene/scene.h"

static const Finish dark = {.surface = SURFACE_PAINT, .tint = COLOR_INIT(0x30343c)};
static const Finish stripes = {.surface = SURFACE_HAZARD};

static Renderer *renderer_of(const Fitting *fitting)
{
    return fitting->wardrobe->renderer;
}

static double share_of(double turns)
{
    return turns - floor(turns);
}

/* Across the wider of its two level sides. */
static Fitting as_gate(const Fitting *fitting)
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
        int row = i / across;
        Vec3 at = {size.x * ((i % across + 0.5) / across - 0.5), lesser(size.y / 2, 1) + 0.3,
                   size.z * ((row + 0.5) / along - 0.5)};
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
        double x = (size.x - 0.08) * ((double)i / gaps - 0.5);
        fit_bar(&face, v3(x, -size.y / 2, 0), v3(x, size.y / 2, 0), 0.07,
                flagged(finish, PROP_SKIN));
    }
    for (int end = -1; end <= 1; end += 2)
        fit(&face, FORM_BOX, v3(0, end * (size.y / 2 - 0.08), 0), v3(size.x, 0.16, size.z), finish);
}

static bool is_belt(const Thing *thing)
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

bool role_is_lively(const Thing *thing)
{
    return thing->goal || thing->deadly || thing->checkpoint || thing->teleport ||
           thing->bounce > 0 || is_belt(thing);
}

/* It fades as the camera comes close, where it would only be in the way. */
static void raise_beacon(const Fitting *fitting, Color color, double height)
{
    Vec3 foot = fitting->pose.at;
    double distance = v3_length(v3_flat(v3_sub(foot, renderer_eye(renderer_of(fitting)))));
    color = color_fade(color, (float)smoothstep(6, 24, distance));
    for (int core = 0; core < 2 && color.a > 0; core++) {
        double width = (1.6 + 0.016 * distance) * (core ? 0.3 : 1);
        Color tone = core ? color_mix(color, color_fade(rgb(0xffffff), color.a), 0.5F)
                          : color_fade(color, 0.6F);
        const RibbonPoint points[] = {
            {foot, width, color_fade(tone, 0)},
            {v3_add(foot, v3(0, fitting->size.y / 2 + 2, 0)), width, tone},
            {v3_add(foot, v3(0, fitting->size.y / 2 + height, 0)), width, color_fade(tone, 0)}};
        renderer_ribbon(renderer_of(fitting), points, COUNT_OF(points), 0.45F);
    }
}

static void hang_curtain(const Fitting *gate, Color color, double height)
{
    double x = gate->size.x / 2, foot = -gate->size.y / 2;
    const Vec3 corners[] = {fitting_point(gate, v3(-x, foot, 0)),
                            fitting_point(gate, v3(x, foot, 0)),
                            fitting_point(gate, v3(x, foot + height, 0)),
                            fitting_point(gate, v3(-x, foot + height, 0))};
    Color none = color_fade(color, 0);
    renderer_sheet(renderer_of(gate), corners, (const Color[]){color, color, none, none}, 0.6F);
}

static void lift_motes(const Fitting *fitting, Color color, int count, double from, double rise,
                       double seconds)
{
    for (int i = 0; i < count; i++) {
        double age = share_of(0.4 * seconds + i * 0.618);
        Vec3 at = {fitting->size.x * (share_of(i * 0.7549 + 0.2) - 0.5), from + rise * age,
                   fitting->size.z * (share_of(i * 0.5698 + 0.4) - 0.5)};
        renderer_sprite(renderer_of(fitting),
                        &(Sprite){.at = fitting_point(fitting, at),
                                  .radius = 0.16,
                                  .shine = 0.8F,
                                  .color = color_fade(color, (float)sin(PI * age))});
    }
}

static void enliven_goal(const Fitting *fitting, double seconds)
{
    Fitting gate = as_gate(fitting);
    raise_beacon(&gate, COLOR_GOAL, 130);
    hang_curtain(&gate, color_fade(COLOR_GOAL, 0.55F), gate.size.y);
    lift_motes(&gate, COLOR_GOAL, 14, -gate.size.y / 2, gate.size.y, seconds);
    Pose gem = {v3(0, 0.15 * sin(2 * seconds), 0),
                quat_then(quat_between(v3_unit(v3(1, 1, 1)), v3(0, 1, 0)),
                          quat_about(v3(0, 1, 0), 1.5 * seconds))};
    fit_turned(&gate, FORM_BOX, gem, v3(0.7, 0.7, 0.7), (Finish){.tint = COLOR_GOAL, .glow = 0.6F});
    renderer_sprite(renderer_of(fitting), &(Sprite){.at = gate.pose.at,
                                                    .radius = 1.8,
                                                    .color = color_fade(COLOR_GOAL, 0.6F),
                                                    .shine = 1});
}

/* Its flags hang dark at half mast until it is passed. */
static void enliven_checkpoint(const Fitting *fitting, double seconds, bool passed)
{
    Fitting gate = as_gate(fitting);
    if (!passed) {
        raise_beacon(&gate, color_fade(COLOR_CHECKPOINT, 0.6F), 35);
        hang_curtain(&gate, color_fade(COLOR_CHECKPOINT, 0.45F), lesser(gate.size.y, 2.5));
    }
    Color cloth = passed ? COLOR_GOAL : COLOR_CHECKPOINT;
    for (int side = -1; side <= 1; side += 2) {
        double x = side * (gate.size.x / 2 + 0.2), top = gate.size.y / 2 * (passed ? 1 : 0.6);
        Vec3 tip =
            fitting_point(&gate, v3(x + side * 1.3, top - 0.4, 0.25 * sin(5 * seconds + side)));
        const Vec3 corners[] = {fitting_point(&gate, v3(x, top, 0)),
                                fitting_point(&gate, v3(x, top - 0.8, 0)), tip, tip};
        renderer_sheet(renderer_of(fitting), corners, (const Color[]){cloth, cloth, cloth, cloth},
                       0);
    }
}

static void lift_rings(const Fitting *fitting, SpriteShape shape, Color color, double from,
                       double rise, double turns)
{
    Vec3 up = fitting_direction(fitting, v3(0, 1, 0));
    double radius = 0.5 * lesser(fitting->size.x, fitting->size.z);
    for (int i = 0; i < 3; i++) {
        double age = share_of(turns + i / 3.0);
        bool ring = shape == SPRITE_RING;
        renderer_sprite(renderer_of(fitting),
                        &(Sprite){shape, fitting_point(fitting, v3(0, from + rise * age, 0)),
                                  ring ? radius : lesser(0.6 * radius, 0.8),
                                  color_fade(color, (float)sin(PI * age)), 0.4F,
                                  ring ? up : v3(0, 0, 0), up});
    }
}

static void run_belt(const Fitting *fitting, Vec3 belt, double seconds)
{
    Vec3 way = v3_unit(v3_flat(belt)), size = fitting->size;
    double length = v3_dot(v3_abs(way), size), width = fabs(way.x) * size.z + fabs(way.z) * size.x;
    int count = (int)clamp(length / 1.5, 1, 60);
    for (int i = 0; i < count && length > 0; i++) {
        double along =
            length * (share_of(v3_length(belt) * seconds / length + (double)i / count) - 0.5);
        Vec3 at = v3_add_scaled(v3(0, size.y / 2 + 0.03, 0), way, along);
        renderer_sprite(
            renderer_of(fitting),
            &(Sprite){
                SPRITE_CHEVRON, fitting_point(fitting, at), lesser(0.35 * width, 0.7),
                color_fade(rgb(0xf0d060), (float)smoothstep(0.3, 1, length / 2 - fabs(along))), 0,
                fitting_direction(fitting, v3(0, 1, 0)), fitting_direction(fitting, way)});
    }
}

void enliven_role(const Fitting *fitting, const Thing *thing, double seconds, bool passed)
{
    Vec3 size = fitting->size;
    if (thing->goal) {
        enliven_goal(fitting, seconds);
    } else if (thing->deadly) {
        lift_motes(fitting, rgb(0xffb040), (int)clamp(size.x * size.z / 5, 2, 40), size.y / 2, 2.5,
                   seconds);
    } else if (thing->checkpoint) {
        enliven_checkpoint(fitting, seconds, passed);
    } else if (thing->teleport) {
        lift_rings(fitting, SPRITE_RING, COLOR_TELEPORT, -size.y / 2, greater(size.y, 2),
                   0.6 * seconds);
        lift_motes(fitting, COLOR_TELEPORT, 12, -size.y / 2, greater(size.y, 2), 2 * seconds);
        renderer_sprite(renderer_of(fitting), &(Sprite){.at = fitting->pose.at,
                                                        .radius = 1.6,
                                                        .color = COLOR_TELEPORT,
                                                        .shine = 0.7F});
    } else if (thing->bounce > 0) {
        lift_rings(fitting, SPRITE_CHEVRON, COLOR_BOUNCE, size.y / 2 + 0.3, 2.6, 0.9 * seconds);
    } else if (is_belt(thing)) {
        run_belt(fitting, thing->belt, seconds);
    }
}

Color charge_color(Charge charge)
{
    return charge == CHARGE_PLUS    ? COLOR_PLUS
           : charge == CHARGE_MINUS ? COLOR_MINUS
                                    : rgb(0xffffff);
}

static void stamp(Renderer *renderer, Sprite sign, Charge charge)
{
    sign.shape = SPRITE_DISC;
    sign.color = color_mix(charge_color(charge), rgb(0), 0.3F);
    renderer_sprite(renderer, &sign);
    sign.shape = charge == CHARGE_PLUS ? SPRITE_PLUS : SPRITE_MINUS;
    sign.color = rgb(0xffffff);
    sign.radius *= 0.62;
    renderer_sprite(renderer, &sign);
}

/* However the thing tumbles, a minus must lie level in the picture. */
static Vec3 upright_on(const Fitting *face, Vec3 normal, Vec3 at)
{
    Camera facing = {renderer_eye(renderer_of(face)), fitting_point(face, at), 0};
    return fabs(normal.y) < 0.7 ? v3(0, 1, 0) : v3_cross(normal, camera_axes(&facing).x);
}

/* A row of signs along its +z side, if that is turned to the eye. */
static void stamp_side(const Fitting *face, Charge charge)
{
    Vec3 size = face->size, normal = fitting_direction(face, v3(0, 0, 1));
    if (v3_dot(normal, v3_sub(renderer_eye(renderer_of(face)), face->pose.at)) < size.z / 2)
        return;
    int across = (int)clamp(size.x / 3.5, 1, 8), up = (int)clamp(size.y / 3.5, 1, 8);
    for (int i = 0; i < across * up; i++) {
        int row = i / across;
        Vec3 at = {size.x * ((i % across + 0.5) / across - 0.5), size.y * ((row + 0.5) / up - 0.5),
                   size.z / 2 + 0.05};
        stamp(renderer_of(face),
              (Sprite){.at = fitting_point(face, at),
                       .radius = lesser(0.38 * lesser(size.x, size.y), 0.7),
                       .normal = normal,
                       .along = upright_on(face, normal, at)},
              charge);
    }
}

void stamp_signs(const Fitting *fitting, Charge charge)
{
    Fitting tipped = fitting_along(fitting, 2);
    for (int side = 0; side < 6; side++) {
        Fitting face =
            side < 4 ? fitting_facing(fitting, side) : fitting_facing(&tipped, side % 2 * 2);
        stamp_side(&face, charge);
    }
}

void enliven_charge(const Fitting *fitting, Shape shape, Charge charge)
{
    Renderer *renderer = renderer_of(fitting);
    Pose pose = fitting->pose;
    /* A floor of full colour would drown whatever stands on it. */
    float opacity = (float)lerp(0.62, 0.36, smoothstep(4, 12, v3_length(fitting->size)));
    renderer_phantom(
        renderer, &(Prop){shape == SHAPE_BOX ? FORM_BOX : FORM_CAPSULE, pose.at, pose.turn,
                          v3_add_scaled(fitting->size, v3(1, 1, 1),
                                        0.06 + (shape == SHAPE_BOX ? 0 : 0.06 * fitting->size.x)),
                          .tint = color_fade(charge_color(charge), opacity)});
    if (shape != SHAPE_BOX) {
        Vec3 toward = v3_unit(v3_sub(renderer_eye(renderer), pose.at));
        stamp(renderer,
              (Sprite){.at = v3_add_scaled(pose.at, toward, 0.55 * fitting->size.x),
                       .radius = 0.28 * fitting->size.x,
                       .normal = toward},
              charge);
        return;
    }
    stamp_signs(fitting, charge);
}
