#include "games/gems/view/playback.h"

static const double effect_life = 0.42; /* seconds */

static const Vec2 compass[HEADINGS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* Four chevrons so far from a point, which point away from it, or toward it if `depth` is negative.
 */
static void draw_chevrons(Canvas *canvas, Vec2 at, double distance, double depth, Color color)
{
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        Vec2 out = compass[heading], side = compass[(heading + 1) % HEADINGS];
        Vec2 base = v2_add_scaled(at, out, distance);
        Vec2 points[] = {v2_add_scaled(base, side, 0.17), v2_add_scaled(base, out, depth),
                         v2_add_scaled(base, side, -0.17)};
        canvas_polyline(canvas, points, COUNT_OF(points), 0.06, color);
    }
}

static void draw_firing(Canvas *canvas, GemKind kind, Vec2 at, double share)
{
    double left = 1 - share, out = 1 - left * left * left;
    Color color = color_fade(jewel_color(kind), (float)left);
    if (kind == GEM_RED) {
        canvas_ring(canvas, at, 0.3 + 0.6 * out, 0.1 * left, color_fade(color, 0.6F));
        draw_chevrons(canvas, at, 0.35 + 0.7 * out, 0.14, color);
    } else if (kind == GEM_YELLOW) {
        canvas_ring(canvas, at, 1.3 - 0.9 * out, 0.05 * left, color_fade(color, 0.5F));
        draw_chevrons(canvas, at, 1.6 - 1.05 * out, -0.14, color);
    } else if (kind == GEM_GREY) {
        double side = 0.6 + 0.7 * out;
        canvas_round_rect_outline(canvas, rect_around(at, side, side), 0.14, 0.07 * left, color);
    } else {
        canvas_ring(canvas, at, 0.35 + 0.6 * out, 0.05 * left, color);
        canvas_ring(canvas, at, 0.3 + 0.35 * out, 0.04 * left, color);
    }
}

static void draw_step(Canvas *canvas, const Playback *playback, Step step, double share)
{
    Vec2 from = cell_centre(step.from), to = cell_centre(step.to);
    Vec2 actor = playback->poses[step.actor].at, gem = playback->poses[step.gem].at;
    double left = 1 - share;
    Color color = color_fade(jewel_color(playback->last.before.kind_of[step.actor]), (float)left);
    if (step.kind == STEP_PUSH) {
        canvas_line(canvas, from, gem, 0.3 * left, color_fade(color, 0.35F));
    } else if (step.kind == STEP_PULL) {
        canvas_line(canvas, actor, gem, 0.2 * left, color_fade(color, 0.3F));
        canvas_line(canvas, actor, gem, 0.05 * left, color);
    } else if (step.kind == STEP_SWAP) {
        canvas_curve(canvas, from, swap_bend(from, to), to, 0.09 * left, color);
        canvas_curve(canvas, to, swap_bend(to, from), from, 0.09 * left, color);
    } else if (step.kind == STEP_HOME) {
        canvas_ring(canvas, to, 0.15 + 0.5 * share, 0.05 * left, color);
        for (int drop = 0; drop < 4; drop++)
            canvas_circle(canvas, v2_lerp(from, to, smoothstep(0, 0.45, share - 0.07 * drop)),
                          0.09 - 0.015 * drop, color);
    } else {
        sparkle_draw(canvas, v2_lerp(actor, gem, smoothstep(-0.2, 0.4, share)), 0.24 * left,
                     color_mix(color, rgb(0xffffff), 0.6F));
    }
}

static bool is_alive(const Playback *playback, double began, double *share)
{
    *share = (playback->clock - began) / effect_life;
    return *share >= 0 && *share < 1;
}

void playback_draw_effects(const Playback *playback, Canvas *canvas)
{
    const Turn *turn = &playback->last.turn;
    double share;
    canvas_push(canvas);
    canvas_additive(canvas, true);
    for (int i = 0; i < turn->fired; i++)
        if (is_alive(playback, playback_link_time(playback, i), &share))
            draw_firing(canvas, playback->last.before.kind_of[turn->links[i].gem],
                        playback->poses[turn->links[i].gem].at, share);
    for (int i = 1; i < turn->step_count; i++)
        if (is_alive(playback, playback_step_time(playback, turn->steps[i]), &share))
            draw_step(canvas, playback, turn->steps[i], share);
    canvas_pop(canvas);
}
