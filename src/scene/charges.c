/* A charge is shown twice over: by its colour, and by its sign on every side. */
#include "scene/dress.h"

#include "scene/scene.h"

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
    Camera facing = {renderer_eye(face->wardrobe->renderer), fitting_point(face, at), 0};
    return fabs(normal.y) < 0.7 ? v3(0, 1, 0) : v3_cross(normal, camera_axes(&facing).x);
}

/* A row of signs along its +z side, if that is turned to the eye. */
static void stamp_side(const Fitting *face, Charge charge)
{
    Vec3 size = face->size, normal = fitting_direction(face, v3(0, 0, 1));
    if (v3_dot(normal, v3_sub(renderer_eye(face->wardrobe->renderer), face->pose.at)) < size.z / 2)
        return;
    int across = (int)clamp(size.x / 3.5, 1, 8), up = (int)clamp(size.y / 3.5, 1, 8);
    for (int i = 0; i < across * up; i++) {
        Vec2 cell = grid_middle(i, across, up);
        Vec3 at = {size.x * cell.x, size.y * cell.y, size.z / 2 + 0.05};
        stamp(face->wardrobe->renderer,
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

void enliven_charge(const Fitting *fitting, Shape shape, Charge charge, int wash)
{
    Renderer *renderer = fitting->wardrobe->renderer;
    Pose pose = fitting->pose;
    /* A floor of full colour would drown whatever stands on it. */
    float opacity = (float)lerp(0.62, 0.36, smoothstep(4, 12, v3_length(fitting->size)));
    Color color = color_fade(charge_color(charge), opacity);
    double margin = 0.06 + (shape == SHAPE_BOX ? 0 : 0.06 * fitting->size.x);
    if (wash)
        renderer_wash(renderer, wash, color);
    else
        renderer_phantom(renderer,
                         &(Prop){shape == SHAPE_BOX ? FORM_BOX : FORM_CAPSULE, pose.at, pose.turn,
                                 v3_add_scaled(fitting->size, v3(1, 1, 1), margin), .tint = color});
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

void scene_mark_bubble(Renderer *renderer, const Thing *thing, Pose pose, Color color)
{
    Bounds own = thing_bounds(thing, (Pose){.turn = QUAT_IDENTITY});
    Vec3 half = v3_scale(bounds_size(own), thing->shape == SHAPE_SPHERE ? 0 : 0.5);
    pose.at = pose_to_world(pose, bounds_centre(own));
    renderer_bubble(renderer, pose, half, thing->field, color);
}
