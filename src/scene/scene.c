#include "scene/scene.h"

#include "scene/dress.h"

enum { MOST_TRIMMED = 2500 /* things */, PUFFS = 5 };

static const double lively_range = 110; /* m beyond which only beacons are worth animating */

/* A thing, or a piece of scenery, with something to draw in each frame. */
typedef struct Actor {
    const Thing *thing;
    int checkpoint; /* its bit, or -1 */
    bool moves, plays;
    double radius;
} Actor;

struct Scene {
    const World *world;
    District district;
    Backdrop *backdrop;
    Wardrobe wardrobe;
    ARRAY_OF(Actor) actors;
    uint8_t *washes; /* for each thing */
    SceneMoment moment;
};

static Fitting shape_fitting(Wardrobe *wardrobe, const Thing *thing, int index, Pose pose)
{
    const Thing *shape = thing_shape(thing, index);
    return fitting_of(wardrobe, shape, thing_shape_pose(thing, shape, pose));
}

static double radius_of(Scene *scene, const Thing *thing)
{
    double radius = 0;
    for (int i = 0; i < thing_shape_count(thing); i++) {
        Fitting fitting = shape_fitting(&scene->wardrobe, thing, i, (Pose){.turn = QUAT_IDENTITY});
        radius = greater(radius, v3_length(fitting.pose.at) + v3_length(fitting.size) / 2);
    }
    return radius;
}

static bool follows_a_course(const Thing *thing)
{
    return thing->mass == 0 && (thing->path.through.count > 0 || v3_length(thing->spin) > 0);
}

/* Where the faces of two boxes lie in one plane, the smaller box wins, and neither flickers. */
static Vec3 nudged(Vec3 size)
{
    double more = 0.016 / (1 + 0.25 * cbrt(size.x * size.y * size.z));
    return v3_add(size, v3(more, more, more));
}

static void dress_thing(Wardrobe *wardrobe, const Thing *thing, Pose pose, bool plays)
{
    bool baked = !wardrobe->renderer;
    for (int i = 0; i < thing_shape_count(thing); i++) {
        Thing shape = *thing_shape(thing, i);
        shape.material = shape.material == MATERIAL_CONCRETE ? thing->material : shape.material;
        shape.color = shape.color.a > 0 ? shape.color : thing->color;
        Fitting fitting = shape_fitting(wardrobe, thing, i, pose);
        fitting.size = baked ? nudged(fitting.size) : fitting.size;
        if (thing->look == LOOK_HIDDEN || (plays && dress_role(&fitting, thing, &shape)))
            continue;
        dress_look(&fitting, &shape);
        /* A beam to run along must not be mistaken for one that is only scenery. */
        if (plays && shape.look == LOOK_GIRDER && longest_axis(fitting.size) != 1 &&
            lesser(fitting.size.x, fitting.size.z) > 0.6 && !wardrobe->district->indoors)
            dress_brink(&fitting, (Finish){SURFACE_PAINT, wardrobe->district->trim, .glow = 0.3F});
        if (shape.look != LOOK_PLAIN || shape.shape != SHAPE_BOX)
            continue;
        if (plays && follows_a_course(thing))
            dress_mover(&fitting);
        else if (baked && !wardrobe->sparing)
            dress_trims(&fitting, &shape);
    }
}

static void enliven_thing(Scene *scene, const Actor *actor, Pose pose)
{
    const Thing *thing = actor->thing;
    bool passed =
        actor->checkpoint >= 0 && scene->moment.checkpoints_passed >> actor->checkpoint & 1;
    for (int i = 0; i < thing_shape_count(thing) && thing->look != LOOK_HIDDEN; i++) {
        Fitting fitting = shape_fitting(&scene->wardrobe, thing, i, pose);
        if (actor->plays && role_is_lively(thing))
            enliven_role(&fitting, thing, scene->moment.seconds, passed);
        else
            enliven_look(&fitting, thing_shape(thing, i), scene->moment.seconds);
    }
}

