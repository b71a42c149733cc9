/* Triangles with colours at their corners, and the few forms that every part of a plant is made of.
 * The same mesh is drawn and exported, and none of it needs GL. */
#pragma once

#include "base/color.h"
#include "base/vector.h"

typedef struct MeshVertex {
    float at[3];
    int8_t normal[3], across; /* across a blade, from edge to edge */
    uint8_t color[3], glow;
    uint8_t flutter, thinness; /* how much the breeze shakes it, and light passes through it */
    uint8_t along, veins;
} MeshVertex;

/* A soft spot of added light. */
typedef struct Glow {
    Vec3 at;
    double radius;
    Color color;
} Glow;

enum { MOST_GLOWS = 1024 };

typedef struct Mesh {
    MeshVertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count, most_vertices;
    Glow glows[MOST_GLOWS];
    int glow_count;
} Mesh;

/* How a vertex looks. The colour's alpha is how much it shines by itself. */
typedef struct MeshFinish {
    Color color;
    double flutter, thinness;
    double across, along, veins;
} MeshFinish;

Mesh *mesh_open(int most_vertices);
void mesh_close(Mesh *mesh);
void mesh_clear(Mesh *mesh);
/* Ask before each part: there are six indices for each vertex, which no form exceeds. */
bool mesh_has_room(const Mesh *mesh, int vertices);
int mesh_vertex(Mesh *mesh, Vec3 at, Vec3 normal, const MeshFinish *finish);
void mesh_triangle(Mesh *mesh, int a, int b, int c);
void mesh_glow(Mesh *mesh, Glow glow);

/* How much the mesh held at some moment: two marks enclose a part of it. */
typedef struct Mark {
    int vertices, indices, glows;
} Mark;

Mark mesh_mark(const Mesh *mesh);
/* Adds the part again, if there is room. */
void mesh_copy(Mesh *mesh, Mark from, Mark to);
/* Scales the part, turns it about y, and moves it. */
void mesh_place(Mesh *mesh, Mark from, Mark to, Vec3 at, double turn, double scale);

/* Vertices that follow one another, anticlockwise seen from ahead; one alone is a point. */
typedef struct Ring {
    int first, count;
} Ring;

/* Joins two rings of one count, or a ring and a point. */
void mesh_stitch(Mesh *mesh, Ring behind, Ring ahead);

/* Half the width of a blade at a share of its length, from 0 to 1. */
typedef double Outline(double along);

/* A leaf, a petal or a blade of grass: a spine that arches, with a fold along it. */
typedef struct Blade {
    Vec3 base, direction, face; /* unit vectors, at right angles */
    double length, half_width;
    Vec3 arch;    /* the direction turns toward this, by its length in radians */
    double fold;  /* radians by which each half is raised; 0 is flat */
    double lobes; /* share of the half width by which the edge near the base sweeps back */
    bool toothed;
    Outline *outline;
    int rows; /* between the base and the tip */
    Color base_color, tip_color;
    double flutter, thinness, veins;
} Blade;

void mesh_blade(Mesh *mesh, const Blade *blade);

/* A bell, a trumpet or a seed: a profile turned about an axis. */
typedef struct Lathe {
    Vec3 base, axis;
    double length, radius;
    Outline *profile;
    int rows, sides, lobes;
    double scallop; /* share by which the lobes of the rim stand out */
    Color base_color, rim_color;
    double flutter, thinness;
} Lathe;

void mesh_lathe(Mesh *mesh, const Lathe *lathe);

/* Some unit vector at right angles to a unit vector: `hint`'s part, if it has one. */
Vec3 right_angle_to(Vec3 direction, Vec3 hint);

static inline Vec3 turned_about_y(Vec3 at, double angle)
{
    return v3(at.x * cos(angle) + at.z * sin(angle), at.y, at.z * cos(angle) - at.x * sin(angle));
}
