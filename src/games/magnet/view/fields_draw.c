#include "games/magnet/view/fields.h"

#include "games/magnet/view/rig.h"

/* Shares of the distance from the eye, so that they hold on the screen. */
static const struct {
    double weakest_link, strongest_link, edge;
} ink = {.weakest_link = 0.005, .strongest_link = 0.014, .edge = 0.004};

void field_stroke(const FieldScene *scene, Vec3 from, Vec3 to, double width, Color color)
{
    double distance = field_distance(scene, v3_lerp(from, to, 0.5));
    color = color_fade(color, (float)smoothstep(1, 3.5, distance));
    if (color.a > 0.02F)
        renderer_line(scene->renderer, from, to, width * distance, color, 0);
}

void badge_draw(Renderer *renderer, Vec3 at, double radius, Charge charge, float opacity)
{
    Color white = color_fade(COLOR_WHITE, opacity);
    Vec3 up = {0, 1, 0};
    renderer_sprite(renderer, &(Sprite){SPRITE_DISC, at, 1.2 * radius, white, .along = up});
    renderer_sprite(renderer,
                    &(Sprite){SPRITE_DISC, at, radius,
                              color_fade(color_mix(charge_color(charge), COLOR_INK, 0.2F), opacity),
                              .along = up});
    renderer_sprite(renderer, &(Sprite){charge == CHARGE_PLUS ? SPRITE_PLUS : SPRITE_MINUS, at,
                                        0.65 * radius, white, .along = up});
}

/* A stuck shot, with an arc that runs down as its time does. */
static void draw_shot(const FieldScene *scene, const Magnet *magnet, const Shot *shot)
{
    double left = shot->ticks_left * TICK_SECONDS / magnet_law.shot_seconds;
    double radius = 0.16 + 0.008 * field_distance(scene, magnet->centre);
    Basis axes = camera_axes(&scene->camera);
    Vec3 at = v3_add(magnet->centre, v3_limit(v3_sub(scene->camera.eye, magnet->centre), 0.6));
    Color color = charge_color(magnet->charge);
    renderer_sprite(scene->renderer,
                    &(Sprite){.at = at, .radius = 3 * radius, .color = color, .shine = 0.3F});
    badge_draw(scene->renderer, at, radius, magnet->charge, 1);
    RibbonPoint arc[17];
    for (int i = 0; i < COUNT_OF(arc); i++) {
        double angle = TAU * left * i / (COUNT_OF(arc) - 1);
        Vec3 way = basis_to_world(&axes, v3(sin(angle), cos(angle), 0));
        arc[i] = (RibbonPoint){v3_add_scaled(at, way, 1.6 * radius), 0.45 * radius, COLOR_WHITE};
    }
    renderer_ribbon(scene->renderer, arc, COUNT_OF(arc), 0);
}

static void edged_stroke(const FieldScene *scene, Vec3 from, Vec3 to, double width, Color color)
{
    field_stroke(scene, from, to, width + ink.edge, color_fade(COLOR_INK, 0.75F * color.a));
    field_stroke(scene, from, to, width, color);
}

static void draw_arrowhead(const FieldScene *scene, Vec3 at, Vec3 way, double size, Color color)
{
    Vec3 side = v3_unit(v3_cross(way, v3_sub(at, scene->camera.eye)));
    for (int layer = 0; layer < 2; layer++) {
        double grown = size * (layer ? 1 : 1.45);
        Vec3 tip = v3_add_scaled(at, way, grown), base = v3_add_scaled(at, way, -0.6 * grown);
        Color tone = layer ? color : color_fade(COLOR_INK, 0.75F * color.a);
        renderer_sheet(scene->renderer,
                       (Vec3[]){tip, v3_add_scaled(base, side, 0.8 * grown),
                                v3_add_scaled(base, side, -0.8 * grown), tip},
                       (Color[]){tone, tone, tone, tone}, 0);
    }
}

/* Each half shows the force on its own end, in that end's colour. */
static void draw_link(const Fields *fields, const FieldScene *scene, const Link *link)
{
    const Magnet *ends[] = {&fields->magnets.items[link->first],
                            &fields->magnets.items[link->second]};
    const Vec3 points[] = {magnet_nearest(ends[0], link->to), magnet_nearest(ends[1], link->from)};
    Vec3 middle = v3_lerp(points[0], points[1], 0.5);
    double strength = sqrt(link->share), length = v3_distance(points[0], points[1]);
    double width = lerp(ink.weakest_link, ink.strongest_link, strength);
    double head = lesser(1.3 * width * field_distance(scene, middle), 0.12 * length);
    bool attracts = link_attracts(fields, link);
    float opacity = (float)(smoothstep(-0.1, 0.3, strength) *
                            smoothstep(1.5, 3.5, field_distance(scene, middle)));
    double beat = fmod(scene->seconds * 0.9, 1);
    for (int end = 0; end < 2; end++) {
        Color color = color_fade(
            color_mix(charge_color(ends[end]->charge), COLOR_WHITE, attracts ? 0.7F : 0), opacity);
        Vec3 out = v3_unit(v3_sub(points[end], middle));
        double along = attracts ? 0.6 - 0.3 * beat : 0.6 + 0.2 * beat;
        Vec3 arrow = v3_lerp(middle, points[end], along);
        if (attracts)
            edged_stroke(scene, middle, points[end], width, color);
        else
            edged_stroke(scene, v3_lerp(middle, points[end], 0.12), arrow, 0.7 * width, color);
        draw_arrowhead(scene, arrow, v3_scale(out, attracts ? -1 : 1), head, color);
    }
}

/* An enemy is no plain box, so it wears its sign overhead. */
static void draw_sign(const Room *room, const FieldScene *scene, const Magnet *magnet)
{
    if (magnet->shot >= 0) {
        draw_shot(scene, magnet,
                  &dynamics_shots(&room->level->dynamics, &room->state->dynamics)[magnet->shot]);
        return;
    }
    Pose pose = room_pose(room, magnet->thing);
    if (room_thing(room, magnet->thing)->enemy == ENEMY_NONE) {
        scene_draw_charge(scene->scene, magnet->thing, pose, magnet->charge);
        return;
    }
    double radius = 0.18 + 0.008 * field_distance(scene, pose.at);
    badge_draw(scene->renderer, v3(pose.at.x, magnet->bounds.most.y + 1.5 * radius, pose.at.z),
               radius, magnet->charge, 1);
}

void fields_draw(const Fields *fields, const Room *room, const FieldScene *scene)
{
    const Magnet *magnets = fields->magnets.items;
    for (int i = fields->noted_count - 1; i >= 0; i--)
        bubble_draw(&magnets[fields->noted[i]], scene, fields->noted_count);
    for (int i = fields->link_count - 1; i >= 0; i--)
        draw_link(fields, scene, &fields->links[i]);
    /* Last, so that no line strikes out a sign. */
    for (int i = fields->magnets.count - 1; i >= 0; i--)
        draw_sign(room, scene, &magnets[i]);
}