static void admit(Scene *scene, const Thing *thing, bool plays, int checkpoint)
{
    bool moves = follows_a_course(thing), lively = plays && role_is_lively(thing);
    for (int i = 0; i < thing_shape_count(thing); i++)
        lively |= look_is_lively(thing_shape(thing, i)->look);
    if (!moves)
        dress_thing(&scene->wardrobe, thing, thing->pose, plays);
    if (moves || lively)
        ARRAY_PUSH(&scene->actors,
                   (Actor){thing, checkpoint, moves, plays, radius_of(scene, thing)});
}

/* Glass over a whole floor would cost as much again as a plain floor does. */
static bool is_worth_a_wash(const World *world, int index)
{
    const Thing *thing = &world->things.items[index];
    return world->masks[index] & IS_METAL && thing->shape == SHAPE_BOX &&
           (thing->look == LOOK_PLAIN || thing->look == LOOK_BARE) && !follows_a_course(thing) &&
           !role_is_lively(thing) && v3_length(thing->size) > 8;
}

static void admit_all(Scene *scene, bool (*game_draws)(const World *world, int thing))
{
    const World *world = scene->world;
    scene->washes = NEW(uint8_t, world->things.count);
    for (int i = 0, checkpoints = 0, washes = 1; i < world->things.count; i++) {
        int checkpoint = world->masks[i] & IS_CHECKPOINT && checkpoints < 64 ? checkpoints++ : -1;
        if (world->masks[i] & IS_LOOSE || (game_draws && game_draws(world, i)))
            continue;
        if (washes < WASHES && is_worth_a_wash(world, i))
            scene->washes[i] = (uint8_t)washes++;
        scene->wardrobe.wash = scene->washes[i];
        admit(scene, &world->things.items[i], true, checkpoint);
    }
    scene->wardrobe.wash = 0;
    for (int i = 0; i < world->scenery.count; i++)
        admit(scene, &world->scenery.items[i], false, -1);
    for (const Light *light = world->lights.items;
         light < world->lights.items + world->lights.count; light++)
        ARRAY_PUSH(&scene->wardrobe.lamps,
                   (PointLight){light->at, light->color, light->reach, light->power});
}

Scene *scene_open(Renderer *renderer, const World *world,
                  bool (*game_draws)(const World *world, int thing))
{
    Scene *scene = NEW(Scene, 1);
    Wardrobe *wardrobe = &scene->wardrobe;
    scene->world = world;
    scene->district = district_of(world->sky, world->facing, world->bounds.least.y);
    *wardrobe = (Wardrobe){.district = &scene->district,
                           .sparing = world->things.count + world->scenery.count > MOST_TRIMMED};
    admit_all(scene, game_draws);
    if (!wardrobe->sparing) {
        add_supports(wardrobe, world);
        add_rails(wardrobe, world);
    }
    if (!scene->district.indoors)
        add_skyline(wardrobe, world);
    scene->backdrop =
        backdrop_bake(&scene->district.atmosphere, wardrobe->props.items, wardrobe->props.count,
                      wardrobe->lamps.items, wardrobe->lamps.count);
    free(wardrobe->props.items);
    free(wardrobe->lamps.items);
    *wardrobe =
        (Wardrobe){.district = &scene->district, .renderer = renderer, .smoke = wardrobe->smoke};
    return scene;
}

void scene_close(void *opened)
{
    Scene *scene = opened;
    backdrop_close(scene->backdrop);
    free(scene->wardrobe.smoke.items);
    free(scene->actors.items);
    free(scene->washes);
    free(scene);
}

static void draw_smoke(const Scene *scene)
{
    for (int i = 0; i < scene->wardrobe.smoke.count * PUFFS; i++) {
        int chimney = i / PUFFS;
        double age = fmod(scene->moment.seconds * 0.06 + (double)i / PUFFS + chimney * 0.37, 1);
        Vec3 at = v3_add(scene->wardrobe.smoke.items[chimney],
                         v3(-16 * age * age, 1 + 14 * age, 3 * age));
        float thickness = (float)(0.6 * smoothstep(0, 0.08, age) * (1 - age));
        renderer_sprite(scene->wardrobe.renderer,
                        &(Sprite){SPRITE_PUFF, at, 2.2 + 5.5 * age,
                                  color_fade(scene->district.smoke, thickness), .shine = 0});
    }
}

