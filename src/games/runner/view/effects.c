#include "games/runner/view/effects.h"

#include <string.h>

static const unsigned rainbow[] = {0xff5a5f, 0xffa63d, 0xffe14d, 0x62d96b, 0x4db5ff, 0xa678f5};

static const struct {
    double life, gravity, drag;
} habits[] = {
    [BIT_GAS] = {1.1, -1, 0.9},  [BIT_DUST] = {0.4, -1, 3},       [BIT_STAR] = {0.55, 6, 0.5},
    [BIT_DROP] = {0.9, 20, 0.2}, [BIT_CONFETTI] = {1.6, 5, 0.45},
};

void effects_burst(Effects *effects, Burst burst)
{
    for (int i = 0; i < burst.count; i++) {
        double angle = random_between(&effects->random, 0, TAU);
        double speed = burst.spread * random_between(&effects->random, 0.4, 1);
        double scale = random_between(&effects->random, 0.7, 1.2);
        effects->bits[effects->next] = (Bit){
            burst.kind, burst.at, v2_add_scaled(burst.velocity, v2(cos(angle), sin(angle)), speed),
            burst.size * scale, .life = habits[burst.kind].life * scale};
        effects->next = (effects->next + 1) % MOST_BITS;
    }
}

void effects_extend_trail(Effects *effects, Vec2 at)
{
    if (effects->trail_count > 0 && at.x - effects->trail[0].x < 0.33)
        return;
    effects->trail_count = lesser_int(effects->trail_count + 1, TRAIL_POINTS);
    memmove(effects->trail + 1, effects->trail, sizeof(Vec2) * (size_t)(effects->trail_count - 1));
    effects->trail[0] = at;
}

void effects_update(Effects *effects, double seconds)
{
    for (Bit *bit = effects->bits; bit < effects->bits + MOST_BITS; bit++) {
        if (bit->age >= bit->life)
            continue;
        bit->age += seconds;
        bit->velocity = v2_scale(bit->velocity, exp(-habits[bit->kind].drag * seconds));
        bit->velocity.y -= habits[bit->kind].gravity * seconds;
        bit->at = v2_add_scaled(bit->at, bit->velocity, seconds);
    }
}

/* Bits shrink away instead of fading: opaque shapes are the cheap ones. */
static void draw_bit(const Page *page, const Bit *bit, int index)
{
    Canvas *canvas = page->canvas;
    Vec2 at = page_point(page, bit->at.x, bit->at.y);
    double share = bit->age / bit->life, size = bit->size * smoothstep(1, 0.6, share);
    if (at.x < -1.5 || size < 0.02)
        return;
    switch (bit->kind) {
    case BIT_GAS:
        art_gas(canvas, at, size * (0.3 + 0.7 * smoothstep(0, 0.3, share)),
                index * 2 - bit->age * 3);
        break;
    case BIT_DUST:
        canvas_circle(canvas, at, size, PAPER);
        break;
    case BIT_STAR:
        art_star(canvas, at, size, bit->age * 7 + index, GOLD);
        break;
    case BIT_DROP:
        art_dot(canvas, at, size, color_mix(page->palette.water, PAPER, 0.55F));
        break;
    case BIT_CONFETTI:
        art_enter(canvas, at, bit->age * 9 + index, size);
        canvas_rect(canvas, rect(-1, -0.55, 2, 1.1), rgb(rainbow[index % COUNT_OF(rainbow)]));
        canvas_pop(canvas);
    }
}

void effects_draw(const Effects *effects, const Page *page, bool in_front)
{
    for (int i = 0; i < MOST_BITS; i++) {
        int index = (effects->next + i) % MOST_BITS;
        const Bit *bit = &effects->bits[index];
        if (bit->age < bit->life && (bit->kind > BIT_DUST) == in_front)
            draw_bit(page, bit, index);
    }
}

void effects_draw_trail(const Effects *effects, const Page *page, double strength)
{
    const int bands = COUNT_OF(rainbow);
    double width = 0.13 * strength;
    for (int band = 0; band < bands && strength > 0.05; band++) {
        Vec2 points[TRAIL_POINTS + 1];
        double up = ((bands - 1) / 2.0 - band) * width;
        int count = 0;
        points[count++] =
            page_point(page, page->player.x, page->player.y + runner_tuning.size / 2 + up);
        for (int i = 0; i < effects->trail_count && points[count - 1].x > 0; i++)
            if (effects->trail[i].x < page->player.x - 0.1)
                points[count++] = page_point(page, effects->trail[i].x, effects->trail[i].y + up);
        if (count > 1)
            canvas_polyline(page->canvas, points, count, width * 1.1, rgb(rainbow[band]));
    }
}
