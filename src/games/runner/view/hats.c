/* The hats that there are to find. */
#include "games/runner/view/art.h"

static void dome(Canvas *canvas, double radius, Color color)
{
    canvas_pie(canvas, v2(0, INK_WIDTH), radius + INK_WIDTH * 1.6, PI, TAU, INK);
    canvas_pie(canvas, v2(0, 0), radius, PI, TAU, color);
}

static void party_hat(Canvas *canvas, double time)
{
    ART_SHAPE(canvas, rgb(0x39a9e8), {-0.3, 0}, {0, -0.78}, {0.3, 0});
    canvas_line(canvas, v2(-0.17, -0.2), v2(0.12, -0.31), 0.09, GOLD);
    art_dot(canvas, v2(0.03 * sin(time * 9), -0.8), 0.09, CHERRY);
}

static void crown(Canvas *canvas, double time)
{
    ART_SHAPE(canvas, GOLD, {-0.33, 0}, {-0.42, -0.5}, {-0.18, -0.28}, {0, -0.58}, {0.18, -0.28},
              {0.42, -0.5}, {0.33, 0});
    canvas_circle(canvas, v2(0, -0.16), 0.08 + 0.01 * sin(time * 6), CHERRY);
}

static void top_hat(Canvas *canvas, double time)
{
    for (int side = -1; side <= 1; side += 2)
        art_oval(canvas, v2(side * 0.1, -0.66 - 0.1 * sin(time * 3)), 0.05, 0.2, PAPER);
    art_box(canvas, rect(-0.25, -0.62, 0.5, 0.6), 0.04, rgb(0x574a70));
    canvas_rect(canvas, rect(-0.25, -0.22, 0.5, 0.13), CHERRY);
    art_stick(canvas, v2(-0.4, 0), v2(0.4, 0), 0.06, rgb(0x574a70));
}

static void propeller_cap(Canvas *canvas, double time)
{
    canvas_line(canvas, v2(0, -0.3), v2(0, -0.55), 0.06, INK);
    art_oval(canvas, v2(0, -0.56), 0.06 + 0.36 * fabs(sin(time * 16)), 0.03, GOLD);
    dome(canvas, 0.35, CHERRY);
    canvas_pie(canvas, v2(0, 0), 0.35, PI * 1.35, PI * 1.65, PAPER);
    art_stick(canvas, v2(0.1, 0), v2(0.55, 0.02), 0.05, rgb(0x39a9e8));
}

static void pirate_hat(Canvas *canvas, double time)
{
    (void)time;
    ART_SHAPE(canvas, rgb(0x4a3f63), {-0.62, -0.05}, {-0.36, -0.25}, {-0.22, -0.52}, {0.22, -0.52},
              {0.36, -0.25}, {0.62, -0.05}, {0, 0.05});
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, v2(side * 0.15, -0.2), v2(-side * 0.15, -0.07), 0.045, PAPER);
    canvas_circle(canvas, v2(0, -0.31), 0.1, PAPER);
}

static void flowerpot(Canvas *canvas, double time)
{
    Vec2 head = {0.12 * sin(time * 5), -0.72};
    canvas_line(canvas, v2(0, -0.3), head, 0.06, rgb(0x2f7d45));
    art_star(canvas, head, 0.22, time, PAPER);
    canvas_circle(canvas, head, 0.07, GOLD);
    ART_SHAPE(canvas, rgb(0xdd7544), {-0.19, 0}, {-0.28, -0.34}, {0.28, -0.34}, {0.19, 0});
}

static void viking_helmet(Canvas *canvas, double time)
{
    (void)time;
    for (int side = -1; side <= 1; side += 2)
        ART_SHAPE(canvas, PAPER, {side * 0.3, -0.05}, {side * 0.58, -0.25}, {side * 0.56, -0.62},
                  {side * 0.42, -0.34}, {side * 0.2, -0.26});
    dome(canvas, 0.36, rgb(0xaab6cc));
    art_stick(canvas, v2(-0.34, 0), v2(0.34, 0), 0.08, GOLD);
}

static void chef_hat(Canvas *canvas, double time)
{
    art_box(canvas, rect(-0.24, -0.35, 0.48, 0.35), 0.03, PAPER);
    art_puff(canvas, v2(0, -0.52), 0.4 + 0.015 * sin(time * 5), PAPER, INK);
}

static void duck(Canvas *canvas, double time)
{
    double nod = 0.03 * sin(time * 8);
    ART_SHAPE(canvas, GOLD, {-0.2, -0.28}, {-0.47, -0.42}, {-0.3, -0.08});
    art_oval(canvas, v2(0, -0.17), 0.32, 0.19, GOLD);
    art_oval(canvas, v2(0.4, -0.44 + nod), 0.12, 0.04, rgb(0xff8a2b));
    art_dot(canvas, v2(0.16, -0.48 + nod), 0.16, GOLD);
    canvas_circle(canvas, v2(0.21, -0.52 + nod), 0.04, INK);
}

static void wizard_hat(Canvas *canvas, double time)
{
    Color felt = rgb(0x7a55e0);
    ART_SHAPE(canvas, felt, {-0.3, 0}, {-0.16, -0.55}, {-0.4, -0.85}, {0.08, -0.66}, {0.3, 0});
    art_stick(canvas, v2(-0.48, 0), v2(0.48, 0), 0.07, felt);
    art_star(canvas, v2(0, -0.28), 0.15, time, GOLD);
}

static void dropped_ice_cream(Canvas *canvas, double time)
{
    Color mint = rgb(0x9af0d0);
    ART_SHAPE(canvas, rgb(0xe9b067), {-0.2, -0.22}, {-0.14, -0.88}, {0.22, -0.26});
    art_stick(canvas, v2(-0.24, 0), v2(-0.26, 0.2 + 0.04 * sin(time * 3)), 0.08, mint);
    art_puff(canvas, v2(0, -0.14), 0.32, mint, INK);
}

static void underpants(Canvas *canvas, double time)
{
    (void)time;
    ART_SHAPE(canvas, PAPER, {-0.42, 0.04}, {-0.42, -0.2}, {-0.22, -0.27}, {-0.11, -0.5},
              {0.11, -0.5}, {0.22, -0.27}, {0.42, -0.2}, {0.42, 0.04});
    for (int i = -1; i <= 1; i++)
        canvas_circle(canvas, v2(i * 0.22, -0.3 + 0.17 * i * i), 0.055, CHERRY);
    art_stick(canvas, v2(-0.4, 0.05), v2(0.4, 0.05), 0.07, CHERRY);
}

void draw_hat(Canvas *canvas, int hat, double time)
{
    static void (*const hats[HAT_COUNT])(Canvas *, double) = {
        underpants, party_hat,     duck,     propeller_cap,     pirate_hat, flowerpot,
        top_hat,    viking_helmet, chef_hat, dropped_ice_cream, wizard_hat, crown,
    };
    hats[hat](canvas, time);
}
