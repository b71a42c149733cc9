/* The plant's three guards. Each is plainly metal, fills the shape that it collides as, and has the
 * hive's violet eye, which opens wide when it has seen the robot. */
#include "games/magnet/view/things.h"
#include "scene/bearing.h"

static const Coat steel = {.surface = SURFACE_METAL, .tint = COLOR_INIT(0xe4e8f0)};
static const Coat black = {.tint = COLOR_INIT(0x1c1e26)};
static const Coat bright = {.tint = COLOR_INIT(0xe4e8f0)};

static Coat hull_coat(const EnemyLook *look)
{
    return look->charge == CHARGE_NONE
               ? steel
               : (Coat){.tint = color_mix(charge_color(look->charge), COLOR_WHITE, 0.12F),
                        .glow = 0.15F};
}

static Coat eye_coat(const EnemyLook *look)
{
    bool falters = fmod(look->seconds * 7, 3) < look->damage;
    return coat_lit(color_mix(COLOR_HIVE, COLOR_INK, falters ? 0.7F : look->alert ? 0 : 0.3F));
}

static void glare(const Rig *rig, const EnemyLook *look, Vec3 at, double radius)
{
    renderer_sprite(rig->renderer,
                    &(Sprite){.at = rig_point(rig, at),
                              .radius = radius,
                              .color = color_fade(COLOR_HIVE, look->alert ? 0.8F : 0.3F),
                              .shine = 0.5F});
}

static void draw_wheel(const Rig *rig, Vec3 hub, double radius, double rolled)
{
    Rig wheel = rig_joint(rig, hub, v3(rolled / radius, 0, PI / 2));
    rig_part(&wheel, FORM_CYLINDER, v3(0, 0, 0), v3(2 * radius, 0.8 * radius, 2 * radius), black);
    rig_part(&wheel, FORM_BOX, v3(0, 0, 0), v3(1.3 * radius, 0.9 * radius, 0.35 * radius), bright);
}

static void draw_roller(const Rig *rig, const EnemyLook *look)
{
    Vec3 size = look->thing->size;
    double radius = 0.42 * size.y;
    rig_part(rig, FORM_BOX, v3(0, 0.06 * size.y, -0.03 * size.z),
             v3(0.72 * size.x, 0.8 * size.y, 0.9 * size.z), hull_coat(look));
    rig_part(rig, FORM_BOX, v3(0, 0.42 * size.y, -0.1 * size.z),
             v3(0.96 * size.x, 0.14 * size.y, 0.7 * size.z), hull_coat(look));
    rig_part(rig, FORM_BOX, v3(0, -0.2 * size.y, 0.45 * size.z),
             v3(size.x, 0.42 * size.y, 0.08 * size.z), stripes);
    for (int i = 0; i < 4; i++) {
        Vec3 hub = {size.x * (i & 1 ? 0.4 : -0.4), radius - size.y / 2,
                    size.z * (i & 2 ? 0.22 : -0.3)};
        draw_wheel(rig, hub, radius, look->rolled);
        Rig spike = rig_joint(rig, v3(size.x * (i - 1.5) / 4, -0.2 * size.y, 0.53 * size.z),
                              v3(PI / 2, 0, 0));
        rig_part(&spike, FORM_CONE, v3(0, 0, 0), v3(0.16, 0.2, 0.16), bright);
    }
    Vec3 face = {0, 0.24 * size.y, 0.42 * size.z};
    rig_part(rig, FORM_BOX, face, v3(0.66 * size.x, 0.34 * size.y, 0.06), black);
    for (int side = -1; side <= 1; side += 2) {
        Rig eye = rig_joint(rig, v3(side * 0.16 * size.x, face.y, face.z + 0.03),
                            v3(0, 0, look->alert ? 0.3 * side : 0));
        rig_part(&eye, FORM_BOX, v3(0, 0, 0), v3(0.22 * size.x, look->alert ? 0.11 : 0.04, 0.03),
                 eye_coat(look));
    }
    rig_part(rig, FORM_SPHERE, v3(0, 0.5 * size.y, -0.36 * size.z), v3(0.2, 0.2, 0.2),
             eye_coat(look));
    glare(rig, look, v3(0, face.y, face.z + 0.25), 0.55);
}

