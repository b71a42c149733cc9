/* Everything solid in a picture is a prop: a simple form of any size
 * with a made surface, whose pattern keeps its scale. */
#pragma once

#include "base/color.h"
#include "base/rotation.h"

/* Round forms stand along their own y. A waisted one is shaped as a cooling tower. */
typedef enum Form {
    FORM_BOX,
    FORM_SPHERE,
    FORM_CYLINDER,
    FORM_CAPSULE,
    FORM_CONE,
    FORM_WAISTED
} Form;

typedef enum Surface {
    SURFACE_PLAIN, /* white satin: the tint is the colour */
    SURFACE_CONCRETE,
    SURFACE_METAL, /* bright, riveted tread plate */
    SURFACE_WOOD,
    SURFACE_BRICK,
    SURFACE_RUST,
    SURFACE_PANEL,
    SURFACE_GRATE,
    SURFACE_RIBBED,  /* corrugated sheet; pale, to be tinted */
    SURFACE_PAINT,   /* chipped paint on steel; pale, to be tinted */
    SURFACE_HAZARD,  /* yellow and black stripes */
    SURFACE_FACADE,  /* storeys of windows, some of them lit */
    SURFACE_WORKS,   /* a hall seen from afar */
    SURFACE_GLAZING, /* small lit panes */
    SURFACE_MOLTEN,
    SURFACE_CHEQUER,
    SURFACE_CUBE,   /* grey plate with lit seams: one face is a metre wide */
    SURFACE_CLOUDS, /* the sky's own */
    SURFACE_COUNT,
} Surface;

enum PropFlag {
    PROP_NO_SHADOW = 1,  /* casts none */
    PROP_DISTANT = 2,    /* in a backdrop only: no shadows either way, no lamps, no relief */
    PROP_SILHOUETTE = 4, /* shows through whatever hides it */
    PROP_NO_BEVEL = 8,
    PROP_SKIN = 16,       /* lies on another prop, and so blocks no light at all */
    PROP_NO_ENDS = 32,    /* a box or cylinder without its top and bottom */
    PROP_FRONT_ONLY = 64, /* a box with only its +z face */
    PROP_HOOP = 128,      /* a cylinder about another: only the rims of its ends show */
    PROP_WEDGE = 256,     /* a box with only its +x and +y faces, and the gables between */
    PROP_BAR = 512,       /* a long box along its y, and square across it */
};

enum { WASHES = 64 };

typedef struct Prop {
    Form form;
    Vec3 at;
    Quat turn; /* all zeros is no turn */
    Vec3 size; /* the full extent along its own axes */
    Surface surface;
    Color tint; /* multiplies the surface; an alpha of 0 is no tint */
    float glow; /* 0 is lit by its surroundings; 1 shines in its own colour */
    unsigned flags;
    int wash; /* which of the frame's washes colours it; 0 for none */
} Prop;

/* Whether it looks the same in any light. */
static inline bool prop_shines(const Prop *prop)
{
    return prop->glow >= 1 || prop->surface == SURFACE_MOLTEN;
}

static inline Basis prop_axes(const Prop *prop)
{
    Quat turn = prop->turn;
    bool none = turn.x == 0 && turn.y == 0 && turn.z == 0;
    return none ? (Basis){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}} : quat_basis(turn);
}
