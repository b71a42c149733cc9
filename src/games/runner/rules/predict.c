#include "games/runner/rules/predict.h"

static const double least_headway = 1e-6;
static const double least_curvature = 1e-9;

static bool makes_headway(const Vec2 *samples, int count)
{
    for (int i = 1; i < count; i++)
        if (samples[i].x - samples[i - 1].x < least_headway)
            return false;
    return count >= 3;
}

/* The normal equations, about the samples' mean x, where the sum of u is zero. */
bool fit_least_squares(const Vec2 *samples, int count, Parabola *fit)
{
    if (!makes_headway(samples, count))
        return false;
    double mean = 0;
    for (int i = 0; i < count; i++)
        mean += (samples[i].x - samples[0].x) / count;

    double u2 = 0, u3 = 0, u4 = 0, y = 0, uy = 0, u2y = 0;
    for (int i = 0; i < count; i++) {
        double u = samples[i].x - samples[0].x - mean;
        u2 += u * u;
        u3 += u * u * u;
        u4 += u * u * u * u;
        y += samples[i].y;
        uy += u * samples[i].y;
        u2y += u * u * samples[i].y;
    }
    double spread = u4 - u2 * u2 / count;
    double a = ((u2y - u2 * y / count) * u2 - uy * u3) / (spread * u2 - u3 * u3);
    *fit = (Parabola){samples[0].x + mean, a, (uy - a * u3) / u2, (y - a * u2) / count};
    return true;
}

/* Newton's divided differences, through the first three. */
bool fit_three_points(const Vec2 *samples, int count, Parabola *fit)
{
    if (!makes_headway(samples, lesser_int(count, 3)))
        return false;
    Vec2 first = v2_sub(samples[1], samples[0]), second = v2_sub(samples[2], samples[1]);
    double a = (second.y / second.x - first.y / first.x) / (first.x + second.x);
    *fit = (Parabola){samples[0].x, a, first.y / first.x - a * first.x, samples[0].y};
    return true;
}

bool fit_motion(Vec2 at, Vec2 velocity, double gravity, Parabola *fit)
{
    if (velocity.x < least_headway)
        return false;
    *fit =
        (Parabola){at.x, -gravity / (2 * velocity.x * velocity.x), velocity.y / velocity.x, at.y};
    return true;
}

double parabola_height(Parabola curve, double x)
{
    double u = x - curve.origin;
    return (curve.a * u + curve.b) * u + curve.c;
}

bool parabola_descent(Parabola curve, double height, double *x)
{
    double discriminant = curve.b * curve.b - 4 * curve.a * (curve.c - height);
    if (curve.a > -least_curvature || discriminant < 0)
        return false;
    *x = curve.origin + (curve.b + sqrt(discriminant)) / (-2 * curve.a);
    return true;
}

static Jump weighted_mean(const Jump *past, const double *weights, int count)
{
    double total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    Jump mean = {0};
    for (int i = 0; i < count; i++) {
        double share = weights[i] / total;
        mean.run_up += past[i].run_up * share;
        mean.length += past[i].length * share;
        mean.height += past[i].height * share;
        mean.gain += past[i].gain * share;
    }
    return mean;
}

static double disagreement(Jump a, Jump b)
{
    const double seconds_per_metre = 0.2; /* a jump this much longer is about a metre higher */
    return fabs(a.run_up - b.run_up) + fabs(a.length - b.length) +
           fabs(a.height - b.height) * seconds_per_metre;
}

/* Of equally good trios, the newest wins. */
static Jump best_three(const Jump *past, int count)
{
    static const double equal[] = {1, 1, 1};
    Jump best = {0};
    double least = INFINITY;
    for (int k = 2; k < count; k++)
        for (int j = 1; j < k; j++)
            for (int i = 0; i < j; i++) {
                Jump trio[] = {past[i], past[j], past[k]};
                double apart = disagreement(trio[0], trio[1]) + disagreement(trio[1], trio[2]) +
                               disagreement(trio[0], trio[2]);
                if (apart <= least) {
                    least = apart;
                    best = weighted_mean(trio, equal, 3);
                }
            }
    return best;
}

Jump jump_expected(JumpPredictor predictor, const Jump *past, int count)
{
    if (predictor == JUMPS_BEST_THREE && count > 3)
        return best_three(past, count);
    double weights[JUMPS_REMEMBERED] = {0};
    for (int i = 0; i < count; i++)
        weights[i] = predictor == JUMPS_WEIGHTED ? i + 1 : 1;
    return weighted_mean(past, weights, count);
}
