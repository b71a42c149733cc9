/* The 3D renderer. Between `renderer_begin` and `renderer_end` a view lists what there is, in any
 * order; the renderer then culls, sorts and draws it in a few calls, and allocates nothing. It
 * keeps nothing of one frame for the next, so any number of views can share it. */
#pragma once

#include "render/camera.h"
#include "render/pixel_box.h"
#include "render/prop.h"
#include "render/quality.h"

typedef struct Renderer Renderer;

typedef struct Atmosphere {
    Vec3 sun; /* the way to it */
    Color sunlight;
    float sun_power;            /* about 1.5 */
    Color ambient, bounce;      /* the light from above, and from below */
    Color zenith, horizon;      /* the sky; haze has the horizon's colour */
    Color glow;                 /* of the sky and the haze toward the sun */
    Color cloud;                /* its alpha is how much of the sky is covered */
    Color depths;               /* the sky below the horizon, and the mist */
    float stars;                /* 0 to 1 */
    float haze_distance;        /* m at which half is lost; 0 for none */
    float mist_top, mist_depth; /* things fade out over this many m below the top; 0 for none */
    bool skyless;               /* all about, and the haze, have the colour of the depths */
} Atmosphere;

typedef struct PointLight {
    Vec3 at;
    Color color;
    double reach, power; /* m; 1 is a work lamp */
} PointLight;

typedef struct Frame {
    Camera camera;
    const Atmosphere *atmosphere;
    Quality quality;
    double seconds; /* moves the clouds */
} Frame;

/* It needs no GL until its first frame: buffers, shaders and surfaces are made when needed. */
Renderer *renderer_open(void);
/* Paints the surfaces, which any thread can do while the window opens. Call it at most once, and
 * before any frame. */
void renderer_expect(Renderer *renderer, Quality quality);
/* Frees that work, unless a frame has used it. */
void renderer_stop_expecting(Renderer *renderer);
/* Frees its large textures, which the next frame makes again. */
void renderer_rest(Renderer *renderer);
/* The same, and the shaders that serve one quality only. */
void renderer_forget_quality(Renderer *renderer);
void renderer_close(Renderer *renderer);
/* For the host, before a view draws. Nothing outside the viewport is touched. */
void renderer_set_viewport(Renderer *renderer, PixelBox viewport);
/* Narrows what is touched further, until the viewport is next set. */
void renderer_set_clip(Renderer *renderer, PixelBox clip);

void renderer_begin(Renderer *renderer, const Frame *frame);
/* Covers the whole viewport of the bound framebuffer, which needs a depth buffer. Leaves depth,
 * culling, blending and the scissor off. */
void renderer_end(Renderer *renderer);

/* Solid things. */

void renderer_prop(Renderer *renderer, const Prop *prop);
/* List the most important first: `high` lights with eight, and the others with one. */
void renderer_light(Renderer *renderer, PointLight light);
/* The player's shadow: straight down from a point, onto whatever lies as low as `floor`. */
void renderer_drop_shadow(Renderer *renderer, Vec3 from, double radius, double floor);

/* Colours the props that name this wash, 1 or more, as a phantom about them would and at no cost.
 */
void renderer_wash(Renderer *renderer, int wash, Color color);

/* Props that never move, with their sunlight, shadows and lamps worked out once. Baking needs no
 * GL. */
typedef struct Backdrop Backdrop;

Backdrop *backdrop_bake(const Atmosphere *atmosphere, const Prop *props, int prop_count,
                        const PointLight *lamps, int lamp_count);
void backdrop_close(Backdrop *backdrop);
/* One in a frame. Its shadows and lamps also fall on the frame's other props. */
void renderer_backdrop(Renderer *renderer, Backdrop *backdrop);

/* Things seen through. They are unlit, hidden by what is solid, and drawn in the order listed. A
 * colour's alpha is its opacity; `shine` runs from 0, paint, to 1, light that is added. */

typedef enum SpriteShape {
    SPRITE_GLOW, /* bright in the middle, and fading far out */
    SPRITE_PUFF, /* a soft disc */
    SPRITE_DISC,
    SPRITE_RING,
    SPRITE_PLUS,
    SPRITE_MINUS,
    SPRITE_CHEVRON, /* points along `along` */
    SPRITE_SQUARE,
} SpriteShape;

typedef struct Sprite {
    SpriteShape shape;
    Vec3 at;
    double radius;
    Color color;
    float shine;
    Vec3 normal; /* it lies flat across this; zero faces the camera */
    Vec3 along;  /* optional: its own up */
} Sprite;

typedef struct RibbonPoint {
    Vec3 at;
    double width;
    Color color;
} RibbonPoint;

void renderer_sprite(Renderer *renderer, const Sprite *sprite);
/* A soft-edged strip through the points, turned to the camera. */
void renderer_ribbon(Renderer *renderer, const RibbonPoint *points, int count, float shine);
/* Never thinner than a pixel. */
void renderer_line(Renderer *renderer, Vec3 from, Vec3 to, double width, Color color, float shine);
/* Four corners in order round it, each with its colour; seen from both sides. */
void renderer_sheet(Renderer *renderer, const Vec3 corners[4], const Color colors[4], float shine);
/* A clear shell with a bright rim, `radius` away from a box; a box of no size makes a sphere. */
void renderer_bubble(Renderer *renderer, Pose pose, Vec3 half, double radius, Color color);
/* A prop as tinted glass, such as a ghost or a preview; the tint's alpha is its opacity. */
void renderer_phantom(Renderer *renderer, const Prop *prop);

Vec3 renderer_eye(const Renderer *renderer);
/* Whether any of a sphere is in this frame's picture, to skip the work of listing it. */
bool renderer_sees(const Renderer *renderer, Vec3 centre, double radius);

/* Of the last frame. */
typedef struct RenderCounts {
    int draw_calls, triangles;
    size_t bytes_uploaded;
} RenderCounts;

RenderCounts renderer_counts(const Renderer *renderer);
