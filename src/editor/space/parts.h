/* What the files of the 3D tool share. */
#pragma once

#include "editor/space/arrange.h"
#include "editor/space/space.h"
#include "render/renderer.h"

typedef enum SpaceMode {
    SPACE_MOVE,
    SPACE_RESIZE,
    SPACE_TURN,
    SPACE_DRAW,
    SPACE_LINK,
    SPACE_MODES
} SpaceMode;

typedef enum HandleKind {
    HANDLE_ARROW,
    HANDLE_FACE,
    HANDLE_RING,
    HANDLE_WAYPOINT,
    HANDLE_SLIDE
} HandleKind;

/* Something to take hold of. A slide is the selection itself, which moves on the level. */
typedef struct Handle {
    HandleKind kind;
    Vec3 at, direction;
    int index; /* an axis, or a waypoint's number */
    double side;
} Handle;

typedef enum DragKind { DRAG_NONE, DRAG_HANDLE, DRAG_MARQUEE, DRAG_BOX } DragKind;

typedef struct Drag {
    DragKind kind;
    Handle handle;
    Vec2 from;
    bool moved;
    Pick pick;     /* under the pointer when it went down */
    Vec3 shift;    /* of a move, which is written only when it is let go */
    double amount; /* metres or degrees so far; the depth of a box that is being drawn */
    Bounds box;
} Drag;

typedef struct Eye {
    Vec3 at;
    double yaw, pitch; /* radians; a yaw of 0 looks along +z, and a positive pitch looks down */
    Vec3 pivot;
    bool turning;
} Eye;

enum { MOST_HANDLES = 64, MOST_TAGS = 120 };

typedef struct Space {
    Workshop *shop;
    const SpaceRules *rules;
    Figures figures;
    Eye eye;
    SpaceMode mode;
    int snap; /* an index into the steps */
    bool shows_arcs, shows_bubbles;
    TextBuilder flying_keys; /* as this keyboard labels them */
    const Stock *placing;
    Figure ghost; /* of what is being placed, about the origin */

    /* This frame's. */
    Camera camera;
    Vec2 size, pointer;
    bool hovered;
    Vec3 ray;
    Pick pick, ground; /* anything under the pointer; something to stand on, or else the grid */
    bool has_ground;
    Handle handles[MOST_HANDLES];
    int handle_count, hot_handle;
    Rect tags[MOST_TAGS];
    int tag_count;
    Drag drag;

    /* Of one version of the level. */
    unsigned version;
    Bounds bounds;
    Sky sky;
    double grid_height;

    /* The physics, running live on a copy. */
    Level *live_level;
    Run *live;
    double live_owed;
} Space;

double space_step(const Space *space);
double space_snapped(const Space *space, double value);
/* Where the pointer's ray meets a plane. */
bool space_on_plane(const Space *space, Vec3 point, Vec3 normal, Vec3 *at);
bool space_project(const Space *space, Vec3 point, Vec2 *on_screen);
/* A line on the canvas, cut where it passes behind the eye. */
bool space_flatten(const Space *space, Vec3 from, Vec3 to, Vec2 ends[2]);
/* The one selected thing, or -1. */
int space_only_thing(const Space *space);

void eye_frame(Space *space, Bounds bounds);
void eye_steer(Space *space);
Camera eye_camera(const Eye *eye);

void handles_lay_out(Space *space);
void handles_drag(Space *space);
void handles_draw(const Space *space);

void pointer_work(Space *space);
/* Where what is being placed or pasted goes, to rest on the surface under the pointer. */
Vec3 pointer_rest(const Space *space, Bounds bounds);
void keys_work(Space *space);
void space_set_live(Space *space, bool live);
void space_choose_stock(Space *space, const Stock *stock);

void picture_draw(Space *space);
/* Within the 3D frame. */
void guides_draw(Space *space);
Color route_color(int route);
/* On the canvas, after it. */
void labels_draw(Space *space);
void guides_box(const Space *space, Pose pose, Vec3 half, double width, Color color);
