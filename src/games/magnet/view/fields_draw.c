/* Only lines are drawn: a filled shell would hide the crowd, and costs too much in software. */
#include "games/magnet/view/fields.h"

#include "games/magnet/view/rig.h"

enum { RIM_SIDES = 48, SPAN_DASHES = 48 };

/* Widths are shares of the distance from the eye, so that they hold on the screen. */
static const struct {
    double rim, weakest_link, strongest_link;
    double near, far; /* m from the eye, between which rims fade */
    double crowd;     /* rims at which each is half as strong */
    double wall;      /* m: anything longer is drawn as the wall that it is to a crate */
} ink = {.rim = 0.0075,
         .weakest_link = 0.005,
         .strongest_link = 0.014,
         .near = 10,
         .far = 45,
         .crowd = 5,
         .wall = 4};

static double eye_distance(const FieldScene *scene, Vec3 at)
{
    return v3_distance(at, scene->camera.eye);
}

static void stroke(const FieldScene *scene, Vec3 from, Vec3 to, double width, Color color)
{
    double distance = eye_distance(scene, v3_lerp(from, to, 0.5));
    color = color_fade(color, (float)smoothstep(1, 3.5, distance));
    if (color.a > 0.02F)
        renderer_line(scene->renderer, from, to, width * distance, color, 0);
}

/* Every second piece is left out of a minus's rim. */
static void rim_piece(const FieldScene *scene, const Magnet *magnet, int piece, Vec3 from, Vec3 to,
                      float opacity)
{
    if (magnet->charge == CHARGE_PLUS || piece % 2 == 0)
        stroke(scene, from, to, ink.rim, color_fade(charge_color(magnet->charge), opacity));
}

static Vec3 furthest_point(const Magnet *magnet, Vec3 direction)
{
    Vec3 furthest = magnet->points[0];
    for (int i = 1; i < magnet->point_count; i++)
        if (v3_dot(v3_sub(magnet->points[i], furthest), direction) > 1e-6)
            furthest = magnet->points[i];
    return furthest;
}

/* Round `axes.z`, and `tilt` radians toward it. */
static void draw_ring(const FieldScene *scene, const Magnet *magnet, Basis axes, double tilt,
                      float opacity, float haze)
{
    Vec3 last = {0}, last_inner = {0};
    Color tint = color_fade(charge_color(magnet->charge), haze), none = color_fade(tint, 0);
    for (int i = 0; i <= RIM_SIDES && opacity > 0.02F; i++) {
        double angle = TAU * i / RIM_SIDES;
        Vec3 way = {cos(angle) * cos(tilt), sin(angle) * cos(tilt), sin(tilt)};
        Vec3 flat = basis_to_world(&axes, v3(way.x, way.y, 0));
        Vec3 at =
            v3_add_scaled(furthest_point(magnet, flat), basis_to_world(&axes, way), magnet->reach);
        Vec3 inner = v3_lerp(at, magnet->centre, 0.14);
        if (i > 0 && haze > 0.02F)
            renderer_sheet(scene->renderer, (Vec3[]){last, at, inner, last_inner},
                           (Color[]){tint, tint, none, none}, 0);
        if (i > 0)
            rim_piece(scene, magnet, i, last, at, opacity);
        last = at;
        last_inner = inner;
    }
}

/* Metres from its centre down to the level's own floor. */
static double floor_drop(const FieldScene *scene, const Magnet *magnet)
{
    RayHit hit;
    Vec3 from = {magnet->centre.x, magnet->bounds.least.y + 0.05, magnet->centre.z};
    bool met = world_ray(scene->world, 0, from, v3(0, -1, 0), magnet->reach, 0, &hit);
    return met && hit.distance > 0 ? magnet->centre.y - from.y + hit.distance : INFINITY;
}

/* Its outline, and the ring in which it meets the floor. */
static void draw_bubble(const FieldScene *scene, const Magnet *magnet, float opacity, bool crowded)
{
    if (!renderer_sees(scene->renderer, magnet->centre, magnet->reach + magnet->size))
        return;
    double nearness = magnet->reach / greater(eye_distance(scene, magnet->centre), 0.01);
    float outline = opacity * (float)smoothstep(0.75, 0.5, nearness);
    Basis facing = camera_axes(&(Camera){.eye = magnet->centre, .target = scene->camera.eye});
    draw_ring(scene, magnet, facing, asin(lesser(nearness, 1)), outline,
              crowded ? 0 : 0.3F * outline);
    if (crowded)
        return;
    double drop = floor_drop(scene, magnet) - 0.08;
    const Basis level = {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    if (drop < magnet->reach)
        draw_ring(scene, magnet, level, asin(greater(drop, 0) / magnet->reach), 0.8F * opacity, 0);
    else
        draw_ring(scene, magnet, level, 0, 0.6F * (opacity - outline), 0);
}

/* Where the bubble ends over one face: its border, and a sparse sheet of signs. */
static void draw_wall_face(const FieldScene *scene, const Magnet *magnet, Vec3 centre, Vec3 across,
                           Vec3 up, float opacity)
{
    Vec3 normal = v3_unit(v3_cross(across, up));
    for (int edge = 0; edge < 4; edge++) {
        Vec3 along = edge % 2 ? up : across, aside = edge % 2 ? across : up;
        Vec3 middle = v3_add_scaled(centre, aside, edge < 2 ? 1 : -1);
        int pieces = (int)clamp(4 * v3_length(along), 1, SPAN_DASHES) | 1;
        for (int i = 0; i < pieces; i++)
            rim_piece(scene, magnet, i, v3_add_scaled(middle, along, 2.0 * i / pieces - 1),
                      v3_add_scaled(middle, along, 2.0 * (i + 1) / pieces - 1), opacity);
    }
    int columns = (int)clamp(v3_length(across) / 1.2, 1, 14),
        rows = (int)clamp(v3_length(up) / 1.2, 1, 14);
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        Vec3 at = v3_add_scaled(centre, across, (2 * (i % columns) + 1.0) / columns - 1);
        at = v3_add_scaled(at, up, (2 * row + 1.0) / rows - 1);
        double distance = eye_distance(scene, at);
        float near = (float)(smoothstep(2.5, 5, distance) * smoothstep(26, 10, distance));
        renderer_sprite(scene->renderer,
                        &(Sprite){magnet->charge == CHARGE_PLUS ? SPRITE_PLUS : SPRITE_MINUS, at,
                                  0.13, color_fade(charge_color(magnet->charge), opacity * near), 0,
                                  normal, up});
    }
}