/* Movers in a row may overlap, and faces in one plane would flicker through each other. */
static Pose set_apart(const Scene *scene, const Actor *actor, Pose pose)
{
    double by = 0.002 * (double)((actor - scene->actors.items) % 4);
    pose.at = v3_sub(pose.at, v3(by, by, by));
    return pose;
}

static void draw_actor(Scene *scene, const Actor *actor)
{
    const Thing *thing = actor->thing;
    Pose pose = actor->moves ? thing_pose_at(thing, scene->moment.tick) : thing->pose;
    bool beacon = thing->goal || thing->checkpoint;
    if (!beacon && !renderer_sees(scene->wardrobe.renderer, pose.at, actor->radius + 8))
        return;
    if (actor->moves)
        dress_thing(&scene->wardrobe, thing, set_apart(scene, actor, pose), actor->plays);
    if (beacon || v3_distance(pose.at, scene->moment.camera.eye) < lively_range + actor->radius)
        enliven_thing(scene, actor, pose);
}

void scene_begin(Scene *scene, const SceneMoment *moment)
{
    Renderer *renderer = scene->wardrobe.renderer;
    scene->moment = *moment;
    renderer_begin(renderer, &(Frame){.camera = moment->camera,
                                      .atmosphere = &scene->district.atmosphere,
                                      .quality = moment->quality,
                                      .seconds = moment->seconds});
    renderer_backdrop(renderer, scene->backdrop);
    draw_smoke(scene);
    for (int i = 0; i < scene->actors.count; i++)
        draw_actor(scene, &scene->actors.items[i]);
}

void scene_draw_thing(Scene *scene, int thing, Pose pose, float flash)
{
    const Thing *drawn = &scene->world->things.items[thing];
    scene->wardrobe.flash = flash;
    dress_thing(&scene->wardrobe, drawn, pose, true);
    enliven_thing(scene, &(Actor){.thing = drawn, .checkpoint = -1, .plays = true}, pose);
    scene->wardrobe.flash = 0;
}

void scene_draw_phantom(Scene *scene, int thing, Pose pose, Color color)
{
    if (color.a <= 0)
        return;
    scene->wardrobe.glass = color;
    dress_thing(&scene->wardrobe, &scene->world->things.items[thing], pose, true);
    scene->wardrobe.glass.a = 0;
}

void scene_draw_charge(Scene *scene, int thing, Pose pose, Charge charge)
{
    const Thing *charged = &scene->world->things.items[thing];
    for (int i = 0; i < thing_shape_count(charged) && charge != CHARGE_NONE; i++) {
        Fitting fitting = shape_fitting(&scene->wardrobe, charged, i, pose);
        if (renderer_sees(scene->wardrobe.renderer, fitting.pose.at, v3_length(fitting.size) / 2))
            enliven_charge(&fitting, thing_shape(charged, i)->shape, charge, scene->washes[thing]);
    }
}

void scene_draw_landing(Scene *scene, Vec3 at, double radius)
{
    const double reach = 60;
    RayHit hit;
    bool lands = world_ray(scene->world, scene->moment.tick, at, v3(0, -1, 0), reach, 0, &hit);
    double floor =
        lands ? at.y - hit.distance - 1.5 * radius : greater(at.y - reach, scene->world->abyss);
    renderer_drop_shadow(scene->wardrobe.renderer, v3(at.x, at.y - 0.2 * radius, at.z), radius,
                         floor);
}

Atmosphere scene_atmosphere(Sky sky, double facing, double lowest)
{
    return district_of(sky, facing, lowest).atmosphere;
}

void scene_sketch(Renderer *renderer, Sky sky, const Thing *thing, Pose pose, bool plays)
{
    District district = district_of(sky, 0, 0);
    dress_thing(&(Wardrobe){.district = &district, .renderer = renderer}, thing, pose, plays);
}

void scene_mark_charge(Renderer *renderer, Pose pose, Vec3 size, Charge charge)
{
    stamp_signs(&(Fitting){&(Wardrobe){.renderer = renderer}, pose, size}, charge);
}
