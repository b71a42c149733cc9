/* The six countries that a run passes through: their colours and their trees. */
#include "games/runner/view/art.h"

#define C COLOR_INIT
// clang-format off
static const Palette palettes[SCENERY_COUNT] = {
    /* sky, horizon, cloud, far, middle, near, grass, soil, water, leaves */
    [SCENERY_MEADOW] = {C(0x5bbcf2), C(0xd9f5fb), C(0xffffff), C(0xa9d3e6), C(0xa5dcb0),
                        C(0x86cf8b), C(0x6fd13f), C(0xc98b52), C(0x39a9e8), C(0x3fae5a)},
    [SCENERY_BEACH]  = {C(0x35c3ea), C(0xfff6d2), C(0xffffff), C(0xa5e0df), C(0x7fd8d6),
                        C(0xf6e3b0), C(0xffdf70), C(0xe8a25c), C(0x14b8c9), C(0x2fb36b)},
    [SCENERY_AUTUMN] = {C(0xf79d72), C(0xffeeb5), C(0xfff3dc), C(0xe3b0a6), C(0xe8b881),
                        C(0xd9a35f), C(0xf5b52e), C(0xa5603c), C(0x4f93c4), C(0xe4572e)},
    [SCENERY_CANDY]  = {C(0xa58cf2), C(0xffe3f3), C(0xfff0fa), C(0xd8bff4), C(0xb7ead9),
                        C(0x93dfc8), C(0xfff4e6), C(0x99583a), C(0xf272b6), C(0xff5c8a)},
    [SCENERY_SNOW]   = {C(0x77a5e6), C(0xe9f3ff), C(0xffffff), C(0xb6c6ee), C(0xd3e1f8),
                        C(0xb5cff0), C(0xffffff), C(0x7fb9e0), C(0x3672c9), C(0x2f8f83)},
    [SCENERY_NIGHT]  = {C(0x1f1d58), C(0x7a5bb5), C(0x6a5fb0), C(0x54489b), C(0x474596),
                        C(0x3c4f97), C(0x5fe0c0), C(0x8168b8), C(0x2b49ad), C(0xff8a5c)},
};
// clang-format on
#undef C

/* An outing stays where it is set. */
Scenery scenery_at(const RunnerLevel *level, double x)
{
    double passed = level->length > 0 ? 0 : floor(greater(x, 0) / runner_tuning.scene_length);
    return (Scenery)fmod((int)level->scenery + passed, SCENERY_COUNT);
}

Palette palette_at(const RunnerLevel *level, double x)
{
    const double blend = 25; /* metres on each side of a border */
    double border = round(x / runner_tuning.scene_length) * runner_tuning.scene_length;
    const Palette *from = &palettes[scenery_at(level, border - 1)];
    const Palette *to = &palettes[scenery_at(level, border + 1)];
    float share = (float)smoothstep(border - blend, border + blend, x);
#define MIX(part) .part = color_mix(from->part, to->part, share)
    return (Palette){MIX(sky),  MIX(horizon), MIX(cloud), MIX(far),   MIX(middle),
                     MIX(near), MIX(grass),   MIX(soil),  MIX(water), MIX(leaves)};
#undef MIX
}

/* Trees stand back from the action: they are paler than it, and have no ink. */
typedef struct Brush {
    Canvas *canvas;
    Color haze;
    float haziness;
    Color leaves;
    double chance;
} Brush;

static Color hazed(const Brush *brush, Color color)
{
    return color_mix(color, brush->haze, brush->haziness);
}

static void dab(const Brush *brush, double x, double y, double radius, Color color)
{
    canvas_circle(brush->canvas, v2(x, y), radius, hazed(brush, color));
}

static void trunk(const Brush *brush, double width, double height, unsigned color)
{
    canvas_rect(brush->canvas, rect(-width / 2, -height, width, height + 0.4),
                hazed(brush, rgb(color)));
}

static void cottage(const Brush *brush)
{
    Canvas *canvas = brush->canvas;
    canvas_rect(canvas, rect(0.3, -1.65, 0.2, 0.6), hazed(brush, rgb(0x9c5a44)));
    canvas_rect(canvas, rect(-0.65, -0.9, 1.3, 1.3), hazed(brush, rgb(0xfff3da)));
    canvas_triangle(canvas, v2(-0.88, -0.85), v2(0, -1.7), v2(0.88, -0.85), hazed(brush, CHERRY));
    canvas_round_rect(canvas, rect(-0.42, -0.55, 0.34, 0.9), 0.15, hazed(brush, rgb(0x4c8fd1)));
    dab(brush, 0.3, -0.45, 0.16, GOLD);
}