/* A joint whose z points at the robot, for an eye that follows it. */
static Rig gazing(const Rig *rig, const EnemyLook *look)
{
    Rig upright = *rig;
    upright.pose.turn = QUAT_IDENTITY;
    Vec3 way = look->alert ? look->to_robot : way_along(0.8 * look->seconds);
    return rig_joint(&upright, v3(0, 0, 0), v3(-elevation_of(way), bearing_of(way), 0));
}

static void draw_eye(const Rig *rig, const EnemyLook *look, double out, double across)
{
    Rig eye = gazing(rig, look);
    double open = look->alert ? 0.72 : 0.2;
    rig_part(&eye, FORM_SPHERE, v3(0, 0, out), v3(across, across, 0.4 * across), black);
    rig_part(&eye, FORM_SPHERE, v3(0, 0, out + 0.1 * across),
             v3(0.72 * across, open * across, 0.3 * across), eye_coat(look));
    rig_part(&eye, FORM_SPHERE, v3(0, 0, out + 0.22 * across),
             v3(0.14 * across, 0.7 * open * across, 0.1 * across), black);
    glare(&eye, look, v3(0, 0, out + 0.3 * across), 0.9 * across);
}

static void draw_jet(const Rig *rig, const EnemyLook *look)
{
    double top = -look->thing->size.y / 2, length = 1 + 0.15 * sin(43 * look->seconds);
    const RibbonPoint flame[] = {
        {rig_point(rig, v3(0, top + 0.05, 0)), 0.3, COLOR_WHITE},
        {rig_point(rig, v3(0, top - 0.3 * length, 0)), 0.4, color_fade(COLOR_HIVE, 0.8F)},
        {rig_point(rig, v3(0, top - length, 0)), 0.1, color_fade(COLOR_HIVE, 0)}};
    renderer_ribbon(rig->renderer, flame, COUNT_OF(flame), 0.3F);
}

static void draw_flyer(const Rig *rig, const EnemyLook *look)
{
    Vec3 size = look->thing->size;
    rig_part(rig, FORM_SPHERE, v3(0, 0, 0), v3(0.8 * size.x, size.y, 0.8 * size.z),
             hull_coat(look));
    rig_part(rig, FORM_CYLINDER, v3(0, -0.28 * size.y, 0),
             v3(1.06 * size.x, 0.16 * size.y, 1.06 * size.z), stripes);
    rig_part(rig, FORM_CONE, v3(0, -0.3 * size.y, 0), v3(0.6 * size.x, 0.44 * size.y, 0.6 * size.z),
             black);
    for (int i = 0; i < 4; i++) {
        Vec3 corner = {size.x * (i & 1 ? 0.4 : -0.4), 0, size.z * (i & 2 ? 0.4 : -0.4)};
        rig_part(rig, FORM_CONE, corner, v3(0.16 * size.x, size.y, 0.16 * size.z), bright);
    }
    draw_eye(rig, look, 0.33 * size.x, 0.4 * size.x);
    draw_jet(rig, look);
}

/* The shell rolls, and the eye stays upright in it. */
static void draw_giant(const Rig *rig, const EnemyLook *look)
{
    double across = 2 * look->thing->radius;
    rig_part(rig, FORM_SPHERE, v3(0, 0, 0), v3_scale(v3(1, 1, 1), 0.98 * across), hull_coat(look));
    for (int axis = 0; axis < 3; axis++) {
        Rig hoop =
            rig_joint(rig, v3(0, 0, 0), v3(axis == 1 ? PI / 2 : 0, 0, axis == 2 ? PI / 2 : 0));
        double wide = across * (1 + 0.004 * axis);
        rig_part(&hoop, FORM_CYLINDER, v3(0, 0, 0), v3(wide, 0.1 * across, wide), black);
        rig_part(&hoop, FORM_CYLINDER, v3(0, 0, 0), v3(wide + 0.03, 0.018 * across, wide + 0.03),
                 eye_coat(look));
    }
    draw_eye(rig, look, 0.475 * across, 0.38 * across);
}

void enemy_draw(const Rig *rig, const EnemyLook *look)
{
    static void (*const painters[])(const Rig *, const EnemyLook *) = {
        [ENEMY_ROLLER] = draw_roller, [ENEMY_FLYER] = draw_flyer, [ENEMY_GIANT] = draw_giant};
    painters[look->thing->enemy](rig, look);
}
