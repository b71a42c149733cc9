/* A World made into a place: its things dressed, its platforms held up, a skyline about it, and one
 * look for each thing that matters to the player. */
#pragma once

#include "render/renderer.h"
#include "world/world.h"

typedef struct Scene Scene;

#define COLOR_PLUS rgb(0xff4538)
#define COLOR_MINUS rgb(0x2f8cff)
#define COLOR_GOAL rgb(0x5dffa8)
#define COLOR_CHECKPOINT rgb(0xffd45a)
#define COLOR_BOUNCE rgb(0x4de8ff)
#define COLOR_TELEPORT rgb(0xc470ff)
#define COLOR_DEADLY rgb(0xff5a1e)

/* The scene draws all that is fixed or on a path. It leaves to the game what is loose, and what
 * `game_draws` (may be NULL) claims: doors, say, or things that break. */
Scene *scene_open(Renderer *renderer, const World *world,
                  bool (*game_draws)(const World *world, int thing));
void scene_close(void *opened);

typedef struct SceneMoment {
    Camera camera;
    Quality quality;
    double tick;                 /* places the movers; may lie between two ticks */
    double seconds;              /* runs on while the world waits, for flames and fans */
    uint64_t checkpoints_passed; /* as in Player */
} SceneMoment;

/* Begins the renderer's frame. The game adds what is its own, and then calls renderer_end. */
void scene_begin(Scene *scene, const SceneMoment *moment);
/* One of the things that were left to the game. `flash` whitens it, from 0 to 1. */
void scene_draw_thing(Scene *scene, int thing, Pose pose, float flash);
/* The same as tinted glass, for a preview of where it will be. */
void scene_draw_phantom(Scene *scene, int thing, Pose pose, Color color);
/* Marks any thing, whoever draws it, with the colour and the sign of a charge. */
void scene_draw_charge(Scene *scene, int thing, Pose pose, Charge charge);
/* The shadow straight below the player, which shows where it will land. */
void scene_draw_landing(Scene *scene, Vec3 at, double radius);

/* For an editor, which has no World: the air of a level whose lowest point is at some height, and
 * one thing that is no group, dressed but not animated. Scenery does not play. */
Atmosphere scene_atmosphere(Sky sky, double facing, double lowest);
void scene_sketch(Renderer *renderer, Sky sky, const Thing *thing, Pose pose, bool plays);

/* The signs of a charge, on a box that is none of the level's things. */
void scene_mark_charge(Renderer *renderer, Pose pose, Vec3 size, Charge charge);
/* The reach of a charged thing, which a ball measures from its centre. */
void scene_mark_bubble(Renderer *renderer, const Thing *thing, Pose pose, Color color);

Color charge_color(Charge charge);
