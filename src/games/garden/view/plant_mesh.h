/* From a plant's shoots to its wood, leaves and flowers. It is a pure function of the bed, so a
 * kept plant looks as it did, and as fine as is asked: far plants get fewer, plainer parts. */
#pragma once

#include "games/garden/rules/bed.h"
#include "games/garden/view/mesh.h"

enum { PLANT_VERTICES = 160000 };

/* Rows of vertices to a metre that suit a model to keep. */
#define MODEL_FINENESS 45.0
#define SEED_SIZE 0.055 /* metres */

typedef struct Specimen {
    const Bed *bed;
    const Plant *plant;
    const Species *species;
    double fineness; /* rows of vertices to a metre */
    bool roots;
} Specimen;

/* These add to the mesh, measuring from the plant's seed. */
void plant_mesh(Mesh *mesh, const Specimen *specimen);
/* The plants from `first` up to `end`, each in its place in the bed and with its clump. */
void bed_mesh(Mesh *mesh, const GardenLevel *level, const Bed *bed, int first, int end,
              double fineness, bool roots);
/* The stems and roots alone: one connected surface, with no open edge. */
void plant_wood(Mesh *mesh, const Specimen *specimen);
/* A seed that has had so many seconds of growth. */
void seed_mesh(Mesh *mesh, Vec3 at, double size, double growth);

/* ---- Between the parts ---- */

/* A place on a shoot's smooth curve. */
typedef struct Station {
    Vec3 at, tangent, side;
    double radius;
    const Look *look;
} Station;

bool shoot_is_shown(const Specimen *specimen, const Shoot *shoot);
/* At a distance along the shoot, in metres. */
Station shoot_station(const Specimen *specimen, const Shoot *shoot, double distance);
void shoot_leaves(Mesh *mesh, const Specimen *specimen, const Shoot *shoot);
void shoot_flowers(Mesh *mesh, const Specimen *specimen, const Shoot *shoot);
Color leaf_color(const Leaf *leaf, const Look *look);
Color flower_color(const Flower *flower, const Look *look, double shift);

/* Chance that is the same every time for one part of one shoot. */
static inline Random part_random(const Shoot *shoot, int part)
{
    return random_stream((uint64_t)(shoot->phase * 1e12), (uint64_t)part);
}

/* Whether a part stays when only one in so many do. Those that stay are spread evenly, and the same
 * ones stay as more are let back. */
static inline bool survives_thinning(const Shoot *shoot, int part, double thinning)
{
    double place = shoot->phase + 0.6180339887 * part;
    return fraction(place) * thinning < 1;
}

/* The unit vector at an angle around a station's tangent. */
static inline Vec3 station_outward(const Station *station, double around)
{
    return v3_add_scaled(v3_scale(station->side, cos(around)),
                         v3_cross(station->tangent, station->side), sin(around));
}
