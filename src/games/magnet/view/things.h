/* What the scene leaves to this game: loose things, enemies, plates, doors and guarded exits. */
#pragma once

#include "games/magnet/view/rig.h"
#include "games/magnet/view/room.h"
#include "scene/scene.h"

typedef struct Things {
    const MagnetLevel *level;
    float *flashes; /* for each body: 1 when it is hit, then fading */
    double *rolled; /* for each enemy: m that its wheels have gone */
    double seconds;
} Things;

Things things_open(const MagnetLevel *level);
void things_close(Things *things);
/* For scene_open. */
bool things_claim(const World *world, int thing);
void things_follow(Things *things, const Event *event);
void things_update(Things *things, const Room *room, double seconds);
void things_draw(const Things *things, const Room *room, Scene *scene, Renderer *renderer);

typedef struct EnemyLook {
    const Thing *thing;
    Charge charge;
    bool alert;
    double rolled, seconds;
    double damage; /* 0 to 1 */
    Vec3 to_robot;
} EnemyLook;

void enemy_draw(const Rig *rig, const EnemyLook *look);

/* Each of these adds to what the scene draws of the thing. */
void plate_draw(const Room *room, int thing, Renderer *renderer);
void door_draw(const Room *room, int thing, Renderer *renderer);
void cracks_draw(const Room *room, int thing, Renderer *renderer);
void shut_exit_draw(const Room *room, int thing, Renderer *renderer);
/* From each plate that a door or exit needs. */
void wires_draw(const Room *room, int thing, double seconds, Renderer *renderer);
