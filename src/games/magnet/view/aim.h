/* From the middle of the picture to the point that a shot is fired at. A near miss of loose metal
 * becomes a hit; the camera itself is never turned for the player. */
#pragma once

#include "games/magnet/view/room.h"
#include "render/camera.h"

typedef struct Aim {
    Vec3 at;
    Landing landing; /* of a shot at that point, which leaves the robot and not the camera */
    bool displaced;  /* it lands away from the middle of the picture */
} Aim;

Aim aim_find(const Room *room, const Camera *camera, Device device);
/* A pad's turn slows over loose metal. */
Vec2 aim_steady(const Room *room, const Aim *aim, Vec2 look, Device device);
