/* The moving part of each look in dress_roles.c: beacons, flags, motes and chevrons. */
#include "scene/dress.h"

#include "scene/scene.h"

bool role_is_lively(const Thing *thing)
{
    return thing->goal || thing->deadly || thing->checkpoint || thing->teleport ||
           thing->bounce > 0 || is_belt(thing);
}

/* It fades as the camera comes close, where it would only be in the way. */
static void raise_beacon(const Fitting *fitting, Color color, double height)
{
    Vec3 foot = fitting->pose.at;
    double distance = v3_length(v3_flat(v3_sub(foot, renderer_eye(fitting->wardrobe->renderer))));
    color = color_fade(color, (float)smoothstep(6, 24, distance));
    for (int core = 0; core < 2 && color.a > 0; core++) {
        double width = (1.6 + 0.016 * distance) * (core ? 0.3 : 1);
        Color tone = core ? color_mix(color, color_fade(rgb(0xffffff), color.a), 0.5F)
                          : color_fade(color, 0.6F);
        const RibbonPoint points[] = {
            {foot, width, color_fade(tone, 0)},
            {v3_add(foot, v3(0, fitting->size.y / 2 + 2, 0)), width, tone},
            {v3_add(foot, v3(0, fitting->size.y / 2 + height, 0)), width, color_fade(tone, 0)}};
        renderer_ribbon(fitting->wardrobe->renderer, points, COUNT_OF(points), 0.45F);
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
    renderer_sheet(gate->wardrobe->renderer, corners, (const Color[]){color, color, none, none},
                   0.6F);
}

static void lift_motes(const Fitting *fitting, Color color, int count, double from, double rise,
                       double seconds)
{
    for (int i = 0; i < count; i++) {
        double age = fraction(0.4 * seconds + i * 0.618);
        Vec3 at = {fitting->size.x * (fraction(i * 0.7549 + 0.2) - 0.5), from + rise * age,
                   fitting->size.z * (fraction(i * 0.5698 + 0.4) - 0.5)};
        renderer_sprite(fitting->wardrobe->renderer,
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
    renderer_sprite(fitting->wardrobe->renderer, &(Sprite){.at = gate.pose.at,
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
        renderer_sheet(fitting->wardrobe->renderer, corners,
                       (const Color[]){cloth, cloth, cloth, cloth}, 0);
    }
}

static void lift_rings(const Fitting *fitting, SpriteShape shape, Color color, double from,
                       double rise, double turns)
{
    Vec3 up = fitting_direction(fitting, v3(0, 1, 0));
    double radius = 0.5 * lesser(fitting->size.x, fitting->size.z);
    for (int i = 0; i < 3; i++) {
        double age = fraction(turns + i / 3.0);
        bool ring = shape == SPRITE_RING;
        renderer_sprite(fitting->wardrobe->renderer,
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
            length * (fraction(v3_length(belt) * seconds / length + (double)i / count) - 0.5);
        Vec3 at = v3_add_scaled(v3(0, size.y / 2 + 0.03, 0), way, along);
        renderer_sprite(
            fitting->wardrobe->renderer,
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
        renderer_sprite(fitting->wardrobe->renderer, &(Sprite){.at = fitting->pose.at,
                                                               .radius = 1.6,
                                                               .color = COLOR_TELEPORT,
                                                               .shine = 0.7F});
    } else if (thing->bounce > 0) {
        lift_rings(fitting, SPRITE_CHEVRON, COLOR_BOUNCE, size.y / 2 + 0.3, 2.6, 0.9 * seconds);
    } else if (is_belt(thing)) {
        run_belt(fitting, thing->belt, seconds);
    }
}
