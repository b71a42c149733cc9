/* The words with which a level says how things are drawn. Only metal matters to the rules. */
#pragma once

#include "engine/schema.h"

typedef enum Material {
    MATERIAL_CONCRETE,
    MATERIAL_METAL,
    MATERIAL_WOOD,
    MATERIAL_BRICK,
    MATERIAL_RUST,
    MATERIAL_PANEL,
} Material;

/* What a box is dressed as. It collides as the box all the same. */
typedef enum Look { LOOK_PLAIN } Look;

typedef enum Sky { SKY_DUSK, SKY_INDOORS } Sky;

extern const char *const material_names[], *const look_names[], *const sky_names[];

typedef struct Light {
    const Node *origin;
    Vec3 at;
    Color color;
    double reach, power;
} Light;

extern const Schema light_schema;
