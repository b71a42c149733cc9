/* Pollen and fireflies. */
#include "games/garden/view/scenery.h"

/* A box that wraps around, with its sides faded. */
static double wrapped(double share, double *shown)
{
    share = fraction(share);
    *shown *= smoothstep(0, 0.1, share) * smoothstep(1, 0.9, share);
    return share;
}

static void add_pollen(Mesh *mesh, const Evening *evening, int number)
{
    Random random = scenery_random(KIND_POLLEN, number);
    double time = evening->seconds, shown = 1, pace = random_between(&random, 0.5, 1.5);
    double x = wrapped(random_unit(&random) + 0.006 * pace * time, &shown) - 0.5;
    double y = wrapped(
        random_unit(&random) + 0.004 * pace * time + 0.012 * sin(0.5 * time + number), &shown);
    Vec3 at = v3_scale(v3(2 * x, 0.85 * y, random_between(&random, -0.5, 0.5)), evening->span);
    double near = v3_distance(at, evening->light) / evening->span;
    Color color =
        color_fade(rgb(0xffeeb8), (float)(shown * (0.16 + 0.84 / (1 + 14 * near * near))));
    mesh_glow(mesh, (Glow){at, evening->span * random_between(&random, 0.003, 0.007), color});
}

static void add_firefly(Mesh *mesh, const Evening *evening, int number)
{
    Random random = scenery_random(KIND_FIREFLY, number);
    double time = evening->seconds * random_between(&random, 0.7, 1.3) + 40 * number;
    double z = random_between(&random, -6, -0.6),
           x = random_between(&random, -1, 1) * (3 - 0.6 * z);
    Vec3 at = v3(x + 0.4 * sin(0.21 * time), 0.42 + 0.25 * sin(0.33 * time + number), z);
    Color color = color_fade(rgb(0xd6ff8a), (float)smoothstep(0.1, 0.9, sin(0.6 * time)));
    mesh_glow(mesh, (Glow){at, 0.025, color});
    mesh_glow(mesh, (Glow){at, 0.11, color_fade(color, 0.25F)});
}

void add_motes(Mesh *mesh, const Evening *evening)
{
    for (int i = 0; i < 90; i++)
        add_pollen(mesh, evening, i);
    for (int i = 0; i < 26; i++)
        add_firefly(mesh, evening, i);
}
