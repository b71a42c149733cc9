/* Scalar helpers, and the functions that rules call instead of libm's. The last bit of sin, exp or
 * pow differs between systems; the steady ones use only + - * / and sqrt, which are exact. */
#pragma once

#include "base/common.h"

#include <math.h>

#define PI 3.14159265358979323846
#define TAU (2 * PI)

double steady_sin(double radians);
double steady_cos(double radians);
double steady_atan2(double y, double x);
double steady_exp(double x);
double steady_log(double x);

static inline double radians(double degrees)
{
    return degrees * (PI / 180);
}

/* Unlike fmin and fmax, these settle which zero comes back. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double least, double most)
{
    return lesser(greater(value, least), most);
}

static inline int lesser_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most)
{
    return lesser_int(greater_int(value, least), most);
}

static inline double lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* From 0 up to 1, for a negative number too. */
static inline double fraction(double value)
{
    return value - floor(value);
}

/* Moves toward a target by at most `step`. */
static inline double approach(double value, double target, double step)
{
    return value + clamp(target - value, -step, step);
}

/* 0 at `from`, 1 at `to`, with no slope at either. */
static inline double smoothstep(double from, double to, double value)
{
    double share = clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

/* The share of a gap that smoothing closes in a time: the same result at any frame rate. */
static inline double ease_share(double half_life, double seconds)
{
    return 1 - steady_exp(-0.6931471805599453 * seconds / half_life);
}

/* The same direction, from -PI to PI. */
static inline double wrap_angle(double angle)
{
    return angle - TAU * floor(angle / TAU + 0.5);
}
