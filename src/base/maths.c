#include "base/maths.h"

#define LN2 0.6931471805599453

static double polynomial(double x, const double *coefficients, int count)
{
    double sum = 0;
    while (count-- > 0)
        sum = sum * x + coefficients[count];
    return sum;
}

/* sin(angle + quarters * PI / 2), by Taylor series within an eighth of a turn of an axis. */
static double quartered_sine(double angle, int quarters)
{
    static const double sine[] = {1,
                                  -1.0 / 6,
                                  1.0 / 120,
                                  -1.0 / 5040,
                                  1.0 / 362880,
                                  -1.0 / 39916800,
                                  1.0 / 6227020800,
                                  -1.0 / 1307674368000};
    static const double cosine[] = {1,
                                    -1.0 / 2,
                                    1.0 / 24,
                                    -1.0 / 720,
                                    1.0 / 40320,
                                    -1.0 / 3628800,
                                    1.0 / 479001600,
                                    -1.0 / 87178291200,
                                    1.0 / 20922789888000};
    double nearest = floor(angle / (PI / 2) + 0.5);
    double x = angle - nearest * (PI / 2);
    int quadrant = ((int)(nearest - 4 * floor(nearest / 4)) + quarters) & 3;
    double value = quadrant & 1 ? polynomial(x * x, cosine, COUNT_OF(cosine))
                                : x * polynomial(x * x, sine, COUNT_OF(sine));
    return quadrant & 2 ? -value : value;
}

double steady_sin(double radians)
{
    return quartered_sine(radians, 0);
}

double steady_cos(double radians)
{
    return quartered_sine(radians, 1);
}

/* x + x^3 / 3 + x^5 / 5 ... with `square` for x^2: atanh, or atan when `square` is negated. */
static double odd_series(double x, double square)
{
    static const double terms[] = {1,        1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9, 1.0 / 11,
                                   1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21};
    return x * polynomial(square, terms, COUNT_OF(terms));
}

double steady_atan2(double y, double x)
{
    double rise = lesser(fabs(x), fabs(y)), run = greater(fabs(x), fabs(y));
    if (run == 0)
        return 0;
    double slope = rise / run;
    for (int halving = 0; halving < 2; halving++)
        slope /= 1 + sqrt(1 + slope * slope);
    double angle = 4 * odd_series(slope, -slope * slope);
    if (fabs(y) > fabs(x))
        angle = PI / 2 - angle;
    if (x < 0)
        angle = PI - angle;
    return y < 0 ? -angle : angle;
}

double steady_exp(double x)
{
    static const double terms[] = {1,
                                   1,
                                   1.0 / 2,
                                   1.0 / 6,
                                   1.0 / 24,
                                   1.0 / 120,
                                   1.0 / 720,
                                   1.0 / 5040,
                                   1.0 / 40320,
                                   1.0 / 362880,
                                   1.0 / 3628800,
                                   1.0 / 39916800,
                                   1.0 / 479001600};
    x = clamp(x, -700, 700);
    double doublings = floor(x / LN2 + 0.5);
    return ldexp(polynomial(x - doublings * LN2, terms, COUNT_OF(terms)), (int)doublings);
}

double steady_log(double x)
{
    if (x <= 0)
        return -HUGE_VAL;
    int doublings;
    double rest = frexp(x, &doublings);
    if (rest < 0.7071067811865476) {
        rest *= 2;
        doublings--;
    }
    double ratio = (rest - 1) / (rest + 1);
    return 2 * odd_series(ratio, ratio * ratio) + doublings * LN2;
}
