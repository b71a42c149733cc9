/* Short-lived bits: gas, dust, stars, drops, confetti and the rainbow of a fast run. */
#pragma once

#include "games/runner/view/art.h"

enum { MOST_BITS = 128, TRAIL_POINTS = 24 };

typedef enum BitKind { BIT_GAS, BIT_DUST, BIT_STAR, BIT_DROP, BIT_CONFETTI } BitKind;

typedef struct Bit {
    BitKind kind;
    Vec2 at, velocity;
    double size, age, life;
} Bit;

typedef struct Effects {
    Random random;
    Bit bits[MOST_BITS]; /* the oldest is overwritten */
    int next;
    Vec2 trail[TRAIL_POINTS]; /* newest first */
    int trail_count;
} Effects;

typedef struct Burst {
    BitKind kind;
    int count;
    Vec2 at, velocity;
    double spread; /* m/s added in any direction */
    double size;
} Burst;

void effects_burst(Effects *effects, Burst burst);
void effects_extend_trail(Effects *effects, Vec2 at);
void effects_update(Effects *effects, double seconds);
/* Gas and dust go behind the player, and the rest in front. */
void effects_draw(const Effects *effects, const Page *page, bool in_front);
/* `strength` is from 0 to 1. */
void effects_draw_trail(const Effects *effects, const Page *page, double strength);
