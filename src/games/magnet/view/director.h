/* The camera. In play it looks over the robot's shoulder, and only the player turns it. With nobody
 * at the controls it stands further back, and turns to what is shot, what moves and the way out. */
#pragma once

#include "games/magnet/view/room.h"
#include "scene/follow.h"

typedef struct Director {
    Follow follow;
    bool automatic, won;
    Vec3 way_out;
    Vec3 subject;     /* from the robot: what it turns toward when left alone */
    double swerve;    /* radians aside from that */
    double robot_dip; /* radians below level at which it sees the robot */
    int shot_thing;
    Vec3 shot_at;
    double shot_age;          /* s */
    double shake;             /* 0 to 1 */
    double mourning, triumph; /* 0 to 1 */
    double seconds, tick;
} Director;

Director director_start(const Room *room, bool automatic);
void director_follow(Director *director, const Event *event, const Room *room);
/* `script` holds the commands still to come, or is NULL. */
void director_update(Director *director, const Room *room, const Script *script, Vec2 look,
                     double seconds);
/* Without shake, which must not move the aim. */
Camera director_camera(const Director *director, const Preferences *preferences);
Camera director_shaken(const Director *director, const Preferences *preferences);
