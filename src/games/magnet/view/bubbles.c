/* Only rims are drawn: filled shells would hide a crowd, and cost too much in software. */
#include "games/magnet/view/fields.h"

enum { RIM_SIDES = 48, MOST_DASHES = 60, MOST_SIGNS = 14 };

static const struct {
    double rim;       /* its width, as a share of the distance from the eye */
    double dash;      /* m, at most */
    double haze;      /* share of the reach over which a rim fades inward */
    double near, far; /* m from the eye, between which rims fade */
    double crowd;     /* rims at which each is about half as strong */
    double wall;      /* m: a longer box is drawn as the wall that it is to a crate */
} ink = {.rim = 0.007, .dash = 0.7, .haze = 0.15, .near = 10, .far = 45, .crowd = 6, .wall = 4};

/* Spheres of one radius about some points, and how strongly to draw them. */
typedef struct Bubble {
    const FieldScene *scene;
    const Vec3 *points;
    int point_count;
    double reach;
    Charge charge;
    float opacity;
    bool hazy;
} Bubble;

/* A point of a rim, and the one inside it at which its haze ends. */
typedef struct Brink {
    Vec3 at, inner;
} Brink;

static Brink brink_between(Brink from, Brink to, double share)
{
    return (Brink){v3_lerp(from.at, to.at, share), v3_lerp(from.inner, to.inner, share)};
}

static void draw_dash(const Bubble *bubble, Brink from, Brink to, bool inked)
{
    double distance = field_distance(bubble->scene, from.at);
    Color color = color_fade(charge_color(bubble->charge), bubble->opacity);
    Color tint = color_fade(color, 0.36F * (float)smoothstep(2, 5, distance)),
          none = color_fade(color, 0);
    if (bubble->hazy && tint.a > 0.02F)
        renderer_sheet(bubble->scene->renderer, (Vec3[]){from.at, to.at, to.inner, from.inner},
                       (Color[]){tint, tint, none, none}, 0);
    if (inked)
        field_stroke(bubble->scene, from.at, to.at, ink.rim, color);
}

/* Every second dash is left out of a minus's rim; `count` runs on from one stretch to the next. */
static void draw_stretch(const Bubble *bubble, Brink from, Brink to, int *count)
{
    int dashes = (int)clamp(v3_distance(from.at, to.at) / ink.dash, 1, MOST_DASHES);
    for (int i = 0; i < dashes; i++, ++*count)
        draw_dash(bubble, brink_between(from, to, (double)i / dashes),
                  brink_between(from, to, (i + 1.0) / dashes),
                  bubble->charge == CHARGE_PLUS || *count % 2 == 0);
}

static Vec3 furthest_point(const Bubble *bubble, Vec3 direction)
{
    Vec3 furthest = bubble->points[0];
    for (int i = 1; i < bubble->point_count; i++)
        if (v3_dot(v3_sub(bubble->points[i], furthest), direction) > 1e-6)
            furthest = bubble->points[i];
    return furthest;
}

/* Round `axes.z`, and moved along it by `sine` times the reach. */
static void draw_ring(const Bubble *bubble, Basis axes, double sine)
{
    double radius = bubble->reach * sqrt(1 - sine * sine);
    Brink last = {0};
    for (int i = 0, count = 0; i <= RIM_SIDES && bubble->opacity > 0.02F; i++) {
        double angle = TAU * (i % RIM_SIDES + 0.5) / RIM_SIDES;
        Vec3 out = basis_to_world(&axes, v3(cos(angle), sin(angle), 0));
        Vec3 hub = v3_add_scaled(furthest_point(bubble, out), axes.z, sine * bubble->reach);
        Brink next = {v3_add_scaled(hub, out, radius),
                      v3_add_scaled(hub, out, (1 - ink.haze) * radius)};
        if (i > 0)
            draw_stretch(bubble, last, next, &count);
        last = next;
    }
}

/* The level's own floor, or an endless way down if there is none within reach. */
static double floor_under(const FieldScene *scene, Vec3 from, double reach)
{
    RayHit hit;
    bool met = world_ray(scene->world, 0, from, v3(0, -1, 0), reach, 0, &hit);
    return met && hit.distance > 0 ? from.y - hit.distance + 0.06 : -INFINITY;
}

static const Basis downward = {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};

/* Its outline, which is lost as the eye comes inside; and the ring in which it meets the floor. */
static void draw_round(Bubble bubble, const Magnet *magnet)
{
    const FieldScene *scene = bubble.scene;
    double nearness = magnet->reach / greater(field_distance(scene, magnet->centre), 0.01);
    Bubble outline = bubble;
    outline.opacity *= (float)smoothstep(0.75, 0.5, nearness);
    draw_ring(&outline, camera_axes(&(Camera){.eye = magnet->centre, .target = scene->camera.eye}),
              lesser(nearness, 1));
    if (!bubble.hazy)
        return;
    Vec3 underside = {magnet->centre.x, magnet->bounds.least.y + 0.05, magnet->centre.z};
    double drop = magnet->centre.y - floor_under(scene, underside, magnet->reach);
    bool meets_floor = drop < magnet->reach;
    bubble.opacity = 0.7F * (bubble.opacity - (meets_floor ? 0 : outline.opacity));
    draw_ring(&bubble, downward, meets_floor ? greater(drop, 0) / magnet->reach : 0);
}

