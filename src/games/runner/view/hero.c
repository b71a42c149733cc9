/* The piglet. */
#include "games/runner/view/art.h"

#define SKIN rgb(0xffa3bd)
#define SNOUT rgb(0xff7fa3)
#define MOUTH rgb(0x8c2347)

static const Vec2 eyes[] = {{0.04, -0.22}, {0.38, -0.24}};

static void draw_leg(Canvas *canvas, const Hero *hero, double hip, double phase, Color color)
{
    double swing = hero->running ? 0.75 * sin(hero->stride + phase)
                                 : hip * 2 - 0.7 * hero->flop + 0.3 * sin(hero->stride + phase);
    Vec2 from = {hip, 0.42}, foot = v2_add_scaled(from, v2(sin(swing), cos(swing)), 0.28);
    art_stick(canvas, from, foot, 0.16, color);
    canvas_circle(canvas, foot, 0.082, MOUTH);
}

static void draw_ear(Canvas *canvas, Vec2 root, double angle)
{
    art_enter(canvas, root, angle, 1);
    ART_SHAPE(canvas, SNOUT, {-0.15, 0.08}, {-0.16, -0.14}, {-0.02, -0.33}, {0.14, -0.16},
              {0.16, 0.08});
    canvas_pop(canvas);
}

/* The curl is blown straight by a toot. */
static void draw_tail(Canvas *canvas, double blown, double time)
{
    Vec2 points[14];
    for (int i = 0; i < COUNT_OF(points); i++) {
        double along = i / 13.0, curl = 0.1 * (1 - 0.75 * blown),
               turn = along * 8 + sin(time * 12) / 2;
        points[i] = v2(-0.56 - along * (0.24 + 0.3 * blown) - curl * sin(turn),
                       0.02 - along * 0.14 + curl * (cos(turn) - 1));
    }
    canvas_polyline(canvas, points, COUNT_OF(points), 0.06 + 1.5 * INK_WIDTH, INK);
    canvas_polyline(canvas, points, COUNT_OF(points), 0.06, SNOUT);
}

static void draw_eye(Canvas *canvas, Face face, int which, double time)
{
    Vec2 at = eyes[which];
    double inward = which ? -1 : 1;
    bool blinking = face == FACE_HAPPY && fmod(time, 3.1) > 2.98;
    if (face == FACE_STRAINING) {
        Vec2 squeezed[] = {{at.x - inward * 0.1, at.y - 0.1},
                           {at.x + inward * 0.08, at.y},
                           {at.x - inward * 0.1, at.y + 0.08}};
        canvas_polyline(canvas, squeezed, 3, 0.06, INK);
    } else if (face == FACE_MUNCHING || blinking) {
        canvas_arc(canvas, v2(at.x, at.y + 0.05), 0.11, PI + 0.2, TAU - 0.2, 0.06, INK);
    } else if (face == FACE_DIZZY) {
        art_eye(canvas, at, 0.15 + 0.04 * which,
                v2(cos(time * 12 * inward), sin(time * 12 * inward)), 0.42);
    } else if (face == FACE_SCARED || face == FACE_OUCH) {
        art_eye(canvas, v2(at.x, at.y - 0.07), 0.21, v2(0, face == FACE_SCARED ? 0.6 : 0), 0.24);
    } else if (face == FACE_SHEEPISH) {
        art_eye(canvas, at, 0.17, v2(-1, 0.25), 0.45);
        canvas_line(canvas, v2(at.x - 0.1, at.y - 0.29 - 0.03 * inward),
                    v2(at.x + 0.09, at.y - 0.29 - 0.07 * inward), 0.05, INK);
    } else {
        art_eye(canvas, at, face == FACE_THRILLED ? 0.17 : 0.15, v2(0.8, 0), 0.6);
    }
}

