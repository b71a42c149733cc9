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
    MATERIAL_GRATE,
    MATERIAL_RIBBED,
    MATERIAL_PAINT,
    MATERIAL_HAZARD,
} Material;

/* What a box is dressed as. It collides as the box all the same. */
typedef enum Look {
    LOOK_PLAIN,  /* with a trim and, if it floats, something to hold it up */
    LOOK_BARE,   /* the box and nothing more */
    LOOK_PIPE,   /* along its longest side, with flanges */
    LOOK_GIRDER, /* an I-beam along its longest side */
    LOOK_TRUSS,  /* a lattice along its longest side */
    LOOK_CRATE,
    LOOK_BARREL,
    LOOK_TANK,
    LOOK_CHIMNEY,  /* smokes */
    LOOK_BUILDING, /* walls with windows, and a roof to stand on */
    LOOK_MACHINE,  /* a cabinet with vents and small lights */
    LOOK_WINDOW,   /* lit panes across its thinnest side */
    LOOK_LAMP,     /* lights what is near in its `color`; a tall one is a post with a lamp on top */
    LOOK_NEON,     /* all of it shines in its `color` */
    LOOK_FAN,      /* turns about its thinnest side */
    LOOK_RAILING,
    LOOK_ARROW, /* lit chevrons that point along its own +z */
    LOOK_HIDDEN,
} Look;

typedef enum Sky {
    SKY_DUSK,    /* brick yards under a low, warm sun */
    SKY_FURNACE, /* a foundry in red smoke, lit from below */
    SKY_NIGHT,   /* steel towers under the moon */
    SKY_DAWN,    /* pale gold, above the mist */
    SKY_INDOORS, /* a clean, cold plant, lit from above */
} Sky;

extern const char *const material_names[], *const look_names[], *const sky_names[];

typedef struct Light {
    const Node *origin;
    Vec3 at;
    Color color;
    double reach, power;
} Light;

extern const Schema light_schema;