static void round_tree(const Brush *brush)
{
    if (brush->chance > 0.82) {
        cottage(brush);
        return;
    }
    Color leaves = color_mix(brush->leaves, GOLD, (float)brush->chance * 0.45F);
    Color shade = color_mix(leaves, INK, 0.15F);
    trunk(brush, 0.22, 1.1, 0x8a5a3b);
    dab(brush, -0.42, -1.2, 0.5, shade);
    dab(brush, 0.44, -1.24, 0.48, shade);
    dab(brush, 0, -1.58, 0.66, leaves);
    for (int i = 0; i < 3 && brush->chance < 0.4; i++)
        dab(brush, (i - 1) * 0.42, -1.25 - 0.5 * (i % 2), 0.09, CHERRY);
}

static void palm(const Brush *brush)
{
    Vec2 crown = {0.6 * brush->chance - 0.1, -2};
    canvas_curve(brush->canvas, v2(0, 0.3), v2(-0.25, -1), crown, 0.18,
                 hazed(brush, rgb(0xb07c4b)));
    for (int i = -2; i <= 2; i++) {
        art_enter(brush->canvas, crown, i * 0.95 - PI / 2, 1);
        canvas_ellipse(brush->canvas, v2(0.48, 0), v2(0.52, 0.16), hazed(brush, brush->leaves));
        canvas_pop(brush->canvas);
    }
    dab(brush, crown.x - 0.1, crown.y + 0.12, 0.12, rgb(0x7a4e2d));
    dab(brush, crown.x + 0.12, crown.y + 0.15, 0.12, rgb(0x7a4e2d));
}

static void lollipop(const Brush *brush)
{
    static const unsigned flavours[] = {0xff5c8a, 0xffb13d, 0x59b8ff, 0x9b6bf2};
    Color flavour = rgb(flavours[(int)(brush->chance * COUNT_OF(flavours))]);
    trunk(brush, 0.12, 1.2, 0xffffff);
    for (int i = 0; i < 5; i++)
        dab(brush, 0.04 * (i % 2), -1.55, 0.66 - 0.135 * i, i % 2 ? PAPER : flavour);
}

static void snowman(const Brush *brush)
{
    dab(brush, 0, -0.3, 0.52, PAPER);
    dab(brush, 0, -1.02, 0.34, PAPER);
    canvas_line(brush->canvas, v2(-0.26, -0.74), v2(0.26, -0.74), 0.13, hazed(brush, CHERRY));
    canvas_triangle(brush->canvas, v2(0, -1.07), v2(-0.5, -0.98), v2(0, -0.93),
                    hazed(brush, rgb(0xff8a2b)));
    dab(brush, -0.14, -1.15, 0.045, INK);
    dab(brush, 0.1, -1.15, 0.045, INK);
}

static void fir(const Brush *brush)
{
    if (brush->chance > 0.8) {
        snowman(brush);
        return;
    }
    trunk(brush, 0.2, 0.5, 0x6d4a3a);
    for (int i = 0; i < 3; i++) {
        double foot = -0.35 - 0.55 * i, half = 0.78 - 0.18 * i;
        canvas_triangle(brush->canvas, v2(-half, foot), v2(0, foot - 1), v2(half, foot),
                        hazed(brush, color_mix(brush->leaves, PAPER, 0.12F * (float)i)));
    }
    canvas_triangle(brush->canvas, v2(-0.19, -2.02), v2(0, -2.47), v2(0.19, -2.02), PAPER);
}

static void toadstool(const Brush *brush)
{
    Color cap = color_mix(brush->leaves, rgb(0xff6fd0), (float)brush->chance);
    trunk(brush, 0.3, 1.15, 0xe9defa);
    canvas_pie(brush->canvas, v2(0, -1.1), 0.85, PI, TAU, hazed(brush, cap));
    for (int i = -1; i <= 1; i++)
        dab(brush, i * 0.45, -1.65 + 0.3 * i * i, 0.13, rgb(0xfff6b8));
}

void draw_tree(Canvas *canvas, Scenery scenery, double chance, Color haze, double haziness)
{
    static void (*const painters[SCENERY_COUNT])(const Brush *) = {
        round_tree, palm, round_tree, lollipop, fir, toadstool,
    };
    painters[scenery](&(Brush){canvas, haze, (float)haziness, palettes[scenery].leaves, chance});
}