static void draw_mouth(Canvas *canvas, Face face, double time)
{
    Vec2 at = {0.2, 0.24};
    switch (face) {
    case FACE_THRILLED:
        ART_SHAPE(canvas, MOUTH, {-0.06, 0.12}, {0.15, 0.19}, {0.4, 0.17}, {0.33, 0.35},
                  {0.18, 0.43}, {0.02, 0.34});
        canvas_ellipse(canvas, v2(0.16, 0.35 + 0.015 * sin(time * 30)), v2(0.1, 0.055),
                       rgb(0xff7f96));
        canvas_line(canvas, v2(0.1, 0.215), v2(0.19, 0.235), 0.055, PAPER);
        break;
    case FACE_STRAINING:
        art_box(canvas, rect(at.x - 0.17, at.y - 0.01, 0.36, 0.11), 0.05, PAPER);
        for (int i = -1; i <= 1; i++)
            canvas_rect(canvas, rect(at.x + i * 0.09, at.y - 0.01, 0.02, 0.11), INK);
        break;
    case FACE_MUNCHING:
        art_oval(canvas, v2(at.x + 0.03, at.y + 0.05), 0.13, 0.11 * fabs(sin(time * 20)), MOUTH);
        break;
    case FACE_SCARED:
    case FACE_OUCH:
        art_oval(canvas, v2(at.x + 0.03, at.y + 0.1), 0.12, 0.15 + 0.02 * sin(time * 40), MOUTH);
        break;
    case FACE_SHEEPISH:
    case FACE_DIZZY:
        art_dot(canvas, v2(at.x, at.y + 0.08), 0.03, MOUTH);
        break;
    default:
        canvas_curve(canvas, v2(-0.02, 0.17), v2(0.14, 0.42), v2(0.4, 0.27), 0.055, INK);
    }
}

static void draw_face(Canvas *canvas, Face face, double time)
{
    bool flushed = face == FACE_STRAINING || face == FACE_SHEEPISH;
    canvas_ellipse(canvas, v2(-0.14, 0.08), v2_scale(v2(0.13, 0.1), flushed ? 1.45 : 1),
                   flushed ? rgb(0xff4f63) : SNOUT);
    draw_eye(canvas, face, 1, time);
    draw_eye(canvas, face, 0, time);
    draw_mouth(canvas, face, time);
    art_oval(canvas, v2(0.44, 0.04), 0.19, 0.13, SNOUT);
    canvas_ellipse(canvas, v2(0.38, 0.04), v2(0.032, 0.06), MOUTH);
    canvas_ellipse(canvas, v2(0.52, 0.04), v2(0.032, 0.06), MOUTH);
}

void draw_hero(Canvas *canvas, const Hero *hero, double time)
{
    bool straining = hero->face == FACE_STRAINING;
    Color skin = straining ? color_mix(SKIN, CHERRY, 0.18F) : SKIN;
    double girth = 0.58 + 0.08 * hero->belly;
    canvas_push(canvas);
    canvas_translate(canvas, v2(0, hero->squash * 0.6 - 0.1));
    canvas_scale(canvas, 1 + hero->squash, 1 - hero->squash);
    canvas_rotate(canvas, hero->tilt);

    draw_tail(canvas, straining, time);
    for (int i = 0; i < 4; i++)
        draw_leg(canvas, hero, (double[]){-0.14, 0.32, -0.3, 0.16}[i], i % 3 ? PI : 0,
                 i < 2 ? SNOUT : skin);
    draw_ear(canvas, v2(0.27, -0.5), 0.35 - 0.6 * hero->flop);
    art_oval(canvas, v2(0, 0), girth, 0.57, color_mix(skin, SNOUT, 0.75F));
    canvas_ellipse(canvas, v2(0.03, -0.05), v2(girth - 0.05, 0.51), skin);
    canvas_ellipse(canvas, v2(-0.3, -0.26), v2(0.1, 0.07), color_mix(skin, PAPER, 0.6F));
    draw_ear(canvas, v2(-0.27, -0.47), -0.6 - 0.7 * hero->flop);
    if (hero->hat >= 0) {
        art_enter(canvas, v2(0, -0.52 + 0.12 * lesser(hero->flop, 0)), -0.12 - 0.12 * hero->flop,
                  1);
        draw_hat(canvas, hero->hat, time);
        canvas_pop(canvas);
    }
    draw_face(canvas, hero->face, time);
    canvas_pop(canvas);
}
