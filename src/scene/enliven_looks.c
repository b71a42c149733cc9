/* The moving part of the looks in dress_looks.c: fans, arrows and the glow of lamps. */
#include "scene/dress.h"

bool look_is_lively(Look look)
{
    return look == LOOK_LAMP || look == LOOK_FAN || look == LOOK_ARROW;
}

static void turn_blades(const Fitting *fitting, double seconds)
{
    Fitting across = fitting_along(fitting, shortest_axis(fitting->size));
    double span = 0.86 * lesser(across.size.x, across.size.z);
    for (int blade = 0; blade < 3; blade++)
        fit_turned(&across, FORM_BOX,
                   (Pose){.turn = quat_about(v3(0, 1, 0), 2 * seconds + blade * PI / 3)},
                   v3(span, across.size.y + 0.06 + 0.02 * blade, 0.15 * span),
                   flagged(painted(rgb(0x34302e)), PROP_SKIN));
}

/* On both of the wider sides that run along z, lit one after another. */
static void light_chevrons(const Fitting *fitting, Color color, double seconds)
{
    Vec3 size = fitting->size;
    bool flat = size.y <= size.x;
    double radius = 0.4 * lesser(flat ? size.x : size.y, 1.5 * size.z),
           out = (flat ? size.y : size.x) / 2 + 0.04;
    for (int i = 0, count = lesser_int(repeats(size.z, 1.1 * radius), 16); i < count; i++)
        for (int side = -1; side <= 1; side += 2) {
            Vec3 normal = flat ? v3(0, side, 0) : v3(side, 0, 0);
            Vec3 at = v3_add_scaled(v3(0, 0, post_at(size.z, 2 * i + 1, 2 * count)), normal, out);
            renderer_sprite(
                fitting->wardrobe->renderer,
                &(Sprite){SPRITE_CHEVRON, fitting_point(fitting, at), radius,
                          color_fade(color, (float)(0.82 + 0.18 * sin(5 * seconds - i))), 0.3F,
                          fitting_direction(fitting, normal),
                          fitting_direction(fitting, v3(0, 0, 1))});
        }
}

void enliven_look(const Fitting *fitting, const Thing *shape, double seconds)
{
    if (shape->look == LOOK_FAN)
        turn_blades(fitting, seconds);
    else if (shape->look == LOOK_ARROW)
        light_chevrons(fitting, color_or(shape, rgb(0xfff0c0)), seconds);
    else if (shape->look == LOOK_LAMP)
        renderer_sprite(fitting->wardrobe->renderer,
                        &(Sprite){.at = fitting_point(fitting, bulb_of(fitting->size)),
                                  .radius = 1.4,
                                  .shine = 1,
                                  .color = color_fade(
                                      color_or(shape, fitting->wardrobe->district->lamps), 0.7F)});
}
