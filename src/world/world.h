/* The 3D level that cube and magnet share: the first member of both games' definitions. */
#pragma once

#include "engine/game.h"
#include "world/solid.h"
#include "world/tree.h"

enum { NO_THING = -1, MOST_THINGS = 250000, MOST_CHECKPOINTS = 64, LONGEST_ID = 100 };

/* A thing's mask. */
enum Trait {
    IS_SOLID = 1 << 0,
    IS_MOVING = 1 << 1, /* follows a path or spins: see thing_pose_at */
    IS_LOOSE = 1 << 2,  /* has a mass, or can break: where it is belongs to the state */
    IS_METAL = 1 << 3,
    IS_GOAL = 1 << 4,
    IS_DEADLY = 1 << 5,
    IS_CHECKPOINT = 1 << 6,
    IS_BOUNCY = 1 << 7,
    IS_TELEPORTER = 1 << 8,
};

typedef struct Magnetism {
    const Node *origin;
    double strength, damping;
} Magnetism;

/* A thing, or one part of a compound, at the place where it starts. */
typedef struct Piece {
    Solid solid;
    const Thing *shape; /* the thing or the part */
    int thing;
} Piece;

typedef struct World {
    LevelHeader header;
    double gravity;
    Magnetism magnetism;
    Vec3 start;
    double facing; /* degrees about y at the start; 0 looks along +z */
    double depth;  /* of the abyss below the start; 0 leaves it to world_prepare */
    ThingList written;

    ThingList written_scenery; /* only drawn */
    LIST_OF(Light) lights;
    PointList guide; /* the plain route, for the camera to look along */
    Sky sky;

    /* Worked out by world_prepare. */
    ThingList things, scenery; /* with groups and repeats unfolded */
    unsigned *masks;           /* one for each thing */
    LIST_OF(int) moving, loose, named, checkpoints;
    LIST_OF(Piece) fixed, movers; /* the pieces of things that stand still; of IS_MOVING things */
    const struct Thing **by_id;   /* the named things, sorted */
    Tree fixed_tree;
    Tree mover_tree; /* over all the room that each mover ever takes */
    Bounds bounds;
    double abyss; /* below this height a thing has fallen out of the level */
} World;

extern const Schema world_schema;

bool world_prepare(World *world, Arena *arena, Error *error);
bool world_has_goal(const World *world, Error *error);
/* The index of the thing with an id, or NO_THING. */
int world_find(const World *world, const char *id);
/* The same, for an id that the level gives at `place`. */
bool world_resolve(const World *world, const char *id, Place place, int *thing, Error *error);
/* Around all the pieces of a thing that is not loose, at any time. */
Bounds world_thing_bounds(const World *world, int index, double tick);
/* A piece of an IS_MOVING thing at any time. */
Solid mover_solid(const World *world, const Piece *piece, double tick);

typedef struct Ray {
    Vec3 from, direction;
    double reach, margin;
    int ignored; /* a thing, or NO_THING */
    bool passes_grilles;
} Ray;

typedef struct RayHit {
    int thing;
    double distance;
    Vec3 normal;
} RayHit;

bool ray_stops_at(const Ray *ray, const World *world, int thing);
/* The first solid thing, fixed or on a path, that a ray meets. */
bool world_cast(const World *world, double tick, Ray ray, RayHit *hit);
/* The same for a ray that every solid thing stops. */
bool world_ray(const World *world, double tick, Vec3 from, Vec3 direction, double reach,
               double margin, RayHit *hit);
