/* The robot as it is seen: the rules move a box, and this gives it a walk, a lean and a face. */
#pragma once

#include "base/spring.h"
#include "games/magnet/view/room.h"

typedef struct Robot {
    double yaw;                           /* radians; 0 faces +z */
    double stride;                        /* radians: a foot comes down every half turn */
    double pace, airborne, aiming, cheer; /* each from 0 to 1 */
    Vec3 walk;                            /* m/s over the ground */
    Vec3 lean;                            /* radians toward each level axis */
    Spring squash;                        /* share of its height */
    double recoil, pain;                  /* 1 at once, then fading */
    double idle, since_shot, seconds;     /* s */
    double glance;                        /* radians by which its head is turned */
    Vec3 target;
    Charge charge; /* of its last shot */
    bool won;
} Robot;

Robot robot_start(const Room *room);
void robot_follow(Robot *robot, const Event *event);
/* `sighted` is what the player points at, or NULL. Returns whether a foot came down. */
bool robot_update(Robot *robot, const Room *room, Vec3 eye, const Vec3 *sighted, double seconds);
/* Between the poles of the magnet that it holds. */
Vec3 robot_muzzle(const Robot *robot, Vec3 at);
void robot_draw(const Robot *robot, const Room *room, Renderer *renderer);
