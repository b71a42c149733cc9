/* The things that the player meets, each about its own centre. */
#include "games/runner/view/art.h"

static void shine(Canvas *canvas, Vec2 at)
{
    canvas_ellipse(canvas, at, v2(0.07, 0.045), color_fade(PAPER, 0.85F));
}

static void bean(Canvas *canvas)
{
    canvas_curve(canvas, v2(-0.18, 0.1), v2(0, -0.2), v2(0.2, 0.06), 0.34 + 2 * INK_WIDTH, INK);
    canvas_curve(canvas, v2(-0.18, 0.1), v2(0, -0.2), v2(0.2, 0.06), 0.34, rgb(0xff8a3d));
    shine(canvas, v2(-0.07, -0.1));
}

static void banana(Canvas *canvas)
{
    ART_SHAPE(canvas, rgb(0xffe95c), {-0.36, -0.3}, {-0.24, -0.3}, {-0.12, -0.06}, {0.1, 0.02},
              {0.4, -0.04}, {0.3, 0.2}, {0.02, 0.3}, {-0.24, 0.2}, {-0.37, -0.03});
    canvas_curve(canvas, v2(-0.26, -0.08), v2(-0.12, 0.2), v2(0.24, 0.12), 0.035, rgb(0xdd921c));
}

static void cheese(Canvas *canvas)
{
    ART_SHAPE(canvas, GOLD, {-0.36, 0.25}, {-0.36, -0.02}, {0.17, -0.3}, {0.36, -0.02},
              {0.36, 0.25});
    canvas_line(canvas, v2(-0.36, -0.02), v2(0.36, -0.02), 0.04, INK);
    canvas_circle(canvas, v2(-0.14, 0.12), 0.06, rgb(0xdd921c));
    canvas_circle(canvas, v2(0.16, 0.11), 0.075, rgb(0xdd921c));
}

static void apple(Canvas *canvas)
{
    canvas_line(canvas, v2(0, -0.2), v2(0.04, -0.38), 0.06, INK);
    art_oval(canvas, v2(0, 0.03), 0.29, 0.26, CHERRY);
    canvas_ellipse(canvas, v2(0.17, -0.32), v2(0.13, 0.065), rgb(0x2fae4e));
    shine(canvas, v2(-0.11, -0.08));
}

static void doughnut(Canvas *canvas)
{
    canvas_ring(canvas, v2(0, 0), 0.2, 0.2 + 2 * INK_WIDTH, INK);
    canvas_ring(canvas, v2(0, 0), 0.2, 0.2, rgb(0xff9ed2));
    for (int i = 0; i < 5; i++)
        canvas_circle(canvas, v2(0.2 * cos(i * 1.3), 0.2 * sin(i * 1.3)), 0.035,
                      i % 2 ? PAPER : rgb(0x39a9e8));
}

void draw_food(Canvas *canvas, int variety)
{
    static void (*const foods[])(Canvas *) = {bean, banana, cheese, apple, doughnut};
    foods[variety % COUNT_OF(foods)](canvas);
}

/* Red tips, like nothing else on the ground. */
void draw_spikes(Canvas *canvas)
{
    for (int i = 0; i < 3; i++) {
        double x = (double[]){-0.4, 0.4, 0}[i], tip = i == 2 ? -0.62 : -0.36;
        Vec2 top = {x * 1.45, tip}, left = {x - 0.26, 0.45}, right = {x + 0.26, 0.45};
        canvas_triangle(canvas, left, top, right, rgb(0xe8ecf5));
        canvas_triangle(canvas, v2_lerp(top, left, 0.48), top, v2_lerp(top, right, 0.48), CHERRY);
        canvas_polygon_outline(canvas, (Vec2[]){left, top, right}, 3, INK_WIDTH * 1.2, INK);
    }
    art_box(canvas, rect(-0.66, 0.36, 1.32, 0.16), 0.08, rgb(0x6b5f80));
}

