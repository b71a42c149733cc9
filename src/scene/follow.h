/* The camera that follows a player on a leash. It needs no GL, moves the same at any frame rate,
 * comes in when something would hide the player, and never enters a wall. */
#pragma once

#include "render/camera.h"
#include "world/world.h"

typedef struct FollowTuning {
    double near_leash, far_leash; /* m: at rest, and at `fast` */
    double fast;                  /* m/s */
    double pitch;                 /* degrees above the player, when left alone */
    double least_pitch, most_pitch;
    double height;   /* m above the player's centre of the point looked at */
    double shoulder; /* m to the right of it, to clear the view for aiming */
    double tilt;     /* degrees by which it looks above that point, to show the way ahead */
    bool steers;     /* turns by itself: along the level's guide, or else after the player */
} FollowTuning;

typedef struct Followed {
    Vec3 at, velocity;

} Followed;

typedef struct Follow {
    const World *world;
    const FollowTuning *tuning;
    double yaw, pitch; /* radians; a yaw of 0 looks along +z, and a positive pitch looks down */
    double dodge;      /* radians added to the pitch, to get round something */
    double leash;      /* m, as it would be with nothing in the way */
    double distance;   /* m, as it is */
    double hands_off;  /* seconds since the player last turned it */
    double progress;   /* m along the guide */
    Vec3 last_at, focus, eye;
} Follow;

/* At once behind a player at rest: along the guide there, or else the way that the level faces. */
Follow follow_start(const World *world, const FollowTuning *tuning, Vec3 at, double tick);
/* `look` is Controls.look, and `tick` places the movers. */
void follow_update(Follow *follow, Followed player, Vec2 look, double tick, double seconds);
Camera follow_camera(const Follow *follow, double field_of_view);
/* A stick (x right, y up) as a level direction in the world, of the same length. */
Vec3 follow_heading(const Follow *follow, Vec2 stick);