/* Only faces that are turned to the eye, and are more than an edge. */
static void draw_wall(const FieldScene *scene, const Magnet *magnet, const Solid *solid,
                      float opacity)
{
    const Vec3 halves[] = {v3_scale(solid->axes.x, solid->half.x),
                           v3_scale(solid->axes.y, solid->half.y),
                           v3_scale(solid->axes.z, solid->half.z)};
    for (int axis = 0; axis < 3; axis++) {
        Vec3 out = v3_unit(halves[axis]), across = halves[(axis + 1) % 3],
             up = halves[(axis + 2) % 3];
        double side = v3_dot(v3_sub(scene->camera.eye, solid->at), out),
               half = v3_length(halves[axis]);
        if (fabs(side) < half || lesser(v3_length(across), v3_length(up)) < lesser(half, 0.75))
            continue;
        Vec3 centre = v3_add_scaled(solid->at, out, copysign(half + magnet->reach, side));
        draw_wall_face(scene, magnet, centre, v3_add_scaled(across, v3_unit(across), -0.05),
                       v3_add_scaled(up, v3_unit(up), -0.05), opacity);
    }
}

static void draw_reach(const Fields *fields, const FieldScene *scene, const Magnet *magnet)
{
    bool chosen = magnet->shot < 0 && magnet->thing == scene->singled_out;
    double distance = eye_distance(scene, magnet_nearest(magnet, scene->camera.eye));
    double strength =
        smoothstep(ink.far, ink.near, distance) * ink.crowd / (ink.crowd + fields->noted_count - 1);
    float opacity = chosen ? 0.95F : (float)(0.8 * strength);
    if (magnet->size <= ink.wall || magnet->solids[0].radius > 0) {
        draw_bubble(scene, magnet, opacity, !chosen && fields->noted_count > 2 * ink.crowd);
        return;
    }
    for (int i = 0; i < magnet->solid_count; i++)
        draw_wall(scene, magnet, &magnet->solids[i], opacity);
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
    double radius = 0.16 + 0.008 * eye_distance(scene, magnet->centre);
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
    stroke(scene, from, to, width + 0.004, color_fade(COLOR_INK, 0.75F * color.a));
    stroke(scene, from, to, width, color);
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
    const Vec3 points[] = {magnet_nearest(ends[0], link->from), magnet_nearest(ends[1], link->to)};
    Vec3 middle = v3_lerp(points[0], points[1], 0.5);
    double strength = sqrt(link->share), length = v3_distance(points[0], points[1]);
    double width = lerp(ink.weakest_link, ink.strongest_link, strength);
    double head = lesser(1.3 * width * eye_distance(scene, middle), 0.12 * length);
    bool attracts = link_attracts(fields, link);
    float opacity = (float)(smoothstep(-0.1, 0.3, strength) *
                            smoothstep(1.5, 3.5, eye_distance(scene, middle)));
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
    double radius = 0.18 + 0.008 * eye_distance(scene, pose.at);
    scene_draw_phantom(scene->scene, magnet->thing, pose,
                       color_fade(charge_color(magnet->charge), 0.5F));
    badge_draw(scene->renderer, v3(pose.at.x, magnet->bounds.most.y + 1.5 * radius, pose.at.z),
               radius, magnet->charge, 1);
}

void fields_draw(const Fields *fields, const Room *room, const FieldScene *scene)
{
    const Magnet *magnets = fields->magnets.items;
    for (int i = fields->magnets.count - 1; i >= 0; i--)
        draw_sign(room, scene, &magnets[i]);
    for (int i = fields->noted_count - 1; i >= 0; i--)
        draw_reach(fields, scene, &magnets[fields->noted[i]]);
    for (int i = fields->link_count - 1; i >= 0; i--)
        draw_link(fields, scene, &fields->links[i]);
}