/* A rectangle where a wall's bubble ends: its middle, its half sides, and the way out. */
typedef struct Face {
    Vec3 centre, across, up, out;
} Face;

static void draw_signs(const Bubble *bubble, const Face *face)
{
    int columns = (int)clamp(v3_length(face->across), 1, MOST_SIGNS),
        rows = (int)clamp(v3_length(face->up), 1, MOST_SIGNS);
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        Vec3 at =
            v3_add_scaled(face->centre, face->across, (2 * (i % columns) + 1.0) / columns - 1);
        at = v3_add_scaled(at, face->up, (2 * row + 1.0) / rows - 1);
        double distance = field_distance(bubble->scene, at);
        float near = (float)(smoothstep(3, 6, distance) * smoothstep(24, 10, distance));
        renderer_sprite(bubble->scene->renderer,
                        &(Sprite){bubble->charge == CHARGE_PLUS ? SPRITE_PLUS : SPRITE_MINUS, at,
                                  0.1,
                                  color_fade(charge_color(bubble->charge), bubble->opacity * near),
                                  .along = {0, 1, 0}});
    }
}

/* Like a waterline on the walls about it. */
static void draw_border(const Bubble *bubble, const Face *face)
{
    Brink last = {0};
    for (int corner = 0, count = 0; corner <= 4; corner++) {
        Vec3 at = v3_add_scaled(face->centre, face->across, (corner + 1) & 2 ? 0.98 : -0.98);
        at = v3_add_scaled(at, face->up, corner & 2 ? 0.98 : -0.98);
        Brink next = {at, v3_add_scaled(at, face->out, -ink.haze * bubble->reach)};
        if (corner > 0)
            draw_stretch(bubble, last, next, &count);
        last = next;
    }
}

/* Where an upright wall's bubble meets the floor in front of it. */
static void draw_footprint(Bubble bubble, const Solid *solid, const Face *face)
{
    Vec3 from = v3_add_scaled(face->centre, face->out, -bubble.reach / 2);
    double floor = floor_under(bubble.scene, from, solid_extent(solid, v3(0, 1, 0)) + 0.5);
    Vec3 corners[8];
    for (int i = 0; i < 8; i++) {
        Vec3 corner = bounds_corner(bounds_around(v3(0, 0, 0), solid->half), i);
        corners[i] = v3_add(solid->at, basis_to_world(&solid->axes, corner));
        corners[i].y = isinf(floor) ? solid_bounds(solid).least.y : floor;
    }
    bubble.points = corners;
    bubble.point_count = COUNT_OF(corners);
    draw_ring(&bubble, downward, 0);
}

/* Over its broadest face, on the side of the eye. */
static void draw_flat(const Bubble *bubble, const Solid *solid)
{
    Vec3 half = solid->half;
    int thin = half.y < lesser(half.x, half.z) ? 1 : half.x < half.z ? 0 : 2;
    const Vec3 halves[] = {v3_scale(solid->axes.x, half.x), v3_scale(solid->axes.y, half.y),
                           v3_scale(solid->axes.z, half.z)};
    Vec3 out = v3_unit(halves[thin]);
    out = v3_scale(out, copysign(1, v3_dot(v3_sub(bubble->scene->camera.eye, solid->at), out)));
    Face face = {v3_add_scaled(solid->at, out, v3_axis(half, thin) + bubble->reach),
                 halves[(thin + 1) % 3], halves[(thin + 2) % 3], out};
    draw_signs(bubble, &face);
    if (fabs(out.y) > 0.7)
        draw_border(bubble, &face);
    else
        draw_footprint(*bubble, solid, &face);
}

void bubble_draw(const Magnet *magnet, const FieldScene *scene, int crowd)
{
    if (!renderer_sees(scene->renderer, magnet->centre, magnet->reach + magnet->size))
        return;
    bool chosen = magnet->shot < 0 && magnet->thing == scene->singled_out;
    double distance = field_distance(scene, magnet_nearest(magnet, scene->camera.eye));
    double strength =
        0.8 * smoothstep(ink.far, ink.near, distance) * ink.crowd / (ink.crowd + crowd - 1);
    Bubble bubble = {scene,
                     magnet->points,
                     magnet->point_count,
                     magnet->reach,
                     magnet->charge,
                     chosen ? 0.9F : (float)strength,
                     chosen || crowd < 2 * ink.crowd};
    if (magnet->size > ink.wall && magnet->solid_count == 1 && magnet->solids->radius == 0)
        draw_flat(&bubble, magnet->solids);
    else
        draw_round(bubble, magnet);
}
