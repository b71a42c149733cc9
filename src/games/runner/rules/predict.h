/* Two guesses about the player: where this jump will end, from its first samples, and what the next
 * jumps will be like, from the last few. Plain arithmetic that knows nothing of the game. */
#pragma once

#include "base/vector.h"

enum { JUMPS_REMEMBERED = 5 };

typedef enum JumpPredictor {
    JUMPS_BEST_THREE,
    JUMPS_MEAN,
    JUMPS_WEIGHTED,
    JUMPS_BLIND,
} JumpPredictor;

PADDING_FORBIDDEN
/* y = a u² + b u + c, where u = x - origin: as precise far from the start as near it. */
typedef struct Parabola {
    double origin, a, b, c;
} Parabola;

/* Lengths are in seconds at the jump's own speed, so that they scale to any other. */
typedef struct Jump {
    double run_up, length;
    double height; /* metres */
    double gain;   /* speed won at take-off, m/s */
} Jump;
PADDING_ALLOWED

/* Each is false when its input settles no curve: too few samples, or no headway. */
bool fit_least_squares(const Vec2 *samples, int count, Parabola *fit);
bool fit_three_points(const Vec2 *samples, int count, Parabola *fit);
bool fit_motion(Vec2 at, Vec2 velocity, double gravity, Parabola *fit);

double parabola_height(Parabola curve, double x);
/* Where it comes down through a height. False if it is flat, opens upward or stays below. */
bool parabola_descent(Parabola curve, double height, double *x);

/* What the next jump should be like, given one or more past ones, oldest first. */
Jump jump_expected(JumpPredictor predictor, const Jump *past, int count);