/* A grump: a jelly that is cross about being bounced on. */
void draw_enemy(Canvas *canvas, int variety, double time, bool squashed)
{
    static const unsigned skins[] = {0x9a63f0, 0x3d8df5, 0x17b3a3};
    Color skin = rgb(skins[variety % COUNT_OF(skins)]);
    double squash = squashed ? 0.5 : 0.07 * sin(time * 7 + variety);
    canvas_push(canvas);
    canvas_translate(canvas, v2(0, 0.48));
    canvas_scale(canvas, 1 + squash * 0.7, 1 - squash);
    for (int side = -1; side <= 1; side += 2) {
        art_stick(canvas, v2(side * 0.22, -0.85), v2(side * 0.34, -1.1), 0.03, INK);
        art_dot(canvas, v2(side * 0.35, -1.13), 0.07, GOLD);
    }
    art_oval(canvas, v2(0, -0.5), 0.62, 0.46, skin);
    canvas_ellipse(canvas, v2(0.3, -0.76), v2(0.14, 0.07), color_mix(skin, PAPER, 0.5F));
    for (int side = -1; side <= 1; side += 2) {
        double x = side * 0.19 - 0.13;
        art_oval(canvas, v2(side * 0.33, -0.05), 0.17, 0.06, GOLD);
        art_eye(canvas, v2(x, -0.58), 0.13, squashed ? v2(-side, -0.5) : v2(-0.8, 0), 0.5);
        if (!squashed)
            canvas_line(canvas, v2(x + side * 0.16, -0.8), v2(x - side * 0.13, -0.68), 0.08, INK);
    }
    if (squashed)
        art_stick(canvas, v2(-0.13, -0.27), v2(-0.2, 0.05), 0.16, rgb(0xff7f96));
    else
        canvas_triangle(canvas, v2(-0.12, -0.31), v2(-0.05, -0.43), v2(0.02, -0.29), PAPER);
    canvas_curve(canvas, v2(-0.35, -0.24), v2(-0.13, -0.38), v2(0.09, -0.24), 0.055, INK);
    canvas_pop(canvas);
}

void draw_rocket(Canvas *canvas, double time, bool lit)
{
    double flame = (lit ? 1.4 : 0.4) * (1 + 0.2 * sin(time * 40));
    art_oval(canvas, v2(-0.85 - flame / 2, 0), flame / 2, lit ? 0.27 : 0.14, rgb(0xff8a2b));
    canvas_ellipse(canvas, v2(-0.85 - flame / 3, 0), v2(flame / 3, lit ? 0.15 : 0.07), GOLD);
    for (int side = -1; side <= 1; side += 2)
        ART_SHAPE(canvas, rgb(0x3d8df5), {-0.25, side * 0.3}, {-0.72, side * 0.66},
                  {-1.05, side * 0.66}, {-0.8, side * 0.1});
    art_oval(canvas, v2(0, 0), 0.98, 0.38, PAPER);
    ART_SHAPE(canvas, CHERRY, {0.55, -0.34}, {0.85, -0.23}, {1.12, 0}, {0.85, 0.23}, {0.55, 0.34},
              {0.5, 0});
    canvas_line(canvas, v2(-0.52, -0.26), v2(-0.52, 0.26), 0.14, CHERRY);
    art_dot(canvas, v2(0.05, 0), 0.16, rgb(0x8fdcff));
}

void draw_fish(Canvas *canvas, double time)
{
    double flap = 0.12 * sin(time * 22);
    Color scales = rgb(0xffa42e);
    ART_SHAPE(canvas, scales, {-0.25, 0}, {-0.58, -0.2 + flap}, {-0.58, 0.2 + flap});
    art_oval(canvas, v2(0, 0), 0.34, 0.2, scales);
    art_eye(canvas, v2(0.14, -0.07), 0.09, v2(0, 1), 0.45);
    art_dot(canvas, v2(0.36, 0.05), 0.03, CHERRY);
}
