/* A place to hang parts on: the robot, the enemies and the machines are all built this way. */
#pragma once

#include "render/renderer.h"

/* Red and blue mean charge, and nothing else. */
#define COLOR_HIVE rgb(0xe45cff)
#define COLOR_WAITING rgb(0xffb428)
#define COLOR_INK rgb(0x10151c)
#define COLOR_WHITE rgb(0xffffff)

typedef struct Rig {
    Renderer *renderer;
    Pose pose;
    float flash; /* whitens every part, from 0 to 1 */
    unsigned flags;
} Rig;

typedef struct Coat {
    Surface surface;
    Color tint;
    float glow;
} Coat;

static const Coat stripes = {.surface = SURFACE_HAZARD, .tint = COLOR_INIT(0xffffff)};

static inline Coat coat_lit(Color color)
{
    return (Coat){.tint = color, .glow = 1};
}

static inline Vec3 rig_point(const Rig *rig, Vec3 at)
{
    return pose_to_world(rig->pose, at);
}

static inline Vec3 rig_direction(const Rig *rig, Vec3 direction)
{
    return quat_apply(rig->pose.turn, direction);
}

/* A joint on it, turned by radians about its z, then x, then y: roll, pitch and yaw. */
Rig rig_joint(const Rig *rig, Vec3 at, Vec3 turn);
void rig_part(const Rig *rig, Form form, Vec3 at, Vec3 size, Coat coat);
/* A cylinder between two points. */
void rig_rod(const Rig *rig, Vec3 from, Vec3 to, double thickness, Coat coat);
