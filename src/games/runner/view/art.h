/* The picture book: flat round shapes in one dark ink. Everything is drawn in metres, with y
 * pointing down; a figure is drawn about the origin, and `art_enter` puts it in place. */
#pragma once

#include "games/runner/rules/runner.h"
#include "render/canvas.h"

#define INK rgb(0x3a2545)
#define PAPER rgb(0xfffdf5)
#define GAS rgb(0xcbe84e)
#define GOLD rgb(0xffcf33)
#define CHERRY rgb(0xf0433f)
#define INK_WIDTH 0.06

enum { HAT_COUNT = 12 };

typedef struct Palette {
    Color sky, horizon, cloud, far, middle, near, grass, soil, water, leaves;
} Palette;

/* What one frame shows of the world. */
typedef struct Page {
    Canvas *canvas;
    const RunnerLevel *level;
    const RunnerState *state;
    Vec2 player;         /* the feet, between two ticks */
    double left, bottom; /* of the picture, in the world */
    double width;        /* metres */
    double time;         /* seconds, for whatever wiggles */
    double stink;        /* 0 to 1: how lately, and how much, the player has tooted */
    Palette palette;
} Page;

static inline Vec2 page_point(const Page *page, double x, double y)
{
    return v2(x - page->left, page->bottom + runner_tuning.view_height - y);
}

/* From 0 to 1, always the same for the same place and salt. */
double art_chance(int64_t place, int salt);
/* Undo it with canvas_pop. */
void art_enter(Canvas *canvas, Vec2 at, double angle, double size);
void art_oval(Canvas *canvas, Vec2 centre, double rx, double ry, Color color);
void art_dot(Canvas *canvas, Vec2 centre, double radius, Color color);
void art_box(Canvas *canvas, Rect box, double radius, Color color);
void art_shape(Canvas *canvas, const Vec2 *points, int count, Color color);
void art_stick(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);
/* Everything under a line. The line's own strip is kept shallow: tall thin triangles are slow. */
void art_hill(Canvas *canvas, const Vec2 *points, int count, double bottom, Color color);
void art_star(Canvas *canvas, Vec2 centre, double radius, double angle, Color color);
/* Three lobes under one outline. */
void art_puff(Canvas *canvas, Vec2 centre, double radius, Color color, Color outline);
/* A green puff with a curl in it. */
void art_gas(Canvas *canvas, Vec2 centre, double radius, double turn);
void art_eye(Canvas *canvas, Vec2 centre, double radius, Vec2 gaze, double pupil);
/* Digits in paper, outlined in ink. */
void art_number(Canvas *canvas, Vec2 at, double size, Align align, double number);
#define ART_SHAPE(canvas, color, ...)              \
    art_shape(canvas, (const Vec2[]){__VA_ARGS__}, \
              (int)(sizeof((const Vec2[]){__VA_ARGS__}) / sizeof(Vec2)), color)

/* scenery.c */
Scenery scenery_at(const RunnerLevel *level, double x);
Palette palette_at(const RunnerLevel *level, double x);
/* The tree, or what stands for one, with its foot at the origin and about two metres tall. */
void draw_tree(Canvas *canvas, Scenery scenery, double chance, Color haze, double haziness);

/* backdrop.c */
void draw_backdrop(const Page *page);

/* terrain.c; `best` is the distance of the best run, or 0 */
void draw_flags(const Page *page, double best);
void draw_land(const Page *page);
void draw_water(const Page *page);

/* props.c */
void draw_food(Canvas *canvas, int variety);
void draw_spikes(Canvas *canvas);
void draw_enemy(Canvas *canvas, int variety, double time, bool squashed);
void draw_rocket(Canvas *canvas, double time, bool lit);
void draw_fish(Canvas *canvas, double time);

/* hats.c: with the middle of its brim at the origin */
void draw_hat(Canvas *canvas, int hat, double time);

/* hero.c */
typedef enum Face {
    FACE_HAPPY,
    FACE_THRILLED,
    FACE_STRAINING,
    FACE_SHEEPISH,
    FACE_MUNCHING,
    FACE_SCARED,
    FACE_OUCH,
    FACE_DIZZY,
} Face;

typedef struct Hero {
    Face face;
    int hat;       /* -1 for none */
    double squash; /* above 0 is flatter */
    double tilt;   /* radians */
    double stride; /* radians through a step */
    double flop;   /* -1 to 1: ears and arms trail the rise and fall */
    double belly;  /* 0 to 1 */
    bool running;
} Hero;

/* About the middle of the body. */
void draw_hero(Canvas *canvas, const Hero *hero, double time);

/* overlay.c */
void draw_overlay(const Page *page);
