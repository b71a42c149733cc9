/* Four floats worked on side by side, which every processor of this century can do in one
 * instruction. Each lane gets exactly the bits that it would get alone. */
#pragma once

#include "base/vector.h"
#include "base/widest.h"

enum { LANES = 4 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));
typedef int32_t LaneMask __attribute__((vector_size(LANES * sizeof(int32_t))));

typedef struct Lanes3 {
    Lanes x, y, z;
} Lanes3;

INLINED Lanes lanes_of(float value)
{
    return (Lanes){value, value, value, value};
}

INLINED Lanes lanes_choose(LaneMask mask, Lanes yes, Lanes no)
{
    return (Lanes)((mask & (LaneMask)yes) | (~mask & (LaneMask)no));
}

INLINED Lanes lanes_greater(Lanes a, Lanes b)
{
    return lanes_choose(a > b, a, b);
}

INLINED Lanes lanes_lesser(Lanes a, Lanes b)
{
    return lanes_choose(a < b, a, b);
}

INLINED Lanes lanes_abs(Lanes a)
{
    return (Lanes)((LaneMask)a & INT32_MAX);
}

INLINED Lanes lanes_sqrt(Lanes a)
{
    return (Lanes){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

INLINED Lanes lanes3_dot(Lanes3 a, Lanes3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

INLINED Lanes3 lanes3_scale(Lanes3 a, Lanes factor)
{
    return (Lanes3){a.x * factor, a.y * factor, a.z * factor};
}

INLINED Lanes3 lanes3_add_scaled(Lanes3 a, Lanes3 b, Lanes factor)
{
    return (Lanes3){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

INLINED Lanes3 lanes3_sub(Lanes3 a, Lanes3 b)
{
    return (Lanes3){a.x - b.x, a.y - b.y, a.z - b.z};
}

INLINED Lanes3 lanes3_cross(Lanes3 a, Lanes3 b)
{
    return (Lanes3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* One vector in the first three lanes. */
INLINED Lanes lanes_pack(Vec3 vector)
{
    return (Lanes){(float)vector.x, (float)vector.y, (float)vector.z, 0};
}

INLINED Vec3 lanes_unpack(Lanes vector)
{
    return (Vec3){vector[0], vector[1], vector[2]};
}

/* From four packed vectors to one vector in each lane, and back. */
INLINED Lanes3 lanes3_gather(Lanes a, Lanes b, Lanes c, Lanes d)
{
    Lanes ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    Lanes cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    Lanes ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    Lanes cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return (Lanes3){__builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5),
                    __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7),
                    __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5)};
}

INLINED void lanes3_scatter(Lanes3 from, Lanes *a, Lanes *b, Lanes *c, Lanes *d)
{
    Lanes zero = {0};
    Lanes xy_low = __builtin_shufflevector(from.x, from.y, 0, 4, 1, 5);
    Lanes xy_high = __builtin_shufflevector(from.x, from.y, 2, 6, 3, 7);
    Lanes z_low = __builtin_shufflevector(from.z, zero, 0, 4, 1, 5);
    Lanes z_high = __builtin_shufflevector(from.z, zero, 2, 6, 3, 7);
    *a = __builtin_shufflevector(xy_low, z_low, 0, 1, 4, 5);
    *b = __builtin_shufflevector(xy_low, z_low, 2, 3, 6, 7);
    *c = __builtin_shufflevector(xy_high, z_high, 0, 1, 4, 5);
    *d = __builtin_shufflevector(xy_high, z_high, 2, 3, 6, 7);
}
